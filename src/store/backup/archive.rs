//! The backup file: JSON Lines in gzip, which `docs/operating.md` describes. It knows only keys and values.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use data_encoding::BASE64;
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::club::Time;
use crate::referee::Fault;
use crate::store::format::FORMAT;
use crate::store::seal::Check;
use crate::store::snapshot::Slice;
use crate::store::{OpenError, SetAside};

/// Of the lines below, apart from what the records in them mean.
const LAYOUT: u32 = 1;
const MAIL_PART_BYTES: u64 = 48 * 1024;
/// Far more than any record. It bounds the memory that a wrong file can take.
const LINE_BYTES: u64 = 64 * 1024 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a pawnpost backup")]
    Foreign,
    #[error("it was written by pawnpost {0}, and this older one cannot read it")]
    Newer(String),
    #[error("it is cut short or damaged, at line {0}")]
    Damaged(u64),
    #[error(
        "the club's records are damaged: {}. {}",
        crate::store::ALTERED,
        crate::store::WAY_BACK
    )]
    Altered,
    #[error("no backup was found. Name one")]
    NoBackup,
    #[error("there is a sound store in {} already, which is never overwritten. Stop the daemon and move that folder away first.", .0.display())]
    Occupied(std::path::PathBuf),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Fault(#[from] Fault),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BackupLine<'a> {
    PawnpostBackup(Header),
    Record {
        key: Cow<'a, str>,
        #[serde(borrow)]
        value: &'a RawValue,
    },
    /// A record that is not JSON, in base64. Only damage makes one, and it must not cost the club its backup.
    Bytes {
        key: String,
        value: String,
    },
    /// A part of a set-aside mail.
    Mail {
        id: String,
        arrived_at: Time,
        base64: String,
    },
    End(Counts),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    layout: u32,
    store_format: u32,
    version: String,
    taken_at: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub records: u64,
    pub mail_parts: u64,
}

/// What a whole backup was found to hold.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    pub taken_at: Time,
    pub counts: Counts,
    /// Its records are not those that the store's seal was made for: the store was damaged, or the file has been edited.
    pub is_altered: bool,
}

/// A backup that is being written.
pub struct Archive<W: Write> {
    out: BufWriter<GzEncoder<W>>,
    counts: Counts,
}

impl<W: Write> Archive<W> {
    pub fn begin(out: W, taken_at: Time) -> io::Result<Self> {
        Self::begin_in_format(out, taken_at, FORMAT)
    }

    pub(in crate::store) fn begin_in_format(
        out: W,
        taken_at: Time,
        store_format: u32,
    ) -> io::Result<Self> {
        let mut archive = Self {
            out: BufWriter::new(GzEncoder::new(out, Compression::fast())),
            counts: Counts::default(),
        };
        let version = env!("CARGO_PKG_VERSION").to_owned();
        archive.line(&BackupLine::PawnpostBackup(Header {
            layout: LAYOUT,
            store_format,
            version,
            taken_at,
        }))?;
        Ok(archive)
    }

    fn line(&mut self, line: &BackupLine<'_>) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, line)?;
        self.out.write_all(b"\n")
    }

    pub fn add(&mut self, slice: &Slice) -> io::Result<()> {
        for (key, value) in &slice.records {
            let json = serde_json::from_slice::<&RawValue>(value).ok();
            let json =
                json.filter(|json| json.get().len() == value.len() && !value.contains(&b'\n'));
            self.line(&match str::from_utf8(key).ok().zip(json) {
                Some((key, value)) => BackupLine::Record {
                    key: key.into(),
                    value,
                },
                None => BackupLine::Bytes {
                    key: BASE64.encode(key),
                    value: BASE64.encode(value),
                },
            })?;
            self.counts.records += 1;
        }
        Ok(())
    }

