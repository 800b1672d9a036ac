//! The language of the pages.

use crate::text::Language;

/// Every visitor's, and that of whatever is the same for everybody, such as the published files.
pub const DEFAULT_LANGUAGE: Language = Language::OF_CLUB.for_page();
