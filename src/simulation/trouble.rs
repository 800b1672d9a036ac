//! What can go wrong around the daemon (C10, C11).

use super::mail::MemberMail;
use crate::club::{Address, Span, Time};
use crate::daemon::watch::Subsystem;

pub enum Trouble {
    /// The daemon is not running, and senders try again after `until`.
    Stopped {
        until: Time,
    },
    /// The relay cannot be used, perhaps because the clock is so far behind that its certificate is not valid yet.
    RelayDown {
        clock_error: Span,
    },
    MailboxDown {
        unread: Vec<(Time, MemberMail)>,
    },
    /// The relay refuses all mail after its final dot, but for so many letters in a hundred.
    RelayRefuses {
        taken: u32,
    },
    /// It refuses one address.
    AddressRefused {
        address: Address,
        is_final: bool,
    },
    /// It takes that address's mail, which then comes back.
    AddressBounces(Address),
    /// The system clock is ahead by so much, or behind.
    WrongClock(Span),
}

impl Trouble {
    pub fn part(&self) -> Option<Subsystem> {
        match self {
            Self::Stopped { .. } => Some(Subsystem::Daemon),
            Self::RelayDown { .. } => Some(Subsystem::Sending),
            Self::MailboxDown { .. } => Some(Subsystem::Mailbox),
            _ => None,
        }
    }

    pub fn clock_error(&self) -> Span {
        match *self {
            Self::RelayDown { clock_error } | Self::WrongClock(clock_error) => clock_error,
            _ => Span::ZERO,
        }
    }
}