    /// Adds the mail that was set aside, which has been acknowledged too, and the line that shows the file whole.
    pub fn finish(mut self, set_aside: &SetAside) -> io::Result<()> {
        for kept in set_aside.list()? {
            let mut file = match set_aside.open(&kept.id) {
                // It has been dealt with meanwhile.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                file => file?,
            };
            let mut part = Vec::new();
            while (&mut file).take(MAIL_PART_BYTES).read_to_end(&mut part)? > 0 {
                self.line(&BackupLine::Mail {
                    id: kept.id.clone(),
                    arrived_at: kept.arrived_at,
                    base64: BASE64.encode(&part),
                })?;
                self.counts.mail_parts += 1;
                part.clear();
            }
        }
        self.line(&BackupLine::End(self.counts))?;
        self.out.into_inner()?.finish()?.flush()
    }
}

pub(in crate::store) enum Item<'a> {
    Record(&'a [u8], &'a [u8]),
    MailPart {
        id: &'a str,
        arrived_at: Time,
        bytes: &'a [u8],
    },
}

/// Reads a backup to its end, to see that it is whole.
pub fn check(path: &Path) -> Result<Contents, BackupError> {
    read(path, |_| Ok(()))
}

/// What `take` was given is worthless unless this succeeds.
pub(in crate::store) fn read(
    path: &Path,
    mut take: impl FnMut(Item<'_>) -> Result<(), BackupError>,
) -> Result<Contents, BackupError> {
    let mut lines = Lines::open(path)?;
    let Header { taken_at, .. } = lines.header()?;
    let (mut counts, mut check) = (Counts::default(), Check::default());
    let mut take = |item: Item<'_>| {
        if let Item::Record(key, value) = item {
            check.add(key, value);
        }
        take(item)
    };
    loop {
        let damaged = || BackupError::Damaged(counts.records + counts.mail_parts + 2);
        let decode = |text: &str| BASE64.decode(text.as_bytes()).map_err(|_| damaged());
        match lines.next().ok_or_else(damaged)? {
            BackupLine::Record { key, value } => {
                take(Item::Record(key.as_bytes(), value.get().as_bytes()))?
            }
            BackupLine::Bytes { key, value } => {
                take(Item::Record(&decode(&key)?, &decode(&value)?))?
            }
            BackupLine::Mail {
                id,
                arrived_at,
                base64,
            } => {
                take(Item::MailPart {
                    id: &id,
                    arrived_at,
                    bytes: &decode(&base64)?,
                })?;
                counts.mail_parts += 1;
                continue;
            }
            // gzip checks its sum only once it is asked for more than there is.
            BackupLine::End(stated) if stated == counts => {
                let is_over = lines.source.fill_buf().is_ok_and(<[u8]>::is_empty);
                return is_over
                    .then_some(Contents {
                        taken_at,
                        counts,
                        is_altered: check.is_broken(),
                    })
                    .ok_or_else(damaged);
            }
            BackupLine::End(_) | BackupLine::PawnpostBackup(_) => return Err(damaged()),
        }
        counts.records += 1;
    }
}

pub(super) struct Lines {
    source: BufReader<MultiGzDecoder<File>>,
    line: Vec<u8>,
}

impl Lines {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        Ok(Self {
            source: BufReader::new(MultiGzDecoder::new(File::open(path)?)),
            line: Vec::new(),
        })
    }

    fn next(&mut self) -> Option<BackupLine<'_>> {
        self.line.clear();
        (&mut self.source)
            .take(LINE_BYTES)
            .read_until(b'\n', &mut self.line)
            .ok()?;
        serde_json::from_slice(&self.line).ok()
    }

    pub(super) fn header(&mut self) -> Result<Header, BackupError> {
        match self.next() {
            Some(BackupLine::PawnpostBackup(header))
                if header.layout > LAYOUT || header.store_format > FORMAT =>
            {
                Err(BackupError::Newer(header.version))
            }
            Some(BackupLine::PawnpostBackup(header)) => Ok(header),
            _ => Err(BackupError::Foreign),
        }
    }
}
