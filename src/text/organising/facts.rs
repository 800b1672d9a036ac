//! What an organiser's command has done.

use super::details::differences;
use crate::chess::Letters;
use crate::club::{ClockRules, Date, Name, Score, Title};
use crate::intent::{
    ClubFact, Fact, GameFact, GameHeading, ImportFact, LadderFact, MemberFact, ResultFact,
    TournamentFact, Worded,
};
use crate::referee::{ResultView, Ruling};
use crate::text::catalogue::{Language, say};
use crate::text::competitions::{result_in_full, rule_name};
use crate::text::consequences::consequence;
use crate::text::events::{event_terms, irregularity, tie_breaks};
use crate::text::games::game_heading;
use crate::text::phrases;
use crate::text::phrases::{comma_list, month_and_year, paragraph, short_date};

/// Each fact has a line, unless it only adds to the one before.
pub fn facts(language: Language, facts: &[Fact]) -> String {
    let mut text = String::new();
    for fact in facts {
        if !text.is_empty() {
            text.push(if is_addition(fact) { ' ' } else { '\n' });
        }
        text += &match fact {
            Fact::Member(fact) => of_member(language, fact),
            Fact::Import(fact) => of_import(language, fact),
            Fact::Game(fact) => of_game(language, fact),
            Fact::Ladder(fact) => of_ladder(language, fact),
            Fact::Tournament(title, fact) => of_tournament(language, title, fact),
            Fact::Result(view, fact) => of_result(language, view, *fact),
            Fact::Club(fact) => of_club(language, fact),
            Fact::Because(reason) => say!(language, "done-because", reason),
            Fact::Follows(own) => consequence(language, own),
        };
    }
    text
}

/// The same for what a letter or a question has kept.
pub fn summary(language: Language, summary: &Worded<Vec<Fact>>) -> String {
    match summary {
        Worded::Typed(own) => facts(language, own),
        Worded::Verbatim(words) => words.clone(),
    }
}

fn is_addition(fact: &Fact) -> bool {
    use MemberFact::{HasNamesake, LossTakenBack, PenaltyTakenBack, Suspended};

    match fact {
        Fact::Member(fact) => matches!(
            fact,
            HasNamesake | Suspended { .. } | LossTakenBack(_) | PenaltyTakenBack(_)
        ),
        Fact::Game(GameFact::Spared(_)) | Fact::Because(_) => true,
        _ => false,
    }
}

fn of_club(language: Language, fact: &ClubFact) -> String {
    match fact {
        ClubFact::Announced { text, to, readers } => {
            let sent = match to {
                Some(title) => say!(language, "done-announced-to", title, readers),
                None => say!(language, "done-announced", readers),
            };
            format!("{sent}\n“{text}”")
        }
        ClubFact::RuleChanged(change) => say!(
            language,
            "done-rule-changed",
            rule = rule_name(language, &change.rule),
            was = change.was,
            is = change.is
        ),
        ClubFact::Dismissed(address) => say!(language, "done-dismissed", address),
    }
}

fn of_member(language: Language, fact: &MemberFact) -> String {
    match fact {
        MemberFact::Added { name, id, details } if details.is_empty() => {
            say!(language, "done-added", name, id)
        }
        MemberFact::Added { name, id, details } => say!(
            language,
            "done-added-with",
            name,
            id,
            details = differences(language, details)
        ),
        MemberFact::HasNamesake => say!(language, "done-namesake"),
        MemberFact::Edited {
            name,
            differences: own,
        } if own.is_empty() => say!(language, "done-unchanged", name),
        MemberFact::Edited {
            name,
            differences: own,
        } => say!(
            language,
            "done-edited",
            name,
            details = differences(language, own)
        ),
        MemberFact::KeysRenewed(name) => say!(language, "done-keys-renewed", name),
        MemberFact::Suspended {
            name,
            from,
            until: Some(until),
        } => say!(
            language,
            "done-suspended-until",
            name,
            from = short_date(language, *from),
            until = short_date(language, *until)
        ),
        MemberFact::Suspended {
            name,
            from,
            until: None,
        } => say!(
            language,
            "done-suspended",
            name,
            from = short_date(language, *from)
        ),
        MemberFact::LossTakenBack(game) => say!(language, "done-loss-taken-back", game),
        MemberFact::PenaltyTakenBack(game) => say!(language, "done-penalty-taken-back", game),
        MemberFact::Resumed(name) => say!(language, "done-resumed", name),
        MemberFact::Retired(name) => say!(language, "done-retired", name),
        MemberFact::Erased { name, alias } => say!(language, "done-erased", name, alias),
        MemberFact::Unsettled(game) => {
            say!(
                language,
                "done-unsettled",
                game = game_heading(language, game)
            )
        }
        MemberFact::NeedsContact(name) => say!(language, "done-needs-contact", name),
        MemberFact::ActedFor(name) => say!(language, "done-acted-for", name),
    }
}

