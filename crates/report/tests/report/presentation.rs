//! Names, titles, means and clocks.

use crate::records::{assert_contains, assert_line, gather, solved};
use slidebench_report::{Clock, Mean, Presentation, Report, Results};
use slidebench_results::{MemoryKind, Record};

fn race(specs: &[&str]) -> Results {
    gather(specs.iter().map(|spec| solved(spec, 1, 100)))
}

/// The first column of the first table.
fn names(results: &Results) -> Vec<String> {
    let markdown = Report::new(results, None).unwrap().markdown(None);
    let rows = markdown.lines().skip_while(|line| !line.starts_with("| :--")).skip(1);
    rows.map_while(|row| Some(row.strip_prefix("| ")?.split_once(" |")?.0.into())).collect()
}

fn named(specs: &[&str], names: &[&str]) -> Result<Results, String> {
    let (mut results, names) = (race(specs), names.iter().map(|&name| name.into()).collect());
    let outcome = results.present(&Presentation { names, ..Presentation::default() });
    outcome.map(|()| results).map_err(|error| error.to_string())
}

#[test]
fn names_leave_out_what_all_share_and_that_is_said_once() {
    let cases: [(&[&str], &[&str], &str); 5] = [
        (&["astar:pdb", "idastar:pdb"], &["astar", "idastar"], "uses pdb."),
        (&["astar:pdb", "astar:zero"], &["pdb", "zero"], "is a form of astar."),
        (
            &["ees:pdb:weight=2", "ees:pdb:weight=3"],
            &["weight=2", "weight=3"],
            "is a form of ees:pdb.",
        ),
        (&["astar:pdb", "astar:pdb:weight=2"], &["astar", "astar:weight=2"], "uses pdb."),
        (&["bfs", "mm:pdb", "nbs:pdb"], &["bfs", "mm", "nbs"], "that takes a heuristic uses pdb."),
    ];
    for (specs, short, shared) in cases {
        let results = race(specs);
        assert_eq!(names(&results), short);
        for text in [results.summary(), Report::new(&results, None).unwrap().markdown(None)] {
            assert_eq!(text.matches(&format!("Every solver {shared}")).count(), 1, "{text}");
        }
        assert_contains(&results.github_benchmark(), &format!("sample / {} / time", specs[1]));
    }
}

#[test]
fn what_tells_solvers_apart_is_kept() {
    let cases: [&[&str]; 4] = [
        &["astar:pdb"],
        &["bfs", "astar:pdb"],
        &["bfs", "mm:pdb", "mm:zero"],
        &["mine", "mine:pdb", "astar:pdb"],
    ];
    for specs in cases {
        assert_eq!(names(&race(specs)), specs);
    }
    let program = Record { memory_kind: Some(MemoryKind::Resident), ..solved("team:pdb", 1, 1) };
    assert_eq!(names(&gather([program, solved("mm:pdb", 1, 1)])), ["team:pdb", "mm:pdb"]);
}

#[test]
fn a_long_name_wraps_between_its_parts() {
    let summary = race(&["astar:walking-distance:weight=1.125:reopen=true", "bfs"]).summary();
    assert_line(&summary, "astar:walking-distance: 1 100 ns 2.00 KiB 1,000 1.00×");
    assert_line(&summary, "weight=1.125:reopen=true");
}

const SWEEP: [&str; 3] = ["astar:pdb", "astar:pdb:weight=2", "bfs"];

#[test]
fn a_name_may_be_for_any_short_form_and_hold_an_equals_sign() {
    for spec in ["astar:pdb:weight=2", "astar:weight=2", "weight=2"] {
        let results = named(&SWEEP, &[&format!("{spec}=WA (w=2)"), "astar=A"]).unwrap();
        assert_eq!(names(&results), ["A", "WA (w=2)", "bfs"]);
    }
    let results = named(&SWEEP, &["bfs=astar"]).unwrap();
    assert_eq!(names(&results), ["astar:pdb", "astar:pdb:weight=2", "astar"]);
}

