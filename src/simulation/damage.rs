//! The audit that every test relies on must itself notice damage, so each kind is planted in a sound club.

use serde_json::{Value, json};

use crate::club::{Format, Game, GameId, MemberId, Play, Span, TournamentKind};
use crate::dialogue::read_hand_draw;
use crate::intent::{CompetitionInstruction, FirstOrder};
use crate::notice::Effects;
use crate::referee::{Changes, Records, Task};
use crate::scenarios::{ANN, BOB, CY, OLIVE, TestClub};
use crate::store::Stored;

/// Game 1 is a friendly, games 2 and 3 are the semi-finals of competition 2, and game 2 is over. Competition 1 is
/// the ladder, with a result that waits. Cy has booked leave and invited Ann.
fn sound_club() -> TestClub {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.play(1, "f3 e5 g4");
    let (order, play, rate) = (FirstOrder::ByRating, None, None);
    club.competition(CompetitionInstruction::StartLadder {
        is_new_season: false,
        everyone: true,
        order,
        play,
        rate,
    });
    club.reply(CY, "I beat Bob");
    club.reply(CY, "play Ann\nleave 1 March to 14 March");
    let (kind, format, closes) = (
        TournamentKind::Championship,
        Format::Knockout,
        "6 Jan".parse().unwrap(),
    );
    club.competition(CompetitionInstruction::Open {
        kind,
        name: None,
        format: Some(format),
        closes,
        play: Play::Email,
        rate,
    });
    club.competition(CompetitionInstruction::Draw {
        competition: "championship".into(),
        deadlines: ["1 May", "1 Sep"]
            .map(|date| date.parse().unwrap())
            .to_vec(),
        seed: None,
        by_hand: Some(read_hand_draw(&format!("{ANN} v {BOB}, {CY} v {OLIVE}"))),
    });
    club.reply_to(&club.last_about(BOB, 2), "resign");
    club
}

/// A record with one field replaced.
fn altered<T: Stored>(record: &T, field: &str, value: &Value) -> T {
    let mut json = json!(record.to_record());
    *json
        .pointer_mut(field)
        .unwrap_or_else(|| panic!("there is no {field}")) = value.clone();
    T::from_record(serde_json::from_value(json).unwrap())
}

impl TestClub {
    fn overwrite(&mut self, fill: impl FnOnce(&mut Changes)) {
        let mut changes = Changes::default();
        fill(&mut changes);
        self.runner
            .store
            .write(|transaction| {
                transaction.apply(Effects {
                    changes,
                    ..Effects::default()
                })
            })
            .unwrap();
    }

    /// Alters each field in turn, expects a finding with the words, and puts the record back.
    #[track_caller]
    fn notices<T: Clone + Stored>(
        &mut self,
        record: &T,
        put: impl Fn(&mut Changes, T),
        damage: &[(&str, Value, &str)],
    ) {
        for (field, value, words) in damage {
            self.overwrite(|changes| put(changes, altered(record, field, value)));
            let broken = self.audit();
            assert!(
                broken.iter().any(|sentence| sentence.contains(words)),
                "{field}: no {words:?} in {broken:#?}"
            );
            self.overwrite(|changes| put(changes, record.clone()));
        }
    }
}

#[test]
fn damage_to_a_game_is_noticed() {
    let mut club = sound_club();
    let put = |changes: &mut Changes, game: Game| drop(changes.games.insert(game.id, game));
    let [running, over] = [1, 2].map(|id| club.runner.store.game(GameId(id)).unwrap().unwrap());
    let damage = [
        (
            "/plies/1/san",
            json!("e4"),
            "Game 1 cannot be checked: a stored game cannot be replayed",
        ),
        (
            "/to_move",
            json!("white"),
            "Game 1 has the wrong side to move",
        ),
        ("/plies/0/charge", Value::Null, "wrongly charged"),
        (
            "/plies/0/charge/penalty",
            json!(432_000),
            "a penalty on a move that was not long",
        ),
        (
            "/conditions/white",
            json!([["Qh4#", "e4"]]),
            "a conditional line that cannot be played",
        ),
        ("/competition", json!(9), "no known competition"),
    ];
    club.notices(&running, put, &damage);
    let damage = [
        (
            "/end/ending",
            json!("checkmate"),
            "Game 2 has an ending that its moves do not bear out",
        ),
        (
            "/end/score",
            json!({"win": "black"}),
            "Game 2 has another result in its competition",
        ),
        ("/end", Value::Null, "a game running in a decided match"),
        ("/draw_offer", json!("white"), "a draw offer stands"),
    ];
    club.notices(&over, put, &damage);
}

