//! The `[web]` table.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use serde::{Deserialize, Deserializer};

use super::WebAddress;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Web {
    #[serde(deserialize_with = "some_address")]
    pub listen: Option<SocketAddr>,
    /// Where members reach the pages.
    url: Option<WebAddress>,
    pub members_only: bool,
    /// A folder in which the public pages are kept as files.
    pub publish: Option<PathBuf>,
}

fn some_address<'de, D: Deserializer<'de>>(input: D) -> Result<Option<SocketAddr>, D::Error> {
    super::server::socket_address(input).map(Some)
}

impl Web {
    pub const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);

    /// Whether people other than the operator can be expected to reach the pages.
    pub fn has_url(&self) -> bool {
        self.url.is_some()
    }

    /// Whether the links that [`Self::site`] gives without a `url` work on this machine alone.
    pub fn is_only_local(&self) -> bool {
        self.listen
            .is_none_or(|listen| listen.ip().is_loopback() || listen.ip().is_unspecified())
    }

    pub fn is_set_up(&self) -> bool {
        self.url.is_some() || self.listen.is_some()
    }

    /// What links begin with. It has no slash at its end.
    pub fn website(&self) -> String {
        let mut local = self.listen.unwrap_or(Self::DEFAULT_LISTEN);
        if local.ip().is_unspecified() {
            local.set_ip(Self::DEFAULT_LISTEN.ip());
        }
        self.url.as_ref().map_or_else(
            || format!("http://{local}"),
            |url| url.0.as_str().trim_end_matches('/').to_owned(),
        )
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        if self
            .url
            .as_ref()
            .is_some_and(|WebAddress(url)| url.query().is_some() || url.fragment().is_some())
        {
            Err("web.url must have no ? and no # in it")
        } else if self.members_only && self.publish.is_some() {
            Err(
                "[web] has members_only = true, but publish would put the pages where anybody can read them",
            )
        } else {
            Ok(())
        }
    }
}
