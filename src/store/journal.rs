//! Every batch of writes once more, outside sled. It shows when the records have lost any, and brings those back.
//!
//! ```text
//! base.jsonl.gz     a backup from when the journal began, kept for as long as its first file is
//! FIRST-DATE.log    a line for each batch from FIRST on: a CRC-32 in hex, a space and an `Entry` in JSON
//! acknowledged      a line of the same kind with a `Mark`: the last batch that was synced
//! ```
//!
//! A batch is written here before sled gets it. The mark is written after both are synced, and is not synced itself:
//! it can be behind, which only means that the batches after it are applied again without an alarm.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Writes;
use super::files::{create_private_folder, private_file, sync_parent};
use crate::club::Date;
use crate::limits;

const BASE: &str = "base.jsonl.gz";
const MARK: &str = "acknowledged";
/// The mark is padded to this, so that each one covers the last.
const MARK_BYTES: usize = 128;

#[derive(Serialize, Deserialize)]
struct JournalEntry<'a> {
    batch: u64,
    #[serde(borrow)]
    put: BTreeMap<Cow<'a, str>, &'a RawValue>,
    removed: Vec<Cow<'a, str>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct JournalMark {
    batch: u64,
    /// The first batch of the file that it is in, and where in that file the next begins.
    file: u64,
    end: u64,
}

/// One of the files of batches.
struct Log {
    first: u64,
    date: Date,
    path: PathBuf,
}

/// The journal's folder, which need not exist.
#[derive(Clone, Debug)]
pub struct Journal(PathBuf);

/// The end of the journal, where batches are added.
#[derive(Clone)]
pub(super) struct Tail {
    log: Arc<File>,
    mark_file: Arc<File>,
    /// What the mark will be once all so far is synced.
    mark: JournalMark,
}

/// The batches after the mark, which may or may not have reached sled.
pub(super) struct Unmarked {
    pub batches: Vec<(u64, Writes)>,
    end: JournalMark,
    path: PathBuf,
}

impl Unmarked {
    pub fn last_batch(&self) -> u64 {
        self.end.batch
    }
}

fn line_of(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let json = serde_json::to_vec(value)?;
    Ok([checksum(&json).as_bytes(), b" ", &json, b"\n"].concat())
}

fn checksum(json: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(json);
    format!("{:08x}", crc.sum())
}

fn parse<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Option<T> {
    let (stated, json) = line.strip_suffix(b"\n")?.split_at_checked(9)?;
    serde_json::from_slice(json)
        .ok()
        .filter(|_| stated[..8] == *checksum(json).as_bytes())
}

/// Gives `take` each sound batch from an offset on, with the offset of its end, for as long as it asks for more.
fn read_log<E: From<io::Error>>(
    path: &Path,
    mut end: u64,
    mut take: impl FnMut(u64, Writes, u64) -> Result<bool, E>,
) -> Result<(), E> {
    let mut file = BufReader::new(File::open(path)?);
    file.seek(SeekFrom::Start(end))?;
    let mut line = Vec::new();
    while file.read_until(b'\n', &mut line)? > 0 {
        end += line.len() as u64;
        if let Some(JournalEntry {
            batch,
            put,
            removed,
        }) = parse(&line)
        {
            let put = put
                .into_iter()
                .map(|(key, value)| (key.into_owned(), Some(value.get().into())));
            if !take(
                batch,
                put.chain(removed.into_iter().map(|key| (key.into_owned(), None)))
                    .collect(),
                end,
            )? {
                break;
            }
        }
        line.clear();
    }
    Ok(())
}

