//! Kills, full disks, power cuts and outages.

mod durability;
mod load;
mod outage;
