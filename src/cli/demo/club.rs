//! The demo's sample club: a month of made-up members' doings, through the same commands as any club's.

mod events;

use anyhow::{Context, Result, bail};

use crate::club::{
    Format, GameId, MemberId, Play, Purpose, RatingKind, Span, Tier, TournamentKind,
};
use crate::daemon::{Reply, Request, Writer};
use crate::dialogue::{Answer, Query, read_hand_draw, read_result};
use crate::intent::{CompetitionInstruction, FirstOrder, Instruction, MemberEdit, NewMember};
use crate::limits;
use crate::mail::Pass;

const ORGANISER: &str = "Olive Oakley";

/// Ann and Bob are members already.
const MEMBERS: [(&str, u16); 14] = [
    ("Ann Archer", 1420),
    ("Bob Baker", 1655),
    (ORGANISER, 1780),
    ("Cyril Cooper", 1120),
    ("Dilys Davies", 1935),
    ("Emeka Eze", 2090),
    ("Fiona Fraser", 1510),
    ("Gita Gupta", 1845),
    ("Hugh Hartley", 1290),
    ("Inês Ilharco", 1600),
    ("Józef Jankowski", 1725),
    ("Kit Kendall", 980),
    ("Mei Lin", 1365),
    ("Tom Turner", 1560),
];

/// White, Black, and the moves so far. In the first, Olive is to move and has let the days go by.
const GAMES: [(&str, &str, &str); 5] = [
    (
        "Olive",
        "Gita",
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O",
    ),
    (
        "Emeka",
        "Tom",
        "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#",
    ),
    ("Dilys", "Olive", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2"),
    ("Olive", "Ann", "c4 e5 Nc3 Nf6 g3"),
    ("Mei", "Hugh", "e4 e6 d4 d5 Nc3 Bb4 e5 c5"),
];

struct Builder<'a>(&'a Writer);

impl Builder<'_> {
    async fn ask(&self, request: Request) -> Result<Reply> {
        match self.0.handle(request).await {
            Reply::No(reason) => bail!("{reason}"),
            Reply::Heard { refusals, .. } if !refusals.is_empty() => {
                bail!("{}", refusals.join(" "))
            }
            reply => Ok(reply),
        }
    }

    async fn admin(&self, admin: Instruction) -> Result<Option<u32>> {
        let Reply::Done(done) = self.ask(Request::Instruct(admin)).await? else {
            bail!("a command gave no summary")
        };
        Ok(done.id)
    }

    async fn competition(&self, admin: CompetitionInstruction) -> Result<Option<u32>> {
        self.admin(Instruction::Competition(admin)).await
    }

    async fn says(&self, member: &str, text: &str, game: Option<GameId>) -> Result<()> {
        self.ask(Request::As {
            member: member.to_owned(),
            text: text.to_owned(),
            game,
        })
        .await?;
        Ok(())
    }

    async fn record(&self, text: &str) -> Result<()> {
        self.competition(CompetitionInstruction::Record(
            read_result(text).context("a result cannot be read")?,
        ))
        .await?;
        Ok(())
    }

    async fn wait(&self, days: i64) -> Result<()> {
        self.ask(Request::Advance {
            span: Span::days(days),
            is_outage: false,
        })
        .await?;
        Ok(())
    }

    async fn enrol(&self) -> Result<()> {
        for (at, (name, rating)) in MEMBERS.into_iter().enumerate() {
            let edit = MemberEdit {
                ratings: [(RatingKind::Standard, rating)].into(),
                tier: Some(Tier::Gold),
                organiser: Some(name == ORGANISER),
                junior: Some(rating < 1000),
                ..MemberEdit::default()
            };
            let address = format!(
                "{}@example.org",
                crate::club::names::words(name).swap_remove(0)
            )
            .parse()
            .ok();
            self.admin(if at < 2 {
                Instruction::EditMember {
                    member: name.to_owned(),
                    edit,
                }
            } else {
                Instruction::AddMember(NewMember {
                    name: name.parse()?,
                    details: MemberEdit { address, ..edit },
                })
            })
            .await?;
        }
        self.competition(CompetitionInstruction::StartLadder {
            is_new_season: false,
            everyone: true,
            order: FirstOrder::ByRating,
            play: None,
            rate: None,
        })
        .await?;
        Ok(())
    }

    /// Its rounds end a fortnight apart, from three weeks on.
    async fn draw(
        &self,
        kind: TournamentKind,
        format: Format,
        rounds: i64,
        by_hand: &str,
    ) -> Result<()> {
        let today = self
            .0
            .config
            .club
            .zone
            .date(self.0.look(|exchange| Ok(exchange.tx().now())).await?);
        let date = |days| {
            (today + chrono::TimeDelta::days(days))
                .to_string()
                .parse()
                .map_err(anyhow::Error::msg)
        };
        self.competition(CompetitionInstruction::Open {
            kind,
            name: None,
            format: Some(format),
            closes: date(0)?,
            play: Play::Board,
            rate: None,
        })
        .await?;
        let competition = if kind == TournamentKind::Cup {
            "cup"
        } else {
            "championship"
        }
        .to_owned();
        let deadlines = (0..rounds)
            .map(|round| date(21 + 14 * round))
            .collect::<Result<_>>()?;
        self.competition(CompetitionInstruction::Draw {
            competition,
            deadlines,
            seed: None,
            by_hand: Some(read_hand_draw(by_hand)),
        })
        .await?;
        Ok(())
    }

    /// From the bottom up, each player who can meets the highest one within reach who has not played tonight.
    async fn club_night(&self, week: usize) -> Result<()> {
        let Reply::Answer(Answer::Ladder(view)) =
            self.ask(Request::Query(Query::Ladder(None))).await?
        else {
            bail!("there is no ladder")
        };
        let mut playing: Vec<MemberId> = Vec::new();
        for (at, rung) in view
            .rungs
            .iter()
            .enumerate()
            .rev()
            .filter(|(at, _)| !(at + week).is_multiple_of(3))
        {
            let Some(&other) = rung
                .may_challenge
                .iter()
                .find(|other| !playing.contains(other) && !playing.contains(&rung.member.id))
            else {
                continue;
            };
            playing.extend([rung.member.id, other]);
            let (one, other) = (
                &rung.member.name,
                &view.rungs[view.rung_of(other).unwrap_or(1) - 1].member.name,
            );
            let result = match (at + week) % 5 {
                0 => format!("{other} beat {one}"),
                1 => format!("{one} drew with {other}"),
                _ => format!("{one} beat {other}"),
            };
            self.record(&format!("{result} in the ladder")).await?;
        }
        Ok(())
    }

    async fn play(&self, (white, black, moves): (&str, &str, &str)) -> Result<()> {
        let id = self
            .admin(Instruction::NewGame {
                white: white.to_owned(),
                black: black.to_owned(),
                rate: None,
                fen: None,
            })
            .await?;
        let id = id.map(GameId).context("a game has no id")?;
        for (san, player) in moves.split(' ').zip([white, black].into_iter().cycle()) {
            self.says(player, san, Some(id)).await?;
        }
        Ok(())
    }
}

