//! What the web pages and chess programs ask of the writer.

use super::referee::Referee;
use super::writer::Writer;
use super::{Reply, Request};
use crate::club::{Address, Member, MemberId, Purpose, Time};
use crate::engine::{
    About, Admin, Command, Deed, Fault, Message, Notice, Order, Proof, Records, Refusal, Refused, Session, Topic, Words,
};
use crate::mail::{Keyring, Pass, Token, write};

/// What a member who has signed in asks for.
pub enum Wish {
    Words(About, Words),
    /// With words for the history.
    Deed(Deed, String),
}

/// How a wish went.
#[derive(Default)]
pub struct Outcome {
    /// The gist of each mail that it sent to the member.
    pub news: Vec<String>,
    /// Each with its explanation.
    pub refusals: Vec<(Refusal, String)>,
    pub has_changed: bool,
}

const SENT_TWICE: &str = "That form had been sent already, so nothing more was done.";

impl Writer {
    /// Reads the club. Whatever the session is told to do is thrown away.
    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Session<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.run(|referee| Ok(referee.consider(referee.moment(None)?, read)?.0)).await
    }

    /// With whether the store is a rehearsal.
    pub async fn keyring(&self) -> Result<(Keyring, bool), Fault> {
        self.run(|referee| Ok((referee.keyring.clone(), referee.store.rehearsal_time()?.is_some()))).await
    }

    /// For a rehearsal, whose mail goes to a folder.
    pub async fn outbox_emptied(&self) -> Result<(), Fault> {
        while self.run(|referee| referee.store.next_letter_at()).await?.is_some() {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
        Ok(())
    }

    pub fn wall_clock(&self) -> Time {
        self.watch.now()
    }

    /// The member whose token this is, if it still counts.
    pub async fn admit(&self, purpose: Purpose, token: &str) -> Result<Option<Member>, Fault> {
        let Some(token) = Token::parse(token) else { return Ok(None) };
        self.run(move |referee| referee.admit(purpose, &token)).await
    }

    /// Uses a mailed link up.
    pub async fn sign_in(&self, token: &str) -> Result<Option<Member>, Fault> {
        let Some(token) = Token::parse(token) else { return Ok(None) };
        self.run(move |referee| {
            let member = referee.admit(Purpose::Login, &token)?;
            member
                .iter()
                .try_for_each(|member| referee.decide(|session| session.revoke_pass(member.id, Purpose::Login)))?;
            Ok(member)
        })
        .await
    }

    /// Of every browser at once.
    pub async fn sign_out(&self, member: MemberId) -> Result<(), Fault> {
        self.run(move |referee| referee.decide(|session| session.revoke_pass(member, Purpose::Session))).await
    }

    /// It does not wait, so that the time it takes tells nobody whether the address is a member's.
    pub fn mail_links(&self, address: Address) {
        drop(self.run(move |referee| {
            for member in referee.store.members_at(&address)? {
                let words = [Order::plain(
                    Command::Pass { purpose: Purpose::Login, renew: false },
                    "A link to sign in was asked for on the website",
                )];
                let message = Message {
                    member,
                    address: Some(address.clone()),
                    proof: Proof::None,
                    topic: Topic::default(),
                    words: words.into_iter().collect(),
                };
                let (verdict, changes) = referee.consider(referee.moment(None)?, |session| session.hear(&message))?;
                referee.commit("web/link", None, &format!("links for {member}"), changes, &verdict)?;
            }
            Ok(())
        }));
    }

    /// A chess program's user name is a member's number or address.
    pub async fn admit_program(&self, user: String, password: String) -> Result<Option<Member>, Fault> {
        self.run(move |referee| {
            let by_address = user.trim().parse().ok().map(|address| referee.store.members_at(&address)).transpose()?;
            for id in by_address.unwrap_or_default().into_iter().chain(user.trim().parse().ok()) {
                let member = referee.store.member(id)?.filter(Member::is_active);
                if member
                    .as_ref()
                    .is_some_and(|member| referee.keyring.is_password(Pass::of(member, Purpose::Xfcc), &password))
                {
                    return Ok(member);
                }
            }
            Ok(None)
        })
        .await
    }

    /// `once` tells one filling of a form from another, so that a double click acts once.
    pub async fn grant(&self, member: MemberId, wish: Wish, once: Option<String>) -> Result<Outcome, Fault> {
        // C9: no clock is judged past this instant while the wish waits its turn.
        let stamp = self.watch.stamp();
        self.run(move |referee| referee.grant(member, wish, once.as_deref(), stamp.at)).await
    }

    /// An organiser's request, once only.
    pub async fn grant_organiser(&self, organiser: MemberId, request: Request, once: &str) -> Result<Reply, Fault> {
        let mark = format!("web/{organiser}/{once}");
        let is_new = self.run(move |referee| {
            let (is_new, now) = (!referee.store.has_seen(&mark)?, referee.watch.now());
            referee.store.write(|transaction| transaction.mark_seen(&mark, now)).map(|()| is_new)
        });
        match (is_new.await?, request) {
            (false, _) => Ok(Reply::No(SENT_TWICE.to_owned())),
            (true, Request::Admin(admin)) => self.run(move |referee| referee.administer_as(organiser, &admin)).await,
            (true, request) => Ok(self.handle(request).await),
        }
    }
}

