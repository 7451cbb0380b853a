//! What a job asks of Slurm: our arguments to `sbatch`, around the user's.

use super::slurm::JobId;
use super::{Folder, Frozen, Stage};
use anyhow::{Result, ensure};

/// One call of `sbatch`.
pub struct Request<'a> {
    pub stage: Stage,
    /// The indexes of the array, for the tasks.
    pub tasks: &'a [u16],
    pub most_at_once: Option<u16>,
    /// The jobs that must end first, well or badly: a job that waits on a failure waits for ever.
    pub after: &'a [JobId],
}

impl Request<'_> {
    /// The arguments of `sbatch`. The user's come after our defaults, so that theirs win.
    pub fn arguments(&self, folder: &Folder, frozen: &Frozen) -> Vec<String> {
        let mut arguments = vec!["--parsable".into(), format!("--output={}", self.log(folder))];
        // Slurm refuses two kinds of memory request at once.
        if !frozen.sbatch_arguments.iter().any(|word| is_memory_request(word)) {
            // With --mem-per-cpu, --exclusive would ask for this much on every CPU of the node.
            arguments.push(format!("--mem={}M", self.mebibytes(frozen)));
        }
        arguments.extend_from_slice(&frozen.sbatch_arguments);
        if self.stage == Stage::Task {
            let cap = self.most_at_once.map_or_else(String::new, |most| format!("%{most}"));
            arguments.push(format!("--array={}{cap}", ranges(self.tasks)));
        }
        if let [JobId { cluster, .. }, ..] = self.after {
            // A job can wait only for those of its own cluster.
            let near = self.after.iter().filter(|job| job.cluster == *cluster);
            let numbers: Vec<&str> = near.map(|job| &*job.number).collect();
            arguments.extend(cluster.iter().map(|name| format!("--clusters={name}")));
            arguments.push(format!("--dependency=afterany:{}", numbers.join(":")));
        }
        arguments.push(folder.script(self.stage).to_string_lossy().into());
        arguments
    }

    /// The log's path as a pattern of Slurm's. A backslash anywhere in it turns off `%`, so the
    /// tasks then share one log.
    fn log(&self, folder: &Folder) -> String {
        let (logs, stage) = (folder.logs().to_string_lossy().into_owned(), self.stage);
        if logs.contains('\\') {
            return format!("{}/{stage}.log", logs.replace('\\', r"\\"));
        }
        let index = if stage == Stage::Task { "-%a" } else { "" };
        format!("{}/{stage}{index}.log", logs.replace('%', "%%"))
    }

    /// For each CPU, one run's limit, and room for the harness and for building tables.
    fn mebibytes(&self, frozen: &Frozen) -> u64 {
        let cpus = cpus_per_task(&frozen.sbatch_arguments).unwrap_or(frozen.cpus(self.stage));
        let room = if frozen.has_tables { 2048 } else { 512 };
        let limit = frozen.experiment.memory_limit_bytes.unwrap_or_default().div_ceil(1 << 20);
        (limit + room).saturating_mul(cpus as u64)
    }
}

/// Refuses the user's arguments to `sbatch` if they would undo ours.
pub fn check(arguments: &[String]) -> Result<()> {
    for word in arguments {
        ensure!(
            !word.starts_with("-a") && !abbreviates(word, "--array", "--ar"),
            "submit sets sbatch's --array itself: use --tasks and --max-running"
        );
        // These letters take no value, so that another may follow them in the same word.
        let letters = word.strip_prefix('-').unwrap_or_default();
        let is_quiet = letters.trim_start_matches(['H', 'O', 's', 'v', 'W']).starts_with('Q');
        ensure!(
            !is_quiet && !abbreviates(word, "--quiet", "--qu"),
            "sbatch's {word} hides the job's id, which submit must record: leave it out"
        );
    }
    Ok(())
}

/// The CPUs that the user's arguments to `sbatch` ask for, if they do.
pub fn cpus_per_task(arguments: &[String]) -> Option<usize> {
    arguments.iter().enumerate().rev().find_map(|(index, word)| {
        let attached = match word.strip_prefix("-c") {
            Some(rest) => rest,
            None if abbreviates(word, "--cpus-per-task", "--cpus-per-t") => {
                word.split_once('=').unwrap_or_default().1
            }
            None => return None,
        };
        let value = if attached.is_empty() { arguments.get(index + 1)? } else { attached };
        value.parse::<u16>().ok().filter(|&cpus| cpus > 0).map(usize::from)
    })
}

fn is_memory_request(word: &str) -> bool {
    word.split('=').next() == Some("--mem") || word.starts_with("--mem-per-")
}

/// Whether `word` is the long `option`, which `sbatch` lets one cut down to `shortest`.
fn abbreviates(word: &str, option: &str, shortest: &str) -> bool {
    let name = word.split('=').next().unwrap_or_default();
    name.starts_with(shortest) && option.starts_with(name)
}

/// `1-3,7` for 1, 2, 3 and 7.
pub fn ranges(numbers: &[u16]) -> String {
    let write = |run: &[u16]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|&one, &next| one + 1 == next).map(write).collect::<Vec<_>>().join(",")
}
