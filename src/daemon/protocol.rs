//! What the command line can ask, with the daemon running or not, and the replies.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::kept_mail::{AsideAction, KeptMail};
use super::post::Taken;
use super::probe::Sighting;

use crate::club::{Date, GameId, Span, Time};
use crate::dialogue::{Answer, Query};
use crate::intent::{Instruction, Performed};
use crate::notice::FailingAddress;
use crate::store::Outbox;
use crate::text::{self, Language};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    #[serde(rename = "admin")]
    Instruct(Instruction),
    /// Says what the command would do.
    DryRun(Instruction),
    /// From this address, or else the configured one.
    FetchRatings(Option<String>),
    Query(Query),
    As {
        member: String,
        text: String,
        game: Option<GameId>,
    },
    Advance {
        span: Span,
        is_outage: bool,
    },
    Status,
    /// A mail in base64.
    Ingest(String),
    Outbox,
    /// For one letter, or for all that have failed.
    ChangeOutbox(OutboxAction, Option<u64>),
    SetAside(AsideAction),
    Verify,
    /// Only the control socket can answer this.
    Backup,
    /// Which of the doctor's test mails have come in.
    Sightings,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OutboxAction {
    Retry,
    Drop,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Done(Done),
    Answer(Answer),
    /// The text of what was written to the member, and the reasons for whatever was not done.
    Heard {
        answers: Vec<String>,
        refusals: Vec<String>,
    },
    Advanced(Time),
    Status(Status),
    Taken(Taken),
    Outbox(Outbox),
    SetAside(Vec<KeptMail>),
    /// A sentence for each thing that is wrong.
    Verified(Vec<String>),
    Sightings(Vec<Sighting>),
    /// Refused or failed.
    No(String),
}

/// What a command did, in words.
#[derive(Debug, Serialize, Deserialize)]
pub struct Done {
    /// The number of the member, game, competition or result concerned.
    pub id: Option<u32>,
    pub summary: String,
}

impl From<Performed> for Done {
    fn from(performed: Performed) -> Self {
        Self {
            id: performed.id,
            summary: text::facts(Language::ENGLISH, &performed.facts),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Status {
    pub now: Time,
    pub rehearsal: bool,
    pub daemon_running: bool,
    pub members: usize,
    pub games_running: usize,
    pub outbox_pending: usize,
    pub outbox_failed: usize,
    pub set_aside: usize,
    /// Of the newest daily backup.
    pub last_backup: Option<Date>,
    /// Since when the clocks have stood still, if an outage may be under way.
    pub clocks_held_since: Option<Time>,
    pub troubles: Vec<String>,
    pub failing_addresses: Vec<FailingAddress>,
    /// A sentence for each thing that needs an organiser.
    pub attention: Vec<String>,
}

impl Request {
    pub fn ingest(mail: &[u8]) -> Self {
        Self::Ingest(BASE64.encode(mail))
    }
}
