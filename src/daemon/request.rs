//! Answers the command line's requests.

use data_encoding::BASE64;

use super::post::Door;
use super::protocol::{Done, Reply, Request, Status};
use super::runner::{Runner, SLICE, Work};
use super::watch::Subsystem;
use super::writer::Writer;
use crate::club::{GameId, Span, Time};
use crate::dialogue::{self, Answer, Author, Message, Proof, Query, Words, lookup};
use crate::intent::Performed;
use crate::mail::read::{Envelope, typed_words};
use crate::mail::write;
use crate::notice::{About, Attention, Capacity, Notice, Topic, attention};
use crate::referee::{Fault, Records, Refusal};
use crate::store::SetAside;
use crate::store::backup::Daily;
use crate::text::{self, Language};

impl Writer {
    pub async fn handle(&self, request: Request) -> Reply {
        let reply = match request {
            Request::Ingest(mail) => {
                let stamp = self.watch.stamp();
                let raw = BASE64.decode(mail.as_bytes()).unwrap_or_default();
                self.receive(&raw, &Envelope::default(), Door::Ingest, stamp.at)
                    .await
                    .map(Reply::Taken)
                    .map_err(|error| error.to_string())
            }
            Request::SetAside(action) => self
                .handle_set_aside(action)
                .await
                .map_err(|error| format!("{error:#}")),
            Request::Sightings => Ok(Reply::Sightings(self.sightings.all())),
            Request::FetchRatings(address) => self.fetch_ratings_now(address).await,
            Request::Advance { span, is_outage } => self
                .advance(span, is_outage)
                .await
                .map(advanced)
                .map_err(|fault| fault.to_string()),
            request => {
                let wakes_delivery = matches!(request, Request::ChangeOutbox(..));
                let reply = self.run(move |runner| runner.handle(request)).await;
                if wakes_delivery {
                    self.wrote_letters.notify_one();
                }

                reply.map_err(|fault| fault.to_string())
            }
        };
        reply.unwrap_or_else(Reply::No)
    }

    /// Mail is answered between the slices, as it is during a real hourly job.
    async fn advance(&self, span: Span, is_outage: bool) -> Result<Option<Time>, Fault> {
        let Some(target) = self
            .run(move |runner| runner.begin_advance(span, is_outage))
            .await?
        else {
            return Ok(None);
        };
        let mut is_worth_waiting = true;
        loop {
            is_worth_waiting = is_worth_waiting && self.let_warnings_go().await?;
            let has_moved_on = self.run(move |runner| runner.tick(target)).await?;
            while self.run(|runner| runner.work(SLICE)).await? == Work::More {}
            if !has_moved_on {
                break;
            }
        }
        self.refresh_ratings().await;
        Ok(Some(target))
    }
}

fn advanced(now: Option<Time>) -> Reply {
    let refusal = "This store is a real club's, and its time cannot be moved. Only a store made with [rehearsal] can advance.";
    now.map_or_else(|| Reply::No(refusal.to_owned()), Reply::Advanced)
}

impl Runner {
    pub fn handle(&mut self, request: Request) -> Result<Reply, Fault> {
        let outcome = match request {
            Request::Instruct(admin) => self
                .decide(|exchange| dialogue::instruct(exchange, None, &admin))?
                .map(|performed| Reply::Done(performed.into())),
            Request::DryRun(admin) => {
                let outcome = self
                    .consider(self.moment(None)?, |exchange| {
                        dialogue::instruct(exchange, None, &admin)
                    })?
                    .0;
                outcome.map(|Performed { id, facts }| {
                    let summary = text::facts(Language::ENGLISH.for_preview(), &facts);
                    Reply::Done(Done {
                        id,
                        summary: format!("This is what would be done:\n{summary}"),
                    })
                })
            }
            Request::Query(query) => self.query(&query)?.map(Reply::Answer),
            Request::As { member, text, game } => self.act_as(&member, &text, game)?,
            Request::Advance { span, is_outage } => {
                let target = self.begin_advance(span, is_outage)?;
                while let Some(target) = target {
                    let has_moved_on = self.tick(target)?;
                    self.work(usize::MAX)?;
                    if !has_moved_on {
                        break;
                    }
                }
                Ok(advanced(target))
            }
            Request::Status => Ok(Reply::Status(self.status()?)),
            Request::Outbox => Ok(Reply::Outbox(self.store.outbox()?)),
            Request::ChangeOutbox(action, serial) => Ok(self.change_outbox(action, serial)?),
            Request::Verify => Ok(Reply::Verified(self.verify()?)),
            Request::Ingest(_)
            | Request::FetchRatings(_)
            | Request::SetAside(_)
            | Request::Backup
            | Request::Sightings => {
                return Err(Fault::Bug("this is not the writer's work".to_owned()));
            }
        };
        let club = self.club()?;
        Ok(outcome.unwrap_or_else(|refusal| {
            Reply::No(text::explain(Language::ENGLISH, &club, &refusal, None))
        }))
    }

