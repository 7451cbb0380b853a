//! What the charts show. A figure's LaTeX holds its data, so most tests read the numbers there.

use crate::records::{assert_contains, board, ended, gather, solved};
use slidebench_report::{Chart, Report};
use slidebench_results::{Record, Status};

type Line = Vec<(f64, f64)>;

fn report(records: impl IntoIterator<Item = Record>) -> Report {
    Report::new(&gather(records), None).unwrap()
}

fn names(report: &Report) -> Vec<&str> {
    let names = report.charts().map(Chart::file_name);
    names.map(|name| name.trim_start_matches("sample-").trim_end_matches(".svg")).collect()
}

fn figure(report: &Report, name: &str) -> String {
    let file_name = format!("sample-{name}.tex");
    let fragment = report.fragments().into_iter().find(|it| it.file_name() == file_name);
    fragment.unwrap_or_else(|| panic!("{name} is not in {:?}", names(report))).latex().into()
}

/// The words in the picture itself.
fn words(report: &Report, name: &str) -> String {
    let file_name = format!("sample-{name}.svg");
    let svg = report.charts().find(|chart| chart.file_name() == file_name).unwrap().svg();
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    texts.map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}

/// The coordinates of each `\addplot` that has `option`.
fn plotted(figure: &str, option: &str) -> Vec<Line> {
    let pair = |text: &str| {
        let (x, y) = text.split_once(')').unwrap().0.split_once(',').unwrap();
        (x.parse().unwrap(), y.parse().unwrap())
    };
    let plots = figure.split("\\addplot").skip(1).map(|plot| plot.split_once(';').unwrap().0);
    let chosen = plots.filter(|plot| plot.contains(option));
    chosen.map(|plot| plot.split('(').skip(1).map(pair).collect()).collect()
}

fn lines(figure: &str) -> Vec<Line> {
    plotted(figure, "line width=0.7pt")
}

fn markers(figure: &str) -> Vec<Line> {
    plotted(figure, "semithick")
}

fn at_depth(depth: u64, record: Record) -> Record {
    Record { optimal_cost: Some(depth as f64), guarantee: "none".into(), ..record }
}

#[test]
fn a_line_breaks_at_a_depth_that_was_not_solved() {
    let run = |board| match board {
        12 => ended(Status::TimeLimit, "a", board),
        _ => solved("a", board, 9),
    };
    let report = report((0..25).map(|board| at_depth(board / 5 + 1, run(board))));
    let expected = [[(1.0, 1e3), (2.0, 1e3)], [(4.0, 1e3), (5.0, 1e3)]];
    assert_eq!(lines(&figure(&report, "nodes")), expected);
}

#[test]
fn depths_with_few_boards_are_pooled() {
    let depths = [1, 1, 2, 3, 3, 6, 6, 6, 6, 6, 8, 8, 8, 8, 8, 14];
    let report = report((0..).zip(depths).map(|(board, it)| at_depth(it, solved("a", board, 9))));
    assert_eq!(markers(&figure(&report, "nodes")), [[(2.0, 1e3), (6.0, 1e3), (9.0, 1e3)]]);
    assert_contains(&words(&report, "nodes"), "16 boards, 5 or more to a point");
}

#[test]
fn a_weak_solver_does_not_hold_a_chart_to_its_few_boards() {
    let strong = (0..40).flat_map(|board| [solved("a", board, 100), solved("b", board, 200)]);
    let report = report((0..3).map(|board| solved("weak", board, 9)).chain(strong));
    assert_eq!(markers(&figure(&report, "length")), [[(100.0, 20.0)], [(200.0, 20.0)]]);
    let words = words(&report, "length");
    assert_contains(&words, "Path length against time sample: averages over the 40 boards");
    assert_contains(&words, "Left out for solving too few: weak.");
}

#[test]
fn the_memory_chart_names_the_solvers_whose_first_allocation_flattens_it() {
    let run = |solver, board: u64, least_bytes: u64| {
        let held = 10_u64.pow(board as u32 / 5);
        let (peak_states, peak_bytes) = (Some(held), Some(least_bytes.max(16 * held)));
        at_depth(board / 5, Record { peak_states, peak_bytes, ..solved(solver, board, 9) })
    };
    let report = report((0..20).flat_map(|board| [run("a", board, 4096), run("b", board, 0)]));
    assert_contains(&words(&report, "memory"), "hide the growth in boards held of a.");
}

