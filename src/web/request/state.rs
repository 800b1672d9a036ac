//! What all requests share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;

use super::limiter::Limiter;
use super::sendings::Sendings;
use crate::club::{Club, GameId, MemberId};
use crate::daemon::Writer;
use crate::mail::Keyring;
use crate::notice::Exchange;
use crate::referee::Fault;
use crate::web::page::{Flash, Typed};

/// Pages wait their turn here and not at the writer, so that no crowd of readers can hold up a mail.
const PAGES_AT_ONCE: usize = 2;

pub struct WebState {
    pub writer: Writer,
    pub keyring: Keyring,
    pub is_rehearsal: bool,
    /// The path at which browsers see the pages. It ends in a slash, and every link is relative to it.
    pub base: String,
    turns: Arc<Semaphore>,
    /// For games that have had an undo, the revision that each player's chess program last fetched.
    pub fetched: Mutex<HashMap<(MemberId, GameId), u16>>,
    pub limiter: Limiter,
    pub(super) sendings: Sendings,
    sequels: Mutex<HashMap<MemberId, Sequel>>,
}

/// What came of a member's last form, for the page that follows it.
#[derive(Clone)]
pub(super) struct Sequel {
    /// That page's address has it.
    pub number: u32,
    pub flashes: Vec<Flash>,
    pub typed: Option<Typed>,
}

pub type App = Arc<WebState>;

impl WebState {
    pub async fn new(writer: Writer) -> Result<App, Fault> {
        let (keyring, is_rehearsal) = writer.keyring().await?;
        let path = url::Url::parse(&writer.config.club.website)
            .map(|url| url.path().to_owned())
            .unwrap_or_default();
        let (limiter, sendings, sequels, fetched) = Default::default();
        let base = format!("{}/", path.trim_end_matches('/'));
        Ok(Arc::new(Self {
            writer,
            keyring,
            is_rehearsal,
            base,
            turns: Arc::new(Semaphore::new(PAGES_AT_ONCE)),
            fetched,
            limiter,
            sendings,
            sequels,
        }))
    }

    pub fn club(&self) -> Arc<Club> {
        self.writer.club()
    }

    pub(super) fn keep_sequel(&self, member: MemberId, sequel: Sequel) {
        let mut sequels = self.sequels.lock().unwrap_or_else(PoisonError::into_inner);
        sequels.insert(member, sequel);
    }

    pub(super) fn sequel(&self, member: MemberId, number: u32) -> Option<Sequel> {
        let sequels = self.sequels.lock().unwrap_or_else(PoisonError::into_inner);
        let last = sequels.get(&member);
        last.filter(|sequel| sequel.number == number).cloned()
    }

    /// What a member had typed into their last form, if that was not acted on.
    pub fn unsent(&self, member: MemberId) -> Option<Typed> {
        let sequels = self.sequels.lock().unwrap_or_else(PoisonError::into_inner);
        sequels.get(&member)?.typed.clone()
    }

    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        // The job holds the turn, since it stays in the queue even if the browser goes away.
        let turn = self.turns.clone().acquire_owned().await;
        self.writer
            .look(move |exchange| {
                let _turn = turn;
                read(exchange)
            })
            .await
    }
}
