//! Text files as people's programs save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16, with a byte order mark or without, and takes anything else for Windows-1252.
/// Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding: &Encoding = if zeros(1) * 4 > bytes.len() {
        UTF_16LE
    } else if zeros(0) * 4 > bytes.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    };
    // A byte order mark overrules the guess.
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
