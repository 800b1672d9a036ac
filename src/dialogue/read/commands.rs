//! What each of a member's commands means, given the words that its phrase took.

use std::ops::Range;

use regex::regex;

use super::found::{Build, Found};
use super::known::Whose;
use super::meaning::Meaning;
use super::moves;
use super::phrase_slot::PhraseSlot;
use super::slots::Slots;
use super::tokens::translate;
use crate::chess::{Condition, Letters, Side, Sought, Written};
use crate::club::{ClaimedResult, GameId, Outcome, Purpose, Setting, Zone, names};
use crate::dialogue::CompetitionCommand;
use crate::dialogue::order::{Command, GameRef};
use crate::intent::Said;
use crate::text::Language;

/// Finds the code for a command by the name that the files in `text/` give it.
pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "which-game" => which_game,
        "which-day" => occasion,
        "no-command" => |_| Some(Meaning::Unknown),

        "move" => written_moves,
        "offer-draw" => |_| plain(Command::OfferDraw),
        "accept-draw" => |_| plain(Command::AcceptDraw),
        "decline-draw" => |_| plain(Command::DeclineDraw),
        "claim-draw" => |_| plain(Command::ClaimDraw),
        "claim" => claim,
        "events" => |_| plain(Command::Events),
        "ratings" => |_| plain(Command::Ratings),
        "auto-leave" => |found| set(Setting::AutoLeave(is_on(found))),
        "faulty-play" => faulty_play,
        "away" => away,
        "suggest-draw" => suggest_draw,
        "draw" => |_| plain(Command::Draw),
        "resign" => |_| plain(Command::Resign),
        "take-back" => |_| plain(Command::TakeBack),
        "answer-take-back" => |found| plain(Command::AnswerTakeBack(is_on(found))),
        "still-thinking" => |found| {
            plain(if found.has("all") {
                Command::ThinkInAll
            } else {
                Command::StillThinking
            })
        },
        "rules" => |_| plain(Command::Rules),
        "honours" => |_| plain(Command::Honours),
        "phone" => phone,
        "move-mails" => |found| set(Setting::MoveMails(is_on(found))),
        "share-address" => |found| set(Setting::ShareAddress(is_on(found))),
        "share-phone" => |found| set(Setting::SharePhone(is_on(found))),
        "conditional" => conditional,
        "faulty-conditional" => |_| plain(Command::If(None)),
        "list-conditionals" => |_| plain(Command::ListConditions),
        "clear-conditionals" => |_| plain(Command::ClearConditions),
        "give" => give,
        "say" => say,
        "board" => |_| plain(Command::Board),
        "pgn" => |_| plain(Command::Pgn),
        "all-pgn" => |_| plain(Command::AllPgn),

        "leave" => |found| {
            plain(Command::Leave(Some(
                found.slots.dates(found.tokens("dates")?)?,
            )))
        },
        "leave-without-dates" => |_| plain(Command::Leave(None)),
        "cancel-leave" => cancel_leave,
        "back" => |_| plain(Command::Back),

        "play" => play,
        "accept" => |found| plain(Command::Accept(found.name("name"))),
        "decline" => |found| plain(Command::Decline(found.name("name"))),

        "enter" => enter,
        "enter-unnamed" => enter_unnamed,
        "choose-competition" => |found| {
            plain(Command::Choose(
                found
                    .slots
                    .known
                    .choice_called(&found.competition("competition")?)?,
            ))
        },
        "withdraw" => |found| {
            competition(CompetitionCommand::Withdraw(
                found.competition("competition")?,
            ))
        },
        "ladder" => |_| competition(CompetitionCommand::ShowLadder),
        "show" => show,
        "challenge" => |found| competition(CompetitionCommand::Challenge(found.name("name")?)),
        "withdraw-challenge" => {
            |found| competition(CompetitionCommand::WithdrawChallenge(found.name("name")))
        }
        "pause-ladder" => |found| competition(CompetitionCommand::PauseLadder(is_on(found))),
        "result" => |found| {
            let said = result(found)?;
            competition(if found.has("unplayed") {
                CompetitionCommand::NoGame
            } else {
                CompetitionCommand::Report(said)
            })
        },

        "vague-result" => |_| competition(CompetitionCommand::VagueResult),
        "confirm" => |found| competition(CompetitionCommand::Confirm(member_or_result(found))),
        "dispute" => |found| {
            competition(CompetitionCommand::Dispute {
                which: member_or_result(found),
                reason: found.text("reason"),
            })
        },

        "yes" => |found| answer(Command::Yes, found),
        "no" => |found| answer(Command::No, found),
        "choose" => choose,
        "games" => |_| plain(Command::Games),
        "help" => |_| plain(Command::Help),
        "login" => |found| pass(Purpose::Login, found),
        "calendar" => |found| pass(Purpose::Calendar, found),
        "xfcc" => |found| pass(Purpose::Xfcc, found),

        "chat" => |found| set(Setting::Chat(is_on(found))),
        "digest" => |found| competition(CompetitionCommand::Digest(is_on(found))),
        "pieces" => pieces,
        "language" => language,
        "screen-reader" => |found| set(Setting::ScreenReader(is_on(found))),
        "where" => where_is,
        "faulty-where" => faulty_where,
        "confirm-moves" => |found| set(Setting::ConfirmMoves(is_on(found))),
        "daily-mail" => |found| set(Setting::DailyMail(is_on(found))),
        "receipts" => |found| set(Setting::Receipts(is_on(found))),
        "plain-text" => |found| set(Setting::PlainText(is_on(found))),
        "timezone" => time_zone,
        _ => return None,
    })
}

