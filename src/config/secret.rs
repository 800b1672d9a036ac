//! A password: in the configuration itself, in a file, or in the environment.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use serde::Deserialize;

#[derive(Clone, PartialEq, Eq, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = r#"a secret is "text", { file = "PATH" } or { env = "NAME" }"#
)]
pub enum Secret {
    Text(String),
    File { file: PathBuf },
    Env { env: String },
}

#[derive(Debug, thiserror::Error)]
pub enum SecretError {
    #[error("cannot read the secret in {}: {error}", .path.display())]
    File {
        path: PathBuf,
        error: std::io::Error,
    },
    #[error("the environment variable {0}, which should hold a secret, is not set")]
    Env(String),
}

impl Secret {
    /// Reads it afresh each time, so that commands which need no password work without one.
    pub fn reveal(&self) -> Result<String, SecretError> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            Self::File { file } => match fs::read_to_string(file) {
                Ok(text) => Ok(text
                    .trim_start_matches('\u{feff}')
                    .trim_end_matches(['\r', '\n'])
                    .to_owned()),
                Err(error) => Err(SecretError::File {
                    path: file.clone(),
                    error,
                }),
            },
            Self::Env { env: name } => env::var(name).map_err(|_| SecretError::Env(name.clone())),
        }
    }

    pub(super) fn anchor(&mut self, folder: &Path) {
        if let Self::File { file } = self {
            *file = folder.join(&file);
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