#[test]
fn a_sweep_is_drawn_against_its_parameter_with_the_default_in_its_place() {
    let times =
        [("astar:h:weight=3", 10), ("astar:h", 900), ("astar:h:weight=1.5", 50), ("bfs", 7)];
    let report = report(times.map(|(solver, time)| solved(solver, 1, time)));
    assert_eq!(names(&report)[..3], ["time-by-weight", "nodes-by-weight", "length-by-weight"]);
    let time = figure(&report, "time-by-weight");
    assert_eq!(lines(&time), [[(1.0, 900.0), (1.5, 50.0), (3.0, 10.0)]]);
}

#[test]
fn solvers_that_differ_in_more_than_one_option_are_no_sweep() {
    let specs = ["astar:h", "astar:h:weight=2", "astar:g:weight=3", "astar:h:weight=4:batch=2"];
    let report = report(specs.map(|solver| solved(solver, 1, 9)));
    assert!(!names(&report).iter().any(|name| name.contains("-by-")), "{:?}", names(&report));
}

#[test]
fn a_sweep_shows_the_boards_solved_where_a_value_loses_some() {
    let run = |width, board| solved(&format!("beam:width={width}"), board, 9);
    let report = report((0..9).flat_map(|it| [run(10, it), run(100, it)]).chain([run(1, 0)]));
    assert_eq!(lines(&figure(&report, "time-by-width")), [[(10.0, 9.0), (100.0, 9.0)]]);
    assert_eq!(
        lines(&figure(&report, "solved-by-width")),
        [[(1.0, 1.0), (10.0, 9.0), (100.0, 9.0)]]
    );
}

#[test]
fn an_anytime_curve_is_the_mean_of_the_paths_in_hand() {
    let run = |board, paths: &str| Record { incumbents: paths.into(), ..solved("a", board, 900) };
    let report = report([run(1, "10:40 300:20"), run(2, "100:30 500:20")]);
    let expected = [(100.0, 35.0), (300.0, 25.0), (500.0, 20.0), (900.0, 20.0)];
    assert_eq!(markers(&figure(&report, "anytime")), [expected]);
}

#[test]
fn one_late_board_does_not_hide_an_anytime_curve() {
    let run = |board, paths: &str| Record { incumbents: paths.into(), ..solved("a", board, 900) };
    let report = report((0..9).map(|it| run(it, "10:30 100:20")).chain([run(9, "900:40")]));
    assert_eq!(
        markers(&figure(&report, "anytime")),
        [[(10.0, 31.0), (100.0, 22.0), (900.0, 22.0)]]
    );
}

#[test]
fn rows_with_long_names_stay_one_chart_until_no_page_would_hold_them() {
    let parts = |entrants: u64| {
        let run = |number| solved(&format!("an_entrant_with_a_long_name_{number}"), 1, 9);
        names(&report((0..entrants).map(run))).iter().filter(|it| it.starts_with("time")).count()
    };
    assert_eq!([30, 90].map(parts), [1, 3]);
}

#[test]
fn solvers_with_one_heuristic_share_its_line() {
    let run = |solver, h| Record { start_heuristic: Some(h), ..solved(solver, 1, 9) };
    let runs = [run("astar:near", 18.0), run("idastar:near:weight=2", 18.0), run("astar:far", 7.0)];
    let report = report(runs.into_iter().chain([solved("bfs", 1, 9)]));
    assert_eq!(markers(&figure(&report, "heuristics")), [[(20.0, 18.0)], [(20.0, 7.0)]]);
    assert!(words(&report, "heuristics").ends_with("near far exact"));
}

#[test]
fn a_crowd_gets_a_row_each_and_no_chart_each() {
    let run = |entrant: u64, board| solved(&format!("p{entrant}"), board, 100 - entrant);
    let report = report((0..30).map(|it| run(it, 1)).chain((0..29).map(|it| run(it, 2))));
    assert_eq!(
        names(&report),
        ["time", "length", "nodes", "memory"].map(|it| format!("{it}-by-solver"))
    );
    let rows = markers(&figure(&report, "time-by-solver"));
    assert_eq!((rows.len(), rows[0][0], rows[29][0]), (30, (72.0, 29.0), (71.0, 0.0)));
    assert_contains(&words(&report, "time-by-solver"), "p29 (1) p0 p1");
}

