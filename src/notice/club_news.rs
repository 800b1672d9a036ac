//! What all of the club, or all the players of a competition, can be told at once.

use crate::club::{
    CompetitionId, Date, Dates, Format, Ladder, Name, Play, RuleChange, Title, TournamentKind,
};
use crate::referee::{EventTerms, Fault, Tx, tournaments};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubNews {
    /// An organiser's own words. Those from the command line have no writer.
    Words {
        from: Option<Name>,
        to: Option<Title>,
        text: String,
    },
    EntriesOpen {
        id: Option<CompetitionId>,
        title: Title,
        kind: TournamentKind,
        format: Format,
        play: Play,
        closes: Option<Date>,
        terms: EventTerms,
    },
    Closed(Dates),
    RulesChanged(Vec<RuleChange>),
}

/// What a newcomer can join.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offering {
    /// The club has competitions, and none of them is at the board.
    pub is_by_email_only: bool,
    pub has_ladder: bool,
    /// The tournaments that take entries.
    pub open: Vec<Title>,
}

impl Offering {
    pub fn of(tx: &Tx<'_>) -> Result<Self, Fault> {
        let (ladder, all) = (
            tx.ladders()?.pop().filter(Ladder::is_running),
            tx.tournaments()?,
        );
        let ways: Vec<Play> = ladder
            .iter()
            .map(|own| own.play)
            .chain(all.iter().map(|own| own.play))
            .collect();
        let open = all
            .into_iter()
            .filter(|own| tournaments::takes_entries(tx, own));
        Ok(Self {
            is_by_email_only: !ways.is_empty() && !ways.contains(&Play::Board),
            has_ladder: ladder.is_some(),
            open: open.map(|own| own.title).collect(),
        })
    }
}
