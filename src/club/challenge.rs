//! Who may play whom on the ladder: L3 to L5, L8 and L9.

use std::collections::BTreeMap;

use chrono::NaiveTime;

use crate::club::{
    Club, Date, Encounter, GameResult, Ladder, Member, MemberId, Name, Outcome, Time,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LadderRefusal {
    NotOnLadder(Name),
    Inactive(Name),
    OutOfRange {
        lower: Name,
        higher: Name,
    },
    NotAbove {
        challenger: Name,
        opponent: Name,
    },
    Busy {
        who: Name,
        with: Name,
    },
    PlayedThatDate {
        who: Name,
        date: Date,
    },
    /// With those who must play somebody else first.
    Rematch(Vec<Name>),
    DeclinedTooLate {
        limit: NaiveTime,
    },
    ForfeitedAlready(Name),
    OutOfSeason,
}

/// L5: two players with an accepted challenge, and since when.
pub type Engagement = ([MemberId; 2], Date);

/// A ladder with all that its rules look at.
pub struct Field<'a> {
    pub club: &'a Club,
    pub ladder: Ladder,
    pub results: SeasonResults,
    pub members: BTreeMap<MemberId, Member>,
    pub engagements: Vec<Engagement>,
    pub now: Time,
}

/// A season's results in the order of play, with each player's own at hand.
pub struct SeasonResults {
    all: Vec<GameResult>,
    /// By member's number, the places of their results.
    by_player: Vec<Vec<usize>>,
}

impl SeasonResults {
    pub fn of(mut all: Vec<GameResult>) -> Self {
        all.sort_by_key(|result| (result.encounter.date, result.id));
        let mut by_player: Vec<Vec<usize>> = Vec::new();
        for (at, result) in all.iter().enumerate() {
            for player in result.encounter.players {
                let number = player.0 as usize;
                by_player.resize_with(by_player.len().max(number + 1), Vec::new);
                by_player[number].push(at);
            }
        }
        Self { all, by_player }
    }

    fn of_player(&self, member: MemberId) -> impl DoubleEndedIterator<Item = &GameResult> {
        let places = self.by_player.get(member.0 as usize).into_iter().flatten();
        places.map(|&at| &self.all[at])
    }
}

type Checked = Result<(), LadderRefusal>;

