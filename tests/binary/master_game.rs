//! A whole game over SMTP, sent by swaks and read back by pgn-extract.

use std::path::Path;
use std::process::Command;

use crate::harness::{ANN, BOB, Club, Daemon, Letter, Outcome, assert_has, peer};

/// Kasparov v Topalov, Wijk aan Zee 1999.
const SCORE: &str = "1. e4 d6 2. d4 Nf6 3. Nc3 g6 4. Be3 Bg7 5. Qd2 c6 6. f3 b5 7. Nge2 Nbd7 8. Bh6 Bxh6 9. Qxh6 Bb7 \
    10. a3 e5 11. O-O-O Qe7 12. Kb1 a6 13. Nc1 O-O-O 14. Nb3 exd4 15. Rxd4 c5 16. Rd1 Nb6 17. g3 Kb8 18. Na5 Ba8 \
    19. Bh3 d5 20. Qf4+ Ka7 21. Rhe1 d4 22. Nd5 Nbxd5 23. exd5 Qd6 24. Rxd4 cxd4 25. Re7+ Kb6 26. Qxd4+ Kxa5 \
    27. b4+ Ka4 28. Qc3 Qxd5 29. Ra7 Bb7 30. Rxb7 Qc4 31. Qxf6 Kxa3 32. Qxa6+ Kxb4 33. c3+ Kxc3 34. Qa1+ Kd2 \
    35. Qb2+ Kd1 36. Bf1 Rd2 37. Rd7 Rxd7 38. Bxc4 bxc4 39. Qxh8 Rd3 40. Qa8 c3 41. Qa4+ Ke1 42. f4 f5 \
    43. Kc1 Rd2 44. Qa7";

/// Sends the file `reply.eml` in answer to `letter`.
fn send(swaks: &Path, club: &Club, daemon: &Daemon, letter: &Letter) {
    let mut command = Command::new(swaks);
    // With no name, `--config` keeps swaks from reading the user's own settings.
    command.args([
        "--config",
        "--server",
        &daemon.smtp().to_string(),
        "--ehlo",
        "member.example",
    ]);
    command.args([
        "--from",
        &letter.to,
        "--to",
        &letter.reply_to,
        "--data",
        "@reply.eml",
    ]);
    Outcome::from(command.current_dir(club.path("")).output().unwrap()).done();
}

fn movetext(pgn: &str) -> String {
    pgn.lines()
        .filter(|line| !line.starts_with('['))
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_master_game_is_played_to_its_end_across_a_kill() {
    let Some(swaks) = peer("swaks") else { return };
    let club = Club::real("");
    let mut daemon = club.serve();
    club.begin_game();
    let moves: Vec<&str> = SCORE
        .split(' ')
        .filter(|word| !word.ends_with('.'))
        .collect();
    for (ply, words) in moves.iter().chain(&["I resign"]).enumerate() {
        let letter = club.last_to([ANN, BOB][ply % 2]);
        assert_eq!(letter.kind, "your-move", "before {words}: {}", letter.text);
        club.write("reply.eml", &letter.reply(words));
        send(&swaks, &club, &daemon, &letter);
        if ply == moves.len() / 2 {
            daemon.kill();
            daemon = club.serve();
            assert_eq!(club.moves(), moves[..=ply]);
            let before = (club.letters().count(), club.json(&["game", "history", "1"]));
            send(&swaks, &club, &daemon, &letter);
            assert_eq!(
                (club.letters().count(), club.json(&["game", "history", "1"])),
                before
            );
        }
    }

    assert_eq!(club.moves(), moves);
    assert_eq!(club.game()["ending"], "resignation");
    assert_eq!(
        [ANN, BOB].map(|player| club.last_to(player).kind),
        ["game-over"; 2]
    );
    assert_eq!(
        club.letters()
            .filter(|letter| letter.kind == "your-move")
            .count(),
        moves.len() + 1
    );
    let pgn = club.ok(&["game", "pgn", "1"]);
    let tags: Vec<&str> = pgn
        .lines()
        .take(7)
        .map(|line| line[1..].split(' ').next().unwrap())
        .collect();
    assert_eq!(
        tags,
        ["Event", "Site", "Date", "Round", "White", "Black", "Result"]
    );
    assert_eq!(movetext(&pgn), format!("{SCORE} 1-0"));

    let Some(pgn_extract) = peer("pgn-extract") else {
        return;
    };
    club.write("game.pgn", &pgn);
    let read = Outcome::from(
        Command::new(pgn_extract)
            .arg("-s")
            .arg(club.path("game.pgn"))
            .output()
            .unwrap(),
    );
    assert_eq!(read.err, "");
    assert_has(
        &read.out,
        "[White \"Ann Archer\"]\n[Black \"Bob Baker\"]\n[Result \"1-0\"]",
    );
    assert_eq!(movetext(&read.out), format!("{SCORE} 1-0"));
}
