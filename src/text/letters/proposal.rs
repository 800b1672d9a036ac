//! Names what an action would do, for the questions that ask about it.

use super::pen::Pen;
use super::perspective::Perspective;
use crate::club::{Purpose, Setting};
use crate::intent::{Enquiry, Intent, Worded};
use crate::notice::Proposal;
use crate::referee::{Action, CompetitionAction, Declaration, GameAction, ResultView};
use crate::text::catalogue::{Language, say};
use crate::text::competitions::{result_in_full, title};
use crate::text::organising::summary;
use crate::text::phrases::and_list;
use crate::text::time_controls::rate;

impl Perspective<'_> {
    /// As in "play 12. Nf3 and offer a draw". `is_own` is false where an organiser acts for a member.
    pub fn action_name(&self, action: &GameAction, is_own: bool) -> String {
        let language = self.language;
        let mut parts = Vec::new();
        if !action.moves.is_empty() {
            parts.push(say!(
                language,
                "action-play",
                moves = self.next_moves(&action.moves)
            ));
        }
        if let Some(days) = action.gift {
            parts.push(say!(language, "action-give-time", is_own, days));
        }
        parts.extend(action.declaration.map(|act| match act {
            Declaration::OfferDraw => say!(language, "action-offer-draw"),
            Declaration::AcceptDraw => say!(language, "action-accept-draw"),
            Declaration::DeclineDraw => say!(language, "action-decline-draw"),
            Declaration::ClaimDraw => say!(language, "action-claim-draw"),
            Declaration::Resign => say!(language, "action-resign"),
            Declaration::AskTakeBack => {
                say!(language, "action-ask-take-back", last = self.last_moves(1))
            }
            Declaration::AllowTakeBack => say!(
                language,
                "action-allow-take-back",
                last = self.last_moves(1)
            ),
            Declaration::RefuseTakeBack => say!(
                language,
                "action-refuse-take-back",
                last = self.last_moves(1)
            ),
        }));
        if action.announce {
            parts.push(say!(language, "action-still-thinking"));
        }
        if action.say.is_some() {
            parts.push(say!(language, "action-say", is_own));
        }
        if action.conditions.clears {
            parts.push(say!(language, "action-drop-conditions", is_own));
        }
        if !action.conditions.lines.is_empty() {
            parts.push(say!(language, "action-leave-conditions"));
        }
        and_list(language, parts)
    }
}

impl Pen<'_> {
    /// As in "take leave for Monday 3 May to Monday 17 May 2027 (15 days)".
    pub(super) fn proposal_name(
        self,
        proposal: &Proposal,
        game: Option<&Perspective<'_>>,
    ) -> String {
        let Intent::For { member, intent } = &proposal.intent else {
            return self.intent_name(&proposal.intent, proposal, game, true);
        };
        let game = game.map(|game| Perspective {
            side: game.view.side_of(member.id).unwrap_or(game.side),
            line: game.line.clone(),
            ..*game
        });
        say!(
            self.language,
            "action-for-member",
            action = self.intent_name(intent, proposal, game.as_ref(), false),
            name = member.name
        )
    }

    fn intent_name(
        self,
        intent: &Intent,
        proposal: &Proposal,
        game: Option<&Perspective<'_>>,
        is_own: bool,
    ) -> String {
        let language = self.language;
        let action = match intent {
            Intent::Act(action) => action,
            Intent::Instruct {
                preview: Some(preview),
                ..
            } => return summary(language.for_preview(), preview),
            Intent::Instruct { .. } | Intent::For { .. } => return String::new(),
            Intent::Enquire(Enquiry::Pass {
                purpose: Purpose::Xfcc,
                ..
            }) => return say!(language, "action-renew-password", is_own),
            Intent::Enquire(Enquiry::Pass { .. }) => {
                return say!(language, "action-renew-calendar", is_own);
            }
            Intent::Enquire(_) => return say!(language, "action-get-mail"),
        };
        match action {
            Action::Game(action) => {
                let Some(game) = game else {
                    return String::new();
                };
                say!(
                    language,
                    "action-in-game",
                    actions = game.action_name(action, is_own),
                    game = game.view.id,
                    opponent = game.opponent()
                )
            }
            Action::BookLeave(dates) => say!(
                language,
                "action-book-leave",
                dates = self.dates(*dates),
                days = dates.count()
            ),
            Action::CancelLeave(dates) => say!(
                language,
                "action-cancel-leave",
                is_own,
                dates = self.dates(*dates)
            ),
            Action::Say(talk) => say!(language, "action-say-to", is_own, name = talk.to.name),
            Action::SetPhone(Some(phone)) => say!(language, "action-set-phone", phone),
            Action::SetPhone(None) => say!(language, "action-remove-phone"),
            Action::ThinkInAll => say!(language, "action-think-in-all", is_own),
            Action::Back => say!(language, "action-end-leave", is_own),
            Action::Invite {
                opponent,
                rate: asked,
                is_unrated,
            } => say!(
                language,
                "action-invite",
                opponent = opponent.name,
                is_unrated,
                rate = rate(language, *asked, self.club.rules.clock)
            ),
            Action::Seek {
                rate: asked,
                is_unrated,
            } => say!(
                language,
                "action-seek",
                is_unrated,
                rate = rate(language, *asked, self.club.rules.clock)
            ),
            Action::Claim { game, claimed } => {
                say!(language, "action-claim", is_win = claimed.is_win, game)
            }
            Action::AnswerInvitation { from, accept, .. } => say!(
                language,
                "action-answer-invitation",
                accept,
                name = from.name
            ),
            Action::Competition(action) => competition(language, action, proposal, is_own),
            Action::Set(asked) => setting(language, *asked, is_own),
        }
    }
}

