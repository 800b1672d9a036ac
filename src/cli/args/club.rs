//! The grammar of the commands for the rules, and for mail from outside the club.

use clap::Subcommand;

use super::values::yes_or_no;
use crate::club::Name;

#[derive(Subcommand)]
pub enum RulesCommand {
    /// List the numbers, with their names
    Show,
    /// Change one, and tell all members; a running game keeps those that it began with
    Set { name: String, value: u16 },
}

#[derive(Subcommand)]
pub enum SenderCommand {
    /// List those who have written in the last month
    List,
    /// Add one as a new member, and welcome them
    Admit {
        number: u32,
        /// In place of the name on their mail
        #[arg(long)]
        name: Option<Name>,
        /// A junior has no public surname, and no `say` in their games
        #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
        junior: Option<bool>,
    },
    /// Add one's address to a member's
    Is { number: u32, member: String },
    /// Take one off the list
    Dismiss { number: u32 },
}
