//! The SMTP and LMTP listeners. A mail is answered 250 only when its effects are durable.

pub mod conversation;
pub mod data;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{debug, warn};

pub use self::conversation::Protocol;
use self::conversation::{Next, SmtpConversation, too_large};
use self::data::Data;
use super::intake::NotTaken;
use super::places::{Place, Places};
use super::post::Door;
use super::tls::{Identity, Stream};
use super::watch::Subsystem;
use super::writer::Writer;
use crate::config;
use crate::limits;
use crate::mail::read::Envelope;
use crate::notice::Unreadable;

/// So much of each mail is outside [`limits::BYTES_IN_FLIGHT`], so that big mails never hold up a move.
const FREE_BYTES: usize = 256 * 1024;

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}")]
pub(super) struct ListenError {
    address: SocketAddr,
    pub source: io::Error,
}

pub(super) async fn listen_on(address: SocketAddr) -> Result<TcpListener, ListenError> {
    let bound = TcpListener::bind(address).await;
    bound.map_err(|source| ListenError { address, source })
}

pub(super) struct MailListener {
    pub protocol: Protocol,
    pub address: SocketAddr,
    socket: TcpListener,
    identity: Option<Arc<Identity>>,
}

impl MailListener {
    pub async fn bind(protocol: Protocol, settings: &config::Listener) -> Result<Self> {
        let files = settings
            .certificate
            .as_ref()
            .zip(settings.private_key.as_ref());
        let identity = files
            .map(|(certificate, key)| Identity::read(certificate, key))
            .transpose()?
            .map(Arc::new);
        let socket = listen_on(settings.listen).await?;
        Ok(Self {
            protocol,
            address: socket.local_addr()?,
            socket,
            identity,
        })
    }

    pub async fn serve(self, writer: Writer, stopping: CancellationToken, tasks: TaskTracker) {
        let places = Places::new(limits::CONNECTIONS, limits::GIVES_WAY_AFTER);
        let memory = Arc::new(Semaphore::new(limits::BYTES_IN_FLIGHT));
        loop {
            let (stream, peer) = match self.socket.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(limits::FIRST_RETRY).await;
                    continue;
                }
            };
            // A mail server on this machine speaks for everybody.
            if !peer.ip().is_loopback()
                && places.held_by(peer.ip()) >= limits::CONNECTIONS_PER_CLIENT
            {
                tasks.spawn(turn_away(stream));
                continue;
            }
            let closing = stopping.child_token();
            let place = places.take(peer.ip(), closing.clone());
            // C10: it may be a member's move that is turned away.
            let trouble = place
                .is_none()
                .then(|| format!("all connections to {} are taken", self.address));
            writer.watch.report(Subsystem::Listener, trouble);
            let Some(place) = place else {
                tasks.spawn(turn_away(stream));
                continue;
            };
            drop(stream.set_nodelay(true));
            let session = SmtpSession {
                stream: BufReader::new(Box::new(stream)),
                replies: Vec::new(),
                protocol: self.protocol,
                identity: self.identity.clone(),
                writer: writer.clone(),
                closing,
                place,
                memory: memory.clone(),
            };
            let watch = writer.watch.clone();
            tasks.spawn(async move {
                session
                    .run()
                    .await
                    .unwrap_or_else(|error| debug!(%peer, "a connection ended: {error:#}"));
                watch.report(Subsystem::Listener, None);
            });
        }
    }
}

async fn turn_away(mut stream: TcpStream) {
    drop(
        timeout(
            limits::FIRST_RETRY,
            stream.write_all(b"421 4.3.2 Too many connections; please try again later\r\n"),
        )
        .await,
    );
}

struct SmtpSession {
    stream: BufReader<Box<dyn Stream>>,
    /// Held back while pipelined commands are waiting.
    replies: Vec<u8>,
    protocol: Protocol,
    identity: Option<Arc<Identity>>,
    writer: Writer,
    /// It is cancelled when the daemon stops, or when a newcomer needs the place.
    closing: CancellationToken,
    place: Place,
    memory: Arc<Semaphore>,
}

const CLOSING: &str = "421 4.3.2 Closing the connection; please try again later";
const IDLE: &str = "421 4.4.2 Idle for too long";