fn setting(language: Language, setting: Setting, is_own: bool) -> String {
    match setting {
        Setting::Pieces(letters) => say!(language, "action-set-letters", letters),
        Setting::Language(tag) => say!(
            language,
            "action-set-language",
            name = Language::tagged(tag.as_str()).map_or(tag.as_str(), |own| own.own_name())
        ),
        Setting::ScreenReader(is_on) => say!(language, "action-screen-reader", is_on),
        Setting::TimeZone(Some(zone)) => say!(language, "action-set-zone", zone = zone.0.name()),
        Setting::TimeZone(None) => say!(language, "action-set-club-zone"),
        Setting::Chat(true) => say!(language, "action-chat-on"),
        Setting::Chat(false) => say!(language, "action-chat-off"),
        Setting::ConfirmMoves(true) => say!(language, "action-confirm-on"),
        Setting::ConfirmMoves(false) => say!(language, "action-confirm-off", is_own),
        Setting::DailyMail(true) => say!(language, "action-daily-on"),
        Setting::DailyMail(false) => say!(language, "action-daily-off"),
        Setting::Receipts(true) => say!(language, "action-receipts-on", is_own),
        Setting::Receipts(false) => say!(language, "action-receipts-off", is_own),
        Setting::AutoLeave(is_on) => say!(language, "action-auto-leave", is_on),
        Setting::MoveMails(is_on) => say!(language, "action-move-mails", is_on),
        Setting::ShareAddress(is_on) => say!(language, "action-share-address", is_on),
        Setting::SharePhone(is_on) => say!(language, "action-share-phone", is_on),
        Setting::PlainText(true) => say!(language, "action-plain-on"),
        Setting::PlainText(false) => say!(language, "action-plain-off"),
    }
}

fn competition(
    language: Language,
    action: &CompetitionAction,
    proposal: &Proposal,
    is_own: bool,
) -> String {
    match action {
        CompetitionAction::EnterLadder => say!(language, "action-enter-ladder"),
        CompetitionAction::LeaveLadder => say!(language, "action-leave-ladder", is_own),
        CompetitionAction::PauseLadder(true) => say!(language, "action-pause-ladder"),
        CompetitionAction::PauseLadder(false) => say!(language, "action-resume-ladder"),
        CompetitionAction::Challenge(opponent) => {
            say!(language, "action-challenge", opponent = opponent.name)
        }
        CompetitionAction::WithdrawChallenge { other, .. } => say!(
            language,
            "action-withdraw-challenge",
            is_own,
            opponent = other.name
        ),
        CompetitionAction::Enter(named) => say!(
            language,
            "action-enter",
            competitions = and_list(
                language,
                named.iter().map(|(_, name)| title(language, name))
            )
        ),
        CompetitionAction::Withdraw(_, competition) => {
            say!(language, "action-withdraw", competition)
        }
        CompetitionAction::Report(_) => {
            let summary = match &proposal.result {
                Some(Worded::Typed(result)) => result_in_full(language, result),
                Some(Worded::Verbatim(words)) => words.clone(),
                None => String::new(),
            };
            say!(language, "action-report", summary)
        }
        CompetitionAction::Confirm(result) => answer_to_result(language, result, true),
        CompetitionAction::Dispute(result, _) => answer_to_result(language, result, false),
        CompetitionAction::AnswerMatch {
            title: competition,
            accept,
            ..
        } => say!(language, "action-answer-match", accept, competition),
        CompetitionAction::Away {
            title: competition,
            round,
            is_away,
            ..
        } => say!(
            language,
            "action-away",
            is_away,
            round = round + 1,
            competition
        ),
        CompetitionAction::Digest(true) => say!(language, "action-digest-on"),
        CompetitionAction::Digest(false) => say!(language, "action-digest-off"),
    }
}

fn answer_to_result(language: Language, result: &ResultView, is_confirmed: bool) -> String {
    let [first, second] = result.players.each_ref().map(|player| &player.name);
    let outcome = result.outcome;
    if is_confirmed {
        say!(language, "action-confirm-result", outcome, first, second)
    } else {
        say!(language, "action-dispute-result", outcome, first, second)
    }
}
