//! The organiser's desk. Each of its forms is an [`Action`] that builds the command line's own request, and
//! every one is tried out and shown before it is done.

mod competitions;
mod games;
mod members;
mod overview;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{get, post};

pub use self::members::member_facts;
use super::form::{Field, Form, Input, Values};
use super::page::{Flash, Link, Page, Part, Parts};
use super::posted::Posted;
use super::visitor::{Failure, Organiser, Signed, Visitor};
use super::{Answered, App};
use crate::club::{Club, Date, Member, Rate};
use crate::config::limits;
use crate::daemon::visit::{DONE_ALREADY, Wish};
use crate::daemon::{Reply, Request};
use crate::dialogue::Words;
use crate::referee::{About, Admin, Answer, Query};
use crate::text::{self, Language, explain};

/// What an action is given beside its form's values.
#[derive(Clone, Copy)]
struct Context<'a> {
    club: &'a Club,
    today: Date,
}

/// What a form asks for.
struct Order {
    job: Job,
    /// For the organiser to read before they confirm.
    notes: Vec<String>,
}

enum Job {
    Admin(Admin),
    /// A command for a member, as an organiser's mail would give it.
    Words(Words),
    /// One that does no harm if it is repeated.
    Request(Request),
}

struct Action {
    name: &'static str,
    title: &'static str,
    fields: fn(&Club) -> Vec<Field>,
    build: fn(&Values, Context<'_>) -> Result<Order, String>,
}

impl From<Admin> for Order {
    fn from(admin: Admin) -> Self {
        Self {
            job: Job::Admin(admin),
            notes: Vec::new(),
        }
    }
}

pub fn routes() -> Router<App> {
    // A file comes back in base64 with the confirmation.
    let uploads = DefaultBodyLimit::max(2 * limits::ROSTER_BYTES);
    Router::new()
        .route("/desk", get(overview::show))
        .route("/desk/results", get(overview::results))
        .route("/desk/results/{id}", get(overview::result))
        .route("/desk/members", get(members::list))
        .route("/desk/members.csv", get(members::export))
        .route("/desk/members/{id}", get(members::show))
        .route("/desk/ladder", get(competitions::ladder))
        .route("/desk/competitions", get(competitions::list))
        .route("/desk/competitions/{id}", get(competitions::show))
        .route("/desk/ecf", get(competitions::ecf_file))
        .route("/desk/games", get(games::list))
        .route("/desk/games/{id}", get(games::show))
        .route("/desk/do/{action}", post(act).layer(uploads))
}

fn page(title: impl std::fmt::Display) -> Page {
    let tabs = [
        ("Today", "desk"),
        ("Members", "desk/members"),
        ("Results", "desk/results"),
        ("Ladder", "desk/ladder"),
        ("Competitions", "desk/competitions"),
        ("Games", "desk/games"),
    ];
    Page {
        tabs: tabs.map(|(text, href)| Link::new(text, href)).to_vec(),
        ..Page::new(title)
    }
}

fn reason() -> Field {
    Input::Text
        .field("reason", "The reason, which the players are told")
        .required()
}

fn member(name: &'static str, label: &str) -> Field {
    Input::Member.field(name, label).required()
}

fn rate(club: &Club) -> Field {
    let rates = club
        .rules
        .rates
        .iter()
        .map(|&rate| (rate, text::rate(Language::ENGLISH, rate, club.rules.clock)));
    Input::choice(rates)
        .field("rate", "Time limit by email")
        .value(club.rules.default_rate)
}

fn read_rate(values: &Values) -> Result<Option<Rate>, String> {
    Ok(values.optional("rate")?.map(Rate))
}

fn file(values: &Values) -> Result<Vec<u8>, String> {
    let bytes = data_encoding::BASE64
        .decode(values.text("file").as_bytes())
        .unwrap_or_default();
    if bytes.is_empty() {
        Err("Please choose a file that is not empty.".to_owned())
    } else {
        Ok(bytes)
    }
}

async fn all_members(visitor: &Visitor) -> Result<Vec<Member>, Failure> {
    let Answer::Members(members) = visitor.ask(Query::Members).await? else {
        return Err(visitor.not_found());
    };
    Ok(members)
}

/// For the page's fields that name a member.
async fn member_names(visitor: &Visitor) -> Result<Part, Failure> {
    Ok(Part::Members(
        all_members(visitor)
            .await?
            .iter()
            .filter(|member| member.is_active())
            .map(|member| member.name.to_string())
            .collect(),
    ))
}

impl Action {
    /// `values` fill its fields, and their `back` is the page to return to.
    fn form(&self, visitor: &Visitor, values: &Values, button: &str) -> Form {
        let fill = |field: Field| {
            if values.has(field.name) && field.input != Input::File {
                field.clone().value(values.text(field.name))
            } else {
                field
            }
        };
        let here = visitor.path.split('?').next().unwrap_or_default();
        let form = visitor
            .form(format!("desk/do/{}", self.name), button)
            .hidden("back", values.filled("back").as_deref().unwrap_or(here));
        form.with((self.fields)(visitor.club()).into_iter().map(fill))
    }

    fn button(&self, visitor: &Visitor, values: &Values) -> Form {
        self.form(visitor, values, self.title).quiet()
    }

