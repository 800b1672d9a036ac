//! The words that people put around a command: greetings, announcements, names and chat. All patterns take
//! folded text.

use super::doubt::hedges;
use crate::chess::Written;
use crate::club::GameId;
use crate::pattern::pattern;

const SIGN_OFF: &str = r"(?:with )?(?:(?:kind(?:est)?|best|warm(?:est)?|many) )?(?:regards|wishes)|rgds|all the best|best|cheers|yours(?: sincerely| faithfully| ever| truly)?|sincerely|love|bye|take care|mfg|lg|gru(?:ß|ss)|(?:viele|beste|liebe|herzliche) grü(?:ß|ss)e|mit freundlichen grü(?:ß|ss)en|(?:bien )?(?:cordialement|amicalement)|amitiés|saludos|un (?:saludo|abrazo)|(?:met vriendelijke )?groet(?:en|jes)?";
const GREETING: &str = r"hi|hiya|hello|hey|dear|greetings|(?:good )?(?:morning|afternoon|evening)|hallo|moin|sehr geehrter?|liebe[r]?|guten (?:tag|morgen|abend)|bonjour|bonsoir|salut|ch[eè]re?|hola|buen[oa]s (?:días|tardes|noches)|ciao|beste|hoi|goede(?:morgen|middag|navond)";
/// The first that fits is taken, so a phrase stands before its own beginning.
const PLEASANTRY: &str = r"please|pls|ok(?:ay)?|right(?: then)?|well (?:played|done)|well|so|anyway|(?:many )?thanks?(?: you)?(?: (?:very much|a lot|again))?(?: for (?:the|a|your|this)(?: \w+)? (?:game|move|mail|patience))?|ta|thx|danke|merci|gracias|bedankt|(?:good|best of) luck|gl|gg|have fun|(?:an? )?(?:very )?(?:good|nice|great|fine|lovely|interesting|clever) (?:game|move|one)|congratulations|(?:happy|merry) (?:new year|christmas|xmas|easter|birthday)|no problem|your (?:move|turn|go)|over to you|to you|is my (?:\w+ )?(?:move|reply)|it is(?: then)?|will do|(?:for|from) me(?: today)?|this time|today|as (?:usual|always|promised)|of course|to start(?: with)?|sorry(?: (?:for|about) (?:the )?(?:delay|wait|late reply))?|after (?:\w+ ){0,3}thought|1-0|0-1|x+|\*";
const ANNOUNCEMENT: &str = r"(?x:
      (?:here(?:'s|\ is)\ |please\ find\ )?(?:my|(?:white|black)'s)\ (?:(?:next|first|1st|opening|new|second|[0-9]+(?:st|nd|rd|th))\ )?(?:move|reply|answer|response|choice)
        (?:\ (?:this\ time|(?:for\ )?today|now))?(?:'s|\ is|\ will\ be)?(?:\ as\ follows|\ below)?
    | (?:i(?:'?ll|\ will|\ shall|(?:'d|\ would)\ like\ to|\ (?:want|wish)\ to|(?:'m|\ am)\ going\ to|(?:'ve|\ have)\ decided\ to)?|let's|let\ me)\ (?:now\ |just\ )?
        (?:(?:play|move|reply|answer|respond|open|start|begin|kick\ off)(?:\ with)?|go(?:\ with|\ for)?|try|choose|bring|push|advance)(?:\ the\ following(?:\ move)?)?
    | i(?:'m|\ am)\ (?:playing|moving|(?:opening|starting)\ with|going\ (?:with|for)) | i(?:'ve|\ have)\ decided\ on | (?:white|black)\ (?:now\ )?(?:plays|moves) | (?:white|black)\ to\ (?:play|move)
    | mine\ is | here(?:'s|\ is)\ mine | (?:here\ (?:goes|it\ is|(?:we|you)\ go)|off\ we\ go)(?:\ then)?
    | ich\ (?:spiele|ziehe) | (?:hier\ (?:ist\ )?)?mein\ zug(?:\ ist|\ lautet)? | je\ joue | (?:voici\ )?mon\ coup(?:\ est)? | juego
    | (?:aquí\ (?:va|está)\ )?mi\ jugada(?:\ es)? | ik\ speel | (?:hier\ is\ )?mijn\ zet(?:\ is)?
)";
const AFTER_ANNOUNCEMENT: &str = r"(?: ?(?:[:;,=-]|\.+) ?| |$)";

pattern!(
    /// A greeting with its name, at the start of a line.
    pub(super) GREETS = format!(r"(?i)^(?:{GREETING})(?:(?: (?:mr|mrs|ms|dr)\.)?(?: [\pL'-]+){{0,3}} ?(?:[,.!:;]+|- |$)| (?:(?-i:\p{{Lu}}\p{{Ll}}+) )?) ?")
);
pattern!(pub(super) PLEASES = format!(r"(?i)^(?:and )?(?:{PLEASANTRY})(?: (?-i:\p{{Lu}}\p{{Ll}}+))?(?:[ ,.!;:-]+|$)"));
pattern!(THANKS_AND_NAME = r"^(?i:(?:many )?thanks|thank you)[,.] \p{Lu}\p{Ll}+\W*$");
pattern!(pub(super) SIGNS_OFF = format!(r"(?i)^(?:{SIGN_OFF})(?:[ ,.!-]+(?:from )?(?-i:\p{{Lu}}[\pL.'-]* ?){{0,3}})?\W*$"));
pattern!(
    /// Words that announce a move wherever they stand.
    pub(super) ANNOUNCES = format!(r"(?i)\b(?:{ANNOUNCEMENT}){AFTER_ANNOUNCEMENT}")
);
pattern!(ENDS_ANNOUNCING = format!(r"(?i)\b(?:{ANNOUNCEMENT})\W*$"));
pattern!(
    /// Words that announce a move at the start of a clause.
    pub(super) LEADS_IN = format!(
        r"(?i)^(?:(?:and|so|now|anyway),? )?(?:{ANNOUNCEMENT}|(?:first |next |1st |opening )?move(?: one| no\.| is)?|playing|(?:opening|going) with|it has to be|(?:please )?(?:plays?|moves?|reply|answer|go)(?: with)?|the move is|i meant?|i(?:'ll| will)?|me ?:|white|black|from|my){AFTER_ANNOUNCEMENT}(?:(?:my|the) )?"
    )
);
pattern!(
    /// How a sentence begins that is kind, and has nothing to do with the move.
    SMALL_TALK = format!(
        r"(?i)^\W*(?:and )?(?:(?:i(?:'m| am) )?(?:so |very )?sorry|apolog\w+|(?:i )?(?:hope|trust|wish)|thanks?|many thanks|looking forward|nice to|see you|until next|when(?:ever)? you are ready|as promised|speak soon|how are|happy|merry|have a|good luck|enjoy|after (?:\w+ ){{0,3}}thought|{GREETING}|{SIGN_OFF})\b"
    )
);
pattern!(NAME = r"^[-~ ]*(?:\p{Lu}[\pL.'-]* ?){1,3}[xX.]*$");
pattern!(
    NO_NAME = r"(?i)\b(?:hm+|otherwise|instead|alternatively|yesterday|earlier|previously|originally|then|else|is|game|move|white|black)\b"
);
pattern!(
    SMALL_PRINT = r"(?i)\b(?:intended (?:recipient|solely|only)|(?:is|are|be|contains?) (?:strictly )?confidential|received (?:this|it)(?: \S+)? in error)\b"
);
pattern!(POSTCODE_END = r"^ ?[0-9][A-Za-z]{2}\b");
pattern!(GAME_NUMBER = r"(?i)\bgame (?:no\.? ?|number |#)?([0-9]{1,9})\b");

pub(super) fn is_name(line: &str) -> bool {
    NAME.is_match(line) && !NO_NAME.is_match(line) && !hedges(line)
}

/// Whether nothing but courtesies remain.
pub(super) fn is_courtesy(mut text: &str) -> bool {
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        if text.is_empty() || SIGNS_OFF.is_match(text) || THANKS_AND_NAME.is_match(text) && !hedges(text) {
            return true;
        }
        match PLEASES.find(text).or_else(|| GREETS.find(text).filter(|greeting| greeting.len() == text.len())) {
            Some(found) => text = &text[found.end()..],
            None => return false,
        }
    }
}

pub(super) fn is_small_talk(sentence: &str) -> bool {
    pattern!(
        TURNS = r"(?i)\b(?:but|or|unless|maybe|perhaps|might|meant?|wrong|mistake|(?:would|could) have|too risky)\b|n't (?:play|move)\b|\b(?:no|not (?:that|yet))\W*$"
    );
    SMALL_TALK.is_match(sentence) && !TURNS.is_match(sentence)
}

/// A firm's disclaimer, whose "please disregard it" is not about the move.
pub(super) fn is_small_print(line: &str) -> bool {
    SMALL_PRINT.is_match(line)
}

/// "Move:" or "Here is my move", with the move still to come.
pub(super) fn only_announces(line: &str) -> bool {
    let is_whole = LEADS_IN.find(line).is_some_and(|found| found.len() == line.len());
    is_whole && (line.ends_with(':') || line.len() > "I will".len() || line.eq_ignore_ascii_case("I play"))
}

/// For a line that ends by announcing a move, the words before that.
pub(super) fn before_announcement(line: &str) -> Option<&str> {
    ENDS_ANNOUNCING.find(line).map(|found| &line[..found.start()])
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
    GAME_NUMBER.all_captures(line).into_iter().filter_map(|found| found[1].parse().ok())
}
