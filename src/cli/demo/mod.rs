//! `pawnpost demo`: a real daemon in a rehearsal. Two players show how a game goes, and then a whole club moves in.
//!
//! Only what the players type is scripted. Their replies go in over SMTP, and every word shown as the club's
//! is read back from the Maildir that the daemon delivers to.

mod club;

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use lettre::{AsyncSmtpTransport, AsyncTransport, Tokio1Executor};

use super::output::print;
use super::signals::StopSignals;
use super::text;
use crate::club::{GameId, Span};
use crate::config::Config;
use crate::daemon::{Daemon, Reply, Request, Writer};
use crate::dialogue::Query;
use crate::intent::{Instruction, MemberEdit, NewMember};
use crate::limits;
use crate::mail::Received;
use crate::web::WebServer;

const CONFIG: &str = r#"
[club]
name = "Example Chess Club"
address = "chess@club.example"
timezone = "Europe/London"

[inbound.smtp]
listen = "127.0.0.1:0"

[web]
listen = "127.0.0.1:0"

[ecf]
club_code = "0000"
results_officer = "Olive Oakley"
results_officer_address = "olive@example.org"
treasurer = "Tom Turner"
treasurer_address = "tom@example.org"

[rehearsal]
start = "2027-01-04T09:00:00Z"
"#;

const ANN: Player = Player {
    name: "Ann Archer",
    address: "ann@example.org",
};
const BOB: Player = Player {
    name: "Bob Baker",
    address: "bob@example.net",
};

#[derive(Clone, Copy)]
struct Player {
    name: &'static str,
    address: &'static str,
}

struct Demo {
    writer: Writer,
    smtp: AsyncSmtpTransport<Tokio1Executor>,
    maildir: PathBuf,
    seen: BTreeSet<PathBuf>,
    /// The last mail to each address.
    latest: HashMap<String, Received>,
}

/// `exits` ends it once the club has been built, where it would otherwise stay up.
pub async fn run(port: u16, exits: bool) -> Result<()> {
    let mut stop = StopSignals::listen()?;
    let folder = tempfile::Builder::new()
        .prefix("pawnpost-demo-")
        .tempdir()?;
    let mut config = Config::parse(CONFIG, &folder.path().join("pawnpost.toml"))?;
    if let Some(address) = &mut config.web.listen {
        address.set_port(port);
    }
    let site = WebServer::bind(&mut config).await?;
    let daemon = Daemon::start(Arc::new(config)).await?;
    let (writer, address) = (
        daemon.writer(),
        daemon
            .smtp_address()
            .context("the daemon has no SMTP listener")?,
    );
    site.start(writer.clone()).await?;
    print(format!(
        "A rehearsal of {}. The daemon takes mail on {address}, in a scratch folder.",
        writer.config.club.name
    ))?;
    let smtp = AsyncSmtpTransport::<Tokio1Executor>::builder_dangerous(address.ip().to_string())
        .port(address.port())
        .build();
    let mut demo = Demo {
        writer,
        smtp,
        maildir: folder.path().join("outbox/new"),
        seen: BTreeSet::new(),
        latest: HashMap::new(),
    };
    let show = async {
        demo.play().await?;
        chapter("A whole club moves in")?;
        print(club::build(&demo.writer).await?)?;
        let site = &demo.writer.config.club.website;
        print(format!(
            "\nThe club's website:                           {site}/"
        ))?;
        print(format!(
            "Everybody's inbox, and a way to move time on: {site}/rehearsal"
        ))?;
        print(format!(
            "Olive Oakley's games and organiser's desk:    {}",
            club::organisers_link(&demo.writer).await?
        ))?;
        if !exits {
            print("\nIt stays up until you press Ctrl-C, and then leaves nothing behind.")?;
            std::future::pending::<()>().await;
        }
        Ok(())
    };
    let outcome = tokio::select! { outcome = show => outcome, () = stop.asked() => Ok(()) };
    daemon.stop().await;
    outcome
}

