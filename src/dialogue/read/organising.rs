//! What each of an organiser's commands means, given the words that its phrase took.

use super::found::{Build, Found};
use super::meaning::Meaning;
use super::member_edit::edit;
use super::particulars::{competition, junior, read_hand_draw, reason, terms};
use crate::chess::Side;
use crate::club::{Address, Format, Score, Span, TournamentKind};
use crate::dialogue::order::{Command, Organising};
use crate::intent::{
    ClubInstruction, CompetitionInstruction, Decision, FirstOrder, Instruction, LooseDate,
    MemberEdit, NewMember,
};

/// Finds the code for a command by the name that the files in `text/` give it.
pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "status" => |_| organise(Organising::Status),
        "members" => |_| organise(Organising::Members),
        "for-member" => for_member,
        "admit" => |found| {
            of_club(ClubInstruction::Admit {
                junior: junior(found),
                sender: found.number("number")?,
                name: found
                    .text("rest")
                    .map(|name| name.parse())
                    .transpose()
                    .ok()?,
            })
        },
        "recognise" => |found| {
            of_club(ClubInstruction::Recognise {
                sender: found.number("number")?,
                member: found.name("name")?,
            })
        },
        "dismiss" => |found| {
            of_club(ClubInstruction::Dismiss {
                sender: found.number("number")?,
            })
        },
        "announce" => announce,
        "set-rule" => |found| {
            of_club(ClubInstruction::SetRules(vec![(
                found.text("words")?,
                found.number("number")?,
            )]))
        },
        "add-member" => add_member,
        "edit-member" => |found| {
            admin(Instruction::EditMember {
                member: found.name("name")?,
                edit: edit(found)?,
            })
        },
        "suspend" => suspend,
        "resume-member" => |found| {
            admin(Instruction::Resume {
                member: found.name("name")?,
            })
        },
        "retire" => |found| {
            admin(Instruction::Retire {
                member: found.name("name")?,
            })
        },
        "erase" => |found| {
            admin(Instruction::Erase {
                member: found.name("name")?,
            })
        },
        "renew-keys" => |found| {
            admin(Instruction::RenewKeys {
                member: found.name("name")?,
            })
        },

        "new-game" => new_game,
        "undo" => undo,
        "give-time" => give_time,
        "reinstate" => |found| {
            admin(Instruction::Reinstate {
                game: found.number("game")?,
                reason: reason(found),
            })
        },
        "release" => |found| {
            admin(Instruction::Release {
                game: found.number("game")?,
            })
        },
        "set-result" => set_result,

        "start-ladder" => start_ladder,
        "place" => |found| {
            of_competition(CompetitionInstruction::Place {
                member: found.name("name")?,
                rung: found.optional_number("number")?,
            })
        },
        "pause-member" => |found| {
            of_competition(CompetitionInstruction::PauseLadder {
                member: found.name("name")?,
                is_paused: !found.has("off"),
            })
        },
        "remove" => remove,
        "arrange" => arrange,
        "close-club" => |found| {
            of_competition(CompetitionInstruction::CloseClub {
                first: found.date("date")?,
                last: found.date("until"),
            })
        },
        "set-play-off" => {
            |found| of_competition(CompetitionInstruction::SetPlayOff(found.date("date")?))
        }
        "list-results" => |_| of_competition(CompetitionInstruction::ListResults),
        "decide" => decide,

        "open" => open,
        "enter-members" => enter_members,
        "call-off" => |found| {
            of_competition(CompetitionInstruction::CallOff {
                competition: competition(found),
            })
        },
        "estimate" => estimate,
        "make-draw" => make_draw,
        "extend" => extend,
        "award" => award,
        _ => return None,
    })
}

pub(super) fn organise(task: Organising) -> Option<Meaning> {
    Some(Meaning::Command(Command::Organise(task)))
}

pub(super) fn admin(admin: Instruction) -> Option<Meaning> {
    organise(Organising::Instruct(Box::new(admin)))
}