/// Returns a line on what there is to see.
pub async fn build(writer: &Writer) -> Result<String> {
    let club = Builder(writer);
    club.enrol().await?;
    club.draw(
        TournamentKind::Cup,
        Format::Knockout,
        3,
        "Emeka v Kit, Ann v Bob, Dilys v Hugh, Olive v Fiona",
    )
    .await?;
    club.draw(
        TournamentKind::Championship,
        Format::AllPlayAll,
        5,
        "Emeka, Dilys, Gita, Olive, Józef, Bob",
    )
    .await?;
    let weeks: [&[&str]; 4] = [
        &[
            "Emeka beat Bob in the championship",
            "Dilys drew with Józef in the championship",
            "Olive beat Gita in the championship",
        ],
        &[
            "Kit beat Emeka in the cup",
            "Ann beat Bob in the cup",
            "Dilys beat Hugh in the cup",
            "Olive beat Fiona in the cup",
        ],
        &[
            "Olive drew with Bob in the championship",
            "Gita beat Józef in the championship",
            "Emeka beat Dilys in the championship",
        ],
        &["Ann beat Kit in the cup"],
    ];
    for (week, results) in weeks.into_iter().enumerate() {
        club.wait(if week == 0 { 1 } else { 7 }).await?;
        club.club_night(week).await?;
        for result in results {
            club.record(result).await?;
        }
        if week == 1 {
            club.play(GAMES[0]).await?;
        }
    }
    club.wait(3).await?;
    for game in &GAMES[1..] {
        club.play(*game).await?;
    }
    club.says("Olive", "Ann: if d5 then cxd5 Nxd5 Bg2", None)
        .await?;
    club.says("Cyril", "leave 10 days", None).await?;
    club.says("Tom", "play Olive 20", None).await?;
    club.says("Dilys", "I beat Olive in the cup", None).await?;
    club.start_section().await?;
    club.start_match().await?;
    writer.outbox_emptied().await?;
    let Reply::Status(status) = club.ask(Request::Status).await? else {
        bail!("there is no status")
    };
    Ok(format!(
        "\nIt has {} members, a ladder, a cup, a championship, a section, a match and {} games going on.",
        status.members, status.games_running
    ))
}

/// The link that `login` would mail to the organiser.
pub async fn organisers_link(writer: &Writer) -> Result<String> {
    let Reply::Answer(Answer::Member { member, .. }) = writer
        .handle(Request::Query(Query::Member(ORGANISER.to_owned())))
        .await
    else {
        bail!("there is no organiser")
    };
    let until = writer.wall_clock() + Span::from(limits::LINK_LIFE);
    Ok(writer.keyring().await?.0.link(
        &writer.config.club.website,
        Pass::of(&member, Purpose::Login),
        Some(until),
    ))
}
