//! Every stated limit. `docs/limits.md` says what happens beyond each.

use std::time::Duration;

use crate::club::Span;

/// A limit in the form that can be added to a time.
pub fn span(limit: Duration) -> Span {
    Span(limit.as_secs().try_into().unwrap_or_default())
}

// A mail that comes in.

/// A 10 MB photo is 14 MB once it is encoded, and the big providers stop at 25 MB before encoding.
pub const MAIL_BYTES: usize = 36 * 1024 * 1024;
/// Mails attached within mails, and multiparts within multiparts.
pub const MIME_DEPTH: usize = 40;
pub const MIME_PARTS: usize = 2_000;
pub const HEADER_BYTES: usize = 512 * 1024;
/// The headers of all of a mail's parts together may be this long.
pub const ALL_HEADER_BYTES: usize = 2 * HEADER_BYTES;
/// So much of a mail's text, and so much of its HTML, is looked at.
pub const BODY_BYTES: usize = 8 * 1024 * 1024;
pub const HTML_DEPTH: usize = 1_000;
/// Lines of a mail's text that are looked at, quoted ones included.
pub const TEXT_LINES: usize = 5_000;
/// A score of 300 moves fits on one line.
pub const LINE_CHARS: usize = 5_000;
/// A writer's own words, as far as they are kept and passed on.
pub const OWN_CHARS: usize = 10_000;
/// Every reader's letter holds a copy.
pub const ANNOUNCEMENT_CHARS: usize = 5_000;
pub const COMMANDS_PER_MAIL: usize = 200;
pub const PGN_BYTES: usize = 256 * 1024;
/// The part of a bounce that lists each recipient's fate.
pub const DELIVERY_STATUS_BYTES: usize = 256 * 1024;
pub const KEYS_PER_MAIL: usize = 32;

// The SMTP and LMTP listeners.

pub const CONNECTIONS: usize = 200;
pub const CONNECTIONS_PER_CLIENT: usize = 50;
/// When all are taken, one that has gone this long without delivering a mail gives way to a newcomer.
pub const GIVES_WAY_AFTER: Duration = Duration::from_secs(2);
pub const RECIPIENTS: usize = 100;
pub const COMMAND_BYTES: usize = 2_048;
/// Commands that neither begin nor deliver a mail, between two mails.
pub const IDLE_COMMANDS: usize = 300;
/// A client may be silent for this long (RFC 5321, 4.5.3.2.7).
pub const IDLE_TIME: Duration = Duration::from_secs(5 * 60);
pub const DATA_TIME: Duration = Duration::from_secs(30 * 60);
/// All the mail that is held in memory at once.
pub const BYTES_IN_FLIGHT: usize = 2 * MAIL_BYTES;

// Answers to mail that changed nothing, in a day of real time.

pub const ANSWERS_PER_SENDER: u32 = 20;
/// Messages for an opponent still go when their writer gets no more receipts, up to this many.
pub const MESSAGES_PER_SENDER: u32 = 60;
pub const ANSWERS_IN_ALL: u32 = 1_000;

// Questions, for one member. The oldest give way.

pub const OPEN_QUESTIONS: usize = 200;
/// Questions from mail that may be forged must not crowd out the others.
pub const UNPROVEN_QUESTIONS: usize = 30;
pub const FIXED_TEXTS: usize = 40;

// Talking to other servers.

/// Each step of a conversation with the relay, the mailbox or a web service may take this long.
pub const REPLY_TIME: Duration = Duration::from_secs(60);
/// A relay has this long to answer the final dot (RFC 5321, 4.5.3.2.6). One that is given less time may send the mail
/// all the same, at each attempt.
pub const FINAL_DOT_TIME: Duration = Duration::from_secs(10 * 60);
/// A mail may take this long to come down from the mailbox.
pub const FETCH_TIME: Duration = Duration::from_secs(180);
pub const FIRST_RETRY: Duration = Duration::from_secs(1);
/// The longest wait between attempts to reach a server that is down. It is well under the five minutes of rule C10.
pub const LONGEST_RECONNECT: Duration = Duration::from_secs(60);
/// The longest wait between attempts at one mail that the relay has put off.
pub const LONGEST_RETRY: Duration = Duration::from_secs(3_600);
/// How long a mail may be put off before the organisers are told.
pub const REPORT_AFTER: Duration = Duration::from_secs(12 * 3_600);
/// How long a mail may be put off before it has failed.
pub const GIVE_UP_AFTER: Duration = Duration::from_secs(4 * 86_400);

// What is kept, in real time.

/// The mark by which a mail that comes again is known. Servers give up retrying within a week.
pub const SEEN_FOR: Duration = Duration::from_secs(180 * 86_400);
/// The journal begins a file with each daily backup.
pub const JOURNAL_FILES: usize = 8;
pub const SET_ASIDE_FOR: Duration = Duration::from_secs(90 * 86_400);

// Files that an organiser brings.

pub const GUEST_LINES: usize = 400;
pub const REPORT_BYTES: usize = 2 * 1024 * 1024;
pub const REPORT_PLAYERS: usize = 2_000;
pub const REPORT_ROUNDS: usize = 120;
pub const ROSTER_BYTES: usize = 16 * 1024 * 1024;
pub const ROSTER_ROWS: usize = 50_000;
/// Rows with one and the same name, each of which must be compared with all the others.
pub const ROSTER_NAMESAKES: usize = 100;
/// A row of a text file may be this long, with any blank lines before it.
pub const ROW_BYTES: u64 = 4 * 1024 * 1024;
pub const SHEET_COLUMNS: usize = 500;
/// Empty cells count too, if they stand before the last of their row.
pub const SHEET_CELLS: usize = 2_000_000;
/// The process that opens a spreadsheet may use this much memory.
pub const WORKBOOK_MEMORY: u64 = 200 * 1024 * 1024;
pub const WORKBOOK_TIME: Duration = Duration::from_secs(5);
/// The ECF's list is about 5 MB.
pub const RATING_LIST_BYTES: u64 = 64 * 1024 * 1024;
/// For the whole download. It is under [`REQUEST_TIME`], so that the desk can say what went wrong.
pub const RATING_LIST_TIME: Duration = Duration::from_secs(50);

// The web pages, in real time.

pub const WEB_CONNECTIONS: usize = 400;
/// A request may take this long to arrive, and a connection may lie idle for as long.
pub const REQUEST_TIME: Duration = Duration::from_secs(60);
/// A form that comes again within this time of its answer gets the same answer.
pub const SECOND_TAP_WITHIN: Duration = Duration::from_secs(120);
/// A message for an opponent from a page or a chess program.
pub const SAY_CHARS: usize = 1_000;
pub const FORM_BYTES: usize = 256 * 1024;
pub const LINK_LIFE: Duration = Duration::from_secs(3_600);
pub const SIGNED_IN_FOR: Duration = Duration::from_secs(30 * 86_400);
/// Links to sign in that the form sends in an hour.
pub const LINKS_PER_ADDRESS: u32 = 3;
pub const LINKS_PER_CLIENT: u32 = 20;
/// Requests to join from one client in an hour.
pub const JOININGS_PER_CLIENT: u32 = 5;
/// Wrong passwords from a chess program, in an hour.
pub const WRONG_PASSWORDS_PER_CLIENT: u32 = 30;
