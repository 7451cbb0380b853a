//! Files, folders and the limits of an input.

use crate::reading::{assert_refused, boards};
use slidebench_instances::{Corpus, Fault, Instance, ReadError, ReadOptions, Warning};
use std::fs::{self, File};
use std::path::Path;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn read(path: &Path) -> Result<Corpus, ReadError> {
    Corpus::from_path(path, &ReadOptions::default())
}

fn ids(corpus: &Corpus) -> Vec<String> {
    corpus.instances().iter().map(Instance::id).map(Into::into).collect()
}

#[test]
fn a_folder_takes_its_ids_from_the_file_names() {
    let top = folder(&[
        ("mine/b.txt", "1 2/0 3\n0 2/1 3"),
        ("mine/a.txt", "2\n1 2\n3 0"),
        ("mine/README.md", "My boards"),
        ("mine/results.csv", "board\n1 0/"),
        ("mine/results.csv.meta.json", "{}"),
        ("mine/.DS_Store", "\0"),
        ("mine/old/c.1", "1 0/"),
        ("mine/old/c.2", "0 1/"),
    ]);
    let corpus = read(&top.path().join("mine/")).unwrap();
    assert_eq!(
        (corpus.name(), corpus.warnings()),
        ("mine", &[Warning::InnerFolders, Warning::MaybePair][..])
    );
    assert_eq!(ids(&corpus), ["a", "b:1", "b:2"]);
    assert_eq!(ids(&read(&top.path().join("mine/old")).unwrap()), ["c.1", "c.2"]);
    assert_eq!(read(&top.path().join("mine/b.txt")).unwrap().name(), "b");
    assert!(matches!(read(top.path()).unwrap_err().fault(), Fault::NoFiles));
}

#[test]
fn one_bad_file_refuses_the_folder() {
    for (text, line) in [("\n1 1/0 3", Some(2)), ("# nothing\n", None), ("id,board\n", None)] {
        let top = folder(&[("a.txt", "1 2/0 3"), ("b.txt", text)]);
        let error = read(top.path()).unwrap_err();
        assert_eq!((Path::new(error.file()), error.line()), (&*top.path().join("b.txt"), line));
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let path = folder(&[]);
    File::create(path.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(matches!(read(path.path()).unwrap_err().fault(), Fault::TooLarge));
}

#[test]
fn a_board_has_at_most_256_cells() {
    let grid = |side: usize, between_tiles: &str, between_rows: &str| {
        let tiles: Vec<_> = (1..=side * side).map(|tile| tile.to_string()).collect();
        let rows: Vec<_> = tiles.chunks(side).map(|row| row.join(between_tiles)).collect();
        rows.join(between_rows)
    };
    for (between_tiles, between_rows) in [(" ", "\n"), (" ", "/"), (" ", " "), ("\n", "\n")] {
        let largest = boards(grid(16, between_tiles, between_rows), "");
        assert_eq!(largest, grid(16, " ", "/").replace("256", "0"));
        assert_refused(grid(17, between_tiles, between_rows), "", 1, "more than 256 cells");
    }
}

#[test]
fn a_row_past_the_limit_is_refused() {
    let text = format!("id,board\n1,1 2/0 3{}", ",".repeat(9 << 20));
    let error = Corpus::from_text("input", &text, &ReadOptions::default()).unwrap_err();
    assert!(matches!((error.line(), error.fault()), (Some(2), Fault::RowTooLong)));
}
