//! The news of a game.

use super::document::{Document, Tone};
use super::position::Seat;
use super::{Pen, phrase};
use crate::chess::{BadPosition, Side, write_condition};
use crate::club::{Alert, Ending, Score, Span};
use crate::referee::{
    Acted, Declaration, GameAction, GameEvent, GameView, Kind, LeaveEvent, QuestionView, Return,
    Ruling,
};

impl<'a> Pen<'a> {
    pub(super) fn game(
        self,
        view: &'a GameView,
        event: &GameEvent,
        question: Option<&'a QuestionView>,
    ) -> Result<Document, BadPosition> {
        let seat = self.seat(view)?;
        let kind = self.letter.kind();
        let mut document = seat.document(tag(kind));
        match event {
            GameEvent::Started => seat.started(&mut document),
            GameEvent::Acted(acted) => {
                let Acted {
                    by,
                    action,
                    receipt,
                    ..
                } = &**acted;
                if kind == Kind::GameOver {
                    seat.over(&mut document)
                } else {
                    seat.acted(&mut document, acted)
                }
                seat.extras(&mut document, acted);
                seat.said(&mut document, *by, action, receipt.has_prose);
                if receipt.is_muted {
                    document.text(format!(
                        "Your message was not passed on. {}",
                        super::refusal::NO_TALK
                    ));
                }
                seat.side_effects(&mut document, receipt.back.as_ref(), receipt.penalty);
            }
            GameEvent::Listed if view.conditions.lines().is_empty() => {
                document.headline("You have no conditional moves in this game.");
            }
            GameEvent::Listed => {
                document.headline("These are your conditional moves in this game.");
            }
            GameEvent::Alert(alert) => seat.alert(&mut document, *alert),
            GameEvent::Flagged => seat.over(&mut document),
            GameEvent::Ruled { ruling, reason } => seat.ruled(&mut document, ruling, reason),
            GameEvent::Shown | GameEvent::Resent => seat.shown(&mut document),
            GameEvent::Restored => {
                seat.shown(&mut document);
                document.callout(Tone::Urgent, "The club's records had to be restored from a backup. This is how the game stands now. If a move of yours is missing here, please send it again in reply to this mail. You have lost no time by this.");
            }
            GameEvent::Back => {
                document.headline(format!(
                    "Welcome back. Your clock against {} is running again.",
                    seat.opponent()
                ));
                document.text(seat.last_move());
            }
            GameEvent::Redated => {
                seat.shown(&mut document);
                document.text("The club's server had a time wrong, which has been put right. Please go by the deadline below, and not by an earlier mail.");
            }
            GameEvent::Held => {
                let opponent = seat.opponent();
                document.headline(format!(
                    "Mail between the club and {opponent} is not getting through."
                ));
                document.text(format!("Nobody loses on time unwarned, so their clock stands still until they can be reached (rule C11). The organisers have been told. If you can reach {opponent}, please ask them to reply to any mail from us."));
            }
            GameEvent::Released => {
                let whose = if seat.is_to_move() {
                    "Your clock".to_owned()
                } else {
                    format!("The clock of {}", seat.opponent())
                };
                document.headline(format!("{whose} is running again."));
                document.text(format!(
                    "It stood still while mail was not getting through, and that time is not counted (rule C11). {}",
                    seat.last_move()
                ));
            }
            GameEvent::Pgn(pgn) => {
                document
                    .headline(format!("Game {} is attached as a PGN file.", view.id))
                    .text("Any chess program can open it.");
                document.attachment = Some((format!("game-{}.pgn", view.id), pgn.clone()));
            }
        }
        if let Some(question) = question {
            self.open_question(&mut document, question)?;
        }
        if view.draw_offer == Some(!seat.side) {
            document.callout(
                Tone::Calm,
                if kind == Kind::DrawOffer {
                    "To take it, reply “accept draw”.".to_owned()
                } else {
                    format!(
                        "{} offers you a draw. To take it, reply “accept draw”.",
                        seat.opponent()
                    )
                },
            );
        }
        seat.conditions(&mut document)?;
        seat.deadline(
            &mut document,
            if matches!(event, GameEvent::Alert(_)) {
                Tone::Urgent
            } else {
                Tone::Calm
            },
        );
        seat.position(&mut document);
        seat.replies(&mut document);
        Ok(document)
    }

