//! G3: no move is played that was written for a position which an undo or a restore has taken away.

/// Whether the moves of the revision that somebody has `seen` are the first of those that stand now.
///
/// If not, even a move with the right number may have been meant for another position.
pub fn is_on_the_line(seen: u16, undone_at: u16, revision: u16) -> bool {
    (undone_at..=revision).contains(&seen)
}