    pub fn query(&self, query: &Query) -> Result<Result<Answer, Refusal>, Fault> {
        Ok(self
            .consider(self.moment(None)?, |exchange| {
                dialogue::query(exchange, query)
            })?
            .0)
    }

    fn act_as(
        &mut self,
        member: &str,
        text: &str,
        game: Option<GameId>,
    ) -> Result<Result<Reply, Refusal>, Fault> {
        let moment = self.moment(None)?;
        let member = match self
            .consider(moment, |exchange| {
                exchange.attempt(|exchange| lookup::member(exchange.tx(), member))
            })?
            .0
        {
            Ok(member) if !member.is_active() => {
                return Ok(Err(Refusal::HasLeft((&member).into())));
            }
            Ok(member) => member.id,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let about = match game
            .map(|id| self.store.game(id).map(|game| (id, game)))
            .transpose()?
        {
            None => About::Club,
            Some((id, None)) => return Ok(Err(Refusal::NoSuchGame(id))),
            Some((id, Some(game))) if game.side_of(member).is_none() => {
                return Ok(Err(Refusal::NotYourGame(id)));
            }
            Some((id, Some(game))) => About::Game {
                id,
                revision: game.revision,
            },
        };
        let author = Author::direct(
            member,
            Proof::Operator,
            Topic {
                about,
                question: None,
            },
        );
        let message = Message {
            author,
            words: Words::Written(typed_words(text)),
        };
        let (hearing, effects) =
            self.consider(moment, |exchange| dialogue::hear(exchange, &message))?;

        let club = &self.club()?.into_owned();
        let own = || {
            effects.letters.iter().filter(|letter| {
                letter.to.member == member && letter.to.capacity != Capacity::Guardian
            })
        };
        let view = |game| {
            own()
                .filter_map(|letter| letter.notice.game())
                .rfind(|view| Some(view.id) == game)
        };
        let mut refusals: Vec<String> = hearing
            .refusals
            .iter()
            .map(|refused| {
                text::explain(
                    Language::ENGLISH,
                    club,
                    &refused.refusal,
                    view(refused.game),
                )
            })
            .collect();
        if hearing.is_unread {
            refusals
                .push("There is no command in that. For a list, give the text help.".to_owned());
        }
        let answers = own().filter(|letter| !matches!(letter.notice, Notice::Refused { .. }));
        let answers = answers
            .map(|letter| write::plain_text(Language::ENGLISH, club, letter))
            .collect::<Result<_, _>>()?;
        self.store.write(|transaction| transaction.apply(effects))?;
        Ok(Ok(Reply::Heard { answers, refusals }))
    }

    fn status(&self) -> Result<Status, Fault> {
        let moment = self.moment(None)?;
        let mut troubles = self.watch.troubles();
        let unreadable = self.store.unreadable_members()?;
        troubles.extend(
            unreadable
                .iter()
                .map(|id| format!("the record of member {id} cannot be read")),
        );
        let attention = match self.consider(moment, |exchange| attention::gather(exchange)) {
            Err(Fault::Bug(problem)) => {
                troubles.push(format!(
                    "what needs an organiser cannot be worked out: {problem}"
                ));
                Attention::default()
            }
            considered => considered?.0,
        };
        let (outbox_pending, outbox_failed) = self.store.outbox_size()?;
        Ok(Status {
            now: moment.now,
            rehearsal: self.store.rehearsal_time()?.is_some(),
            daemon_running: !self.watch.has_trouble(Subsystem::Daemon),
            members: self
                .store
                .members()?
                .iter()
                .filter(|member| member.is_active())
                .count(),
            games_running: self.store.running_games()?,
            outbox_pending,
            outbox_failed,
            set_aside: SetAside::of(&self.config.store).count(),
            last_backup: Daily::of(&self.config.backup)
                .newest(self.config.club.zone.date(self.watch.now())),
            clocks_held_since: moment.trouble_since,
            troubles,
            failing_addresses: attention.failing_addresses,
            attention: attention
                .chores
                .iter()
                .map(|chore| text::chore(Language::ENGLISH, chore))
                .collect(),
        })
    }
}
