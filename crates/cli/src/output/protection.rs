//! The files that a command must not write over.
//!
//! A report, a page or a trace can be made again, so it replaces an older one without asking.
//! Inputs and results cannot be made again.

use crate::cluster::Frozen;
use anyhow::{Context, Result, ensure};
use same_file::Handle;
use slidebench_results::{Metadata, ReadError, Reader, is_stream};
use slidebench_trace::holds_only_traces;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

/// Refuses a file to be `written` that is one of `inputs`.
pub fn spare_inputs(written: &Path, inputs: &[PathBuf]) -> Result<()> {
    let is_input = !is_stream(written) && inputs.iter().any(|input| is_read_from(written, input));
    ensure!(!is_input, "{} is an input, and is never overwritten", written.display());
    Ok(())
}

/// Refuses to put a `document`, such as a report, over results, their metadata or a cluster's plan.
pub fn spare_results(written: &Path, document: &str) -> Result<()> {
    spare(written, holds_results, &format!("results, which a {document} never overwrites"))
}

/// Refuses to put a trace's CSV over anything but an older one, since any other may be a corpus.
pub fn spare_all_but_traces(written: &Path) -> Result<()> {
    let holds_other = |path: &Path| Ok(!holds_only_traces(File::open(path)?)?);
    spare(written, holds_other, "something else, which a trace never overwrites")
}

fn spare(path: &Path, is_kept: impl Fn(&Path) -> io::Result<bool>, contents: &str) -> Result<()> {
    let name = path.display();
    let is_kept = path.is_file() && is_kept(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(!is_kept, "{name} holds {contents}");
    Ok(())
}

/// Either the name or the contents can tell, since results may have been damaged or renamed.
fn holds_results(path: &Path) -> io::Result<bool> {
    let name = path.to_string_lossy().to_lowercase();
    let open = || File::open(path).map(BufReader::new);
    Ok(name.ends_with(".csv")
        || name.ends_with(".meta.json")
        || Metadata::path_for(path).exists()
        || !matches!(Reader::new(open()?), Err(ReadError::Empty | ReadError::NotResults(_)))
        || serde_json::from_reader::<_, Metadata>(open()?).is_ok()
        || serde_json::from_reader::<_, Frozen>(open()?).is_ok())
}

/// Whether reading `input`, which may be `-` or a folder, reads the file `path`.
fn is_read_from(path: &Path, input: &Path) -> bool {
    let Ok(file) = Handle::from_path(path) else { return false };
    if input == "-" {
        return Handle::stdin().is_ok_and(|stdin| stdin == file);
    }
    let entries = input.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let entries = entries.filter(|entry| !is_of_results(entry));
    // Opening a pipe that has been read to its end would wait for ever.
    let mut files = entries.chain([input.into()]).filter(|input| input.is_file());
    files.any(|input| Handle::from_path(input).is_ok_and(|input| input == file))
}

/// Whether `path` is a results file or its metadata, which a folder's boards do not include.
fn is_of_results(path: &Path) -> bool {
    Metadata::path_for(path).exists() || path.to_string_lossy().ends_with(".meta.json")
}
