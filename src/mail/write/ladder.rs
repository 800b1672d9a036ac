//! Mails that show the ladder.

use super::document::{Block, Document, Tone};
use super::{Pen, phrase};
use crate::club::{MemberId, Play};
use crate::referee::{LadderEvent, LadderView};

/// How much of the ladder a mail shows.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    Whole,
    /// The whole of a short one; of a longer one, the top, the reader's surroundings and those who have climbed.
    Short,
    /// The top three, and the reader with those whom they can challenge.
    Around,
}

impl Extent {
    fn shows(self, view: &LadderView, number: usize, reader: MemberId) -> bool {
        let (top, around) = match self {
            Self::Short if view.rungs.len() > 30 => (5, 5),
            Self::Around if view.rungs.len() > 12 => (3, 2),
            _ => return true,
        };
        let Some(own) = view.rung_of(reader) else {
            return number <= top;
        };
        let highest = view
            .targets(reader)
            .first()
            .and_then(|target| view.rung_of(target.id))
            .unwrap_or(own);
        number <= top || (highest.min(own.saturating_sub(around))..=own + around).contains(&number)
    }
}

impl Pen<'_> {
    pub(super) fn ladder(self, view: &LadderView, event: LadderEvent) -> Document {
        let mut document = self.document("The ladder");
        let rung = view
            .rung_of(self.reader())
            .map(|rung| format!(" You are on rung {rung} of {}.", view.rungs.len()))
            .unwrap_or_default();
        let headline = match event {
            LadderEvent::Shown if view.started_on.is_none() => {
                "The ladder has not started yet.".to_owned()
            }
            LadderEvent::Shown => format!("This is the ladder today.{rung}"),
            LadderEvent::Started => format!("The ladder has started.{rung}"),
            LadderEvent::Entered => {
                "You have entered the ladder. We will write when it starts.".to_owned()
            }
            LadderEvent::Placed => format!("You have a place on the ladder.{rung}"),
            LadderEvent::Removed => "You are no longer on the ladder.".to_owned(),
            LadderEvent::Paused => "You are paused on the ladder.".to_owned(),
            LadderEvent::Resumed => format!("You are back on the ladder.{rung}"),
            LadderEvent::NoPlayOff => {
                "The ladder's season is over. Nobody has played enough games for a play-off."
                    .to_owned()
            }
        };
        document.headline(headline);
        let reach = self.club.rules.ladder.reach;
        match event {
            LadderEvent::Started | LadderEvent::Placed => {
                let place = if view.play == Play::Board {
                    "at the club"
                } else {
                    "by email"
                };
                document.text(format!("Challenge any of the {reach} players above you, and play {place}. If you win, you take their rung; if you draw, the one below it."));
            }
            LadderEvent::Paused => {
                document.text("To play again, reply “resume ladder”.");
            }
            LadderEvent::Removed => {
                document.text("To join again at the bottom, reply “enter ladder”.");
            }
            _ => {}
        }
        if view.started_on.is_some() && event != LadderEvent::Removed {
            let extent = if event == LadderEvent::Shown {
                Extent::Whole
            } else {
                Extent::Short
            };
            self.standings(&mut document, view, &[], extent);
        }
        if matches!(event, LadderEvent::Started | LadderEvent::Placed) && view.play == Play::Board {
            document
                .heading("After a game, reply with a line like this")
                .replies(super::result::ways_to_report("Ann Smith", ""));
        }
        document
    }

    /// Whom the reader can challenge, and the rungs with their movement since `before`.
    pub(super) fn standings(
        self,
        document: &mut Document,
        view: &LadderView,
        before: &[MemberId],
        extent: Extent,
    ) {
        let (reader, targets) = (self.reader(), view.targets(self.reader()));
        let own = view.rung_of(reader);
        if let Some(nearest) = targets.last() {
            let names = phrase::list(targets.iter().map(|target| &target.name), "or");
            document.callout(
                Tone::Calm,
                format!("You can challenge {names}. To do so, reply with a line such as “challenge {}”.", nearest.name),
            );
        } else if own.is_none() && view.ended_on.is_none() {
            document.text("To join the ladder, reply “enter ladder”.");
        } else if view.ended_on.is_none() {
            document.text(if view.rungs.iter().any(|rung| rung.member.id == reader && !rung.active) {
                "While you are paused, on leave or without ECF membership, you keep your rung but do not play."
            } else if own == Some(1) {
                "You are at the top, so it is for others to challenge you."
            } else {
                "There is nobody whom you can challenge just now."
            });
        }
        let (mut rows, mut last) = (Vec::new(), 0);
        let rung_before = |member| {
            before
                .iter()
                .position(|&other| other == member)
                .map(|at| at + 1)
        };
        let shown: Vec<_> = (1..)
            .zip(&view.rungs)
            .filter(|&(number, rung)| {
                extent.shows(view, number, reader) || rung_before(rung.member.id) > Some(number)
            })
            .collect();
        for &(number, rung) in &shown {
            if std::mem::replace(&mut last, number) + 1 < number {
                rows.push((false, ["", "…", "", ""].map(str::to_owned).to_vec()));
            }
            let movement = match rung_before(rung.member.id) {
                Some(was) if was > number => format!("▲ {}", was - number),
                Some(was) if was < number => format!("▼ {}", number - was),
                None if !before.is_empty() => "new".to_owned(),
                _ => String::new(),
            };
            let name = format!(
                "{}{}",
                rung.member.name,
                if rung.active { "" } else { " (not playing)" }
            );
            rows.push((
                rung.member.id == reader,
                vec![number.to_string(), name, movement, rung.games.to_string()],
            ));
        }

        document.push(Block::Table {
            heading: ["", "Player", "", "Games"].map(str::to_owned).to_vec(),
            rows,
        });
        if shown.len() < view.rungs.len() {
            document.aside("For every rung, reply “ladder”.");
        }
        if let Some(date) = view.play_off_on.filter(|_| view.ended_on.is_none()) {
            let games = self.club.rules.ladder.play_off_games;
            document.aside(format!(
                "The top three with at least {games} games play off on {}.",
                phrase::date(date)
            ));
        }
    }
}
