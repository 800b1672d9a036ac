//! Mail without I/O: bytes become a member's words, and letters become messages.

mod key;
mod pass;
pub mod read;
mod received;
pub mod write;

pub use key::{Key, Keyring, cut_keys};
pub use pass::{Pass, Token};
pub use received::Received;

/// Begins the text of every mail that we send, and its last line too. It is how our own words are recognised
/// inside a reply whose client has not marked them as quoted.
const MARKER: &str = "[pawnpost]";

/// Declares a regular expression that is compiled at its first use.
macro_rules! pattern {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $source:expr) => {
        $(#[$doc])*
        $visibility static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new(&$source).expect("the pattern is a constant"));
    };
}
pub(crate) use pattern;
