//! What an operator can do with mail that was set aside.

use anyhow::{Context, Result, ensure};
use tokio::task::block_in_place;

use super::Reply;
use super::intake::read_headers;
use super::kept_mail::{AsideAction, KeptMail};
use super::post::Door;
use super::writer::Writer;
use crate::daemon::Done;
use crate::mail::read::Envelope;
use crate::store::{Kept, SetAside};

impl Writer {
    pub(super) async fn handle_set_aside(&self, action: AsideAction) -> Result<Reply> {
        let set_aside = SetAside::of(&self.config.store);
        let mut mails =
            block_in_place(|| set_aside.list()).context("cannot list the set-aside mail")?;
        if let AsideAction::Retry(Some(id)) | AsideAction::Drop(id) = &action {
            mails.retain(|kept| kept.id == *id);
            ensure!(!mails.is_empty(), "No mail {id} is set aside.");
        }
        let done = |summary| Reply::Done(Done { id: None, summary });
        match action {
            AsideAction::List => {
                let sender = |id| {
                    read_headers(set_aside.headers(id).ok()?.as_bytes(), &Envelope::default())?.from
                };
                let listed = mails.iter().map(|kept| KeptMail {
                    from: sender(&kept.id),
                    kept: kept.clone(),
                });
                Ok(Reply::SetAside(block_in_place(|| listed.collect())))
            }
            AsideAction::Drop(id) => Ok(block_in_place(|| set_aside.remove(&id))
                .map(|()| done("1 mail dropped.".to_owned()))?),
            AsideAction::Retry(_) if mails.is_empty() => {
                Ok(done("No mail is set aside.".to_owned()))
            }
            AsideAction::Retry(_) => {
                let (mut lines, mut is_done) = (Vec::new(), true);
                for kept in &mails {
                    let outcome = self.read_again(&set_aside, kept).await;
                    is_done &= outcome.is_ok();
                    let outcome = outcome.map_or_else(
                        |error| format!("It stays set aside: {error:#}"),
                        str::to_owned,
                    );
                    lines.push(format!("{}: {outcome}", kept.id));
                }
                Ok(if is_done {
                    done(lines.join("\n"))
                } else {
                    Reply::No(lines.join("\n"))
                })
            }
        }
    }

    /// C9: it counts from when it first arrived.
    async fn read_again(&self, set_aside: &SetAside, kept: &Kept) -> Result<&'static str> {
        let raw = block_in_place(|| set_aside.read(&kept.id))?;
        let taken = self
            .take(&raw, &Envelope::default(), Door::Ingest, kept.arrived_at)
            .await?;
        block_in_place(|| set_aside.remove(&kept.id))?;
        Ok(taken.sentence())
    }
}
