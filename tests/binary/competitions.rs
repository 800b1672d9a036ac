//! The ladder, the cup and the championship, as an organiser runs them.
