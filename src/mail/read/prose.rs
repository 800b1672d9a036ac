//! What the words around a command say about it. All patterns take folded text.

use crate::chess::Written;
use crate::club::GameId;
use crate::mail::pattern;

const SIGN_OFF: &str = r"(?:with )?(?:(?:kind(?:est)?|best|warm(?:est)?|many) )?(?:regards|wishes)|rgds|all the best|best|cheers|yours(?: sincerely| faithfully| ever| truly)?|sincerely|love|bye|mfg|gruß|(?:viele|beste|liebe) grüße|cordialement|saludos|groet(?:en|jes)?";
const GREETING: &str = r"hi|hiya|hello|hey|dear|greetings|(?:good )?(?:morning|afternoon|evening)|hallo|liebe[r]?|bonjour|salut|hola|beste";
const PLEASANTRY: &str = r"please|pls|ok(?:ay)?|right|well|(?:many )?thanks?(?: you)?(?: (?:very much|a lot|again))?(?: for (?:the|a|your|this)(?: \w+)? (?:game|move|mail|patience))?|ta|thx|(?:good|best of) luck|gl|gg|have fun|enjoy|(?:a )?(?:good|nice|great|fine|lovely) (?:game|move|one)|well (?:played|done)|congratulations|your (?:move|turn|go)|over to you|to you|is my (?:move|reply)|it is|for me|sorry(?: for| about)?(?: the)?(?: (?:delay|wait|late reply))?|1-0|0-1|\*";

pattern!(
    /// A greeting with its name, at the start of a line.
    pub(super) GREETS = format!(r"(?i)^(?:{GREETING})(?:(?: (?:mr|mrs|ms|dr)\.)?(?: [\pL'-]+){{0,3}} ?(?:[,.!:;]+|- |$)| (?:(?-i:\p{{Lu}}\p{{Ll}}+) )?) ?")
);
pattern!(pub(super) PLEASES = format!(r"(?i)^(?:{PLEASANTRY})(?: (?-i:\p{{Lu}}\p{{Ll}}+))?(?:[ ,.!;:-]+|$)"));
pattern!(pub(super) SIGNS_OFF = format!(r"(?i)^(?:{SIGN_OFF})(?:[ ,.!-]+(?:from )?(?-i:\p{{Lu}}[\pL.'-]* ?){{0,3}})?\W*$"));
pattern!(
    /// Words that announce a move.
    pub(super) LEADS_IN = r"(?xi)^(?:(?:and|so|now|then|anyway),?\ )?(?:
          (?:here(?:'s|\ is)\ )?my\ (?:\w+\ )?(?:move|reply|answer|response)(?:\ (?:is|will\ be))?
        | (?:i(?:'ll|\ will|\ shall|'d\ like\ to|\ would\ like\ to|\ want\ to)?\ |let's\ |please\ |(?:white|black)\ )?(?:now\ )?(?:plays?|moves?|reply|answer|go)(?:\ with)?
        | i(?:'m|\ am)\ playing | i\ meant? | mine\ is | here\ goes | i(?:'ll|\ will)? | (?:me|white|black)\ ?:
        | ich\ spiele | mein\ zug(?:\ ist)? | je\ joue | juego | ik\ speel
    )(?:\ ?[:,-]\ ?|\ |$)"
);
pattern!(NAME = r"^[-~ ]*(?:\p{Lu}[\pL.'-]* ?){1,3}[xX.]*$");
pattern!(
    /// After a command and on its line, these mean that it may be a thought and not a decision.
    HEDGES = r"(?xi)\b(?:if|unless|or|but|maybe|perhaps|possibly|probably|might|would|could|should|not|no|never|nearly|almost|tempt\w*|think\w*|thought
        |consider\w*|wonder\w*|wait|was|were|next|later|then|said|says|played|legal|allowed|yours|mistake|wrong|idea|option|plan|provisional\w*)\b|n't\b|^\W*\w+(?:\ \w+)?\?"
);
pattern!(
    /// Anywhere in the writer's words, these put every command in doubt.
    RETRACTS = r"(?xi)\b(?:(?:ignore|disregard|scratch|forget|cancel|strike)\ (?:that|it|the\ above|(?:this|the|my)\ (?:last\ )?move)
        | no,?\ wait | wait,?\ no | hold\ on | hang\ on | (?:don't|do\ not)\ (?:play|send|make|count|enter|record|resign) | not\ my\ (?:final\ )?move
        | change[ds]?\ my\ mind | kidding | joking | (?:only|just)\ a\ (?:joke|thought|test|idea) | second\ thoughts? | (?:not|n't)\ (?:yet\ )?(?:decided|final)
        | is\ (?:that|this|it)\ (?:legal|allowed|possible) | out\ of\ (?:the\ )?office | limited\ access\ to)\b
        | ^(?:oops|wait|actually,?\ no|not\ (?:yet|really)|or\ (?:maybe|perhaps|not))\b"
);
pattern!(
    /// A line that ends so is waiting for its next word.
    UNFINISHED = r"(?xi)\b(?:about|after|against|almost|an?|and|as|at|be|because|before|but|by|could|expect(?:ed|ing)?|for|from|have|i|if|in|like|may|might|missed|must|nearly|never|not|of|or
        |played|playing|rather|said|say|should|than|the|then|to|was|were|when|will|with|would|wrote|your(?:\ \w+)?\ move(?:\ is)?:|last\ move|\w+n't|\w+'(?:ll|d))[\ .:]{0,1}(?:\.\.\.)?$"
);
pattern!(
    SUPPOSES = r"(?xi)\b(?:what\ (?:if|about|happens)|thinking\ (?:of|about)|consider(?:ing|ed)|tempted|suppos(?:e|ing)|(?:should|shall|can|could|may)\ i|if\ i
        |how\ do\ i|options|candidates|for\ example|you\ (?:played|sent)|i\ (?:nearly|almost))\b"
);
pattern!(
    CARRIES_ON = r"^(?:but|or|is|was|were|would|might|could|looks?|seems?|because|unless|when|until|yet|and then)\b"
);
pattern!(POSTCODE_END = r"^ ?[0-9][A-Za-z]{2}\b");
pattern!(GAME_NUMBER = r"(?i)\bgame (?:no\.? ?|number |#)?([0-9]{1,9})\b");

