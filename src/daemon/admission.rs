//! Who a visitor is: mailed links, the cookie, and the passwords of chess programs.

use super::runner::Runner;
use super::writer::Writer;
use crate::club::{Address, Member, MemberId, Purpose};
use crate::dialogue::waiting;
use crate::notice::{Exchange, Letter, MailRecords, Repeat};
use crate::referee::{Fault, Records, members};

use crate::dialogue::caps;
use crate::mail::{Pass, PassToken};

impl Writer {
    /// The member whose token this is, if it still counts.
    pub async fn admit(&self, purpose: Purpose, token: &str) -> Result<Option<Member>, Fault> {
        let Some(token) = PassToken::parse(token) else {
            return Ok(None);
        };
        self.run(move |runner| runner.admit(purpose, &token)).await
    }

    /// The member whose link to answer a question this is, and that question's letter while it stands.
    pub async fn question_at_link(
        &self,
        number: u16,
        token: &str,
    ) -> Result<Option<(Member, Option<Letter>)>, Fault> {
        let Some(token) = PassToken::parse(token) else {
            return Ok(None);
        };
        self.run(move |runner| {
            let is_theirs = |member: &Member| {
                let pass = Pass {
                    count: number.into(),
                    ..Pass::of(member, Purpose::Answer)
                };
                member.is_active() && runner.keyring.admits(pass, &token, runner.watch.now())
            };
            let Some(member) = runner.store.member(token.member)?.filter(is_theirs) else {
                return Ok(None);
            };
            let repeat = |exchange: &mut Exchange<'_>| {
                waiting::repeat(exchange, member.id, number, Repeat::Unanswered)
            };
            let letter = runner
                .consider(runner.moment(None)?, repeat)?
                .1
                .letters
                .into_iter()
                .next();
            Ok(Some((member, letter)))
        })
        .await
    }

    /// Uses a mailed link up.
    pub async fn sign_in(&self, token: &str) -> Result<Option<Member>, Fault> {
        let Some(token) = PassToken::parse(token) else {
            return Ok(None);
        };
        self.run(move |runner| {
            let member = runner.admit(Purpose::Login, &token)?;
            member.iter().try_for_each(|member| {
                runner.decide(|exchange| {
                    exchange.act(|tx| members::revoke_pass(tx, member.id, Purpose::Login))
                })
            })?;
            Ok(member)
        })
        .await
    }

    /// Of every browser at once.
    pub async fn sign_out(&self, member: MemberId) -> Result<(), Fault> {
        self.run(move |runner| {
            runner.decide(|exchange| {
                exchange.act(|tx| members::revoke_pass(tx, member, Purpose::Session))
            })
        })
        .await
    }

    /// It does not wait, so that the time it takes tells nobody whether the address is a member's.
    pub fn mail_links(&self, address: Address) {
        drop(self.run(move |runner| {
            runner
                .store
                .members_at(&address)?
                .into_iter()
                .try_for_each(|member| runner.mail_link(member, &address))
        }));
    }

    /// A chess program's user name is a member's number or address.
    pub async fn admit_program(
        &self,
        user: String,
        password: String,
    ) -> Result<Option<Member>, Fault> {
        self.run(move |runner| {
            let by_address = user
                .trim()
                .parse()
                .ok()
                .map(|address| runner.store.members_at(&address))
                .transpose()?;
            for id in by_address
                .unwrap_or_default()
                .into_iter()
                .chain(user.trim().parse().ok())
            {
                let member = runner.store.member(id)?.filter(Member::is_active);
                if member.as_ref().is_some_and(|member| {
                    runner
                        .keyring
                        .is_password(Pass::of(member, Purpose::Xfcc), &password)
                }) {
                    return Ok(member);
                }
            }
            Ok(None)
        })
        .await
    }
}

impl Runner {
    fn admit(&self, purpose: Purpose, token: &PassToken) -> Result<Option<Member>, Fault> {
        let is_theirs = |member: &Member| {
            self.keyring
                .admits(Pass::of(member, purpose), token, self.watch.now())
        };
        Ok(self
            .store
            .member(token.member)?
            .filter(Member::is_active)
            .filter(is_theirs))
    }

    fn mail_link(&mut self, member: MemberId, address: &Address) -> Result<(), Fault> {
        let name = format!("links for {member}");
        let tally = self.store.tally(&name, self.watch.now())?;
        let (is_sent, effects) = self.consider(self.moment(None)?, |exchange| {
            caps::send_link(exchange, member, address, tally.count)
        })?;
        if !is_sent {
            return Ok(());
        }
        self.store.write(|transaction| {
            transaction.set_tally(&name, tally.with_count(tally.count + 1))?;
            transaction.apply(effects)
        })
    }
}
