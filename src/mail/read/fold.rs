//! Undoes what keyboards, phones and word processors do to plain characters.

use unicode_normalization::UnicodeNormalization;

use crate::pattern::pattern;

pattern!(NO_APOSTROPHE = r"(?i)(?-u:\b)(?<verb>don|can|won|didn|isn|wasn|haven|[wc]ouldn|shouldn)t(?-u:\b)");
pattern!(
    /// `N f 3`, with nothing else on its line.
    SPACED_MOVE = r"(?i)^(?:[kqrnp] ?(?:x ?)?)?[a-h] ?[1-8]\.?$"
);

/// Drops what cannot be seen, and makes every kind of space a plain one. The words stay as they were written.
pub(super) fn tidy(line: &str) -> String {
    if line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return line.to_owned();
    }
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
            || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffc}')
            || c.is_control() && !c.is_whitespace()
    };
    line.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_whitespace() { ' ' } else { c }).collect()
}

/// The form in which a tidy line is matched: look-alikes become ASCII, and emphasis and extra spaces go.
pub(super) fn fold(line: &str) -> String {
    let plain: String = line.nfkc().filter(|c| !matches!(c, '*' | '_')).map(look_alike).collect();
    // The scoresheet's sign for a draw offer (FIDE Laws, C.12).
    let plain = plain.replace("(=)", " (draw offered)").replace("->", "-");
    let plain = NO_APOSTROPHE.replace_all(&plain, "${verb}'t");
    let words: Vec<&str> = plain.split_whitespace().collect();
    let line = words.join(" ");
    if SPACED_MOVE.is_match(&line) { words.concat() } else { line }
}

/// Cyrillic `К` and `Р` are left alone: they look like K and P, but in Russian notation `К` is the knight.
/// So is a capital `С`, the bishop, which looks like the c-file.
fn look_alike(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '→' => '-',
        '×' | '✕' | '✖' | 'х' | 'Х' | 'χ' => 'x',
        '‘' | '’' | '´' | '`' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        'а' => 'a',
        'А' | 'Α' => 'A',
        'В' | 'Β' => 'B',
        'с' => 'c',
        'ԁ' => 'd',
        'е' => 'e',
        'Е' | 'Ε' => 'E',
        'һ' => 'h',
        'Ν' => 'N',
        'о' | 'ο' => 'o',
        'О' | 'Ο' => 'O',
        '†' => '+',
        other => other,
    }
}
