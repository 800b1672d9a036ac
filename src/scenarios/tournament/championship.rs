//! H1 and H2.

use super::*;

#[test]
fn h2_an_all_play_all_breaks_ties_and_gives_nothing_for_an_unplayed_game() {
    let mut club = TestClub::new();
    club.competition(open(
        TournamentKind::Championship,
        Format::AllPlayAll,
        Play::Board,
    ));
    club.competition(draw(
        CHAMPIONSHIP,
        "1 Feb, 8 Feb, 15 Feb",
        Some("Ann, Bob, Cy, Olive"),
    ))
    .to(OLIVE)
    .says("you play Ann Archer, and you have Black");
    for game in [
        "Ann beat Olive",
        "Cy beat Bob",
        "Bob beat Ann",
        "Ann drew with Cy",
        "Bob drew with Olive",
    ] {
        club.record(game);
    }
    club.wait("60d")
        .0
        .iter()
        .find(|mail| mail.kind == "winner")
        .unwrap()
        .says("Cy Cooper has won");
    let table: Vec<_> = club
        .tournament(CHAMPIONSHIP)
        .table
        .iter()
        .map(|line| {
            (
                line.member.name.to_string(),
                line.points,
                line.sonneborn_berger,
            )
        })
        .collect();
    let expected = [
        ("Cy Cooper", 3, 9),
        ("Bob Baker", 3, 7),
        ("Ann Archer", 3, 5),
        ("Olive Oak", 1, 3),
    ];
    assert_eq!(
        table,
        expected.map(|(name, points, tie_break)| (
            name.to_owned(),
            crate::club::HalfPoints(points),
            crate::club::QuarterPoints(tie_break)
        ))
    );
    assert!(
        matches!(club.query(&Query::RatedGames(CHAMPIONSHIP.into())), Answer::RatedGames(rated) if rated.games.len() == 5)
    );
}

#[test]
fn h2_the_game_between_them_parts_players_who_are_still_level() {
    let mut club = TestClub::new();
    club.competition(open(
        TournamentKind::Championship,
        Format::AllPlayAll,
        Play::Board,
    ));
    club.add("Di Dale", MemberEdit::default());
    club.competition(draw(
        CHAMPIONSHIP,
        "1 Feb, 2 Feb, 3 Feb, 4 Feb, 5 Feb",
        Some("Ann, Bob, Cy, Di, Olive"),
    ));
    for game in [
        "Bob beat Ann",
        "Ann beat Cy",
        "Ann beat Di",
        "Ann drew with Olive",
        "Cy beat Bob",
        "Bob beat Olive",
        "Bob drew with Di",
        "Di beat Cy",
        "Olive beat Cy",
        "Olive drew with Di",
    ] {
        club.record(game);
    }
    let table = club.tournament(CHAMPIONSHIP).table;
    assert_eq!(
        table
            .iter()
            .map(|line| (line.place, &line.member.name.as_str()[..1]))
            .take(2)
            .collect::<Vec<_>>(),
        [(1, "B"), (2, "A")]
    );
}
