//! The numbers in the rules that an organiser can change while the club runs, with no access to its configuration.

use std::collections::BTreeMap;

use super::names::words;
use super::rules::Rules;

/// One of those numbers.
#[derive(Clone, Copy)]
pub struct RuleNumber {
    /// Its key in the configuration, without the table.
    pub name: &'static str,
    place: fn(&mut Rules) -> &mut u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleChange {
    pub rule: String,
    pub was: u16,
    pub is: u16,
}

/// What organisers have changed, by name. Each `was` is the number that the configuration had at the time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleChanges {
    pub by_name: BTreeMap<String, RuleChange>,
}

impl RuleNumber {
    /// The days of warning and of grace in K7 are not among them, since matches that are under way have been
    /// promised those.
    pub const ALL: &[Self] = &[
        Self::new("moves_per_period", |rules| {
            &mut rules.clock.moves_per_period
        }),
        Self::new("long_move_days", |rules| &mut rules.clock.long_move_days),
        Self::new("notice_by_day", |rules| &mut rules.clock.notice_by_day),
        Self::new("penalty_days", |rules| &mut rules.clock.penalty_days),
        Self::new("early_warning_days", |rules| {
            &mut rules.clock.early_warning_days
        }),
        Self::new("reminder_days", |rules| &mut rules.clock.reminder_days),
        Self::new("reminder_days_with_notice", |rules| {
            &mut rules.clock.reminder_days_with_notice
        }),
        Self::new("final_warning_hours", |rules| {
            &mut rules.clock.final_warning_hours
        }),
        Self::new("blitz_final_warning_hours", |rules| {
            &mut rules.clock.blitz_final_warning_hours
        }),
        Self::new("moves_between_offers", |rules| {
            &mut rules.clock.moves_between_offers
        }),
        Self::new("dates_a_year", |rules| &mut rules.leave.dates_a_year),
        Self::new("shortest", |rules| &mut rules.leave.shortest),
        Self::new("invitation_days", |rules| &mut rules.invitation_days),
        Self::new("half_point_byes", |rules| &mut rules.half_point_byes),
        Self::new("reach", |rules| &mut rules.ladder.reach),
        Self::new("challenge_days", |rules| &mut rules.ladder.challenge_days),
        Self::new("game_days", |rules| &mut rules.ladder.game_days),
        Self::new("idle_days", |rules| &mut rules.ladder.idle_days),
        Self::new("play_off_games", |rules| &mut rules.ladder.play_off_games),
        Self::new("confirm_hours", |rules| &mut rules.results.confirm_hours),
        Self::new("dispute_days", |rules| &mut rules.results.dispute_days),
        Self::new("renewal_reminder_days", |rules| {
            &mut rules.renewal_reminder_days
        }),
        Self::new("hour", |rules| &mut rules.digest.hour),
    ];

    const fn new(name: &'static str, place: fn(&mut Rules) -> &mut u16) -> Self {
        Self { name, place }
    }

    /// By its words, with or without the tables of the configuration in front.
    pub fn named(text: &str) -> Option<Self> {
        const TABLES: [&str; 6] = ["rules", "clock", "leave", "ladder", "results", "digest"];
        let mut typed = words(text);
        typed.retain(|word| !TABLES.contains(&word.as_str()));
        Self::ALL
            .iter()
            .copied()
            .find(|rule| words(rule.name) == typed)
    }

    pub fn of(self, rules: &Rules) -> u16 {
        *(self.place)(&mut rules.clone())
    }

    pub fn set(self, rules: &mut Rules, value: u16) {
        *(self.place)(rules) = value;
    }

    /// Whether a game keeps the value that it began with.
    pub fn is_kept_by_games(self) -> bool {
        let mut rules = Rules::default();
        self.set(&mut rules, u16::MAX);
        rules.clock != Rules::default().clock
    }
}

impl Rules {
    pub fn numbers(&self) -> Vec<(String, u16)> {
        RuleNumber::ALL
            .iter()
            .map(|rule| (rule.name.to_owned(), rule.of(self)))
            .collect()
    }
}

impl RuleChanges {
    /// The rules that hold. The later word counts: a number that the configuration has changed since is the
    /// configuration's, and so are all of them if they no longer fit together.
    pub fn applied_to(&self, configured: &Rules) -> Rules {
        let mut rules = configured.clone();
        for rule in RuleNumber::ALL {
            if let Some(change) = self.by_name.get(rule.name)
                && change.was == rule.of(configured)
            {
                rule.set(&mut rules, change.is);
            }
        }
        if rules.check().is_ok() {
            rules
        } else {
            configured.clone()
        }
    }

    /// What makes `wanted` of the configuration's rules.
    pub fn between(configured: &Rules, wanted: &Rules) -> Self {
        let change = |rule: &RuleNumber| RuleChange {
            rule: rule.name.to_owned(),
            was: rule.of(configured),
            is: rule.of(wanted),
        };
        let changes = RuleNumber::ALL
            .iter()
            .map(change)
            .filter(|own| own.was != own.is);
        Self {
            by_name: changes.map(|own| (own.rule.clone(), own)).collect(),
        }
    }
}
