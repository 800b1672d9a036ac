//! Addresses that are wrong, or nearly right.

use super::Site;
use crate::harness::OLGA;

#[test]
fn a_wrong_address_or_method_gets_a_page_with_the_menu() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    for path in [
        "nowhere/",
        "desk/members/abc",
        "desk/results/-1",
        "competitions/99999999999",
        "games/%ff",
        "answer/x/y",
        "rehearsal/ann",
    ] {
        olga.open(path).is(404).has("No such page").has("My games");
    }
    for path in ["logout", "xfcc", "desk/do/retire"] {
        olga.open(path).is(405).has("start from the menu");
    }
    olga.post("style.css", &[], "").is(405).has("My games");
    olga.post("ladder", &[], "").is(403).has("My games");
}

#[test]
fn a_slash_too_many_is_forgiven() {
    let site = Site::start("");
    let mut olga = site.sign_in(OLGA);
    olga.open("desk/").is(200).has("Today");
    olga.open("me/data//").is(200).has("Book leave");
    olga.open("games/1/?turned").is(200).has("Turn the board");
    olga.open("/evil.example/").is(404);
}
