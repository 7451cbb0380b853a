//! The metadata file, and whether two sets of results may go into one file.

use crate::Error;
use bytesize::ByteSize;
use slidebench_results::{FORMAT_VERSION, Metadata, shell};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The metadata of the results file `results`.
///
/// # Errors
/// If it is missing, is not metadata, or is of a later format, whose columns we would drop.
pub fn read(results: &Path) -> Result<Metadata, Error> {
    let path = Metadata::path_for(results);
    let read = || {
        let metadata = Metadata::read_beside(results)?;
        let is_plausible = metadata.instances <= 1 << 31 && metadata.repeats <= 1 << 20;
        is_plausible
            .then_some(metadata)
            .ok_or_else(|| io::Error::other("its plan is impossibly large"))
    };
    let metadata = read().map_err(Error::file("read the metadata", &path))?;
    let is_later = metadata.format_version > FORMAT_VERSION;
    if is_later { Err(Error::LaterFormat(results.into())) } else { Ok(metadata) }
}

/// The files in `folder` that have metadata beside them, by name.
pub fn results_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = entries.filter(|path| Metadata::path_for(path).exists()).collect();
    files.sort();
    files
}

pub(crate) fn write(results: &Path, metadata: &Metadata) -> Result<(), Error> {
    metadata.write_beside(results).map_err(Error::file("write", &Metadata::path_for(results)))
}

/// What forbids putting rows made under `theirs` among those made under `ours`, if anything.
pub(crate) fn conflict(theirs: &Metadata, ours: &Metadata) -> Option<String> {
    if theirs.metric != ours.metric {
        return Some(format!("another metric: {}, not {}", theirs.metric, ours.metric));
    } else if theirs.corpus_hash != ours.corpus_hash {
        return Some("another corpus (other boards, goals, ids or corpus names)".into());
    }
    let mut shared = theirs.solvers.iter().filter(|name| ours.solvers.contains(name));
    if let Some(difference) = shared.find_map(|name| solver_conflict(name, theirs, ours)) {
        return Some(difference);
    }
    let terms = |metadata: &Metadata| {
        let time = metadata.time_limit_ns.map(Duration::from_nanos).map(humantime::format_duration);
        let memory = metadata.memory_limit_bytes;
        let memory = memory.map(|bytes| format!("{} ({bytes} bytes)", ByteSize(bytes)));
        [
            ("label", metadata.label.clone()),
            ("build profile", Some(metadata.profile.clone())),
            ("time limit", time.map(|time| time.to_string())),
            ("memory limit", memory),
            ("node limit", metadata.node_limit.map(|nodes| nodes.to_string())),
        ]
    };
    differences(terms(theirs), terms(ours)).next()
}

/// What shows that the solver `name` is not the same in both, if anything.
fn solver_conflict(name: &str, theirs: &Metadata, ours: &Metadata) -> Option<String> {
    // Format 1 has guarantees in its rows alone, where the journal checks them.
    let have_guarantees = [theirs, ours].iter().all(|plan| plan.guarantees.contains_key(name));
    let terms = |metadata: &Metadata| {
        [
            ("command", metadata.programs.get(name).map(|words| shell::join(words))),
            ("set of flags", metadata.program_flags.get(name).map(|words| shell::join(words))),
            ("guarantee", metadata.guarantees.get(name).filter(|_| have_guarantees).cloned()),
        ]
    };
    let difference = differences(terms(theirs), terms(ours)).next()?;
    Some(difference.replacen(':', &format!(" for {name}:"), 1))
}

/// What shows that `theirs` and `ours` are not the very same experiment, if anything.
pub fn mismatch(theirs: &Metadata, ours: &Metadata) -> Option<String> {
    let terms = |metadata: &Metadata| {
        let mut solvers = metadata.solvers.clone();
        solvers.sort();
        [
            ("set of solvers", Some(solvers.join(","))),
            ("number of repeats", Some(metadata.repeats.to_string())),
        ]
    };
    conflict(theirs, ours).or_else(|| differences(terms(theirs), terms(ours)).next())
}

/// The differences that allow mixing rows, but that their reader should know of.
pub(crate) fn doubts(theirs: &Metadata, ours: &Metadata) -> impl Iterator<Item = String> + use<> {
    let terms = |metadata: &Metadata| {
        [
            ("slidebench version", Some(metadata.version.clone())),
            ("CPU", metadata.cpu.clone()),
            ("vector level", Some(metadata.vector_level.clone())),
            ("commit", metadata.commit.clone()),
        ]
    };
    differences(terms(theirs), terms(ours))
}

type Terms<const COUNT: usize> = [(&'static str, Option<String>); COUNT];

pub(crate) fn differences<const COUNT: usize>(
    theirs: Terms<COUNT>,
    ours: Terms<COUNT>,
) -> impl Iterator<Item = String> {
    let differing = theirs.into_iter().zip(ours).filter(|(theirs, ours)| theirs != ours);
    differing.map(|((name, theirs), (_, ours))| {
        let [theirs, ours] = [theirs, ours].map(|value| value.unwrap_or_else(|| "none".into()));
        format!("another {name}: {theirs}, not {ours}")
    })
}
