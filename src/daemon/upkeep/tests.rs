use std::fs;
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::*;
use crate::club::{MemberId, Span};
use crate::config::Config;
use crate::daemon::post::{Door, Taken};
use crate::daemon::watch::{Subsystem, Watch};
use crate::daemon::{Reply, Request};
use crate::intent::{Instruction, MemberEdit, NewMember};
use crate::mail::read::Envelope;
use crate::notice::{Kind, Topic};
use crate::store::{self, Folder, Sources};

/// A real club of one, on a clock that the test moves.
struct RunningClub {
    writer: Writer,
    clock: Arc<Mutex<Time>>,
    _scratch: TempDir,
}

impl RunningClub {
    async fn new() -> Self {
        let scratch = TempDir::new().unwrap();
        let text = "[club]\nname = 'Club'\naddress = 'chess@club.example'\ntimezone = 'UTC'\n[backup]\nkeep = 2";
        let config = Arc::new(Config::parse(text, &scratch.path().join("pawnpost.toml")).unwrap());
        let clock = Arc::new(Mutex::new("2027-01-04T09:00:00Z".parse().unwrap()));
        let shared = clock.clone();
        let watch = Watch::new(move || *shared.lock().unwrap());
        watch.report(Subsystem::Daemon, None);
        let (writer, _) =
            Writer::start(Folder::claim(&config.store).unwrap(), config, watch).unwrap();
        let details = MemberEdit {
            address: "ann@example.org".parse().ok(),
            ..MemberEdit::default()
        };
        let ann = Instruction::AddMember(NewMember {
            name: "Ann Archer".parse().unwrap(),
            details,
        });
        assert!(matches!(
            writer.handle(Request::Instruct(ann)).await,
            Reply::Done(_)
        ));
        Self {
            writer,
            clock,
            _scratch: scratch,
        }
    }

    fn now(&self) -> Time {
        self.writer.watch.now()
    }

    fn jump(&self, days: i64) {
        *self.clock.lock().unwrap() = self.now() + Span::days(days);
    }

    async fn prune_after(&self, days: i64) {
        self.jump(days);
        // As if the daemon had run all that time.
        let now = self.now();
        self.writer
            .run(move |runner| {
                runner
                    .store
                    .write(|transaction| transaction.set_working_at(now))
            })
            .await
            .unwrap();
        prune(&self.writer).await.unwrap();
    }

    /// Writes a mail that carries Ann's key.
    async fn mail(&self, id: u32, date: Option<Time>, words: &str) -> String {
        let key = self
            .writer
            .run(|runner| Ok(runner.keyring.issue(MemberId(1), 0, Topic::default())))
            .await
            .unwrap();
        let date = date
            .map(|date| format!("Date: {}\n", date.to_rfc2822()))
            .unwrap_or_default();
        format!(
            "From: ann@example.org\n{date}Message-ID: <{id}@example.org>\nIn-Reply-To: <{}@club.example>\n\n{words}\n",
            key.spell()
        )
    }

    /// What became of it, and whether it was only asked about.
    async fn deliver(&self, mail: &str, door: Door, arrived: Time) -> (Taken, bool) {
        let before = self
            .writer
            .run(|runner| Ok(runner.store.last_serial()))
            .await
            .unwrap();
        let taken = self
            .writer
            .receive(mail.as_bytes(), &Envelope::default(), door, arrived)
            .await
            .unwrap();
        let outbox = self
            .writer
            .run(|runner| runner.store.outbox())
            .await
            .unwrap()
            .letters;
        (
            taken,
            outbox
                .iter()
                .any(|queued| queued.serial > before && queued.letter.kind() == Kind::Question),
        )
    }

