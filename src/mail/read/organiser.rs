//! The table of organisers' commands. Each is a whole line, and is matched before folding, which would spoil
//! names and addresses. Whether the writer is an organiser is for the engine to say.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::typed_words;
use crate::club::{Address, Format, GameId, LooseDate, Play, Rate, RatingKind, Span, TournamentKind};
use crate::engine::{Admin, Command, ContestAdmin, Decision, FirstOrder, MemberEdit, NewMember, Organising};

struct Row {
    example: &'static str,
    meaning: &'static str,
    /// `WHO` and `OTHER` stand for members, `BECAUSE` for a reason, and so on.
    pattern: &'static str,
    build: fn(&Line<'_>) -> Option<Organising>,
}

const fn row(
    example: &'static str,
    meaning: &'static str,
    pattern: &'static str,
    build: fn(&Line<'_>) -> Option<Organising>,
) -> Row {
    Row { example, meaning, pattern, build }
}

const TABLE: &[Row] = &[
    row("status", "lists what needs your attention", "status", |_| Some(Organising::Status)),
    row("members", "lists the members", "(?:list )?members", |_| Some(Organising::Members)),
    row(
        "for Ann Smith: Nf3",
        "carries out any member's command for someone who phoned",
        "for WHO ?: ?(?<text>.+)",
        |line| {
            let words = typed_words(line.get("text")?);
            // "For game 17: Nf3" and "for me: Nf3" are the writer's own moves.
            let first = line.who().split(' ').next()?.to_lowercase();
            (!words.orders.is_empty()
                && !["game", "me", "my", "now", "you", "white", "black", "example"].contains(&first.as_str()))
            .then(|| Organising::For { member: line.who(), words })
        },
    ),
    row(
        "add member Ann Smith ann@example.org",
        "adds and welcomes a member; the address may be left out",
        "(?:add|new) member:? (?<text>.+)",
        |line| {
            let text = line.get("text")?;
            let (name, address) = if text.contains('@') {
                Address::with_name(text).map(|(name, address)| (name, Some(address)))?
            } else {
                (text, None)
            };
            admin(Admin::AddMember(NewMember {
                name: name.parse().ok()?,
                details: MemberEdit { address, ..MemberEdit::default() },
            }))
        },
    ),
    row(
        "set address of Ann Smith to ann@example.net",
        "changes a detail; so do name, rating, rapid, online, ECF code, membership, expiry, contact, guardian and junior",
        "(?:set|change) (?:the )?(?<field>[a-z]+(?: code| address| rating)?) (?:of|for) WHO to (?<text>.+)",
        |line| {
            admin(Admin::EditMember {
                member: line.who(),
                edit: edit(&line.get("field")?.to_lowercase(), line.get("text")?)?,
            })
        },
    ),
    row(
        "suspend Ann Smith from 3 May",
        "stops their clocks for illness, and takes back penalties and losses on time since then; add until and a date if you know it",
        "suspend WHO(?: from (?<from>.+?))?(?: (?:until|to) (?<until>.+?))?(?:BECAUSE)?",
        |line| {
            let from = line.get("from").map_or(Some(LooseDate::TODAY), LooseDate::parse)?;
            admin(Admin::Suspend {
                member: line.who(),
                from,
                until: line.optional("until", LooseDate::parse)?,
                reason: line.get("reason").map(str::to_owned),
            })
        },
    ),
    row(
        "resume member Ann Smith",
        "ends a suspension, or brings a retired member back",
        "(?:resume member|unsuspend) WHO",
        |line| admin(Admin::Resume { member: line.who() }),
    ),
    row(
        "retire Ann Smith",
        "stops all their mail, and lists their games for you to settle",
        "retire (?:member )?WHO",
        |line| admin(Admin::Retire { member: line.who() }),
    ),
    row("erase member Ann Smith", "forgets them for good", "erase member WHO", |line| {
        admin(Admin::Erase { member: line.who() })
    }),
    row(
        "renew keys for Ann Smith",
        "makes their earlier mails worthless to others",
        "renew keys (?:for |of )?WHO",
        |line| admin(Admin::RenewKeys { member: line.who() }),
    ),
    row(
        "new game Ann Smith v Bob Jones",
        "starts a game, with White first; a number at the end sets the days",
        "(?:new|start) game:? WHO (?:vs?\\.?|versus|against) OTHER(?:,? (?<rate>[0-9]{1,3})(?: days?)?)?",
        |line| {
            admin(Admin::NewGame {
                white: line.who(),
                black: line.other(),
                rate: line.optional("rate", |rate| rate.parse().ok().map(Rate))?,
                fen: None,
            })
        },
    ),
    row(
        "undo game 17 because of a slip",
        "takes back the last move or ending",
        "undo (?:(?<plies>[0-9]{1,3}) moves? )?(?:in )?GAME(?:BECAUSE)?",
        |line| {
            admin(Admin::Undo {
                game: line.game()?,
                plies: line.optional("plies", |plies| plies.parse().ok())?,
                reason: line.reason(),
            })
        },
    ),
    row(
        "give Ann Smith 5 days in game 17 because of flu",
        "adds to a player's time",
        "give WHO (?<count>[0-9]{1,3}) (?<unit>day|hour)s? (?:more )?in GAME(?:BECAUSE)?",
        |line| {
            let unit = if line.get("unit")?.eq_ignore_ascii_case("day") { Span::DAY } else { Span::HOUR };
            admin(Admin::GiveTime {
                game: line.game()?,
                player: line.who(),
                span: unit * line.get("count")?.parse().ok()?,
                reason: line.reason(),
            })
        },
    ),
    row(
        "reinstate game 17 because of flu",
        "reopens a game that was lost on time",
        "reinstate GAME(?:BECAUSE)?",
        |line| admin(Admin::Reinstate { game: line.game()?, reason: line.reason() }),
    ),
    row(
        "set result of game 17 to 1-0 because Bob has left",
        "decides a game; draw and void work too",
        "set (?:the )?result (?:of |in )?GAME (?:to )?(?<score>1-0|0-1|1/2-1/2|½-½|draw|void)(?:BECAUSE)?",
        |line| {
            admin(Admin::SetResult {
                game: line.game()?,
                score: line.get("score")?.parse().ok()?,
                reason: line.reason(),
            })
        },
    ),
    row(
        "start ladder with everyone",
        "starts the ladder; leave out with everyone to take only those who have entered, and add by email if you wish",
        "start (?:the )?ladder(?<all> with everyone)?TERMS",
        |line| line.start_ladder(false),
    ),
    row(
        "start new season",
        "begins the ladder again by rating; add from the last order to keep it",
        "start (?:a )?new (?:ladder )?season(?<last> from the last order)?(?<all> with everyone)?TERMS",
        |line| line.start_ladder(true),
    ),
    row(
        "place Ann Smith on rung 5",
        "puts a member on the ladder, or moves them",
        "(?:place|put) WHO (?:on|at) (?:rung (?<rung>[0-9]{1,5})|the ladder)",
        |line| {
            contest(ContestAdmin::Place { member: line.who(), rung: line.optional("rung", |rung| rung.parse().ok())? })
        },
    ),
    row(
        "pause Ann Smith on the ladder",
        "makes a player inactive; resume works alike",
        "(?<verb>pause|resume) WHO on the ladder",
        |line| {
            contest(ContestAdmin::PauseLadder {
                member: line.who(),
                is_paused: line.get("verb")?.eq_ignore_ascii_case("pause"),
            })
        },
    ),
    row("remove Ann Smith from the ladder", "takes a player off", "remove WHO from the ladder", |line| {
        contest(ContestAdmin::RemoveFromLadder { member: line.who() })
    }),
    row(
        "arrange Ann Smith v Bob Jones because both asked",
        "sets up a ladder game that the rules would refuse; to record such a result, put because and your reason after it",
        "arrange WHO (?:vs?\\.?|against) OTHER(?:BECAUSE)?",
        |line| contest(ContestAdmin::Arrange { challenger: line.who(), opponent: line.other(), reason: line.reason() }),
    ),
    row(
        "club closed 24 Dec to 2 Jan",
        "stops challenges from lapsing on those dates",
        "(?:the )?club (?:is )?closed (?:from |on )?(?<first>.+?)(?: (?:to|until|-) (?<last>.+))?",
        |line| {
            contest(ContestAdmin::CloseClub {
                first: line.date("first")?,
                last: line.optional("last", LooseDate::parse)?,
            })
        },
    ),
    row(
        "set play-off on 3 June",
        "sets the date of the ladder's play-off",
        "set (?:the )?play-?off (?:date )?(?:on |to |for )?(?<date>.+)",
        |line| contest(ContestAdmin::SetPlayOff(line.date("date")?)),
    ),
    row("uphold result 12", "makes a waiting or disputed result count", "uphold RESULT(?:BECAUSE)?", |line| {
        line.decide(Decision::Uphold)
    }),
    row(
        "correct result 12 to Bob beat Ann because of a slip",
        "changes a result",
        "correct RESULT(?: to|:) (?<text>.+?)(?:,? because (?<reason>.+))?",
        |line| line.decide(Decision::Correct(super::read_result(line.get("text")?)?)),
    ),
    row("annul result 12 because it was a friendly", "strikes a result out", "annul RESULT(?:BECAUSE)?", |line| {
        line.decide(Decision::Annul)
    }),
    row(
        "open cup until 1 March",
        "opens the cup, the championship or a knockout championship for entries; add by email, or called and a name",
        "open (?:the |a )?(?<kind>cup|championship|knockout championship) until (?<date>.+?)TERMS(?:,? called (?<name>.+))?",
        |line| {
            let word = line.get("kind")?.to_lowercase();
            let kind = if word == "cup" { TournamentKind::Cup } else { TournamentKind::Championship };
            let (format, (play, rate)) =
                (if word == "championship" { Format::AllPlayAll } else { Format::Knockout }, line.terms()?);
            contest(ContestAdmin::Open {
                kind,
                name: line.optional("name", |name| name.parse().ok())?,
                format,
                closes: line.date("date")?,
                play: play.unwrap_or_default(),
                rate,
            })
        },
    ),
    row(
        "entries for the cup: Ann Smith, Bob Jones",
        "enters players from a sign-up sheet",
        "entries for CONTEST: ?(?<names>.+)",
        |line| {
            contest(ContestAdmin::Enter {
                competition: line.competition(),
                members: read_hand_draw(&line.get("names")?.replace(" and ", ",")).concat(),
            })
        },
    ),
    row(
        "estimate Ann Smith at 1400 in the cup",
        "gives a rating to a player who has none",
        "estimate WHO at (?<rating>[0-9]{3,4})(?: (?:in|for) CONTEST)?",
        |line| {
            contest(ContestAdmin::Estimate {
                competition: line.competition(),
                member: line.who(),
                rating: line.get("rating")?.parse().ok()?,
            })
        },
    ),
    row(
        "draw the cup with deadlines 1 April, 1 May",
        "makes the draw by lot; for one made by hand, add a colon and Ann v Bob, Cy v Di",
        "draw CONTEST with deadlines? (?<dates>[^:]+)(?:: ?(?<pairs>.+))?",
        |line| {
            let deadlines =
                line.get("dates")?.replace(" and ", ",").split(',').map(LooseDate::parse).collect::<Option<_>>()?;
            contest(ContestAdmin::Draw {
                competition: line.competition(),
                deadlines,
                seed: None,
                by_hand: line.get("pairs").map(read_hand_draw),
            })
        },
    ),
    row(
        "extend the cup to 8 April for Ann Smith",
        "makes a deadline later; without a name, for the whole round",
        "extend (?:round (?<round>[0-9]{1,2}) of )?CONTEST (?:to|until) (?<date>.+?)(?: for WHO)?",
        |line| {
            let (member, round) =
                (line.get("who").map(str::to_owned), line.optional("round", |round| round.parse().ok())?);
            contest(ContestAdmin::Extend { competition: line.competition(), member, round, until: line.date("date")? })
        },
    ),
    row(
        "award the cup match to Ann Smith because Bob never came",
        "decides a match",
        "award CONTEST (?:match|game) to WHO(?: against OTHER)?(?:BECAUSE)?",
        |line| {
            contest(ContestAdmin::Award {
                competition: line.competition(),
                winner: line.who(),
                opponent: line.get("other").map(str::to_owned),
                reason: line.reason(),
            })
        },
    ),
    row("withdraw Ann Smith from the cup", "takes a player out", "(?:withdraw|remove) WHO from CONTEST", |line| {
        let member = Some(line.who()).filter(|who| !who.eq_ignore_ascii_case("me"))?;
        contest(if line.competition().to_lowercase().ends_with("ladder") {
            ContestAdmin::RemoveFromLadder { member }
        } else {
            ContestAdmin::Withdraw { competition: line.competition(), member }
        })
    }),
];

static PATTERNS: LazyLock<Vec<(Regex, &Row)>> = LazyLock::new(|| {
    let person = |group: &str| format!(r"(?<{group}>[^\s,:;!?]+(?: [^\s,:;!?]+){{0,3}}?)");
    let compile = |row: &'static Row| {
        let source = row.pattern.replace("WHO", &person("who")).replace("OTHER", &person("other"));
        let source = source
            .replace("GAME", "game #?(?<game>[0-9]{1,9})")
            .replace("BECAUSE", "(?:,? because |: | - )(?<reason>.+?)");
        let source = source
            .replace("CONTEST", r"(?<competition>[^\s:]+(?: [^\s:]+){0,5}?)")
            .replace("RESULT", "result #?(?<result>[0-9]{1,9})");
        let source =
            source.replace("TERMS", "(?:,? (?<play>by email|at the board)(?: at (?<rate>[0-9]{1,3}) days?)?)?");
        (Regex::new(&format!(r"(?i)^(?:please )?(?:{source})$")).expect("the table is a constant"), row)
    };
    TABLE.iter().map(compile).collect()
});

struct Line<'a>(Captures<'a>);

