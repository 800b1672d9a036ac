//! How much thinking time a game gives. Each kind has a module, and `control` tells them apart.

mod control;
mod increment;
mod notation;
mod per_move;
mod periods;
mod quota;
#[cfg(test)]
mod tests;
mod triple;

pub use self::control::TimeControl;
pub use self::increment::Increment;
pub use self::notation::BadTimeControl;
pub use self::per_move::PerMove;
pub use self::periods::Periods;
pub use self::quota::Quota;
pub use self::triple::Triple;
