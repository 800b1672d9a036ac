//! Mail that could not be handled, kept whole. The files are the only record: each one's time is its arrival.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chrono::SubsecRound;
use serde::{Deserialize, Serialize};

use super::files::{create_private_folder, sync_parent, write_durably};
use crate::club::Time;
use crate::limits;

const FOLDER: &str = "set-aside";

#[derive(Clone, Debug)]
pub struct SetAside(PathBuf);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub id: String,
    pub arrived_at: Time,
    pub bytes: u64,
}

/// Ids come from the command line and from backups, and must not lead out of the folder.
fn is_id(id: &str) -> bool {
    !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl SetAside {
    pub fn of(store: &Path) -> Self {
        Self(store.join(FOLDER))
    }

    fn path(&self, id: &str) -> io::Result<PathBuf> {
        let path = is_id(id).then(|| self.0.join(id).with_added_extension("eml"));
        path.ok_or_else(|| {
            io::Error::new(
                io::ErrorKind::InvalidInput,
                format!("{id:?} is not the id of a mail"),
            )
        })
    }

    /// Returns its path from the store's folder. A mail that is there already keeps its first arrival.
    pub fn keep(&self, id: &str, mail: &[u8], arrived_at: Time) -> io::Result<String> {
        let path = self.path(id)?;
        let arrived_at = path
            .metadata()
            .and_then(|file| file.modified())
            .unwrap_or(arrived_at.into());
        create_private_folder(&self.0)?;
        write_durably(&path, mail)?;
        File::open(path)?.set_modified(arrived_at)?;
        Ok(format!("{FOLDER}/{id}.eml"))
    }

    /// The earliest first.
    pub fn list(&self) -> io::Result<Vec<Kept>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut all = Vec::new();
        for entry in entries {
            let entry = entry?;
            if let Some(id) = entry
                .file_name()
                .to_str()
                .and_then(|name| name.strip_suffix(".eml"))
                .filter(|id| is_id(id))
            {
                let file = entry.metadata()?;
                let arrived_at = Time::from(file.modified()?).trunc_subsecs(0);
                all.push(Kept {
                    id: id.to_owned(),
                    arrived_at,
                    bytes: file.len(),
                });
            }
        }
        all.sort_by(|a, b| (a.arrived_at, &a.id).cmp(&(b.arrived_at, &b.id)));
        Ok(all)
    }

    /// For a report, which an unreadable folder must not stop.
    pub fn count(&self) -> usize {
        self.list().map_or(0, |all| all.len())
    }

    pub fn open(&self, id: &str) -> io::Result<File> {
        File::open(self.path(id)?)
    }

    pub fn read(&self, id: &str) -> io::Result<Vec<u8>> {
        fs::read(self.path(id)?)
    }

    /// As plain text, since parsing may be what this mail was set aside for.
    pub fn headers(&self, id: &str) -> io::Result<String> {
        let mut start = Vec::new();
        self.open(id)?
            .take(limits::HEADER_BYTES as u64)
            .read_to_end(&mut start)?;
        Ok(String::from_utf8_lossy(&start)
            .lines()
            .take_while(|line| !line.is_empty())
            .flat_map(|line| [line, "\n"])
            .collect())
    }

    pub fn remove(&self, id: &str) -> io::Result<()> {
        let path = self.path(id)?;
        fs::remove_file(&path)?;
        sync_parent(&path)
    }
}