#[test]
fn a_name_that_fits_nothing_or_makes_two_alike_is_refused() {
    let cases: [(&[&str], &str); 8] = [
        (&["dfs=D"], "\"dfs\" does not name one solver of the results, which have: astar:pdb,"),
        (&["astar:weight=3=W"], "\"astar:weight=3\" does not name one solver"),
        (&["pdb=P"], "\"pdb\" does not name one solver"),
        (&["astar:pdb:weight=2"], "no name is given for \"astar:pdb:weight=2\": write SPEC=LABEL"),
        (&["bfs= "], "no name is given for \"bfs\""),
        (&["bfs=A", "bfs=B"], "\"bfs\" is given two names, \"A\" and \"B\""),
        (&["bfs=A", "weight=2=A"], "\"astar:pdb:weight=2\" and \"bfs\" would both be named \"A\""),
        (&["bfs=astar:pdb"], "would both be named \"astar:pdb\""),
    ];
    for (names, cause) in cases {
        assert_contains(&named(&SWEEP, names).unwrap_err(), cause);
    }
}

#[test]
fn the_title_is_text_in_every_format() {
    let mut results = race(&["bfs"]);
    results
        .present(&Presentation { title: Some("<Q&A>".into()), ..Presentation::default() })
        .unwrap();
    let report = Report::new(&results, None).unwrap();
    assert!(results.summary().starts_with("<Q&A>\n"));
    assert!(report.markdown(None).starts_with("# \\<Q\\&A\\>\n"));
    assert_contains(&report.html(), "<title>&#60;Q&#38;A&#62;</title>");
    assert_contains(&report.latex(), r"\textless{}Q\&A\textgreater{}");
}

/// Two boards, on which wall time is `waiting` times the CPU time of 100 and 400 ms.
fn timed(waiting: f64, mean: Mean, clock: Clock) -> Results {
    let run = |number: u64, cpu_ns: u64| Record {
        cpu_ns: Some(cpu_ns),
        generated: Some(cpu_ns / 1_000_000),
        ..solved("a", number, (cpu_ns as f64 * waiting) as u64)
    };
    let mut results = gather([run(1, 100_000_000), run(2, 400_000_000)]);
    results.present(&Presentation { mean, clock, ..Presentation::default() }).unwrap();
    results
}

#[test]
fn the_mean_and_the_clock_can_be_chosen_and_are_named() {
    for (mean, clock, row, words) in [
        (Mean::Geometric, Clock::Wall, "600 ms | 2.00 KiB | 200", "geometric means"),
        (Mean::Arithmetic, Clock::Wall, "750 ms | 2.00 KiB | 250", "arithmetic means"),
        (Mean::Geometric, Clock::Cpu, "200 ms | 2.00 KiB | 200", "| CPU time |"),
        (Mean::Arithmetic, Clock::Cpu, "250 ms | 2.00 KiB | 250", "| CPU time |"),
    ] {
        let markdown = Report::new(&timed(3.0, mean, clock), None).unwrap().markdown(None);
        assert_line(&markdown, &format!("| a | shortest | 2 | {row} | 20.0 |"));
        assert_contains(&markdown, words);
    }
    let cpu = Presentation { clock: Clock::Cpu, ..Presentation::default() };
    assert_contains(&race(&["a"]).present(&cpu).unwrap_err().to_string(), "has a CPU time");
}

#[test]
fn wall_time_far_above_cpu_time_is_warned_of_where_it_is_shown() {
    let summary = |waiting, clock| timed(waiting, Mean::Geometric, clock).summary();
    assert_contains(&summary(3.0, Clock::Wall), "wall time is up to 3.00× the CPU time for a.");
    let moment = Record { cpu_ns: Some(10), ..solved("a", 1, 9000) };
    for calm in [summary(1.4, Clock::Wall), summary(3.0, Clock::Cpu), gather([moment]).summary()] {
        assert!(!calm.contains("Warning"), "{calm}");
    }
}
