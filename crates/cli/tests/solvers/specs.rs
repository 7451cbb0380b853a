//! Reading solver specs.

use crate::support::solver;
use slidebench::Registry;

#[test]
fn a_name_is_the_full_spec_and_reads_back() {
    for (spec, name) in [
        ("bfs", "bfs"),
        ("AStar", "astar:manhattan"),
        ("astar:weight=1.0", "astar:manhattan"),
        ("astar:weight=1.50:misplaced", "astar:misplaced:weight=1.5"),
        ("idastar-batch:threads=4:pdb", "idastar-batch:pdb:threads=4"),
        ("greedy", "greedy:manhattan"),
        ("A*:Hamming:WEIGHT=2", "astar:misplaced:weight=2"),
        ("a-star:reverse=false:plain=false:batch=1", "astar:manhattan"),
        ("ida*:reverse=TRUE:weight=2", "idastar:manhattan:weight=2:reverse=true"),
        ("ids", "iddfs"),
        ("Dijkstra", "ucs"),
        ("dfs:depth=0", "dfs:depth=0"),
        ("beam", "beam:manhattan:width=1000"),
        ("arastar:weight=1", "arastar:manhattan:weight=1:step=0.5"),
        ("mm:split=.AB/AAB/ABB:pdb", "mm:pdb:split=.ab/aab/abb"),
    ] {
        assert_eq!(solver(spec).name(), name);
        assert_eq!(solver(name).name(), name);
    }
}

#[test]
fn a_bad_spec_names_its_fault() {
    for (spec, cause) in [
        ("sma", "there is no solver \"sma\"; choose from bfs, bibfs"),
        ("astar:euclid", "there is no heuristic \"euclid\""),
        ("bfs:manhattan", "\"manhattan\" does not belong; this solver takes plain=, reverse="),
        ("greedy:weight=2", "\"weight=2\" does not belong"),
        ("astar:weight=2:weight=3", "\"weight=3\" does not belong"),
        ("idastar-batch:threads=0", "threads must be a number from 1"),
        ("astar:weight=0.5", "the weight must be a number from 1"),
        ("dfs:depth=-1", "depth must be a whole number of moves, not \"-1\""),
        ("bfs:reverse=yes", "reverse must be true or false"),
        ("beam:width=0", "the width must be a number from 1"),
        ("astar:split=.a/aa", "\"split=.a/aa\" does not belong"),
        ("astar:pdb:split=", "it has 0 cells"),
        ("astar:pdb:split=.aa/bb", "row 2 has 2 cells, but row 1 has 3"),
        ("astar:pdb:split=aa/bb", "it needs one . for the blank, and has 0"),
        ("astar:pdb:split=.é/bb", "'é' is not a letter"),
        ("astar:pdb:split=.ab/cde/fff", "it has 6 patterns, of 5 at most"),
        ("astar:pdb:split=.aaa/aaaa/aabb/bbbb", "pattern a is too large: 9 tiles, of 8 at most"),
        ("astar:pdb:split=.aaaaaaaabbbb/bbbbccccccccd", "it has 26 cells, and may have 2 to 25"),
        ("astar:weight=NaN", "the weight must be a number from 1"),
    ] {
        let error = Registry::default().solver(spec).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains(spec), "{error}");
    }
}

#[test]
fn a_bare_value_repeats_the_last_option() {
    let names = |list| {
        let solvers = Registry::default().solvers(list).map_err(|error| error.to_string())?;
        Ok::<_, String>(solvers.iter().map(|solver| solver.name()).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(
        names("bfs, astar:pdb:weight=1.5,2,1,dfs:depth=3,4,ids").unwrap(),
        "bfs astar:pdb:weight=1.5 astar:pdb:weight=2 astar:pdb dfs:depth=3 dfs:depth=4 iddfs"
    );
    assert_eq!(names("bfs:reverse=false,true").unwrap(), "bfs bfs:reverse=true");
    assert_eq!(names("mm:pdb:split=.a/ab,.a/bb").unwrap(), "mm:pdb:split=.a/ab mm:pdb:split=.a/bb");
    assert!(names("astar:weight=2,idstar").unwrap_err().contains("no solver \"idstar\""));
    assert!(names("astar,2").unwrap_err().contains("no solver \"2\""));
}
