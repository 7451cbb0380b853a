//! `submit`, against an `sbatch` that only takes notes. `scripts/test-slurm` uses a real one.
#![cfg(unix)]

use crate::sandbox::{BOARDS, Finished, Sandbox, untimed};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const FOLDER: &str = "it's \"$(touch x)\" {a,b} 100%";
const EXPERIMENT: &str = "'my boards.txt' --goal blank-first -s astar --time-limit 1500ms \
    --label='-O2, $(new)' \
    --program 'two words=sh -c \"echo unsolvable\"' --guarantee 'two words=shortest'";

struct Cluster(Sandbox);

impl Cluster {
    fn new() -> Self {
        let cluster = Self(Sandbox::new());
        cluster.0.write("my boards.txt", BOARDS);
        cluster.install("sbatch", "echo \"$*\" >> calls; echo $(wc -l < calls)");
        cluster.install("squeue", "echo 'slurm_load_jobs error: Invalid job id' >&2; exit 1");
        cluster
    }

    fn install(&self, name: &str, script: &str) {
        let path = format!("bin/{name}");
        self.0.write(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.0.path(&path), Permissions::from_mode(0o755)).unwrap();
    }

    fn submit(&self, rest: &str) -> Finished {
        let path = format!("{}:{}", self.0.path("bin").display(), std::env::var("PATH").unwrap());
        let mut command = self
            .0
            .command(&format!("submit -o {} {rest}", slidebench_results::shell::quote(FOLDER)));
        // As a job of 1 GiB would have it, whose user lists only running jobs.
        command.env("SLURM_MEM_PER_NODE", "1024").env("SQUEUE_STATES", "running");
        command.env("PATH", path).output().unwrap().into()
    }

    fn calls(&self) -> Vec<String> {
        self.0.read("calls").lines().map(String::from).collect()
    }

    /// Runs a script as Slurm would.
    fn start(&self, script: &str, task: &str) -> Finished {
        let mut shell = Command::new("sh");
        shell.arg(self.0.path(FOLDER).join(script)).env("SLURM_ARRAY_TASK_ID", task);
        shell.output().unwrap().into()
    }
}

#[test]
fn the_scripts_do_the_frozen_experiment_and_only_what_is_unfinished_is_submitted_again() {
    let cluster = Cluster::new();
    let expected = untimed(&cluster.0.run(&format!("run {EXPERIMENT}")).stdout);
    cluster.submit(&format!("--tasks 4 {EXPERIMENT} -- --partition=short")).exits(0);
    let calls = cluster.calls();
    assert!(calls[0].contains("--partition=short --array=1-4 "), "{calls:?}");
    assert!(calls[1].contains("--partition=short --dependency=afterany:1 "), "{calls:?}");

    cluster.start("task.sh", "2");
    cluster.start("merge.sh", "").exits(2).says("shard 3/4 is missing").says("slidebench submit");
    cluster.submit(&format!("--tasks 4 {EXPERIMENT} --max-running 2")).exits(0);
    assert!(cluster.calls()[2].contains("--partition=short --array=1,3-4%2 "));

    cluster.0.write("my boards.txt", "1 2/3 0");
    cluster.install("squeue", "echo 3 3 RUNNING; echo 3 4 COMPLETING");
    cluster.submit("").exits(0).says("still in the queue: tasks 3");
    assert!(cluster.calls()[4].contains("--array=1,4 "));
    assert!(cluster.calls()[5].contains("--dependency=afterany:5:3 "));

    for task in ["1", "3", "4"] {
        cluster.start("task.sh", task);
    }
    cluster.start("merge.sh", "");
    assert_eq!(untimed(&cluster.0.read(&format!("{FOLDER}/results.csv"))), expected);
    cluster.submit("").exits(0).says("nothing is unfinished");
    assert_eq!(cluster.calls().len(), 6);
    assert!(!cluster.0.path("x").exists());
}

#[test]
fn a_folder_keeps_to_one_experiment() {
    let cluster = Cluster::new();
    cluster.submit("").exits(2).says("--tasks");
    cluster.submit("--tasks 2 -- --array=1-5").exits(2).says("--max-running");
    cluster.submit("--tasks 2 -s bfs").exits(0);
    cluster.submit("--tasks 3 -s bfs").exits(2).says("2 tasks, not 3");
    cluster.submit("--tasks 2 -s astar").exits(2).says("another set of solvers");
    assert_eq!(cluster.calls().len(), 2);
}

#[test]
fn a_refusal_by_sbatch_is_passed_on() {
    let cluster = Cluster::new();
    cluster.install("sbatch", "echo invalid partition >&2; exit 1");
    cluster.submit("--tasks 2").exits(2).says("invalid partition");
}

