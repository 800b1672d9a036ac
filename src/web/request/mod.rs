//! What a handler is given, and what it gives back.

mod access;
mod asking;
mod client;
mod cookies;
mod guard;
mod language;
mod limiter;
mod menu;
mod posted;
mod response;
mod sendings;
mod state;
mod values;
mod visitor;

pub use self::access::{Organiser, PublicVisitor, Signed};
pub use self::asking::{AskFirst, fingerprint};
pub use self::cookies::{Jar, NEXT_PAGE, SESSION, cookie};
pub use self::guard::guard_forms;
pub use self::language::DESK_LANGUAGE;
pub use self::limiter::Counted;
pub use self::posted::{Posted, command, on_the_website, pressed};
pub use self::response::{Answered, EarlyResponse, download};
pub use self::state::{App, WebState};
pub use self::values::{BadForm, Values};
pub use self::visitor::Visitor;