impl Field<'_> {
    fn name(&self, member: MemberId) -> Name {
        self.members
            .get(&member)
            .map_or_else(Name::unknown, Member::public_name)
    }

    pub fn order(&self) -> Vec<MemberId> {
        self.ladder.order(&self.results.all, None)
    }

    /// L3.
    pub fn is_active(&self, id: MemberId, at: Time) -> bool {
        let is_present = |member: &Member| {
            member.may_be_rated(&self.club.rules, self.club.zone.date(at)) && !member.is_away(at)
        };
        !self.ladder.is_paused(id, at) && self.members.get(&id).is_some_and(is_present)
    }

    /// The games that count towards the play-off (L11).
    pub fn games(&self, member: MemberId) -> impl Iterator<Item = &GameResult> {
        self.results
            .of_player(member)
            .filter(|result| result.counts() && result.is_game())
    }

    /// L3: the active players next above, the nearest first.
    fn in_range(&self, above: &[MemberId], at: Time) -> Vec<MemberId> {
        above
            .iter()
            .rev()
            .copied()
            .filter(|&other| self.is_active(other, at))
            .take(self.club.rules.ladder.reach.into())
            .collect()
    }

    fn check_range(
        &self,
        order: &[MemberId],
        [challenger, opponent]: [MemberId; 2],
        at: Time,
    ) -> Checked {
        let rung = |member| {
            order
                .iter()
                .position(|&other| other == member)
                .ok_or_else(|| LadderRefusal::NotOnLadder(self.name(member)))
        };
        if rung(challenger)? <= rung(opponent)? {
            return Err(LadderRefusal::NotAbove {
                challenger: self.name(challenger),
                opponent: self.name(opponent),
            });
        }
        self.check_active([challenger, opponent], at)?;
        if self
            .in_range(&order[..rung(challenger)?], at)
            .contains(&opponent)
        {
            Ok(())
        } else {
            Err(LadderRefusal::OutOfRange {
                lower: self.name(challenger),
                higher: self.name(opponent),
            })
        }
    }

    fn check_active(&self, pair: [MemberId; 2], at: Time) -> Checked {
        pair.into_iter()
            .find(|&member| !self.is_active(member, at))
            .map_or(Ok(()), |member| {
                Err(LadderRefusal::Inactive(self.name(member)))
            })
    }

    /// L5.
    fn check_free<'e>(
        &self,
        pair: [MemberId; 2],
        mut engagements: impl Iterator<Item = &'e Engagement>,
    ) -> Checked {
        let busy = engagements.find_map(|&([one, other], _)| {
            [(one, other), (other, one)]
                .into_iter()
                .find(|(who, _)| pair.contains(who))
        });
        busy.map_or(Ok(()), |(who, with)| {
            Err(LadderRefusal::Busy {
                who: self.name(who),
                with: self.name(with),
            })
        })
    }

    /// L9, for a game after all those up to `date`.
    fn check_rematch(&self, pair: [MemberId; 2], date: Date) -> Checked {
        let last_game = |member| {
            self.results
                .of_player(member)
                .rfind(|result| result.is_game() && result.encounter.date <= date)
        };
        let idle = pair.into_iter().filter(|&member| {
            last_game(member).is_some_and(|last| last.encounter.is_between(pair))
        });
        let idle: Vec<Name> = idle.map(|member| self.name(member)).collect();
        if idle.is_empty() {
            Ok(())
        } else {
            Err(LadderRefusal::Rematch(idle))
        }
    }

    /// Whether a challenge that was in range when it was made can be accepted now.
    pub fn check_acceptance(&self, pair: [MemberId; 2]) -> Checked {
        self.check_active(pair, self.now)?;
        self.check_unhindered(pair)
    }

    fn check_unhindered(&self, pair: [MemberId; 2]) -> Checked {
        self.check_free(pair, self.engagements.iter())?;
        self.check_rematch(pair, Date::MAX)
    }

    /// The challenger first.
    pub fn check_challenge(&self, pair: [MemberId; 2]) -> Checked {
        // L9 goes first, since it stops the two whichever of them asks.
        self.check_rematch(pair, Date::MAX)?;
        self.check_range(&self.order(), pair, self.now)?;
        self.check_acceptance(pair)
    }

    /// Whom the player at a place in the order can challenge now, from the top.
    pub fn targets_of(&self, order: &[MemberId], place: usize) -> Vec<MemberId> {
        let member = order[place];
        if !self.ladder.is_running() || !self.is_active(member, self.now) {
            return Vec::new();
        }
        let in_range = self.in_range(&order[..place], self.now).into_iter().rev();
        in_range
            .filter(|&other| self.check_unhindered([member, other]).is_ok())
            .collect()
    }

    /// What even an organiser cannot override: the game lies in the season, and both were on the ladder.
    pub fn check_belongs(&self, played: Encounter) -> Checked {
        let Ladder {
            started_on,
            ended_on,
            ..
        } = self.ladder;
        if started_on.is_none_or(|first| played.date < first)
            || ended_on.is_some_and(|last| played.date > last)
        {
            return Err(LadderRefusal::OutOfSeason);
        }
        let order = self.ladder.order(&self.results.all, played.date.succ_opt());
        played
            .players
            .into_iter()
            .find(|member| !order.contains(member))
            .map_or(Ok(()), |member| {
                Err(LadderRefusal::NotOnLadder(self.name(member)))
            })
    }

    /// L4: a game or a forfeit at the club, checked afterwards. `declined_at` is the time of a forfeit.
    pub fn check_played(&self, played: Encounter, declined_at: Option<NaiveTime>) -> Checked {
        self.check_belongs(played)?;
        let Encounter { players, date, .. } = played;
        let that_date = |member| {
            self.results
                .of_player(member)
                .filter(move |result| result.stands() && result.encounter.date == date)
        };
        let limit = self.club.rules.ladder.must_play_before;
        if declined_at.is_some_and(|time| time >= limit) {
            return Err(LadderRefusal::DeclinedTooLate { limit });
        }
        if played.outcome == Outcome::Forfeit
            && that_date(players[1])
                .any(|result| !result.is_game() && result.encounter.players[1] == players[1])
        {
            return Err(LadderRefusal::ForfeitedAlready(self.name(players[1])));
        }
        if let Some(who) = players
            .into_iter()
            .find(|&member| that_date(member).any(GameResult::is_game))
        {
            return Err(LadderRefusal::PlayedThatDate {
                who: self.name(who),
                date,
            });
        }
        // An arranged game has met these rules already, or an organiser has set them aside for it.
        if self
            .engagements
            .iter()
            .any(|&(pair, since)| played.is_between(pair) && since <= date)
        {
            return Ok(());
        }
        self.check_rematch(players, date)?;
        self.check_free(
            players,
            self.engagements.iter().filter(|(_, since)| *since <= date),
        )?;
        let was_in_range = |order: Vec<MemberId>, at| {
            let mut pair = players;
            if played.outcome != Outcome::Forfeit {
                pair.sort_by_key(|&member| {
                    std::cmp::Reverse(order.iter().position(|&other| other == member))
                });
            }
            self.check_range(&order, pair, at)
        };
        was_in_range(
            self.ladder.order(&self.results.all, Some(date)),
            self.club.zone.start_of(date),
        )
        .or_else(|_| was_in_range(self.order(), self.now))
    }
}
