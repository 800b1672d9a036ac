//! Why a mail could not be read.

use crate::club::Date;

/// Why a mail's body cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sealed {
    /// By S/MIME or PGP.
    Encrypted,
    /// By S/MIME, with the text inside the signature.
    Signed,
    /// Outlook's `winmail.dat`.
    RichText,
    /// It is a picture or a document, and has no text.
    OnlyAttachments,
}

/// The limit that a mail is beyond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    LongHeaders,
    TooManyParts,
    DeepParts,
    DeepHtml,
    TooManyCommands,
    NotMail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetAsideCause {
    Unreadable(Unreadable),
    /// It came on this date, and the mailbox will not hand it over.
    Unfetched(Date),
    OurFault,
}