impl Journal {
    pub fn of(store: &Path) -> Self {
        Self(store.join("journal"))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn base(&self) -> PathBuf {
        self.0.join(BASE)
    }

    /// The oldest first.
    fn logs(&self) -> Vec<Log> {
        let log = |entry: io::Result<fs::DirEntry>| {
            let path = entry.ok()?.path();
            let (first, date) = path
                .file_name()?
                .to_str()?
                .strip_suffix(".log")?
                .split_once('-')?;
            Some(Log {
                first: first.parse().ok()?,
                date: date.parse().ok()?,
                path,
            })
        };
        let mut logs: Vec<Log> = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .filter_map(log)
            .collect();
        logs.sort_by_key(|log| log.first);
        logs
    }

    fn mark(&self) -> Option<JournalMark> {
        let bytes = fs::read(self.0.join(MARK)).ok()?;
        parse(bytes.split_inclusive(|&byte| byte == b'\n').next()?)
    }

    /// The last batch that anybody may have been told of, as far as the journal shows.
    pub(super) fn acknowledged(&self) -> u64 {
        let before_last_log = self
            .logs()
            .last()
            .map_or(0, |log| log.first.saturating_sub(1));
        self.mark()
            .map_or(0, |mark| mark.batch)
            .max(before_last_log)
    }

    pub(super) fn exists(&self) -> bool {
        !self.logs().is_empty() || self.mark().is_some()
    }

    /// None if the journal is missing, or has itself been cut short.
    pub(super) fn unmarked(&self) -> io::Result<Option<Unmarked>> {
        let Some(Log { first, path, .. }) = self.logs().pop() else {
            return Ok(None);
        };
        let start = JournalMark {
            batch: first.saturating_sub(1),
            file: first,
            end: 0,
        };
        let mut end = self
            .mark()
            .filter(|mark| mark.file >= first)
            .unwrap_or(start);
        if end.file != first || fs::metadata(&path)?.len() < end.end {
            return Ok(None);
        }
        let mut batches = Vec::new();
        read_log(&path, end.end, |batch, writes, offset| {
            let follows = batch == end.batch + 1;
            if follows {
                batches.push((batch, writes));
                end = JournalMark {
                    batch,
                    end: offset,
                    ..end
                };
            }
            Ok::<_, io::Error>(follows)
        })?;
        Ok(Some(Unmarked { batches, end, path }))
    }

    /// Goes on from the last whole batch. What follows it is the start of one that a kill or a full disk cut short.
    pub(super) fn resume(&self, unmarked: &Unmarked) -> io::Result<Tail> {
        let log = private_file()
            .truncate(false)
            .append(true)
            .open(&unmarked.path)?;
        log.set_len(unmarked.end.end)?;
        self.tail(log, unmarked.end)
    }

    fn tail(&self, log: File, mark: JournalMark) -> io::Result<Tail> {
        let mark_file = private_file().truncate(false).open(self.0.join(MARK))?;
        Ok(Tail {
            log: Arc::new(log),
            mark_file: Arc::new(mark_file),
            mark,
        })
    }

    /// Forgets all batches. A new base must stand in their place.
    pub(super) fn clear(&self) -> io::Result<()> {
        self.logs()
            .iter()
            .try_for_each(|log| fs::remove_file(&log.path))
    }

    pub(super) fn create(&self) -> io::Result<()> {
        create_private_folder(&self.0)
    }

    /// Whether the last file is of an earlier day, and has anything in it.
    pub(super) fn is_due_for_new_log(&self, last_batch: u64, today: Date) -> bool {
        self.logs()
            .last()
            .is_some_and(|log| log.date != today && log.first <= last_batch)
    }

    pub(super) fn has_batches_in_last_log(&self, last_batch: u64) -> bool {
        self.logs()
            .last()
            .is_some_and(|log| log.first <= last_batch)
    }

    /// Begins a file after a batch that has been synced.
    pub(super) fn add_log(&self, last_batch: u64, today: Date) -> io::Result<Tail> {
        let path = self.0.join(format!("{:020}-{today}.log", last_batch + 1));
        let log = private_file().truncate(false).append(true).open(&path)?;
        let tail = self.tail(
            log,
            JournalMark {
                batch: last_batch,
                file: last_batch + 1,
                end: 0,
            },
        )?;
        tail.sync_and_mark()?;
        sync_parent(&path)?;
        Ok(tail)
    }

    /// Takes a backup for the base, and removes the files that hold only batches which are in it.
    pub(super) fn rebase(&self, backup: &Path, batch: u64) -> io::Result<()> {
        fs::rename(backup, self.base())?;
        sync_parent(&self.base())?;
        for pair in self
            .logs()
            .windows(2)
            .filter(|pair| pair[1].first <= batch + 1)
        {
            fs::remove_file(&pair[0].path)?;
        }
        Ok(())
    }

    /// Begins a file, and removes the oldest beyond the limit.
    pub(super) fn begin_log(&self, last_batch: u64, today: Date) -> io::Result<Tail> {
        let tail = self.add_log(last_batch, today)?;
        for old in self.logs().iter().rev().skip(limits::JOURNAL_FILES) {
            fs::remove_file(&old.path)?;
            if self.base().exists() {
                fs::remove_file(self.base())?;
            }
        }
        Ok(tail)
    }

    /// Gives `apply` the batches of the last file that follow `after`, for as long as it asks for more.
    pub(super) fn replay_last_log<E: From<io::Error>>(
        &self,
        after: u64,
        mut apply: impl FnMut(Writes) -> Result<bool, E>,
    ) -> Result<(), E> {
        let Some(log) = self.logs().pop() else {
            return Ok(());
        };
        read_log(&log.path, 0, |batch, writes, _| {
            Ok(batch <= after || apply(writes)?)
        })
    }

    /// Gives `apply` the batches that follow `after`, for as long as none is missing and it asks for more. Returns the
    /// last batch that the journal has any sign of.
    pub(super) fn replay<E: From<io::Error>>(
        &self,
        mut after: u64,
        mut apply: impl FnMut(Writes) -> Result<bool, E>,
    ) -> Result<u64, E> {
        let (mut last, mut goes_on) = (self.acknowledged(), true);
        for log in self.logs() {
            read_log(&log.path, 0, |batch, writes, _| {
                last = last.max(batch);
                if goes_on && batch == after + 1 {
                    (goes_on, after) = (apply(writes)?, batch);
                }
                Ok::<_, E>(true)
            })?;
        }
        Ok(last)
    }
}

impl Tail {
    pub fn append(&mut self, batch: u64, writes: &Writes) -> io::Result<()> {
        let mut entry = JournalEntry {
            batch,
            put: BTreeMap::new(),
            removed: Vec::new(),
        };
        for (key, value) in writes {
            match value {
                Some(value) => drop(entry.put.insert(key.into(), serde_json::from_slice(value)?)),
                None => entry.removed.push(key.into()),
            }
        }
        let line = line_of(&entry)?;
        (&*self.log).write_all(&line)?;
        self.mark = JournalMark {
            batch,
            end: self.mark.end + line.len() as u64,
            ..self.mark
        };
        Ok(())
    }

    /// For when sled has the same batches durably.
    pub fn sync_and_mark(&self) -> io::Result<()> {
        self.log.sync_data()?;
        let mut line = line_of(&self.mark)?;
        line.resize(MARK_BYTES, b' ');
        self.mark_file.write_all_at(&line, 0)
    }
}
