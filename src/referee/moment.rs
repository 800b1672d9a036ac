//! Time and chance, which the referee is given and never looks up.

use crate::club::Time;

/// All that the referee is told about time and chance.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Time,
    /// Real time, which differs from `now` in a rehearsal. Only links expire by it.
    pub wall_clock: Time,
    /// C9: when the club's mail system received the input.
    pub arrived: Time,
    /// C9: all mail from before this has been read.
    pub read_until: Time,
    /// C10: since when an outage may be under way.
    pub trouble_since: Option<Time>,
    /// C11: in a rehearsal, a mail counts from when it was written, unless it is known not to have arrived.
    pub is_rehearsal: bool,
    /// Random bits for whatever is decided by lot.
    pub lot: u64,
}

impl Moment {
    /// Up to when clocks may be judged; not at all while there may be an outage.
    pub fn judged_until(&self) -> Option<Time> {
        self.trouble_since
            .is_none()
            .then_some(self.read_until.min(self.now))
    }
}
