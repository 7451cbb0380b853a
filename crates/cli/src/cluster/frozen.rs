//! Freezes an experiment in a folder, so that later changes to its inputs do not reach the tasks.

use super::{Folder, Stage};
use crate::process::environment;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use slidebench_harness::Plan;
use slidebench_results::Metadata;
use slidebench_results::shell::quote;
use std::fs::{self, File};
use std::io::Write;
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
    pub job_ids: Vec<String>,
}

impl Frozen {
    pub fn read(folder: &Folder) -> Result<Self> {
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(folder.plan())?)?);
        read().with_context(|| format!("cannot read {}", folder.plan().display()))
    }

    /// Replaces `plan.json` in one step.
    pub fn write(&self, folder: &Folder) -> Result<()> {
        let draft = folder.plan().with_added_extension("new");
        let json = serde_json::to_string_pretty(self)? + "\n";
        let written = fs::write(&draft, json).and_then(|()| fs::rename(&draft, folder.plan()));
        written.with_context(|| format!("cannot write {}", folder.plan().display()))
    }

    pub fn stages(&self) -> impl Iterator<Item = Stage> {
        self.has_tables.then_some(Stage::Tables).into_iter().chain([Stage::Task, Stage::Merge])
    }
}

/// The files of an experiment, before they are written.
pub struct Draft<'a> {
    pub folder: &'a Folder,
    pub plan: &'a Plan,
    pub frozen: &'a Frozen,
    /// The arguments of `run`, but for the corpora.
    pub options: Vec<String>,
}

impl Draft<'_> {
    /// Writes the corpora and the scripts, over nothing that is already there.
    pub fn write(&self) -> Result<()> {
        let folder = self.folder;
        let scripts = self.frozen.stages().map(|stage| folder.script(stage));
        for path in self.corpus_files().chain(scripts).chain([folder.shards(), folder.results()]) {
            ensure!(!path.exists(), "{} already exists: choose a new folder", path.display());
        }
        for (corpus, path) in self.plan.corpora().iter().zip(self.corpus_files()) {
            create(&path, |file| Ok(corpus.write_csv(file)?))?;
        }
        for stage in self.frozen.stages() {
            let script = self.script(stage)?;
            create(&folder.script(stage), |mut file| Ok(file.write_all(script.as_bytes())?))?;
        }
        self.frozen.write(folder)
    }

    /// The batch script of `stage`. Users' text is quoted, and never put in a `#SBATCH` line.
    pub fn script(&self, stage: Stage) -> Result<String> {
        let cpus = if stage == Stage::Merge { 1 } else { self.frozen.cpus_per_task };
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

fn create(path: &Path, fill: impl FnOnce(File) -> Result<()>) -> Result<()> {
    let create = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fill(File::create_new(path)?)
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}
