//! The arguments that define an experiment: boards, solvers, repeats and limits.

use crate::Registry;
use crate::arguments::input::InputArguments;
use crate::arguments::limits::{DEFAULT_TIME_LIMIT, LimitArguments};
use crate::arguments::programs::ProgramArguments;
use anyhow::Result;
use clap::value_parser;
use slidebench_core::{Limits, Metric};
use slidebench_harness::{Entrant, Plan};
use std::path::PathBuf;

const DEFAULT_CORPUS: &str = "eight";
pub const DEFAULT_SOLVERS: &str = "bfs,bibfs,astar,idastar";
pub const MOST_REPEATS: u32 = 1_000_000;

/// What is to be run, wherever the results go.
#[derive(Default, PartialEq, clap::Args)]
pub struct ExperimentArguments {
    /// Built-in names, files, folders, - for stdin, or a board [default: eight]
    #[arg(value_name = "CORPUS")]
    pub corpora: Vec<PathBuf>,
    /// The solvers; astar:weight=1.5,2,3 is three of them
    /// [default: bfs,bibfs,astar,idastar, unless there is a --program]
    #[arg(short, long, alias = "solver", value_name = "SPEC,SPEC")]
    solvers: Vec<String>,
    /// How many times to do each run [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_REPEATS)))]
    repeat: Option<u32>,
    /// The build or variant that the rows belong to, such as a version; report can compare several
    #[arg(long, value_name = "TEXT", value_parser = parse_label)]
    label: Option<String>,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    pub limits: LimitArguments,
    #[command(flatten)]
    programs: ProgramArguments,
}

impl ExperimentArguments {
    /// Reads the specs and the corpora.
    pub fn plan(&self, registry: &Registry) -> Result<Plan> {
        let entrants = self.entrants(registry)?;
        let default = self.corpora.is_empty().then(|| DEFAULT_CORPUS.into());
        let corpora =
            self.corpora.iter().chain(&default).map(|source| self.input.load_corpus(source));
        let plan = Plan::new(corpora.collect::<Result<_>>()?, entrants, self.repeat.unwrap_or(1))?;
        Ok(plan.labelled(self.label.clone()))
    }

    fn entrants(&self, registry: &Registry) -> Result<Vec<Entrant>> {
        let programs = self.programs.programs(self.input.metric())?;
        let default = (self.solvers.is_empty() && programs.is_empty()).then_some(DEFAULT_SOLVERS);
        let mut entrants =
            entrants_in(self.solvers.iter().map(String::as_str).chain(default), registry)?;
        entrants.extend(programs.into_iter().map(Box::new).map(Entrant::Program));
        Ok(entrants)
    }

    /// The limits of each run.
    pub fn limits(&self, default_memory: u64) -> Limits {
        self.limits.limits(Some(DEFAULT_TIME_LIMIT), default_memory)
    }

    /// These arguments as words again, with `limits` spelled out. What concerns the corpora is
    /// left out: a stored corpus carries its own goals and shapes.
    pub fn options(&self, limits: Limits) -> Vec<String> {
        let time = limits.time.map(humantime::format_duration);
        let metric = self.input.metric();
        let options = [
            (!self.solvers.is_empty()).then(|| format!("--solvers={}", self.solvers.join(","))),
            (metric != Metric::Unit).then(|| format!("--metric={metric}")),
            self.repeat.map(|repeats| format!("--repeat={repeats}")),
            self.label.as_ref().map(|label| format!("--label={label}")),
            self.limits.jobs.map(|jobs| format!("--jobs={jobs}")),
            time.map(|time| format!("--time-limit={time}")),
            limits.memory.map(|bytes| format!("--memory-limit={bytes}")),
            limits.nodes.map(|nodes| format!("--node-limit={nodes}")),
        ];
        options.into_iter().flatten().chain(self.programs.options()).collect()
    }
}

/// The solvers that some `lists` of specs name.
pub fn entrants_in<'a>(
    lists: impl Iterator<Item = &'a str>,
    registry: &Registry,
) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for list in lists {
        entrants.extend(registry.solvers(list)?.into_iter().map(|solver| match solver.name() {
            name if registry.is_built_in(&name) => Entrant::BuiltIn(solver),
            name if registry.is_metered(&name) => Entrant::Solver(solver),
            _ => Entrant::Unmetered(solver),
        }));
    }
    Ok(entrants)
}

/// A label must read back from a CSV as it was written, or its rows would pass for another's.
pub fn parse_label(text: &str) -> Result<String, String> {
    match text.trim() {
        "" => Err("a label cannot be empty".into()),
        "NA" => Err("R and pandas write NA for an empty cell, so choose another label".into()),
        label if label.contains(char::is_control) => Err("a label is one line of text".into()),
        label => Ok(label.into()),
    }
}
