//! The metadata file, and whether two sets of results may go into one file.

use crate::Error;
use crate::journal::replace_file;
use bytesize::ByteSize;
use slidebench_results::Metadata;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

/// The metadata of the results file `results`.
///
/// # Errors
/// If it is missing or is not metadata.
pub fn read(results: &Path) -> Result<Metadata, Error> {
    let path = Metadata::path_for(results);
    let read = || {
        let metadata: Metadata = serde_json::from_slice(&fs::read(&path)?)?;
        let is_plausible = metadata.instances <= 1 << 31 && metadata.repeats <= 1 << 20;
        is_plausible
            .then_some(metadata)
            .ok_or_else(|| io::Error::other("its plan is impossibly large"))
    };
    read().map_err(Error::file("read the metadata", &path))
}

/// The files in `folder` that have metadata beside them, by name.
pub fn results_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = entries.filter(|path| Metadata::path_for(path).exists()).collect();
    files.sort();
    files
}

pub(crate) fn write(results: &Path, metadata: &Metadata) -> Result<(), Error> {
    let path = Metadata::path_for(results);
    replace_file(&path, |output| {
        let written = serde_json::to_writer_pretty(&mut *output, metadata).map_err(io::Error::from);
        written.and_then(|()| writeln!(output)).map_err(Error::Output)
    })
}

/// What forbids putting rows made under `theirs` among those made under `ours`, if anything.
pub(crate) fn conflict(theirs: &Metadata, ours: &Metadata) -> Option<String> {
    if theirs.corpus_hash != ours.corpus_hash {
        return Some("another corpus (other boards, goals, ids or corpus names)".into());
    }
    for (name, words) in &theirs.programs {
        if ours.solvers.contains(name) && ours.programs.get(name) != Some(words) {
            return Some(format!("another command for {name}: {}", words.join(" ")));
        }
    }
    let terms = |metadata: &Metadata| {
        let time = metadata.time_limit_ns.map(Duration::from_nanos).map(humantime::format_duration);
        let memory = metadata.memory_limit_bytes;
        let memory = memory.map(|bytes| format!("{} ({bytes} bytes)", ByteSize(bytes)));
        [
            ("format version", Some(metadata.format_version.to_string())),
            ("slidebench version", Some(metadata.version.clone())),
            ("build profile", Some(metadata.profile.clone())),
            ("time limit", time.map(|time| time.to_string())),
            ("memory limit", memory),
            ("node limit", metadata.node_limit.map(|nodes| nodes.to_string())),
        ]
    };
    differences(terms(theirs), terms(ours)).next()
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
