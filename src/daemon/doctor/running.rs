//! Asks the running daemon, if there is one, how it is.

use super::findings::Doctor;
use crate::club::Span;
use crate::daemon::watch::wall_clock;
use crate::daemon::{Reply, Request, Status, control};

impl Doctor<'_> {
    pub async fn daemon(&mut self) -> Option<Status> {
        let problem = match control::ask(&self.config.store, &Request::Status).await {
            Ok(Some(Reply::Status(status))) => {
                self.status(&status);
                return Some(status);
            }
            Ok(None) => {
                self.warn(
                    "daemon",
                    "not running",
                    "Start it with `pawnpost serve` or as a service, once all else is well.",
                );
                return None;
            }
            Ok(Some(Reply::No(reason))) => reason,
            Ok(Some(_)) => "its answer makes no sense".to_owned(),
            Err(error) => format!("cannot talk to it: {error}"),
        };
        self.fail(
            "daemon",
            &problem,
            "Run this as the daemon's user, read the daemon's log, and see that the disk is not full.",
        );
        None
    }

    fn status(&mut self, status: &Status) {
        self.pass(
            "daemon",
            if status.rehearsal {
                "running, as a rehearsal"
            } else {
                "running"
            },
        );
        for trouble in &status.troubles {
            self.warn(
                "daemon",
                trouble,
                "If nothing below has failed, restart it: it reads the configuration only as it starts.",
            );
        }
        if status.outbox_failed > 0 {
            self.warn(
                "outbox",
                &format!("{} failed", status.outbox_failed),
                "See `pawnpost outbox`.",
            );
        }
        if status.set_aside > 0 {
            self.warn(
                "set aside",
                &format!("{} not handled", status.set_aside),
                "See `pawnpost set-aside`.",
            );
        }
        let stale = self.config.club.zone.date(wall_clock() - Span::days(2));
        if let Some(date) = status
            .last_backup
            .filter(|&date| date <= stale && self.config.backup.keep > 0)
        {
            self.warn(
                "backups",
                &format!("the newest is of {date}"),
                "The daemon's log says why.",
            );
        }
    }
}
