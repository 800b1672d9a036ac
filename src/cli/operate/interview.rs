//! Asks for what the flags have left open: at a terminal, or one answer a line from a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow, bail};

pub struct Interview {
    /// Defaults are taken without asking.
    pub is_brief: bool,
}

pub fn say(text: impl Display) {
    drop(writeln!(io::stderr(), "{text}"));
}

/// Prompts and reads a line, or returns `None` at the end of the input.
fn read_line(prompt: &str) -> io::Result<Option<String>> {
    write!(io::stderr(), "{prompt}: ")?;
    let line = io::stdin().lines().next().transpose()?;
    if line.is_none() || !io::stdin().is_terminal() {
        say("");
    }
    Ok(line)
}

impl Interview {
    /// `given` is the value of `flag`. At a terminal, an answer that does not parse is asked for again.
    pub fn ask<T, E: Display>(
        &self,
        (flag, given): (&str, Option<&str>),
        question: &str,
        default: Option<&str>,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        if let Some(text) = given.or(default.filter(|_| self.is_brief)) {
            return parse(text).map_err(|error| anyhow!("{flag}: {error}"));
        }
        let shown = default
            .filter(|text| !text.is_empty())
            .map(|text| format!(" [{text}]"))
            .unwrap_or_default();
        loop {
            let line = read_line(&format!("{question}{shown}"))?;
            let answer = line
                .as_deref()
                .map(str::trim)
                .filter(|answer| !answer.is_empty())
                .or(default);
            let problem = match answer.map(&parse) {
                Some(Ok(value)) => return Ok(value),
                Some(Err(error)) => error.to_string(),
                None => "an answer is needed".to_owned(),
            };
            if line.is_none() || !io::stdin().is_terminal() {
                bail!("{flag}: {problem}");
            }
            say(problem);
        }
    }

    /// A terminal does not show it. None keeps the one that there is already, if `has_one`.
    pub fn ask_password(&self, has_one: bool) -> Result<Option<String>> {
        if has_one && self.is_brief {
            return Ok(None);
        }
        let prompt = if has_one {
            "Password (leave it empty to keep it)"
        } else {
            "Password"
        };
        let password = if io::stdin().is_terminal() {
            rpassword::prompt_password(format!("{prompt}, which is not shown: "))?
        } else {
            read_line(prompt)?.unwrap_or_default()
        };
        if password.is_empty() && !has_one {
            bail!("a password is needed: type it, pipe it in, or give --password-file");
        }
        Ok(Some(password).filter(|password| !password.is_empty()))
    }
}
