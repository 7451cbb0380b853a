//! Files that format 1 wrote must open for ever. Never make these fixtures again: add new ones.

use crate::sandbox::{Sandbox, records};
use slidebench_results::{Metadata, Status};
use std::fs;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");

fn fixture(name: &str) -> String {
    shell_words::quote(&format!("{FIXTURES}/{name}")).into()
}

fn read(name: &str) -> String {
    fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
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

    let shown = sandbox.run(&format!("submit -o {folder} --dry-run")).exits(0).stdout;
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
