//! Talks to Slurm, through `sbatch` and `squeue`.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::process::{Command, Stdio};
use std::{env, fmt};

/// A job, written as `sbatch` does: `NUMBER`, or `NUMBER;CLUSTER` if it went to a named cluster.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct JobId {
    pub number: String,
    pub cluster: Option<String>,
}

impl From<String> for JobId {
    fn from(text: String) -> Self {
        match text.split_once(';') {
            Some((number, cluster)) => {
                Self { number: number.into(), cluster: Some(cluster.into()) }
            }
            None => Self { number: text, cluster: None },
        }
    }
}

impl From<JobId> for String {
    fn from(JobId { number, cluster }: JobId) -> Self {
        cluster.map_or_else(|| number.clone(), |cluster| format!("{number};{cluster}"))
    }
}

impl fmt::Display for JobId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.number)?;
        self.cluster.iter().try_for_each(|cluster| write!(formatter, " on {cluster}"))
    }
}

pub fn check_installed() -> Result<()> {
    ensure!(
        which::which("sbatch").is_ok(),
        "sbatch is not on the PATH, and submit needs Slurm. Add --dry-run to see the scripts, or \
         use run --shard K/N with another scheduler"
    );
    Ok(())
}

/// Calls `sbatch`.
pub fn submit(arguments: &[String]) -> Result<JobId> {
    // If we are in a job ourselves, the new one would inherit its grant and take it for its own.
    let mut sbatch = command_without("sbatch", "SLURM_MEM_PER_");
    let output = sbatch.args(arguments).stderr(Stdio::inherit()).output();
    let output = output.context("cannot run sbatch")?;
    ensure!(output.status.success(), "sbatch ended with {}", output.status);
    // A greeting from the site may come first.
    let answer = String::from_utf8_lossy(&output.stdout);
    let id = answer.trim().lines().next_back().map(|line| JobId::from(line.to_owned()));
    let id = id.filter(|id| id.number.parse::<u64>().is_ok());
    id.with_context(|| format!("sbatch gave no job id, but {answer:?}"))
}

/// What Slurm still holds of earlier submissions.
#[derive(Default)]
pub struct Queue {
    pub jobs: BTreeSet<JobId>,
    /// The tasks that are waiting or running, and not on their way out.
    pub tasks: BTreeSet<u16>,
}

impl Queue {
    /// Fails unless Slurm answers, since a guess would run tasks twice or not at all.
    pub fn of(jobs: &[JobId]) -> Result<Self> {
        let mut clusters = BTreeMap::<_, Vec<&str>>::new();
        for job in jobs {
            clusters.entry(&job.cluster).or_default().push(&job.number);
        }
        let mut queue = Self::default();
        for (cluster, numbers) in clusters {
            let listing = list(cluster.as_deref(), &numbers);
            for line in listing.context("cannot tell which tasks are still queued")?.lines() {
                let [number, task, state] = line.split_whitespace().collect::<Vec<_>>()[..] else {
                    continue;
                };
                if numbers.contains(&number) {
                    queue.jobs.insert(JobId { number: number.into(), cluster: cluster.clone() });
                    queue.tasks.extend(task.parse::<u16>().ok().filter(|_| state != "COMPLETING"));
                }
            }
        }
        Ok(queue)
    }
}

/// A line for each task of these jobs that is in the queue: its job, its index and its state.
fn list(cluster: Option<&str>, numbers: &[&str]) -> Result<String> {
    // The user's defaults could hide jobs, or show ended ones.
    let mut squeue = command_without("squeue", "SQUEUE_");
    squeue.args(["--noheader", "--array", "--format=%F %K %T", "--jobs", &numbers.join(",")]);
    squeue.args(cluster.map(|name| format!("--clusters={name}")));
    let output = squeue.output().context("cannot run squeue")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    // This is the complaint for a job that ended so long ago that Slurm has forgotten it.
    let is_forgotten = complaint.contains("Invalid job id");
    ensure!(
        output.status.success() || is_forgotten,
        "squeue ended with {}: {}",
        output.status,
        complaint.trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// `program`, without the variables of our environment whose names begin with `prefix`.
fn command_without(program: &str, prefix: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with(prefix)) {
        command.env_remove(name);
    }
    command
}
