//! The file of a page that plays searches or solutions.

use crate::output::{file, protection};
use anyhow::{Result, ensure};
use slidebench_harness::Attempt;
use slidebench_instances::Instance;
use slidebench_results::Status;
use slidebench_trace::Page;
use std::path::{Path, PathBuf};

/// More boards than this are too many to watch.
const MOST_BOARDS: usize = 100;

/// Whether a file of this name is to be a page.
pub fn is_page(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
}

/// Refuses, before any search, a page that could not or must not be written to `path`.
pub fn check(path: &Path, inputs: &[PathBuf]) -> Result<()> {
    protection::spare_inputs(path, inputs)?;
    protection::spare_results(path, "page")?;
    file::check_writable(path)
}

/// The page of `solve -o`, as its answers come in.
pub struct Solutions<'a> {
    page: Page,
    path: &'a Path,
    boards: usize,
}

impl<'a> Solutions<'a> {
    /// The page at `path` for so many `boards`, which were read from `inputs`.
    pub fn new(path: &'a Path, boards: usize, inputs: &[PathBuf]) -> Result<Self> {
        ensure!(
            is_page(path),
            "-o {}: a page's name ends in .html. To keep the answers, redirect stdout with >",
            path.display()
        );
        ensure!(boards <= MOST_BOARDS, "a page plays up to {MOST_BOARDS} boards, not {boards}");
        check(path, inputs)?;
        Ok(Self { page: Page::default(), path, boards })
    }

    pub fn add(&mut self, attempt: &Attempt, instance: &Instance) {
        let solver = attempt.record("", instance).solver;
        let name = if self.boards == 1 { solver } else { format!("Board {}", instance.id()) };
        let path = attempt.path.as_ref().filter(|_| attempt.status == Status::Solved);
        let status = attempt.status.to_string();
        self.page.add_solution(&name, instance.puzzle(), path.ok_or((&status, &attempt.message)));
    }

    /// Writes the page, unless it was interrupted before its first answer.
    pub fn finish(self) -> Result<()> {
        if self.page.is_empty() {
            return Ok(());
        }
        file::write(self.path, |file| self.page.write(file))
    }
}