fn plain(command: Command) -> Option<Meaning> {
    Some(Meaning::Command(command))
}

fn competition(command: CompetitionCommand) -> Option<Meaning> {
    plain(Command::Competition(command))
}

fn set(setting: Setting) -> Option<Meaning> {
    plain(Command::Set(setting))
}

fn pass(purpose: Purpose, found: &Found<'_>) -> Option<Meaning> {
    plain(Command::Pass {
        purpose,
        renew: found.has("renew"),
    })
}

fn is_on(found: &Found<'_>) -> bool {
    !found.has("off")
}

/// A name counts only if it is a member's, since "Note:" and "Caution:" look just the same.
fn which_game(found: &Found<'_>) -> Option<Meaning> {
    if found.has("number") {
        return Some(Meaning::Game(GameRef::Id(GameId(found.number("number")?))));
    }
    let (name, known) = (found.name("name")?, found.slots.known);
    let is_other_member =
        !known.assumes_members && known.is_member(&name) && !known.is_writer(&name);
    let is_name =
        name.contains(char::is_alphabetic) && (known.is_opponent(&name) || is_other_member);
    is_name.then_some(Meaning::Game(GameRef::Opponent(name)))
}

fn occasion(found: &Found<'_>) -> Option<Meaning> {
    let competition = found.competition("competition");
    let is_known = competition
        .as_ref()
        .is_none_or(|name| found.slots.known.is_competition(name));
    (is_known && !found.repeats("competition")).then(|| Meaning::Occasion {
        day: found.date("date"),
        competition,
    })
}

fn line_in(found: &Found<'_>, label: &str) -> Option<Vec<Written>> {
    let at = found.tokens(label)?.start;
    moves::scan_line(found.slots.line, at, found.slots.language).map(|(moves, _)| moves)
}

fn written_moves(found: &Found<'_>) -> Option<Meaning> {
    if found.has("worded") {
        let written = moves::scan_worded(found.slots.line, found.start, found.slots.language)?.0;
        return plain(Command::Moves(vec![written]));
    }
    let spoken = || {
        Some(vec![
            moves::scan_spoken(found.slots.line, found.start, found.slots.language)?.0,
        ])
    };
    let notated = found
        .tokens("moves")
        .and_then(|tokens| moves::scan(found.slots.line, tokens.start, PhraseSlot::Moves));
    plain(Command::Moves(
        notated.map(|(moves, _)| moves).or_else(spoken)?,
    ))
}

