//! A named list of instances, and its stored form.

use crate::columns::Column;
use crate::optimum::Optimum;
use crate::{Goal, Instance, Warning};
use slidebench_core::Metric;
use slidebench_results::{output_error, spreadsheet_text::guard};
use std::io;

const REFERENCE: &str = "reference_length";

/// A named list of instances, read from text, a file or a folder, or built in.
#[derive(Clone, Debug)]
pub struct Corpus {
    pub(crate) name: String,
    pub(crate) instances: Vec<Instance>,
    pub(crate) columns: Vec<Column>,
    pub(crate) warnings: Vec<Warning>,
}

impl Corpus {
    /// A corpus of `instances`, in that order.
    #[doc(hidden)]
    pub fn new(name: impl Into<String>, instances: Vec<Instance>) -> Self {
        Self { name: name.into(), instances, columns: Vec::new(), warnings: Vec::new() }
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
    #[doc(hidden)]
    pub fn into_instances(self) -> Vec<Instance> {
        self.instances
    }

    /// The [`notes`](Self::notes), by kind.
    #[doc(hidden)]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// What the user should hear about how the input was read, such as a column that was taken
    /// for the goals.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(Warning::to_string)
    }

    /// Sets the least cost of the instance at `index`, under its puzzle's metric.
    #[doc(hidden)]
    pub fn set_optimal_cost(&mut self, index: usize, cost: f64) {
        self.instances[index].optimum = Some(Optimum::exactly(cost));
    }

    /// Adds a last column with a cell for each instance, in place of any of that name.
    #[doc(hidden)]
    pub fn set_column(&mut self, name: &str, cells: Vec<String>) {
        self.columns.retain(|column| column.name != name);
        self.columns
            .push(Column { name: name.into(), cells: cells.into_iter().enumerate().collect() });
    }

    /// Writes `id,board,goal,optimal_length`, or under a metric `id,board,goal,metric,optimal_cost`.
    /// Any reference lengths follow. Under the same metric, that reads back as the same instances.
    ///
    /// # Errors
    /// If `output` fails.
    #[doc(hidden)]
    pub fn write_csv(&self, output: impl io::Write) -> io::Result<()> {
        let has_metric = self.instances.iter().any(|each| each.puzzle().metric() != Metric::Unit);
        let last: &[_] = if has_metric { &["metric", "optimal_cost"] } else { &["optimal_length"] };
        let has_reference = self.needs_reference_column();
        let mut ours = [&["id", "board", "goal"], last].concat();
        ours.extend(has_reference.then_some(REFERENCE));
        let others: Vec<_> = self.columns.iter().filter(|other| !other.is_one_of(&ours)).collect();
        let names = ours.iter().copied().chain(others.iter().map(|other| &*other.name));
        let mut writer = csv::Writer::from_writer(output);
        writer.write_record(names.map(|name| guard(name).into_owned())).map_err(output_error)?;
        for (index, instance) in self.instances.iter().enumerate() {
            let (puzzle, metric) = (instance.puzzle(), instance.puzzle().metric());
            let row = [
                Some(guard(&instance.id()).into_owned()),
                Some(puzzle.start().to_string()),
                Some(Goal::of(puzzle.goal()).to_string()),
                has_metric.then(|| metric.to_string()),
                Some(instance.optimum.map(|cost| cost.written(metric)).unwrap_or_default()),
                has_reference
                    .then(|| instance.reference_length.iter().map(u32::to_string).collect()),
            ];
            let rest = others.iter().map(|other| other.stored(index).into_owned());
            writer.write_record(row.into_iter().flatten().chain(rest)).map_err(output_error)?;
        }
        writer.flush()
    }

    /// Not if the input's own column is carried along, which keeps its place and its text.
    fn needs_reference_column(&self) -> bool {
        self.instances.iter().any(|instance| instance.reference_length.is_some())
            && !self.columns.iter().any(|column| column.is_one_of(&[REFERENCE]))
    }
}