fn of_competition(command: CompetitionInstruction) -> Option<Meaning> {
    admin(Instruction::Competition(command))
}

fn of_club(command: ClubInstruction) -> Option<Meaning> {
    admin(Instruction::Club(command))
}

/// The lines below it are added when the sentences are gathered.
fn announce(found: &Found<'_>) -> Option<Meaning> {
    let text = found.text("verbatim").unwrap_or_default();
    // Words that may say whom it is for must not go to everybody.
    let may_name_readers = text.to_lowercase().starts_with("to ") || text.starts_with(':');
    if found.has("bare") && may_name_readers {
        return None;
    }
    of_club(ClubInstruction::Announce {
        text,
        to: found.competition("competition"),
    })
}

/// The text is read again, as that member's, when it is known who they are.
fn for_member(found: &Found<'_>) -> Option<Meaning> {
    // A limit on colons is one on how deep "for Ann: for Bob:" can go.
    const MOST_COLONS: usize = 3;
    let text = found.text("verbatim")?;
    let reads_as_command = found.inner.reads_as_command;
    let command = text.split_once(':').map(|(_, command)| command);
    if text.matches(':').count() > MOST_COLONS
        || !reads_as_command(&text) && !command.is_some_and(reads_as_command)
    {
        return None;
    }
    organise(Organising::For {
        member: found.name("name")?,
        text,
    })
}

/// With no address, only its capitals tell a name from "new member joined today".
fn add_member(found: &Found<'_>) -> Option<Meaning> {
    let text = found.text("rest")?;
    let (name, address) = if text.contains('@') {
        Address::with_name(&text).map(|(name, address)| (name, Some(address)))?
    } else if found.has("needs_address")
        || found.slots.line.key(found.start) == "new" && !text.starts_with(char::is_uppercase)
    {
        return None;
    } else {
        (text.as_str(), None)
    };
    let details = MemberEdit {
        address,
        junior: junior(found),
        ..MemberEdit::default()
    };
    admin(Instruction::AddMember(NewMember {
        name: name.parse().ok()?,
        details,
    }))
}

fn suspend(found: &Found<'_>) -> Option<Meaning> {
    if !found.has("name") {
        return organise(Organising::SuspendSilent);
    }
    admin(Instruction::Suspend {
        member: found.name("name")?,
        from: found.date("date").unwrap_or(LooseDate::TODAY),
        until: found.date("until"),
        reason: found.text("reason"),
    })
}

fn new_game(found: &Found<'_>) -> Option<Meaning> {
    let (white, black) = (found.name("name")?, found.name("other")?);
    admin(Instruction::NewGame {
        white,
        black,
        rate: found.clock(),
        fen: None,
    })
}

fn undo(found: &Found<'_>) -> Option<Meaning> {
    admin(Instruction::Undo {
        game: found.number("game")?,
        plies: found.optional_number("number")?,
        reason: reason(found),
    })
}

fn give_time(found: &Found<'_>) -> Option<Meaning> {
    let unit = if found.has("hours") {
        Span::HOUR
    } else {
        Span::DAY
    };
    admin(Instruction::GiveTime {
        game: found.number("game")?,
        player: found.name("name")?,
        span: unit * found.number("number").filter(|&count| count < 1_000)?,
        reason: reason(found),
    })
}

fn set_result(found: &Found<'_>) -> Option<Meaning> {
    let scores = [
        ("white", Score::Win(Side::White)),
        ("black", Score::Win(Side::Black)),
        ("drawn", Score::Draw),
    ];
    let score = scores
        .into_iter()
        .find(|(flag, _)| found.has(flag))
        .map_or(Score::Void, |(_, score)| score);
    admin(Instruction::SetResult {
        game: found.number("game")?,
        score,
        reason: reason(found),
    })
}

