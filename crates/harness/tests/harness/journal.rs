//! No run is lost or doubled, wherever the file was cut.

use crate::scripted::{Scripted, bench, plan};
use slidebench_core::Limits;
use slidebench_harness::{Error, IfExists, Journal};
use slidebench_results::Record;
use std::fs;
use std::path::Path;

/// The ids need quotes, and hold a line break and a letter of two bytes.
const BOARDS: &str = "id,board\n\"a,\"\"b\",1 2/0 3\n\"é\n,,d\",1 2/0 3\n";

fn resume(file: &Path) -> Result<Vec<Record>, Error> {
    let (plan, limits) = (plan(BOARDS, vec![Scripted::answering("r")], 1), Limits::default());
    let journal = Journal::open(file, &plan.metadata(limits), IfExists::Resume)?;
    bench(limits).race(&plan, &journal, 1, |_| {})?;
    let mut rows = Vec::new();
    journal.finish_to(&mut std::io::sink(), |row| rows.push(row.clone()))?;
    Ok(rows)
}

#[test]
fn a_file_cut_at_any_byte_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("results.csv");
    let first = resume(&file).unwrap();
    let whole = fs::read(&file).unwrap();
    let line_ends: Vec<_> = (1..=whole.len()).filter(|&end| whole[end - 1] == b'\n').collect();
    for length in [0, 9].into_iter().chain(line_ends[0] - 1..=whole.len()) {
        fs::write(&file, &whole[..length]).unwrap();
        let rows = resume(&file).unwrap();
        let ids: Vec<_> = rows.iter().map(|row| row.id.as_str()).collect();
        assert_eq!(ids, ["a,\"b", "é\n,,d"], "cut at {length}");
        assert!(length < line_ends[1] || rows[0] == first[0], "a whole row was run again");
        assert_eq!(csv::Reader::from_path(&file).unwrap().records().map(Result::unwrap).count(), 2);
    }
}

#[test]
fn a_damaged_row_is_named_and_the_file_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("results.csv");
    resume(&file).unwrap();
    let whole = fs::read_to_string(&file).unwrap();
    for (from, to) in [("solved", "sold"), (",2x2", ""), (",r,1,", ",r,2,"), (",r,1,", ",s,1,")] {
        let damaged = whole.replacen(from, to, 1);
        fs::write(&file, &damaged).unwrap();
        assert!(matches!(resume(&file), Err(Error::BadRow { line: 2, .. })), "{from} to {to}");
        assert_eq!(fs::read_to_string(&file).unwrap(), damaged);
    }
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_do_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("results.csv");
    let first = resume(&file).unwrap();
    let whole = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
    fs::write(&file, format!("\u{feff}{}", &whole[..whole.len() - 9])).unwrap();
    let rows = resume(&file).unwrap();
    assert_eq!((rows.len(), &rows[0], &*rows[1].id), (2, &first[0], "é\n,,d"));
}

#[cfg(unix)]
#[test]
fn finishing_writes_through_a_link_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.csv");
    std::os::unix::fs::symlink("real.csv", &link).unwrap();
    let metadata = plan(BOARDS, vec![Scripted::answering("r")], 1).metadata(Limits::default());
    fs::write(folder.path().join(".real.csv.aB3dE6.slidebench"), "left by a kill").unwrap();
    let journal = Journal::open(&link, &metadata, IfExists::Refuse).unwrap();
    journal.finish_in_place(&Default::default(), |_| {}).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
