//! The building blocks of a page. They know nothing of who asks, or of any one page.

mod board;
mod bracket;
mod cell;
mod form;
mod graph;
mod layout;
mod parts;
mod pieces;
mod table;
mod typed;

pub use self::board::{Board, MoveList};
pub use self::bracket::{Bracket, BracketMatch, BracketRound};
pub use self::cell::{Cell, Flash, Link};
pub use self::form::{Form, FormField, Input};
pub use self::graph::Graph;
pub use self::layout::{Layout, STYLE};
pub use self::parts::{Page, PagePart, PageParts};
pub use self::pieces::{ICON, SPRITE};
pub use self::table::{PageTable, own_if};
pub use self::typed::Typed;
