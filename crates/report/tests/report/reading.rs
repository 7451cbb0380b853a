//! Results files as people save and combine them.

use crate::records::{assert_contains, assert_line, assert_verdict, ended, gather, solved};
use slidebench_report::{Comparison, Report, Results, Rules};
use slidebench_results::{MemoryKind, Metadata, Record, Status, Writer, header, shell};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, contents).unwrap();
        path
    }
}

fn sample() -> Vec<Record> {
    vec![solved("=café", 1, 100_000), solved("bfs", 1, 300), ended(Status::TimeLimit, "bfs", 2)]
}

fn csv(records: &[Record]) -> String {
    let mut writer = Writer::new(Vec::from(header()));
    records.iter().for_each(|record| writer.write(record).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

fn read(contents: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = Folder::new();
    let results = Results::read(&[folder.write("results.csv", contents)]);
    results.map(|results| results.summary()).map_err(|error| error.to_string())
}

#[test]
fn a_file_that_went_through_a_spreadsheet_reads_the_same() {
    let (clean, expected) = (csv(&sample()), gather(sample()).summary());
    let each_line =
        |change: fn(&str) -> String| clean.lines().map(change).collect::<Vec<_>>().join("\n");
    let texts = [
        clean.clone(),
        format!("\u{feff}{}", clean.replace(',', ";").replace('\n', "\r\n")),
        format!("My results, March\n,,,\n{}", clean.replace('\n', "\n\n,,,\n")),
        clean.replace(',', "\t").replace("wall_ns", "Wall ns").replace("solved", "Solved"),
        clean
            .replace(",100000,", ",1e+05,")
            .replace(",20,", ",20.0,")
            .replace(",,", ",NA,")
            .replace("NA,1000", ",1000"),
        each_line(|line| line.split(',').rev().collect::<Vec<_>>().join(",")),
        each_line(|line| format!("note,{line},,")),
    ];
    for text in &texts {
        assert_eq!(read(text).as_ref(), Ok(&expected), "{text}");
    }
    let utf16: Vec<u8> = texts[1].encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), Ok(expected.clone()));
    let latin1 = clean.lines().flat_map(|line| [b"\xe9,", line.as_bytes(), b"\n"].concat());
    assert_eq!(read(latin1.collect::<Vec<u8>>()), Ok(expected));
}

#[test]
fn a_bad_file_names_the_place_and_the_cause() {
    let clean = csv(&sample());
    let filled = csv(&[Record { reference_length: Some(22), ..solved("bfs", 1, 300) }]);
    let cases = [
        (String::new(), "results.csv: there are no rows"),
        (clean.lines().next().unwrap().into(), "there are no rows"),
        (clean.replace("status", "state"), "no header has the columns status"),
        (clean.replace("moves", "length"), "line 1: two columns are named length"),
        (clean.replace(",300,", ",3.000,"), "line 3: column wall_ns: \"3.000\" is not a whole"),
        (clean.replace(",300,", ",-3,"), "line 3: column wall_ns"),
        (filled.replace(",300,", ",3,000,"), "line 2: the header has 34 cells, but this row 35"),
        (clean.replace("time-limit", "late"), "line 4: column status: unknown variant `late`"),
        (clean.replace("7 8 0,bfs", "7 8 8,bfs"), "line 3: column goal"),
        (clean[..clean.len() - 20].into(), "finish it with --resume"),
    ];
    for (text, cause) in cases {
        assert_contains(&read(text).unwrap_err(), cause);
    }
}

#[test]
fn a_file_cut_anywhere_never_panics() {
    let clean = csv(&sample());
    let readable = (0..clean.len()).filter(|&end| read(&clean.as_bytes()[..end]).is_ok()).count();
    assert!((3..12).contains(&readable), "{readable}");
}

#[test]
fn files_in_a_folder_are_repeats_but_a_copy_counts_once() {
    let folder = Folder::new();
    for (name, time) in [("1.csv", 100), ("2.csv", 200), ("3.CSV", 900), ("copy.csv", 900)] {
        // The board's number differs from file to file, as when it is run with other corpora.
        folder.write(name, csv(&[Record { instance: time, ..solved("bfs", 1, time) }]));
    }
    folder.write("boards.csv", "id,board\n1,1 2/3 0\n");
    let results = Results::read(&[folder.0.path(), &folder.0.path().join("1.csv")]).unwrap();
    assert_line(&results.summary(), "bfs 1 200 ns 1.00× 2.00 KiB 1,000 20.0 1.00×");
    assert_contains(&Report::new(&results, None).unwrap().markdown(None), "1 board; 3 runs.");
    assert_eq!(results.warnings().len(), 3, "{:?}", results.warnings());
}

#[test]
fn files_joined_end_to_end_combine_and_equal_boards_stay_two() {
    let twins = |solver, first| {
        [first, first + 1].map(|instance| Record { instance, ..solved(solver, 1, 100) })
    };
    let summary = read(csv(&twins("a", 1)) + &csv(&twins("b", 7))).unwrap();
    assert_contains(&summary, "the 2 boards that every solver solved");
}

