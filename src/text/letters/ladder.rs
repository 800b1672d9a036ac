//! Mails that show the ladder.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::club::Play;
use crate::notice::{LadderExcerpt, LadderNews, Movement};
use crate::text::catalogue::say;
use crate::text::phrases::{or_list, paragraph};

impl Pen<'_> {
    pub(super) fn ladder(self, view: &LadderExcerpt, event: LadderNews) -> Document {
        let language = self.language;
        let mut document = self.document(say!(language, "ladder-title"));
        document.headline(self.ladder_headline(view, event));
        let is_new = matches!(event, LadderNews::Started | LadderNews::Placed);
        if is_new {
            document.text(say!(
                language,
                "ladder-how-it-works",
                places = self.club.rules.ladder.reach,
                play = view.play
            ));
        } else if event == LadderNews::Paused {
            document.text(say!(language, "ladder-how-to-resume"));
        } else if event == LadderNews::Removed {
            document.text(say!(language, "ladder-how-to-rejoin"));
        }
        if view.started_on.is_some() && event != LadderNews::Removed {
            self.standings(&mut document, view);
        }
        if is_new && view.play == Play::Board {
            document.heading(say!(language, "ladder-how-to-report"));
            let opponent = say!(language, "ladder-example-opponent");
            document.replies(self.ways_to_report(&opponent, None));
        }
        document
    }

    fn ladder_headline(self, view: &LadderExcerpt, event: LadderNews) -> String {
        let language = self.language;
        let and_rung = |news| match view.rung_of(self.reader()) {
            Some(rung) => paragraph([
                news,
                say!(
                    language,
                    "ladder-rung",
                    rung = rung.number,
                    rungs = view.size
                ),
            ]),
            None => news,
        };
        match event {
            LadderNews::Shown if view.started_on.is_none() => say!(language, "ladder-not-started"),
            LadderNews::Shown => and_rung(say!(language, "ladder-today")),
            LadderNews::Started => and_rung(say!(language, "ladder-started")),
            LadderNews::Entered => say!(language, "ladder-entered"),
            LadderNews::Placed => and_rung(say!(language, "ladder-placed")),
            LadderNews::Removed => say!(language, "ladder-removed"),
            LadderNews::Paused => say!(language, "ladder-paused"),
            LadderNews::Resumed => and_rung(say!(language, "ladder-resumed")),
            LadderNews::NoPlayOff => say!(language, "ladder-no-play-off"),
        }
    }

    /// Whom the reader can challenge, and the rungs with their movement.
    pub(super) fn standings(self, document: &mut Document, view: &LadderExcerpt) {
        let (language, reader) = (self.language, self.reader());
        self.whom_to_challenge(document, view);
        let heading = vec![
            if self.is_read_aloud() {
                say!(language, "spoken-rung")
            } else {
                String::new()
            },
            say!(language, "column-player"),
            String::new(),
            say!(language, "column-games"),
        ];
        let (mut rows, mut last) = (Vec::new(), 0);
        for rung in &view.rungs {
            let number = rung.number;
            if last + 1 < number {
                rows.push((false, ["", "…", "", ""].map(str::to_owned).to_vec()));
            }
            last = number;
            let movement = match rung.movement {
                Movement::From(was) if was > number => format!("▲ {}", was - number),
                Movement::From(was) => format!("▼ {}", number - was),
                Movement::New => say!(language, "ladder-new"),
                Movement::None => String::new(),
            };
            let name = if rung.active {
                rung.member.name.to_string()
            } else {
                say!(language, "ladder-not-playing", name = rung.member.name)
            };
            let cells = vec![number.to_string(), name, movement, rung.games.to_string()];
            rows.push((rung.member.id == reader, cells));
        }
        document.push(Block::Table { heading, rows });
        if view.rungs.len() < view.size {
            document.aside(say!(language, "ladder-how-to-see-all"));
        }
        if let Some(date) = view.play_off_on.filter(|_| view.ended_on.is_none()) {
            document.aside(say!(
                language,
                "ladder-play-off",
                games = self.club.rules.ladder.play_off_games,
                date = self.date(date)
            ));
        }
    }

    fn whom_to_challenge(self, document: &mut Document, view: &LadderExcerpt) {
        let (language, reader) = (self.language, self.reader());
        let targets = view.rungs.iter().filter(|rung| rung.is_target);
        let targets: Vec<_> = targets.map(|rung| &rung.member).collect();
        if let Some(nearest) = targets.last() {
            let names = or_list(language, targets.iter().map(|target| &target.name));
            document.callout(
                Tone::Calm,
                say!(language, "ladder-targets", names, nearest = nearest.name),
            );
            return;
        }
        if view.ended_on.is_some() {
            return;
        }
        document.text(match view.rung_of(reader) {
            None => say!(language, "ladder-how-to-join"),
            Some(own) if !own.active => say!(
                language,
                "ladder-inactive",
                needs_membership = self.club.rules.needs_membership
            ),
            Some(own) if own.number == 1 => say!(language, "ladder-at-the-top"),
            Some(_) => say!(language, "ladder-no-targets"),
        });
    }
}
