//! Every kind of page against WCAG 2.2 AA as far as axe-core can tell, and at twice the text size on a phone.

use std::fs;

use super::Site;
use super::browser::sign_in;
use super::chromium::Chromium;
use crate::harness::{BOB, OLGA, leave_out};

const AXE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/target/node/node_modules/axe-core/axe.min.js"
);

const AUDIT: &str = "
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    return axe.run(document, { runOnly: tags, iframes: false, preload: false, resultTypes: ['violations'] })
        .then(found => found.violations.map(rule => `${rule.id}: ${rule.nodes[0].html}`));";

const SIZES: &str = "return [parseFloat(getComputedStyle(document.body).fontSize), document.documentElement.scrollWidth]";

pub const PUBLIC: &str = "./ ladder ladder/embed sheet cup championship competitions ratings games games/1 rules honours members/1 join login nowhere";
pub const OWN: &str = "me me/data me/games/2 me/games/2?revision=0&san=e4";
const DESK: &str = "desk desk/club desk/results desk/results/1 desk/members desk/members/1 desk/ladder desk/competitions desk/competitions/2 desk/games desk/games/1 rehearsal rehearsal/1";

/// With a cup, a championship and a result, and with game 2 in which Olga is to move.
pub fn busy_site() -> Site {
    let site = Site::start("");
    for member in ["Ann", "Bob", "Olga"] {
        site.club
            .ok(&["member", "edit", member, "--standard", "1500"]);
    }
    site.club.ok(&["result", "add", "Olga beat Ann"]);
    for (kind, deadlines, draw) in [
        ("cup", "1 Feb,1 Mar", "Ann v Bob, Olga"),
        ("championship", "1 Feb,1 Mar,1 Apr", "Ann, Bob, Olga"),
    ] {
        site.club.ok(&[kind, "open", "--closes", "5 Jan"]);
        site.club
            .ok(&[kind, "draw", "--deadlines", deadlines, "--by-hand", draw]);
    }
    site.club.ok(&["game", "new", "Olga", "Bob"]);
    site.club.ok(&["as", "Ann", "e4"]);
    site
}

/// What is wrong with the page that is open.
fn faults(browser: &Chromium, axe: &str, page: &str) -> Vec<String> {
    let found = browser.run(&format!("{axe}\n{AUDIT}"));
    let found = found
        .as_array()
        .unwrap_or_else(|| panic!("{page}: {found}"));
    let mut faults: Vec<String> = found
        .iter()
        .map(|fault| format!("{page}: {fault}"))
        .collect();
    browser.set_text_size(32);
    let sizes = browser.run(SIZES);
    if sizes[0].as_f64() < Some(32.0) || sizes[1] != 360 {
        faults.push(format!(
            "{page}: at twice the size, its text and its width are {sizes}"
        ));
    }
    browser.set_text_size(16);
    faults
}

#[test]
fn no_page_breaks_a_rule_of_axe_core_or_is_too_wide_at_twice_the_text_size() {
    let Ok(axe) = fs::read_to_string(AXE) else {
        return leave_out("axe-core is not installed");
    };
    let Some(browser) = Chromium::with_scripts() else {
        return;
    };
    let (site, mut found) = (busy_site(), Vec::new());
    let mut audit = |pages: &str| {
        for page in pages.split(' ') {
            found.extend(faults(browser.open(&site.url(page)), &axe, page));
        }
    };
    audit(PUBLIC);
    sign_in(&site, &browser, OLGA);
    audit(DESK);
    audit("me me/games/2");
    // German has the longer words.
    site.club.ok(&["member", "edit", OLGA, "--language", "de"]);
    audit(OWN);
    audit("ladder rules cup");
    site.club.ok(&["member", "edit", OLGA, "--language", "en"]);
    browser.open(&site.url("me/games/2")).click("knight on g1");
    found.extend(faults(&browser, &axe, "a chosen piece"));
    site.club.ok(&["as", BOB, "login"]);
    found.extend(faults(
        browser.open(&site.url(&site.mailed(BOB, "login"))),
        &axe,
        "a mailed link",
    ));
    assert!(found.is_empty(), "{}", found.join("\n"));
}