    /// The same values again, out of sight.
    fn confirmation(&self, visitor: &Visitor, values: &Values) -> Form {
        let hidden = (self.fields)(visitor.club())
            .into_iter()
            .map(|field| Field::hidden(field.name, values.text(field.name)));
        visitor
            .form(format!("desk/do/{}", self.name), "Yes, do it")
            .hidden("back", back(values))
            .with(hidden)
    }
}

/// Each action as a form behind its title.
fn offer(parts: &mut Parts, visitor: &Visitor, actions: &[&Action], values: &Values) {
    for action in actions {
        parts.fold(action.title, |fold| {
            fold.form(action.form(visitor, values, "Continue"));
        });
    }
}

/// Never anywhere but the desk.
fn back(values: &Values) -> &str {
    Some(values.text("back"))
        .filter(|path| {
            path.starts_with("desk")
                && path
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b'/')
        })
        .unwrap_or("desk")
}

fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines()
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
}

/// What the order would do, in words.
async fn preview(visitor: &Signed, job: &Job) -> Result<Result<String, String>, Failure> {
    Ok(match job {
        Job::Admin(admin) => {
            let admin = admin.clone();
            let outcome = visitor
                .look(move |session| session.administer(&admin))
                .await?;
            outcome
                .map(|done| done.summary)
                .map_err(|refusal| explain(Language::ENGLISH, visitor.club(), &refusal, None))
        }
        Job::Words(words) => {
            visitor
                .app
                .writer
                .preview(visitor.me.id, words.clone())
                .await?
        }
        Job::Request(_) => Ok(String::new()),
    })
}

/// What was done, or why nothing was.
async fn carry_out(
    posted: &Posted<Organiser>,
    job: Job,
) -> Result<Result<String, String>, Failure> {
    let organiser = posted.who.0.me.id;
    let reply = match job {
        Job::Admin(admin) => {
            posted
                .writer()
                .administer(organiser, admin, posted.once())
                .await?
        }
        Job::Request(request) => posted.writer().handle(request).await,
        Job::Words(words) => {
            let refusal = posted
                .carry_out(organiser, Wish::Words(About::Club, words))
                .await?
                .refusals
                .pop();
            return Ok(refusal.map_or(
                Ok("That is done, and the member has been told.".to_owned()),
                |(_, reason)| Err(reason),
            ));
        }
    };
    Ok(match reply {
        Reply::No(reason) => Err(reason),
        Reply::Done(done) => Ok(done.summary),
        _ => Ok("That is done.".to_owned()),
    })
}

async fn act(Path(name): Path<String>, posted: Posted<Organiser>) -> Answered {
    let (Organiser(visitor), values) = (&posted.who, &posted.values);
    let tables = [
        members::ACTIONS,
        competitions::ACTIONS,
        games::ACTIONS,
        overview::ACTIONS,
    ];
    let action = tables
        .into_iter()
        .flatten()
        .find(|action| action.name == name)
        .ok_or_else(|| visitor.not_found())?;
    if posted
        .writer()
        .has_granted(visitor.me.id, posted.once())
        .await?
    {
        return Ok(posted.conclude(back(values), vec![Flash::good(DONE_ALREADY)]));
    }
    let today = visitor
        .club()
        .zone
        .date(visitor.look(|session| Ok(session.now())).await?);
    let mut page = page(action.title);
    let tried = match tokio::task::block_in_place(|| {
        (action.build)(
            values,
            Context {
                club: visitor.club(),
                today,
            },
        )
    }) {
        Ok(order) => preview(visitor, &order.job)
            .await?
            .map(|summary| (order, summary)),
        Err(problem) => Err(problem),
    };
    let problem = match tried {
        // What is done is what was shown: an undo that was meant for one move must not take back a later one.
        Ok((order, summary))
            if values.has("shown") && values.text("shown") == fingerprint(&summary) =>
        {
            match carry_out(&posted, order.job).await? {
                Ok(done) => return Ok(posted.conclude(back(values), vec![Flash::good(done)])),
                Err(reason) => reason,
            }
        }
        Ok((order, summary)) => {
            let lead = if values.has("shown") {
                "Things have changed since you were asked. Now this would be the outcome:"
            } else {
                "Nothing has been done yet. This would be the outcome:"
            };
            page = page.led_by(lead);
            page.group("card", |card| {
                card.0
                    .extend(lines(&summary).chain(order.notes).map(Part::Text))
            });
            page.group("buttons", |row| {
                row.form(
                    action
                        .confirmation(visitor, values)
                        .hidden("shown", fingerprint(&summary)),
                );
                row.links([Link::new("No, go back", back(values)).class("button quiet")]);
            });
            return visitor.show(page);
        }
        Err(problem) => problem,
    };
    page.flashes.push(Flash::bad(problem));
    // A box that was not ticked sends nothing, and must not spring back to its default.
    let typed = (action.fields)(visitor.club())
        .iter()
        .fold(Values::default(), |typed, field| {
            typed.with(field.name, values.text(field.name))
        });
    page.form(action.form(visitor, &typed.with("back", back(values)), "Continue"))
        .push(member_names(visitor).await?);
    page.links([Link::new("Go back", back(values))]);
    Ok((StatusCode::UNPROCESSABLE_ENTITY, visitor.show(page)?).into_response())
}

fn fingerprint(summary: &str) -> String {
    use sha2::Digest;
    data_encoding::HEXLOWER.encode(&sha2::Sha256::digest(summary)[..8])
}
