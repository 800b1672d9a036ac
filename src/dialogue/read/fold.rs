//! Undoes what keyboards, phones and word processors do to plain characters.

use unicode_normalization::UnicodeNormalization;

/// Drops what cannot be seen, and makes every kind of space a plain one. The words stay as they were written.
pub fn tidy(line: &str) -> String {
    if line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return line.to_owned();
    }
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
            || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffc}')
            || c.is_control() && !c.is_whitespace()
    };
    line.nfc()
        .filter(|&c| !is_invisible(c))
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .collect()
}

/// The form in which a tidy line is matched: look-alikes become ASCII, and emphasis and extra spaces go.
#[derive(Debug)]
pub struct Folded {
    pub text: String,
    /// For each byte of the text, where the character that it came from begins in the line.
    pub origins: Vec<usize>,
}

pub fn fold(line: &str) -> Folded {
    let mut folded = Folded {
        text: String::with_capacity(line.len()),
        origins: Vec::with_capacity(line.len()),
    };
    for (origin, written) in line.char_indices() {
        if written.is_ascii() {
            folded.push(written, origin);
        } else if written == '´' {
            // NFKC would make a space and an accent of the one that people type for an apostrophe.
            folded.push('\'', origin);
        } else {
            for c in std::iter::once(written).nfkc() {
                folded.push(c, origin);
            }
        }
    }
    folded
}

impl Folded {
    fn push(&mut self, c: char, origin: usize) {
        let c = look_alike(c);
        let is_skin_tone = ('\u{1f3fb}'..='\u{1f3ff}').contains(&c);
        let is_extra_space = c == ' ' && (self.text.is_empty() || self.text.ends_with(' '));
        if matches!(c, '*' | '_') || is_skin_tone || is_extra_space {
            return;
        }
        if c == '>' && self.text.ends_with(['-', '=']) {
            self.text.pop();
            self.text.push('-');
            return;
        }
        self.text.push(c);
        self.origins.resize(self.text.len(), origin);
    }
}

/// Cyrillic `К` and `Р` are left alone: they look like K and P, but in Russian notation `К` is the knight.
/// So is a capital `С`, the bishop, which looks like the c-file.
fn look_alike(c: char) -> char {
    match c {
        '\n' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '→' => '-',
        '×' | '✕' | '✖' | 'х' | 'Х' | 'χ' => 'x',
        '‘' | '’' | '`' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '⁄' => '/',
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
