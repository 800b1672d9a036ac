//! Every key in the store. Keys are text that sorts as it should, and values are JSON.
//!
//! A function whose name is a plural gives the prefix of a range.

use crate::club::{Address, CompetitionId, GameId, InvitationId, MemberId, ResultId, Time};
use crate::notice::Priority;
use crate::referee::Task;

pub const FORMAT: &str = "club/format";
pub const ANNOUNCEMENT_OWED: &str = "club/announcement-owed";
pub const SEAL: &str = "club/seal";
pub const LATEST: &str = "club/latest";
pub const SECRET: &str = "club/secret";
pub const COUNTERS: &str = "club/counters";
pub const OUTAGES: &str = "club/outages";
pub const WORKING_AT: &str = "club/working-at";
pub const REHEARSAL_TIME: &str = "club/rehearsal-time";
pub const LAST_SERIAL: &str = "club/last-serial";
pub const MAILBOX: &str = "club/mailbox";
pub const SENT: &str = "club/sent";
pub const RATING_REFRESH: &str = "club/rating-refresh";
pub const RUNNING_GAMES: &str = "club/running-games";
pub const FORGOTTEN: &str = "club/forgotten";
pub const RESTORED: &str = "club/restored";

pub const OFFICE: &str = "club/office";
pub const RULE_CHANGES: &str = "club/rule-changes";
pub const DIGEST: &str = "club/digest";

pub const LADDERS: &str = "ladder/";
pub const TOURNAMENTS: &str = "tournament/";
pub const MEMBERS: &str = "member/";
pub const INVITATIONS: &str = "invitation/";
pub const ALL_RUNNING: &str = "running/";
pub const RATED: &str = "rated/";
pub const QUESTIONS: &str = "questions/";
pub const LETTERS: &str = "letter/";
pub const QUEUES: &str = "queue/";
pub const MAILINGS: &str = "mailing/";
pub const HISTORY: &str = "history/";
pub const DUE: &str = "due/";
pub const FAILED: &str = "failed/";
pub const SEEN: &str = "seen/";
pub const TALLIES: &str = "tally/";

fn stamp(time: Time) -> impl std::fmt::Display {
    time.format("%Y%m%dT%H%M%S")
}

pub fn member(id: MemberId) -> String {
    format!("{MEMBERS}{:010}", id.0)
}

pub fn member_in(key: &[u8]) -> Option<MemberId> {
    str::from_utf8(key)
        .ok()?
        .strip_prefix(MEMBERS)?
        .parse()
        .ok()
        .map(MemberId)
}

pub fn owners(address: &Address) -> String {
    format!("address/{address} ")
}

pub fn owner(address: &Address, member: MemberId) -> String {
    format!("{}{:010}", owners(address), member.0)
}

pub fn game(id: GameId) -> String {
    format!("game/{:010}", id.0)
}

pub fn rated(id: GameId) -> String {
    format!("{RATED}{:010}", id.0)
}

pub fn games_of(member: MemberId, only_running: bool) -> String {
    format!(
        "{}{:010}/",
        if only_running { ALL_RUNNING } else { "played/" },
        member.0
    )
}

pub fn game_of(member: MemberId, only_running: bool, game: GameId) -> String {
    format!("{}{:010}", games_of(member, only_running), game.0)
}

pub fn running_game_in(key: &[u8]) -> Option<(MemberId, GameId)> {
    let (member, game) = str::from_utf8(key)
        .ok()?
        .strip_prefix(ALL_RUNNING)?
        .split_once('/')?;
    Some((MemberId(member.parse().ok()?), GameId(game.parse().ok()?)))
}

pub fn invitation(id: InvitationId) -> String {
    format!("{INVITATIONS}{:010}", id.0)
}

pub fn open_questions(member: MemberId) -> String {
    format!("{QUESTIONS}{:010}", member.0)
}

pub fn ladder(id: CompetitionId) -> String {
    format!("{LADDERS}{:010}", id.0)
}

pub fn tournament(id: CompetitionId) -> String {
    format!("{TOURNAMENTS}{:010}", id.0)
}

pub fn results(competition: CompetitionId) -> String {
    format!("result/{:010}/", competition.0)
}

pub fn result(competition: CompetitionId, id: ResultId) -> String {
    format!("{}{:010}", results(competition), id.0)
}

pub fn competition_of(id: ResultId) -> String {
    format!("competition-of/{:010}", id.0)
}

/// Tasks that fall due together are done in the order of these names, which puts the digest after the news.
fn task(task: Task) -> String {
    match task {
        Task::Game(id) => game(id),
        Task::Invitation(id) => invitation(id),
        Task::Member(id) => member(id),
        Task::Questions(id) => open_questions(id),
        Task::Result(id) => format!("result/{:010}", id.0),
        Task::PlayOff(id) => format!("season/{:010}", id.0),
        Task::Tournament(id) => tournament(id),
        Task::Round(id) => format!("tournament-round/{:010}", id.0),
        Task::Strangers => "strangers".to_owned(),
        Task::Digest => "weekly-digest".to_owned(),
    }
}

pub fn due(at: Time, due: Task) -> String {
    format!("{DUE}{}/{}", stamp(at), task(due))
}

pub fn due_time(due: Task) -> String {
    format!("due-time/{}", task(due))
}

pub fn letter(serial: u64) -> String {
    format!("{LETTERS}{serial:020}")
}

pub fn mailing(serial: u64) -> String {
    format!("{MAILINGS}{serial:020}")
}

pub fn queue(priority: Priority) -> &'static str {
    match priority {
        Priority::Urgent => "queue/urgent/",
        Priority::Prompt => "queue/prompt/",
        Priority::Other => "queue/other/",
    }
}

pub fn queued(priority: Priority, retry_at: Option<Time>, serial: u64) -> String {
    format!(
        "{}{}/{serial:020}",
        queue(priority),
        stamp(retry_at.unwrap_or(Time::UNIX_EPOCH))
    )
}

/// Of a letter, or of an entry in one of the outbox's indexes.
pub fn serial_in(key: &str) -> Option<u64> {
    key.rsplit('/').next()?.parse().ok()
}

pub fn failed(serial: u64) -> String {
    format!("{FAILED}{serial:020}")
}

pub fn seen(mark: &str) -> String {
    format!("{SEEN}{mark}")
}

pub fn tally(name: &str) -> String {
    format!("{TALLIES}{name}")
}

pub fn entry(serial: u64) -> String {
    format!("{HISTORY}{serial:020}")
}

pub fn member_entries(member: MemberId) -> String {
    format!("history-of/member/{:010}/", member.0)
}

pub fn game_entries(game: GameId) -> String {
    format!("history-of/game/{:010}/", game.0)
}

pub fn words_of(speaker: MemberId) -> String {
    format!("words/{:010}/", speaker.0)
}

pub fn last_words(speaker: MemberId, game: GameId) -> String {
    format!("{}{:010}", words_of(speaker), game.0)
}
