//! The arguments that say what a run may spend.

use crate::output::console;
use bytesize::ByteSize;
use clap::value_parser;
use slidebench_core::{Limits, meter};
use slidebench_harness::machine::Machine;
use std::time::Duration;

/// The time for each board, in the commands that go through many.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(30);
pub const MOST_JOBS: u16 = 4096;

/// The limits of each run, and how many go on at once.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct LimitArguments {
    /// How many runs go on at once [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MOST_JOBS)))]
    pub jobs: Option<u16>,
    /// The wall time for each run, such as 500ms, 30s or 2h [default: 30s, but none for solve]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub time_limit: Option<Duration>,
    /// The memory for each run, such as 256MiB [default: 4GiB, or 3/4 of a core's share if less]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub memory_limit: Option<u64>,
    /// The boards that each run may generate
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub node_limit: Option<u64>,
}

impl LimitArguments {
    /// How many runs go on at once.
    pub fn jobs(&self, machine: Machine) -> usize {
        self.jobs.map_or(machine.cores(), usize::from)
    }

    /// The limits, with these defaults for those that were not given.
    pub fn limits(&self, default_time: Option<Duration>, default_memory: u64) -> Limits {
        if !meter::is_installed() {
            console::warn(
                "this program does not install slidebench::CountingAllocator, so memory is not \
                 measured and the memory limit is only approximate",
            );
        }
        let mut limits = Limits::default();
        limits.time = self.time_limit.or(default_time);
        limits.memory = Some(self.memory_limit.unwrap_or(default_memory));
        limits.nodes = self.node_limit;
        limits
    }
}

pub fn parse_time(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text) {
        Ok(Duration::ZERO) => Err("a limit must be above zero".into()),
        Ok(time) => Ok(time),
        Err(cause) => Err(format!("{cause}; write a time such as 500ms, 30s or 2h")),
    }
}

pub fn parse_size(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(ByteSize(0)) => Err("a limit must be above zero".into()),
        Ok(ByteSize(bytes)) => Ok(bytes),
        Err(_) => Err("write a size such as 256MiB or 4GiB".into()),
    }
}
