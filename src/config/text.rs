//! Text files as people's programs save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A short text fits many encodings, and this breaks the tie in favour of western Europe.
const HOME_DOMAIN: &[u8] = b"uk";

/// Decodes text in any encoding. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(HOME_DOMAIN), Utf8Detection::Allow)
    });
    // A byte order mark overrules the guess.
    with_plain_line_ends(encoding.decode(bytes).0.into_owned())
}

/// Works in place, since a copy of the largest rating list would take over 100 MB.
fn with_plain_line_ends(text: String) -> String {
    let (mut bytes, mut follows_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let ends_pair = follows_return && *byte == b'\n';
        follows_return = *byte == b'\r';
        if follows_return {
            *byte = b'\n';
        }
        !ends_pair
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// The detector leaves out UTF-16 with no byte order mark, which every release has read.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let has_zeros_from = |offset| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
            * 4
            > bytes.len()
    };
    has_zeros_from(1)
        .then_some(UTF_16LE)
        .or_else(|| has_zeros_from(0).then_some(UTF_16BE))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_single_western_name_is_read_as_it_was_written() {
        let names = "Zoë Hart|Günter Weiß|José Núñez|Seán Ó Briain|Søren Kjær|Åsa Öberg|François Lévêque|João Conceição\
            |Siân Rhys|Þóra Guðmundsdóttir|Niccolò Farò|Chloë O’Neil|Éva|Ann £5 ½|Ann\u{a0}Lee|Miloš Žák|ANDRÉ MÜLLER|Jyväskylä";
        for name in names.split('|') {
            let file = format!("Name,Email\n{name},a@example.org\n");
            for encoding in [WINDOWS_1252, UTF_8] {
                assert_eq!(decode(&encoding.encode(&file).0), file);
            }
        }
    }

    #[test]
    fn so_is_a_list_in_another_alphabet() {
        let file = "Name\nМихаил Иванов\nАнна Петрова\nСергей Смирнов\n";
        assert_eq!(decode(&WINDOWS_1251.encode(file).0), file);
    }

    #[test]
    fn utf_16_needs_no_mark() {
        let units = || "Name\nZoë\n".encode_utf16();
        assert_eq!(
            decode(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
            "Name\nZoë\n"
        );
        assert_eq!(
            decode(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
            "Name\nZoë\n"
        );
    }

    #[test]
    fn every_kind_of_line_end_becomes_one() {
        assert_eq!(decode(b"a\r\nb\rc\n\r\r\n\nd"), "a\nb\nc\n\n\n\nd");
    }
}
