//! What the operator does: setting up, watching, backing up, restoring and upgrading.

mod backup;
mod doctor;
mod init;
mod releases;
mod watching;