#[test]
fn metadata_gives_the_provenance_and_tells_machines_apart() {
    let folder = Folder::new();
    let write = |name: &str, cpu: &str, time| {
        let metadata = Metadata { cpu: Some(cpu.into()), ..Metadata::default() };
        folder.write(&format!("{name}.meta.json"), serde_json::to_vec(&metadata).unwrap());
        folder.write(name, csv(&[solved("bfs", 1, time)]))
    };
    let paths = [write("a.csv", "Zen", 1), write("b.csv", "Xeon", 2)];
    let [base, new] = [&paths[..1], &paths[1..]].map(|paths| Results::read(paths).unwrap());
    assert_contains(&Report::new(&base, None).unwrap().markdown(None), "| machine | Zen");
    let rules = Rules::default();
    assert_contains(
        &Comparison::new(&base, &new, &rules).unwrap().markdown(),
        "different machines",
    );
    assert!(Comparison::new(&base, &base, &rules).unwrap().warnings().is_empty());
    assert_contains(&Results::read(&paths).unwrap().warnings()[0], "different machines");

    folder.write("a.csv.meta.json", "{");
    assert_contains(&Results::read(&paths[..1]).unwrap().warnings()[0], "ignored");
}

/// Writes `name` with a row for each of `boards`, as a share of a plan of 2 boards.
fn write_share(folder: &Folder, name: &str, shard: Option<&str>, boards: &[u64]) -> PathBuf {
    let rows: Vec<_> = boards.iter().map(|&number| solved("bfs", number, 5)).collect();
    let (path, shard) = (folder.write(name, csv(&rows)), shard.map(|text| text.parse().unwrap()));
    let solvers = vec!["bfs".into()];
    let plan = Metadata { instances: 2, solvers, repeats: 1, shard, ..Metadata::default() };
    plan.write_beside(&path).unwrap();
    path
}

#[test]
fn absent_shards_are_pointed_out_but_not_those_that_were_dealt_no_board() {
    let folder = Folder::new();
    let shards =
        [("1/4", &[1][..]), ("2/4", &[2]), ("3/4", &[]), ("4/4", &[])].map(|(shard, boards)| {
            write_share(&folder, &format!("{}.csv", &shard[..1]), Some(shard), boards)
        });
    let (first, all) = (Results::read(&shards[..1]).unwrap(), Results::read(&[&folder.0]).unwrap());
    assert_contains(&first.warnings().concat(), "only 1 of the 4 shards");
    assert!(Comparison::new(&first, &first, &Rules::default()).unwrap().passes());
    assert_eq!(all.warnings(), [""; 0]);
    assert_contains(&all.summary(), "2 boards");
    assert_contains(&Results::read(&shards[2..]).unwrap_err().to_string(), "no rows");
}

#[test]
fn an_unfinished_file_never_passes_even_beside_finished_ones() {
    let (folder, rules) = (Folder::new(), Rules::default());
    let base = Results::read(&[write_share(&folder, "1.csv", None, &[1, 2])]).unwrap();
    write_share(&folder, "2.csv", None, &[]);
    let new = Results::read(&[&folder.0]).unwrap();
    assert_contains(&new.warnings().concat(), "2.csv has only 0 of its 2 runs");
    let comparison = Comparison::new(&base, &new, &rules).unwrap();
    assert_verdict((comparison.passes(), comparison.text()), false, "the new run is unfinished");
}

#[test]
fn the_provenance_gives_every_command_that_added_rows() {
    let folder = Folder::new();
    let commands = (1..=9).map(|number| vec!["run".into(), number.to_string()]).collect();
    let path = folder.write("a.csv", csv(&sample()));
    Metadata { commands, ..Metadata::default() }.write_beside(&path).unwrap();
    let markdown = Report::new(&Results::read(&[path]).unwrap(), None).unwrap().markdown(None);
    (1..=9).for_each(|number| assert_contains(&markdown, &format!("| run {number} |")));
}

