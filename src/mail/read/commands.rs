//! The table of mail commands. The reader matches against it, and `help` is written from it.

use std::sync::LazyLock;

use regex::Captures;

use crate::chess::Letters;
use crate::club::{LooseDate, LooseDates, Purpose, Rate, Setting, Zone};
use crate::engine::{Command, ContestCommand};
use crate::pattern::{Pattern, compile, pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Game,
    Leave,
    Friendly,
    Competitions,
    Results,
    AnyTime,
    Settings,
}

struct Row {
    section: Section,
    /// What `help` shows, and says of it. A row with no example is another way to write the one before.
    example: &'static str,
    meaning: &'static str,
    /// Matched at the start of folded text, up to the end of a clause. None for the commands that `line` reads.
    pattern: Option<&'static str>,
    build: fn(&Captures<'_>) -> Option<Command>,
    /// It reads like this command, but people also write it with no such intent.
    is_doubtful: bool,
}

const fn row(
    section: Section,
    example: &'static str,
    meaning: &'static str,
    pattern: &'static str,
    build: fn(&Captures<'_>) -> Option<Command>,
) -> Row {
    Row { section, example, meaning, pattern: Some(pattern), build, is_doubtful: false }
}

const fn described(section: Section, example: &'static str, meaning: &'static str) -> Row {
    Row { pattern: None, ..row(section, example, meaning, "", |_| None) }
}

const fn doubtful(section: Section, pattern: &'static str, build: fn(&Captures<'_>) -> Option<Command>) -> Row {
    Row { is_doubtful: true, ..row(section, "", "", pattern, build) }
}

use Section::{AnyTime, Competitions, Friendly, Game, Leave, Results, Settings};

const TABLE: &[Row] = &[
    described(Game, "Nf3", "plays a move; g1f3, 7163 and knight to f3 work too"),
    described(Game, "game 17: Nf3", "plays in another game; the opponent's name can stand in place of game 17"),
    row(
        Game,
        "offer draw",
        "offers a draw, with a move or without",
        r"(?:WANT )?(?:offer|propose)s? (?:you )?(?:an? )?draw|(?:with (?:an? )?)?draw offer(?:ed)?|offering (?:a )?draw",
        |_| Some(Command::OfferDraw),
    ),
    row(
        Game,
        "accept draw",
        "accepts your opponent's offer",
        r"(?:WANT )?(?:accept|agree to|agree) THE_DRAW|draw (?:accepted|agreed)",
        |_| Some(Command::AcceptDraw),
    ),
    row(
        Game,
        "decline draw",
        "declines it; so does any move",
        r"(?:WANT )?(?:decline|refuse|reject) THE_DRAW|draw (?:declined|refused)|no draw",
        |_| Some(Command::DeclineDraw),
    ),
    row(
        Game,
        "claim draw",
        "claims a draw by repetition or by 50 moves, alone or under the move that brings it about",
        r"(?:WANT )?claim(?:ing)? (?:a |the )?draw(?: by [\w -]+)?|draw claim(?:ed)?",
        |_| Some(Command::ClaimDraw),
    ),
    row(Game, "", "", r"(?:(?:how about|fancy|would you like) )?(?:a )?draw ?\?", |_| Some(Command::SuggestDraw)),
    row(Game, "draw", "offers a draw, or accepts one that is offered", "draw", |_| Some(Command::Draw)),
    row(Game, "resign", "gives up the game", r"(?:[0-9]{1,3}[. ]+)?(?:WANT )?resigns?(?: (?:the|this) game)?", |_| {
        Some(Command::Resign)
    }),
    doubtful(
        Game,
        r"(?:white|black) resigns|(?:i )?give up|resigned|resignation|i (?:think i )?(?:must|have to|had better|should) resign",
        |_| Some(Command::Resign),
    ),
    row(
        Game,
        "still thinking",
        "tells your opponent that this move will take long",
        r"(?:i(?:'m| am) )?still thinking|> ?10 ?days|more than 10 days|(?:i need )?more time",
        |_| Some(Command::StillThinking),
    ),
    described(
        Game,
        "if Nc6 then Bb5 a6 Ba4",
        "leaves secret replies, played at once if your opponent makes those moves; one line for each branch",
    ),
    row(Game, "conditionals", "lists those replies", "(?:(?:list|show) )?(?:my )?CONDITIONALS", |_| {
        Some(Command::ListConditions)
    }),
    row(
        Game,
        "clear conditionals",
        "drops them",
        "(?:clear|cancel|delete|drop|remove|withdraw) (?:all )?(?:my |the )?CONDITIONALS|CONDITIONALS (?:clear|cancel|off)",
        |_| Some(Command::ClearConditions),
    ),
    doubtful(Game, r"give (?:(?:him|her|them) )?(?<weeks>[1-8]) weeks?", |found| {
        found["weeks"].parse().ok().map(|weeks: u16| Command::Give(7 * weeks))
    }),
    row(
        Game,
        "give 3 days",
        "adds to your opponent's time",
        r"give (?:(?:him|her|them|(?:my |the )?opponent) )?(?<days>[1-9][0-9]{0,2}) (?:more |extra )?days?(?: more)?(?: to (?:my |the )?opponent)?",
        |found| found["days"].parse().ok().map(Command::Give),
    ),
    described(Game, "say Good luck!", "passes your words to your opponent"),
    row(Game, "board", "shows the position again", r"(?:show (?:me )?(?:the )?)?(?:board|position)", |_| {
        Some(Command::Board)
    }),
    row(Game, "pgn", "sends the game as a file for chess programs", "pgn", |_| Some(Command::Pgn)),
    row(
        Leave,
        "leave 3 May to 17 May",
        "stops your clocks in all your games on those dates",
        r"(?:(?:book|request|take|taking|on) )?LEAVE(?:[:,]? ARGUMENT)?",
        leave,
    ),
    described(Leave, "leave 10 days", "does the same from today"),
    doubtful(
        Leave,
        r"(?:i(?:'m| am|'ll be| will be| shall be)(?: going)? |i(?:'d| would) like (?:to (?:book|take) )?)?(?:(?:on )?LEAVE|away) ARGUMENT",
        leave,
    ),
    row(
        Leave,
        "leave cancel",
        "cancels leave that has not begun",
        r"(?:LEAVE cancel|cancel (?:my )?LEAVE)(?: (?:from |on )?ARGUMENT)?",
        cancel_leave,
    ),
    row(Leave, "back", "ends your leave early; so does any move", r"(?:i(?:'m| am) )?back(?: from LEAVE)?", |_| {
        Some(Command::Back)
    }),
    row(
        Friendly,
        "play Ann Smith",
        "invites a member to a game; a number after the name sets the days for each period of moves",
        r"play (?:with |against )?(?<name>[^,;!?]+?)(?:,? (?:at |in )?(?<rate>[0-9]{1,4}|blitz)(?: days?)?)?\.?$",
        play,
    ),
    row(
        Friendly,
        "accept",
        "accepts an invitation",
        r"(?:i )?accept(?:ed)?(?: (?:the|your) (?:invitation|challenge)| (?<name>NAME))?",
        |found| Some(Command::Accept(name(found))),
    ),
    doubtful(Friendly, "challenge accepted|(?:i(?:'m| am) )?(?:happy|glad|pleased) to accept", |_| {
        Some(Command::Accept(None))
    }),
    row(
        Friendly,
        "decline",
        "declines it",
        r"(?:i )?declined?(?: (?:the|your) (?:invitation|challenge)| (?<name>NAME))?",
        |found| Some(Command::Decline(name(found))),
    ),
    row(
        Competitions,
        "enter ladder",
        "joins the ladder; enter cup, enter championship and enter both work alike",
        r"(?:(?:WANT )?(?:(?:enter|join)(?: (?:me|my name) (?:in|for))?|take part in)|WANT play in|put (?:me|my name) (?:on|down for)|count me in for) (?<what>both|CONTEST(?: and CONTEST)?)",
        |found| contest(ContestCommand::Enter(found["what"].to_owned())),
    ),
    row(
        Competitions,
        "ladder",
        "shows the ladder, and whom you can challenge",
        r"(?:show (?:me )?(?:the )?)?ladder|whom? can i challenge\??",
        |_| contest(ContestCommand::ShowLadder),
    ),
    row(
        Competitions,
        "show cup",
        "shows the cup; or the championship",
        "show (?:me )?(?<what>CONTEST)|(?<bare>cup|championship)",
        |found| contest(ContestCommand::ShowTournament(found.name("what").or(found.name("bare"))?.as_str().to_owned())),
    ),
    row(
        Competitions,
        "challenge Ann Smith",
        "asks a player above you for a ladder game",
        r"(?:i(?:'d like to| would like to| want to| wish to)? )?challenge (?<name>#?[0-9]+|\S+@\S+\w|NAME?)(?: (?:for|on) \pL+day| on the ladder| to a (?:ladder )?game)?",
        |found| {
            contest(ContestCommand::Challenge(
                name(found)
                    .filter(|name| !["accepted", "declined", "you", "me"].contains(&name.to_lowercase().as_str()))?,
            ))
        },
    ),
    row(
        Competitions,
        "withdraw challenge",
        "calls off a challenge, at no cost",
        "(?:withdraw|cancel) (?:my |the )?challenge(?: (?:to |against )?(?<name>NAME))?",
        |found| contest(ContestCommand::WithdrawChallenge(name(found))),
    ),
    row(Competitions, "pause ladder", "keeps your rung while you do not play", "pause (?:the |my )?ladder", |_| {
        contest(ContestCommand::PauseLadder(true))
    }),
    row(Competitions, "resume ladder", "ends that", "resume (?:the |my )?ladder", |_| {
        contest(ContestCommand::PauseLadder(false))
    }),
    row(
        Competitions,
        "withdraw cup",
        "takes you out of the cup; or of the ladder or the championship",
        "(?:(?:WANT )?withdraw(?: me from| from)?|remove me from|take me (?:off|out of)) (?<what>CONTEST)",
        withdraw,
    ),
    doubtful(Competitions, "(?:WANT )?leave (?<what>the (?:ladder|cup|championship))", withdraw),
    row(
        Results,
        "I beat Ann Smith",
        "reports a result; so do I lost to and I drew with. You can add with white, on 3 May, or in the cup",
        r"(?<argument>[^?]*\b(?:beat(?:s|en)?|defeated|won|lost|drew|drawn|declined)\b[^?]*)$",
        |found| contest(ContestCommand::Report(leading(&found["argument"], super::read_result)?)),
    ),
    described(Results, "Ann Smith declined at 19:30", "reports a challenge that was turned down at the club"),
    row(
        Results,
        "confirm",
        "agrees with your opponent's report",
        "(?:i )?confirm(?:ed)?(?: (?:the )?result)?(?: #?(?<name>[0-9]+|NAME))?",
        |found| {
            let is_setting = name(found).is_some_and(|name| name.to_lowercase().split(' ').any(|word| word == "moves"));
            contest(ContestCommand::Confirm(name(found))).filter(|_| !is_setting)
        },
    ),
    row(
        Results,
        "dispute",
        "asks the organisers to decide",
        "(?:i )?dispute(?: (?:the |this |that )?result| this| that| it)?(?: #?(?<name>[0-9]+|NAME))?",
        |found| contest(ContestCommand::Dispute(name(found))),
    ),
    row(
        Settings,
        "digest off",
        "stops the weekly digest; digest on brings it back",
        "digest (?<switch>on|off)",
        |found| contest(ContestCommand::Digest(is_on(found))),
    ),
    row(AnyTime, "", "", "(?:stop|cancel) (?:the |my )?(?:weekly )?digest", |_| contest(ContestCommand::Digest(false))),
    row(
        AnyTime,
        "yes",
        "confirms what we asked you about",
        "yes(?: i do|,? (?:that(?:'s| is)|it is) (?:right|correct))?",
        |_| Some(Command::Yes),
    ),
    row(AnyTime, "no", "drops it", "no", |_| Some(Command::No)),
    row(AnyTime, "login", "sends a link to your own page on the club's website", "(?:log|sign)[ -]?in", |_| {
        Some(Command::Pass { purpose: Purpose::Login, renew: false })
    }),
    row(
        AnyTime,
        "calendar",
        "sends the address of a calendar of your deadlines; calendar renew replaces it",
        "calendar(?: renew)?|(?:re)?new calendar",
        |found| pass(Purpose::Calendar, found),
    ),
    row(
        AnyTime,
        "xfcc",
        "sends the settings for playing from Scid or ChessBase; xfcc renew replaces the password",
        "xfcc(?: password)?(?: renew)?|(?:re)?new xfcc(?: password)?",
        |found| pass(Purpose::Xfcc, found),
    ),
    row(AnyTime, "pgn all", "sends all your games as one file", "pgn all", |_| Some(Command::AllPgn)),
    row(AnyTime, "games", "lists your games, deadlines and leave", "(?:my |list )?games", |_| Some(Command::Games)),
    row(
        Settings,
        "pieces German",
        "reads and writes your moves with German piece letters; French, Spanish, Dutch and English work too",
        r"(?:pieces|letters|notation|language):? (?<language>\pL+)",
        |found| Letters::named(&found["language"]).map(|letters| Command::Set(Setting::Pieces(letters))),
    ),
    row(
        Settings,
        "confirm moves on",
        "shows you each move and waits for your yes; off stops that",
        "confirm (?:my )?moves(?: (?<switch>on|off))?",
        |found| Some(Command::Set(Setting::ConfirmMoves(is_on(found)))),
    ),
    row(
        Settings,
        "daily mail on",
        "sends one mail each morning in place of one for each move, where there is time to spare; off stops that",
        "daily(?: e?mails?)? (?<switch>on|off)|daily e?mails?",
        |found| Some(Command::Set(Setting::DailyMail(is_on(found)))),
    ),
    row(
        Settings,
        "receipts off",
        "stops the receipts for your own moves; on brings them back",
        "receipts? (?<switch>on|off)",
        |found| Some(Command::Set(Setting::Receipts(is_on(found)))),
    ),
    row(
        Settings,
        "plain text on",
        "sends mail with no pictures or colours; off stops that",
        "plain ?text(?: only| (?<switch>on|off))?",
        |found| Some(Command::Set(Setting::PlainText(is_on(found)))),
    ),
    row(
        Settings,
        "timezone Paris",
        "shows times as they are there; timezone club goes back",
        r"time ?zone:? (?<zone>[\pL0-9/+-]+(?: [\pL]+){0,2}?)",
        time_zone,
    ),
    row(AnyTime, "help", "sends this list", "help", |_| Some(Command::Help)),
];

static PATTERNS: LazyLock<Vec<(Pattern, &Row)>> = LazyLock::new(|| {
    let build = |row: &'static Row| {
        let source = row
            .pattern?
            .replace("WANT", "i(?: hereby| now|'ll| will| wish to| want to|'d like to| would like to)?")
            .replace("THE_DRAW", "(?:a |the |your )?(?:draw(?: offer)?|offer(?: of a draw)?)")
            .replace("CONDITIONALS", "(?:conditionals?|conditional moves?|conditions)")
.replace("LEAVE", "(?:leave|holidays?|vacation)")
            .replace("CONTEST", r"(?:[\pL0-9'-]+ ){0,3}?(?:ladder|cup|championship|trophy|shield|plate|open|knockout|tournament)(?: [0-9]{4})?")
.replace("ARGUMENT", "(?<argument>.+)")
            .replace("NAME", r"[\pL'-]+(?: [\pL'-]+){0,2}");
        let source = format!(r"(?i)^(?<all>{source})(?: ?(?:$|[.,;!?()]|- |:\))| (?:please|thanks?|and|1-0|0-1)\b)");
        Some((compile(&source), row))
    };
    TABLE.iter().filter_map(build).collect()
});

