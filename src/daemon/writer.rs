//! The one thread that touches the store.
//!
//! Jobs that wait together run as a group, whose writes are one batch. A second thread syncs while the next group
//! runs. No job's result is handed over before all that it wrote or saw is durable. After a storage error no job
//! runs until the store has been opened again.

use std::iter;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, oneshot, watch};
use tracing::{error, info};

use super::probe::Sightings;
use super::runner::{NextSlice, Runner, contain};
use super::traffic::Traffic;
use super::watch::Watch;
use crate::club::Club;
use crate::config::Config;
use crate::limits;
use crate::referee::Fault;
use tracing::warn;

use crate::store::{Folder, Unsynced};

/// A group that has run for this long takes no more jobs, since its first is waiting.
const GROUP_TIME: Duration = Duration::from_millis(3);

const PUT_OFF: &str = "mail is put off until the store can be opened again";

/// Hands over a job's result, or the fault that made it worthless.
type Release = Box<dyn FnOnce(Option<&Fault>) + Send>;
/// Also returns the storage fault that it met, if any.
type Job = Box<dyn FnOnce(Result<&mut Runner, &Fault>) -> (Release, Option<Fault>) + Send>;

/// A group that has run, with all that it may have written or seen.
type Finished = (Vec<Release>, Result<Unsynced, Fault>);

#[derive(Clone)]
pub struct Writer {
    /// None stops the thread.
    jobs: mpsc::Sender<Option<Job>>,
    /// Told after each group that may have put letters into the outbox.
    pub wrote_letters: Arc<Notify>,
    /// Told at the same moments, for any number of listeners: every change to the club has a history entry.
    pub changed: watch::Sender<()>,
    pub config: Arc<Config>,
    /// As [`Runner::club`] had it after the last group.
    club: watch::Sender<Arc<Club>>,
    pub watch: Watch,
    pub traffic: Traffic,
    pub(super) sightings: Sightings,
    pub(super) large_mail: Arc<tokio::sync::Mutex<()>>,
}

struct Thread {
    // Dropped in this order, so that the store closes before its lock goes.
    runner: Result<Runner, (Fault, Instant)>,
    folder: Folder,
    writer: Writer,
}

impl Writer {
    pub fn start(
        folder: Folder,
        config: Arc<Config>,
        watch: Watch,
    ) -> Result<(Self, JoinHandle<()>), Fault> {
        let runner = Runner::open(&folder, config.clone(), watch.clone())?;
        let (jobs, waiting) = mpsc::channel();
        let writer = Self {
            jobs,
            ..Self::closed(config, watch)
        };
        writer.follow_rules(&runner);
        let thread = Thread {
            runner: Ok(runner),
            folder,
            writer: writer.clone(),
        };
        let handle = thread::Builder::new()
            .name("writer".to_owned())
            .spawn(move || thread.run(&waiting));
        Ok((
            writer,
            handle.map_err(|error| Fault::Bug(format!("cannot start the writer: {error}")))?,
        ))
    }

    /// One with no store behind it. Every job fails as on a full disk, so that senders try again later.
    pub(super) fn closed(config: Arc<Config>, watch: Watch) -> Self {
        Self {
            jobs: mpsc::channel().0,
            wrote_letters: Arc::default(),
            changed: watch::Sender::new(()),
            club: watch::Sender::new(Arc::new(config.club.clone())),
            config,
            watch,
            traffic: Traffic::default(),
            sightings: Sightings::default(),
            large_mail: Arc::default(),
        }
    }

    /// Queues a job at once. Its result comes when its effects are durable; it runs even if nobody waits.
    pub fn run<T, F>(&self, job: F) -> impl Future<Output = Result<T, Fault>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut Runner) -> Result<T, Fault> + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        let job: Job = Box::new(move |runner| {
            let run =
                |runner: &mut Runner| contain(|| runner.mind_clock().and_then(|()| job(runner)));
            let result = runner.map_err(Fault::clone).and_then(run);
            let fault = result
                .as_ref()
                .err()
                .filter(|fault| matches!(fault, Fault::Storage(_)))
                .cloned();
            (
                Box::new(move |fault| {
                    drop(sender.send(fault.map_or(result, |fault| Err(fault.clone()))))
                }),
                fault,
            )
        });
        drop(self.jobs.send(Some(job)));
        async {
            receiver
                .await
                .unwrap_or_else(|_| Err(Fault::Storage("it has been closed".to_owned())))
        }
    }

    /// Waits for the thread to take its turn, and says whether it did, be the store open or not.
    pub(super) async fn answers(&self) -> bool {
        let (sender, receiver) = oneshot::channel();
        drop(self.jobs.send(Some(Box::new(|_| {
            (Box::new(move |_| sender.send(()).unwrap_or_default()), None)
        }))));
        receiver.await.is_ok()
    }

    pub fn club(&self) -> Arc<Club> {
        self.club.borrow().clone()
    }

    fn follow_rules(&self, runner: &Runner) {
        if let Ok(club) = runner.club()
            && club.rules != self.club().rules
        {
            self.club.send_replace(Arc::new(club.into_owned()));
        }
    }

    /// Each slice of a mailing takes its turn behind the jobs that are waiting.
    fn keep_mailing(&self, runner: &mut Runner) {
        if runner.next_slice == NextSlice::NotQueued && runner.store.has_mailing() {
            runner.next_slice = NextSlice::Queued;
            drop(self.run(|runner| {
                runner.continue_mailing()?;
                runner.next_slice = NextSlice::NotQueued;
                Ok(())
            }));
        }
    }

    /// Ends the thread once the jobs before this have run.
    pub fn stop(&self) {
        drop(self.jobs.send(None));
    }
}