fn conditional(found: &Found<'_>) -> Option<Meaning> {
    let mut moves = line_in(found, "line")?;
    let reply = line_in(found, "reply");
    let before_then = reply.is_some().then_some(moves.len());
    moves.extend(reply.into_iter().flatten());
    plain(Command::If(
        (moves.len() > 1).then_some(Condition { moves, before_then }),
    ))
}

fn give(found: &Found<'_>) -> Option<Meaning> {
    let count: u16 = found
        .number("number")
        .filter(|count| (1..1_000).contains(count))?;
    plain(Command::Give(if found.has("weeks") {
        7 * count
    } else {
        count
    }))
}

/// In "Remis? Nein danke" the question is the opponent's.
fn suggest_draw(found: &Found<'_>) -> Option<Meaning> {
    let Slots { line, language, .. } = found.slots;
    let next = line.tokens[found.fit.end..].iter().find(|own| own.is_word);
    let is_turned_down = next.is_some_and(|own| language.negations.contains(&own.key));
    (!is_turned_down).then_some(Meaning::Command(Command::SuggestDraw))
}

/// Whether the words from `at` on may be for us, or for a member who is not the opponent: "sag mal", "sag Klaus".
fn may_be_for_another(slots: Slots<'_>, at: usize) -> bool {
    let Slots {
        line,
        language,
        known,
    } = slots;
    let begins_with = |words: &String| {
        (at..)
            .zip(words.split(' '))
            .all(|(own, word)| line.key(own) == word)
    };
    let first = line.key(at);
    language.addressees.iter().any(begins_with)
        || known.is_in_a_members_name(first) && known.whose(first) != Some(Whose::Correspondent)
}

/// People copy the quotation marks from our instructions.
fn say(found: &Found<'_>) -> Option<Meaning> {
    if found.has("may_address") && may_be_for_another(found.slots, found.tokens("verbatim")?.start)
    {
        return None;
    }
    let line = found.slots.line;
    let start = line
        .written_span(found.start..found.tokens("verbatim")?.start)
        .end;
    let text = line.written[start..].trim();
    let is_quoted = found.start > 0 && line.key(found.start - 1) == "\"";
    let text = text
        .strip_suffix(['"', '”', '“'])
        .filter(|_| is_quoted)
        .unwrap_or(text);
    (!text.is_empty() && !text.starts_with([':', ',']))
        .then(|| Meaning::Command(Command::Say(text.to_owned())))
}

fn cancel_leave(found: &Found<'_>) -> Option<Meaning> {
    let period = found
        .tokens("dates")
        .and_then(|tokens| found.slots.dates(tokens));
    plain(Command::CancelLeave(
        found.date("date").or(period.map(|dates| dates.first)),
    ))
}

fn play(found: &Found<'_>) -> Option<Meaning> {
    let (rate, is_unrated) = (found.clock(), found.has("unrated"));
    plain(match found.name("name") {
        Some(opponent) => Command::Play {
            opponent,
            rate,
            is_unrated,
        },
        None => Command::Seek { rate, is_unrated },
    })
}

fn faulty_play(found: &Found<'_>) -> Option<Meaning> {
    let (start, line) = (found.tokens("control")?.start, found.slots.line);
    let is_readable = found
        .slots
        .ends(PhraseSlot::Clock, start)
        .last()
        .is_some_and(|&end| end > start + 1 && !line.is_word(end) || end == found.fit.end);
    (!is_readable).then(|| {
        Meaning::Command(Command::BadTimeControl(
            line.written(start..found.fit.end).to_owned(),
        ))
    })
}

