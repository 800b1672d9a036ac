//! Mails about the club as a whole: announcements, its rules and its past winners.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::club::{RuleChange, RuleNumber};
use crate::notice::ClubNews;
use crate::referee::Honour;
use crate::text::competitions::{honour_title, rule_name};
use crate::text::phrases::{and_list, paragraph};
use crate::text::say;

impl Pen<'_> {
    pub(super) fn club_news(self, news: &ClubNews) -> Document {
        let language = self.language;
        let mut document;
        match news {
            ClubNews::Words { from, to, text } => {
                let heading = match from {
                    Some(name) => say!(language, "announcement-from", name),
                    None => say!(language, "announcement-from-organisers"),
                };
                document = self.document(&heading);
                document.headline(heading).quote(text);
                document.aside(match to {
                    Some(competition) => say!(language, "announcement-to-players", competition),
                    None => say!(language, "announcement-to-all"),
                });
            }
            ClubNews::EntriesOpen {
                title: name,
                format,
                play,
                closes,
                terms,
                ..
            } => {
                document = self.document(say!(language, "entries-open-subject", name));
                document.headline(say!(language, "entries-open", name));
                self.explain_event(&mut document, *format, *play, terms);
                let closing = closes
                    .map(|date| say!(language, "progress-entries-close", date = self.date(date)));
                document.callout(
                    Tone::Calm,
                    paragraph(closing.into_iter().chain([self.how_to_enter(name)])),
                );
            }
            ClubNews::Closed(dates) => {
                document = self.document(say!(language, "closed-subject"));
                document.headline(match dates.count() {
                    1 => say!(language, "closed-on", date = self.date(dates.first)),
                    _ => say!(language, "closed-from", dates = self.dates(*dates)),
                });
                document.text(say!(language, "closed-what-goes-on"));
            }
            ClubNews::RulesChanged(changes) => {
                document = self.document(say!(language, "rules-changed-subject"));
                let row = |own: &RuleChange| {
                    (
                        rule_name(language, &own.rule),
                        say!(language, "rules-change", is = own.is, was = own.was),
                    )
                };
                document
                    .headline(say!(language, "rules-changed"))
                    .push(Block::Facts(changes.iter().map(row).collect()));
                if changes
                    .iter()
                    .filter_map(|own| RuleNumber::named(&own.rule))
                    .any(RuleNumber::is_kept_by_games)
                {
                    document.text(say!(language, "rules-kept-by-games"));
                }
            }
        }
        document
    }

    pub(super) fn rule_numbers(self, numbers: &[(String, u16)]) -> Document {
        let (language, is_organiser) = (self.language, self.letter.to.is_organiser);
        let row = |(rule, value): &(String, u16)| {
            let value = if is_organiser {
                say!(
                    language,
                    "rules-value-and-name",
                    value,
                    name = rule.replace('_', " ")
                )
            } else {
                value.to_string()
            };
            (rule_name(language, rule), value)
        };
        let mut document = self.document(say!(language, "rules-subject"));
        document
            .headline(say!(language, "rules-numbers"))
            .push(Block::Facts(numbers.iter().map(row).collect()));
        if is_organiser {
            document.text(say!(language, "rules-how-to-change"));
        }
        document
    }

    pub(super) fn honours(self, honours: &[Honour]) -> Document {
        let language = self.language;
        let row = |honour: &Honour| {
            let winners = and_list(language, honour.winners.iter().map(|winner| &winner.name));
            let is_own = honour
                .winners
                .iter()
                .any(|winner| winner.id == self.reader());
            (
                is_own,
                vec![
                    honour.year.to_string(),
                    honour_title(language, honour),
                    winners,
                ],
            )
        };
        let mut document = self.document(say!(language, "honours-title"));
        if honours.is_empty() {
            document.headline(say!(language, "honours-none"));
        } else {
            let rows = honours.iter().map(row).collect();
            document
                .headline(say!(language, "honours-title"))
                .push(Block::Table {
                    heading: Vec::new(),
                    rows,
                });
        }
        document
    }
}
