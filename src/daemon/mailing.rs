//! Goes on with the mailings that are too long to be written at once.

use tracing::error;

use super::runner::Runner;
use crate::notice::{Concern, Effects};
use crate::referee::Fault;
use crate::store::NextMailing;

impl Runner {
    /// Writes one slice, and says whether there was one.
    pub fn continue_mailing(&mut self) -> Result<bool, Fault> {
        let Some(NextMailing { serial, mailing }) = self.store.next_mailing()? else {
            return Ok(false);
        };
        let written = mailing.clone().and_then(|mailing| {
            self.consider(self.moment(None)?, |exchange| {
                mailing.write_next_slice(exchange)
            })
        });
        let (mut effects, mut problem) = (Effects::default(), None);
        let rest = match written {
            Ok(((), written)) => {
                effects = written;
                effects.mailings.pop()
            }
            Err(Fault::Bug(cause)) => {
                problem = Some(format!(
                    "a mail to many members could not be written to all of them: {cause}"
                ));
                mailing
                    .ok()
                    .and_then(|mailing| mailing.without_next_slice())
            }
            Err(fault) => return Err(fault),
        };
        self.store.write(|transaction| {
            transaction.set_mailing(serial, rest.as_ref())?;
            transaction.apply(effects)
        })?;
        if let Some(problem) = problem {
            error!("{problem}");
            self.alarm_unless_waiting(Concern::Alarm { problem })?;
        }
        Ok(true)
    }
}