fn start_ladder(found: &Found<'_>) -> Option<Meaning> {
    let order = match found.text("names") {
        Some(names) => FirstOrder::Given(read_hand_draw(&names).concat()),
        None if found.has("last_order") => FirstOrder::LastSeason,
        None => FirstOrder::ByRating,
    };
    let (play, rate) = terms(found);
    let (is_new_season, everyone) = (found.has("new_season"), found.has("everyone"));
    of_competition(CompetitionInstruction::StartLadder {
        is_new_season,
        everyone,
        order,
        play,
        rate,
    })
}

fn remove(found: &Found<'_>) -> Option<Meaning> {
    let (member, competition) = (found.name("name")?, competition(found));
    if competition.to_lowercase().ends_with("ladder") {
        of_competition(CompetitionInstruction::RemoveFromLadder { member })
    } else {
        of_competition(CompetitionInstruction::Withdraw {
            competition,
            member,
        })
    }
}

fn arrange(found: &Found<'_>) -> Option<Meaning> {
    let (challenger, opponent) = (found.name("name")?, found.name("other")?);
    of_competition(CompetitionInstruction::Arrange {
        challenger,
        opponent,
        reason: reason(found),
    })
}

fn decide(found: &Found<'_>) -> Option<Meaning> {
    let decision = match found.text("text") {
        Some(text) => {
            let said = (found.inner.read_result)(&text);
            Decision::Correct(said.filter(|said| said.overriding.is_none())?)
        }
        None if found.has("annul") => Decision::Annul,
        None => Decision::Uphold,
    };
    of_competition(CompetitionInstruction::Decide {
        result: found.number("result")?,
        decision,
        reason: reason(found),
    })
}

fn open(found: &Found<'_>) -> Option<Meaning> {
    let (play, rate) = terms(found);
    of_competition(CompetitionInstruction::Open {
        kind: if found.has("cup") {
            TournamentKind::Cup
        } else {
            TournamentKind::Championship
        },
        name: found
            .text("rest")
            .map(|name| name.parse())
            .transpose()
            .ok()?,
        format: Format::ALL
            .iter()
            .copied()
            .find(|format| found.has(&format.name().replace('-', "_"))),
        closes: found.date("date")?,
        play: play.unwrap_or_default(),
        rate,
    })
}

fn enter_members(found: &Found<'_>) -> Option<Meaning> {
    let members = match found.text("names") {
        Some(names) => read_hand_draw(&names.replace(" and ", ",")).concat(),
        None => vec![found.name("name")?],
    };
    of_competition(CompetitionInstruction::Enter {
        competition: competition(found),
        members,
    })
}

fn estimate(found: &Found<'_>) -> Option<Meaning> {
    let rating = found
        .number("number")
        .filter(|rating| (100..10_000).contains(rating))?;
    of_competition(CompetitionInstruction::Estimate {
        competition: competition(found),
        member: found.name("name")?,
        rating,
    })
}

fn make_draw(found: &Found<'_>) -> Option<Meaning> {
    let text = found.text("rest")?;
    let (dates, pairs) = text
        .split_once(':')
        .map_or((text.as_str(), None), |(dates, pairs)| (dates, Some(pairs)));
    of_competition(CompetitionInstruction::Draw {
        competition: competition(found),
        deadlines: dates
            .replace(" and ", ",")
            .split(',')
            .map(LooseDate::parse)
            .collect::<Option<_>>()?,
        seed: None,
        by_hand: pairs.map(read_hand_draw),
    })
}

fn extend(found: &Found<'_>) -> Option<Meaning> {
    of_competition(CompetitionInstruction::Extend {
        competition: competition(found),
        member: found.name("name"),
        round: found.optional_number("number")?,
        until: found.date("date")?,
    })
}

fn award(found: &Found<'_>) -> Option<Meaning> {
    of_competition(CompetitionInstruction::Award {
        competition: competition(found),
        winner: found.name("name")?,
        opponent: found.name("other"),
        reason: reason(found),
    })
}