fn of_import(language: Language, fact: &ImportFact) -> String {
    match fact {
        ImportFact::Added { name, details } if details.is_empty() => {
            say!(language, "import-add", name)
        }
        ImportFact::Added { name, details } => say!(
            language,
            "import-add-with",
            name,
            details = differences(language, details)
        ),
        ImportFact::Changed {
            name,
            differences: own,
        } => say!(
            language,
            "import-change",
            name,
            details = differences(language, own)
        ),
        ImportFact::StaysRetired(name) => say!(language, "import-stays-retired", name),
        ImportFact::NotInRoster(names) => say!(
            language,
            "import-not-in-roster",
            names = comma_list(language, names)
        ),
        ImportFact::RosterTotals {
            added,
            changed,
            unchanged,
        } => say!(language, "import-roster-totals", added, changed, unchanged),
        ImportFact::Rated {
            name,
            differences: own,
        } => say!(
            language,
            "import-rated",
            name,
            details = differences(language, own)
        ),
        ImportFact::RowUnread { name, fault } => say!(language, "import-row-unread", name, fault),
        ImportFact::NotInList(names) => say!(
            language,
            "import-not-in-list",
            names = comma_list(language, names)
        ),
        ImportFact::RatingTotals {
            month,
            found,
            changed,
            without_code,
        } => say!(
            language,
            "import-rating-totals",
            month = month_and_year(language, *month),
            found,
            changed,
            without_code
        ),
    }
}

fn of_game(language: Language, fact: &GameFact) -> String {
    match fact {
        GameFact::Begun(game) => say!(language, "done-begun", game = game_heading(language, game)),
        GameFact::Imported { game, to_move } => say!(
            language,
            "done-imported",
            game = game_heading(language, game),
            to_move
        ),
        GameFact::Ruled {
            game,
            ruling,
            score,
        } => of_ruling(language, game, ruling, *score),
        GameFact::Released { game, to_move } => say!(
            language,
            "done-released",
            game = game_heading(language, game),
            name = game.players[*to_move]
        ),
        GameFact::OtherColours(name) => say!(language, "done-other-colours", name),
        GameFact::NeedsAward => say!(language, "done-needs-award"),
        GameFact::OutagesCorrected => say!(language, "done-outages"),
        GameFact::Spared(games) => {
            say!(language, "done-spared", games = comma_list(language, games))
        }
    }
}

fn of_ruling(language: Language, game: &GameHeading, ruling: &Ruling, score: Score) -> String {
    let (players, game) = (&game.players, game_heading(language, game));
    match ruling {
        Ruling::Undone(moves) if moves.is_empty() => say!(language, "done-ending-undone", game),
        Ruling::Undone(moves) => say!(
            language,
            "done-undone",
            game,
            moves = comma_list(language, moves)
        ),
        Ruling::TimeGiven { to, span } => {
            say!(
                language,
                "done-time-given",
                game,
                name = players[*to],
                span = phrases::span(language, *span)
            )
        }
        Ruling::Reinstated => say!(language, "done-reinstated", game),
        Ruling::Result if score == Score::Void => say!(language, "done-voided", game),
        Ruling::Result => say!(language, "done-result-set", game, score),
    }
}

fn of_ladder(language: Language, fact: &LadderFact) -> String {
    match fact {
        LadderFact::Started {
            season,
            players,
            top,
        } => say!(language, "done-season", season, players, top),
        LadderFact::LeftOut(names) => say!(
            language,
            "done-left-out",
            names = comma_list(language, names)
        ),
        LadderFact::MembershipUnknown(names) => say!(
            language,
            "done-membership-unknown",
            names = comma_list(language, names)
        ),
        LadderFact::Placed { name, rung: None } => say!(language, "done-placed", name),
        LadderFact::Placed {
            name,
            rung: Some(rung),
        } => say!(language, "done-placed-at", name, rung),
        LadderFact::Removed(name) => say!(language, "done-removed", name),
        LadderFact::Paused { name, is_paused } => say!(language, "done-paused", name, is_paused),
        LadderFact::ClubClosed(dates) if dates.count() == 1 => say!(
            language,
            "done-club-closed-on",
            date = short_date(language, dates.first)
        ),
        LadderFact::ClubClosed(dates) => say!(
            language,
            "done-club-closed",
            first = short_date(language, dates.first),
            last = short_date(language, dates.last)
        ),
        LadderFact::PlayOffSet(date) => say!(
            language,
            "done-play-off-set",
            date = short_date(language, *date)
        ),
        LadderFact::Arranged([one, other]) => say!(language, "done-arranged", one, other),
    }
}

