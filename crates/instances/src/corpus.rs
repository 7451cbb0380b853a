//! A named list of instances, and its stored form.

use crate::{Goal, Instance, Warning};
use slidebench_core::Metric;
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

    /// Writes `id,board,goal,optimal_length`, or under a metric `id,board,goal,metric,optimal_cost`.
    /// Under the same metric, that reads back as the same instances.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_csv(&self, output: impl io::Write) -> io::Result<()> {
        let has_metric = self.instances.iter().any(|each| each.puzzle().metric() != Metric::Unit);
        let last: &[_] = if has_metric { &["metric", "optimal_cost"] } else { &["optimal_length"] };
        let mut writer = csv::Writer::from_writer(output);
        writer.write_record(["id", "board", "goal"].iter().chain(last)).map_err(io_error)?;
        for instance in &self.instances {
            let (puzzle, metric) = (instance.puzzle(), instance.puzzle().metric());
            let row = [
                Some(spreadsheet_text::guard(&instance.id()).to_string()),
                Some(puzzle.start().to_string()),
                Some(Goal::from(puzzle.goal()).to_string()),
                has_metric.then(|| metric.to_string()),
                Some(instance.optimum.map(|cost| cost.written(metric)).unwrap_or_default()),
            ];
            writer.write_record(row.iter().flatten()).map_err(io_error)?;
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