/// The lines below it are added when the sentences are gathered. A draw takes none unless the game is being adjudicated.
fn claim(found: &Found<'_>) -> Option<Meaning> {
    let claimed = ClaimedResult {
        is_win: found.has("win"),
        analysis: found.text("verbatim").unwrap_or_default(),
    };
    (claimed.is_win || found.slots.known.is_claiming)
        .then_some(Meaning::Command(Command::Claim(claimed)))
}

fn away(found: &Found<'_>) -> Option<Meaning> {
    if found.has("answering") && !found.slots.known.is_about_round {
        return None;
    }
    competition(CompetitionCommand::Away {
        event: found.competition("competition"),
        is_away: is_on(found),
    })
}

fn enter(found: &Found<'_>) -> Option<Meaning> {
    let names: Vec<String> = ["competition", "second"]
        .iter()
        .filter_map(|label| found.competition(label))
        .collect();
    competition(CompetitionCommand::Enter(if found.has("both") {
        "both".to_owned()
    } else {
        names.join(" and ")
    }))
}

/// Most of these words mean entering only in a reply to the news that entries are open.
fn enter_unnamed(found: &Found<'_>) -> Option<Meaning> {
    let Slots { line, known, .. } = found.slots;
    let is_meant = match found.tokens("words") {
        Some(name) => {
            let is_named = (name.start + 1..=name.end)
                .any(|end| known.is_competition(&found.slots.in_english(name.start..end)));
            let is_slip = name.clone().any(|at| {
                known
                    .club
                    .tournaments
                    .iter()
                    .any(|word| line.key(at) != word && names::is_slip_for(line.key(at), word))
            });
            !is_named && (is_slip || known.is_about_entries)
        }
        None => known.is_about_entries || !found.has("answering"),
    };
    is_meant.then_some(Meaning::Command(Command::Competition(
        CompetitionCommand::EnterUnnamed,
    )))
}

fn show(found: &Found<'_>) -> Option<Meaning> {
    let kind = if found.has("cup") {
        "cup"
    } else {
        "championship"
    };
    competition(CompetitionCommand::ShowTournament(
        found
            .competition("competition")
            .unwrap_or_else(|| kind.to_owned()),
    ))
}

fn member_or_result(found: &Found<'_>) -> Option<String> {
    found
        .name("name")
        .map(|name| name.trim_start_matches('#').to_owned())
}

/// "Go ahead" means yes only in a reply to a question.
fn answer(command: Command, found: &Found<'_>) -> Option<Meaning> {
    (found.slots.known.is_answering || !found.has("answering")).then_some(Meaning::Command(command))
}

fn choose(found: &Found<'_>) -> Option<Meaning> {
    let number = found
        .optional_number("number")?
        .unwrap_or(if found.has("second") { 2 } else { 1 });
    found
        .slots
        .known
        .is_choosing
        .then_some(Meaning::Command(Command::Choose(number)))
}

fn phone(found: &Found<'_>) -> Option<Meaning> {
    let digits = found.tokens("first").zip(found.tokens("last"));
    let number =
        digits.map(|(first, last)| found.slots.line.written(first.start..last.end).to_string());
    plain(Command::Phone(number))
}

fn pieces(found: &Found<'_>) -> Option<Meaning> {
    set(Setting::Pieces(Letters::named(
        &found.slots.in_english(found.tokens("word")?),
    )?))
}

/// A language that we cannot write may still have piece letters.
fn language(found: &Found<'_>) -> Option<Meaning> {
    match Language::named(&found.slots.in_english(found.tokens("word")?)) {
        Some(language) => set(Setting::Language(language.tag())),
        None => pieces(found),
    }
}

fn where_is(found: &Found<'_>) -> Option<Meaning> {
    plain(Command::Where(sought(found.slots, found.tokens("words")?)?))
}

fn sought(slots: Slots<'_>, tokens: Range<usize>) -> Option<Sought> {
    let words = translate(slots.line, tokens, &slots.language.move_words).replace(' ', "");
    let sought = words
        .strip_suffix('s')
        .filter(|singular| singular.len() > 2)
        .unwrap_or(&words);
    sought.parse().ok()
}