pub(super) struct Found<'a> {
    pub command: Command,
    pub is_doubtful: bool,
    pub rest: &'a str,
}

/// The command with which folded text begins.
pub(super) fn scan(text: &str) -> Option<Found<'_>> {
    let matches = PATTERNS.iter().filter_map(|(pattern, row)| {
        let found = pattern.captures(text)?;
        Some(Found {
            command: (row.build)(&found)?,
            is_doubtful: row.is_doubtful,
            rest: &text[found.name("all")?.end()..],
        })
    });
    // Of those that explain the most text, the first in the table.
    matches.min_by_key(|found| found.rest.len())
}

/// The examples of a section, each with its meaning.
pub fn help(section: Section) -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLE
        .iter()
        .filter(move |row| row.section == section && !row.example.is_empty())
        .map(|row| (row.example, row.meaning))
}

fn contest(command: ContestCommand) -> Option<Command> {
    Some(Command::Contest(command))
}

fn pass(purpose: Purpose, found: &Captures<'_>) -> Option<Command> {
    Some(Command::Pass { purpose, renew: found["all"].to_lowercase().contains("new") })
}

fn time_zone(found: &Captures<'_>) -> Option<Command> {
    let name = &found["zone"];
    Some(match Zone::named(name) {
        None if !["club", "off"].contains(&name.to_lowercase().as_str()) => Command::UnknownZone(name.to_owned()),
        zone => Command::Set(Setting::TimeZone(zone)),
    })
}

