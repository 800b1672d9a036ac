//! The numbers in the rules, which an organiser can change.

use super::event::{ClubEvent, Event};
use super::tx::Tx;
use crate::club::{RuleChange, RuleChanges, RuleNumber};
use crate::referee::refusal::{AdminError, Error};

/// Changes some of the numbers together, and returns those that differ. They hold from the next input on.
pub fn change(tx: &mut Tx<'_>, wanted: &[(String, u16)]) -> Result<Vec<RuleChange>, Error> {
    let configured = &tx.club().configured_rules;
    let before = tx
        .rule_changes()
        .map_or(tx.club().rules.clone(), |own| own.applied_to(configured));
    let mut rules = before.clone();
    for (name, value) in wanted {
        let rule = RuleNumber::named(name).ok_or_else(|| AdminError::NoSuchRule(name.clone()))?;
        rule.set(&mut rules, *value);
    }
    rules
        .check()
        .map_err(|problem| AdminError::BadRules(problem.to_owned()))?;
    let changes: Vec<RuleChange> = RuleChanges::between(&before, &rules)
        .by_name
        .into_values()
        .collect();
    if changes.is_empty() {
        return Err(AdminError::RulesUnchanged.into());
    }
    tx.put_rule_changes(RuleChanges::between(configured, &rules));
    tx.emit(Event::Club(ClubEvent::RulesChanged(changes.clone())));
    Ok(changes)
}
