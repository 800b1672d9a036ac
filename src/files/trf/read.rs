//! Reads a report, and checks that its lines tell one story. The points and places in it are never used.

use std::collections::BTreeMap;

use regex::regex;
use unicode_normalization::UnicodeNormalization;

use super::player_line::PlayerLine;
use super::problem::{BadReport, LineFault};
use crate::chess::Side;
use crate::club::{Date, HalfPoints, RoundEntry, Scorecard, TournamentReport};
use crate::config::text::decode;
use crate::limits;

const TAB_STOP: usize = 8;

#[derive(Default)]
struct Reader {
    report: TournamentReport,
    /// By starting number, each with the number of its line.
    players: BTreeMap<usize, (usize, PlayerLine)>,
    /// Those that lines of their own announce: the line, the round if it is not the next, the player and the score.
    absences: Vec<(usize, Option<usize>, usize, HalfPoints)>,
}

pub fn read(bytes: &[u8]) -> Result<TournamentReport, BadReport> {
    if bytes.len() > limits::REPORT_BYTES {
        return Err(BadReport::TooLarge);
    }
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(regex!(r"\r\n|\r|\n").split(&decode(bytes))) {
        reader
            .take(number, &as_columns(line))
            .map_err(|fault| BadReport::Line(number, fault))?;
    }
    reader.finish()
}

/// One character for each column that an editor would show.
fn as_columns(line: &str) -> String {
    let mut columns = Vec::new();
    for letter in line.trim_start().nfc() {
        match letter {
            '\t' => columns.resize((columns.len() + 1).next_multiple_of(TAB_STOP), ' '),
            blank if blank.is_whitespace() => columns.push(' '),
            letter => columns.push(letter),
        }
    }
    columns.into_iter().collect()
}