impl Line<'_> {
    fn get(&self, group: &str) -> Option<&str> {
        self.0.name(group).map(|found| found.as_str())
    }

    /// Fails only if the group is there and cannot be read.
    fn optional<T>(&self, group: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
        self.get(group).map_or(Some(None), |text| parse(text).map(Some))
    }

    fn who(&self) -> String {
        self.get("who").unwrap_or_default().to_owned()
    }

    fn other(&self) -> String {
        self.get("other").unwrap_or_default().to_owned()
    }

    fn competition(&self) -> String {
        self.get("competition").unwrap_or("cup").to_owned()
    }

    fn date(&self, group: &str) -> Option<LooseDate> {
        LooseDate::parse(self.get(group)?)
    }

    fn terms(&self) -> Option<(Option<Play>, Option<Rate>)> {
        let play =
            self.get("play").map(|play| if play.eq_ignore_ascii_case("by email") { Play::Email } else { Play::Board });
        Some((play, self.optional("rate", |rate| rate.parse().ok().map(Rate))?))
    }

    fn start_ladder(&self, is_new_season: bool) -> Option<Organising> {
        let (order, (play, rate)) =
            (if self.get("last").is_some() { FirstOrder::LastSeason } else { FirstOrder::ByRating }, self.terms()?);
        contest(ContestAdmin::StartLadder { is_new_season, everyone: self.get("all").is_some(), order, play, rate })
    }

    fn decide(&self, decision: Decision) -> Option<Organising> {
        contest(ContestAdmin::Decide { result: self.get("result")?.parse().ok()?, decision, reason: self.reason() })
    }

    fn game(&self) -> Option<GameId> {
        self.get("game")?.parse().ok()
    }

    /// Empty where none is given, which the engine then asks for.
    fn reason(&self) -> String {
        let reason = self.get("reason").unwrap_or_default();
        reason.strip_prefix("of ").unwrap_or(reason).to_owned()
    }
}