#[test]
fn a_path_that_is_valid_but_too_long_counts_for_length_and_not_for_time() {
    let run =
        |entrant: u64, it| Record { goal: board(it), ..solved(&format!("p{entrant}"), it, 9) };
    let (moves, length) = ("du".repeat(15), Some(30));
    let long = Record { status: Status::Wrong, moves, length, cost: Some(30.0), ..run(0, 2) };
    let report =
        report((0..13).map(|it| run(it, 1)).chain((1..13).map(|it| run(it, 2))).chain([long]));
    assert_contains(&words(&report, "time-by-solver"), "p0 (1)");
    assert_eq!(markers(&figure(&report, "length-by-solver"))[12], [(1.25, 0.0)]);
    assert!(!words(&report, "length-by-solver").contains("p0 ("));
}

#[test]
fn a_history_keeps_the_order_of_labels_breaks_at_a_gap_and_rings_a_change() {
    let run = |solver, label: &str, time, nodes| Record {
        label: label.into(),
        generated: Some(nodes),
        ..solved(solver, 1, time)
    };
    let steps = [("z", 100, 50), ("y", 110, 50), ("x", 200, 75)];
    let all = steps.map(|(label, time, nodes)| run("a", label, time, nodes));
    let report = report(all.into_iter().chain([run("b", "z", 5, 5), run("b", "x", 5, 5)]));
    let time = figure(&report, "time-by-label");
    assert_contains(&time, "xticklabels={{z},{y},{x},}");
    let rounded = |line: &Line| line.iter().map(|&(x, y)| (x.round(), y)).collect::<Line>();
    let drawn: Vec<Line> = lines(&time).iter().map(rounded).collect();
    assert_eq!(drawn, [[(0.0, 1.0), (1.0, 1.1), (2.0, 2.0)]]);
    let rings = plotted(&figure(&report, "nodes-by-label"), "mark size=4.5pt");
    assert_eq!(rings.iter().map(rounded).collect::<Vec<_>>(), [[(2.0, 1.5)]]);
    assert_contains(&words(&report, "nodes-by-label"), "where counts changed: at x.");
    assert_contains(&words(&report, "cactus"), "sample at x: 1 board.");
}

#[test]
fn names_that_differ_only_at_the_end_are_never_cut() {
    let name = |last| format!("{}{last}", "a".repeat(90));
    let report = report([solved(&name('X'), 1, 5), solved(&name('Y'), 1, 9)]);
    for chart in report.charts() {
        assert!(chart.svg().contains("X</text>") && chart.svg().contains("Y</text>"));
    }
}

#[test]
fn a_solver_keeps_its_look_from_corpus_to_corpus_and_shares_no_marker_in_a_chart() {
    let elsewhere = |solver| Record { corpus: "Sample!".into(), ..solved(solver, 1, 5) };
    let first = (0..14).map(|number| solved(&number.to_string(), 1, 5));
    let report = report(first.chain(["1", "13"].map(elsewhere)));
    let cactus = figure(&report, "cactus");
    assert_contains(&cactus, "colour1!100, only marks, semithick, mark=square*");
    assert_contains(&cactus, "colour2!100, only marks, semithick, mark=triangle*");
}

#[test]
fn many_boards_are_thinned_to_a_few_hundred_points_with_the_ends_kept() {
    let runs = |board| [solved("a", board, 1 + board), solved("b", board, 1 + board * 7 % 5000)];
    let report = report((0..5000).flat_map(runs));
    let cactus = lines(&figure(&report, "cactus")).remove(0);
    assert_eq!((cactus[0], cactus[cactus.len() - 1]), ((1.0, 1.0), (5000.0, 5000.0)));
    assert!(cactus.len() < 260);
    assert_eq!(markers(&figure(&report, "b-against-a"))[0].len(), 400);
    assert_contains(&words(&report, "b-against-a"), "400 of the 5,000 boards");
}

#[test]
fn users_text_stays_text_in_every_chart_and_fragment() {
    let text = "<b>&$%#_\\input{z}\n日ε";
    let named = |label: &str| Record {
        corpus: text.into(),
        label: format!("{label}{text}"),
        ..solved(text, 1, 5)
    };
    let report = report([named("1"), named("2")]);
    assert!(
        report.charts().all(|it| it.svg().contains("&lt;b&gt;&amp;") && !it.svg().contains("<b>"))
    );
    for fragment in report.fragments() {
        assert!(!fragment.latex().contains(r"\input"));
        assert_contains(fragment.latex(), r"\&\$\%\#\_\textbackslash{}input\{z\}");
        assert_contains(fragment.latex(), r"\slidebenchletter{65E5}{日}$\varepsilon$");
    }
}
