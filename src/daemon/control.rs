//! The Unix socket through which commands reach a running daemon: one JSON request, one JSON reply.
//!
//! The reply to [`Request::Backup`] is the backup itself.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{UnixListener, UnixStream};
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::writer::Writer;
use super::{Reply, Request};
use crate::limits;

const NAME: &str = "control.sock";
/// Room for the largest mail in base64.
const REQUEST_BYTES: u64 = 2 * limits::MAIL_BYTES as u64;

/// A socket's path may have about 100 bytes. A longer one is reached through the open folder, which must be
/// kept until the path has been used.
fn short_path(store: &Path) -> io::Result<(PathBuf, Option<File>)> {
    let path = store.join(NAME);
    if path.as_os_str().len() < 100 {
        return Ok((path, None));
    }
    let folder = File::open(store)?;
    Ok((
        format!("/proc/self/fd/{}/{NAME}", folder.as_raw_fd()).into(),
        Some(folder),
    ))
}

pub(super) struct Socket {
    listener: UnixListener,
    path: PathBuf,
    owner: u32,
}

impl Socket {
    /// The caller holds the store's lock, so a socket that is there already is a dead one.
    pub fn bind(store: &Path) -> io::Result<Self> {
        let path = store.join(NAME);
        fs::remove_file(&path).or_else(|error| {
            if error.kind() == ErrorKind::NotFound {
                Ok(())
            } else {
                Err(error)
            }
        })?;
        let (short, _folder) = short_path(store)?;
        let listener = UnixListener::bind(short)?;
        fs::set_permissions(&path, Permissions::from_mode(0o600))?;
        Ok(Self {
            listener,
            owner: fs::metadata(&path)?.uid(),
            path,
        })
    }

    pub async fn serve(self, writer: Writer, tasks: TaskTracker) {
        loop {
            match self.listener.accept().await {
                // Somebody else could have connected in the instant before the mode was set.
                Ok((stream, _))
                    if stream
                        .peer_cred()
                        .is_ok_and(|peer| [self.owner, 0].contains(&peer.uid())) =>
                {
                    let writer = writer.clone();
                    tasks.spawn(async move {
                        answer(stream, &writer)
                            .await
                            .unwrap_or_else(|error| warn!(%error, "a command was cut off"));
                    });
                }
                Ok(_) => warn!("another user tried the control socket"),
                Err(error) => {
                    warn!(%error, "the control socket cannot accept");
                    tokio::time::sleep(limits::FIRST_RETRY).await;
                }
            }
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        drop(fs::remove_file(&self.path));
    }
}

async fn answer(mut stream: UnixStream, writer: &Writer) -> io::Result<()> {
    let mut bytes = Vec::new();
    tokio::time::timeout(
        limits::REPLY_TIME,
        (&mut stream).take(REQUEST_BYTES).read_to_end(&mut bytes),
    )
    .await??;
    // Somebody only wanted to know whether the daemon runs.
    if bytes.is_empty() {
        return Ok(());
    }
    let reply = match serde_json::from_slice(&bytes) {
        Ok(Request::Backup) => {
            // A reader that stalls must not keep the snapshot open for ever.
            let stream = stream.into_std()?;
            stream.set_nonblocking(false)?;
            stream.set_write_timeout(Some(limits::REPLY_TIME))?;
            return writer
                .back_up(stream)
                .await
                .map_err(|error| io::Error::other(format!("{error:#}")));
        }
        Ok(request) => writer.handle(request).await,
        Err(error) => Reply::No(format!(
            "The running daemon does not understand this command ({error}). Restart it after an upgrade."
        )),
    };
    stream.write_all(&serde_json::to_vec(&reply)?).await
}

/// A connection to the running daemon, for one request.
pub(super) struct Client(UnixStream);

impl Client {
    /// None if the daemon is not running.
    pub async fn connect(store: &Path) -> io::Result<Option<Self>> {
        let connected = async {
            let (short, _folder) = short_path(store)?;
            UnixStream::connect(short).await
        };
        let is_absent = |kind| {
            matches!(
                kind,
                ErrorKind::NotFound | ErrorKind::ConnectionRefused | ErrorKind::NotADirectory
            )
        };
        match connected.await {
            Err(error) if is_absent(error.kind()) => Ok(None),
            stream => Ok(Some(Self(stream?))),
        }
    }

    async fn send(&mut self, request: &Request) -> io::Result<()> {
        self.0.write_all(&serde_json::to_vec(request)?).await?;
        self.0.shutdown().await
    }

    pub async fn ask(mut self, request: &Request) -> io::Result<Reply> {
        let exchange = async {
            self.send(request).await?;
            let mut bytes = Vec::new();
            self.0.read_to_end(&mut bytes).await.map(|_| bytes)
        };
        // The cause is not passed on: a broken pipe would be taken for that of our own output, which is no failure.
        let answer = exchange.await.ok().filter(|bytes| !bytes.is_empty());
        let bytes = answer.ok_or_else(|| {
            io::Error::other(
                "it stopped before answering; check whether the command was carried out",
            )
        })?;
        Ok(serde_json::from_slice(&bytes)?)
    }

    /// Only reading the backup shows whether all of it came.
    pub async fn fetch_backup(mut self, out: &mut impl Write) -> io::Result<()> {
        self.send(&Request::Backup).await?;
        let mut stream = self.0.into_std()?;
        stream.set_nonblocking(false)?;
        tokio::task::block_in_place(|| io::copy(&mut stream, out)).map(drop)
    }
}

/// Asks the daemon; none if it is not running.
pub async fn ask(store: &Path, request: &Request) -> io::Result<Option<Reply>> {
    let Some(client) = Client::connect(store).await? else {
        return Ok(None);
    };
    client.ask(request).await.map(Some)
}
