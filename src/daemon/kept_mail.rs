//! Mail that was set aside, as an operator asks about it and is shown it.

use serde::{Deserialize, Serialize};

use crate::club::Address;
use crate::store::Kept;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AsideAction {
    List,
    /// One mail, or all.
    Retry(Option<String>),
    Drop(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct KeptMail {
    #[serde(flatten)]
    pub kept: Kept,
    pub from: Option<Address>,
}
