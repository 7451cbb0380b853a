//! Files that format 1 wrote must open for ever. Never make these fixtures again: add new ones.

use crate::sandbox::{Finished, Sandbox, records};
use slidebench_results::{Metadata, Status, header, shell};
use std::fs;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");

fn fixture(name: &str) -> String {
    shell::quote(&format!("{FIXTURES}/{name}"))
}

fn read(name: &str) -> String {
    fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

/// Copies a results file as a kill would have left it after `rows` rows, and as if this kind of
/// build had made it. Its version is one that no later release has.
fn copy_cut(sandbox: &Sandbox, name: &str, rows: usize) {
    let whole = read(name);
    let kept: String = whole.split_inclusive('\n').take(1 + rows).collect();
    sandbox.write(name, &whole[..whole.len().min(kept.len() + 30)]);
    let name = format!("{name}.meta.json");
    let profile = if cfg!(debug_assertions) { "debug" } else { "release" };
    sandbox.write(&name, read(&name).replace("release", profile).replace("0.1.0", "0.0.9"));
}

#[test]
fn a_results_file_is_resumed_and_keeps_its_rows() {
    let sandbox = Sandbox::new();
    copy_cut(&sandbox, "results.csv", 5);
    let corpus = fixture("cluster/corpora/1/boards.csv");
    let line =
        format!("run {corpus} -s bfs,astar,numeric --node-limit 5000 -o results.csv --resume");
    sandbox.run(&line).exits(0).says("after 5 of 9 runs").says("another slidebench version");
    let resumed = sandbox.read("results.csv");
    assert!(resumed.starts_with(header()));
    assert_eq!(records(&resumed).len(), 9);
    for (new, old) in resumed.lines().zip(read("results.csv").lines()).take(6) {
        assert!(new.starts_with(&format!("{old},")), "{old} became {new}");
    }
    let metadata = Metadata::read_beside(&sandbox.path("results.csv")).unwrap();
    assert_eq!((metadata.format_version, metadata.every_command().len()), (2, 2));
}

#[test]
fn a_half_done_folder_is_finished_and_merges_in_mixed_formats() {
    let sandbox = Sandbox::new();
    copy_cut(&sandbox, "cluster/shards/1.csv", 2);
    copy_cut(&sandbox, "cluster/shards/2.csv", 1);
    sandbox.run("merge cluster").exits(2).says("has 1 of its 4 runs");
    // The build that made these shards took the apostrophe for a part of the id.
    sandbox.write("boards.csv", read("cluster/corpora/1/boards.csv").replace("'=", "''="));
    let task = "--solvers=bibfs,idastar --shard 2/2 -o cluster/shards/2.csv --resume";
    sandbox.run(&format!("run boards.csv {task}")).exits(0);
    sandbox.run("merge cluster -o all.csv").exits(0);
    let costs: Vec<_> = records(&sandbox.read("all.csv")).iter().map(|row| row.cost).collect();
    assert_eq!(costs, [Some(1.0), Some(1.0), Some(19.0), Some(19.0), None, None]);
    assert_eq!(Metadata::read_beside(&sandbox.path("all.csv")).unwrap().format_version, 2);
}

#[test]
fn a_results_file_and_its_metadata_open() {
    let rows = records(&read("results.csv"));
    assert_eq!((rows.len(), &*rows[0].id, rows[0].length), (9, "=easy", Some(1)));
    assert_eq!(rows.iter().filter(|row| row.status == Status::NodeLimit).count(), 1);
    let metadata: Metadata = serde_json::from_str(&read("results.csv.meta.json")).unwrap();
    assert_eq!((metadata.format_version, metadata.node_limit), (1, Some(5000)));
    let report =
        Sandbox::new().run(&format!("report {} --format markdown", fixture("results.csv")));
    assert!(report.exits(0).stdout.contains("rustc 1.95.0"), "the provenance is missing");
}

#[test]
fn a_cluster_folder_merges_and_can_be_submitted_again() {
    let (sandbox, folder) = (Sandbox::new(), fixture("cluster"));
    let merged = sandbox.run(&format!("merge {folder}")).exits(0);
    let instances: Vec<_> = records(&merged.stdout).iter().map(|row| row.instance).collect();
    assert_eq!(instances, [1, 1, 2, 2, 3, 3]);

    let mut submit = sandbox.command(&format!("submit -o {folder} --dry-run"));
    let shown = Finished::from(submit.env("PATH", "").output().unwrap()).exits(0).stdout;
    let submissions: Vec<_> = shown.lines().filter(|line| line.starts_with("sbatch")).collect();
    assert!(matches!(submissions[..], [only] if only.contains("merge.sh")), "{shown}");
}

#[test]
fn a_frozen_corpus_keeps_its_hash() {
    let sandbox = Sandbox::new();
    let corpus = fixture("cluster/corpora/1/boards.csv");
    sandbox.run(&format!("run {corpus} -s bibfs -o out.csv")).exits(0);
    let hash = |json: String| serde_json::from_str::<Metadata>(&json).unwrap().corpus_hash;
    assert_eq!(hash(sandbox.read("out.csv.meta.json")), hash(read("results.csv.meta.json")));
}

#[test]
fn a_reference_length_reaches_the_rows_and_leaves_the_hash_alone() {
    let sandbox = Sandbox::new();
    let hash = |table: &str| {
        sandbox.write("boards.csv", table);
        sandbox.run("run boards.csv -s rows -o out.csv --force").exits(0);
        Metadata::read_beside(&sandbox.path("out.csv")).unwrap().corpus_hash
    };
    assert_eq!(hash("board\n1 2/0 3\n"), hash("board,reference_length\n1 2/0 3,4\n"));
    assert_eq!(records(&sandbox.read("out.csv"))[0].reference_length, Some(4));
    assert!(sandbox.run("report out.csv").exits(0).stdout.contains("-75.00%"));
    let labelled = sandbox.run("label boards.csv").exits(0).stdout;
    assert_eq!(
        labelled,
        "id,board,goal,optimal_length,reference_length\n1,1 2/0 3,blank-last,1,4\n"
    );
}