impl Demo {
    async fn play(&mut self) -> Result<()> {
        let new_game = |white: Player, black: Player| {
            Request::Instruct(Instruction::NewGame {
                white: white.name.into(),
                black: black.name.into(),
                rate: None,
                fen: None,
            })
        };
        chapter("Two members join")?;
        for player in [ANN, BOB] {
            let details = MemberEdit {
                address: Some(player.address.parse()?),
                ..MemberEdit::default()
            };
            self.command(Request::Instruct(Instruction::AddMember(NewMember {
                name: player.name.parse()?,
                details,
            })))
            .await?;
        }

        chapter("A short game")?;
        self.command(new_game(ANN, BOB)).await?;
        self.reply(ANN, "Hello,\ne4\nsay Good luck, Bob!\nAnn")
            .await?;
        self.show_latest(BOB)?;
        for (player, words) in [
            (BOB, "e5"),
            (ANN, "bishop to c4"),
            (BOB, "Nc5"),
            (BOB, "nc6"),
            (ANN, "3. Qh5"),
            (BOB, "g8-f6"),
            (ANN, "Qxf7#"),
        ] {
            self.reply(player, words).await?;
        }
        self.command(Request::Query(Query::Pgn(GameId(1)))).await?;

        chapter("A return game, and a leave")?;
        self.command(new_game(BOB, ANN)).await?;
        self.reply(BOB, "d4").await?;
        self.reply(ANN, "On holiday from 5th January until 18th January")
            .await?;

        chapter("Ann comes home, and forgets")?;
        for days in [15, 7, 3, 6, 7, 2] {
            self.command(Request::Advance {
                span: Span::days(days),
                is_outage: false,
            })
            .await?;
        }
        self.command(Request::Query(Query::Games {
            member: None,
            only_running: false,
        }))
        .await
    }

    async fn command(&mut self, request: Request) -> Result<()> {
        match self.writer.handle(request).await {
            Reply::No(reason) => bail!("{reason}"),
            reply => print(format!(
                "\n{}",
                text::of(&reply, &self.writer.config.club)?.trim_end()
            ))?,
        }
        self.collect().await
    }

    /// Answers the player's last mail as a mail program would, with all of it quoted.
    async fn reply(&mut self, player: Player, words: &str) -> Result<()> {
        let last = self
            .latest
            .get(player.address)
            .context("there is no mail to answer")?;
        let message = last.reply(words)?;
        print(format!(
            "\n{} replies: {}",
            player.name,
            words.replace('\n', " / ")
        ))?;
        self.smtp.send(message).await?;
        self.collect().await
    }

    /// Waits for the outbox to empty, and shows the gist of each new mail.
    async fn collect(&mut self) -> Result<()> {
        tokio::time::timeout(limits::REPLY_TIME, self.writer.outbox_emptied())
            .await
            .context("the outbox does not empty")??;
        let files = std::fs::read_dir(&self.maildir)?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<BTreeSet<_>>>()?;
        for file in files.difference(&self.seen) {
            let received = Received::parse(&std::fs::read(file)?)
                .context("the daemon wrote something that is not a mail")?;
            let paragraphs = if received.text.contains("You wrote:") {
                4
            } else {
                1
            };
            let gist = received
                .text
                .split("\n\n")
                .skip(1)
                .take(paragraphs)
                .collect::<Vec<_>>()
                .join(" ")
                .replace('\n', " ")
                .replace("| ", "");
            let line = format!("  to {}: {gist}", received.to);
            print(textwrap::fill(
                &line,
                textwrap::Options::new(100).subsequent_indent("      "),
            ))?;
            self.latest.insert(received.to.clone(), received);
        }
        self.seen = files;
        Ok(())
    }

    fn show_latest(&self, player: Player) -> Result<()> {
        let mail = self
            .latest
            .get(player.address)
            .context("there is no mail to show")?;
        print(format!(
            "\nThe plain-text part of that mail to {}, whole:\n\n    Subject: {}\n",
            player.name, mail.subject
        ))?;
        Ok(print(textwrap::indent(mail.text.trim_end(), "    "))?)
    }
}

fn chapter(title: &str) -> Result<()> {
    Ok(print(format!("\n== {title} =="))?)
}
