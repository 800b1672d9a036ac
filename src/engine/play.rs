//! What players do in a game: G1, G2 and C5.

use super::{Act, Error, Fault, GameDeed, GameEvent, Notice, Refusal, Session};
use crate::chess::{BySide, Line, Side, Start};
use crate::club::{Alert, CompetitionId, Ending, Game, GameId, MemberId, Rate, Score, Span, Time};

impl Session<'_> {
    pub(super) fn check_rate(&self, asked: Rate) -> Result<(), Refusal> {
        let rates = &self.club.rules.rates;
        if rates.contains(&asked) { Ok(()) } else { Err(Refusal::NoSuchRate { asked, rates: rates.clone() }) }
    }

    /// Whether two members can play each other by email.
    pub(super) fn check_pair(&self, players: [MemberId; 2]) -> Result<(), Error> {
        if players[0] == players[1] {
            return Err(Refusal::PlayingYourself.into());
        }
        for player in players {
            let member = self.member(player)?;
            if !member.is_active() {
                return Err(Refusal::HasLeft((&member).into()).into());
            }
            if self.senders(&member)?.is_empty() {
                return Err(Refusal::HasNoAddress((&member).into()).into());
            }
        }
        Ok(())
    }

    pub(super) fn start_game(
        &mut self,
        players: BySide<MemberId>,
        start: Start,
        rate: Rate,
        competition: Option<CompetitionId>,
    ) -> Result<GameId, Error> {
        self.check_pair([players.white, players.black])?;
        let id = GameId(self.next_id(|counters| &mut counters.game)?);
        let game = Game { competition, ..Game::new(id, players, start, rate, self.club.rules.clock, self.moment.now)? };
        self.put_game(&game)?;
        self.tell_both(&game, &GameEvent::Started)?;
        Ok(id)
    }

    pub(super) fn tell(&mut self, member: MemberId, game: &Game, event: GameEvent) -> Result<(), Fault> {
        self.send(member, Notice::Game { view: self.view(game)?, event })
    }

    pub(super) fn tell_both(&mut self, game: &Game, event: &GameEvent) -> Result<(), Fault> {
        Side::BOTH.into_iter().try_for_each(|side| self.tell(game.players[side], game, event.clone()))
    }

    pub(super) fn play(&mut self, member: MemberId, deed: &GameDeed, has_prose: bool) -> Result<(), Error> {
        let before = self.game(deed.game)?;
        let by = before.side_of(member).ok_or(Refusal::NotYourGame(before.id))?;
        let at = self.moment.arrived.max(before.last_event);
        if !deed.is_only_talk() {
            self.check_playable(&before, deed, by, at)?;
        }

        let is_muted = deed.say.is_some() && !self.view(&before)?.can_talk;
        if is_muted && deed.is_only_talk() {
            return Err(Refusal::NoTalk.into());
        }
        let deed = &GameDeed { say: deed.say.clone().filter(|_| !is_muted), ..deed.clone() };

        let mut game = before.clone();
        let mut line = game.line()?;
        let ended = if deed.moves.is_empty() { None } else { self.end_absence(member, at)? };
        let mut penalty = Span::ZERO;
        for san in &deed.moves {
            let clock = self.clock(&game)?;
            let spent = clock.spent(self.counted(at));
            if !game.turn.was_told(Alert::Penalty) {
                penalty = clock.penalty(spent);
            }
            line.push(san)?;
            game.record(&line, &clock, spent, at);
        }
        if let Some(act) = deed.act.filter(|_| game.is_running()) {
            self.act(&mut game, &line, act, by, at)?;
        }
        if deed.announce && !game.turn.announced {
            if !self.clock(&game)?.can_announce(self.counted(at)) {
                return Err(Refusal::NoticeTooLate.into());
            }
            game.turn.announced = true;
        }

        let is_changed = game != before;
        if is_changed {
            game.last_event = at;
            self.put_game(&game)?;
        }
        let back = ended.map(|ended| self.announce_return(member, ended)).transpose()?;
        let view = self.view(&game)?;
        let acted = |back, penalty, has_prose, is_muted| GameEvent::Acted {
            by,
            deed: deed.clone(),
            back,
            penalty,
            has_prose,
            is_muted,
        };
        self.send(member, Notice::Game { view: view.clone(), event: acted(back, penalty, has_prose, is_muted) })?;
        if is_changed || deed.say.is_some() {
            self.send(game.players[!by], Notice::Game { view, event: acted(None, Span::ZERO, false, false) })?;
        }
        if is_changed && !game.is_running() {
            self.report_result(&game)?;
        }
        Ok(())
    }

    fn check_playable(&self, game: &Game, deed: &GameDeed, by: Side, at: Time) -> Result<(), Error> {
        let needs_the_move = !deed.moves.is_empty() || deed.announce || deed.act == Some(Act::ClaimDraw);
        Err(if !game.is_running() {
            Refusal::GameOver
        } else if game.revision != deed.revision {
            Refusal::PositionChanged
        } else if self.clock(game)?.is_overdue(self.counted(at)) {
            Refusal::Overdue
        } else if needs_the_move && game.to_move != by {
            Refusal::NotYourTurn
        } else if deed.act == Some(Act::OfferDraw) && deed.moves.is_empty() && game.draw_offer == Some(by) {
            Refusal::AlreadyOffered
        } else {
            return Ok(());
        }
        .into())
    }

    fn act(&self, game: &mut Game, line: &Line, act: Act, by: Side, at: Time) -> Result<(), Error> {
        let (score, ending) = match act {
            Act::OfferDraw if game.draw_offer == Some(!by) => (Score::Draw, Ending::Agreement),
            Act::OfferDraw => {
                game.draw_offer = Some(by);
                return Ok(());
            }
            Act::AcceptDraw | Act::DeclineDraw if game.draw_offer != Some(!by) => {
                return Err(Refusal::NoDrawOffer.into());
            }
            Act::DeclineDraw => {
                game.draw_offer = None;
                return Ok(());
            }
            Act::AcceptDraw => (Score::Draw, Ending::Agreement),
            Act::ClaimDraw => {
                let unfounded = Refusal::NoClaim { repetitions: line.repetitions(), quiet_moves: line.quiet_moves() };
                (Score::Draw, line.claim().ok_or(unfounded)?.into())
            }
            Act::Resign => (Score::Win(!by), Ending::Resignation),
        };
        game.finish(score, ending, &self.clock(game)?, at);
        Ok(())
    }
}
