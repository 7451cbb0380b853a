//! `run`: every solver on every board, one CSV row a run.

use crate::Registry;
use crate::arguments::experiment::ExperimentArguments;
use crate::output::console;
use crate::output::destination::Destination;
use crate::output::distortion::warn_of_distortion;
use crate::output::progress::{Gauge, check_observer};
use crate::process::exit::Exit;
use crate::process::provenance::with_provenance;
use crate::process::{environment, signals};
use crate::solvers::oracle;
use anyhow::{Result, bail, ensure};
use slidebench_core::{Cancellation, Limits};
use slidebench_harness::machine::Machine;
use slidebench_harness::{Bench, Error, IfExists, Journal, Plan, Progress, provenance};
use slidebench_results::{Metadata, Shard};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    experiment: ExperimentArguments,
    /// Write the CSV here as the runs finish, with FILE.meta.json beside it [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Do only the runs that FILE lacks
    #[arg(long, requires = "output", conflicts_with = "force")]
    resume: bool,
    /// Overwrite FILE
    #[arg(long)]
    force: bool,
    /// Do only shard K of N, counted from 1; merge joins the shards
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Build the tables that the runs need into the cache, and run nothing
    #[arg(long, conflicts_with = "output")]
    tables_only: bool,
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let (experiment, machine) = (&arguments.experiment, Machine::detect());
    let destination = Destination::new(arguments.output.as_deref(), &experiment.corpora)?;
    let plan = experiment.plan(registry)?;
    let plan = arguments.shard.into_iter().fold(plan, Plan::only);
    let cancellation = signals::cancellation();
    let tables = environment::tables(machine, &cancellation);
    if arguments.tables_only {
        plan.fetch_tables(&tables)?;
        return Ok(Exit::Done);
    }

    let memory = arguments.inherited_memory_limit(&plan).unwrap_or(machine.default_memory_limit());
    let (limits, jobs) = (experiment.limits(memory), experiment.limits.jobs(machine));
    let metadata = with_provenance(plan.metadata(limits), jobs);
    let journal = arguments.open(&destination, &metadata)?;
    warn_of_distortion(machine, jobs, limits);
    let bench = Bench::new(limits, tables, cancellation.clone());
    let (progress, raced) = race(&bench, &plan, &journal, jobs);
    let raced = raced.and_then(|()| oracle::check(&journal, &bench, jobs, check_observer()));
    Ok(conclude(raced, progress, destination, journal, &cancellation)?)
}

/// Delivers what can be delivered, and says how to carry on if that is not all.
fn conclude(
    raced: Result<(), Error>,
    progress: Option<Progress>,
    destination: Destination,
    journal: Journal,
    cancellation: &Cancellation,
) -> Result<Exit, Error> {
    let is_file = matches!(destination, Destination::File(_));
    let finished = match raced {
        Ok(()) => destination.finish(journal, cancellation),
        Err(Error::Interrupted) if !is_file => {
            destination.finish(journal, cancellation).and(Err(Error::Interrupted))
        }
        Err(error) => Err(error),
    };
    if let (Err(Error::Interrupted), Some(Progress { done, planned, .. })) = (&finished, progress) {
        console::note(format_args!("interrupted after {done} of {planned} runs"));
    }
    if finished.is_err() && is_file {
        console::note("note: the runs that were saved are kept: add --resume to carry on");
    }
    finished
}

impl Arguments {
    /// The default depends on the machine, and must not change while an experiment goes on. So it
    /// comes from the file being resumed, or else from another shard of the plan beside it.
    fn inherited_memory_limit(&self, plan: &Plan) -> Option<u64> {
        let output = self.output.as_deref()?;
        if self.resume && output.exists() {
            return provenance::read(output).ok()?.memory_limit_bytes;
        }
        let (shard, hash) = (self.shard?, plan.metadata(Limits::default()).corpus_hash);
        let is_sibling = |other: Shard| other != shard && other.count() == shard.count();
        let files = provenance::results_in(Path::new(".").join(output).parent()?);
        let mut others = files.iter().filter_map(|file| provenance::read(file).ok());
        let sibling =
            others.find(|other| other.corpus_hash == hash && other.shard.is_some_and(is_sibling));
        sibling?.memory_limit_bytes
    }

    fn open(&self, destination: &Destination, metadata: &Metadata) -> Result<Journal> {
        let is_file = matches!(destination, Destination::File(_));
        ensure!(is_file || !self.resume, "--resume needs -o to name an ordinary file");
        let if_exists = match (self.resume, self.force) {
            (true, _) => IfExists::Resume,
            (_, true) => IfExists::Overwrite,
            _ => IfExists::Refuse,
        };
        let journal = match destination.open(metadata, if_exists) {
            Err(Error::Exists(path)) if self.output.as_ref() == Some(&path) => {
                bail!("{}, or --resume to finish it", Error::Exists(path))
            }
            opened => opened?,
        };
        journal.warnings().iter().for_each(console::warn);
        Ok(journal)
    }
}

/// Races under a progress bar, and says how far it came.
fn race(
    bench: &Bench,
    plan: &Plan,
    journal: &Journal,
    jobs: usize,
) -> (Option<Progress>, Result<(), Error>) {
    let (mut gauge, mut last) = (None, None);
    let raced = bench.race(plan, journal, jobs, |progress| {
        let Progress { done, planned, .. } = *last.insert(progress);
        if gauge.is_none() && done > 0 {
            console::note(format_args!("resuming after {done} of {planned} runs"));
        }
        gauge.get_or_insert_with(|| Gauge::counting("runs", done, planned)).set(done);
    });
    (last, raced)
}
