//! Mails about a section, a match or a Swiss, and the lists of events and of ratings.

use super::document::{Block, Document};
use super::pen::Pen;
use crate::club::{CompetitionId, Format, HalfPoints, Play, RoundName};
use crate::notice::EventNews;
use crate::referee::{
    EventTerms, Fixture, GameLine, Person, RatingLine, RoundProposal, TournamentView,
};
use crate::text::competitions::title;
use crate::text::events::{event_terms, no_pairing, proposed_board, team_score, those_left_out};
use crate::text::say;

impl Pen<'_> {
    pub(super) fn event(
        self,
        document: &mut Document,
        name: &str,
        format: Format,
        news: &EventNews,
    ) {
        let language = self.language;
        match news {
            EventNews::Begun {
                id,
                terms,
                games,
                fixtures,
            } => {
                document.subject = say!(language, "event-begun-subject", name);
                document.headline(say!(
                    language,
                    "event-begun",
                    name,
                    count = games.len() + fixtures.len()
                ));
                self.explain_event(
                    document,
                    format,
                    terms.rate.map_or(Play::Board, |_| Play::Email),
                    terms,
                );
                self.own_games(document, games, fixtures);
                self.link_to(document, *id);
            }
            EventNews::EndMoved(date) => {
                document.headline(say!(
                    language,
                    "event-end-moved",
                    name,
                    date = self.date(*date)
                ));
            }
            EventNews::Promoted(list) => {
                document
                    .headline(say!(language, "event-promoted", name, list))
                    .text(self.how_to_enter(list));
            }
            EventNews::GuestInvited { terms, .. } => {
                let club = &self.club.name;
                document
                    .headline(say!(language, "guest-invited", club, name))
                    .text(say!(language, "guest-how", club));
                self.explain_event(
                    document,
                    format,
                    terms.rate.map_or(Play::Board, |_| Play::Email),
                    terms,
                );
                document
                    .heading(say!(language, "replies-heading"))
                    .replies([
                        (
                            say!(language, "reply-accept"),
                            say!(language, "reply-guest-accept-meaning"),
                        ),
                        (
                            say!(language, "reply-decline"),
                            say!(language, "reply-guest-decline-meaning"),
                        ),
                    ]);
            }
            EventNews::GuestAnswered { guest, .. } if guest.id == self.reader() => {
                document.headline(say!(language, "guest-you-answered", name));
            }
            EventNews::GuestAnswered { guest, has_agreed } => {
                document.headline(say!(
                    language,
                    "guest-answered",
                    has_agreed,
                    name,
                    guest = guest.name
                ));
            }
            EventNews::Score(view) => {
                let score = view
                    .teams
                    .as_ref()
                    .map(|teams| team_score(language, teams))
                    .unwrap_or_default();
                document.headline(say!(language, "tournament-stands", name));
                document.subject = say!(language, "event-score-subject", name, score);
                self.progress(document, view);
                self.link_to(document, view.id);
            }
            EventNews::RoundNear {
                round, date, score, ..
            } => {
                document.subject = say!(language, "round-subject", name, round);
                document
                    .headline(say!(
                        language,
                        "round-near",
                        name,
                        round,
                        date = self.date(*date)
                    ))
                    .text(say!(
                        language,
                        "round-near-how",
                        is_half = *score > HalfPoints::LOSS
                    ));
            }
            EventNews::Away {
                round,
                score: Some(score),
                ..
            } => {
                document
                    .headline(say!(
                        language,
                        "round-away",
                        name,
                        round,
                        is_half = *score > HalfPoints::LOSS
                    ))
                    .text(say!(language, "round-away-how"));
            }
            EventNews::Away {
                round, score: None, ..
            } => {
                document.headline(say!(language, "round-in", name, round));
            }
            EventNews::OnLeave {
                round,
                date,
                score,
                is_paired,
                ..
            } => {
                document.subject = say!(language, "round-subject", name, round);
                document
                    .headline(say!(
                        language,
                        "round-away",
                        name,
                        round,
                        is_half = *score > HalfPoints::LOSS
                    ))
                    .text(say!(language, "round-on-leave", date = self.date(*date)));
                if !is_paired {
                    document.text(say!(language, "round-away-how"));
                }
            }
            EventNews::RoundMoved { round, date, play } => {
                document.headline(say!(
                    language,
                    "round-moved",
                    play,
                    name,
                    round,
                    date = self.date(*date)
                ));
            }
            EventNews::Proposal(proposal) => self.round_proposal(document, name, proposal),
        }
    }

    pub(super) fn explain_event(
        self,
        document: &mut Document,
        format: Format,
        play: Play,
        terms: &EventTerms,
    ) {
        document.text(say!(self.language, "page-tournament-lead", format, play));
        for sentence in event_terms(self.language, self.club.rules.clock, self.letters(), terms) {
            document.text(sentence);
        }
    }

    fn own_games(self, document: &mut Document, games: &[GameLine], fixtures: &[Fixture]) {
        let language = self.language;
        document.heading(say!(language, "leave-games"));
        if let Some(first) = games.first() {
            let example = games.iter().find(|game| game.is_to_move).unwrap_or(first);
            document.push(self.game_list(games, true)).text(say!(
                language,
                "event-how-to-move",
                game = example.id,
                example = self.spell("Nf3")
            ));
        }
        for fixture in fixtures {
            document.text(self.fixture(fixture));
        }
        if let Some(first) = fixtures.first() {
            document
                .heading(say!(language, "replies-afterwards"))
                .replies(self.ways_to_report(first.opponent.name.as_str(), None));
        }
    }

    pub(super) fn link_to(self, document: &mut Document, id: CompetitionId) {
        if self.club.has_website {
            document.push(Block::Link {
                label: Some(say!(self.language, "event-link")),
                address: format!("{}/competitions/{id}", self.club.website),
            });
        }
    }

    fn round_proposal(self, document: &mut Document, name: &str, proposal: &RoundProposal) {
        let (language, round) = (self.language, RoundName::Round(proposal.round + 1));
        document.subject = say!(language, "round-subject", name, round);
        match proposal.obstacle {
            Some(reason) => document
                .headline(say!(language, "round-stuck", name, round))
                .text(no_pairing(language, reason))
                .text(say!(language, "refusal-pair-by-hand")),
            None => document.headline(say!(language, "round-proposed", name, round)),
        };
        if proposal.is_replacement {
            document.text(say!(language, "round-replaces"));
        }
        if proposal.is_reminder {
            document.text(say!(language, "round-still-waiting"));
        }
        if let Some(date) = proposal.date {
            document.text(say!(language, "round-date", date = self.date(date)));
        }
        let row = |(number, players): (usize, &Vec<Person>)| {
            (
                false,
                vec![number.to_string(), proposed_board(language, players)],
            )
        };
        if !proposal.boards.is_empty() {
            let heading = vec![
                say!(language, "column-board"),
                say!(language, "column-white-first"),
            ];
            document.push(Block::Table {
                heading,
                rows: (1..).zip(&proposal.boards).map(row).collect(),
            });
        }
        for sentence in those_left_out(language, proposal) {
            document.text(sentence);
        }
        let approve = (
            say!(language, "reply-approve"),
            say!(language, "reply-approve-meaning"),
        );
        let change = (
            say!(language, "reply-pair"),
            say!(language, "reply-pair-meaning"),
        );
        document.heading(say!(language, "replies-heading")).replies(
            proposal
                .obstacle
                .is_none()
                .then_some(approve)
                .into_iter()
                .chain([change]),
        );
    }

    pub(super) fn events(self, views: &[TournamentView]) -> Document {
        let language = self.language;
        let mut document = self.document(say!(language, "page-competitions-title"));
        document.headline(say!(language, "events-headline", count = views.len()));
        for view in views {
            document.heading(title(language, &view.title));
            self.explain_event(&mut document, view.format, view.play, &view.terms);
            self.progress(&mut document, view);
        }
        document
    }

    pub(super) fn ratings(self, lines: &[RatingLine]) -> Document {
        let language = self.language;
        let row = |(place, line): (usize, &RatingLine)| {
            let cells = vec![
                place.to_string(),
                line.member.name.to_string(),
                line.rating.to_string(),
                line.games.to_string(),
            ];
            (line.member.id == self.reader(), cells)
        };
        let heading = vec![
            String::new(),
            say!(language, "column-player"),
            say!(language, "column-rating"),
            say!(language, "column-games"),
        ];
        let mut document = self.document(say!(language, "ratings-title"));

        document.headline(say!(language, "ratings-title"));
        if lines.iter().all(|line| line.games == 0) {
            document.text(say!(language, "page-ratings-none"));
        }
        document
            .push(Block::Table {
                heading,
                rows: (1..).zip(lines).map(row).collect(),
            })
            .aside(say!(language, "ratings-explained"));
        document
    }
}
