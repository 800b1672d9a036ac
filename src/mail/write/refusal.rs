//! Says why something was not done, and what would work.

use super::document::Document;
use super::{Pen, phrase};
use crate::chess::{BadCondition, BadPosition, Illegal, Letters, Line, Misfit, NoMove, Obstacle};
use crate::club::{Club, Ending, LeaveRefusal, Preferences, Zone};
use crate::referee::{GameLine, GameView, Refusal};

impl<'a> Pen<'a> {
    pub(super) fn refused(
        self,
        reasons: &[(String, Refusal)],
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        let is_question = reasons.iter().all(|(_, refusal)| refusal.is_question());
        self.about(
            view,
            if is_question {
                "Which did you mean?"
            } else {
                "Not done"
            },
            |document, seat| {
                let is_move = reasons.iter().any(|(_, refusal)| {
                    matches!(
                        refusal,
                        Refusal::Move(_) | Refusal::EarlierPosition | Refusal::AttachmentDiffers
                    )
                });
                let is_condition = reasons
                    .iter()
                    .all(|(_, refusal)| matches!(refusal, Refusal::Condition(_)));
                let is_offer = reasons
                    .iter()
                    .all(|(_, refusal)| matches!(refusal, Refusal::OfferTooSoon(_)));
                let is_unread = reasons
                    .iter()
                    .all(|(_, refusal)| matches!(refusal, Refusal::NotUnderstood { .. }));
                document.headline(match (is_question, is_move) {
                    _ if is_unread => "There was more in your mail than we understood.",
                    _ if is_condition => {
                        "A conditional line was not kept, and has changed nothing."
                    }
                    _ if is_offer => "Your draw offer was not passed on.",
                    (true, _) => "We are not sure what you meant, so nothing was done yet.",
                    (false, true) => "Your move was not played.",
                    (false, false) => "We could not do what you asked.",
                });
                for (typed, refusal) in reasons {
                    let reason = Reason {
                        club: self.club,
                        letters: self.letters(),
                        zone: self.zone(),
                        game: seat.map(|seat| (seat.view, &seat.line)),
                    };
                    document
                        .text("You wrote:")
                        .quote(typed)
                        .text(reason.explain(refusal));
                }
                if let Some(seat) = seat.filter(|seat| seat.view.end.is_some()) {
                    document.text(seat.result());
                }
            },
        )
    }
}

/// A refusal in words, for the command line.
pub fn explain(
    _language: crate::text::Language,
    club: &Club,
    refusal: &Refusal,
    view: Option<&GameView>,
) -> String {
    explain_in(_language, club, Preferences::default(), refusal, view)
}

/// The same in a member's own piece letters and time zone.
pub fn explain_in(
    _language: crate::text::Language,
    club: &Club,
    preferences: Preferences,
    refusal: &Refusal,
    view: Option<&GameView>,
) -> String {
    let line = view.and_then(|view| view.line().ok());
    Reason {
        club,
        letters: preferences.letters,
        zone: preferences.zone.unwrap_or(club.zone),
        game: view.zip(line.as_ref()),
    }
    .explain(refusal)
}

pub(super) const NO_TALK: &str = "Messages are switched off in games with a junior.";

struct Reason<'a> {
    club: &'a Club,
    letters: Letters,
    zone: Zone,
    game: Option<(&'a GameView, &'a Line)>,
}

fn games(games: &[GameLine]) -> String {
    phrase::list(
        games
            .iter()
            .map(|game| format!("game {} against {}", game.id, game.opponent.name)),
        "and",
    )
}

