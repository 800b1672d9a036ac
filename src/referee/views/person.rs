//! A member as others see them.

use serde::{Deserialize, Serialize};

use crate::club::{Member, MemberId, Name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub name: Name,
}

impl Person {
    /// For organisers only, since it shows a junior's surname.
    pub fn in_full(member: &Member) -> Self {
        Self {
            id: member.id,
            name: member.name.clone(),
        }
    }
}

impl From<&Member> for Person {
    fn from(member: &Member) -> Self {
        Self {
            id: member.id,
            name: member.public_name(),
        }
    }
}