#[test]
fn an_experiment_that_slurm_refused_gives_way_until_its_tasks_are_accepted() {
    let cluster = Cluster::new();
    let script = "echo \"$*\" >> calls; case $* in *-1001*|*bad*) exit 1; esac; echo 7";
    cluster.install("sbatch", script);
    cluster.submit("--tasks 1001").exits(2);
    cluster.submit("--tasks 1000 -- -c 64 --partition=bad").exits(2).says("sbatch ended");
    cluster.submit("--tasks 1000 -- -c 2 --partition=bad").exits(2).says("sbatch ended");
    assert!(cluster.0.read(&format!("{FOLDER}/task.sh")).contains("--jobs=2"));
    // Here the job for the tables is accepted first.
    cluster.submit("--tasks 1001 fifteen-easy -s idastar:pdb").exits(2).says("builds the tables");
    cluster.submit("--tasks 1000").exits(2).says("Give the whole command again");
    cluster.submit("--tasks 1000 fifteen-easy -s idastar:pdb").exits(0).says("runs tasks 1-1000");
    assert!(cluster.0.read(&format!("{FOLDER}/task.sh")).contains("/1000 "));
    cluster.submit("--tasks 9 fifteen-easy -s idastar:pdb").exits(2).says("1000 tasks, not 9");
}

#[test]
fn a_task_runs_what_was_planned_whatever_the_submitting_host_has() {
    for (arguments, jobs, memory) in [
        ("", 1, "--mem=4608M"),
        ("-j 2", 2, "--mem=9216M"),
        ("-- -c 3", 3, "--mem=13824M"),
        ("-j 1 -- -c1 --cpus-per-task=2", 1, "--mem=9216M"),
    ] {
        let cluster = Cluster::new();
        cluster.install("sbatch", "echo \"$* $SLURM_MEM_PER_NODE.\" >> calls; echo 1");
        cluster.submit(&format!("--tasks 1 'my boards.txt' -s astar {arguments}")).exits(0);
        let call = &cluster.calls()[0];
        assert!(call.contains(memory) && call.ends_with(" ."), "{call}");
        cluster.start("task.sh", "1").exits(0);
        let shard = cluster.0.path(&format!("{FOLDER}/shards/1.csv"));
        let metadata = slidebench_results::Metadata::read_beside(&shard).unwrap();
        assert_eq!((metadata.jobs, metadata.memory_limit_bytes), (jobs, Some(4 << 30)));
    }
}

#[test]
fn the_queue_is_that_of_the_cluster_that_took_the_jobs_and_is_never_guessed() {
    let cluster = Cluster::new();
    cluster.install("sbatch", "echo \"$*\" >> calls; echo \"$(($(wc -l < calls)));far\"");
    cluster.submit("--tasks 2 -- --clusters=near,far").exits(0).says("job 1 on far runs");
    assert!(cluster.calls()[1].contains("--clusters=far --dependency=afterany:1 "));

    cluster.install("squeue", "echo Socket timed out >&2; exit 1");
    cluster.submit("").exits(2).says("cannot tell which tasks").says("Socket timed out");
    assert_eq!(cluster.calls().len(), 2);

    let listing = "case $*$SQUEUE_STATES in *' 1,2 --clusters=far') echo 1 2 PENDING; esac";
    cluster.install("squeue", &format!("echo CLUSTER: far; {listing}"));
    cluster.submit("").exits(0).says("still in the queue: tasks 2").says("runs tasks 1\n");
}

#[test]
fn what_would_hide_a_job_is_refused_before_anything_is_submitted() {
    let cluster = Cluster::new();
    for word in ["--quiet", "--qu", "-Q", "-HQ"] {
        cluster.submit(&format!("--tasks 2 -- {word}")).exits(2).says("hides the job's id");
    }
    assert!(!cluster.0.path("calls").exists() && !cluster.0.path(FOLDER).exists());
    cluster.submit("--tasks 2 -- --qos=Q -JQ --account=a").exits(0);
}

#[test]
fn the_path_of_a_log_is_written_as_slurm_reads_it() {
    for (folder, log) in [("a%j", "a%%j/logs/task-%a.log"), (r"a\%j", r"a\\%j/logs/task.log")] {
        let shown = Sandbox::new().run(&format!("submit --tasks 2 -o '{folder}' --dry-run")).stdout;
        let call = shown.lines().find(|line| line.starts_with("sbatch")).unwrap();
        assert!(slidebench_results::shell::split(call).unwrap()[2].ends_with(log), "{call}");
    }
}

#[test]
fn without_slurm_only_a_dry_run_works_and_neither_writes() {
    let sandbox = Sandbox::new();
    let submit = |line| Finished::from(sandbox.command(line).env("PATH", "").output().unwrap());
    submit("submit --tasks 2 -o out").exits(2).says("sbatch is not on the PATH");
    let shown = submit("submit --tasks 2 -o out --dry-run -- --mem=9G").exits(0).stdout;
    let shown = shown.replace('\'', "");
    for text in ["#SBATCH --open-mode=append", "--shard", "--mem=9G --array=1-2", "afterany:"] {
        assert!(shown.contains(text), "{text} is not in {shown}");
    }
    assert!(!shown.contains("--mem=4608M") && !sandbox.path("out").exists());
}