    /// One game reads as any your-move mail does. Several cannot share a key, so their moves need a `yes`.
    pub(super) fn daily(self, views: &'a [GameView]) -> Result<Document, BadPosition> {
        if let [only] = views {
            return self.game(only, &GameEvent::Resent, None);
        }
        let mut document = Document::new(
            "Your move",
            format!("{} games are waiting for you", views.len()),
        );
        if let Some(first) = views.first() {
            document.blocks = self.seat(first)?.document("").blocks;
            document.headline(format!("{} games are waiting for your move.", views.len()));
            document.text(format!("Reply with a line for each move, as in “game {}: {}”. We show you the moves, and play them when you say yes.", first.id, self.spell("Nf3")));
        }
        for view in views {
            let seat = self.seat(view)?;
            document
                .heading(format!("Game {} against {}", view.id, seat.opponent()))
                .text(seat.last_move());
            if view.draw_offer == Some(!seat.side) {
                document.text(format!("{} offers you a draw.", seat.opponent()));
            }
            seat.deadline(&mut document, Tone::Calm);
            seat.board(&mut document);
        }
        document.aside("For a mail after each move again, reply “daily mail off”.");
        Ok(document)
    }

    pub(super) fn archive(self, count: usize, pgn: &str) -> Document {
        let mut document = self.document("Your games as a file");
        if count == 0 {
            document.headline("You have not played a game by email yet.");
        } else {
            document
                .headline("All your games are attached as one PGN file.")
                .text("Any chess program can open it. It has the time of each move.");
            document.attachment = Some(("games.pgn".to_owned(), pgn.to_owned()));
        }
        document
    }
}

fn tag(kind: Kind) -> &'static str {
    match kind {
        Kind::YourMove => "Your move",
        Kind::GameStarted => "New game",
        Kind::Receipt => "Received",
        Kind::Warning => "Time warning",
        Kind::Penalty => "Penalty",
        Kind::Reminder => "Reminder",
        Kind::GameOver => "Game over",
        Kind::DrawOffer => "Draw offered",
        Kind::DrawDeclined => "Draw declined",
        Kind::StillThinking => "Still thinking",
        Kind::Message => "Message",
        Kind::TimeGiven => "More time",
        Kind::Moved => "Moves played",
        Kind::Clock => "The clock",
        Kind::Ruling => "From the organiser",
        _ => "Position",
    }
}

/// How a game ended, to follow "won" or "drawn".
pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate => "by checkmate",
        Ending::Resignation => "by resignation",
        Ending::Time => "on time",
        Ending::Stalemate => "by stalemate",
        Ending::InsufficientMaterial => "because neither side can mate",
        Ending::FivefoldRepetition => "by fivefold repetition",
        Ending::SeventyFiveMoves => "after 75 moves with no capture or pawn move",
        Ending::ThreefoldRepetition => "by threefold repetition",
        Ending::FiftyMoves => "after 50 moves with no capture or pawn move",
        Ending::Agreement => "by agreement",
        Ending::Ruling => "by the organiser's decision",
    }
}

