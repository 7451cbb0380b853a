//! The commands that search.

use super::allowance::{Allowance, within};
use crate::Registry;
use crate::arguments::experiment::{self, DEFAULT_SOLVERS, MOST_REPEATS};
use crate::arguments::input::goal_on;
use crate::arguments::limits::DEFAULT_TIME_LIMIT;
use crate::output::destination::Destination;
use crate::output::distortion::warn_of_distortion;
use crate::output::{console, endings::Endings};
use crate::process::{environment, provenance::with_provenance};
use crate::solvers::registry::BUILT_IN;
use crate::solvers::{automatic::Automatic, costs, depths, method::Method, oracle};
use anyhow::{Error, Result, ensure};
use slidebench_core::{Cancellation, Limits, TableEvent};
use slidebench_harness::{Bench, IfExists, Plan, Surrounding, machine::Machine};
use slidebench_instances::{Corpus, Generator, Instance, Quota};
use slidebench_results::Record;
use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::{path::PathBuf, slice, time::Duration};

/// What lasts from one call to the next: the tables, and what the boards so far have taught about
/// choosing a solver. It does one piece of work at a time, so that each can be cancelled alone.
pub struct Workbench {
    machine: Machine,
    bench: Bench,
    /// The way to shortest paths, for each number of jobs.
    automatic: HashMap<usize, Method<'static>>,
}

/// What `generate` is asked for, as the flags of the same names would say.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Draw {
    pub size: String,
    pub count: i128,
    pub seed: i128,
    pub depths: Option<Vec<i128>>,
    pub at_most: bool,
    pub goal: String,
}

/// What `run` is asked for, as the flags of the same names would say.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Race {
    pub solvers: Vec<String>,
    pub repeat: i128,
    pub label: Option<String>,
    pub output: PathBuf,
    /// What each run goes through, if its thread needs anything.
    pub surrounding: Option<Surrounding>,
}

