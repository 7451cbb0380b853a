//! The command's errors and notes, in the words of Python.

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;
use slidebench::embedding::collecting;

/// What the command calls an argument, and what the package does.
const NAMES: [(&str, &str); 20] = [
    ("--goal blank-last", "goal='blank-last'"),
    ("--goal blank-first", "goal='blank-first'"),
    ("--goal snail", "goal='snail'"),
    ("--notation blank", "notation='blank'"),
    ("--notation tile", "notation='tile'"),
    ("--goal", "goal"),
    ("--notation", "notation"),
    ("--size", "size"),
    ("--metric", "metric"),
    ("--time-limit", "time_limit"),
    ("--memory-limit", "memory_limit"),
    ("--node-limit", "node_limit"),
    ("--jobs", "jobs"),
    ("--repeat", "repeat"),
    ("--count", "count"),
    ("--seed", "seed"),
    ("--depth", "depth"),
    ("--format", "format"),
    ("BOARD:", "board:"),
    ("MOVES:", "moves:"),
];

/// A value, and what the command would have said on the way to it.
pub type Noted<Value> = (Value, Vec<String>);

/// Does `work`. Its error is bad input.
pub fn noting<Value>(work: impl FnOnce() -> anyhow::Result<Value>) -> Result<Noted<Value>, PyErr> {
    let (result, notes) = collecting(work);
    let value = result.map_err(|error| PyValueError::new_err(reworded(&format!("{error:#}"))))?;
    Ok((value, notes.iter().map(|note| reworded(note.trim_end())).collect()))
}

fn reworded(message: &str) -> String {
    NAMES.iter().fold(message.into(), |message, (flag, name)| message.replace(flag, name))
}