pub(super) fn is_name(line: &str) -> bool {
    NAME.is_match(line) && !hedges(line)
}

/// Whether nothing but courtesies remain.
pub(super) fn is_courtesy(mut text: &str) -> bool {
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        if text.is_empty() || SIGNS_OFF.is_match(text) {
            return true;
        }
        match PLEASES.find(text).or_else(|| GREETS.find(text).filter(|greeting| greeting.len() == text.len())) {
            Some(found) => text = &text[found.end()..],
            None => return false,
        }
    }
}

pub(super) fn hedges(text: &str) -> bool {
    HEDGES.is_match(text)
}

pub(super) fn retracts(text: &str) -> bool {
    RETRACTS.is_match(text)
}

/// Whether a command below this line of prose may be the rest of its sentence, or only a supposition.
pub(super) fn runs_into_next(line: &str, is_adjacent: bool) -> bool {
    let is_closed = line.ends_with(['.', '!', '?', ')']) && !line.ends_with("...");
    let was_wrapped = is_adjacent && (60..=80).contains(&line.chars().count()) && !line.ends_with(':');
    let supposes =
        SUPPOSES.is_match(line.trim_end_matches(['.', '!', '?']).rsplit(['.', '!', '?']).next().unwrap_or(line));
    supposes && (!is_closed || line.ends_with('?')) || !is_closed && (was_wrapped || UNFINISHED.is_match(line))
}

/// Whether this line of prose finishes a sentence that a command above it began.
pub(super) fn carries_on(line: &str) -> bool {
    CARRIES_ON.is_match(line)
}

/// The moves named in prose. Postcodes, paper sizes, road numbers and years are not moves.
pub(super) fn mentions(line: &str) -> Vec<Written> {
    let mut found = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        rest = rest.trim_start_matches([' ', '(', '"', '\'', ',', '.', '!', '?']);
        match Written::scan(rest, false) {
            Some((written, after)) => {
                let is_code = POSTCODE_END.is_match(after)
                    || written.is_bare_square() && written.text.starts_with(char::is_uppercase);
                let is_word = written.text.eq_ignore_ascii_case("castle") || is_exclamation(&written);
                found.extend((!is_code && !is_word && !written.is_numeric()).then_some(written));
                rest = after;
            }
            None => rest = rest.split_once(' ').map_or("", |(_, after)| after),
        }
    }
    found
}

/// `Oo` and `ooo` are castling, but also things that people say.
pub(super) fn is_exclamation(written: &Written) -> bool {
    written.text.chars().all(|c| c.eq_ignore_ascii_case(&'o'))
}

pub(super) fn games_named(line: &str) -> impl Iterator<Item = GameId> {
    GAME_NUMBER.captures_iter(line).filter_map(|found| found[1].parse().ok())
}
