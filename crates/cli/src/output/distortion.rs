//! What would spoil the measurements of a race.

use crate::output::console;
use bytesize::ByteSize;
use slidebench_core::Limits;
use slidebench_harness::machine::Machine;

pub fn warn_of_distortion(machine: Machine, jobs: usize, limits: Limits) {
    if cfg!(debug_assertions) {
        console::warn("this is a debug build, so its times mean nothing: build with --release");
    }
    let cores = machine.cores();
    if jobs > cores {
        console::warn(format_args!(
            "{jobs} jobs share {cores} cores, which inflates wall times: try --jobs {cores}"
        ));
    }
    if let Some((limit, memory)) = limits.memory.zip(machine.memory())
        && limit.saturating_mul(jobs as u64) > memory
    {
        let (limit, memory) = (ByteSize(limit), ByteSize(memory));
        console::warn(format_args!(
            "{jobs} × {limit} is more than the {memory} of memory here, so the system may kill \
             the process: lower --jobs or --memory-limit"
        ));
    }
}