fn withdraw(found: &Captures<'_>) -> Option<Command> {
    contest(ContestCommand::Withdraw(found["what"].to_owned()))
}

fn name(found: &Captures<'_>) -> Option<String> {
    let name = found.name("name")?.as_str().trim_end_matches("'s challenge").trim_end_matches("'s invitation");
    (!super::prose::is_courtesy(name) && !name.eq_ignore_ascii_case("with pleasure")).then(|| name.to_owned())
}

fn is_on(found: &Captures<'_>) -> bool {
    found.name("switch").is_none_or(|switch| switch.as_str().eq_ignore_ascii_case("on"))
}

/// The longest start of `text` that `parse` takes and after which only courtesies follow.
fn leading<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let ends =
        text.match_indices([' ', ',', '.', '!']).map(|(end, _)| end).chain([text.len()]).take(40).collect::<Vec<_>>();
    ends.into_iter()
        .rev()
        .filter(|&end| super::prose::is_courtesy(&text[end..]) && !text[end..].contains('?'))
        .find_map(|end| parse(&text[..end]))
}

fn leave(found: &Captures<'_>) -> Option<Command> {
    pattern!(DATE_LIKE = r"(?i)^(?:from|for|until|till|between|starting|next|tomorrow|today)\b|^\S*(?: \S+)?[0-9]");
    let Some(argument) = found.name("argument").map(|argument| argument.as_str()) else {
        return (found.get_match().len() == found["all"].len()).then_some(Command::Leave(None));
    };
    let dates = leading(argument, LooseDates::parse);
    // "Leave it with me" is prose.
    (dates.is_some() || DATE_LIKE.is_match(argument) && !argument.to_lowercase().starts_with("cancel"))
        .then_some(Command::Leave(dates))
}

fn cancel_leave(found: &Captures<'_>) -> Option<Command> {
    match found
        .name("argument")
        .map(|argument| argument.as_str())
        .filter(|argument| !super::prose::is_courtesy(argument))
    {
        None => Some(Command::CancelLeave(None)),
        Some(argument) => {
            let date = leading(argument, |text| {
                LooseDate::parse(text).or_else(|| LooseDates::parse(text).map(LooseDates::first))
            });
            date.map(|date| Command::CancelLeave(Some(date)))
        }
    }
}

fn play(found: &Captures<'_>) -> Option<Command> {
    pattern!(
        NO_NAME = r"(?i)^(?:well|on|it|again|now|safe|nicely|fair|a|an|the|my|your|for|in|is|has|was|continues?|resumes?|chess|that|this)\b"
    );
    let opponent = found["name"].trim_end_matches(" please").to_owned();
    let rate = found.name("rate").map(|rate| rate.as_str().parse().map_or(Rate::BLITZ, Rate));
    let is_name = !NO_NAME.is_match(&opponent)
        && opponent.split(' ').count() <= 4
        && super::prose::mentions(&opponent).is_empty();
    is_name.then_some(Command::Play { opponent, rate })
}
