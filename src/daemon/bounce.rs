//! A machine's mail that has one of our keys in it, and so is about a mail which we really sent.
//!
//! It means that our mail has not arrived, unless it is known to mean something else.

use super::post::Taken;
use super::runner::Runner;
use crate::club::{Address, MemberId, Time};
use crate::dialogue::Hearing;
use crate::mail::read::{Bounce, Mail, Origin};
use crate::notice::{About, Exchange, Topic, fates};
use crate::referee::{Fault, games, members};

impl Runner {
    pub(super) fn take_returned(
        &mut self,
        mail: &Mail,
        keys: &[(MemberId, Topic)],
        arrived: Time,
    ) -> Result<Taken, Fault> {
        if self.store.has_seen(&mail.identity)? {
            return Ok(Taken::Machine);
        }
        let (has_failed, effects) = self.consider(self.moment(None)?, |exchange| {
            let mut has_failed = false;
            for &(member, topic) in keys {
                let Some((address, reason)) = failure(exchange, mail, member)? else {
                    continue;
                };
                has_failed = true;
                // This comes first, so that the organisers' list of games at risk has one that is reopened.
                match topic.about {
                    About::Game { id, revision } => {
                        exchange.act(|tx| games::warning_returned(tx, member, id, revision))?
                    }
                    About::Games => exchange.act(|tx| games::warnings_returned(tx, member))?,
                    _ => {}
                }
                fates::address_failing(exchange, member, &address, &reason)?;
            }
            Ok(has_failed)
        })?;
        if !has_failed {
            return self.take_automatic(mail, arrived);
        }
        self.commit(
            &[&mail.identity],
            mail.date,
            "",
            effects,
            &Hearing::default(),
        )?;
        Ok(Taken::Machine)
    }
}

/// The address of a member that the mail says has failed, and why.
fn failure(
    exchange: &Exchange<'_>,
    mail: &Mail,
    member: MemberId,
) -> Result<Option<(Address, String)>, Fault> {
    let addresses = members::addresses(exchange.tx(), &exchange.tx().member(member)?)?;
    let Some(usual) = addresses.first() else {
        return Ok(None);
    };
    let Origin::Bounce(Bounce::Report(failures)) = &mail.origin else {
        // An out-of-office reply comes from the member, and shows that our mail has arrived.
        let is_from_reader = mail
            .from
            .as_ref()
            .is_some_and(|from| addresses.contains(from) || *from == exchange.tx().club().address);
        let named = addresses
            .iter()
            .find(|address| mail.machine_says.to_lowercase().contains(address.as_str()));
        let has_arrived = is_from_reader && mail.origin == Origin::Automatic;
        return Ok(
            (!has_arrived).then(|| (named.unwrap_or(usual).clone(), mail.machine_says.clone()))
        );
    };
    if let Some(own) = failures
        .iter()
        .find(|failure| addresses.contains(&failure.address))
    {
        return Ok(Some((own.address.clone(), own.reason.clone())));
    }
    // The member's mail may be sent on to an address that we do not know.
    for failure in failures {
        if exchange.records().members_at(&failure.address)?.is_empty() {
            return Ok(Some((usual.clone(), failure.reason.clone())));
        }
    }
    Ok(None)
}