fn of_tournament(language: Language, title: &Title, fact: &TournamentFact) -> String {
    let day = |date: &Date| short_date(language, *date);
    match fact {
        TournamentFact::Opened { closes: None } => say!(language, "done-opened-until-start", title),
        TournamentFact::Terms {
            format,
            play,
            terms,
        } => {
            let lead = say!(language, "page-tournament-lead", format, play);
            let sentences = event_terms(language, ClockRules::default(), Letters::English, terms);
            paragraph(
                [lead]
                    .into_iter()
                    .chain(sentences)
                    .chain(tie_breaks(language, &terms.tie_breaks)),
            )
        }
        TournamentFact::Started { players, ends } => say!(
            language,
            "done-started",
            title,
            players,
            ends = ends.as_ref().map(day).unwrap_or_default()
        ),
        TournamentFact::AllExtended { name, until } => say!(
            language,
            "done-all-extended",
            title,
            name,
            until = day(until)
        ),
        TournamentFact::Boards(boards) => {
            let game = |[one, other]: &[Name; 2]| say!(language, "done-boards-item", one, other);
            say!(
                language,
                "done-boards",
                games = comma_list(language, boards.iter().map(game))
            )
        }
        TournamentFact::NoClock => say!(language, "done-no-clock"),
        TournamentFact::EndMoved(until) => {
            say!(language, "done-end-moved", title, until = day(until))
        }
        TournamentFact::RoundPaired(round) => say!(language, "done-round-paired", title, round),
        TournamentFact::Board {
            number,
            white,
            black,
        } => say!(language, "done-board", number, white, black),
        TournamentFact::Away(names) => say!(
            language,
            "round-those-away",
            names = comma_list(language, names)
        ),
        TournamentFact::Irregular(own) => irregularity(language, own),
        TournamentFact::ProposedAgain => say!(language, "done-proposed-again", title),
        TournamentFact::TooManyRounds { players, most } => {
            say!(language, "done-too-many-rounds", players, most)
        }
        TournamentFact::RoundMoved { round, date } => {
            say!(language, "done-round-moved", title, round, date = day(date))
        }
        TournamentFact::TakenOver { players, rounds } => {
            say!(language, "done-taken-over", title, players, rounds)
        }
        TournamentFact::GuestsEntered { count, play } => {
            say!(language, "done-guests-entered", title, count, play)
        }
        TournamentFact::Opened {
            closes: Some(closes),
        } => {
            say!(language, "done-opened", title, closes = day(closes))
        }
        TournamentFact::Entered(names) => say!(
            language,
            "done-entered",
            title,
            names = comma_list(language, names)
        ),
        TournamentFact::Withdrawn(name) => say!(language, "done-withdrawn", title, name),
        TournamentFact::Estimated { name, rating } => {
            say!(language, "done-estimated", title, name, rating)
        }
        TournamentFact::Drawn {
            is_by_hand,
            players,
            deadlines,
        } => say!(
            language,
            "done-drawn",
            title,
            is_by_hand,
            players,
            dates = comma_list(language, deadlines.iter().map(day))
        ),
        TournamentFact::CalledOff => say!(language, "done-called-off", title),
        TournamentFact::EntriesExtended { closes } => say!(
            language,
            "done-entries-extended",
            title,
            closes = day(closes)
        ),
        TournamentFact::Extended {
            round,
            member: None,
            until,
        } => say!(language, "done-extended", title, round, until = day(until)),
        TournamentFact::Extended {
            round,
            member: Some(name),
            until,
        } => say!(
            language,
            "done-extended-for",
            title,
            round,
            name,
            until = day(until)
        ),
        TournamentFact::Awarded { round, winner } => {
            say!(language, "done-awarded", title, round, winner)
        }
    }
}

fn of_result(language: Language, view: &ResultView, fact: ResultFact) -> String {
    let (number, result) = (view.id, result_in_full(language, view));
    match fact {
        ResultFact::Recorded => say!(language, "done-recorded", number, result),
        ResultFact::Upheld => say!(language, "done-upheld", number, result),
        ResultFact::Annulled => say!(language, "done-annulled", number, result),
        ResultFact::Corrected => say!(language, "done-corrected", number, result),
        ResultFact::Listed => say!(
            language,
            "done-listed",
            number,
            result,
            state = view.standing()
        ),
    }
}
