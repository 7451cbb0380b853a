//! A named list of instances, and its stored form.

use crate::{Goal, Instance, Warning};
use slidebench_results::spreadsheet_text;
use std::io;

/// The most boards that are read or generated as one corpus.
pub const MAX_BOARDS: usize = 5_000_000;

/// A named list of instances.
#[derive(Clone, Debug)]
pub struct Corpus {
    pub(crate) name: String,
    pub(crate) instances: Vec<Instance>,
    pub(crate) warnings: Vec<Warning>,
}

impl Corpus {
    /// A corpus of `instances`, in that order.
    pub fn new(name: impl Into<String>, instances: Vec<Instance>) -> Self {
        Self { name: name.into(), instances, warnings: Vec::new() }
    }

    /// The name in the results: a built-in name, a file's stem or a folder's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The instances, in the order of the input.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// The instances, without the rest.
    pub fn into_instances(self) -> Vec<Instance> {
        self.instances
    }

    /// What the user should hear about how the input was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Writes `id,board,goal,optimal_length`, which reads back as the same instances.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_csv(&self, output: impl io::Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(output);
        let mut write = |row: [&str; 4]| writer.write_record(row).map_err(io_error);
        write(["id", "board", "goal", "optimal_length"])?;
        for instance in &self.instances {
            write([
                &spreadsheet_text::guard(&instance.id()),
                &instance.puzzle().start().to_string(),
                &Goal::from(instance.puzzle().goal()).to_string(),
                &instance.optimal_length().map_or_else(String::new, |length| length.to_string()),
            ])?;
        }
        writer.flush()
    }
}

/// Keeps the kind of the error, by which callers tell a closed pipe from a full disk.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
