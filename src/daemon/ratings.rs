//! Fetches the ECF's rating list: once a month where the club has switched that on, or when an organiser asks.
//!
//! The service rations its time, so failures are retried after 1, 2, 4 … hours, and then daily.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};
use tracing::{info, warn};

use super::runner::Runner;
use super::writer::Writer;
use super::{Reply, Request, web_client};
use crate::club::{Date, EcfCode, Span};
use crate::config::WebAddress;
use crate::files::rating_list::{self, RatingList};
use crate::intent::Instruction;
use crate::limits;
use crate::notice::mishaps;
use crate::referee::{Fault, Records};
use crate::store::RatingRefresh;

fn download(address: &WebAddress, codes: &BTreeSet<EcfCode>) -> Result<RatingList> {
    let explain = |error| match error {
        ureq::Error::Timeout(_) => anyhow!(
            "the server did not send the list within {} seconds. Try again later, or download the list and import that file",
            limits::RATING_LIST_TIME.as_secs()
        ),
        error => anyhow!(error),
    };
    let request = web_client::agent(address).get(address.0.as_str()).config();
    let request = request.timeout_global(Some(limits::RATING_LIST_TIME));
    let response = request.build().call().map_err(explain);
    let mut response = response.context("the download failed")?;
    ensure!(
        response.status().is_success(),
        "the server answered {}",
        response.status()
    );
    let bytes = response
        .body_mut()
        .with_config()
        .limit(limits::RATING_LIST_BYTES)
        .read_to_vec()
        .map_err(explain)
        .context("the download was cut short")?;
    Ok(rating_list::read_only(&bytes, |code| codes.contains(code))?)
}

impl Writer {
    /// Does nothing unless this month's list is owed.
    pub async fn refresh_ratings(&self) {
        let refresh = async {
            let Some(month) = self.run(Runner::claim_refresh).await? else {
                return Ok(());
            };
            match self
                .fetch_ratings(self.config.ratings.url.clone(), Some(month))
                .await
            {
                Ok(_) => info!(%month, "the ratings were refreshed"),
                Err(reason) => {
                    warn!(reason, "the ratings could not be refreshed");
                    self.run(move |runner| runner.note_refresh_failed(&reason))
                        .await?;
                }
            }
            Ok::<(), Fault>(())
        };
        refresh
            .await
            .unwrap_or_else(|fault| warn!(%fault, "the ratings could not be refreshed"));
    }

    pub(super) async fn fetch_ratings_now(&self, address: Option<String>) -> Result<Reply, String> {
        let address =
            address.map_or_else(|| Ok(self.config.ratings.url.clone()), WebAddress::try_from)?;
        self.fetch_ratings(address, None)
            .await
            .map_err(|reason| format!("The old ratings stay: {reason}"))
    }

    async fn fetch_ratings(
        &self,
        address: WebAddress,
        month: Option<Date>,
    ) -> Result<Reply, String> {
        let codes = self
            .run(|runner| runner.ecf_codes())
            .await
            .map_err(|fault| fault.to_string())?;
        let list = tokio::task::spawn_blocking(move || download(&address, &codes))
            .await
            .map_err(|error| error.to_string())?;
        let list = list.map_err(|error| format!("{error:#}"))?;
        match self
            .run(move |runner| runner.take_download(list, month))
            .await
        {
            Ok(Reply::No(reason)) => Err(reason),
            other => other.map_err(|fault| fault.to_string()),
        }
    }
}

impl Runner {
    fn ecf_codes(&self) -> Result<BTreeSet<EcfCode>, Fault> {
        Ok(self
            .store
            .members()?
            .into_iter()
            .filter(|member| member.is_active())
            .filter_map(|member| member.ecf_code)
            .collect())
    }

    /// The month whose list is owed. The attempt counts as failed until it has worked, so that no crash can
    /// make us fetch again and again.
    fn claim_refresh(&mut self) -> Result<Option<Date>, Fault> {
        let (now, state) = (self.moment(None)?.now, self.store.rating_refresh()?);
        // The list is fixed in the course of the 1st, so it is taken from the 2nd on.
        let month = self.config.club.zone.month(now - Span::DAY);
        if !self.config.ratings.refresh
            || state.last.is_some_and(|(last, _)| last >= month)
            || state.retry_at.is_some_and(|at| now < at)
        {
            return Ok(None);
        }
        let retry_at =
            Some(now + Span::hours(1 << state.failures.min(5)).min(Span::DAY) - Span::MINUTE);
        self.store.write(|transaction| {
            transaction.set_rating_refresh(RatingRefresh {
                failures: state.failures + 1,
                retry_at,
                ..state
            })
        })?;
        Ok(Some(month))
    }

    fn note_refresh_failed(&mut self, reason: &str) -> Result<(), Fault> {
        // After the first, the organisers hear again only when a month of tries has gone by.
        if self.store.rating_refresh()?.failures % 32 == 1 {
            self.decide(|exchange| mishaps::ratings_failed(exchange, reason))
        } else {
            Ok(())
        }
    }

    /// A download that broke off between two rows still looks like a list, so it is measured against the last
    /// one and against the members.
    fn take_download(&mut self, list: RatingList, month: Option<Date>) -> Result<Reply, Fault> {
        let last_rows = self
            .store
            .rating_refresh()?
            .last
            .map_or(0, |(_, rows)| rows);
        let (
            codes,
            RatingList {
                players,
                length: rows,
            },
        ) = (self.ecf_codes()?, list);
        if rows * 10 < last_rows * 9 {
            return Ok(Reply::No(format!(
                "the list has {rows} players where the last had {last_rows}, so it seems cut short"
            )));
        }
        if players.len() * 2 < codes.len() {
            return Ok(Reply::No(format!(
                "the list has only {} of the {} members with an ECF code, so it seems cut short",
                players.len(),
                codes.len()
            )));
        }
        let month = month.unwrap_or(
            self.config
                .club
                .zone
                .month(self.moment(None)?.now - Span::DAY),
        );
        let reply = self.handle(Request::Instruct(Instruction::ImportRatings {
            list: players,
            month: Some(month),
        }))?;
        self.store.write(|transaction| {
            transaction.set_rating_refresh(RatingRefresh {
                last: Some((month, rows)),
                ..RatingRefresh::default()
            })
        })?;
        Ok(reply)
    }
}
