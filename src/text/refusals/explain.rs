//! A sentence for each kind of refusal.

use super::explainer::Explainer;
use super::{competition, leave, organiser};
use crate::club::{BadTimeControl, Club, Ending, GameId, Preferences, TimeControl};
use crate::referee::{GameLine, GameView, NoTakeBack, Person, Refusal};
use crate::text::catalogue::{Language, say};
use crate::text::choice::letters_of;
use crate::text::competitions::title;
use crate::text::phrases::{and_list, or_list, paragraph, time};

/// A refusal in words, with the language's piece letters and the club's time zone.
pub fn explain(
    language: Language,
    club: &Club,
    refusal: &Refusal,
    view: Option<&GameView>,
) -> String {
    let preferences = Preferences {
        language: Some(language.tag()),
        ..Preferences::default()
    };
    explain_in(language, club, preferences, refusal, view)
}

/// A refusal in words, with a member's own piece letters and time zone.
pub fn explain_in(
    language: Language,
    club: &Club,
    preferences: Preferences,
    refusal: &Refusal,
    view: Option<&GameView>,
) -> String {
    let line = view.and_then(|view| view.line().ok());
    Explainer {
        language,
        club,
        letters: letters_of(club, preferences),
        is_read_aloud: false,
        zone: preferences.zone.unwrap_or(club.zone),
        game: view.zip(line.as_ref()),
    }
    .explain(refusal)
}

/// Whether a person will see the words in which we found no command.
pub fn who_has_read(language: Language, is_passed_on: bool) -> String {
    if is_passed_on {
        say!(language, "words-passed-on")
    } else {
        say!(language, "words-not-seen")
    }
}