#[test]
fn nothing_in_a_file_or_its_name_can_steer_a_terminal() {
    let (folder, text) = (Folder::new(), "\u{1b}[31m\u{9b}\u{202e}\u{7}");
    let [base, new] = ["a", "b"].map(|side| {
        let [corpus, id, message, cpu] = [text, text, text, side].map(|it| format!("{it}{text}"));
        let failed = Record { corpus, id, message, ..ended(Status::Wrong, text, 1) };
        let path = folder.write(&format!("{side}\u{9b}.csv"), csv(&[failed]));
        let plan = Metadata {
            instances: 2,
            solvers: vec![text.into()],
            repeats: 1,
            ..Metadata::default()
        };
        Metadata { cpu: Some(cpu), ..plan }.write_beside(&path).unwrap();
        Results::read(&[path]).unwrap()
    });
    let rules = Rules::default();
    let comparison = Comparison::new(&base, &new, &rules).unwrap();
    let report = Report::new(&new, None).unwrap();
    for shown in [
        comparison.text(),
        comparison.markdown(),
        comparison.warnings().concat(),
        new.summary(),
        new.github_benchmark(),
        report.markdown(None),
        Report::new(&new, Some(&text[1..])).err().unwrap().to_string(),
        read(csv(&sample()).replace("time-limit", text)).unwrap_err(),
    ] {
        assert!(shown.contains("[31m"), "{shown:?}");
        assert!(!shown.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']), "{shown:?}");
    }
}

#[test]
fn the_command_that_reproduces_a_program_comes_from_the_metadata() {
    let folder = Folder::new();
    let programs = [("mine".into(), vec!["python3".into(), "my solver.py".into()])].into();
    let metadata = Metadata { solvers: vec!["mine".into()], programs, ..Metadata::default() };
    folder.write("a.csv.meta.json", serde_json::to_vec(&metadata).unwrap());
    let failed =
        Record { memory_kind: Some(MemoryKind::Resident), ..ended(Status::Wrong, "mine", 1) };
    let results = Results::read(&[folder.write("a.csv", csv(&[failed]))]).unwrap();
    let verdict = Comparison::new(&results, &results, &Rules::default()).unwrap().text();
    let words = shell::split(verdict.lines().last().unwrap()).unwrap();
    let options = ["--program", "mine=python3 'my solver.py'", "--guarantee", "mine=shortest"];
    assert!(words.windows(4).any(|window| window == options), "{verdict}");
}

/// Writes one run of `solver` by the build of `commit`, begun on this day of a month.
fn write_build(
    folder: &Folder,
    commit: &str,
    day: u64,
    solver: &str,
    label: Option<&str>,
) -> PathBuf {
    let run = Record { label: label.unwrap_or_default().into(), ..solved(solver, 1, 100 * day) };
    let path = folder.write(&format!("{commit}-{day}.csv"), csv(&[run]));
    let metadata = Metadata {
        commit: Some(commit.into()),
        label: label.map(String::from),
        started: format!("2026-01-0{day}"),
        solvers: vec![solver.into()],
        ..Metadata::default()
    };
    metadata.write_beside(&path).unwrap();
    path
}

#[test]
fn labels_go_in_the_order_given_and_within_a_folder_by_their_start() {
    let folder = Folder::new();
    let [new, old] = [("aaa", 2, "new"), ("bbb", 1, "old")]
        .map(|(commit, day, label)| write_build(&folder, commit, day, "bfs", Some(label)));
    let results = Results::read_by_build(&[&folder.0]).unwrap();
    assert_contains(&results.summary(), "new 1 200 ns +100.0%");
    assert_eq!(results.warnings(), [""; 0]);
    assert_contains(
        &Report::new(&results, None).unwrap().markdown(None),
        "commit bbb | 2026-01-01 |",
    );
    assert_contains(&Results::read_by_build(&[new, old]).unwrap().summary(), "old 1 100 ns -50.0%");
}

#[test]
fn builds_with_no_label_are_kept_apart_where_they_ran_the_same_solver() {
    let folder = Folder::new();
    write_build(&folder, "bbb", 1, "bfs", None);
    write_build(&folder, "bbb", 3, "bfs", None);
    write_build(&folder, "aaa", 4, "dfs", None);
    let results = Results::read_by_build(&[&folder.0]).unwrap();
    assert!(!results.summary().contains("label"));
    assert_contains(&results.warnings().concat(), "different versions");

    write_build(&folder, &"0123456789".repeat(4), 5, "bfs", None);
    let results = Results::read_by_build(&[&folder.0]).unwrap();
    assert_line(&results.summary(), "bbb 1 200 ns – 1,000 2.00 KiB 20.0");
    assert_line(&results.summary(), "0123456789 1 500 ns +150.0% 1,000 2.00 KiB 20.0");
    assert!(matches!(results.warnings(), [only] if only.contains("each build is a label")));
}

#[test]
fn files_that_disagree_on_counts_are_not_merged_in_silence() {
    let warnings = |second: Record| {
        let folder = Folder::new();
        folder.write("1.csv", csv(&[solved("bfs", 1, 100)]));
        folder.write("2.csv", csv(&[second]));
        Results::read_by_build(&[&folder.0]).unwrap().warnings().concat()
    };
    let other = Record { generated: Some(999), ..solved("bfs", 1, 200) };
    assert_contains(&warnings(other.clone()), "disagree on the counts of bfs");
    assert_eq!(warnings(solved("bfs", 1, 200)), "");
    assert_eq!(warnings(Record { threads: Some(2), ..other.clone() }), "");
    assert_eq!(warnings(Record { label: "new".into(), ..other }), "");
}