impl Reason<'_> {
    fn moves(&self, sans: &[String], joint: &str) -> String {
        phrase::list(sans.iter().map(|san| self.letters.spell(san)), joint)
    }

    fn last_move(&self) -> String {
        let last = self.game.and_then(|(_, line)| line.played().last());
        last.map_or("No move stands yet.".to_owned(), |last| {
            format!(
                "The last move was {}.",
                self.letters.spell(&last.numbered())
            )
        })
    }

    fn explain(&self, refusal: &Refusal) -> String {
        let view = self.game.map(|(view, _)| view);
        let mover = view.map_or("your opponent", |view| {
            view.players[view.to_move].name.as_str()
        });
        match refusal {
            Refusal::NoSuchMember(text) => format!("No member is called “{text}”. Try a first name, a surname or an email address."),
            Refusal::WhichMember { text, choices } => {
                let has_namesakes = choices.iter().any(|one| choices.iter().any(|other| one.id != other.id && one.name == other.name));
                let names = choices.iter().map(|person| if has_namesakes { format!("{} (#{})", person.name, person.id) } else { person.name.to_string() });
                let how = if has_namesakes { "their number or email address" } else { "the full name" };
                format!("“{text}” could be {}. Please write {how}.", phrase::list(names, "or"))
            }
            Refusal::NoSuchGame(id) => format!("There is no game {id}."),
            Refusal::NotYourGame(id) => format!("You are not playing in game {id}. For a list of yours, write “games”."),
            Refusal::NoGames => "You have no game running. To start one, write “play” and a member's name.".to_owned(),
            Refusal::NoGameAgainst { text, games: running } => format!("You have no game running against “{text}”. You are playing {}.", games(running)),
            Refusal::WhichGame(running) => format!(
                "Which game is this for? You are playing {}. Reply to that game's own mail, or begin the line with its number, as in “game {}:”.",
                games(running),
                running.first().map_or(1, |game| game.id.0)
            ),
            Refusal::GameOver => match view.and_then(|view| view.end) {
                Some(end) if end.ending == Ending::Time => format!(
                    "This game was lost on time on {}, and nothing later counts (rule C4). Only an organiser can reopen it.",
                    phrase::time(end.at, self.zone)
                ),
                _ => "This game is already over.".to_owned(),
            },
            Refusal::Overdue => format!("The deadline for {mover} had passed when this arrived (rule C4). We will write as soon as all earlier mail has been read, and any question about a move that came in time has had its answer."),
            Refusal::NotYourTurn => format!("It is not your turn: {mover} is to move. {}", self.last_move()),
            Refusal::AlreadyPlayed => format!("That move has already been played, so all is well. It is not your turn now: {mover} is to move."),
            Refusal::EarlierPosition => format!("You answered a mail about an earlier position. {} Please look at the board as it is now, and reply to this mail.", self.last_move()),
            Refusal::Move(no_move) => self.no_move(no_move),
            Refusal::WhichMove(sans) => format!("Your words name {}. Please reply with just the move that you want to play.", self.moves(sans, "and")),
            Refusal::AttachmentDiffers => "The attached file is not this game with exactly one more move. Please type your move instead.".to_owned(),
            Refusal::Contradictory => "These cannot all be done together. Please reply with only the one that you mean.".to_owned(),
            Refusal::NoDrawOffer => "No draw is on offer from your opponent (rule G2). To offer one yourself, write “offer draw”.".to_owned(),
            Refusal::AlreadyOffered => "Your draw offer already stands, until your opponent answers it or moves (rule G2).".to_owned(),
            Refusal::OfferTooSoon(moves) => format!("Your last offer was declined, so you can offer again after {} (rule G2).", phrase::count(*moves, "more move")),
            Refusal::GiftTooLarge(most) => format!("You can give at most {} now. An organiser can give more.", phrase::count(*most, "day")),
            Refusal::Condition(fault) => self.condition(fault),
            Refusal::UnknownZone(text) => format!("We do not know a time zone “{text}”. Name a large city in it, as in “timezone Paris” or “timezone America/New_York”."),
            Refusal::NoClaim { repetitions, quiet_moves } => format!(
                "A draw can be claimed when a position stands for the third time, or after 50 moves with no capture or pawn move (rule G1). Here the counts are {repetitions} and {quiet_moves}. No move was played. You can send a move alone, or write “offer draw”."
            ),
            Refusal::NoticeTooLate => {
                let rules = view.map_or(self.club.rules.clock, |view| view.rules);
                format!("That notice must come within the first {} days of a move (rule C5), and they are over. You can still move by your deadline.", rules.notice_by_day)
            }
            Refusal::UnreadableDates => "We could not read the dates. Write them as in “leave 3 May to 17 May”, or “leave 10 days” to start today.".to_owned(),
            Refusal::Leave(refusal) => leave(refusal),
            Refusal::PlayingYourself => "A game needs two different members.".to_owned(),
            Refusal::NoSuchRate { asked, rates } => format!("{asked} days is not a time limit of this club. Choose {} (rule C1).", phrase::list(rates, "or")),
            Refusal::HasNoAddress(person) => format!("{} has no email address, and so cannot play by email.", person.name),
            Refusal::AlreadyInvited(person) => format!("You have already invited {}, who has not answered yet.", person.name),
            Refusal::InvitedByThem(person) => format!("{} has already invited you. To play, write “accept {0}”.", person.name),
            Refusal::InvitationGone => "That invitation is no longer open. To make one yourself, write “play” and the member's name.".to_owned(),
            Refusal::NothingToAnswer => "No such invitation or draw offer is waiting for your answer.".to_owned(),
            Refusal::WhichToAnswer { invitations, draws } => {
                let invitations = invitations.iter().map(|person| format!("“accept {}” for that invitation", person.name));
                let draws = draws.iter().map(|id| format!("“game {id}: accept draw” for that draw"));
                format!("More than one thing is waiting for your answer. Write {}; or the same with the word decline.", phrase::list(invitations.chain(draws), "or"))
            }
            Refusal::NothingToConfirm => "No question of ours is waiting for a yes or a no.".to_owned(),
            Refusal::NotUnderstood { is_passed_on } => {
                format!("We found no command that we could follow in these words. {}", super::unread::who_has_read(*is_passed_on))
            }
            Refusal::QuestionGone => "That question has been answered already, or no longer stands. If you still want it done, please write the command again.".to_owned(),
            Refusal::PositionChanged => format!("The position has changed since we asked. {} If you still want it, please write it again.", self.last_move()),
            Refusal::Unclear => "It is not certain what is meant. Give the command alone and in full, with any leave starting today or later.".to_owned(),
            Refusal::Competition(refusal) => super::competition::explain(self.club, refusal),
Refusal::NoTalk => NO_TALK.to_owned(),
            Refusal::HasLeft(person) => format!("{} has left the club.", person.name),
            Refusal::NotOrganiser => "Only an organiser can do that. To reach them, reply in ordinary words.".to_owned(),
            Refusal::Admin(error) => error.to_string(),
        }
    }

    fn condition(&self, fault: &BadCondition) -> String {
        let example = format!(
            "“if {} then {}”",
            self.letters.spell("Nc6"),
            self.letters.spell("Bb5")
        );
        match fault {
            BadCondition::Unsure => format!(
                "We keep a conditional line only if it is beyond doubt. Put each branch on a line of its own, with nothing but moves, as in {example}."
            ),
            BadCondition::OwnTurn => format!(
                "It is your turn, and conditional moves answer your opponent's. {} Put your own move first, and the line below it.",
                self.last_move()
            ),
            BadCondition::Illegal { text, side } => format!("At that point {text} is not a legal move for {side}."),
            BadCondition::Ambiguous { text, choices } => {
                format!("At that point {text} could be {}. Please write it so.", self.moves(choices, "or"))
            }
            BadCondition::WrongNumber { text } => {
                format!("The number of the move {text} does not fit. {}", self.last_move())
            }
            BadCondition::NoReply => format!(
                "A line begins with your opponent's move, takes turns, and ends with one of yours, as in {example}."
            ),
            BadCondition::Conflicts => {
                "Another line gives a different reply to the same move, so neither is kept.".to_owned()
            }
            BadCondition::TooMany => {
                "That is more than we keep. To begin afresh, write “clear conditionals” above your lines.".to_owned()
            }
        }
    }

    fn no_move(&self, no_move: &NoMove) -> String {
        match no_move {
            NoMove::WrongNumber { written } => {
                let next = self.game.map(|(_, line)| {
                    format!(
                        " The next is {}'s move {}.",
                        line.position().turn(),
                        line.position().number()
                    )
                });
                format!(
                    "The move number {written} does not fit.{} {} Please check the board and send your move again.",
                    next.unwrap_or_default(),
                    self.last_move()
                )
            }
            NoMove::Several(texts) => {
                let named = if texts.len() <= 4 {
                    format!("more than one move: {}", phrase::list(texts, "and"))
                } else {
                    "moves that are not those of this game".to_owned()
                };
                format!("You wrote {named}. Please send just the one that you want to play.")
            }
            NoMove::Misfit {
                text,
                misfit: Misfit::Ambiguous(sans),
            } => {
                let number = self.game.map(|(_, line)| line.position()).zip(sans.first());
                let example = number.map(|(position, san)| {
                    format!(
                        ", with its number, as in “{}”",
                        position.numbered(&self.letters.spell(san))
                    )
                });
                format!(
                    "Here {text} could be {}. Please send the one that you mean{}.",
                    self.moves(sans, "or"),
                    example.unwrap_or_default()
                )
            }
            NoMove::Misfit {
                text,
                misfit: Misfit::Doubtful(san),
            } => {
                format!(
                    "If by {text} you mean {}, please write it so.",
                    self.letters.spell(san)
                )
            }
            NoMove::Misfit {
                text,
                misfit: Misfit::Illegal(Illegal { obstacle, instead }),
            } => {
                let why = match obstacle {
                    Obstacle::NothingToCapture { square } => {
                        format!("there is nothing on {square} to capture")
                    }
                    Obstacle::InCheck => "your king is in check, and would still be".to_owned(),
                    Obstacle::ExposesKing => "it would put your king in check".to_owned(),
                    Obstacle::CannotCastle => "you cannot castle that way now".to_owned(),
                    Obstacle::NothingFits => "No legal move fits it.".to_owned(),
                    Obstacle::UnknownLetter(letter) => format!(
                        "{letter} is not a piece in {}. To use other letters, write for example “pieces German”",
                        self.letters.name()
                    ),
                    Obstacle::Unreachable { piece, square } => {
                        format!("no {piece} of yours can go to {square} in that way")
                    }
                };
                let instead = if instead.is_empty() {
                    String::new()
                } else {
                    format!(
                        " You could play, for example, {}.",
                        self.moves(&instead[..instead.len().min(12)], "or")
                    )
                };
                format!("The move {text} is not legal here: {why}.{instead}")
            }
        }
    }
}