impl Explainer<'_> {
    pub fn explain(&self, refusal: &Refusal) -> String {
        let language = self.language;
        let view = self.game.map(|(view, _)| view);
        let mover = view.map(|view| &view.players[view.to_move].name);
        match refusal {
            Refusal::NoSuchMember(text) => say!(language, "refusal-no-such-member", text),
            Refusal::WhichMember { text, choices } => which_member(language, text, choices),
            Refusal::Misspelt { text, choices } => {
                let names = or_list(language, choices.iter().map(|person| &person.name));
                say!(language, "refusal-misspelt", text, names)
            }
            Refusal::NoTakeBack(cause) => match cause {
                NoTakeBack::NotAllowed => say!(language, "refusal-take-back-not-allowed"),
                NoTakeBack::NoMove => say!(language, "refusal-take-back-no-move"),
                NoTakeBack::AskedAlready => say!(language, "refusal-take-back-asked"),
                NoTakeBack::NotAsked => say!(language, "refusal-take-back-not-asked"),
            },
            Refusal::NoSuchGame(game) => say!(language, "refusal-no-such-game", game),
            Refusal::NotYourGame(game) => say!(language, "refusal-not-your-game", game),
            Refusal::NoGames => say!(language, "refusal-no-games"),
            Refusal::NoGameAgainst { text, games } => say!(
                language,
                "refusal-no-game-against",
                text,
                games = running_games(language, games)
            ),
            Refusal::WhichGame(games) => say!(
                language,
                "refusal-which-game",
                games = running_games(language, games),
                example = games.first().map_or(1, |game| game.id.0)
            ),
            Refusal::GameOver => match view.and_then(|view| view.end) {
                Some(end) if end.ending == Ending::Time => say!(
                    language,
                    "refusal-lost-on-time",
                    time = time(language, end.at, self.zone)
                ),
                _ => say!(language, "refusal-game-over"),
            },
            Refusal::Overdue => match mover {
                Some(mover) => say!(language, "refusal-overdue", mover),
                None => say!(language, "refusal-overdue-unnamed"),
            },
            Refusal::NotYourTurn => {
                let turn = match mover {
                    Some(mover) => say!(language, "refusal-not-your-turn", mover),
                    None => say!(language, "refusal-not-your-turn-unnamed"),
                };
                let may_ask = view.is_some_and(|view| {
                    view.allows_take_back
                        && view.take_back.is_none()
                        && view.moves.len() > view.set_plies
                });
                let remedy = may_ask.then(|| say!(language, "refusal-slip-remedy"));
                paragraph([turn, self.last_move()].into_iter().chain(remedy))
            }
            Refusal::AlreadyPlayed => match mover {
                Some(mover) => say!(language, "refusal-already-played", mover),
                None => say!(language, "refusal-already-played-unnamed"),
            },
            Refusal::EarlierPosition => paragraph([
                say!(language, "refusal-earlier-position"),
                self.last_move(),
                say!(language, "refusal-earlier-position-remedy"),
            ]),
            Refusal::Move(no_move) => self.no_move(no_move),
            Refusal::WhichMove(sans) => say!(
                language,
                "refusal-which-move",
                moves = and_list(language, self.name_moves(sans))
            ),
            Refusal::AttachmentDiffers => say!(language, "refusal-attachment-differs"),
            Refusal::Contradictory => say!(language, "refusal-contradictory"),
            Refusal::NoDrawOffer => say!(language, "refusal-no-draw-offer"),
            Refusal::AlreadyOffered => say!(language, "refusal-already-offered"),
            Refusal::OfferTooSoon(moves) => say!(language, "refusal-offer-too-soon", moves),
            Refusal::GiftTooLarge(days) => say!(language, "refusal-gift-too-large", days),
            Refusal::Condition(fault) => self.condition(fault),
            Refusal::NoClaim {
                repetitions,
                quiet_moves,
            } => say!(language, "refusal-no-claim", repetitions, quiet_moves),
            Refusal::NoneWaiting => say!(language, "overview-none-waiting"),
            Refusal::BadPhone(text) => say!(language, "refusal-bad-phone", text),
            Refusal::WhichReader(people) => say!(
                language,
                "refusal-which-reader",
                names = or_list(language, people.iter().map(|person| &person.name)),
                example = people
                    .first()
                    .map(|person| person.name.to_string())
                    .unwrap_or_default()
            ),
            Refusal::NoticeTooLate => {
                let rules = view.map_or(self.club.rules.clock, |view| view.rules);
                say!(
                    language,
                    "refusal-notice-too-late",
                    days = rules.notice_by_day
                )
            }
            Refusal::NoTalk => paragraph([
                say!(language, "refusal-no-talk"),
                say!(language, "refusal-no-talk-remedy"),
            ]),
            Refusal::PlayingYourself => say!(language, "refusal-playing-yourself"),
            Refusal::NoSuchRate { asked, rates } => paragraph([
                say!(
                    language,
                    "refusal-no-such-rate",
                    days = asked.first_allowance().whole_days(),
                    rates = or_list(language, rates)
                ),
                say!(language, "refusal-control-per-move"),
            ]),
            Refusal::HasNoAddress(person) => {
                say!(language, "refusal-has-no-address", name = person.name)
            }
            Refusal::BadTimeControl(text) => bad_time_control(language, text),
            Refusal::NobodyToPlay => say!(language, "refusal-nobody-to-play"),
            Refusal::IsGuest(person) => say!(language, "refusal-is-guest", name = person.name),
            Refusal::BeingAdjudicated => say!(language, "refusal-being-adjudicated"),
            Refusal::NotAdjudicated => say!(language, "refusal-not-adjudicated"),
            Refusal::ClaimsClosed => say!(language, "refusal-claims-closed"),
            Refusal::AnalysisTooLong => say!(language, "refusal-analysis-too-long"),
            Refusal::HasLeft(person) => say!(language, "refusal-has-left", name = person.name),
            Refusal::AlreadyInvited(person) => {
                say!(language, "refusal-already-invited", name = person.name)
            }
            Refusal::InvitedByThem(person) => {
                say!(language, "refusal-invited-by-them", name = person.name)
            }
            Refusal::MatchesWaiting(titles) => say!(
                language,
                "refusal-matches-waiting",
                count = titles.len(),
                names = and_list(language, titles.iter().map(|own| title(language, own)))
            ),
            Refusal::InvitationGone => say!(language, "refusal-invitation-gone"),
            Refusal::NothingToAnswer => say!(language, "refusal-nothing-to-answer"),
            Refusal::DrawOrTakeBack => say!(language, "refusal-draw-or-take-back"),
            Refusal::WhichToAnswer { invitations, draws } => {
                which_to_answer(language, invitations, draws)
            }
            Refusal::NothingToConfirm => say!(language, "refusal-nothing-to-confirm"),
            Refusal::NotUnderstood { is_passed_on } => paragraph([
                say!(language, "refusal-not-understood"),
                who_has_read(language, *is_passed_on),
            ]),
            Refusal::LineUnread => say!(language, "refusal-line-unread"),
            Refusal::Trouble { is_passed_on } => paragraph([
                who_has_read(language, *is_passed_on),
                say!(
                    language,
                    "trouble-how-to-stop-clocks",
                    days = self.club.rules.leave.shortest
                ),
            ]),
            Refusal::AnswersAnnouncement { is_passed_on } => paragraph([
                who_has_read(language, *is_passed_on),
                say!(language, "announcement-answered"),
            ]),
            Refusal::QuestionGone => say!(language, "refusal-question-gone"),
            Refusal::PositionChanged => paragraph([
                say!(language, "refusal-position-changed"),
                self.last_move(),
                say!(language, "refusal-position-changed-remedy"),
            ]),
            Refusal::Unclear => say!(language, "refusal-unclear"),
            Refusal::BadWhere => say!(language, "refusal-bad-where"),
            Refusal::UnknownZone(text) => say!(language, "refusal-unknown-zone", text),
            Refusal::UnreadableDates => say!(language, "refusal-unreadable-dates"),
            Refusal::NotOrganiser => say!(language, "refusal-not-organiser"),
            Refusal::Leave(refusal) => leave::explain(language, refusal),
            Refusal::Competition(refusal) => competition::explain(language, self.club, refusal),
            Refusal::Admin(error) => organiser::explain(language, error),
        }
    }
}

