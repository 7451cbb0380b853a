//! Many look-ups at once, so that their waits for memory overlap.
//!
//! A search fills a [`Batch`] with [`Request`]s, and the `directory` leads each to its table. They are
//! then `staged` one by one or, with AVX-512, `gathered` by `sixteen`.

mod batch;
mod directory;
#[cfg(target_arch = "x86_64")]
mod gathered;
mod request;
#[cfg(target_arch = "x86_64")]
mod sixteen;
mod staged;

use super::PatternDatabases;
use directory::Directory;
use slidebench_search::parts::VectorLevel;
use staged::Staged;

pub use batch::{Batch, Boards};
pub use request::Request;

/// Answers batches of requests to the views of one heuristic.
pub struct Reader<'a, const PATTERNS: usize, const VIEWS: usize> {
    directory: Directory<'a>,
    staged: Staged<'a>,
    #[cfg(target_arch = "x86_64")]
    gathered: Option<(gathered::Groups, gathered::Gathered<'a>)>,
}

impl<'a, const PATTERNS: usize, const VIEWS: usize> Reader<'a, PATTERNS, VIEWS> {
    /// A reader that uses no vector instructions above `level`.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn new<S>(heuristic: &'a PatternDatabases<S, PATTERNS, VIEWS>, level: VectorLevel) -> Self {
        const { assert!(VIEWS <= 4 && VIEWS * PATTERNS <= 16, "a request cannot name them all") };
        let directory = Directory::new(&heuristic.views, PATTERNS);
        Self {
            #[cfg(target_arch = "x86_64")]
            gathered: gathered::Gathered::within(level, &directory).map(|it| (it.groups(), it)),
            directory,
            staged: Staged::default(),
        }
    }

    /// Answers `batch`, whose requests are about `boards`.
    #[inline(always)]
    pub fn answer(&mut self, boards: Boards<'_, PATTERNS, VIEWS>, batch: &mut Batch) {
        #[cfg(target_arch = "x86_64")]
        if let Some((groups, gathered)) = &mut self.gathered {
            return gathered.answer(boards, batch, groups);
        }
        self.staged.answer(&self.directory, boards, batch);
    }
}
