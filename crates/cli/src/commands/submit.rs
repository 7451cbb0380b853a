//! `submit`: the same run as a Slurm job array.

use crate::Registry;
use crate::arguments::experiment::{self, ExperimentArguments};
use crate::cluster::slurm::{self, Job, Queue};
use crate::cluster::{Draft, Folder, Frozen, Stage};
use crate::output::console;
use crate::process::exit::Exit;
use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use slidebench_harness::machine::Machine;
use slidebench_harness::{Plan, progress_of, provenance};
use slidebench_results::shell;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many tasks share the boards
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    tasks: Option<u16>,
    /// A folder that all nodes see. Given alone, it runs what is unfinished there
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many tasks may run at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    max_running: Option<u16>,
    /// Print the scripts and the sbatch commands, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    experiment: ExperimentArguments,
    /// Passed on to sbatch, such as --partition=short --time=2:00:00
    #[arg(last = true, value_name = "SBATCH_ARGUMENT")]
    sbatch_arguments: Vec<String>,
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let is_array = |word: &String| word.starts_with("--array") || word.starts_with("-a");
    let has_array = arguments.sbatch_arguments.iter().any(is_array);
    ensure!(!has_array, "submit sets sbatch's --array itself: use --tasks and --max-running");
    if !arguments.dry_run {
        slurm::check_installed()?;
    }
    let folder = Folder::new(path::absolute(&arguments.output)?);
    let mut frozen = if folder.is_submitted() {
        arguments.thaw(&folder, registry)?
    } else {
        arguments.freeze(&folder, registry)?
    };
    if !arguments.sbatch_arguments.is_empty() {
        frozen.sbatch_arguments.clone_from(&arguments.sbatch_arguments);
    }
    arguments.submit_unfinished(&folder, &mut frozen)?;
    Ok(Exit::Done)
}

impl Arguments {
    fn freeze(&self, folder: &Folder, registry: &Registry) -> Result<Frozen> {
        let tasks = self.tasks.context("a new experiment needs --tasks N")?;
        let plan = self.experiment.plan(registry)?;
        let limits = self.experiment.limits(Machine::detect().default_memory_limit());
        let jobs = self.experiment.limits.jobs.map_or(1, usize::from);
        let frozen = Frozen {
            experiment: experiment::with_provenance(plan.metadata(limits), jobs),
            tasks,
            cpus_per_task: jobs.max(plan.most_threads()),
            has_tables: plan.builds_tables(),
            sbatch_arguments: Vec::new(),
            job_ids: Vec::new(),
        };
        let options = self.experiment.options(limits);
        let draft = Draft { folder, plan: &plan, frozen: &frozen, options };
        if self.dry_run {
            frozen
                .stages()
                .try_for_each(|stage| show(&folder.script(stage), &draft.script(stage)?))?;
        } else {
            draft.write()?;
        }
        Ok(frozen)
    }

    /// The experiment in `folder`, which any arguments must describe again.
    fn thaw(&self, folder: &Folder, registry: &Registry) -> Result<Frozen> {
        let frozen = Frozen::read(folder)?;
        let is_described = self.experiment != ExperimentArguments::default();
        let plan = is_described.then(|| self.experiment.plan(registry)).transpose()?;
        if let Some(difference) = self.difference(&frozen, plan.as_ref()) {
            let (name, hint) = (folder.root().display(), folder.how_to_resubmit());
            bail!("{name} holds an experiment with {difference}. Choose a new folder. {hint}");
        }
        for script in frozen.stages().filter(|_| self.dry_run).map(|stage| folder.script(stage)) {
            let text = fs::read_to_string(&script);
            show(&script, &text.with_context(|| format!("cannot read {}", script.display()))?)?;
        }
        Ok(frozen)
    }

    fn difference(&self, frozen: &Frozen, plan: Option<&Plan>) -> Option<String> {
        if let Some(tasks) = self.tasks.filter(|&tasks| tasks != frozen.tasks) {
            return Some(format!("{} tasks, not {tasks}", frozen.tasks));
        }
        let limits = self.experiment.limits(frozen.experiment.memory_limit_bytes?);
        let ours = experiment::with_provenance(plan?.metadata(limits), 1);
        provenance::mismatch(&frozen.experiment, &ours)
    }

    fn submit_unfinished(&self, folder: &Folder, frozen: &mut Frozen) -> Result<()> {
        let mut tasks: Vec<_> =
            (1..=frozen.tasks).filter(|task| !is_finished(&folder.shard(task))).collect();
        if tasks.is_empty() && is_finished(&folder.results()) {
            console::note(format_args!(
                "nothing is unfinished: see {}",
                folder.results().display()
            ));
            return Ok(());
        }
        let queue = Queue::of(&frozen.job_ids);
        let queued: Vec<_> = tasks.extract_if(.., |task| queue.tasks.contains(task)).collect();
        if !queued.is_empty() {
            console::note(format_args!("still in the queue: tasks {}", slurm::ranges(&queued)));
        }
        let is_needed = |stage: &Stage| *stage == Stage::Merge || !tasks.is_empty();
        let mut after = Vec::new();
        for stage in frozen.stages().filter(is_needed).collect::<Vec<_>>() {
            if stage == Stage::Merge {
                after.extend_from_slice(&queue.job_ids);
            }
            let job = Job { stage, tasks: &tasks, most_at_once: self.max_running, after: &after };
            after = vec![self.submit(&job, folder, frozen)?];
        }
        Ok(())
    }

    /// Submits `job`, or shows how it would be, and returns its id.
    fn submit(&self, job: &Job<'_>, folder: &Folder, frozen: &mut Frozen) -> Result<String> {
        let arguments = job.arguments(folder, frozen);
        if self.dry_run {
            writeln!(io::stdout(), "sbatch {}", shell::join(&arguments))?;
            return Ok(format!("{}_JOB_ID", job.stage).to_uppercase());
        }
        for needed in [folder.logs(), folder.shards()] {
            fs::create_dir_all(&needed)
                .with_context(|| format!("cannot make {}", needed.display()))?;
        }
        let id = slurm::submit(&arguments)?;
        frozen.job_ids.push(id.clone());
        frozen.write(folder)?;
        console::note(match job.stage {
            Stage::Tables => format!("job {id} builds the tables"),
            Stage::Task => format!("job {id} runs tasks {}", slurm::ranges(job.tasks)),
            Stage::Merge => {
                format!("job {id} merges the shards into {}", folder.results().display())
            }
        });
        Ok(id)
    }
}

fn is_finished(results: &Path) -> bool {
    progress_of(results).is_ok_and(|progress| progress.is_complete())
}

fn show(path: &Path, script: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "# {path:?}\n{script}")?)
}
