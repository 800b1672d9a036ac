use super::*;

/// Both castlings, a promotion, en passant on d6, a capture on g5, and two knights that reach d2.
const BUSY: &str = "6k1/4P1pp/8/3pP1p1/8/1N3N2/8/R3K2R w KQ d6 0 12";

#[track_caller]
fn check(position: &Position, letters: Letters, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(outcome(position, text, letters), *expected, "{text}");
    }
}

#[test]
fn one_move_in_many_hands() {
    let opening = Position::default();
    let busy = position(BUSY);
    for (position, san, texts) in [
        (
            &opening,
            "Nf3",
            "Nf3|1. Nf3|1.Nf3|Nf3!|Nf3.|nf3|NF3|Ng1-f3|g1f3|G1-F3|7163|♘f3|♞ f3|Ngf3|N-f3|N f3|Kt-f3",
        ),
        (
            &opening,
            "Nf3",
            "knight to f3|Knight f3|knight from g1 to f3|knight on g1 to f3|g1 to f3",
        ),
        (&opening, "e4", "e4|E4|e2e4|e2-e4|Pe4|pawn to e4|5254"),
        (
            &busy,
            "Nxg5",
            "Nxg5|N:g5|Ng5|Nf3xg5|N x g5|knight takes g5|knight takes the pawn on g5",
        ),
        (
            &busy,
            "exd6",
            "exd6|ed6|exd6 e.p.|exd6ep|exd6 (en passant)|e5d6|5546",
        ),
        (
            &busy,
            "O-O",
            "O-O|0-0|oo|OO|o - o|castles short|castle kingside|short castling|e1g1|5171",
        ),
        (
            &busy,
            "O-O-O",
            "O-O-O|0-0-0|ooo|castles long|castle on the queen's side|e1c1|5131",
        ),
        (
            &busy,
            "e8=Q#",
            "e8Q|e8=Q|e8q|e8(Q)|e8/Q|e8 Q|e8=Q#|e7e8q|57581|e8 queen|e8, promoting to a queen",
        ),
        (&busy, "e8=R+", "57582"),
        (&busy, "e8=B", "57583"),
        (&busy, "e8=N", "57584|e8N|e8=♘"),
        (&busy, "Nbd2", "Nbd2|Nb3d2|b3d2"),
    ] {
        for text in texts.split('|') {
            assert_eq!(outcome(position, text, Letters::English), san, "{text}");
        }
    }
}

#[test]
fn what_fits_several_moves_or_none_is_not_played() {
    let cases = [
        ("Nd2", "ask Nbd2 Nfd2"),
        ("N3d2", "ask Nbd2 Nfd2"),
        ("e8", "ask e8=B e8=N e8=Q# e8=R+"),
        ("5758", "ask e8=B e8=N e8=Q# e8=R+"),
        ("Nxh4", "NothingToCapture"),
        ("Nf5", "Unreachable"),
        ("Sh4", "UnknownLetter"),
        ("Nc5+", "ask Nc5"),
        ("castles", "ask O-O O-O-O"),
        ("Kg1", "ask O-O"),
    ];
    check(&position(BUSY), Letters::English, &cases);
    check(
        &Position::default(),
        Letters::English,
        &[("O-O", "CannotCastle")],
    );
    check(
        &position("4r2k/8/8/8/8/8/P7/4K3 w - - 0 1"),
        Letters::English,
        &[("a3", "InCheck")],
    );
    check(
        &position("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1"),
        Letters::English,
        &[("Nc3", "ExposesKing")],
    );
}

#[test]
fn descriptive_notation_is_not_taken_for_algebraic() {
    let knight = position("7k/8/8/8/8/8/8/K1N5 w - - 0 1");
    check(
        &knight,
        Letters::English,
        &[
            ("N-B3", "ask Nb3"),
            ("Kt-B3", "ask Nb3"),
            ("N-b3", "Nb3"),
            ("C1-B3", "Nb3"),
        ],
    );
}

