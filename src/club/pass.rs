//! Passes: what shows who a member is where there is no mail to reply to.
//!
//! None is stored. Each is derived from the club's secret and a count, and raising the count revokes it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A mailed link, good for signing in once.
    Login,
    /// The cookie of a browser that has signed in.
    Session,
    /// A chess program's password.
    Xfcc,
    Calendar,
    Unsubscribe,
    /// A mailed link that answers one question. Its count is that question's number.
    Answer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Passes {
    pub login: u32,
    pub session: u32,
    pub xfcc: u32,
    pub calendar: u32,
}

impl Passes {
    fn slot(&mut self, purpose: Purpose) -> Option<&mut u32> {
        match purpose {
            Purpose::Login => Some(&mut self.login),
            Purpose::Session => Some(&mut self.session),
            Purpose::Xfcc => Some(&mut self.xfcc),
            Purpose::Calendar => Some(&mut self.calendar),
            Purpose::Unsubscribe | Purpose::Answer => None,
        }
    }

    pub fn count(mut self, purpose: Purpose) -> u32 {
        self.slot(purpose).map_or(0, |count| *count)
    }

    pub fn revoke(&mut self, purpose: Purpose) {
        if let Some(count) = self.slot(purpose) {
            *count = count.wrapping_add(1);
        }
    }
}
