//! `completions`: writes the script that lets a shell complete our commands and flags.

use crate::process::exit::Exit;
use anyhow::{Context, Result};
use clap_complete::Shell;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = "To try it in bash:  source <(slidebench completions bash)")]
pub struct Arguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(arguments: Arguments, mut command_line: clap::Command) -> Result<Exit> {
    // The library panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command_line, "slidebench", &mut script);
    io::stdout().write_all(&script).context("cannot write the script")?;
    Ok(Exit::Done)
}
