//! Freezes an experiment in a folder, so that later changes to its inputs do not reach the tasks.

use super::slurm::JobId;
use super::{Folder, Stage};
use crate::output::file;
use crate::process::environment;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use slidebench_harness::Plan;
use slidebench_results::Metadata;
use slidebench_results::shell::quote;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

/// The contents of `plan.json`: all that another submission needs.
#[derive(Serialize, Deserialize)]
pub struct Frozen {
    pub experiment: Metadata,
    pub tasks: u16,
    pub cpus_per_task: usize,
    pub has_tables: bool,
    /// The user's arguments to sbatch, as last given.
    pub sbatch_arguments: Vec<String>,
    /// The jobs that have been submitted.
    pub job_ids: Vec<JobId>,
    /// Whether Slurm has yet to accept any task. Until it has, another experiment may replace this.
    #[serde(default)]
    pub is_tentative: bool,
}

impl Frozen {
    pub fn read(folder: &Folder) -> Result<Self> {
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(folder.plan())?)?);
        read().with_context(|| format!("cannot read {}", folder.plan().display()))
    }

    pub fn write(&self, folder: &Folder) -> Result<()> {
        let json = serde_json::to_string_pretty(self)?;
        write(&folder.plan(), |file| writeln!(file, "{json}"))
    }

    /// The CPUs that the script of `stage` asks for.
    pub fn cpus(&self, stage: Stage) -> usize {
        if stage == Stage::Merge { 1 } else { self.cpus_per_task }
    }

    pub fn stages(&self) -> impl Iterator<Item = Stage> {
        self.has_tables.then_some(Stage::Tables).into_iter().chain([Stage::Task, Stage::Merge])
    }
}

/// The scripts of an experiment and the corpora that they read, before they are written.
pub struct Scripts<'a> {
    pub folder: &'a Folder,
    pub plan: &'a Plan,
    pub frozen: &'a Frozen,
    /// The arguments of `run`, but for the corpora.
    pub options: Vec<String>,
}

impl Scripts<'_> {
    /// Writes over nothing but the files of a tentative experiment.
    pub fn write(&self) -> Result<()> {
        let folder = self.folder;
        if !folder.is_submitted() {
            let scripts = self.frozen.stages().map(|stage| folder.script(stage));
            let later = [folder.shards(), folder.results()];
            for path in self.corpus_files().chain(scripts).chain(later) {
                ensure!(!path.exists(), "{} already exists: choose a new folder", path.display());
            }
        }
        for (corpus, path) in self.plan.corpora().iter().zip(self.corpus_files()) {
            write(&path, |file| corpus.write_csv(file).map_err(io::Error::other))?;
        }
        for stage in self.frozen.stages() {
            let script = self.script(stage)?;
            write(&folder.script(stage), |file| file.write_all(script.as_bytes()))?;
        }
        self.frozen.write(folder)
    }

    /// The batch script of `stage`. Users' text is quoted, and never put in a `#SBATCH` line.
    pub fn script(&self, stage: Stage) -> Result<String> {
        let cpus = self.frozen.cpus(stage);
        let cache = environment::chosen_cache_folder().unwrap_or_else(|| self.folder.tables());
        let (here, cache) = (quoted(&std::env::current_dir()?)?, quoted(&path::absolute(cache)?)?);
        let (executable, arguments) = (quoted(&std::env::current_exe()?)?, self.arguments(stage)?);
        Ok(format!(
            "#!/bin/sh\n\
             #SBATCH --job-name=slidebench-{stage}\n\
             #SBATCH --ntasks=1\n\
             #SBATCH --cpus-per-task={cpus}\n\
             #SBATCH --open-mode=append\n\
             #SBATCH --requeue\n\
             set -eu\n\
             cd {here}\n\
             export SLIDEBENCH_CACHE={cache}\n\
             exec {executable} {}\n",
            arguments.join(" \\\n    ")
        ))
    }

    fn arguments(&self, stage: Stage) -> Result<Vec<String>> {
        const TASK: &str = r#""$SLURM_ARRAY_TASK_ID""#;
        let folder = self.folder;
        let ending = match stage {
            Stage::Tables => "--tables-only".into(),
            // The count is fixed here, since a retry of a few tasks changes Slurm's own.
            Stage::Task => {
                let (tasks, shards) = (self.frozen.tasks, quoted(&folder.shards())?);
                format!("--shard {TASK}/{tasks} -o {shards}/{TASK}.csv --resume")
            }
            Stage::Merge => {
                let (root, results) = (quoted(folder.root())?, quoted(&folder.results())?);
                return Ok(vec!["merge".into(), root, format!("-o {results} --force")]);
            }
        };
        let corpora = self.corpus_files().map(|path| quoted(&path));
        let options = self.options.iter().map(|option| Ok(quote(option)));
        [Ok("run".into())].into_iter().chain(corpora).chain(options).chain([Ok(ending)]).collect()
    }

    fn corpus_files(&self) -> impl Iterator<Item = PathBuf> {
        let numbered = self.plan.corpora().iter().zip(1..);
        numbered.map(|(corpus, number)| self.folder.corpus(number, corpus.name()))
    }
}

fn quoted(path: &Path) -> Result<String> {
    let text = path.to_str().with_context(|| format!("the path {path:?} is not UTF-8"))?;
    Ok(quote(text))
}

fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    path.parent().map_or(Ok(()), file::make_folder)?;
    file::write(path, fill)
}