#[test]
fn damage_to_a_member_an_invitation_or_a_counter_is_noticed() {
    let mut club = sound_club();
    let store = &club.runner.store;
    let (cy, invitation) = (
        store.member(MemberId(3)).unwrap().unwrap(),
        store.invitations().unwrap()[0],
    );
    let (counters, booking) = (store.counters().unwrap(), json!(cy.leave)[0].clone());
    let damage = [
        (
            "/leave/0/dates/last",
            json!("2027-04-30"),
            "Member 3 has too much leave",
        ),
        (
            "/leave/0/dates/last",
            json!("2027-03-03"),
            "leave that is too short",
        ),
        (
            "/leave/0/pause/until",
            json!("2028-01-01T00:00:00Z"),
            "longer than its dates",
        ),
        ("/leave", json!([booking, booking]), "leave that overlaps"),
        ("/contact", json!({"member": 9}), "member 9 is missing"),
        ("/standing", json!("erased"), "is erased, but has a name"),
        (
            "/standing",
            json!("retired"),
            "a rung for somebody who has left",
        ),
        (
            "/standing",
            json!("retired"),
            "Invitation 1 involves somebody who has left",
        ),
    ];
    club.notices(
        &cy,
        |changes, member| drop(changes.members.insert(member.id, member)),
        &damage,
    );
    let damage = [
        ("/to", json!(3), "one member on both sides"),
        ("/ladder", json!(2), "no known ladder"),
    ];
    club.notices(
        &invitation,
        |changes, own| changes.invitations.extend([(own.id, Some(own))]),
        &damage,
    );
    let damage = [
        (
            "/member",
            json!(3),
            "Member 4 has a number that has not been given out",
        ),
        ("/member", json!(5), "has lost a member"),
        (
            "/game",
            json!(2),
            "a game whose number has not been given out",
        ),
        ("/game", json!(4), "Game 4 cannot be checked"),
        ("/invitation", json!(0), "Invitation 1 has a number"),
        ("/competition", json!(1), "Competition 2 has a number"),
        ("/result", json!(1), "Result 2 has a number"),
    ];
    club.notices(
        &counters,
        |changes, counters| changes.counters = Some(counters),
        &damage,
    );
}

#[test]
fn damage_to_a_competition_is_noticed() {
    let mut club = sound_club();
    let store = &club.runner.store;
    let (ladder, tournament) = (
        store.ladders().unwrap().remove(0),
        store.tournaments().unwrap().remove(0),
    );
    let damage = [
        (
            "/first_order",
            json!([1, 2, 3, 3]),
            "Competition 1 has a player on two rungs",
        ),
        (
            "/first_order",
            json!([1, 2, 4]),
            "somebody who was never on it",
        ),
    ];
    club.notices(
        &ladder,
        |changes, ladder| drop(changes.ladders.insert(ladder.id, ladder)),
        &damage,
    );
    let damage = [
        ("/entrants", json!([1, 2, 3, 3]), "an entrant twice"),
        ("/withdrawn", json!([9]), "a withdrawal with no entry"),
        (
            "/matches/1/drawn",
            json!([1, 4]),
            "a draw that does not fit",
        ),
        ("/matches/0/drawn", Value::Null, "a draw that does not fit"),
        ("/format", json!("all-play-all"), "a draw that does not fit"),
        (
            "/matches/1/pairing/seats",
            json!([1, 4]),
            "players who do not meet",
        ),
        (
            "/matches/1/pairing/games",
            json!([1]),
            "a game that is not its own",
        ),
        ("/winners", json!([2]), "the wrong winner"),
    ];
    club.notices(
        &tournament,
        |changes, own| drop(changes.tournaments.insert(own.id, own)),
        &damage,
    );
}

#[test]
fn a_due_time_that_is_a_second_late_or_missing_is_noticed_and_an_early_one_is_not() {
    let mut club = sound_club();
    let due = club.runner.store.due_times().unwrap();
    let has = |is_kind: fn(&Task) -> bool| due.keys().any(is_kind);
    assert!(
        has(|task| matches!(task, Task::Game(_)))
            && has(|task| matches!(task, Task::Invitation(_)))
    );
    assert!(
        has(|task| matches!(task, Task::Result(_)))
            && has(|task| matches!(task, Task::Tournament(_)))
    );
    for (task, at) in due {
        let mut audit_with = |at| {
            club.overwrite(|changes| changes.due.extend([(task, at)]));
            club.audit().concat()
        };
        assert!(
            audit_with(Some(at + Span::SECOND)).contains("too late"),
            "{task:?}"
        );
        assert_eq!(
            audit_with(None),
            format!("The task {task:?} has no due time.")
        );
        assert_eq!(audit_with(Some(at - Span::HOUR)), "");
    }
}