#[test]
fn a_b_is_the_pawn_or_the_bishop() {
    let both = position("7k/8/8/8/2p5/1P1B4/8/4K3 w - - 0 12");
    let cases = [
        ("bxc4", "bxc4"),
        ("Bxc4", "ask Bxc4 bxc4"),
        ("12. Bxc4", "Bxc4"),
        ("12. BXC4", "ask Bxc4 bxc4"),
    ];
    check(&both, Letters::English, &cases);
    let only_pawn = position("7k/8/8/8/2p5/1P6/8/4K3 w - - 0 12");
    check(&only_pawn, Letters::English, &[("Bxc4", "bxc4")]);
    let only_bishop = position("7k/8/8/8/2p5/3B4/8/4K3 w - - 0 12");
    check(&only_bishop, Letters::English, &[("bxc4", "Bxc4")]);
}

/// A writer who has overlooked the pin meant the pinned piece.
#[test]
fn a_pin_does_not_hand_the_capture_to_the_other_b() {
    let pinned_pawn = position("1r5k/8/8/8/2p5/1P1B4/8/1K6 w - - 0 12");
    check(
        &pinned_pawn,
        Letters::English,
        &[
            ("bxc4", "ask Bxc4"),
            ("Bxc4", "ask Bxc4"),
            ("12. Bxc4", "Bxc4"),
        ],
    );
    let pinned_bishop = position("3r3k/8/8/8/2p5/1P1B4/8/3K4 w - - 0 12");
    check(
        &pinned_bishop,
        Letters::English,
        &[
            ("bxc4", "bxc4"),
            ("Bxc4", "ask bxc4"),
            ("12. Bxc4", "ask bxc4"),
        ],
    );
}

#[test]
fn letters_follow_the_writers_language() {
    let open = position("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    for (text, meanings) in [
        ("Bc4", &["Bc4", "c4"][..]),
        ("bc4", &["Bc4", "c4"]),
        ("Pf3", &["f3", "Nf3"]),
        ("Bb5", &["Bb5"]),
        ("Lc4", &["Bc4"]),
        ("b4", &["b4"]),
        ("S f3", &["Nf3"]),
    ] {
        let written = Written::scan(text, true).unwrap().0;
        let read = open.read(&written, Letters::German);
        assert_eq!(open.meanings(&read), meanings, "{text}");
    }

    let position = position("7k/P7/8/8/8/8/8/R3K1N1 w - - 0 1");
    check(
        &position,
        Letters::German,
        &[
            ("Sf3", "Nf3"),
            ("Nf3", "Nf3"),
            ("Td1", "Rd1"),
            ("a8D", "a8=Q+"),
        ],
    );
    check(
        &position,
        Letters::French,
        &[
            ("Cf3", "Nf3"),
            ("Rd1", "Kd1"),
            ("Td1", "Rd1"),
            ("a8=F", "a8=B"),
        ],
    );
    check(
        &position,
        Letters::Spanish,
        &[("cf3", "Nf3"), ("Rd1", "Kd1"), ("a8=A", "a8=B")],
    );
    check(
        &position,
        Letters::Dutch,
        &[("Pf3", "Nf3"), ("Kd1", "Kd1"), ("a8=L", "a8=B")],
    );
    assert_eq!(
        Letters::French.spell("12. Rxb8+ Kb7 13. O-O b1=N"),
        "12. Txb8+ Rb7 13. O-O b1=C"
    );
    assert_eq!(Letters::named("Français"), Some(Letters::French));
}

#[test]
fn words_after_a_move_are_no_promotion() {
    for text in ["Re8 (a good move)", "e4 (king's pawn)", "Nf3 knight to f3"] {
        assert_eq!(
            Written::scan(text, true).unwrap().0.text,
            text.split(' ').next().unwrap()
        );
    }
}

#[test]
fn what_only_resembles_a_move_is_not_scanned() {
    for text in [
        "e9",
        "i4",
        "E47AB",
        "e44",
        "2027",
        "716355",
        "to e4",
        "pawn on e4",
        "oops",
        "castled",
        "P-K4",
    ] {
        assert_eq!(Written::scan(text, true), None, "{text}");
    }
}
