//! The records of what the daemon remembers of its own running, and of the outbox.

use std::collections::BTreeMap;

use super::stored::Stored;
use crate::club::{CompetitionId, Date, GameId, InvitationId, MemberId, ResultId, Time};
use crate::notice::Letter;
use crate::referee::{Counters, Task};
use crate::store::prune::Forgotten;
use crate::store::service::Tally;
use crate::store::{Attempts, Cursor, Mailbox, Queued, RatingRefresh, Unfetched};

structs! {
    Counters {
        "member" => member: u32,
        "game" => game: u32,
        "invitation" => invitation: u32,
        "competition" => competition: u32,
        "result" => result: u32,
        #[serde(default)]
        "first_key_generation" => first_key_generation: u32,
    }
    Queued {
        "serial" => serial: u64,
        "letter" => letter: Letter,
        "attempts" => attempts: Option<Attempts>,
    }
    Mailbox {
        "since" => since: Time,
        "cursors" => cursors: BTreeMap<String, Cursor>,
        #[serde(default)]
        "unfetched" => unfetched: Vec<Unfetched>,
    }
    Tally {
        "since" => since: Time,
        "count" => count: u32,
    }
    RatingRefresh {
        "last" => last: Option<(Date, usize)>,
        "failures" => failures: u32,
        "retry_at" => retry_at: Option<Time>,
    }
    Forgotten {
        "from" => from: Time,
        "until" => until: Time,
    }
    Attempts {
        "count" => count: u32,
        "first_at" => first_at: Time,
        "last_error" => last_error: String,
        "retry_at" => retry_at: Option<Time>,
        #[serde(default)]
        "is_singled_out" => is_singled_out: bool,
    }
    Cursor {
        "uid_validity" => uid_validity: u32,
        "last_uid" => last_uid: u32,
    }
    Unfetched {
        "folder" => folder: String,
        "uid_validity" => uid_validity: u32,
        "uid" => uid: u32,
        "failures" => failures: u32,
        "retry_at" => retry_at: Time,
        "is_unexplained" => is_unexplained: bool,
    }
}

enums! {
    Task {
        "game" => Game(id: GameId),
        "invitation" => Invitation(id: InvitationId),
        "member" => Member(id: MemberId),
        "questions" => Questions(id: MemberId),
        "result" => Result(id: ResultId),
        "play_off" => PlayOff(id: CompetitionId),
        "tournament" => Tournament(id: CompetitionId),
        "digest" => Digest,
        "strangers" => Strangers,
        "round" => Round(id: CompetitionId),
    }
}