impl Thread {
    fn run(mut self, waiting: &mpsc::Receiver<Option<Job>>) {
        thread::scope(|scope| {
            let (done, unreleased) = mpsc::channel();
            scope.spawn(|| release_in_order(unreleased));
            let mut is_stopped = false;
            while !is_stopped && let Ok(Some(first)) = waiting.recv() {
                let more = waiting
                    .try_iter()
                    .inspect(|job| is_stopped = job.is_none())
                    .map_while(|job| job);
                drop(done.send(self.run_group(iter::once(first).chain(more))));
            }
        });
    }

    fn run_group(&mut self, jobs: impl Iterator<Item = Job>) -> Finished {
        self.close_after(
            self.runner
                .as_ref()
                .ok()
                .and_then(|runner| runner.store.failure()),
        );
        self.reopen();
        self.take_compacted();
        let serial = |thread: &Self| {
            thread
                .runner
                .as_ref()
                .map(|runner| runner.store.last_serial())
                .ok()
        };
        let (before, began, mut releases) = (serial(self), Instant::now(), Vec::new());
        for job in jobs {
            let (release, fault) = job(self.runner.as_mut().map_err(|(fault, _)| &*fault));
            releases.push(release);
            self.close_after(fault);
            if began.elapsed() >= GROUP_TIME {
                break;
            }
        }
        let runner = self.runner.as_ref().map_err(|(fault, _)| fault.clone());
        let unsynced = runner
            .and_then(|runner| contain(|| runner.store.unsynced()))
            .map_err(of_storage);
        self.close_after(unsynced.as_ref().err().cloned());
        // Those who hear of it can learn more only by a job of their own, which is released after these.
        if let Ok(runner) = &mut self.runner {
            self.writer.follow_rules(runner);
            self.writer.keep_mailing(runner);
        }
        if serial(self) != before {
            self.writer.wrote_letters.notify_one();
            self.writer.changed.send_replace(());
        }
        (releases, unsynced)
    }

    fn close_after(&mut self, fault: Option<Fault>) {
        if let Some(fault) = fault.filter(|_| self.runner.is_ok()) {
            error!(%fault, "{PUT_OFF}");
            self.runner = Err((fault, Instant::now()));
        }
    }

    /// sled knows its files by their paths, so the store is closed while they are exchanged.
    fn take_compacted(&mut self) {
        let Ok(runner) = &mut self.runner else { return };
        let Some(compacted) = runner.compacted.take() else {
            return;
        };
        let exchanged = contain(|| compacted.catch_up(&runner.store)).and_then(|ready| {
            self.runner = Err((
                Fault::Storage("it is being compacted".to_owned()),
                Instant::now(),
            ));
            ready.take_the_place(&self.folder)
        });
        match exchanged {
            Ok(()) => info!("the store was compacted"),
            Err(fault) => warn!(%fault, "the store was not compacted"),
        }
        if self.runner.is_err()
            && let Err(fault) = self.open()
        {
            error!(%fault, "{PUT_OFF}");
        }
    }

    fn reopen(&mut self) {
        if self
            .runner
            .as_ref()
            .is_err_and(|(_, since)| since.elapsed() >= limits::FIRST_RETRY)
            && self.open().is_ok()
        {
            info!("the store is open again");
        }
    }

    fn open(&mut self) -> Result<(), Fault> {
        let opened = contain(|| {
            self.folder
                .remove_drafts()
                .map_err(|error| Fault::Storage(error.to_string()))?;
            Runner::open(
                &self.folder,
                self.writer.config.clone(),
                self.writer.watch.clone(),
            )
        });
        self.runner = opened.map_err(|fault| (of_storage(fault), Instant::now()));
        self.runner
            .as_ref()
            .map(drop)
            .map_err(|(fault, _)| fault.clone())
    }
}

fn release_in_order(finished: mpsc::Receiver<Finished>) {
    for (releases, unsynced) in finished {
        let synced = unsynced.and_then(|unsynced| contain(|| unsynced.sync()));
        let fault = synced.err().map(of_storage);
        releases
            .into_iter()
            .for_each(|release| release(fault.as_ref()));
    }
}

/// Whatever stops a sync or an opening is no fault of the mail in hand, which must be put off and not set aside.
fn of_storage(fault: Fault) -> Fault {
    if let Fault::Bug(problem) = fault {
        Fault::Storage(problem)
    } else {
        fault
    }
}
