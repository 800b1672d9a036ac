//! The desk shows all that an action would cause, and checks a ruling as it would a report.

use super::Site;
use crate::harness::{ANN, OLGA, assert_has};

impl Site {
    /// Ann has beaten Bob, and then Olga in the final.
    fn play_cup(&self) {
        for member in ["Ann", "Bob", "Olga"] {
            self.club
                .ok(&["member", "edit", member, "--standard", "1500"]);
        }
        self.club
            .ok(&["cup", "open", "--name", "Cup", "--closes", "5 Jan"]);
        self.club.ok(&[
            "cup",
            "draw",
            "--deadlines",
            "1 Feb,1 Mar",
            "--by-hand",
            "Ann v Bob, Olga",
        ]);
        for result in ["Ann beat Bob in the cup", "Ann beat Olga in the cup"] {
            self.club.ok(&["result", "add", result]);
        }
    }
}

#[test]
fn reversing_an_early_result_shows_what_it_undoes_and_tells_those_concerned() {
    let site = Site::start("");
    site.play_cup();
    let correction = [("result", "Bob beat Ann"), ("reason", "A slip")];
    let mut olga = site.sign_in(OLGA);
    olga.open("desk/results/1")
        .press("Correct the result", &correction)
        .has("Cup, Final: the match between Ann Archer and Olga Orlova would be off")
        .has("Cup, Final: Bob Baker and Olga Orlova would be told to play.")
        .has("Cup would no longer be over")
        .has("Mail goes to Ann Archer, Bob Baker and Olga Orlova.")
        .go_back("Yes, do it", &[]);
    assert_eq!(olga.form("Correct the result").values["reason"], "A slip");
    olga.carry_out("Correct the result", &[]);
    site.club.wait_until_sent();
    let mut to_ann = site.club.letters().filter(|letter| letter.to == ANN);
    assert!(to_ann.any(|letter| letter.text.contains("against Olga Orlova is off")));
}

#[test]
fn retiring_says_what_is_lost_and_coming_back_restores_the_rung() {
    let site = Site::start("");
    site.club.ok(&[
        "championship",
        "open",
        "--name",
        "Open",
        "--closes",
        "5 Jan",
        "--play",
        "email",
    ]);
    site.club.ok(&[
        "championship",
        "draw",
        "--deadlines",
        "1 Jun",
        "--by-hand",
        "Bob,Olga",
    ]);
    site.club.ok(&["as", "Ann", "play Bob"]);
    let mut olga = site.sign_in(OLGA);
    olga.open("desk/members/2")
        .press("Retire them", &[])
        .has("Game 1: Ann Archer v Bob Baker would stand still")
        .has("Bob Baker would come off the ladder.")
        .has("Bob Baker would be withdrawn from Open. After the draw, that cannot be undone.")
        .has("Game 2: Bob Baker v Olga Orlova would be closed with no result.")
        .has("from Ann Archer to Bob Baker would be off")
        .press("Yes, do it", &[]);
    assert_eq!(site.ladder(), "AO");
    olga.carry_out("Bring them back", &[])
        .has("Bob Baker is then on rung 2.");
    assert_eq!(site.ladder(), "ABO");
}

#[test]
fn the_only_organiser_cannot_step_down() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    for (action, values) in [
        ("Retire them", &[][..]),
        ("Erase them for good", &[]),
        ("Change their details", &[("organiser", "")]),
        ("Change their details", &[("address", "")]),
    ] {
        olga.open("desk/members/3")
            .press(action, values)
            .has("no organiser");
    }
    site.club.ok(&["member", "edit", "Ann", "--organiser"]);
    olga.open("desk/members/3")
        .press("Retire them", &[])
        .has("Nothing has been done yet");
}

#[test]
fn a_ruling_on_a_result_passes_the_checks_of_a_report() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    site.club.ok(&["result", "add", "Bob beat Ann"]);
    olga.open("desk/results/1")
        .carry_out("Annul the result", &[("reason", "Wrong day")]);
    site.club.ok(&["advance", "1d"]);
    site.club.ok(&["result", "add", "Bob beat Ann"]);
    olga.press("Make it count again", &[])
        .has("must not count twice");

    let mut correct = |result| {
        let values = [("result", result), ("reason", "A slip")];
        olga.open("desk/results/2")
            .press("Correct the result", &values)
            .text()
    };
    assert_has(
        &correct("Bob beat Ann on 1 January 2027"),
        "outside the ladder's season",
    );
    assert_has(&correct("Bob beat Ann in the cup"), "no competition called");
    site.club.ok(&["championship", "open", "--closes", "5 Jan"]);
    site.club.ok(&[
        "championship",
        "draw",
        "--deadlines",
        "1 Jun",
        "--by-hand",
        "Ann,Bob",
    ]);
    assert_has(
        &correct("Bob beat Ann in the championship"),
        "Result 2 would be annulled",
    );
    olga.press("Yes, do it", &[]);
    assert_eq!(site.ladder(), "ABO");
    assert_eq!(
        site.club.json(&["championship", "show"])["winner"]["name"],
        "Bob Baker"
    );
}

