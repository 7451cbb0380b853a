//! The functions on stored results.

use crate::calls;
use crate::errors::Noted;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use pyo3::{IntoPyObjectExt, exceptions::PyValueError};
use serde_json::Value;
use slidebench::embedding;
use slidebench_results::{Reader, header};
use std::{ffi::OsString, io, path::PathBuf};

/// The cells of a results CSV of any format, by the names of today's columns.
#[pyfunction]
pub fn columns<'py>(py: Python<'py>, csv: &[u8]) -> PyResult<Bound<'py, PyDict>> {
    let bad_input = |error: &dyn ToString| PyValueError::new_err(error.to_string());
    let names = header().trim_end().split(',');
    let columns: Vec<_> = names.map(|name| (name, PyList::empty(py))).collect();
    let mut reader = Reader::new(csv).map_err(|error| bad_input(&error))?;
    while let Some(record) = reader.next_record().map_err(|error| bad_input(&error))? {
        py.check_signals()?;
        let row = serde_json::to_value(record).map_err(|error| bad_input(&error))?;
        columns.iter().try_for_each(|(name, cells)| cells.append(cell(py, &row[name])?))?;
    }
    pyo3::types::IntoPyDict::into_py_dict(columns, py)
}

fn cell(py: Python<'_>, value: &Value) -> PyResult<Py<PyAny>> {
    match (value.as_str(), value.as_u64()) {
        (Some(text), _) => text.into_py_any(py),
        (_, Some(whole)) => whole.into_py_any(py),
        _ => value.as_f64().into_py_any(py),
    }
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
#[pyfunction]
pub fn replace_file(py: Python<'_>, path: PathBuf, contents: &[u8]) -> PyResult<()> {
    let written =
        py.detach(|| slidebench_results::replace_file(&path, |file| file.write_all(contents)));
    let located = |error: io::Error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
    };
    Ok(written.map_err(located)?)
}

#[pyfunction]
pub fn report(words: Vec<OsString>, tick: &Bound<'_, PyAny>) -> PyResult<Noted<()>> {
    calls::aside(tick, move |_| embedding::report(&words))?.result
}

#[pyfunction]
pub fn compare(words: Vec<OsString>, tick: &Bound<'_, PyAny>) -> PyResult<Noted<(bool, String)>> {
    calls::aside(tick, move |_| embedding::compare(&words))?.result
}
