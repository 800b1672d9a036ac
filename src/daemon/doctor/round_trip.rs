//! Sends the club a test mail, and sees what is left of its key when it comes back.

use std::time::Duration;

use super::findings::Doctor;
use super::fix;
use super::ways_in::{Arrival, WaysIn};
use crate::club::Address;
use crate::daemon::delivery::relay::Relay;
use crate::daemon::probe::{KeyPlace, Probe};
use crate::mail::read::vouch;

const CHECK: &str = "round trip";
const OUTSIDE: &str = "outside";
const PLUS: &str = "plus-addressing";

impl Doctor<'_> {
    pub(super) async fn round_trip(
        &mut self,
        relay: &mut Relay,
        mut ways_in: WaysIn,
        wait: Duration,
    ) {
        let config = self.config.clone();
        let mut send = async |is_tagged| {
            let probe = Probe::new(&config, is_tagged)?;
            relay.send(&probe.to, &probe.message).await?;
            anyhow::Ok(probe)
        };
        let mut probes = match send(false).await {
            Ok(probe) => vec![probe],
            Err(error) => {
                let detail = format!("the test mail did not go: {error:#}");
                return self.fail(CHECK, &detail, fix::sending(&error));
            }
        };
        if config.plus_addressing {
            match send(true).await {
                Ok(probe) => probes.push(probe),
                Err(error) => self.fail(
                    PLUS,
                    &format!("mail to a tagged address did not go: {error:#}"),
                    fix::NO_PLUS,
                ),
            }
        }
        let arrivals = match ways_in.wait_for(&config, &probes, wait).await {
            Ok(arrivals) => arrivals,
            Err(error) => return self.fail(CHECK, &format!("{error:#}"), "Run this again."),
        };
        let Some(Some(plain)) = arrivals.first() else {
            let way = if ways_in.mailbox.is_some() {
                "that [inbound.imap] reads that mailbox, and that no filter moves the mail to another folder"
            } else {
                "that the domain's MX or your mail server hands that address to the listener"
            };
            let detail = format!(
                "the test mail to {} has not come back in {} s",
                config.club.address,
                wait.as_secs()
            );
            return self.fail(
                CHECK,
                &detail,
                &format!("Check {way}. For a slow provider, give a longer --wait."),
            );
        };
        self.judge(plain);
        let tagged = format!(
            "{}+…@{}",
            config.club.address.local_part(),
            config.club.address.domain()
        );
        match arrivals.get(1) {
            Some(Some(_)) => self.pass(PLUS, &format!("mail to {tagged} arrives")),
            Some(None) => self.fail(
                PLUS,
                &format!("mail to {tagged} has not come back, so replies would be lost"),
                fix::NO_PLUS,
            ),
            None => {}
        }
    }

    /// A provider takes mail for its own mailboxes more readily than for anybody else's.
    pub(super) async fn send_outside(&mut self, relay: &mut Relay, to: &Address) {
        let sent = async {
            let probe = Probe::to(Some(to), &self.config, false)?;
            relay.send(to, &probe.message).await?;
            anyhow::Ok(())
        };
        match sent.await {
            Ok(()) => self.pass(
                OUTSIDE,
                &format!(
                    "the relay took a test mail for {to}; see that it arrives, and not as junk"
                ),
            ),
            Err(error) => {
                let detail = format!("the test mail to {to} did not go: {error:#}");
                self.fail(OUTSIDE, &detail, fix::sending(&error));
            }
        }
    }

    fn judge(
        &mut self,
        Arrival {
            sighting,
            junk_folder,
        }: &Arrival,
    ) {
        let config = self.config.clone();
        let mut places = vec![
            (KeyPlace::ReplyTo, "the reply address"),
            (KeyPlace::Thread, "the thread's headers"),
            (KeyPlace::Text, "the text"),
        ];
        places.retain(|&(place, _)| place != KeyPlace::ReplyTo || config.plus_addressing);
        let names = |is_kept| {
            let chosen = places
                .iter()
                .filter(|(place, _)| sighting.places.contains(place) == is_kept);
            chosen.map(|&(_, name)| name).collect::<Vec<_>>().join(", ")
        };
        let (kept, lost) = (names(true), names(false));
        let fix = "Turn off whatever rewrites mail at the relay, or use another relay.";
        if kept.is_empty() {
            self.fail(
                CHECK,
                "the test mail came back with no key left, so no reply could be trusted",
                fix,
            );
        } else if lost.is_empty() {
            self.pass(
                CHECK,
                &format!("the test mail came back with its key in {kept}"),
            );
        } else {
            self.warn(
                CHECK,
                &format!(
                    "the key survived in {kept}, but not in {lost}; more replies will need a yes"
                ),
                fix,
            );
        }
        if sighting.from.as_ref() != Some(&config.club.address) {
            let from = sighting
                .from
                .as_ref()
                .map_or("nobody", |from| from.as_str());
            self.warn(
                CHECK,
                &format!("the relay changed the sender to {from}"),
                "Let the login send as the club's address, or make this one the club's.",
            );
        }
        if let Some(folder) = junk_folder {
            self.warn(
                CHECK,
                &format!("it landed in {folder}, as members' copies may"),
                "Set up SPF, DKIM and DMARC for the club's domain.",
            );
        }
        if let Some((set, seen)) = config
            .inbound
            .authserv_id
            .as_ref()
            .zip(sighting.authserv_id.as_ref())
            && !vouch::is_under(seen, set)
        {
            self.warn(
                CHECK,
                &format!("the provider signs its checks as {seen:?}, not {set:?}"),
                "Correct authserv_id under [inbound].",
            );
        }
    }
}
