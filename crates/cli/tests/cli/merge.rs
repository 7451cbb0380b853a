//! `run --shard` and `merge`.

use crate::run::with_boards;
use crate::sandbox::{Sandbox, records, untimed};
use slidebench_results::shell;
use std::fs;

const RUN: &str = "run boards.txt -s bfs,numeric --repeat 2";

fn with_shards(shards: &[&str]) -> Sandbox {
    let sandbox = with_boards();
    fs::create_dir(sandbox.path("parts")).unwrap();
    for (shard, name) in shards.iter().zip('a'..) {
        sandbox.run(&format!("{RUN} --shard {shard} -o parts/{name}.csv")).exits(0);
    }
    sandbox
}

#[test]
fn merged_shards_are_what_one_machine_writes() {
    // The fifth shard has no board.
    let sandbox = with_shards(&["3/5", "1/5", "5/5", "2/5", "4/5"]);
    sandbox.run("merge parts -o parts/all.csv").exits(0).says("numeric");
    let merged = sandbox.read("parts/all.csv");
    assert_eq!(untimed(&merged), untimed(&sandbox.run(RUN).stdout));
    assert_eq!(sandbox.run("merge parts").exits(0).stdout, merged);
    sandbox.run(&format!("{RUN} -o parts/all.csv --resume")).exits(0).says("after 16 of 16");

    sandbox.run("merge parts -o parts/all.csv").exits(2).says("--force");
    sandbox.run("merge parts -o parts/a.csv --force").exits(2).says("is an input");
}

#[test]
fn hard_boards_do_not_pile_up() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.txt", "2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 7 x 8\n".repeat(4));
    for shard in ["1/2", "2/2"] {
        let rows =
            records(&sandbox.run(&format!("run boards.txt -s astar --shard {shard}")).stdout);
        assert_eq!(rows.iter().filter_map(|row| row.length).sum::<u64>(), 2 * 19 + 2);
    }
}

#[test]
fn what_is_missing_is_named_with_commands_that_make_it() {
    let sandbox = with_shards(&["1/3", "3/3"]);
    let whole = sandbox.read("parts/b.csv");
    sandbox.write("parts/b.csv", &whole[..whole.len() - 5]);
    let refused = sandbox.run("merge parts -o all.csv").exits(2);
    let refused = refused.says("shard 2/3 is missing").says("shard 3/3 has 7 of its 8 runs");
    assert!(!sandbox.path("all.csv").exists());

    for (_, command) in refused.stderr.lines().filter_map(|line| line.split_once("Run: ")) {
        sandbox.run(&shell::join(&shell::split(command).unwrap()[1..])).exits(0);
    }
    assert_eq!(records(&sandbox.run("merge parts").exits(0).stdout).len(), 16);
}

#[test]
fn shards_that_do_not_belong_together_are_refused() {
    let sandbox = with_shards(&["1/2"]);
    for (line, difference) in [
        (format!("{RUN} --shard 1/2"), "the same shard"),
        (format!("{RUN} --shard 2/3"), "another number of shards: 3, not 2"),
        (format!("{RUN} --shard 2/2 --time-limit 1s"), "another time limit"),
        (format!("{RUN} --shard 2/2 --metric inverse"), "another metric"),
        (format!("{RUN} --shard 2/2 --label v2"), "another label"),
        (format!("{RUN} --shard 2/2 --goal snail"), "another corpus"),
        (format!("{RUN} --shard 2/2 -s astar"), "another set of solvers"),
        ("run boards.txt -s bfs,numeric --shard 2/2".into(), "another number of repeats"),
    ] {
        sandbox.run(&format!("{line} -o parts/b.csv --force")).exits(0);
        sandbox.run("merge parts").exits(2).says(difference).says("a.csv").says("b.csv");
    }
    sandbox
        .run(&format!("{RUN} --shard 2/2 -o parts/a.csv --resume"))
        .exits(2)
        .says("another shard");
    sandbox.run("merge .").exits(2).says("holds no shards");
    for shard in ["0/2", "3/2", "2", "1/0"] {
        sandbox.run(&format!("{RUN} --shard {shard}")).exits(2).says("K from 1 to N");
    }
}

#[test]
fn an_edited_shard_is_refused_with_the_place() {
    let sandbox = with_shards(&["1/1"]);
    let whole = sandbox.read("parts/a.csv");
    for (from, to, place) in [
        ("wall_ns", "Wall time", "a.csv, line 1"),
        (",bfs,1,", ",bfs,1.5,", "line 2: column repeat"),
    ] {
        sandbox.write("parts/a.csv", whole.replacen(from, to, 1));
        sandbox.run("merge parts").exits(2).says(place);
    }
}

#[test]
fn a_shard_takes_its_default_memory_limit_from_its_siblings() {
    let sandbox = with_boards();
    sandbox.run(&format!("{RUN} --shard 1/2 -o a.csv --memory-limit 77MiB")).exits(0);
    sandbox.run(&format!("{RUN} --shard 2/2 -o b.csv")).exits(0);
    sandbox.run("merge .").exits(0);
}