fn admin(admin: Admin) -> Option<Organising> {
    Some(Organising::Admin(admin))
}

fn contest(command: ContestAdmin) -> Option<Organising> {
    admin(Admin::Contest(command))
}

/// `Ann v Bob, Cy`: the matches, each with its names.
pub fn read_hand_draw(text: &str) -> Vec<Vec<String>> {
    let names = |pair: &str| {
        pair.replace(" vs ", " v ")
            .split(" v ")
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.eq_ignore_ascii_case("bye"))
            .collect()
    };
    text.split([',', ';']).filter(|pair| !pair.trim().is_empty()).map(names).collect()
}

fn edit(field: &str, value: &str) -> Option<MemberEdit> {
    let mut edit = MemberEdit::default();
    let address = || Address::with_name(value).map(|(_, address)| address);
    let rating =
        || value.trim_end_matches(['P', 'p']).parse().ok().filter(|&value| value <= crate::club::Rating::HIGHEST);
    match field.trim_end_matches(" rating") {
        "address" | "email" | "email address" => edit.address = Some(address()?),
        "name" => edit.name = Some(value.parse().ok()?),
        "rating" | "standard" if !value.ends_with(['P', 'p']) => {
            edit.ratings.extend([(RatingKind::Standard, rating()?)])
        }
        "rating" | "standard" | "provisional" => {
            edit.ratings.extend([(RatingKind::Standard, 0), (RatingKind::Provisional, rating()?)])
        }
        "rapid" => edit.ratings.extend([(RatingKind::Rapid, rating()?)]),
        "online" => edit.ratings.extend([(RatingKind::Online, rating()?)]),
        "ecf code" | "code" => edit.ecf_code = Some(value.parse().ok()?),
        "membership" => edit.tier = Some(value.parse().ok()?),
        // With its month in words, a date needs no setting to say which number is the day.
        "expiry" if !value.contains('/') => {
            edit.expires = Some(LooseDate::parse(value)?.exact(crate::club::DateOrder::DayFirst)?)
        }
        "contact" => edit.contact = Some(value.to_owned()),
        "guardian" => edit.guardian = Some(address()?),
        "junior" => edit.junior = Some(["no", "yes"].iter().position(|word| value.eq_ignore_ascii_case(word))? == 1),
        _ => return None,
    }
    Some(edit)
}

pub(super) fn read(tidy: &str) -> Option<Command> {
    let text = tidy.split_whitespace().collect::<Vec<_>>().join(" ").replace(['–', '—'], "-");
    let text = text.trim_end_matches('.');
    let task = PATTERNS.iter().find_map(|(pattern, row)| (row.build)(&Line(pattern.captures(text)?)))?;
    Some(Command::Organise(Box::new(task)))
}

pub fn organiser_help() -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLE.iter().map(|row| (row.example, row.meaning))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_reads_by_its_own_row() {
        for (pattern, row) in PATTERNS.iter() {
            let own = pattern.captures(row.example).and_then(|found| (row.build)(&Line(found)));
            assert!(own.is_some(), "{}", row.example);
            assert_eq!(typed_words(row.example).orders[0].command, Command::Organise(Box::new(own.unwrap())));
        }
    }
}
