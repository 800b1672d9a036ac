//! M3.

use crate::dialogue::read::fixed::{holding_no_command, in_both, without};

const FOOTER: &str = "If this mail reached you in error, please delete it. Ref 20417.";

#[test]
fn a_footer_is_known_again_however_it_is_wrapped_and_numbered() {
    let fixed = in_both(&format!("It rains.\n{FOOTER}"), FOOTER);
    let wrapped = "d4\n\nIf this mail reached you in\nerror, please delete it. Ref 31000.";
    assert_eq!(without(wrapped, &fixed), "d4");
    assert_eq!(
        without("d4\nIf this mail reached you, ignore it", &fixed),
        "d4\nIf this mail reached you, ignore it"
    );
}

#[test]
fn a_banner_on_the_writers_line_must_be_set_off_from_it() {
    for (banner, typed, left) in [
        ("[EXTERNAL]", "[EXTERNAL] d4", "d4"),
        ("** Caution **", "** Caution ** d4", "d4"),
        ("Sent from my Fairphone", "d4 Sent from my Fairphone", "d4"),
        ("but not yet", "yes, but not yet", "yes, but not yet"),
        ("Maybe", "Maybe yes", "Maybe yes"),
    ] {
        assert_eq!(without(typed, &in_both(banner, banner)), left);
    }
}

#[test]
fn a_command_never_becomes_fixed_text() {
    let text = "resign\n\n5254\n\nHon. Treasurer";
    assert_eq!(holding_no_command(in_both(text, text)), ["hon treasurer"]);
}

#[test]
fn a_motto_may_begin_with_say() {
    let motto = "Say no to plastic";
    assert_eq!(
        holding_no_command(in_both(motto, motto)),
        ["say no to plastic"]
    );
}

#[test]
fn a_reference_may_change_from_mail_to_mail() {
    let fixed = in_both(
        "Scanned, reference AX20417B",
        "Scanned, reference 9f31c07e55",
    );
    assert_eq!(
        without("d4\nScanned, reference QQ771", &fixed),
        "d4\nScanned, reference QQ771"
    );
    assert_eq!(without("d4\nScanned, reference 77a01b", &fixed), "d4");
}