impl Reader {
    fn take(&mut self, number: usize, line: &str) -> Result<(), LineFault> {
        let (code, rest) = line.split_at_checked(3).unwrap_or_default();
        let (report, words) = (&mut self.report, rest.trim().to_uppercase());
        match code.to_uppercase().as_str() {
            "001" => return self.take_player(number, PlayerLine::read(line)?),
            "012" => report.name = rest.trim().to_owned(),
            "092" | "192" => {
                report.is_round_robin |= words.contains("ROBIN") || words.contains("BERGER")
            }
            "132" => report.dates = words.split_whitespace().map_while(date).collect(),
            "142" | "XXR" => {
                report.rounds = Some(
                    words
                        .parse()
                        .ok()
                        .ok_or(LineFault::Expected("the number of rounds"))?,
                )
                .filter(|&rounds| rounds > 0)
            }
            "152" | "XXC" => report.first_colour = first_colour(&words)?,
            "202" | "212" => {
                report.tie_breaks = words
                    .split([',', ' '])
                    .filter_map(|code| code.parse().ok())
                    .collect()
            }
            "XXZ" => self.take_absences(number, None, &words, HalfPoints::LOSS)?,
            "240" => self.take_byes(number, &words)?,
            "162" | "XXS" if !is_usual_scoring(&words) => {
                return Err(LineFault::Unsupported("another way of scoring"));
            }
            "250" | "XXA" => return Err(LineFault::Unsupported("acceleration")),
            "260" | "XXP" => return Err(LineFault::Unsupported("keeping players apart")),
            // A player's line that has lost its beginning must not vanish.
            _ if regex!(r"(?i) [0-9]+ [wb] [10=]( |$)").is_match(line) => {
                return Err(LineFault::Expected(
                    "001 at its start, since it has a player's games",
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_player(&mut self, line: usize, own: PlayerLine) -> Result<(), LineFault> {
        let number = own.player.number;
        if self.players.insert(number.into(), (line, own)).is_some() {
            return Err(LineFault::NumberTwice(number));
        }
        if self.players.len() > limits::REPORT_PLAYERS {
            Err(LineFault::TooMany)
        } else {
            Ok(())
        }
    }

    /// As in `H 003 0026 0047`.
    fn take_byes(&mut self, line: usize, words: &str) -> Result<(), LineFault> {
        let bad = || LineFault::Expected("F, H or Z, a round, and starting numbers");
        let (_, [kind, round, players]) = regex!(r"^([FHZ]) +([0-9]{1,3})((?: .*)?)$")
            .captures(words)
            .ok_or_else(bad)?
            .extract();
        let round = round
            .parse::<usize>()
            .ok()
            .and_then(|round| round.checked_sub(1))
            .filter(|&round| round < limits::REPORT_ROUNDS)
            .ok_or_else(bad)?;
        let score = match kind {
            "F" => HalfPoints::WIN,
            "H" => HalfPoints::DRAW,
            _ => HalfPoints::LOSS,
        };
        self.take_absences(line, Some(round), players, score)
    }

    fn take_absences(
        &mut self,
        line: usize,
        round: Option<usize>,
        players: &str,
        score: HalfPoints,
    ) -> Result<(), LineFault> {
        for player in players.split_whitespace() {
            self.absences.push((
                line,
                round,
                player
                    .parse()
                    .map_err(|_| LineFault::Expected("starting numbers"))?,
                score,
            ));
        }
        Ok(())
    }

    fn entry(&self, player: usize, round: usize) -> Option<RoundEntry> {
        *self.players.get(&player)?.1.rounds.get(round)?
    }

    fn check_game(&self, player: usize, round: usize, paired: usize) -> Result<(), LineFault> {
        let Some((entry, (opponent, side))) = self
            .entry(player, round)
            .and_then(|entry| Some((entry, entry.pairing()?)))
        else {
            return Ok(());
        };
        if round > paired {
            return Err(LineFault::AfterGap(round + 1, paired + 1));
        }
        let &(line, _) = self
            .players
            .get(&opponent)
            .filter(|_| opponent != player)
            .ok_or(LineFault::NoOpponent(round + 1, opponent))?;
        let agrees = self.entry(opponent, round).is_some_and(|theirs| {
            theirs.pairing() == Some((player, !side))
                && std::mem::discriminant(&theirs) == std::mem::discriminant(&entry)
                && [HalfPoints::WIN, HalfPoints::LOSS]
                    .contains(&[entry.score(), theirs.score()].into_iter().sum())
        });
        if agrees {
            Ok(())
        } else {
            Err(LineFault::Disagrees(round + 1, line))
        }
    }

    fn finish(mut self) -> Result<TournamentReport, BadReport> {
        let has_game = |&round: &usize| {
            self.players.keys().any(|&player| {
                self.entry(player, round)
                    .and_then(RoundEntry::pairing)
                    .is_some()
            })
        };
        let paired = (0..).take_while(has_game).count();
        for (&player, (line, own)) in &self.players {
            (0..own.rounds.len())
                .try_for_each(|round| self.check_game(player, round, paired))
                .map_err(|fault| BadReport::Line(*line, fault))?;
        }
        for (line, round, player, score) in self.absences {
            let round = round.unwrap_or(paired);
            let (_, own) = self.players.get_mut(&player).ok_or(BadReport::Line(
                line,
                LineFault::NoOpponent(round + 1, player),
            ))?;
            own.rounds.resize(own.rounds.len().max(round + 1), None);
            own.rounds[round].get_or_insert(RoundEntry::Absent(score));
        }
        let places: BTreeMap<usize, usize> = self.players.keys().copied().zip(0..).collect();
        for (_, PlayerLine { player, mut rounds }) in self.players.into_values() {
            // A blank is an absence in a round that has been paired, and says nothing of a later one.
            rounds.resize(rounds.len().max(paired), None);
            let settled = rounds.into_iter().enumerate().map_while(|(round, entry)| {
                entry.or((round < paired).then_some(RoundEntry::Absent(HalfPoints::LOSS)))
            });
            self.report.cards.push(Scorecard {
                rounds: settled
                    .map(|entry| entry.renumbered(|number| places[&number]))
                    .collect(),
            });
            self.report.players.push(player);
        }
        if self.report.players.is_empty() {
            Err(BadReport::NoPlayers)
        } else {
            Ok(self.report)
        }
    }
}

fn date(text: &str) -> Option<Date> {
    ["%y/%m/%d", "%Y/%m/%d", "%Y-%m-%d"]
        .into_iter()
        .find_map(|layout| Date::parse_from_str(text, layout).ok())
}

fn first_colour(words: &str) -> Result<Option<Side>, LineFault> {
    match words {
        "W" | "WHITE1" | "WHITE" => Ok(Some(Side::White)),
        "B" | "BLACK1" | "BLACK" => Ok(Some(Side::Black)),
        "" => Ok(None),
        _ => Err(LineFault::Expected(
            "the first player's first colour, as W, B, white1 or black1",
        )),
    }
}

/// As in `W 1.0 D 0.5` or `WW=1 WD=0.5`. Kinds of result that we do not read are passed over.
fn is_usual_scoring(words: &str) -> bool {
    regex!(r"([A-Z]+)[ =]*([0-9.]+)")
        .captures_iter(words)
        .map(|found| found.extract().1)
        .all(|[kind, points]| {
            let usual = match kind {
                "W" | "WW" | "BW" | "FW" | "P" | "PAB" | "FPB" => 1.0,
                "D" | "WD" | "BD" | "HPB" => 0.5,
                "L" | "WL" | "BL" | "FL" | "A" | "Z" | "ZPB" => 0.0,
                _ => return true,
            };
            points.parse() == Ok(usual)
        })
}
