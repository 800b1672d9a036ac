//! The secretary's chores: announcements, the rules' numbers, strangers and silent members.

use super::*;
use crate::daemon::post::Door;

impl TestClub {
    pub fn stranger(&mut self, from: &str, subject: &str, words: &str) -> club::Sent {
        let raw = self.compose(
            from,
            &format!("To: chess@club.example\nSubject: {subject}\n"),
            words,
        );
        self.deliver(&raw, Door::Smtp)
    }
}

#[test]
fn an_announcement_is_shown_whole_before_it_goes_and_none_of_it_is_a_command() {
    let mut club = TestClub::playing(30);
    let asked = club.reply(
        OLIVE,
        "announce: The AGM is on Tuesday.\n\nretire Ann\nBring a pen.\n\nSent from my iPhone",
    );
    asked
        .are("Olive question")
        .to(OLIVE)
        .says("would go to 4 members")
        .says("Bring a pen")
        .omits("iPhone");
    let sent = club.reply(OLIVE, "yes");
    sent.are(
        "Ann announcement, Bob announcement, Cy announcement, Olive announcement, Olive receipt",
    );
    sent.to(CY)
        .says("A message from Olive Oak")
        .says("retire Ann");
    club.reply(ANN, "announce: I have a cold")
        .are("Ann refused");
    club.reply(OLIVE, "announce to the cup players that it is off")
        .are("Olive refused");
}

#[test]
fn opening_entries_and_closing_the_club_tell_the_members_and_a_competition_can_be_written_to() {
    let mut club = TestClub::new();
    club.reply(OLIVE, "open cup until 1 March called Friends Bowl");
    club.reply(OLIVE, "yes")
        .to(CY)
        .says("You can now enter Friends Bowl")
        .says("enter Friends Bowl");
    club.reply(CY, "enter Friends Bowl").are("Cy receipt");
    club.reply(OLIVE, "announce to Friends Bowl: Bring a clock.");
    club.reply(OLIVE, "yes")
        .are("Cy announcement, Olive receipt");
    club.reply(OLIVE, "club closed 12 Jan");
    club.reply(OLIVE, "yes")
        .to(ANN)
        .says("closed on Tuesday 12 January");
}

#[test]
fn a_changed_rule_holds_for_new_games_and_outlasts_a_restart() {
    let mut club = TestClub::playing(30);
    club.reply(OLIVE, "set rule early warning days to 9")
        .to(OLIVE)
        .says("no longer fit together");
    club.reply(OLIVE, "set rule penalty days to 2")
        .are("Olive question");
    club.reply(OLIVE, "yes")
        .to(ANN)
        .says("Days that the penalty costs: 2, in place of 5")
        .says("keeps the rules");
    club.reopen();
    club.start(CY, BOB, 30);
    assert_eq!([1, 2].map(|id| club.game(id).rules.penalty_days), [5, 2]);
    club.reply(BOB, "show rules")
        .to(BOB)
        .says("Days that the penalty costs: 2");
}

#[test]
fn m5_strangers_reach_the_organisers_once_a_day_and_one_reply_admits_them() {
    let mut club = TestClub::new();
    let first = club.stranger(
        "Dan Dale <dan@example.net>",
        "Joining",
        "I would like to join.",
    );
    first
        .are("Olive forwarded")
        .to(OLIVE)
        .says("I would like to join")
        .says("admit 1");
    club.stranger("Bob Baker <bob@new.example>", "Hello", "Nf3")
        .none();
    club.stranger("sue@example.net", "Dad", "My father is in hospital.")
        .none();
    club.reply(OLIVE, "admit 1")
        .are("Dan welcome, Olive receipt");
    club.wait("23h").none();
    club.wait("1h")
        .are("Olive forwarded")
        .to(OLIVE)
        .says("This may be the member Bob Baker")
        .says("in hospital")
        .omits("join");
    let list = club.last(OLIVE);
    club.reply(OLIVE, "sender 2 is Bob Baker")
        .are("Bob account, Bob account, Olive receipt");
    club.reply_to(&list, "admit 3")
        .to(OLIVE)
        .says("no name for sender 3");
    club.reply_to(&list, "admit 2")
        .to(OLIVE)
        .says("There is no sender 2");
    club.stranger("bob@new.example", "Chess", "games")
        .are("Bob games");
    club.wait("31d");
    club.reply_to(&list, "admit 3 as Sue Baker")
        .to(OLIVE)
        .says("There is no sender 3");
}

#[test]
fn a_flood_of_strangers_is_one_mail_of_bounded_size() {
    let mut club = TestClub::new();
    for number in 0..40 {
        club.stranger(
            &format!("spam{number}@example.net"),
            "Offer",
            &"Buy now. ".repeat(600),
        );
    }
    club.wait("1d")
        .are("Olive forwarded")
        .to(OLIVE)
        .says("30 people")
        .says("no room for 9 more");
}

#[test]
fn the_organisers_hear_once_of_a_member_who_has_gone_silent_and_suspend_them_with_a_word() {
    let mut club = TestClub::playing(30);
    club.start(ANN, CY, 30);
    club.wait("15d");
    club.wait("1d")
        .are("Ann reminder, Olive attention")
        .to(OLIVE)
        .says("Ann Archer has not moved in any game since Monday 4 January");
    club.wait("7d").are("Ann warning");
    club.reply(OLIVE, "suspend")
        .to(OLIVE)
        .says("Ann Archer is suspended");
    club.wait("60d");
    assert!(club.game(1).end.is_none() && club.game(2).end.is_none());
    club.reply(OLIVE, "suspend")
        .to(OLIVE)
        .says("Please say whom");
}

#[test]
fn a_member_who_still_moves_in_one_game_has_not_gone_silent() {
    let mut club = TestClub::playing(30);
    club.start(ANN, CY, 30);
    club.wait("15d");
    club.reply(ANN, "game 2: e4");
    club.reply(ANN, "yes");
    club.wait("1d").are("Ann reminder");
}

#[test]
fn d1_an_organiser_has_a_digest_while_no_competition_is_going_on() {
    let mut club = TestClub::new();
    club.sees_idle_digests = true;
    club.wait("7d")
        .are("Olive digest")
        .to(OLIVE)
        .says("Nothing needs your attention");
}

#[test]
fn a_yes_or_a_no_to_an_announcement_reaches_the_organisers() {
    let mut club = TestClub::new();
    club.reply(ANN, "play Cy");
    club.write(OLIVE, "announce: Who is coming to the dinner?");
    club.reply(OLIVE, "yes");
    for (member, words) in [(ANN, "Yes"), (BOB, "No thank you"), (CY, "I accept")] {
        let sent = club.reply(member, words);
        sent.are(&format!("Olive forwarded, {member} refused"));
        sent.to(OLIVE).says(words);
        sent.to(member).says("gone to the organisers");
    }
}
