//! The cache of tables, and `tables`.

use crate::sandbox::{Finished, Sandbox};
use std::{fs, process::Stdio};

const SOLVE: &str = "solve '8 6 7/2 5 4/3 0 1' -s astar:pdb --print length";
const FILE: &str = "cache/pattern-3x3-tiles-8-ff-blank-100.slidebench-table";

fn solves(sandbox: &Sandbox) -> Finished {
    let finished = sandbox.run(SOLVE).exits(0);
    assert_eq!(finished.stdout, "31\n");
    finished
}

#[test]
fn a_table_is_built_once_and_then_listed_and_cleared() {
    let sandbox = Sandbox::new();
    sandbox.write("cache/notes.txt", "mine");
    sandbox.run("tables build pdb --size 3x3").exits(0).says("building pattern-3x3");
    assert_eq!(solves(&sandbox).stderr, "");
    assert!(
        sandbox
            .run("tables list")
            .exits(0)
            .stdout
            .contains("KiB  pattern-3x3-tiles-8-ff-blank-100\n")
    );
    sandbox.run("tables clear").exits(0);
    assert_eq!(sandbox.run("tables list").exits(0).stdout, "");
    assert_eq!(sandbox.read("cache/notes.txt"), "mine");
}

#[test]
fn a_damaged_file_is_rebuilt_with_a_note() {
    let sandbox = Sandbox::new();
    solves(&sandbox);
    let sound = fs::read(sandbox.path(FILE)).unwrap();
    let flipped =
        |place: usize| [&sound[..place], &[sound[place] ^ 2], &sound[place + 1..]].concat();
    for (bytes, why) in [
        (flipped(9000), "the file is damaged"),
        (sound[..sound.len() - 3].to_vec(), "the file is damaged"),
        (Vec::new(), "the file is damaged"),
        (flipped(16), "another format version"),
    ] {
        sandbox.write(FILE, bytes);
        solves(&sandbox).says(why).says("building it again");
        assert_eq!(fs::read(sandbox.path(FILE)).unwrap(), sound);
    }
}

#[test]
fn a_table_under_another_name_is_not_trusted() {
    let sandbox = Sandbox::new();
    sandbox.run("tables build pdb --size 3x3 --goal snail").exits(0);
    fs::rename(
        sandbox.path("cache/pattern-3x3-tiles-8-1ef-blank-10.slidebench-table"),
        sandbox.path(FILE),
    )
    .unwrap();
    solves(&sandbox).says("the file is damaged");
}

#[test]
fn without_a_usable_folder_solve_goes_on_but_tables_build_fails() {
    let sandbox = Sandbox::new();
    sandbox.write("cache", "a file in the folder's place");
    solves(&sandbox).says("the table stays in memory");
    sandbox.run("tables build --size 3x3").exits(2).says("cannot keep pdb in");
}

#[test]
fn several_processes_may_build_at_once() {
    let sandbox = Sandbox::new();
    let start =
        || sandbox.command(SOLVE).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for child in [start(), start(), start()] {
        assert_eq!(Finished::from(child.wait_with_output().unwrap()).exits(0).stdout, "31\n");
    }
    assert_eq!(solves(&sandbox).stderr, "");
    assert_eq!(fs::read_dir(sandbox.path("cache")).unwrap().count(), 1);
}

#[test]
fn a_build_that_cannot_fit_is_refused_with_the_size_it_needs() {
    let sandbox = Sandbox::new();
    let output =
        sandbox.command("tables build pdb-7-8").env("SLURM_MEM_PER_NODE", "300").output().unwrap();
    let finished = Finished::from(output)
        .exits(2)
        .says("needs 509.7 MiB of memory, but there is only 300.0 MiB");
    assert!(!finished.stderr.starts_with("building"));
}
