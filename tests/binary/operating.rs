//! What the operator does: setting up, watching, backing up, restoring and upgrading.

mod backup;
mod damage;
mod doctor;
mod init;
mod inventory;
mod migration;
mod releases;
mod watching;
