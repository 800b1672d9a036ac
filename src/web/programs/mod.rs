//! The doors for members' own programs: calendars, and chess databases.

pub mod calendar;
pub mod xfcc;
