//! The grammar of the commands for members, their ratings and their leave.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::values::{clearable, letters, month, rating, yes_or_no, zone};
use crate::chess::Letters;
use crate::club::{Address, Date, EcfCode, LanguageTag, Name, Phone, RatingKind, Tier, Zone};
use crate::intent::{Clearable, LooseDate, MemberEdit};
use crate::text::Language;

#[derive(Subcommand)]
pub enum MemberCommand {
    /// Add a member, and welcome them by mail
    Add {
        name: Name,
        address: Option<Address>,
        /// They hear of problems, and get members' messages
        #[arg(long)]
        organiser: bool,
        #[command(flatten)]
        details: Details,
    },
    /// List all members
    List,
    /// Show one member
    Show { member: String },
    /// Change a member's details
    Edit {
        member: String,
        #[arg(long)]
        name: Option<Name>,
        /// The address that notices go to, in place of the present one
        #[arg(long)]
        address: Option<Address>,
        /// An address that the member no longer writes from
        #[arg(long, value_name = "ADDRESS")]
        remove_address: Vec<Address>,
        /// Empty a detail: addresses, phone, guardian, ecf-code, membership, expires or guest
        #[arg(long, value_name = "DETAIL", value_parser = clearable, value_delimiter = ',')]
        clear: Vec<Clearable>,
        #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
        organiser: Option<bool>,
        #[command(flatten)]
        details: Details,
    },
    /// Add and update members from a CSV file or a spreadsheet
    Import {
        file: PathBuf,
        /// Show what would change, and change nothing
        #[arg(long)]
        dry_run: bool,
        /// Send new members no welcome
        #[arg(long)]
        no_welcome: bool,
        /// Whether rows that only hint at a junior, as with "(jnr)", are juniors
        #[arg(long, value_name = "yes|no", value_parser = yes_or_no)]
        hinted_juniors: Option<bool>,
    },
    /// Write the members as CSV that `import` reads, to a file or to standard output
    Export { file: Option<PathBuf> },
    /// Stop a member's clocks, for illness or the like; penalties and losses on time since the date are taken back
    Suspend {
        member: String,
        #[arg(long, value_name = "DATE", default_value = "today")]
        from: LooseDate,
        /// The last date; without it, until `resume` or their next move
        #[arg(long, value_name = "DATE")]
        until: Option<LooseDate>,
        /// The players of a game that is reopened are told this
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// End a suspension, or bring a retired member back
    Resume { member: String },
    /// Stop all mail to and from a member, and list their games to be settled
    Retire { member: String },
    /// Forget a member for good; their games stay under an anonymous name
    Erase {
        member: String,
        /// Do it; without this, only say what would happen
        #[arg(long)]
        yes: bool,
    },
    /// Make the keys in all of a member's earlier mails worthless
    RenewKeys { member: String },
    /// Show what a member wrote, and what was sent to them
    History { member: String },
}

#[derive(Args)]
pub struct Details {
    /// Another address that the member writes from
    #[arg(long, value_name = "ADDRESS")]
    add_address: Vec<Address>,
    /// The club of a guest, who plays only in matches against it
    #[arg(long, value_name = "CLUB")]
    guest: Option<Name>,
    /// Organisers see it, and opponents if the member wishes
    #[arg(long, value_name = "NUMBER")]
    phone: Option<Phone>,
    /// A city whose time their mail shows
    #[arg(long, value_name = "CITY", value_parser = zone)]
    timezone: Option<Zone>,
    /// Over-the-board standard rating; 0 for none
    #[arg(long, value_name = "N", value_parser = rating)]
    standard: Option<u16>,
    /// Provisional standard rating
    #[arg(long, value_name = "N", value_parser = rating)]
    provisional: Option<u16>,
    /// Over-the-board rapid rating
    #[arg(long, value_name = "N", value_parser = rating)]
    rapid: Option<u16>,
    /// Online rating
    #[arg(long, value_name = "N", value_parser = rating)]
    online: Option<u16>,
    /// ECF membership: None, Supporter, Bronze, Silver, Gold or Platinum
    #[arg(long, value_name = "TIER")]
    membership: Option<Tier>,
    /// The last date of that membership
    #[arg(long, value_name = "DATE")]
    expires: Option<Date>,
    /// The code by which ratings are found in the ECF's list
    #[arg(long, value_name = "CODE")]
    ecf_code: Option<EcfCode>,
    /// Who gets the mail of a member with no address: a member, "NAME <ADDRESS>", or none
    #[arg(long, value_name = "WHO")]
    contact: Option<String>,
    /// A junior has no public surname, and no `say` in their games
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
    junior: Option<bool>,
    /// Who gets a copy of the mail, which also makes the member a junior
    #[arg(long, value_name = "ADDRESS")]
    guardian: Option<Address>,
    /// The language of their mail and pages, such as en or de; it brings its piece letters unless others are chosen
    #[arg(long, value_name = "LANGUAGE", value_parser = Language::tag_named)]
    language: Option<LanguageTag>,
    /// Piece letters: English, German, French, Spanish or Dutch
    #[arg(long, value_name = "LANGUAGE", value_parser = letters)]
    pieces: Option<Letters>,
    /// Whether each move waits for the member's yes
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no, num_args = 0..=1, default_missing_value = "yes")]
    confirm_moves: Option<bool>,
}

#[derive(Subcommand)]
pub enum RatingsCommand {
    /// Read the list, and update every member who has an ECF code
    Import {
        /// A file or a web address; by default, the configured address
        source: Option<String>,
        /// The month of a file's list, if not this one
        #[arg(long, value_name = "YYYY-MM", value_parser = month)]
        month: Option<Date>,
        /// Show what a file would change, and change nothing
        #[arg(long, requires = "source")]
        dry_run: bool,
    },
    /// Show the club's own ratings, for games by email
    List,
}

#[derive(Subcommand)]
pub enum LeaveCommand {
    /// Show a member's leave, and the days left
    Show { member: String },
}

impl Details {
    pub fn into_edit(self) -> MemberEdit {
        let ratings = [
            (RatingKind::Standard, self.standard),
            (RatingKind::Provisional, self.provisional),
            (RatingKind::Rapid, self.rapid),
            (RatingKind::Online, self.online),
        ];
        MemberEdit {
            add_addresses: self.add_address,
            ratings: ratings
                .into_iter()
                .filter_map(|(kind, value)| Some((kind, value?)))
                .collect(),
            tier: self.membership,
            phone: self.phone,
            guest_from: self.guest,
            zone: self.timezone,
            expires: self.expires,
            ecf_code: self.ecf_code,
            contact: self.contact,
            junior: self.junior,
            guardian: self.guardian,
            letters: self.pieces,
            language: self.language,
            confirm_moves: self.confirm_moves,
            ..MemberEdit::default()
        }
    }
}
