//! Kills, full disks and power cuts.