#[test]
fn a_club_night_is_recorded_whole_or_not_at_all() {
    let site = Site::start("");
    site.club.ok(&["member", "add", "Cy Cole"]);
    site.club.ok(&["ladder", "place", "Cy"]);
    let night = [
        ("white1", "Ann"),
        ("black1", "Bob"),
        ("score1", "0-1"),
        ("white3", "Cy"),
        ("black3", "Ogla"),
        ("score3", "1-0"),
    ];
    let mut olga = site.sign_in(OLGA);
    olga.open("desk/results")
        .press("Record them", &night)
        .is(422)
        .has("Game 3, Cy v Ogla: No member");
    assert_eq!(site.ladder(), "ABOC");
    olga.carry_out("Continue", &[("black3", "Olga")])
        .has("Result 1 is recorded")
        .has("Cy Cole beat Olga Orlova");
    assert_eq!(site.ladder(), "BACO");
    assert_eq!(site.club.json(&["result", "list"])[0]["white"], 1);
}

#[test]
fn all_that_needs_attention_leads_to_where_it_is_settled() {
    let site = Site::start("");
    site.club.ok(&["advance", "23d"]);
    site.club.ok(&["as", "Bob", "I beat Ann"]);
    site.sign_in(ANN)
        .press("No, dispute it", &[])
        .press("Yes, dispute it", &[("why", "He moved <twice>")]);
    let mut olga = site.sign_in(OLGA);
    for (words, link, there) in [
        (
            "Ann Archer loses on time to Bob Baker unless",
            "Go to game 1",
            "Give a player time",
        ),
        (
            "Ann Archer disputes it: “He moved <twice>”",
            "Decide result 1",
            "Reported by Bob Baker",
        ),
        (
            "Ann Archer has not moved in any game",
            "Go to their page",
            "Stop their clocks",
        ),
    ] {
        olga.open("desk").has(words).follow(link).has(there);
    }
}

#[test]
fn the_member_form_clears_what_is_emptied_and_refuses_what_a_roster_would() {
    let site = Site::start("");
    site.club.ok(&[
        "member",
        "edit",
        "Bob",
        "--guardian",
        "mum@example.org",
        "--ecf-code",
        "120787",
        "--membership",
        "Gold",
        "--expires",
        "2027-08-31",
        "--rapid",
        "1400",
        "--add-address",
        "work@example.org",
    ]);
    let mut olga = site.sign_in(OLGA);
    for (field, typed, cause) in [
        ("address", "bob@example", "is not an email address"),
        ("contact", "Mum <mum@home>", "is not an email address"),
        ("standard", "150", "old three-digit grade"),
        ("junior", "", "Only a junior has a guardian"),
    ] {
        olga.open("desk/members/2")
            .press("Change their details", &[(field, typed)])
            .is(422)
            .has(cause);
    }
    olga.open("desk/members/2")
        .press("Change their details", &[])
        .has("Bob Baker would stay unchanged.");
    let emptied = ["guardian", "code", "tier", "expires", "rapid", "also"].map(|name| (name, ""));
    olga.open("desk/members/2")
        .carry_out("Change their details", &emptied);
    let shown = site.club.ok(&["member", "show", "Bob"]);
    for gone in ["mum@", "120787", "Gold", "2027-08", "1400", "work@"] {
        assert!(!shown.contains(gone), "{shown}");
    }
}

#[test]
fn an_organisers_own_win_waits_and_a_stale_form_undoes_nothing() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    let own = [("white1", "Olga"), ("black1", "Bob"), ("score1", "1-0")];
    olga.open("desk/results")
        .carry_out("Record them", &own)
        .has("once it is confirmed");
    assert_eq!(site.ladder(), "ABO");
    olga.open("desk/members/2");
    site.club.ok(&["member", "edit", "Bob", "--rapid", "1400"]);
    olga.press("Change their details", &[("standard", "1210")])
        .has("standard 1210");
    assert!(!olga.text().contains("rapid"));
}