impl Referee {
    fn admit(&self, purpose: Purpose, token: &Token) -> Result<Option<Member>, Fault> {
        let is_theirs = |member: &Member| self.keyring.admits(Pass::of(member, purpose), token, self.watch.now());
        Ok(self.store.member(token.member)?.filter(Member::is_active).filter(is_theirs))
    }

    fn administer_as(&mut self, organiser: MemberId, admin: &Admin) -> Result<Reply, Fault> {
        let outcome = self.decide(|session| session.administer_as(organiser, admin))?;
        Ok(outcome.map_or_else(|refusal| Reply::No(write::explain(&self.config.club, &refusal, None)), Reply::Done))
    }

    pub(super) fn grant(
        &mut self,
        member: MemberId,
        wish: Wish,
        once: Option<&str>,
        arrived: Time,
    ) -> Result<Outcome, Fault> {
        let mark = format!("web/{member}/{}", once.unwrap_or_default());
        if once.is_some() && self.store.has_seen(&mark)? {
            return Ok(Outcome { news: vec![SENT_TWICE.to_owned()], ..Outcome::default() });
        }
        let ((verdict, views), mut changes) = self.consider(self.moment(Some(arrived))?, |session| {
            let verdict = match wish {
                Wish::Deed(deed, typed) => session.press(member, &deed, &typed)?,
                Wish::Words(about, words) => session.hear(&Message {
                    member,
                    address: None,
                    proof: Proof::Operator,
                    topic: Topic { about, question: None },
                    words,
                })?,
            };
            let view =
                |refused: &Refused| Ok(refused.game.map(|game| session.game_view(game, None)).transpose()?.flatten());
            let views = verdict.refusals.iter().map(view).collect::<Result<Vec<_>, Fault>>()?;
            Ok((verdict, views))
        })?;
        // The page says why, so no mail need.
        changes.withhold(|letter| matches!(letter.notice, Notice::Refused { .. }));
        let (club, mut news) = (&self.config.club, Vec::new());
        for letter in changes.letters.iter().filter(|letter| letter.to.member == member) {
            news.extend(write::headline(club, letter)?);
        }
        news.dedup();
        let preferences = self.store.member(member)?.map(|member| member.preferences).unwrap_or_default();
        let explained = |(refused, view): (&Refused, Option<_>)| {
            (refused.refusal.clone(), write::explain_in(club, preferences, &refused.refusal, view.as_ref()))
        };
        let outcome = Outcome {
            news,
            refusals: verdict.refusals.iter().zip(views).map(explained).collect(),
            has_changed: changes.is_effective(),
        };
        self.commit(&mark, None, &format!("pages of {member}"), changes, &verdict)?;
        Ok(outcome)
    }
}
