//! Where letters are handed over: to a relay, or into a Maildir.

use std::path::PathBuf;

use anyhow::Result;
use tokio::task::block_in_place;

use super::failure::SendFailure;
use super::maildir;
use super::relay::Relay;
use crate::config::{Config, Destination};
use crate::store::Queued;

pub enum Transport {
    Maildir(PathBuf),
    Relay(Box<Relay>),
}

impl Transport {
    pub fn new(config: &Config) -> Result<Self> {
        Ok(match &config.outbound.url {
            Destination::Maildir(folder) => Self::Maildir(folder.clone()),
            Destination::Relay(server) => Self::Relay(Box::new(Relay::new(config, server)?)),
        })
    }

    pub fn another(&self) -> Self {
        match self {
            Self::Maildir(folder) => Self::Maildir(folder.clone()),
            Self::Relay(relay) => Self::Relay(Box::new(relay.another())),
        }
    }

    pub async fn close(&mut self) {
        if let Self::Relay(relay) = self {
            relay.close().await;
        }
    }

    pub async fn send(&mut self, queued: &Queued, message: &[u8]) -> Result<(), SendFailure> {
        match self {
            Self::Relay(relay) => relay.send(&queued.letter.to.address, message).await,
            Self::Maildir(folder) => {
                let written = block_in_place(|| maildir::deliver(folder, queued, message));
                written.map_err(|error| {
                    let folder = folder.display();
                    SendFailure::Down(format!("cannot write to the Maildir {folder}: {error}"))
                })
            }
        }
    }
}
