//! The roster and the ratings, as a secretary keeps them.
