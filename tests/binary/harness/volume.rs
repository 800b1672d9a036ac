//! A small ext4 file system in an image file, which can be filled up or have its power cut.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::{Outcome, peer, say_left_out, wait_for, wait_until};

/// Whatever uses it must be dropped first.
pub struct Volume {
    scratch: TempDir,
    is_mounted: bool,
}

impl Volume {
    /// Returns `None` where mounting is not permitted, which not even CI can insist on.
    pub fn mount(megabytes: u64) -> Option<Self> {
        let mut volume = Self {
            scratch: TempDir::new().unwrap(),
            is_mounted: false,
        };
        File::create(volume.image())
            .unwrap()
            .set_len(megabytes << 20)
            .unwrap();
        fs::create_dir(volume.path("")).unwrap();
        let mut format = Command::new(peer("mkfs.ext4")?);
        format
            .args([
                "-q",
                "-m0",
                "-b4096",
                "-Elazy_itable_init=0,lazy_journal_init=0",
            ])
            .arg(volume.image());
        Outcome::from(format.output().unwrap()).done();
        volume
            .attach()
            .inspect_err(|reason| say_left_out(&format!("cannot mount an image: {reason}")))
            .ok()?;
        Some(volume)
    }

    fn image(&self) -> PathBuf {
        self.scratch.path().join("image")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join("mounted").join(name)
    }

    fn attach(&mut self) -> Result<(), String> {
        // With the journal left alone for so long, only what a program syncs is sure to reach the image.
        let mounted = Command::new("mount")
            .args(["-o", "loop,commit=600"])
            .args([self.image(), self.path("")])
            .output();
        let outcome = Outcome::from(mounted.map_err(|error| error.to_string())?);
        self.is_mounted = outcome.code == Some(0);
        if self.is_mounted {
            Ok(())
        } else {
            Err(outcome.err.trim().to_owned())
        }
    }

    fn detach(&mut self, options: &[&str]) -> bool {
        let unmounted = Command::new("umount")
            .args(options)
            .arg(self.path(""))
            .output();
        self.is_mounted = !unmounted.is_ok_and(|output| output.status.success());
        !self.is_mounted
    }

    /// Takes every free block.
    pub fn fill(&self) {
        let mut ballast = File::options()
            .create(true)
            .append(true)
            .open(self.path("ballast"))
            .unwrap();
        // A sync frees the blocks that were only held in reserve.
        for size in [1 << 20, 4096, 4096] {
            let error = std::iter::repeat(vec![1; size])
                .find_map(|block| ballast.write_all(&block).err())
                .unwrap();
            assert_eq!(error.kind(), ErrorKind::StorageFull);
            ballast.sync_all().unwrap();
        }
    }

    pub fn make_room(&self) {
        fs::remove_file(self.path("ballast")).unwrap();
        File::open(self.path("")).unwrap().sync_all().unwrap();
    }

    /// Goes on with a copy of the image, so that all which only the kernel held is gone.
    pub fn cut_power(&mut self) {
        let read = || fs::read(self.image()).unwrap();
        let copy = wait_for("the image to lie still", || {
            Some(read()).filter(|copy| *copy == read())
        });
        wait_until("the volume to be free", || self.detach(&[]));
        fs::remove_file(self.image()).unwrap();
        fs::write(self.image(), copy).unwrap();
        self.attach().unwrap();
    }
}

impl Drop for Volume {
    fn drop(&mut self) {
        if self.is_mounted {
            self.detach(&["--lazy"]);
        }
    }
}