impl SmtpSession {
    async fn run(mut self) -> Result<()> {
        let mut conversation = SmtpConversation::new(
            self.protocol,
            self.writer.config.club.address.clone(),
            self.identity.is_some(),
        );
        self.reply(&conversation.banner());
        let mut line = Vec::new();
        loop {
            if !self.stream.buffer().contains(&b'\n') {
                self.flush().await?;
            }
            line.clear();
            let mut limited = (&mut self.stream).take(limits::COMMAND_BYTES as u64);
            let (reply, next) = match self
                .closing
                .run_until_cancelled(timeout(
                    limits::IDLE_TIME,
                    limited.read_until(b'\n', &mut line),
                ))
                .await
            {
                None => (CLOSING.to_owned(), Next::Close),
                Some(Err(_)) => (IDLE.to_owned(), Next::Close),
                Some(Ok(length)) => match length? {
                    _ if line.ends_with(b"\n") => conversation.command(&line),
                    limits::COMMAND_BYTES => {
                        ("500 5.5.2 The line is too long".to_owned(), Next::Close)
                    }
                    _ => return Ok(()),
                },
            };
            self.reply(&reply);
            let goes_on = match next {
                Next::Command => true,
                Next::Close => false,
                Next::Data(envelope) => self.take_mail(&envelope).await?,
                Next::StartTls => {
                    self.flush().await?;
                    let acceptor = self
                        .identity
                        .as_ref()
                        .context("there is no certificate")?
                        .acceptor();
                    // Whatever was sent ahead in the clear is dropped with the buffer.
                    let secure = timeout(
                        limits::REPLY_TIME,
                        acceptor.accept(self.stream.into_inner()),
                    )
                    .await??;
                    self.stream = BufReader::new(Box::new(secure));
                    true
                }
            };
            if !goes_on {
                self.flush().await?;
                return Ok(timeout(limits::FIRST_RETRY, self.stream.shutdown()).await??);
            }
        }
    }

    fn reply(&mut self, reply: &str) {
        self.replies.extend([reply.as_bytes(), b"\r\n"].concat());
    }

    async fn flush(&mut self) -> io::Result<()> {
        let replies = std::mem::take(&mut self.replies);
        let write = async {
            self.stream.write_all(&replies).await?;
            self.stream.flush().await
        };
        timeout(limits::REPLY_TIME, write).await?
    }

    /// Takes the mail that follows `DATA`, and says whether the connection goes on.
    async fn take_mail(&mut self, envelope: &Envelope) -> io::Result<bool> {
        self.flush().await?;
        let (mut data, mut room) = (Data::default(), Vec::new());
        let closing = self.closing.clone();
        let had_room = match closing
            .run_until_cancelled(timeout(
                limits::DATA_TIME,
                self.read_data(&mut data, &mut room),
            ))
            .await
        {
            Some(Ok(Ok(had_room))) => had_room,
            Some(Ok(Err(error))) if error.kind() != io::ErrorKind::TimedOut => return Err(error),
            cut_short => {
                self.reply(if cut_short.is_none() { CLOSING } else { IDLE });
                return Ok(false);
            }
        };
        self.place.note_use();
        let stamp = self.writer.watch.stamp();
        let door = if self.protocol == Protocol::Smtp {
            Door::Smtp
        } else {
            Door::Lmtp
        };
        let reply = match data.into_mail() {
            None if had_room => too_large(),
            None => "452 4.3.1 Too much mail at once; please try again later".to_owned(),
            Some(mail) => match self.writer.receive(&mail, envelope, door, stamp.at).await {
                Ok(_) => "250 2.0.0 OK".to_owned(),
                Err(NotTaken::Unreadable(Unreadable::TooLarge)) => too_large(),
                Err(NotTaken::Unreadable(reason)) => {
                    format!("554 5.6.0 The mail cannot be read because {reason}")
                }
                Err(NotTaken::Fault(_)) => {
                    "451 4.3.0 The mail cannot be stored now; please try again later".to_owned()
                }
            },
        };
        let copies = match self.protocol {
            Protocol::Lmtp => envelope.recipients.len(),
            Protocol::Smtp => 1,
        };
        for _ in 0..copies {
            self.reply(&reply);
        }
        Ok(true)
    }

    /// Reads to the end of the mail, and says whether there was memory for it.
    async fn read_data(
        &mut self,
        data: &mut Data,
        room: &mut Vec<OwnedSemaphorePermit>,
    ) -> io::Result<bool> {
        let mut had_room = true;
        loop {
            let bytes = timeout(limits::IDLE_TIME, self.stream.fill_buf()).await??;
            if bytes.is_empty() {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            let (end, length) = (data.feed(bytes), bytes.len());
            self.stream.consume(end.unwrap_or(length));
            if data.held_bytes() > FREE_BYTES * (room.len() + 1) {
                match self
                    .memory
                    .clone()
                    .try_acquire_many_owned(FREE_BYTES.try_into().unwrap_or(u32::MAX))
                {
                    Ok(permit) => room.push(permit),
                    Err(_) => {
                        had_room = false;
                        data.drop_mail();
                    }
                }
            }
            room.truncate(data.held_bytes() / FREE_BYTES + 1);
            if end.is_some() {
                return Ok(had_room);
            }
        }
    }
}
