//! The records of members.

use super::stored::Stored;
use crate::chess::Letters;
use crate::club::{
    Address, Booking, Contact, Date, Dates, EcfCode, Failing, LanguageTag, Leave, Member, MemberId,
    Membership, Name, Passes, Pause, Phone, Preferences, Purpose, Rating, RatingKind, Ratings,
    Setting, Standing, Tier, Time, Zone,
};

structs! {
    Member {
        "id" => id: MemberId,
        "name" => name: Name,
        "surname" => surname: Option<String>,
        "standing" => standing: Standing,
        "addresses" => addresses: Vec<Address>,
        "contact" => contact: Option<Contact>,
        "junior" => junior: bool,
        "guardian" => guardian: Option<Address>,
        "organiser" => organiser: bool,
        "ecf_code" => ecf_code: Option<EcfCode>,
        "ratings" => ratings: Ratings,
        "membership" => membership: Membership,
        "preferences" => preferences: Preferences,
        "leave" => leave: Leave,
        "suspensions" => suspensions: Vec<Pause>,
        "reminded_of" => reminded_of: Option<Date>,
        "key_generation" => key_generation: u32,
        "passes" => passes: Passes,
        "daily_mail_at" => daily_mail_at: Option<Time>,
        "failing" => failing: Vec<Failing>,
        #[serde(default)]
        "may_be_held" => may_be_held: bool,
        #[serde(default)]
        "shares_short_name" => shares_short_name: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "phone" => phone: Option<Phone>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "reported_silent_at" => reported_silent_at: Option<Time>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "guest_from" => guest_from: Option<Name>,
    }
    Booking {
        "dates" => dates: Dates,
        "pause" => pause: Pause,
        "cut_short" => cut_short: bool,
        #[serde(default)]
        "is_automatic" => is_automatic: bool,
    }
    Membership {
        "tier" => tier: Option<Tier>,
        "expires" => expires: Option<Date>,
    }
    Preferences {
        "letters" => letters: Letters,
        #[serde(default)]
        "has_chosen_letters" => has_chosen_letters: bool,
        #[serde(default)]
        "chat" => chat: bool,
        "confirm_moves" => confirm_moves: bool,
        "no_digest" => no_digest: bool,
        "daily_mail" => daily_mail: bool,
        "no_receipts" => no_receipts: bool,
        "plain_text" => plain_text: bool,
        "zone" => zone: Option<Zone>,
        #[serde(default)]
        "no_move_mails" => no_move_mails: bool,
        #[serde(default)]
        "shares_address" => shares_address: bool,
        #[serde(default)]
        "shares_phone" => shares_phone: bool,
        #[serde(default)]
        "auto_leave" => auto_leave: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "language" => language: Option<LanguageTag>,
        #[serde(default)]
        "screen_reader" => screen_reader: bool,
    }
    Passes {
        "login" => login: u32,
        "session" => session: u32,
        "xfcc" => xfcc: u32,
        "calendar" => calendar: u32,
    }
    Failing {
        "address" => address: Address,
        "since" => since: Time,
        "reason" => reason: String,
    }
    Rating {
        "value" => value: u16,
        "month" => month: Date,
    }
    Dates {
        "first" => first: Date,
        "last" => last: Date,
    }
}

enums! {
    Standing {
        "active" => Active,
        "retired" => Retired,
        "erased" => Erased,
    }
    Contact {
        "member" => Member(id: MemberId),
        "outside" => Outside {
            "name" => name: Option<Name>,
            "address" => address: Address,
        },
    }
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    RatingKind {
        "standard" => Standard,
        "provisional" => Provisional,
        "rapid" => Rapid,
        "online" => Online,
    }
    Tier {
        "none" => None,
        "supporter" => Supporter,
        "bronze" => Bronze,
        "silver" => Silver,
        "gold" => Gold,
        "platinum" => Platinum,
    }
    Purpose {
        "login" => Login,
        "session" => Session,
        "xfcc" => Xfcc,
        "calendar" => Calendar,
        "unsubscribe" => Unsubscribe,
        "answer" => Answer,
    }
    Setting {
        "pieces" => Pieces(letters: Letters),
        "chat" => Chat(flag: bool),
        "confirm_moves" => ConfirmMoves(flag: bool),
        "daily_mail" => DailyMail(flag: bool),
        "receipts" => Receipts(flag: bool),
        "plain_text" => PlainText(flag: bool),
        "time_zone" => TimeZone(zone: Option<Zone>),
        "move_mails" => MoveMails(flag: bool),
        "share_address" => ShareAddress(flag: bool),
        "share_phone" => SharePhone(flag: bool),
        "auto_leave" => AutoLeave(flag: bool),
        "language" => Language(tag: LanguageTag),
        "screen_reader" => ScreenReader(flag: bool),
    }
}
