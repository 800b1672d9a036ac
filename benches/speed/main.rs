//! Measures the release binary from outside, on loopback. `docs/performance.md` has the method and the figures.
//!
//! `cargo bench` runs every part; `cargo bench -- pages memory` runs some.

#![allow(
    clippy::unwrap_used,
    reason = "a benchmark that goes wrong should stop"
)]

mod club;
mod crowd;
mod decade;
mod events;
mod moves;
mod postfix;
mod scale;
mod site;
mod throughput;
mod wire;

use std::time::{Duration, Instant};

const PARTS: [(&str, fn()); 10] = [
    ("delivered", throughput::delivered),
    ("throughput", throughput::rates),
    ("behind", crowd::behind_a_digest),
    ("crowd", crowd::ten_thousand),
    ("events", events::run),
    ("latency", throughput::latency),
    ("scale", scale::run),
    ("memory", site::memory),
    ("decade", decade::run),
    ("pages", site::pages),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    for (name, run) in PARTS
        .into_iter()
        .filter(|(name, _)| args.len() == 1 || args.iter().any(|arg| arg == name))
    {
        println!("\n== {name}");
        run();
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn percentile<T: Copy + PartialOrd>(samples: &[T], percent: usize) -> T {
    let mut sorted = samples.to_vec();
    sorted.sort_by(|a, b| a.partial_cmp(b).unwrap());
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

fn spread(samples: &[Duration]) -> String {
    format!(
        "median {:.2?}, 99th percentile {:.2?}, of {}",
        percentile(samples, 50),
        percentile(samples, 99),
        samples.len()
    )
}