#[test]
fn the_desk_announces_changes_a_rule_and_admits_somebody_who_asks_to_join() {
    let site = Site::start("");
    let newcomer = [
        ("name", "Zoe <Zane>"),
        ("address", "zoe@example.org"),
        ("words", "I am rated 1500"),
    ];
    site.stranger()
        .open("join")
        .press("Ask to join", &newcomer)
        .has("Thank you");
    let mut olga = site.sign_in(OLGA);
    olga.open("desk")
        .follow("Read it")
        .has("I am rated 1500")
        .carry_out("Add them as a new member", &[])
        .has("Zoe <Zane> is added");
    olga.open("desk/club")
        .carry_out("Change the numbers in the rules", &[("dates_a_year", "37")]);
    olga.open("rules").has("37");
    olga.open("desk/club")
        .press("Show it first", &[("words", "AGM on Tuesday")])
        .has("would go to 4 members");
    olga.open("members/2").has("Results at the board");
    olga.open("honours").has("No competition has been won yet.");
}

#[test]
fn saving_my_data_keeps_what_a_mail_has_set_since_and_going_back_still_undoes_a_tick() {
    let site = Site::start("");
    let mut ann = site.sign_in(ANN);
    let form = ann.open("me/data").form("Save");
    site.club.ok(&["as", ANN, "auto leave on"]);
    ann.send(&form.with(&[("chat", "yes")]), &[])
        .has("Your settings are saved");
    let is_ticked =
        |body: &str, name| body.contains(&format!("name=\"{name}\" value=\"yes\" checked"));
    assert!(is_ticked(&ann.body, "auto-leave") && is_ticked(&ann.body, "chat"));
    ann.send(&form, &[]);
    assert!(is_ticked(&ann.body, "auto-leave") && !is_ticked(&ann.body, "chat"));
}

#[test]
fn a_members_yes_does_no_harm_that_its_page_did_not_show() {
    let site = Site::start("");
    site.club
        .ok(&["event", "open", "Spring", "--format", "section"]);
    site.club
        .ok(&["event", "enter", "Spring", "Ann", "Bob", "Olga"]);
    let mut ann = site.sign_in(ANN);
    ann.open("me").press("Withdraw", &[]);
    site.club.ok(&["event", "start", "Spring"]);
    ann.press("Yes, withdraw me", &[])
        .has("Things have changed since you were asked")
        .press("Yes, withdraw me", &[])
        .has("You have withdrawn");
}

#[test]
fn acting_for_a_member_shows_that_their_move_ends_their_leave() {
    let site = Site::start("");
    site.club.ok(&["as", ANN, "leave 10 days"]);
    site.sign_in(OLGA)
        .open("desk/members/1")
        .press(
            "Act for them, if they have phoned",
            &[("words", "game 1: e4")],
        )
        .has("Ann Archer would no longer be away");
}

#[test]
fn leave_is_not_booked_before_the_page_has_named_a_clock_that_goes_on() {
    let site = Site::start("");
    site.club.ok(&[
        "game",
        "new",
        "Ann",
        "Olga",
        "--clock",
        "triple 10+1 bank 5",
    ]);
    let dates = [("first", "2027-01-05"), ("last", "2027-01-25")];
    site.sign_in(ANN)
        .open("me/data")
        .press("Book leave", &dates)
        .has("Game 2 against Olga Orlova has no leave");
}

#[test]
fn a_match_shows_its_boards_before_it_starts_and_a_guest_can_agree_on_the_website() {
    let site = Site::start("");
    let run = |words: &str| site.club.ok(&words.split(' ').collect::<Vec<_>>());
    run("event open Derby --format match --against Ashford");
    run("member add Gus gus@example.org --guest Ashford");
    run("event enter Derby Ann Gus");
    assert_has(
        &run("event start Derby"),
        "with White first: Ann Archer v Gus",
    );
    site.sign_in("gus@example.org")
        .open("me")
        .has("invites you to play in Derby")
        .press("Accept", &[])
        .has("Game 2");
}

#[test]
fn my_games_gives_the_night_and_the_board_of_a_swiss() {
    let site = Site::start("");
    let run = |words: &str| site.club.ok(&words.split(' ').collect::<Vec<_>>());
    run("event open Winter --format swiss --rounds 1");
    run("event enter Winter Ann Bob");
    run("event start Winter --dates 2027-01-12");
    site.sign_in(ANN)
        .open("me")
        .has("The round is on Tuesday 12 January 2027, and you are on board 1");
}