    async fn keys(&self, prefix: &'static str) -> usize {
        let dump = self
            .writer
            .run(|runner| Ok(runner.store.dump()))
            .await
            .unwrap();
        dump.lines().filter(|line| line.starts_with(prefix)).count()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_mail_whose_mark_has_been_pruned_still_cannot_act_twice() {
    let club = RunningClub::new().await;
    let (first, long_ago) = (club.now(), Some(Time::UNIX_EPOCH));
    let dated = club.mail(1, Some(first), "leave 7 days").await;
    let unsound = [
        club.mail(2, None, "help").await,
        club.mail(3, long_ago, "help").await,
    ];
    for mail in unsound.iter().chain([&dated]) {
        assert_eq!(
            club.deliver(mail, Door::Imap, first).await,
            (Taken::Read, false)
        );
    }
    club.prune_after(179).await;
    assert_eq!(
        (club.keys("seen/").await, club.keys("tally/").await),
        (4, 0),
        "the mail that acted has two"
    );
    club.prune_after(2).await;
    assert_eq!(club.keys("seen/").await, 2);

    assert_eq!(
        club.deliver(&dated, Door::Imap, first).await,
        (Taken::Duplicate, false)
    );
    assert_eq!(
        club.deliver(&dated, Door::Smtp, club.now()).await,
        (Taken::Read, true)
    );
    for mail in &unsound {
        assert_eq!(
            club.deliver(mail, Door::Smtp, club.now()).await,
            (Taken::Duplicate, false)
        );
    }
    // A writer whose clock has been reset is not taken for an old mail.
    let fresh = club.mail(4, long_ago, "leave 7 days").await;
    assert_eq!(
        club.deliver(&fresh, Door::Smtp, club.now()).await,
        (Taken::Read, false)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn pruning_reaches_every_slice_and_waits_for_an_outage_to_end() {
    let club = RunningClub::new().await;
    let (now, set_aside) = (club.now(), SetAside::of(&club.writer.config.store));
    let mark = move |runner: &mut Runner| {
        let age = |number| now + Span::days(if number % 3 == 0 { 150 } else { 0 });
        runner.store.write(|transaction| {
            for number in 0..1_200 {
                transaction.mark_seen(&number.to_string(), age(number))?;
            }
            Ok(())
        })
    };
    club.writer.run(mark).await.unwrap();
    set_aside.keep("old", b"mail", now).unwrap();
    set_aside
        .keep("recent", b"mail", now + Span::days(150))
        .unwrap();

    club.jump(200);
    prune(&club.writer).await.unwrap();
    assert_eq!((club.keys("seen/").await, set_aside.count()), (1_200, 2));
    // The gap may be a clock that is ahead.
    club.writer.run(Runner::pulse).await.unwrap();
    club.prune_after(0).await;
    assert_eq!((club.keys("seen/").await, set_aside.count()), (1_200, 2));
    club.prune_after(1).await;
    assert_eq!((club.keys("seen/").await, set_aside.count()), (400, 1));
    assert!(set_aside.read("recent").is_ok());
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_newest_daily_backups_are_kept_and_no_other_file_is_touched() {
    let club = RunningClub::new().await;
    let folder = &club.writer.config.backup.folder;
    fs::create_dir(folder).unwrap();
    for name in [
        "mine.jsonl.gz",
        "daily-2099-01-01.jsonl.gz",
        ".daily-2027-01-03.jsonl.gz.killed",
    ] {
        fs::write(folder.join(name), "").unwrap();
    }
    for _ in 0..3 {
        back_up(&club.writer, club.now().date_naive())
            .await
            .unwrap();
        club.jump(1);
    }
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(
        names,
        [
            "daily-2027-01-05.jsonl.gz",
            "daily-2027-01-06.jsonl.gz",
            "mine.jsonl.gz"
        ]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn space_comes_back_and_nothing_written_meanwhile_is_lost() {
    let club = RunningClub::new().await;
    let (writer, now) = (&club.writer, club.now());
    let mark = |name: String| {
        writer.run(move |runner| {
            runner
                .store
                .write(|transaction| transaction.mark_seen(&name, now))
        })
    };
    let is_wasteful = || writer.run(|runner| Ok(runner.store.wastes_space(&runner.config.store)));
    while !is_wasteful().await.unwrap() {
        let rewrite = move |runner: &mut Runner| {
            runner
                .store
                .write(|transaction| transaction.set_sent(&vec![(now, 1); 20_000]))
        };
        writer.run(rewrite).await.unwrap();
    }
    let mut marks = 0;
    let marking = async {
        loop {
            marks += 1;
            mark(format!("mail {marks}")).await.unwrap();
        }
    };
    tokio::select! {
        compacted = tokio::spawn({
            let writer = writer.clone();
            async move { space::compact_if_wasteful(&writer).await }
        }) => compacted.unwrap().unwrap(),
        () = marking => {}
    }
    assert!(!is_wasteful().await.unwrap());
    let check = move |runner: &mut Runner| {
        assert!(
            (1..=marks).all(|number| runner.store.has_seen(&format!("mail {number}")).unwrap())
        );
        assert_eq!(runner.store.sent()?.len(), 20_000);
        runner.verify()
    };
    assert_eq!(writer.run(check).await.unwrap(), Vec::<String>::new());

    // The journal alone still brings everything back.
    let store = &writer.config.store;
    assert!(!store.join("compacting").exists());
    let sources = Sources {
        file: None,
        spares: Vec::new(),
        journal: Journal::of(store),
    };
    let elsewhere = TempDir::new().unwrap();
    let restored = store::restore(&sources, &elsewhere.path().join("store"), now).unwrap();
    assert_eq!(restored.lost, Some(0));
}
