//! The functions that take boards. `_native.pyi` says what their arguments are.

use crate::calls::{self, Call, Ending};
use crate::errors::{Noted, noting};
use crate::requests::{Boards, Limits, Plugins, Terms};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::{prelude::*, types::PyTuple};
use slidebench::embedding::{self, Draw, Race};
use slidebench::{Corpus, Instance};
use slidebench_results::Record;
use std::path::PathBuf;

/// Returns nothing if it worked in place and was interrupted.
#[pyfunction]
pub fn solve<'py>(
    request: (Boards, Terms, Option<String>, Option<Plugins>, Limits),
    tick: &Bound<'py, PyAny>,
    may_work_in_place: bool,
    is_main_thread: bool,
) -> PyResult<Option<Noted<Bound<'py, PyTuple>>>> {
    let (py, (board, terms, spec, plugins, limits)) = (tick.py(), request);
    // Only another thread can stop a Python solver.
    let has_solver = plugins.as_ref().is_some_and(Plugins::has_solvers);
    let is_in_place = may_work_in_place && !has_solver && calls::has_room_in_place();
    let work = move |Call { workbench, referee, .. }: Call<'_>| {
        let instance = terms.reading()?.board(&board.source(), "solve")?;
        let registry = plugins.map(|it| it.registry([&instance], referee)).transpose()?;
        workbench.solve(&instance, (spec.as_deref(), registry.as_ref()), &limits.allowance())
    };
    let ending = if is_in_place {
        calls::in_place(py, is_main_thread, work)
    } else {
        Some(calls::aside(tick, work)?)
    };
    let Some(Ending { result, raised }) = ending else { return Ok(None) };
    let (record, notes) = raised.map_or(result, Err)?;
    Ok(Some((fields_of_solution(py, record)?, notes)))
}

fn fields_of_solution(py: Python<'_>, record: Record) -> PyResult<Bound<'_, PyTuple>> {
    let moves = record.has_path().then_some(record.moves);
    let Record { status, length, cost, solver, expanded, generated, .. } = record;
    let Record { peak_states, peak_bytes, wall_ns, message, extra, .. } = record;
    let status = status.to_string();
    (
        status,
        moves,
        length,
        cost,
        solver,
        expanded,
        generated,
        peak_states,
        peak_bytes,
        wall_ns,
        extra,
        message,
    )
        .into_pyobject(py)
}

#[pyfunction]
pub fn verify(
    board: Boards,
    terms: Terms,
    moves: &str,
    notation: Option<&str>,
) -> PyResult<Noted<(bool, String)>> {
    noting(|| {
        let instance = terms.reading()?.board(&board.source(), "verify")?;
        embedding::verify(&instance, moves, notation)
    })
}

/// Returns the tiles of all boards, and the rows and columns of each.
#[pyfunction]
pub fn generate(
    request: (String, i128, i128, Option<Vec<i128>>, bool, String),
    limits: Limits,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Noted<(Vec<u8>, usize, usize)>> {
    let (size, count, seed, depths, at_most, goal) = request;
    let draw = Draw { size, count, seed, depths, at_most, goal };
    let work = move |Call { workbench, progress, .. }: Call<'_>| {
        let shape: slidebench::Shape = draw.size.parse()?;
        let corpus = workbench.generate(&draw, &limits.allowance(), progress)?;
        let tiles = corpus.instances().iter().flat_map(|it| it.puzzle().start().tiles());
        Ok((tiles.copied().collect(), shape.rows(), shape.columns()))
    };
    calls::aside(tick, work)?.result
}

/// Returns the bytes of an `f64` a board.
#[pyfunction]
pub fn distances(
    boards: Boards,
    terms: Terms,
    limits: Limits,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Noted<Vec<u8>>> {
    let distance = |instance: &Instance| match instance.optimal_cost() {
        _ if !instance.puzzle().is_solvable() => f64::INFINITY,
        cost => cost.unwrap_or(f64::NAN),
    };
    let work = move |Call { workbench, progress, .. }: Call<'_>| {
        let mut corpus = terms.reading()?.corpus(&boards.source())?;
        workbench.label(&mut corpus, &limits.allowance(), progress)?;
        Ok(corpus.instances().iter().map(distance).flat_map(f64::to_ne_bytes).collect())
    };
    calls::aside(tick, work)?.result
}

#[pyfunction]
pub fn run(
    corpora: Vec<Boards>,
    terms: Terms,
    race: (Vec<String>, i128, Option<String>, PathBuf),
    plugins: Plugins,
    limits: Limits,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Noted<()>> {
    let (solvers, repeat, label, output) = race;
    let surrounding = (!plugins.is_empty()).then_some(with_thread_state as _);
    let race = Race { solvers, repeat, label, output, surrounding };
    let work = move |Call { workbench, referee, progress }: Call<'_>| {
        let reading = terms.reading()?;
        let corpora = corpora.into_iter().map(|boards| reading.corpus(&boards.source()));
        let corpora = corpora.collect::<Result<Vec<_>, _>>()?;
        let registry = plugins.registry(corpora.iter().flat_map(Corpus::instances), referee)?;
        workbench.run(corpora, (&race, &registry), &limits.allowance(), progress)
    };
    let Ending { result, raised } = calls::aside(tick, work)?;
    // Any other exception is in its row.
    raised
        .filter(|error| error.is_instance_of::<PyKeyboardInterrupt>(tick.py()))
        .map_or(result, Err)
}

/// Keeps one Python thread state for a whole run. Otherwise each call of a heuristic would make
/// its own, which costs as much as the rest of a batch's trip.
fn with_thread_state(run: &mut (dyn FnMut() + Send)) {
    Python::try_attach(|py| py.detach(run));
}
