//! A real Dovecot with one mailbox, run without privileges from a scratch folder.

use std::fs::{self, File, Permissions};
use std::net::TcpStream;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::SystemTime;

use tempfile::TempDir;

use super::daemon::terminate;
use super::{
    CLUB, Certificate, Club, Outcome, Provider, Reserved, SECRET, files, leave_out, peer,
    wait_until,
};

const NOBODY: u32 = 65_534;

pub struct Dovecot {
    program: PathBuf,
    folder: TempDir,
    owner: (u32, u32),
    certificate: Certificate,
    /// TLS from the first byte.
    pub imaps: Reserved,
    pub starttls: Reserved,
    child: Option<Child>,
}

fn output(command: &mut Command) -> String {
    Outcome::from(command.output().unwrap())
        .done()
        .trim()
        .to_owned()
}

impl Dovecot {
    /// It takes the password [`SECRET`]. `settings` are added to its configuration.
    pub fn with_password(settings: &str) -> Option<Self> {
        Self::new(
            &format!("passdb {{\n driver = static\n args = password={SECRET}\n}}\n{settings}"),
            "",
        )
    }

    /// It takes only tokens, and asks `provider` about each.
    pub fn with_oauth(provider: &Provider) -> Option<Self> {
        Self::new(
            "auth_mechanisms = xoauth2\npassdb {\n driver = oauth2\n args = $HOME/oauth.conf\n}",
            &format!(
                "tokeninfo_url = http://{}/tokeninfo?access_token=\nusername_attribute = email\n",
                provider.address
            ),
        )
    }

    fn new(settings: &str, oauth: &str) -> Option<Self> {
        let program = peer("dovecot")?;
        let version = output(Command::new(&program).arg("--version"));
        if !version.starts_with("2.3.") {
            leave_out(&format!(
                "the configuration is written for Dovecot 2.3, and this is {version}"
            ));
            return None;
        }
        // $TMPDIR may be too long for a socket's path, or closed to another user.
        let folder = TempDir::new_in("/tmp").unwrap();
        let made = folder.path().metadata().unwrap();
        // Dovecot will not touch mail as root.
        let owner = if made.uid() == 0 {
            (NOBODY, NOBODY)
        } else {
            (made.uid(), made.gid())
        };
        let (imaps, starttls, certificate) = (Reserved::new(), Reserved::new(), Certificate::new());
        let mut dovecot = Self {
            program,
            folder,
            owner,
            certificate,
            imaps,
            starttls,
            child: None,
        };
        dovecot.own(dovecot.folder.path());
        for name in ["commands", "mail"] {
            dovecot.make_folder(&dovecot.path(name));
        }
        let name = |flag| output(Command::new("id").arg(flag).uid(owner.0).gid(owner.1));
        let configuration = format!("{}\n{settings}\n", include_str!("dovecot.conf"))
            .replace("$HOME", dovecot.folder.path().to_str().unwrap())
            .replace("$USER", &name("-un"))
            .replace("$GROUP", &name("-gn"))
            .replace("$IMAPS", &dovecot.imaps.address.port().to_string())
            .replace("$STARTTLS", &dovecot.starttls.address.port().to_string());
        dovecot.write("dovecot.conf", &configuration);
        dovecot.write("oauth.conf", oauth);
        dovecot.write("cert.pem", &dovecot.certificate.pem);
        dovecot.write("key.pem", &dovecot.certificate.key_pem);
        dovecot.start();
        Some(dovecot)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn own(&self, path: &Path) {
        chown(path, Some(self.owner.0), Some(self.owner.1)).unwrap();
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        self.own(&self.path(name));
    }

    fn make_folder(&self, path: &Path) {
        fs::DirBuilder::new().recursive(true).create(path).unwrap();
        fs::set_permissions(path, Permissions::from_mode(0o700)).unwrap();
        self.own(path);
    }

    pub fn start(&mut self) {
        let mut command = Command::new(&self.program);
        command
            .arg("-F")
            .arg("-c")
            .arg(self.path("dovecot.conf"))
            .current_dir(self.folder.path());
        let child = self
            .child
            .insert(command.uid(self.owner.0).gid(self.owner.1).spawn().unwrap());
        wait_until("Dovecot to listen", || {
            assert_eq!(child.try_wait().unwrap(), None, "Dovecot did not start");
            TcpStream::connect(self.imaps.address).is_ok()
        });
    }

    pub fn stop(&mut self) {
        if let Some(mut child) = self.child.take() {
            terminate(&child);
            child.wait().unwrap();
        }
    }

    /// A real club that trusts this server and reads it at `url`. `more` goes on from `[inbound.imap]`.
    pub fn club_at(&self, url: &str, more: &str) -> Club {
        let club = Club::real(&format!(
            "[inbound.imap]\nurl = '{url}'\nuser = '{CLUB}'\nca_file = 'imap.pem'\n{more}"
        ));
        club.write("imap.pem", &self.certificate.pem);
        club
    }

    pub fn club(&self, more: &str) -> Club {
        self.club_at(&format!("imaps://{}", self.imaps.address), more)
    }

    pub fn deliver(&self, mail: &str) {
        self.deliver_to("INBOX", SystemTime::now(), "", mail);
    }

    /// `received` becomes its INTERNALDATE. `flags` are a Maildir's, such as `S` for seen.
    pub fn deliver_to(&self, folder: &str, received: SystemTime, flags: &str, mail: &str) {
        let folder = self.path(&if folder == "INBOX" {
            "mail".to_owned()
        } else {
            format!("mail/.{folder}")
        });
        for part in ["", "tmp", "new", "cur"] {
            self.make_folder(&folder.join(part));
        }
        let name = format!("{}.test:2,{flags}", chrono::Utc::now().format("%s.M%f"));
        self.write("draft", mail);
        File::open(self.path("draft"))
            .unwrap()
            .set_modified(received)
            .unwrap();
        fs::rename(self.path("draft"), folder.join("cur").join(name)).unwrap();
    }

    /// The flags of each mail in the box, in the order of delivery.
    pub fn flags(&self) -> Vec<String> {
        let flags = |file: &PathBuf| Some(file.to_str()?.split_once(".test:2,")?.1.to_owned());
        files(&self.path("mail")).iter().filter_map(flags).collect()
    }

    /// While it is stopped: makes it forget the inbox's UIDs, as after a restore from backup.
    pub fn renumber(&self, uid_validity: u32) {
        for file in files(&self.path("mail")) {
            if file
                .file_name()
                .unwrap()
                .to_str()
                .unwrap()
                .starts_with("dovecot")
            {
                fs::remove_file(file).unwrap();
            }
        }
        self.write("mail/dovecot-uidlist", &format!("3 V{uid_validity} N1\n"));
    }

    /// What clients and server have said to each other after logging in.
    pub fn transcript(&self) -> String {
        files(&self.path("commands"))
            .iter()
            .map(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned())
            .collect()
    }
}

impl Drop for Dovecot {
    fn drop(&mut self) {
        self.stop();
        if std::thread::panicking() {
            eprintln!(
                "Dovecot's log:\n{}",
                fs::read_to_string(self.path("log")).unwrap_or_default()
            );
        }
    }
}
