//! Mail without I/O: bytes become a member's words, and letters become messages.

mod key;
mod pass;
pub mod read;
mod received;
pub mod write;

pub use key::{Key, Keyring, cut_keys};
pub use pass::{Pass, PassToken};
pub use received::Received;

/// Begins the text of every mail that we send, and its last line too. It is how our own words are recognised
/// inside a reply whose client has not marked them as quoted.
const MARKER: &str = "[pawnpost]";

/// The subject of the mail that a digest's `List-Unsubscribe` header asks for.
const UNSUBSCRIBE: &str = "digest off";
