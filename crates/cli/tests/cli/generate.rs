//! `generate`.

use crate::sandbox::Sandbox;
use slidebench::Registry;
use slidebench_core::{Budget, Tables};
use slidebench_instances::{Corpus, ReadOptions};

fn generate(arguments: &str) -> String {
    Sandbox::new().run(&format!("generate {arguments}")).exits(0).stdout
}

#[test]
fn a_seed_keeps_its_boards() {
    for (arguments, first, second) in [
        (
            "--size 4x4",
            "5 14 0 12/10 4 9 1/15 13 11 2/7 3 6 8,blank-last,",
            "2 3 4 13/12 6 8 7/9 14 1 15/11 5 0 10,blank-last,",
        ),
        (
            "--size 3x3 --depth 12",
            "7 1 2/5 0 3/8 4 6,blank-last,12",
            "2 7 3/1 0 4/8 6 5,blank-last,12",
        ),
        (
            "--size 4x4 --depth 25",
            "1 8 6 3/0 5 2 7/9 14 10 4/13 12 11 15,blank-last,25",
            "5 1 2 4/10 7 12 8/3 6 14 15/9 13 0 11,blank-last,25",
        ),
    ] {
        let expected = format!("id,board,goal,optimal_length\n1,{first}\n2,{second}\n");
        assert_eq!(generate(&format!("{arguments} --count 2 --seed 1")), expected);
    }
}

#[test]
fn listed_and_walked_depths_are_true() {
    let text = generate("--size 6x7 --goal snail --depth 8..17 --count 3");
    let corpus = Corpus::from_text("generated", &text, &ReadOptions::default()).unwrap();
    let solver = Registry::default().solver("bibfs").unwrap();
    assert_eq!(corpus.instances().len(), 30);
    for (index, instance) in (0..).zip(corpus.instances()) {
        let mut search = solver.prepare(instance.puzzle(), &Tables::default()).unwrap();
        let length = search.run(&Budget::unlimited()).result.unwrap().len() as u32;
        assert_eq!((length, instance.optimal_length()), (8 + index / 3, Some(length)));
    }
}

#[test]
fn a_request_that_cannot_be_met_writes_nothing() {
    for (arguments, message) in [
        (
            "--size 3x3 --depth 0..5 --count 2",
            "depth 0 has too few boards: 1, where the count is 2; add --at-most",
        ),
        ("--size 2x3 --depth 22", "no board is more than 21 moves"),
        ("--size 4x4 --depth 81", "no board is more than 80 moves"),
        ("--size 16x16 --depth 999 --time-limit 10ms", "raise --time-limit"),
        ("--size 3x3 --depth 9..2", "the smaller depth comes first"),
        ("--size 3x3 --goal '1 2/3 0'", "--goal is 2x2, but --size is 3x3"),
        ("--size 17x17", "2 to 256 cells"),
    ] {
        let finished = Sandbox::new().run(&format!("generate {arguments}"));
        assert_eq!(finished.exits(2).says(message).stdout, "");
    }
}

#[test]
fn depths_may_be_listed_and_may_have_fewer_boards() {
    let boards = |arguments| -> Vec<String> {
        let csv = generate(&format!("--size 3x3 --count 5 --depth {arguments}"));
        csv.lines().skip(1).map(|row| row.split_once(',').unwrap().1.into()).collect()
    };
    let listed = boards("2,4,6 --at-most");
    assert_eq!(listed.len(), 4 + 5 + 5);
    assert_eq!(listed[4..], [boards("4"), boards("6")].concat());
    let beyond = Sandbox::new().run("generate --size 2x2 --depth 6..9 --at-most").exits(0);
    assert_eq!(beyond.says("1 at depth 6, none beyond depth 6").stdout.lines().count(), 2);
    Sandbox::new().run("generate --size 2x2 --depth 7..9 --at-most").exits(2);
}