fn running_games(language: Language, games: &[GameLine]) -> String {
    let games = games.iter().map(|game| {
        say!(
            language,
            "refusal-game-item",
            game = game.id,
            opponent = game.opponent.name
        )
    });
    and_list(language, games)
}

fn which_member(language: Language, text: &str, choices: &[Person]) -> String {
    let has_namesake = |one: &Person| {
        choices
            .iter()
            .any(|other| one.id != other.id && one.name == other.name)
    };
    if !choices.iter().any(has_namesake) {
        let names = or_list(language, choices.iter().map(|person| &person.name));
        return say!(language, "refusal-which-member", text, names);
    }
    let names = choices.iter().map(|person| {
        say!(
            language,
            "refusal-namesake-item",
            name = person.name,
            number = person.id.0
        )
    });
    say!(
        language,
        "refusal-which-namesake",
        text,
        names = or_list(language, names)
    )
}

fn which_to_answer(language: Language, invitations: &[Person], draws: &[GameId]) -> String {
    let invitations = invitations
        .iter()
        .map(|person| say!(language, "refusal-invitation-item", name = person.name));
    let draws = draws
        .iter()
        .map(|game| say!(language, "refusal-draw-item", game));
    let choices = or_list(language, invitations.chain(draws));
    say!(language, "refusal-which-to-answer", choices)
}

/// The examples, and the reason if there is more to it than the spelling.
fn bad_time_control(language: Language, text: &str) -> String {
    let reason = match text.parse::<TimeControl>() {
        Err(BadTimeControl::TooLong) => Some(say!(language, "refusal-control-too-long")),
        Err(BadTimeControl::Zero) => Some(say!(language, "refusal-control-zero")),
        Err(BadTimeControl::LowCap) => Some(say!(language, "refusal-control-low-cap")),
        Err(BadTimeControl::Unreadable) | Ok(_) => None,
    };
    paragraph(
        [say!(language, "refusal-bad-time-control", text)]
            .into_iter()
            .chain(reason),
    )
}
