//! A Postfix of our own that queues each mail, with its usual sync, and then relays or discards it.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

const SERVICES: &str = "
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
discard unix - - n - - discard
smtp unix - - n - - smtp
scache unix - - n - 1 scache
retry unix - - n - - error
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
";

pub struct Postfix {
    folder: TempDir,
    pub address: SocketAddr,
}

impl Postfix {
    /// Returns `None` unless Postfix is installed and we are root.
    pub fn start(relay: Option<SocketAddr>) -> Option<Self> {
        let onward = relay.map_or(
            "default_transport = discard\nrelay_transport = discard".to_owned(),
            |relay| {
                format!(
                    "relayhost = [{}]:{}\nsmtp_dns_support_level = disabled",
                    relay.ip(),
                    relay.port()
                )
            },
        );
        // Its own user must be able to reach the queue.
        let folder = TempDir::new_in("/var/tmp").ok()?;
        let (path, address) = (
            folder.path().display(),
            TcpListener::bind("127.0.0.1:0").ok()?.local_addr().ok()?,
        );
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).ok()?;
        for name in ["queue", "etc"] {
            fs::create_dir(folder.path().join(name)).ok()?;
        }
        let settings = format!(
            "compatibility_level = 3.6\nqueue_directory = {path}/queue\ndata_directory = {path}/data\nmaillog_file = {path}/log\nmaillog_file_prefixes = {path}\nmyhostname = bench.example\ninet_interfaces = 127.0.0.1\ninet_protocols = ipv4\nmynetworks = 127.0.0.0/8\nmydestination =\nalias_maps =\n{onward}\nsmtpd_peername_lookup = no\nin_flow_delay = 0\n"
        );
        fs::write(folder.path().join("etc/main.cf"), settings).ok()?;
        fs::write(
            folder.path().join("etc/master.cf"),
            format!("{address} inet n - n - - smtpd{SERVICES}"),
        )
        .ok()?;
        let postfix = Self { folder, address };
        (postfix.control("start") && TcpStream::connect(address).is_ok()).then_some(postfix)
    }

    fn control(&self, command: &str) -> bool {
        let status = Command::new("/usr/sbin/postfix")
            .arg("-c")
            .arg(self.folder.path().join("etc"))
            .arg(command)
            .stderr(Stdio::null())
            .status();
        status.is_ok_and(|status| status.success())
    }

    /// Waits for Postfix's backlog to clear, so that it takes no time from the next run.
    pub fn wait_until_idle(&self) {
        let has_mail = |queue| {
            fs::read_dir(self.folder.path().join("queue").join(queue))
                .unwrap()
                .next()
                .is_some()
        };
        while ["incoming", "active"].into_iter().any(has_mail) {
            thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Postfix {
    fn drop(&mut self) {
        self.control("stop");
    }
}