impl Workbench {
    /// A workbench that tells `observer` of the tables that it builds.
    pub fn new(observer: impl Fn(TableEvent<'_>) + Send + Sync + 'static) -> Self {
        let (machine, cancellation) = (Machine::detect(), Cancellation::default());
        let tables = environment::tables(machine, &cancellation).with_observer(observer);
        let bench = Bench::new(Limits::default(), tables, cancellation);
        Self { machine, bench, automatic: HashMap::new() }
    }

    /// The flag that stops its work, until it is reset.
    pub fn cancellation(&self) -> &Cancellation {
        self.bench.cancellation()
    }

    /// The row of one search, by the solver `spec` of `registry` or else of the built-in ones. With
    /// no spec, the path is a shortest one.
    pub fn solve(
        &mut self,
        instance: &Instance,
        (spec, registry): (Option<&str>, Option<&Registry>),
        allowance: &Allowance,
    ) -> Result<Record> {
        let registry = registry.unwrap_or(&BUILT_IN);
        let (bench, jobs) = self.bench(allowance, None)?;
        let named = spec.map(|spec| registry.solver(spec)).transpose()?.map(Method::Named);
        let method = named.as_ref().unwrap_or_else(|| self.automatic(jobs));
        let attempt = method.attempt(&bench, jobs, (slice::from_ref(instance), 0), &Arc::default());
        let mut record = attempt?.record("", instance);
        if !registry.is_metered(&record.solver) {
            (record.peak_bytes, record.memory_kind) = (None, None);
        }
        Ok(record)
    }

    /// Fills in the least costs that `corpus` lacks. `progress` hears how many are done, of how many.
    pub fn label(
        &mut self,
        corpus: &mut Corpus,
        allowance: &Allowance,
        progress: &dyn Fn(usize, usize),
    ) -> Result<()> {
        let (bench, jobs) = self.bench(allowance, Some(DEFAULT_TIME_LIMIT))?;
        let (mut done, planned) = (0, costs::unknown_in(corpus).len());
        let (bench, mut endings) = (bench.excusing_pauses(), Endings::default());
        let observe = |instance: &_, attempt: &_, bound| {
            done += 1;
            progress(done, planned);
            endings.explain(attempt, bound, instance);
        };
        costs::find(corpus, self.automatic(jobs), &bench, jobs, observe, drop)?;
        if let missing @ 1.. = costs::unknown_in(corpus).len() {
            console::warn(format_args!("{missing} of {planned} searches reached a limit"));
        }
        Ok(())
    }

    /// Random boards. `progress` hears how many are done, of how many.
    pub fn generate(
        &mut self,
        draw: &Draw,
        allowance: &Allowance,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Corpus> {
        let goal = goal_on(draw.size.parse()?, &draw.goal)?;
        let generator = Generator::new(goal, within("--seed", draw.seed, 0..=u64::MAX)?);
        let count = within("--count", draw.count, 1..=u32::MAX)? as usize;
        let (bench, jobs) = self.bench(allowance, Some(DEFAULT_TIME_LIMIT))?;
        let Some(depths) = &draw.depths else { return Ok(generator.uniform(count)?) };
        let depths = depths.iter().map(|&depth| within("--depth", depth, 0..=u32::from(u16::MAX)));
        let depths: BTreeSet<_> = depths.collect::<Result<_>>()?;
        ensure!(!depths.is_empty(), "--depth holds no depth");
        let (quota, done) = (Quota { count, is_at_most: draw.at_most }, Cell::new(0));
        let count_one = || progress(done.replace(done.get() + 1) + 1, depths.len() * count);
        let (automatic, bench) = (Automatic::new(jobs), bench.excusing_pauses());
        depths::generate(&generator, (&depths, quota), &automatic, &bench, &count_one)
            .inspect(|corpus| depths::note_short_ones(corpus, &depths, count))
    }

    /// Races solvers of `registry` over `corpora`, and writes the results to a new file.
    /// `progress` hears how many runs are done, of how many.
    pub fn run(
        &mut self,
        corpora: Vec<Corpus>,
        (race, registry): (&Race, &Registry),
        allowance: &Allowance,
        progress: &dyn Fn(usize, usize),
    ) -> Result<()> {
        ensure!(corpora.iter().any(|it| !it.instances().is_empty()), "there are no boards");
        let default = race.solvers.is_empty().then_some(DEFAULT_SOLVERS);
        let lists = race.solvers.iter().map(String::as_str).chain(default);
        let repeats = within("--repeat", race.repeat, 1..=MOST_REPEATS)?;
        let label = race.label.as_deref().map(experiment::parse_label).transpose();
        let plan = Plan::new(corpora, experiment::entrants_in(lists, registry)?, repeats)?;
        let plan = plan.labelled(label.map_err(Error::msg)?);

        let (bench, jobs) = self.bench(allowance, Some(DEFAULT_TIME_LIMIT))?;
        let bench =
            race.surrounding.into_iter().fold(bench.excusing_pauses(), Bench::with_surrounding);
        let destination = Destination::File(race.output.clone());
        let metadata = with_provenance(plan.metadata(bench.limits()), jobs);
        let journal = destination.open(&metadata, IfExists::Refuse)?;
        warn_of_distortion(self.machine, jobs, bench.limits());
        bench.race(&plan, &journal, jobs, |now| progress(now.done, now.planned))?;
        oracle::check(&journal, &bench, jobs, |_| ())?;
        Ok(destination.finish(journal, bench.cancellation()).map(drop)?)
    }

    /// A bench for one call, and its number of jobs. Threads do not survive a fork, so the bench's
    /// threads end with the call.
    fn bench(
        &self,
        allowance: &Allowance,
        default_time: Option<Duration>,
    ) -> Result<(Bench, usize)> {
        let arguments = allowance.arguments()?;
        let limits = arguments.limits(default_time, self.machine.default_memory_limit());
        Ok((self.bench.twin().with_limits(limits), arguments.jobs(self.machine)))
    }

    fn automatic(&mut self, jobs: usize) -> &Method<'static> {
        self.automatic.entry(jobs).or_insert_with(|| Method::automatic(jobs))
    }
}
