//! Whether the club's own domain says who may send its mail. Gmail refuses mail from one that does not.

use std::net::SocketAddr;

use anyhow::Result;
use hickory_resolver::TokioResolver;
use hickory_resolver::config::{NameServerConfig, ResolverConfig};
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::proto::rr::RData;

use super::findings::{Doctor, in_time};
use crate::config::{Destination, providers};

/// RFC 2606: no such name is in the DNS.
const RESERVED: [&str; 7] = [
    "example",
    "test",
    "invalid",
    "localhost",
    "example.com",
    "example.net",
    "example.org",
];

fn resolver(server: Option<SocketAddr>) -> Result<TokioResolver> {
    let Some(server) = server else {
        return Ok(TokioResolver::builder_tokio()?.build()?);
    };
    let mut settings = NameServerConfig::udp_and_tcp(server.ip());
    for connection in &mut settings.connections {
        connection.port = server.port();
    }
    let config = ResolverConfig::from_name_servers(vec![settings]);
    Ok(TokioResolver::builder_with_config(config, TokioRuntimeProvider::default()).build()?)
}

/// The TXT records of a name that begin with a version such as `v=spf1`, in lower case.
async fn records(resolver: &TokioResolver, name: &str, version: &str) -> Result<Vec<String>> {
    let found = match resolver.txt_lookup(format!("{name}.")).await {
        Err(error) if error.is_no_records_found() => return Ok(Vec::new()),
        found => found?,
    };
    let texts = found
        .answers()
        .iter()
        .filter_map(|record| match &record.data {
            RData::TXT(text) => {
                Some(String::from_utf8_lossy(&text.txt_data.concat()).to_lowercase())
            }
            _ => None,
        });
    Ok(texts
        .filter(|text| text.split([' ', ';']).next() == Some(version))
        .collect())
}

/// RFC 7489, 6.6.3: a subdomain falls under the record of the domain above it.
async fn dmarc(resolver: &TokioResolver, mut domain: &str) -> Result<Option<String>> {
    while let Some((_, above)) = domain.split_once('.') {
        if let Some(record) = records(resolver, &format!("_dmarc.{domain}"), "v=dmarc1")
            .await?
            .pop()
        {
            return Ok(Some(record));
        }
        domain = above;
    }
    Ok(None)
}

impl Doctor<'_> {
    pub(super) async fn domain(&mut self, server: Option<SocketAddr>) {
        let config = self.config.clone();
        let domain = config.club.address.domain();
        let is_reserved = RESERVED
            .iter()
            .any(|name| domain == *name || domain.ends_with(&format!(".{name}")));
        let is_sent_nowhere = matches!(config.outbound.url, Destination::Maildir(_));
        if providers::of(&config.club.address).is_some()
            || (is_reserved || is_sent_nowhere) && server.is_none()
        {
            return;
        }
        let look_up = async {
            let resolver = resolver(server)?;
            Ok((
                records(&resolver, domain, "v=spf1").await?,
                dmarc(&resolver, domain).await?,
            ))
        };
        let (spf, dmarc) = match in_time(look_up).await {
            Ok(found) => found,
            Err(error) => {
                let detail =
                    format!("the SPF and DMARC records of {domain} cannot be looked up: {error:#}");
                return self.warn(
                    "spf",
                    &detail,
                    "Run this again, or name another name server with --resolver.",
                );
            }
        };
        match &spf[..] {
            [record] => self.pass("spf", &format!("{domain} has {record:?}, which must cover the relay")),
            [] => self.warn(
                "spf",
                &format!("{domain} has no SPF record, so Gmail and others may refuse the club's mail"),
                "Add the TXT record beginning v=spf1 that the relay's provider gives, and switch DKIM on there.",
            ),
            _ => self.warn("spf", &format!("{domain} has several SPF records, so none counts"), "Merge them into one."),
        }
        match dmarc {
            Some(record) => self.pass("dmarc", &format!("{domain} has {record:?}")),
            None => self.warn(
                "dmarc",
                &format!("{domain} has no DMARC record, so the club's mail is likelier to be taken for junk"),
                &format!("Add a TXT record for _dmarc.{domain} with \"v=DMARC1; p=none\"."),
            ),
        }
    }
}
