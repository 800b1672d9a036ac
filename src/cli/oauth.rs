//! `pawnpost oauth`: obtains the first token, with the browser on this machine or on another.

use std::io::BufRead;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use url::Url;

use super::output::print;
use crate::config::Config;
use crate::daemon::oauth::Tokens;

pub async fn run(config: &Config, port: u16) -> Result<()> {
    let tokens = Tokens::new(config)?;
    let listener = TcpListener::bind(("127.0.0.1", port))
        .await
        .with_context(|| format!("cannot listen on port {port}"))?;
    let here: Url = format!("http://localhost:{}/", listener.local_addr()?.port()).parse()?;
    let mailbox = config
        .inbound
        .imap
        .as_ref()
        .and_then(|imap| imap.server().user.clone())
        .unwrap_or_else(|| config.club.address.to_string());
    let consent = tokens.ask_consent(here.to_string(), &mailbox)?;
    print(format!(
        "Open this address in a browser, and sign in as {mailbox}:\n\n{}\n",
        consent.url
    ))?;
    print(
        "If the browser is on another machine, it ends on a page that does not load.\nPaste that page's address here.",
    )?;

    let (sender, mut addresses) = mpsc::unbounded_channel();
    let pasted = sender.clone();
    std::thread::spawn(move || {
        for line in std::io::stdin().lock().lines().map_while(Result::ok) {
            if let Ok(url) = line.trim().parse()
                && pasted.send(url).is_err()
            {
                break;
            }
        }
    });
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(answer_browser(stream, here.clone(), sender.clone()));
        }
    });
    let returned = addresses.recv().await.context("no answer came")?;
    tokio::task::block_in_place(|| tokens.accept_consent(&consent, &returned))?;
    Ok(print(
        "The token is saved. The daemon renews it by itself from now on.",
    )?)
}

async fn answer_browser(
    stream: TcpStream,
    here: Url,
    addresses: mpsc::UnboundedSender<Url>,
) -> Result<()> {
    let mut lines = BufReader::new(stream.take(64 * 1024)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines
        .next_line()
        .await?
        .is_some_and(|header| !header.is_empty())
    {}
    let page = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\nYou can close this page and go back to pawnpost.\n";
    lines
        .into_inner()
        .into_inner()
        .into_inner()
        .write_all(page)
        .await?;
    // Browsers ask for an icon too.
    let url = here.join(request.split(' ').nth(1).unwrap_or_default())?;
    if url.query().is_some() {
        addresses.send(url)?;
    }
    Ok(())
}
