//! When the words around a command leave room for another meaning. All patterns take folded text.

use super::prose;
use crate::pattern::pattern;

pattern!(
    /// After a command and on its line, these mean that it may be a thought and not a decision.
    HEDGES = r"(?xi)\b(?:if|unless|or|but|maybe|perhaps|possibly|probably|might|would|could|should|not|no|never|nearly|almost|tempt\w*|think\w*|thought
        |consider\w*|wonder\w*|suppose|guess|wait|was|were|next|later|tomorrow|then|say|said|says|played|legal|allowed|yours|mistake|wrong|bad|idea|option|plan
        |once|when|provided|assuming|too|reject\w*|refused|illegal|(?:mon|tues|wednes|thurs|fri|satur|sun)day|provisional\w*|usually|normally|as\ a\ rule|looks|seems|loses|wins|fails|last\ move|previous)\b|^test(?:ing)?\b|n't\b|^\W*\w+(?:\ \w+)?\?"
);
pattern!(
    /// Without one of these, a sentence is about something other than the game.
    ABOUT_THE_MOVE = r"(?i)\b(?:play\w*|mov(?:e|es|ed|ing)|open(?:s|ed|ing)? with|that|this|it|one|sure|decid\w*|think\w*|resign\w*|draw|typ(?:e|ed|ing)|or|maybe|perhaps|unless|if)\b"
);
pattern!(
    /// Anywhere in the writer's words, these put every command in doubt.
    RETRACTS = r"(?xi)\b(?:(?:ignore|disregard|scratch|forget|cancel|strike|delete)\ (?:that|it|the\ above|(?:this|the|my)\ (?:last\ )?move)
        | please\ ignore\W*$ | no,?\ wait | wait,?\ no | (?:hold|hang)\ on(?:\W*$|[,.!]|\ a\b)
        | (?:don't|do\ not)\ (?:play|move|send|make|count|enter|record|resign)(?:\W*$|\ (?:it|that|this|yet|(?:the|my)\ move|[a-z]{0,3}[a-h][1-8]))
        | (?:won't|will\ not)\ play\ (?:it|that|this) | not\ (?:a|my)\ (?:final\ |real\ )?move | take\ (?:that|it)\ back | wrong\ (?:game|move) | meant\ for
        | (?:that|this)\ was\ a\ mistake | no,?\ not\ that | thinking\ (?:aloud|out\ loud) | just\ testing | april\ fool | did\ it\ arrive
        | change[ds]?\ my\ mind | kidding | joking | (?:only|just)\ a\ (?:joke|thought|test|idea) | second\ thoughts? | on\ reflection | sleep\ on\ it
        | (?:not|n't|\w+n't|cannot)\ (?:yet\ |quite\ )?(?:decided?|final|made?\ up\ my\ mind)(?:\ yet|\ on|\W*$|[.,]) | undecided | confirm\ (?:it\ )?(?:tomorrow|later)
        | (?:is|would)\ (?:that|this|it)\ (?:be\ )?(?:legal|allowed|possible\?) | is\ (?:that|this)\ how\ (?:i|you|to)
        | (?:make\ (?:that|it)|i\ meant?|actually,?|or\ rather,?|correction:?)\ [a-z]{0,3}[a-h][1-8]
        | limited\ access\ to | i(?:'m|\ am|\ will\ be)\ (?:currently\ )?out\ of\ (?:the\ )?office
        | (?:on|upon)\ my\ return\W*$ | for\ urgent\ (?:matters|[ei]nquiries) | no\ access\ to\ (?:my\ )?e-?mail)(?:\b|$|\ )
        | ^\W*(?:oops|wait(?:\W*$|[,.!]|\ a\b)|actually,?\ no|not\ (?:yet|really|likely)|or\ (?:maybe|perhaps|not))\b | ^\W*(?:never|maybe|perhaps)\W*$ | ^\?+$ | ^(?:is\ (?:that|this)\ (?:right|correct)|what\ do\ you\ think)\?"
);
pattern!(
    /// A line that ends so is waiting for its next word.
    UNFINISHED = r"(?xi)\b(?:about|after|against|almost|an?|and|as|at|be|because|before|between|but|by|either|else|otherwise|on|towards|could|expect(?:ed|ing)?|for|from|have|i|if|in|is|like|may|might|missed|must|nearly|never|not|of|or
        |(?:not|\w+n't|never|might|may|could|would|should)\ (?:\w+\ ){0,3}play|played|playing|plays|prefers?|rather|said|says?|should|than|the|then|to|was|were|when|will|with|would|wrote|your(?:\ \w+)?\ move(?:\ is)?:|last\ move|\w+n't(?:\ you)?|\w+'(?:ll|d)
        |(?:i|he|she|you|always|rather)\ (?:\w+ed|fancy|regret|want|fear|opens?)|square|try|tried|typed?|write|send|sent|suggest(?:s|ed)?|recommend(?:s|ed)?|gives|maybe|perhaps|test(?:ing)?|(?:me|sent|like|not)\ this)[\ .:]{0,1}(?:\.\.\.)?$"
);
pattern!(
    SUPPOSES = r"(?xi)\b(?:what\ (?:if|about|happens|would)|how\ about|thinking\ (?:of|about)|consider(?:ing|ed)|tempted|suppos(?:e|ing)|(?:should|shall|can|could|may|do)\ i(?:\W*$|\ (?:just\ )?(?:play|move|go|try|take|type|write|put|send|castle))|if\ i
        |options?|candidates?|possible\ moves?|idea\W*$|analysis|(?:probably|possibly|maybe|perhaps)\ (?:play|go|move|try)|for\ (?:example|instance)|you\ (?:played|sent)|i\ (?:nearly|almost))\b"
);
pattern!(CONDITIONAL = r"(?i)(?:^|, |but |and )(?:if|unless|when|once|provided)\b");
pattern!(ASKS_ABOUT_NEXT = r"(?i)\b(?:this(?: move| one| right| correct| mean)?$|my move\b|following\b)");
pattern!(
    /// Before an announcement and in its sentence, these make it a report or a condition.
    QUALIFIES = r"(?xi)^(?:in|for|against|versus|on|at|over|before|after|once|as\ soon)\b
        | \b(?:if|unless|when(?:ever)?|until|otherwise|usually|normally|often|sometimes|always|maybe|perhaps|probably|suppos\w+|imagine|doubt
            |said|says?|asked|told|wrote|tomorrow|later|next\ \w+|last\ time|other\ game|games|what|whether|should|would|could|might)\b"
);
pattern!(
    CARRIES_ON = r"(?x)^(?:but|or|is|was|were|would|might|could|looks?|seems?|because|if|unless|when|until|yet|although|though|and\ then)\b
        | ^(?i)\W*(?:would\ (?:be|have|lose)|is\ what|was\ what|(?:is|was)\ (?:tempting|my\ (?:first|other)))\b"
);
pattern!(
    /// What follows such a line was written by somebody else, though no client has marked it so.
    REPORTS = r"(?xi)^\[quote | ^(?:from|to|subject|expéditeur|destinataire|objet|betreff|onderwerp|asunto)\ ?:
        | ^\W*(?:(?:\w+\ )?(?:ursprüngliche|original|weitergeleitete)n?[\ -]nachricht|(?:\w+\ ){0,2}message\ (?:d'origine|transféré|réexpédié)|mensaje\ (?:original|reenviado)
            |(?:oorspronkelijk|origineel|doorgestuurd)\ bericht)\W*$
        | [0-9]{2}.*\b(?:schrieb|schreef|skrev)\b | \bsent\ me(?:\ this)?\W*$"
);
pattern!(
    OFFICE = r"(?i)\b(?:committee|treasurer|secretary|captain(?:cy)?|chair(?:man)?|president|membership|step(?:ping)? down|from the club)\b"
);

pub(super) fn hedges(text: &str) -> bool {
    HEDGES.is_match(text)
}

pub(super) fn retracts(text: &str) -> bool {
    RETRACTS.is_match(text)
}

/// Whether the words after a move, on its line, make it less than a decision.
pub(super) fn weakens_move(words: &str, is_new_sentence: bool) -> bool {
    let sentence = words.split_inclusive(['.', '!', '?']).next().unwrap_or(words);
    let is_about_it = ABOUT_THE_MOVE.is_match(sentence);
    let is_aside = prose::is_small_talk(sentence) || is_new_sentence && !is_about_it && sentence.split(' ').count() > 2;
    !is_aside && (hedges(sentence) || is_about_it && sentence.ends_with('?'))
}

fn last_sentence(text: &str) -> &str {
    text.trim_end_matches(['.', '!', '?']).rsplit(['.', '!', '?']).next().unwrap_or(text).trim()
}

/// Whether what stands before "I play" makes that less than a decision. "Every time", "Against Ann" and
/// their like are too many to list, so any words do that run straight into it.
pub(super) fn qualifies(before: &str) -> bool {
    pattern!(JOINT = r"(?i)(?:(?:^|[,:]| -| ) ?(?:so|but|and|now|anyway),?|[,:]| -|^)(?: ?i think)?$");
    let sentence = before.rsplit(['.', '!', '?']).next().unwrap_or(before).trim();
    match JOINT.find(sentence).map(|joint| &sentence[..joint.start()]) {
        Some(clause) if prose::is_small_talk(clause) => CONDITIONAL.is_match(clause),
        Some(clause) => QUALIFIES.is_match(clause),
        None => !prose::is_courtesy(sentence),
    }
}

/// Whether a move that follows these words on their line, with nothing to announce it, is a new subject.
pub(super) fn is_complete(before: &str) -> bool {
    pattern!(ABBREVIATION = r"(?i)\b(?:e\.? ?g|i\.? ?e|viz|cf|vs?|no|tel|ext|rd|st)\.$");
    let sentence = last_sentence(before);
    if before.ends_with(['.', '!', '?']) && !before.ends_with("..") {
        !ABBREVIATION.is_match(before) && (prose::is_small_talk(sentence) || !ABOUT_THE_MOVE.is_match(sentence))
    } else {
        let clause = sentence.trim_end_matches([' ', ',', '-', '.']);
        let is_plain = clause.split(", ").all(prose::is_small_talk) && !UNFINISHED.is_match(clause);
        is_plain || before.ends_with(',') && !clause.contains(' ') && prose::is_name(clause)
    }
}

/// Whether a command below this line of prose may be the rest of its sentence, or only a supposition.
pub(super) fn runs_into_next(line: &str, is_adjacent: bool) -> bool {
    let sentence = last_sentence(line);
    if line.ends_with('?') {
        return SUPPOSES.is_match(sentence) || ASKS_ABOUT_NEXT.is_match(sentence);
    }
    if line.ends_with(['.', '!', ')']) && !line.ends_with("...") {
        return sentence.contains("not sure");
    }
    if let Some(before) = prose::before_announcement(line) {
        return qualifies(before);
    }
    let was_wrapped = is_adjacent && (60..=80).contains(&line.chars().count());
    SUPPOSES.is_match(sentence)
        || UNFINISHED.is_match(line)
        || was_wrapped
        || CONDITIONAL.is_match(sentence)
        || (line.ends_with(':') || line.ends_with(',') && line.split(' ').count() > 3) && !is_friendly(sentence)
}

fn is_friendly(sentence: &str) -> bool {
    prose::is_small_talk(sentence) || prose::is_name(sentence.trim_end_matches(','))
}

/// Whether a line stops in the middle of a sentence that is more than a kindness.
pub(super) fn is_open(line: &str) -> bool {
    !line.ends_with(['.', '!', '?', ')']) && !is_friendly(last_sentence(line))
}

/// Whether the words below a resignation may take it back, or move it to another game.
pub(super) fn weakens_resignation(line: &str) -> bool {
    pattern!(
        WEAKENS = r"(?i)\b(?:if|unless|when|once|but|not|no|never|tomorrow|later|soon|next|maybe|perhaps|against|mean|ha ?ha|lol|you wish)\b|\?"
    );
    !prose::is_small_talk(line) && WEAKENS.is_match(line)
}

/// Whether this line of prose finishes a sentence that a command above it began.
pub(super) fn carries_on(line: &str) -> bool {
    CARRIES_ON.is_match(line) && !prose::is_small_talk(line)
}

pub(super) fn reports_what_follows(line: &str) -> bool {
    REPORTS.is_match(line)
}

/// People resign from other things than games.
pub(super) fn names_an_office(text: &str) -> bool {
    OFFICE.is_match(text)
}
