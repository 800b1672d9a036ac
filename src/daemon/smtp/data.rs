//! Collects the text of a mail after `DATA`, with no I/O.
//!
//! Only CRLF.CRLF ends it. Taking a bare line feed for a line end there would let one mail smuggle in another.

use crate::limits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum DataState {
    #[default]
    LineStart,
    Inside,
    AfterReturn,
    AfterDot,
    AfterDotReturn,
}

#[derive(Debug, Default)]
pub struct Data {
    state: DataState,
    mail: Vec<u8>,
    is_dropped: bool,
}

impl Data {
    /// Takes the next bytes. If the mail ends in them, returns how many were its own.
    pub fn feed(&mut self, bytes: &[u8]) -> Option<usize> {
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let (state, kept, used): (DataState, &[u8], usize) = match (self.state, byte) {
                (DataState::LineStart, b'.') => (DataState::AfterDot, &[], 1),
                (DataState::AfterDot, b'\r') => (DataState::AfterDotReturn, &[], 1),
                (DataState::AfterDotReturn, b'\n') => return Some(at + 1),
                (DataState::AfterDotReturn, _) => (DataState::Inside, b"\r", 0),
                (DataState::AfterReturn, b'\n') => (DataState::LineStart, b"\n", 1),
                _ => match bytes[at..].iter().position(|&byte| byte == b'\r') {
                    Some(length) => (DataState::AfterReturn, &bytes[at..=at + length], length + 1),
                    None => (DataState::Inside, &bytes[at..], bytes.len() - at),
                },
            };
            if self.mail.len() + kept.len() > limits::MAIL_BYTES {
                self.drop_mail();
            }
            if !self.is_dropped {
                self.mail.extend_from_slice(kept);
            }
            (self.state, at) = (state, at + used);
        }
        None
    }

    pub fn held_bytes(&self) -> usize {
        self.mail.len()
    }

    /// Goes on looking for the end, but keeps nothing.
    pub fn drop_mail(&mut self) {
        (self.mail, self.is_dropped) = (Vec::new(), true);
    }

    /// The mail, unless it was too large or was dropped.
    pub fn into_mail(self) -> Option<Vec<u8>> {
        (!self.is_dropped).then_some(self.mail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mail_is_the_same_however_it_is_cut_up() {
        let sent = b"a\r\n..b\r\nc\n.\nd\n.\r\n.\re\r\r\n\r\n.\r\nQUIT\r\n";
        for size in 1..sent.len() {
            let mut data = Data::default();
            let end = sent
                .chunks(size)
                .enumerate()
                .find_map(|(chunk, bytes)| Some(chunk * size + data.feed(bytes)?));
            assert_eq!(&sent[end.unwrap()..], b"QUIT\r\n");
            assert_eq!(
                data.into_mail().unwrap(),
                b"a\r\n.b\r\nc\n.\nd\n.\r\n\re\r\r\n\r\n"
            );
        }
    }
}
