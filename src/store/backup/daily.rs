//! The folder of daily backups. Files with other names are left alone.

use std::path::PathBuf;
use std::{fs, io};

use super::Draft;
use crate::club::Date;
use crate::config::DailyBackup;
use crate::store::create_private_folder;

const PREFIX: &str = "daily-";
const SUFFIX: &str = ".jsonl.gz";

pub struct Daily<'a>(&'a DailyBackup);

impl<'a> Daily<'a> {
    pub fn of(settings: &'a DailyBackup) -> Self {
        Self(settings)
    }

    fn path(&self, date: Date) -> PathBuf {
        self.0.folder.join(format!("{PREFIX}{date}{SUFFIX}"))
    }

    fn names(&self) -> impl Iterator<Item = String> {
        fs::read_dir(&self.0.folder)
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
    }

    fn dates(&self) -> impl Iterator<Item = Date> {
        self.names().filter_map(|name| {
            name.strip_prefix(PREFIX)?
                .strip_suffix(SUFFIX)?
                .parse()
                .ok()
        })
    }

    /// Those dated after today come from a wrong clock, and do not count.
    pub fn newest(&self, today: Date) -> Option<Date> {
        self.dates().filter(|&date| date <= today).max()
    }

    /// The newest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut dates: Vec<Date> = self.dates().collect();
        dates.sort();
        dates
            .into_iter()
            .rev()
            .map(|date| self.path(date))
            .collect()
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.0.keep > 0 && !self.path(today).exists()
    }

    /// Also clears away any draft that a kill has left.
    pub fn draft(&self, today: Date) -> io::Result<Draft> {
        create_private_folder(&self.0.folder)?;
        for name in self.names().filter(|name| {
            name.strip_prefix('.')
                .is_some_and(|name| name.starts_with(PREFIX))
        }) {
            fs::remove_file(self.0.folder.join(name))?;
        }
        Draft::new(&self.path(today))
    }

    /// Keeps the newest. Those dated after today come from a wrong clock, and give way first.
    pub fn rotate(&self, today: Date) -> io::Result<()> {
        let mut dates: Vec<Date> = self.dates().collect();
        dates.sort_by_key(|&date| (date <= today, date));
        dates
            .into_iter()
            .rev()
            .skip(self.0.keep)
            .try_for_each(|date| fs::remove_file(self.path(date)))
    }
}
