//! What a tournament's page depends on, besides the tournament.

use crate::club::{ClockRules, MemberId};
use crate::text::Language;

/// Who looks at a tournament's page.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub language: Language,
    pub reader: Option<MemberId>,
    /// A file on another site has no games to link to.
    pub has_links: bool,
    pub rules: ClockRules,
}
