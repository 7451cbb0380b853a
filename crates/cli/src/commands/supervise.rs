//! The hidden command by which `run` has a copy of itself watch over an outside program.

use crate::process::exit::Exit;
use crate::process::signals;
use anyhow::{Context, Result};

pub fn run() -> Result<Exit> {
    slidebench_harness::supervise(&signals::cancellation())
        .context("this command is only for the use of run --program")?;
    Ok(Exit::Done)
}