fn leave(refusal: &LeaveRefusal) -> String {
    let days = |count: i64| phrase::count(count, "day");
    match refusal {
        LeaveRefusal::Backwards(dates) => format!(
            "The last day, {}, comes before the first. Please write the earlier date first.",
            phrase::date(dates.last)
        ),
        LeaveRefusal::InThePast { first } => format!(
            "Leave cannot start in the past, and {} has gone (rule V2). It can start today.",
            phrase::date(*first)
        ),
        LeaveRefusal::TooShort { asked, shortest } => {
            format!(
                "{} is only {}. Leave lasts at least {} in a row (rule V2).",
                phrase::dates(*asked),
                days(asked.count()),
                days((*shortest).into())
            )
        }
        LeaveRefusal::Overlaps { asked, booked } => format!(
            "{} overlaps your leave for {} (rule V2). To extend that, ask only for the days just before or after it.",
            phrase::dates(*asked),
            phrase::dates(*booked)
        ),
        LeaveRefusal::OverAllowance {
            asked,
            year,
            wanted,
            left,
        } => {
            format!(
                "{} needs {} in {year}, and you have only {left} left that year (rule V1).",
                phrase::dates(*asked),
                days(*wanted)
            )
        }
        LeaveRefusal::TooFarAhead(last) => {
            format!(
                "{} is more than two years away. Please check the year.",
                phrase::date(*last)
            )
        }
        LeaveRefusal::NothingToCancel => "You have no such leave to cancel.".to_owned(),
        LeaveRefusal::AlreadyBegun(dates) => format!(
            "Your leave for {} has begun, so it cannot be cancelled (rule V6). Any move ends it.",
            phrase::dates(*dates)
        ),
        LeaveRefusal::WhichToCancel(periods) => {
            let choices = periods
                .iter()
                .map(|dates| format!("“leave cancel {}”", dates.first.format("%-d %B %Y")));
            format!(
                "You have more than one leave booked. Write {}.",
                phrase::list(choices, "or")
            )
        }
        LeaveRefusal::NotOnLeave => {
            "You are not on leave today. To drop leave that has not begun, write “leave cancel”."
                .to_owned()
        }
        LeaveRefusal::TooSoonBack { shortest, from } => {
            format!(
                "Leave lasts at least {}, so that word works from {} (rule V4). Any move ends your leave at once.",
                days((*shortest).into()),
                phrase::date(*from)
            )
        }
    }
}
