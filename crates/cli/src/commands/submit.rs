//! `submit`: the same run as a Slurm job array.

use crate::Registry;
use crate::arguments::experiment::ExperimentArguments;
use crate::cluster::request::{self, Request, ranges};
use crate::cluster::slurm::{self, JobId, Queue};
use crate::cluster::{Folder, Frozen, Scripts, Stage};
use crate::output::{console, file};
use crate::process::exit::Exit;
use crate::process::provenance::with_provenance;
use anyhow::{Context, Result, bail};
use clap::value_parser;
use slidebench_harness::{Plan, progress_of, provenance};
use slidebench_results::shell;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

/// The host that submits tells nothing of the nodes, so its memory plays no part.
const DEFAULT_MEMORY_LIMIT: u64 = 4 << 30;
const JOBS_HELP: &str =
    "How many runs go on at once in a task [default: sbatch's --cpus-per-task, or 1]";
const MEMORY_HELP: &str = "The memory for each run, such as 256MiB [default: 4GiB]";

#[derive(clap::Args)]
#[command(mut_arg("jobs", |flag| flag.help(JOBS_HELP)))]
#[command(mut_arg("memory_limit", |flag| flag.help(MEMORY_HELP)))]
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
    request::check(&arguments.sbatch_arguments)?;
    if !arguments.dry_run {
        slurm::check_installed()?;
    }
    let folder = Folder::new(path::absolute(&arguments.output)?);
    let mut frozen = match folder.is_submitted().then(|| Frozen::read(&folder)).transpose()? {
        None => arguments.freeze(&folder, &arguments.experiment.plan(registry)?)?,
        Some(old) if arguments.tasks.is_some() && old.is_tentative && !folder.has_shards() => {
            arguments.replace(&old, &folder, registry)?
        }
        Some(frozen) => arguments.thaw(frozen, &folder, registry)?,
    };
    if !arguments.sbatch_arguments.is_empty() {
        frozen.sbatch_arguments.clone_from(&arguments.sbatch_arguments);
    }
    arguments.submit_unfinished(&folder, &mut frozen)?;
    Ok(Exit::Done)
}

impl Arguments {
    fn freeze(&self, folder: &Folder, plan: &Plan) -> Result<Frozen> {
        let tasks = self.tasks.context("a new experiment needs --tasks N")?;
        let limits = self.experiment.limits(DEFAULT_MEMORY_LIMIT);
        let given_jobs = self.experiment.limits.jobs.map(usize::from);
        let jobs = given_jobs.or(request::cpus_per_task(&self.sbatch_arguments)).unwrap_or(1);
        let frozen = Frozen {
            experiment: with_provenance(plan.metadata(limits), jobs),
            tasks,
            cpus_per_task: jobs.max(plan.most_threads()),
            has_tables: plan.builds_tables(),
            sbatch_arguments: Vec::new(),
            job_ids: Vec::new(),
            is_tentative: true,
        };
        // Slurm may grant more CPUs than were asked for, but no more memory to go with them.
        let mut options = self.experiment.options(limits);
        options.extend(given_jobs.is_none().then(|| format!("--jobs={jobs}")));
        let scripts = Scripts { folder, plan, frozen: &frozen, options };
        if self.dry_run {
            frozen
                .stages()
                .try_for_each(|stage| show(&folder.script(stage), &scripts.script(stage)?))?;
        } else {
            scripts.write()?;
        }
        Ok(frozen)
    }

    /// Freezes this command in place of one that Slurm refused.
    fn replace(&self, old: &Frozen, folder: &Folder, registry: &Registry) -> Result<Frozen> {
        let plan = self.experiment.plan(registry)?;
        // A bare --tasks must not swap the user's experiment for the default one.
        if let Some(difference) = self.mismatch(old, &plan).filter(|_| !self.is_described()) {
            let name = folder.root().display();
            bail!("{name} holds an experiment with {difference}. Give the whole command again");
        }
        self.freeze(folder, &plan)
    }

    /// The experiment in `folder`, which any arguments must describe again.
    fn thaw(&self, frozen: Frozen, folder: &Folder, registry: &Registry) -> Result<Frozen> {
        let plan = self.is_described().then(|| self.experiment.plan(registry)).transpose()?;
        let other_tasks = self.tasks.filter(|&tasks| tasks != frozen.tasks);
        let difference = other_tasks.map(|tasks| format!("{} tasks, not {tasks}", frozen.tasks));
        if let Some(difference) = difference.or_else(|| self.mismatch(&frozen, &plan?)) {
            let (name, hint) = (folder.root().display(), folder.how_to_resubmit());
            bail!("{name} holds an experiment with {difference}. Choose a new folder. {hint}");
        }
        for script in frozen.stages().filter(|_| self.dry_run).map(|stage| folder.script(stage)) {
            let text = fs::read_to_string(&script);
            show(&script, &text.with_context(|| format!("cannot read {}", script.display()))?)?;
        }
        Ok(frozen)
    }

    fn is_described(&self) -> bool {
        self.experiment != ExperimentArguments::default()
    }

    fn mismatch(&self, frozen: &Frozen, plan: &Plan) -> Option<String> {
        let limits = self.experiment.limits(frozen.experiment.memory_limit_bytes?);
        let ours = with_provenance(plan.metadata(limits), 1);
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
        let queue = match Queue::of(&frozen.job_ids) {
            Err(error) if self.dry_run => {
                console::warn(format_args!("{error:#}"));
                Queue::default()
            }
            queue => queue?,
        };
        let queued: Vec<_> = tasks.extract_if(.., |task| queue.tasks.contains(task)).collect();
        if !queued.is_empty() {
            console::note(format_args!("still in the queue: tasks {}", ranges(&queued)));
        }
        let is_needed = |stage: &Stage| *stage == Stage::Merge || !tasks.is_empty();
        let mut after = Vec::new();
        for stage in frozen.stages().filter(is_needed).collect::<Vec<_>>() {
            if stage == Stage::Merge {
                after.extend(queue.jobs.iter().cloned());
            }
            let job =
                Request { stage, tasks: &tasks, most_at_once: self.max_running, after: &after };
            after = vec![self.submit(&job, folder, frozen)?];
        }
        Ok(())
    }

    /// Submits `job`, or shows how it would be, and returns its id.
    fn submit(&self, job: &Request<'_>, folder: &Folder, frozen: &mut Frozen) -> Result<JobId> {
        let arguments = job.arguments(folder, frozen);
        if self.dry_run {
            writeln!(io::stdout(), "sbatch {}", shell::join(&arguments))
                .context("cannot write the commands")?;
            return Ok(format!("{}_JOB_ID", job.stage).to_uppercase().into());
        }
        file::make_folder(&folder.logs())?;
        file::make_folder(&folder.shards())?;
        let id = slurm::submit(&arguments)?;
        frozen.job_ids.push(id.clone());
        frozen.is_tentative &= job.stage != Stage::Task;
        frozen.write(folder)?;
        console::note(match job.stage {
            Stage::Tables => format!("job {id} builds the tables"),
            Stage::Task => format!("job {id} runs tasks {}", ranges(job.tasks)),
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
    writeln!(io::stdout(), "# {path:?}\n{script}").context("cannot write the scripts")
}