impl Seat<'_> {
    fn whose_move(&self) -> String {
        match (self.is_to_move(), self.line.position().is_check()) {
            (true, false) => "It is your move.".to_owned(),
            (true, true) => "You are in check, and it is your move.".to_owned(),
            (false, _) => format!("{} is to move.", self.opponent()),
        }
    }

    fn started(&self, document: &mut Document) {
        let begins = if self.view.moves.is_empty() {
            "has begun"
        } else {
            "goes on here"
        };
        document.headline(format!(
            "Your game against {} {begins}. You have {}. {}",
            self.opponent(),
            self.side,
            self.whose_move()
        ));
        if let Some(competition) = &self.view.competition {
            document.text(format!("It is played for this competition: {competition}."));
        }
        for note in super::odds_notes(&self.view.start) {
            document.text(note);
        }
        for side in [!self.side, self.side] {
            let who = if side == self.side {
                "You have".to_owned()
            } else {
                format!("{} has", self.opponent())
            };
            if !self.view.leave[side].is_empty() {
                let periods = phrase::list(
                    self.view.leave[side]
                        .iter()
                        .map(|&dates| phrase::dates(dates)),
                    "and",
                );
                document.text(format!("{who} booked leave for {periods}."));
            }
        }
    }

    fn shown(&self, document: &mut Document) {
        if self.view.end.is_some() {
            return self.over(document);
        }
        document.headline(format!("{} {}", self.last_move(), self.whose_move()));
    }

    fn last_move(&self) -> String {
        if self.view.moves.is_empty() {
            "No move has been made yet.".to_owned()
        } else {
            format!("The last move was {}.", self.last_moves(1))
        }
    }

    /// The reader's own lines.
    pub fn conditions(&self, document: &mut Document) -> Result<(), BadPosition> {
        let write = |line: &Vec<String>| {
            write_condition(self.line.position(), self.side, line, self.pen.letters())
        };
        let lines = self
            .view
            .conditions
            .lines()
            .iter()
            .map(write)
            .collect::<Result<Vec<_>, _>>()?;
        match self.view.conditions.reply() {
            Some(reply) if self.is_to_move() => document.text(format!(
                "You left {} as your reply. We have held it back because of the offer; it is played if you decline.",
                self.pen.spell(reply)
            )),
            Some(_) => document
                .text(format!("These conditional moves of yours stand, and {} cannot see them:", self.opponent()))
                .quote(lines.join("\n"))
                .aside("To drop them, reply “clear conditionals”."),
            None => document,
        };
        Ok(())
    }

    /// What an action's headline has no room for.
    fn extras(&self, document: &mut Document, acted: &Acted) {
        if acted.followed > 0 {
            let moves = if acted.followed == 1 {
                "The last move below was a conditional one"
            } else {
                "The later moves below were conditional ones"
            };
            let declined = if acted.action.act == Some(Declaration::DeclineDraw) {
                "The draw was declined. "
            } else {
                ""
            };
            document
                .text(format!(
                    "{declined}{moves}, left in advance and played at once."
                ))
                .quote(self.last_moves(acted.plies()));
        }
        if let Some(days) = acted
            .action
            .gift
            .filter(|_| acted.action.is_weighty() || acted.action.announce)
        {
            document.text(self.gift(acted.by, days));
        }
    }

    fn gift(&self, by: Side, days: u16) -> String {
        let (opponent, days) = (self.opponent(), phrase::count(days.into(), "day"));
        if by == self.side {
            format!("You have given {opponent} {days} more.")
        } else {
            format!("{opponent} has given you {days} more.")
        }
    }

    fn acted(&self, document: &mut Document, acted: &Acted) {
        let (by, action) = (acted.by, &acted.action);
        let is_own = by == self.side;
        let (opponent, moves) = (self.opponent(), self.last_moves(action.moves.len()));
        let headline = match (action.moves.is_empty(), action.act, is_own) {
            _ if acted.followed > 0 => {
                let who = if self.is_to_move() {
                    opponent.as_str()
                } else {
                    "You"
                };
                format!("{who} played {}. {}", self.last_moves(1), self.whose_move())
            }
            (false, _, true) if self.is_to_move() => {
                format!("You played {moves}. Now make your second move.")
            }
            (false, Some(Declaration::OfferDraw), true) => {
                format!("You played {moves}, and offered a draw.")
            }
            (false, _, true) => format!("You played {moves}."),
            (false, _, false) => format!("{opponent} played {moves}. {}", self.whose_move()),
            (true, Some(Declaration::OfferDraw), true) => {
                format!("You have offered {opponent} a draw.")
            }
            (true, Some(Declaration::OfferDraw), false) => format!("{opponent} offers you a draw."),
            (true, Some(_), true) => "You have declined the draw. The game goes on.".to_owned(),
            (true, Some(_), false) => {
                format!("{opponent} has declined your draw. The game goes on.")
            }
            (true, None, true) if action.announce => {
                format!("{opponent} has been told that you are still thinking.")
            }
            (true, None, false) if action.announce => format!("{opponent} is still thinking."),
            (true, None, _) if let Some(days) = action.gift => self.gift(by, days),
            (true, None, true) if !action.conditions.lines.is_empty() => {
                "Your conditional moves are noted.".to_owned()
            }
            (true, None, true) if action.conditions.clears => {
                "Your conditional moves are dropped.".to_owned()
            }
            (true, None, true) => format!("Your message has gone to {opponent}."),
            (true, None, false) => format!("{opponent} has sent you a message."),
        };
        document.headline(headline);
        if is_own && action.act == Some(Declaration::OfferDraw) {
            document.text(format!(
                "Your offer stands until {opponent} accepts it, declines it or moves."
            ));
        }
        if action.announce {
            let long = self.long_move();
            document.text(format!(
                "This move may now take more than {long} with no penalty (rule C5). The clock keeps running."
            ));
        }
    }

    fn said(&self, document: &mut Document, by: Side, action: &GameAction, has_prose: bool) {
        if let Some(words) = &action.say {
            document
                .text(if by == self.side {
                    "You said:".to_owned()
                } else {
                    format!("{} says:", self.opponent())
                })
                .quote(words);
        }
        if has_prose && !self.view.can_talk {
            document.aside("The other words in your mail were not passed on.");
        } else if has_prose {
            let opponent = self.opponent();
            document.aside(format!("The other words in your mail were not passed on. To send {opponent} a message, begin a line with “say”."));
        }
    }

    fn side_effects(&self, document: &mut Document, back: Option<&Return>, penalty: Span) {
        if penalty > Span::ZERO {
            document.callout(
                Tone::Urgent,
                format!(
                    "This move took more than {} with no notice, so it cost you {} (rule C6).",
                    self.long_move(),
                    phrase::span(penalty)
                ),
            );
        }
        if let Some(Return { event, games }) = back {
            document.callout(
                Tone::Urgent,
                match event {
                    LeaveEvent::Ended { kept, .. } => format!(
                        "This move has ended your leave, and your clocks are running again. {}",
                        super::leave::kept(*kept)
                    ),
                    _ => "This move has started your clocks again, in all your games.".to_owned(),
                },
            );
            let waiting: Vec<_> = games
                .iter()
                .filter(|game| game.is_to_move)
                .cloned()
                .collect();
            if !waiting.is_empty() {
                document.push(self.pen.game_list(&waiting, "your"));
            }
        }
    }

    fn alert(&self, document: &mut Document, alert: Alert) {
        let (opponent, long, penalty) = (self.opponent(), self.long_move(), self.penalty());
        let days = |days: u16| phrase::count(days.into(), "day");
        document.headline(match alert {
            Alert::EarlyWarning => {
                format!(
                    "{opponent} has been waiting {} for your move.",
                    days(self.view.rules.early_warning_days)
                )
            }
            Alert::Penalty => format!("You have lost {penalty} of your time against {opponent}."),
            Alert::Reminder => format!("A reminder: {opponent} is still waiting for your move."),
            Alert::FinalWarning => {
                format!("Your time against {opponent} is nearly up. Please move now.")
            }
        });
        if alert == Alert::Penalty {
            document.text(format!(
                "A move that takes more than {long} with no notice costs {penalty} (rule C6). The game goes on."
            ));
        }
        document.text(if self.view.moves.is_empty() {
            "The game is waiting for your first move.".to_owned()
        } else {
            format!(
                "The last move was {}. Please reply with yours.",
                self.last_moves(1)
            )
        });
    }

    pub fn result(&self) -> String {
        let Some(end) = self.view.end else {
            return String::new();
        };
        let how = ending(end.ending);
        match end.score {
            Score::Win(winner) if winner == self.side => {
                format!("You have won against {}, {how}.", self.opponent())
            }
            Score::Win(_) if end.ending == Ending::Time => {
                format!("You have lost on time against {}.", self.opponent())
            }
            Score::Win(_) => format!("{} has won, {how}.", self.opponent()),
            Score::Draw => format!("Your game against {} is drawn {how}.", self.opponent()),
            Score::Void => format!(
                "Your game against {} is closed with no result.",
                self.opponent()
            ),
        }
    }

    fn over(&self, document: &mut Document) {
        let Some(end) = self.view.end else { return };
        document.headline(self.result());
        if end.ending == Ending::Time {
            let mut text = format!(
                "The deadline was {}, and no move had been played by then (rule C4).",
                self.pen.time(end.at)
            );
            if self.view.is_penalised {
                text += &format!(
                    " It included the penalty of {} for a move of more than {} (rule C6).",
                    self.penalty(),
                    self.long_move()
                );
            }
            document.text(text);
            if self.view.to_move == self.side {
                document.text("If illness or lost mail was the cause, reply and tell us. Your words go to the organisers, who can reopen the game.");
            }
        } else if !self.view.moves.is_empty() {
            document.text(format!("The last move was {}.", self.last_moves(1)));
        }
    }

    fn ruled(&self, document: &mut Document, ruling: &Ruling, reason: &str) {
        let turn = self.whose_move();
        document.headline(match ruling {
            Ruling::Undone(moves) if moves.is_empty() => {
                format!("The organiser has taken back the end of this game. {turn}")
            }
            Ruling::Undone(moves) => format!(
                "The organiser has taken back {}. {turn}",
                phrase::list(moves.iter().map(|san| self.pen.spell(san)), "and")
            ),
            Ruling::TimeGiven { to, span } => {
                let who = if *to == self.side {
                    "you"
                } else {
                    self.opponent().as_str()
                };
                format!(
                    "The organiser has given {who} {} more.",
                    phrase::span(*span)
                )
            }
            Ruling::Reinstated => format!("This game has been reopened. {turn}"),
            Ruling::Result => self.result(),
        });
        document.text("The reason given:").quote(reason);
        if matches!(ruling, Ruling::Undone(_)) {
            document.aside("Any conditional moves in this game are dropped.");
        }
    }
}
