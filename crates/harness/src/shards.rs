//! Splitting a plan among machines, and joining what they wrote.

use crate::grid::Grid;
use crate::{Error, Journal, Progress, journal, provenance};
use slidebench_instances::Instance;
use slidebench_results::{Metadata, Shard};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// For each of `instances`, whether it falls to `shard`. The hardest are dealt first.
pub(crate) fn share_of<'a>(
    shard: Shard,
    instances: impl Iterator<Item = &'a Instance>,
) -> Vec<bool> {
    let mut ranking: Vec<_> = instances.map(difficulty).map(Reverse).zip(0..).collect();
    ranking.sort_unstable();
    let mut share = vec![false; ranking.len()];
    for (rank, (_, index)) in ranking.into_iter().enumerate() {
        share[index] = shard.takes(rank);
    }
    share
}

/// A guess that every machine makes alike. Within a size it is the shortest length where that is
/// known, and else the Manhattan distance.
fn difficulty(instance: &Instance) -> impl Ord + use<> {
    let puzzle = instance.puzzle();
    let length = instance.optimal_length().unwrap_or_else(|| puzzle.manhattan_distance());
    (puzzle.is_solvable(), puzzle.shape().cells(), length)
}

/// How many of its planned runs the results file `results` holds.
///
/// # Errors
/// If the file or its metadata is missing or damaged.
pub fn progress_of(results: &Path) -> Result<Progress, Error> {
    let metadata = provenance::read(results)?;
    let planned = Grid::of(&metadata).runs_of(metadata.shard);
    Ok(Progress { planned, done: journal::count_runs(results, &metadata)? })
}

/// Results files that are shards of one plan. Some may be missing or unfinished.
pub struct Shards {
    /// Never empty.
    files: BTreeMap<Shard, (PathBuf, Metadata)>,
}

impl Shards {
    /// The shards that lie directly in `folders`, if there are any.
    ///
    /// # Errors
    /// If some metadata is damaged, or the shards do not belong together.
    pub fn find(folders: &[PathBuf]) -> Result<Option<Self>, Error> {
        let mut files = BTreeMap::<Shard, (PathBuf, Metadata)>::new();
        for path in folders.iter().flat_map(|folder| provenance::results_in(folder)) {
            let metadata = provenance::read(&path)?;
            let Some(shard) = metadata.shard else { continue };
            let twin =
                files.get(&shard).map(|(twin, _)| (twin, format!("the same shard, {shard}")));
            let stranger = files
                .values()
                .next()
                .and_then(|(first, theirs)| Some((first, mismatch(&metadata, theirs)?)));
            if let Some((other, difference)) = stranger.or(twin) {
                return Err(Error::CannotMerge { path, other: other.clone(), difference });
            }
            files.insert(shard, (path, metadata));
        }
        Ok((!files.is_empty()).then_some(Self { files }))
    }

    /// The metadata of the lowest shard. The others agree with it on all that matters.
    pub fn metadata(&self) -> &Metadata {
        &self.files.values().next().expect("there is a shard").1
    }

    /// Every command that added rows to a shard.
    pub fn commands(&self) -> impl Iterator<Item = &Vec<String>> {
        self.files.values().flat_map(|(_, metadata)| metadata.every_command())
    }

    /// Every shard of the plan, with its file if it has one.
    pub fn all(&self) -> impl Iterator<Item = (Shard, Option<&Path>)> {
        let count = self.metadata().shard.map_or(0, Shard::count);
        Shard::all(count).map(|shard| (shard, self.files.get(&shard).map(|(path, _)| &**path)))
    }

    /// How the shards differ, short of forbidding the merge. Each difference comes once.
    pub fn warnings(&self) -> Vec<String> {
        let mut first_with = BTreeMap::new();
        for (path, metadata) in self.files.values() {
            for doubt in provenance::doubts(metadata, self.metadata()) {
                first_with.entry(doubt).or_insert(path.display());
            }
        }
        first_with.iter().map(|(doubt, path)| format!("{path} was made with {doubt}")).collect()
    }

    /// Appends the rows of every shard to `journal`, which must be for the whole plan.
    ///
    /// # Errors
    /// If a file cannot be read or written, or the rows do not add up to the plan.
    pub fn copy_into(&self, journal: &Journal) -> Result<(), Error> {
        self.files.values().try_for_each(|(path, _)| journal.append_file(path))?;
        let grid = Grid::of(self.metadata());
        let (done, planned) = (journal.count_within(&grid), grid.runs());
        if done == planned { Ok(()) } else { Err(Error::Overlap { done, planned }) }
    }
}

/// What shows that `theirs` and `ours` are not shards of one plan, if anything.
fn mismatch(theirs: &Metadata, ours: &Metadata) -> Option<String> {
    let count = |metadata: &Metadata| metadata.shard.map(|shard| shard.count().to_string());
    let split = |metadata| [("number of shards", count(metadata))];
    provenance::mismatch(theirs, ours)
        .or_else(|| provenance::differences(split(theirs), split(ours)).next())
}
