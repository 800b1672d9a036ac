//! `pawnpost demo`: two players and a real daemon, in a rehearsal.
//!
//! Only what the players type is scripted. Their replies go in over SMTP, and every word shown as the club's
//! is read back from the Maildir that the daemon delivers to.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use mail_parser::MessageParser;

use super::{print, text};
use crate::club::{GameId, Span};
use crate::config::{Config, limits};
use crate::daemon::{self, Daemon, Reply, Request};
use crate::engine::{Admin, MemberEdit, NewMember, Query};

const CONFIG: &str = r#"
[club]
name = "Example Chess Club"
address = "chess@club.example"
timezone = "Europe/London"

[inbound.smtp]
listen = "127.0.0.1:0"

[rehearsal]
start = "2027-01-04T09:00:00Z"
"#;

const ANN: Player = Player { name: "Ann Archer", address: "ann@example.org" };
const BOB: Player = Player { name: "Bob Baker", address: "bob@example.net" };

#[derive(Clone, Copy)]
struct Player {
    name: &'static str,
    address: &'static str,
}

struct Received {
    id: String,
    reply_to: String,
    subject: String,
    text: String,
}

struct Demo {
    config: Arc<Config>,
    smtp: AsyncSmtpTransport<Tokio1Executor>,
    maildir: PathBuf,
    seen: BTreeSet<PathBuf>,
    /// The last mail to each address.
    latest: HashMap<String, Received>,
}

pub async fn run() -> Result<()> {
    let folder = tempfile::Builder::new().prefix("pawnpost-demo-").tempdir()?;
    let config = Arc::new(Config::parse(CONFIG, &folder.path().join("pawnpost.toml"))?);
    let daemon = Daemon::start(config.clone()).await?;
    let address = daemon.smtp_address().context("the daemon has no SMTP listener")?;
    print(format!("A rehearsal of {}. The daemon takes mail on {address}, in a scratch folder.", config.club.name))?;
    let smtp =
        AsyncSmtpTransport::<Tokio1Executor>::builder_dangerous(address.ip().to_string()).port(address.port()).build();
    let mut demo =
        Demo { config, smtp, maildir: folder.path().join("outbox/new"), seen: BTreeSet::new(), latest: HashMap::new() };
    let outcome = demo.play().await;
    daemon.stop().await;
    outcome
}

impl Demo {
    async fn play(&mut self) -> Result<()> {
        let new_game = |white: Player, black: Player| {
            Request::Admin(Admin::NewGame { white: white.name.into(), black: black.name.into(), rate: None, fen: None })
        };
        chapter("Two members join")?;
        for player in [ANN, BOB] {
            let details = MemberEdit { address: Some(player.address.parse()?), ..MemberEdit::default() };
            self.command(Request::Admin(Admin::AddMember(NewMember { name: player.name.parse()?, details }))).await?;
        }

        chapter("A short game")?;
        self.command(new_game(ANN, BOB)).await?;
        self.reply(ANN, "Hello,\ne4\nsay Good luck, Bob!\nAnn").await?;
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
        self.reply(ANN, "On holiday from 5th January until 18th January").await?;

        chapter("Ann comes home, and forgets")?;
        for days in [15, 7, 3, 6, 7, 2] {
            self.command(Request::Advance { span: Span::days(days), is_outage: false }).await?;
        }
        self.command(Request::Query(Query::Games { member: None, only_running: false })).await
    }

    async fn command(&mut self, request: Request) -> Result<()> {
        match daemon::carry_out(self.config.clone(), request).await? {
            Reply::No(reason) => bail!("{reason}"),
            reply => print(format!("\n{}", text::of(&reply, &self.config.club)?.trim_end()))?,
        }
        self.collect().await
    }

    /// Answers the player's last mail as a mail program would, with all of it quoted.
    async fn reply(&mut self, player: Player, words: &str) -> Result<()> {
        let last = self.latest.get(player.address).context("there is no mail to answer")?;
        let quote: String = last.text.lines().map(|line| format!("> {line}\n")).collect();
        let message = Message::builder()
            .from(player.address.parse()?)
            .to(last.reply_to.parse()?)
            .subject(format!("Re: {}", last.subject))
            .message_id(Some(format!("<{}.{}>", self.seen.len(), player.address)))
            .in_reply_to(format!("<{}>", last.id))
            .body(format!("{words}\n\n{} wrote:\n{quote}", self.config.club.name))?;
        print(format!("\n{} replies: {}", player.name, words.replace('\n', " / ")))?;
        self.smtp.send(message).await?;
        self.collect().await
    }

    /// Waits for the outbox to empty, and shows the gist of each new mail.
    async fn collect(&mut self) -> Result<()> {
        let emptied = async {
            while !matches!(daemon::carry_out(self.config.clone(), Request::Status).await?, Reply::Status(status) if status.outbox_pending == 0)
            {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
            anyhow::Ok(())
        };
        tokio::time::timeout(limits::REPLY_TIME, emptied).await.context("the outbox does not empty")??;
        let files =
            std::fs::read_dir(&self.maildir)?.map(|entry| Ok(entry?.path())).collect::<Result<BTreeSet<_>>>()?;
        for file in files.difference(&self.seen) {
            let bytes = std::fs::read(file)?;
            let mail =
                MessageParser::default().parse(&bytes).context("the daemon wrote something that is not a mail")?;
            let first = |list: Option<&mail_parser::Address<'_>>| {
                list.and_then(|list| list.first()?.address()).unwrap_or_default().to_owned()
            };
            let received = Received {
                id: mail.message_id().unwrap_or_default().to_owned(),
                reply_to: first(mail.reply_to()),
                subject: mail.subject().unwrap_or_default().to_owned(),
                text: mail.body_text(0).unwrap_or_default().replace('\r', ""),
            };
            let paragraphs = if received.text.contains("You wrote:") { 4 } else { 1 };
            let gist = received
                .text
                .split("\n\n")
                .skip(1)
                .take(paragraphs)
                .collect::<Vec<_>>()
                .join(" ")
                .replace('\n', " ")
                .replace("| ", "");
            let line = format!("  to {}: {gist}", first(mail.to()));
            print(textwrap::fill(&line, textwrap::Options::new(100).subsequent_indent("      ")))?;
            self.latest.insert(first(mail.to()), received);
        }
        self.seen = files;
        Ok(())
    }

    fn show_latest(&self, player: Player) -> Result<()> {
        let mail = self.latest.get(player.address).context("there is no mail to show")?;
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
