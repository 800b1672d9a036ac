//! What players do in a game: G1, G2, C5, and gifts of time.

use super::{
    Acted, Circumstances, ConditionChange, Declaration, Error, Fault, GameAction, GameEvent,
    Notice, Receipt, Refusal, Refused, Session,
};
use crate::chess::{BySide, Conditions, Line, Side, Start};
use crate::club::{Alert, CompetitionId, Ending, Game, GameId, MemberId, Rate, Score, Span, Time};

/// For `give N days`. The first catches a slip of the finger, and the second ends a loop.
const MOST_AT_ONCE: Span = Span::days(60);
const MOST_IN_ALL: Span = Span::days(365);

impl Session<'_> {
    pub(super) fn check_rate(&self, asked: Rate) -> Result<(), Refusal> {
        let rates = &self.club.rules.rates;
        if rates.contains(&asked) {
            Ok(())
        } else {
            Err(Refusal::NoSuchRate {
                asked,
                rates: rates.clone(),
            })
        }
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
        let game = Game {
            competition,
            ..self.blank_game(players, start, rate)?
        };
        self.put_game(&game)?;
        self.tell_both(&game, &GameEvent::Started)?;
        Ok(game.id)
    }

    pub(super) fn blank_game(
        &mut self,
        players: BySide<MemberId>,
        start: Start,
        rate: Rate,
    ) -> Result<Game, Error> {
        self.check_pair([players.white, players.black])?;
        let id = GameId(self.next_id(|counters| &mut counters.game)?);
        Ok(Game::new(
            id,
            players,
            start,
            rate,
            self.club.rules.clock,
            self.moment.now,
        )?)
    }

    pub(super) fn tell(
        &mut self,
        member: MemberId,
        game: &Game,
        event: GameEvent,
    ) -> Result<(), Fault> {
        // M2: each warning repeats the open question.
        let question = if matches!(event, GameEvent::Alert(_)) {
            self.question_about(member, game)?
        } else {
            None
        };
        let question = question
            .map(|question| self.question_view(member, &question).map(Box::new))
            .transpose()?;
        self.send(
            member,
            Notice::Game {
                view: self.view(game)?.for_reader(game, member),
                event,
                question,
            },
        )
    }

    pub(super) fn tell_both(&mut self, game: &Game, event: &GameEvent) -> Result<(), Fault> {
        Side::BOTH
            .into_iter()
            .try_for_each(|side| self.tell(game.players[side], game, event.clone()))
    }

    pub(super) fn play(
        &mut self,
        member: MemberId,
        action: &GameAction,
        circumstances: Circumstances,
    ) -> Result<(), Error> {
        let before = self.game(action.game)?;
        let by = before
            .side_of(member)
            .ok_or(Refusal::NotYourGame(before.id))?;
        let at = self.moment.arrived.max(before.last_event);
        let charged_at = self.charged_at(&before, action, circumstances.sent_at, at)?;
        if !action.is_only_talk() {
            self.check_playable(&before, action, by, charged_at)?;
        }
        let mut action = action.clone();
        let is_muted = action.say.is_some() && !self.can_talk(&before)?;
        if is_muted && action.is_only_talk() {
            return Err(Refusal::NoTalk.into());
        }
        action.say.take_if(|_| is_muted);
        for (typed, refusal) in std::mem::take(&mut action.conditions.faulty) {
            self.changes.left_out.push(Refused {
                game: Some(before.id),
                typed,
                refusal,
            });
        }
        if action.is_empty() {
            return Ok(());
        }

        let (mut game, mut line) = (before.clone(), before.line()?);
        let ended = if action.moves.is_empty() {
            None
        } else {
            self.end_absence(member, at)?
        };
        let penalty = self.make_moves(&mut game, &mut line, &action.moves, charged_at, at)?;
        self.do_the_rest(&mut game, &line, &mut action, by, at)?;
        let followed = if action.moves.is_empty() && action.act != Some(Declaration::DeclineDraw) {
            0
        } else {
            self.run_conditions(&mut game, &mut line, at)?
        };
        let is_changed = game != before;
        if is_changed {
            game.last_event = at;
            self.put_game(&game)?;
        }
        let back = ended
            .map(|ended| self.announce_return(member, ended))
            .transpose()?;
        let receipt = Receipt {
            back,
            penalty,
            has_prose: circumstances.has_other_words,
            is_muted,
        };
        self.announce_action(
            &game,
            Acted {
                by,
                action,
                followed,
                receipt,
            },
            is_changed,
        )?;
        if is_changed && !game.is_running() {
            self.report_result(&game)?;
        }
        Ok(())
    }

    /// M2: a move that is confirmed in time costs only the time up to the mail that first sent it.
    fn charged_at(
        &self,
        game: &Game,
        action: &GameAction,
        sent_at: Option<Time>,
        at: Time,
    ) -> Result<Time, Fault> {
        let Some(sent_at) = sent_at.filter(|_| !action.moves.is_empty()) else {
            return Ok(at);
        };
        Ok(
            if self
                .clock(game)?
                .is_confirmed_in_time(sent_at, self.counted(at))
            {
                sent_at.min(at)
            } else {
                at
            },
        )
    }

    /// `say` is off in a junior's games.
    pub(super) fn can_talk(&self, game: &Game) -> Result<bool, Fault> {
        Ok(!self.member(game.players.white)?.junior && !self.member(game.players.black)?.junior)
    }

    /// Returns the penalty that they cost, unless the player has been told of it already.
    fn make_moves(
        &self,
        game: &mut Game,
        line: &mut Line,
        moves: &[String],
        charged_at: Time,
        at: Time,
    ) -> Result<Span, Error> {
        let mut penalty = Span::ZERO;
        let side = game.to_move;
        for written in moves {
            // Moves from a page or a program have met no reader, so they are checked and spelt here.
            let found = line
                .position()
                .parse_san(written)
                .ok()
                .filter(|_| game.is_running() && game.to_move == side);
            let san = &line.position().san(found.ok_or(Refusal::PositionChanged)?);
            let clock = self.clock(game)?;
            let spent = clock.spent(self.counted(charged_at));
            if !game.turn.was_told(Alert::Penalty) {
                penalty = clock.penalty(spent);
            }
            line.push(san)?;
            game.record(line, &clock, spent, at);
        }
        Ok(penalty)
    }

    /// All of an action that comes after its moves. What is left out is taken out of the action.
    fn do_the_rest(
        &mut self,
        game: &mut Game,
        line: &Line,
        action: &mut GameAction,
        by: Side,
        at: Time,
    ) -> Result<(), Error> {
        let wait = game.moves_until_offer(by);
        if action.act == Some(Declaration::OfferDraw)
            && wait > 0
            && game.is_running()
            && game.draw_offer != Some(!by)
        {
            if action.moves.is_empty() {
                return Err(Refusal::OfferTooSoon(wait).into());
            }
            // The move was meant with or without the offer, and its clock is running.
            action.act = None;
            let (typed, refusal) = ("offer draw".to_owned(), Refusal::OfferTooSoon(wait));
            self.changes.left_out.push(Refused {
                game: Some(game.id),
                typed,
                refusal,
            });
        }
        if let Some(act) = action.act.filter(|_| game.is_running()) {
            self.act(game, line, act, by, at)?;
        }
        if action.announce && !game.turn.announced {
            if !self.clock(game)?.can_announce(self.counted(at)) {
                return Err(Refusal::NoticeTooLate.into());
            }
            game.turn.announced = true;
        }
        if let Some(gift) = action.gift.map(|days| Span::days(days.into())) {
            let most = MOST_AT_ONCE.min(MOST_IN_ALL - game.given[!by]);
            if gift > most {
                return Err(Refusal::GiftTooLarge(most.whole_days().max(0)).into());
            }
            self.add_time(game, !by, gift)?;
        }
        if action.conditions.clears {
            game.conditions[by] = Conditions::default();
        }
        action
            .conditions
            .lines
            .iter()
            .for_each(|sans| game.conditions[by].add(sans));
        Ok(())
    }

    pub(super) fn add_time(&self, game: &mut Game, to: Side, span: Span) -> Result<(), Fault> {
        game.give(
            to,
            span,
            &self.pauses(&self.member(game.mover())?),
            self.counted(self.moment.now),
        );
        Ok(())
    }

    /// One mail for each player, however many moves have followed.
    fn announce_action(
        &mut self,
        game: &Game,
        acted: Acted,
        is_changed: bool,
    ) -> Result<(), Fault> {
        let (actor, opponent, view) = (
            game.players[acted.by],
            game.players[!acted.by],
            self.view(game)?,
        );
        let action = GameAction {
            conditions: ConditionChange::default(),
            ..acted.action.clone()
        };
        let news = Acted {
            action,
            receipt: Receipt::default(),
            ..acted.clone()
        };
        let is_routine = game.is_running() && news.is_plain_move();
        let needs_receipt = || {
            !is_routine
                || game.waits_for(actor)
                || acted.action.conditions != news.action.conditions
                || acted.receipt.has_news()
        };
        if !self.member(actor)?.preferences.no_receipts || needs_receipt() {
            self.send(
                actor,
                Notice::Game {
                    view: view.clone().for_reader(game, actor),
                    event: GameEvent::Acted(Box::new(acted)),
                    question: None,
                },
            )?;
        }
        let is_news = news.action.is_news() && (is_changed || news.action.say.is_some());
        if is_news
            && !(is_routine
                && news.action.say.is_none()
                && self.hold_for_daily_mail(game, opponent)?)
        {
            self.send(
                opponent,
                Notice::Game {
                    view: view.for_reader(game, opponent),
                    event: GameEvent::Acted(Box::new(news)),
                    question: None,
                },
            )?;
        }
        Ok(())
    }

    fn check_playable(
        &self,
        game: &Game,
        action: &GameAction,
        by: Side,
        at: Time,
    ) -> Result<(), Error> {
        let needs_the_move = !action.moves.is_empty()
            || action.announce
            || action.act == Some(Declaration::ClaimDraw);
        Err(if !game.is_running() {
            Refusal::GameOver
        } else if game.revision != action.revision {
            Refusal::PositionChanged
        } else if self.clock(game)?.is_overdue(self.counted(at)) {
            Refusal::Overdue
        } else if needs_the_move && game.to_move != by {
            Refusal::NotYourTurn
        } else if action.act == Some(Declaration::OfferDraw)
            && action.moves.is_empty()
            && game.draw_offer == Some(by)
        {
            Refusal::AlreadyOffered
        } else {
            return Ok(());
        }
        .into())
    }

    fn act(
        &self,
        game: &mut Game,
        line: &Line,
        act: Declaration,
        by: Side,
        at: Time,
    ) -> Result<(), Error> {
        let (score, ending) = match act {
            Declaration::OfferDraw if game.draw_offer == Some(!by) => {
                (Score::Draw, Ending::Agreement)
            }
            Declaration::OfferDraw => {
                game.draw_offer = Some(by);
                return Ok(());
            }
            Declaration::AcceptDraw | Declaration::DeclineDraw if game.draw_offer != Some(!by) => {
                return Err(Refusal::NoDrawOffer.into());
            }
            Declaration::DeclineDraw => {
                game.decline_draw();
                return Ok(());
            }
            Declaration::AcceptDraw => (Score::Draw, Ending::Agreement),
            Declaration::ClaimDraw => {
                let unfounded = Refusal::NoClaim {
                    repetitions: line.repetitions(),
                    quiet_moves: line.quiet_moves(),
                };
                (Score::Draw, line.claim().ok_or(unfounded)?.into())
            }
            Declaration::Resign => (Score::Win(!by), Ending::Resignation),
        };
        game.finish(score, ending, &self.clock(game)?, at);
        Ok(())
    }
}
