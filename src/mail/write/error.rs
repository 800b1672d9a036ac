//! Why a letter could not be made into a message.

use lettre::address::AddressError;

use crate::chess::BadPosition;

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("its game cannot be replayed: {0}")]
    Position(#[from] BadPosition),
    #[error("its board cannot be drawn: {0}")]
    Picture(#[from] png::EncodingError),
    #[error("its HTML cannot be written: {0}")]
    Html(#[from] askama::Error),
    #[error("an address in it is unusable: {0}")]
    Address(#[from] AddressError),
    #[error("it cannot be built: {0}")]
    Message(#[from] lettre::error::Error),
    #[error("a content type is unusable: {0}")]
    ContentType(#[from] lettre::message::header::ContentTypeErr),
}