/// "Where rank 9" asks about the board. "Where is the club?" is for a person to read.
fn faulty_where(found: &Found<'_>) -> Option<Meaning> {
    const MOST_WORDS: usize = 5;
    let (slots, rest) = (found.slots, found.tokens("rest").unwrap_or_default());
    let is_on_a_board = |at: usize| {
        regex!("^[a-z][0-9]+$").is_match(slots.line.key(at))
            || matches!(sought(slots, at..at + 1), Some(Sought::Piece(_)))
    };
    let is_meant = found.has("part") || rest.is_empty() || rest.clone().any(is_on_a_board);
    (is_meant && slots.line.words_in(rest) <= MOST_WORDS)
        .then_some(Meaning::Command(Command::BadWhere))
}

fn time_zone(found: &Found<'_>) -> Option<Meaning> {
    match found.text("words") {
        Some(name) => plain(
            Zone::named(&name).map_or(Command::UnknownZone(name), |zone| {
                Command::Set(Setting::TimeZone(Some(zone)))
            }),
        ),
        None => set(Setting::TimeZone(None)),
    }
}

/// `I beat Bob with white on Tuesday`, `Ann drew with Bob`, `Ann 0-1 Bob`, `Bob declined Ann at 19:30`.
fn result(found: &Found<'_>) -> Option<Said> {
    // "Lost to Bob" is the writer's own game. In lower case it is the end of a line that was wrapped.
    if let Some(verb) = found.tokens("capital")
        && !found
            .slots
            .line
            .folded(verb.start..verb.start + 1)
            .starts_with(char::is_uppercase)
    {
        return None;
    }
    let (subject, object) = (found.name("subject"), found.name("object"));
    let is_twice = ["date", "competition", "white", "black"]
        .iter()
        .any(|label| found.repeats(label));
    if subject.is_none() && object.is_none() || is_twice || found.has("white") && found.has("black")
    {
        return None;
    }
    // "Ann D. Archer" is her signature.
    let is_writer = |name: &Option<String>| {
        name.as_ref()
            .is_some_and(|name| found.slots.known.is_writer(name))
    };
    if found.has("ambiguous") && is_writer(&subject) && is_writer(&object)
        || takes_name_for_verb(found)
    {
        return None;
    }
    let declined_at = found
        .tokens("time")
        .and_then(|tokens| found.slots.time(tokens));
    let (outcome, is_subject_first) = match declined_at {
        Some(_) => (Outcome::Forfeit, false),
        None if found.has("drew") => (Outcome::Draw, true),
        None => (Outcome::Win, !found.has("lost")),
    };
    let players = if is_subject_first {
        [subject, object]
    } else {
        [object, subject]
    };
    // "Bob beat me, I was white" gives the writer's colour, and "with white" that of whoever is named first.
    let writer = players
        .iter()
        .position(Option::is_none)
        .filter(|_| found.has("own_colour"));
    let side = [("white", Side::White), ("black", Side::Black)]
        .into_iter()
        .find(|(label, _)| found.has(label))
        .or(found.has("scored").then_some(("white", Side::White)));
    Some(Said {
        colour: side.map(|(_, side)| (writer.unwrap_or(usize::from(!is_subject_first)), side)),
        players,
        outcome,
        declined_at,
        date: found.date("date"),
        competition: found.competition("competition"),
        overriding: found.text("reason"),
        is_ambiguous: found.has("ambiguous"),
    })
}

/// In "Rob Drew drew Ray Todd" the verb is the second of the two, and in "Rob drew Drew Todd" the first.
fn takes_name_for_verb(found: &Found<'_>) -> bool {
    let line = found.slots.line;
    found.tokens("object").is_some_and(|object| {
        let first = object.start;
        let is_capital = |at: usize| line.written(at..at + 1).starts_with(char::is_uppercase);
        first > 0
            && object.len() > 1
            && line.key(first - 1) == line.key(first)
            && (is_capital(first - 1) || !is_capital(first))
    })
}
