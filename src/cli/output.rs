//! Standard output.

use std::io::{self, Write};

/// Prints a line. A reader that has gone, as `head` does, is no error.
pub fn print(text: impl std::fmt::Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
