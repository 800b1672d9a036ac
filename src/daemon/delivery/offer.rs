//! Offers one letter on one connection. It is a task of its own, so that it holds up no other.

use std::sync::Arc;

use super::failure::SendFailure;
use super::transport::Transport;
use crate::daemon::runner::contain;
use crate::daemon::writer::Writer;
use crate::mail::write::Printer;
use crate::referee::Fault;
use crate::store::Queued;

pub struct Offer {
    pub writer: Writer,
    pub printer: Printer,
    pub transport: Transport,
    pub queued: Arc<Queued>,
}

pub struct Answer {
    pub outcome: Result<(), SendFailure>,
    /// The relay refused the address, was then asked about another, and had no objection to that.
    pub takes_other_address: bool,
}

impl Offer {
    /// Gives the connection back too, for the next letter.
    pub async fn make(mut self) -> (Answer, Transport) {
        let outcome = self.send().await;
        let is_of_address = matches!(
            outcome,
            Err(SendFailure::Refused {
                is_of_address: true,
                ..
            })
        );
        let answer = Answer {
            takes_other_address: is_of_address && self.takes_other_address().await,
            outcome,
        };
        (answer, self.transport)
    }

    async fn send(&mut self) -> Result<(), SendFailure> {
        let printed = contain(|| {
            self.printer
                .print(self.queued.serial, &self.queued.letter)
                .map_err(|error| Fault::Bug(error.to_string()))
        });
        let message = printed.map_err(|fault| SendFailure::Broken(fault.to_string()))?;
        self.transport.send(&self.queued, &message).await
    }

    /// Whether the relay would take mail for another address, and then still refuses this one. Nothing is sent.
    async fn takes_other_address(&mut self) -> bool {
        let Transport::Relay(relay) = &mut self.transport else {
            return false;
        };
        let refused = &self.queued.letter.to.address;
        let other = self.writer.run({
            let refused = refused.clone();
            move |runner| runner.address_other_than(&refused)
        });
        let Ok(other) = other.await else {
            return false;
        };
        relay.would_take(&other).await == Some(true)
            && relay.would_take(refused).await == Some(false)
    }
}
