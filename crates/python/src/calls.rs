//! Where a call's work runs, so that Ctrl-C stops it and other Python threads go on meanwhile.
//!
//! Python handles signals on the main thread, between its own instructions. So work goes [`aside`],
//! to a thread of its own, while the caller waits and lets the handlers run. A thread costs more
//! than a small search, so `solve` works [`in_place`] where it can, and has [`interrupt`] called.

use crate::errors::{Noted, noting};
use crate::locking::lock;
use crate::referee::Referee;
use crate::workbenches;
use pyo3::prelude::*;
use slidebench::Cancellation;
use slidebench::embedding::Workbench;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(50);
/// Work that has not stopped by then, such as a function that sleeps, is left to end by itself.
const PATIENCE: Duration = Duration::from_millis(500);
/// The same as the harness's threads have. Only the pages that get used take memory.
const STACK_BYTES: usize = 32 << 20;

/// What stops the main thread's work in place. It is locked only while attached.
static FOREGROUND: Mutex<Option<Cancellation>> = Mutex::new(None);

/// What some work is handed.
pub struct Call<'a> {
    pub workbench: &'a mut Workbench,
    pub referee: &'a Arc<Referee>,
    /// Takes how many steps are done, of how many.
    pub progress: &'a dyn Fn(usize, usize),
}

/// How some work has ended.
pub struct Ending<Value> {
    pub result: PyResult<Noted<Value>>,
    /// What a user's function raised.
    pub raised: Option<PyErr>,
}

/// Stops the main thread's work in place, if it has any.
#[pyfunction]
pub fn interrupt() {
    lock(&FOREGROUND).iter().for_each(Cancellation::cancel);
}

/// Whether this thread can do a search. Within another search, it would spoil that one's count of
/// memory, and could not be stopped with it.
pub fn has_room_in_place() -> bool {
    const STACK_NEEDED: usize = 512 << 10;
    !Referee::is_in_turn() && stacker::remaining_stack().is_some_and(|free| free >= STACK_NEEDED)
}

/// Does `work` on this thread. There is no ending if [`interrupt`] has stopped it.
pub fn in_place<Value: Send>(
    py: Python<'_>,
    is_main_thread: bool,
    work: impl FnOnce(Call<'_>) -> anyhow::Result<Value> + Send,
) -> Option<Ending<Value>> {
    let mut workbench = workbenches::take(py);
    let cancellation = workbench.cancellation().clone();
    let referee = &Arc::new(Referee::new(cancellation.clone()));
    if is_main_thread {
        *lock(&FOREGROUND) = Some(cancellation.clone());
    }
    let result = py.detach(|| {
        noting(|| work(Call { workbench: &mut workbench, referee, progress: &|_, _| () }))
    });
    lock(&FOREGROUND).take_if(|_| is_main_thread);
    let raised = referee.take_raised(py);
    let has_ended = raised.is_some() || !cancellation.is_cancelled();
    workbenches::give_back(py, workbench);
    has_ended.then_some(Ending { result, raised })
}

/// Does `work` on another thread, and meanwhile calls `tick` with its progress.
///
/// # Errors
/// What `tick` or a signal's handler raises, which stops the work.
pub fn aside<Value: Send + 'static>(
    tick: &Bound<'_, PyAny>,
    work: impl FnOnce(Call<'_>) -> anyhow::Result<Value> + Send + 'static,
) -> PyResult<Ending<Value>> {
    let py = tick.py();
    let mut workbench = workbenches::take(py);
    let cancellation = workbench.cancellation().clone();
    let referee = Arc::new(Referee::new(cancellation.clone()));
    let (progress, (sender, mut receiver)) = (Arc::new(Mutex::new((0, 0))), mpsc::channel());
    let shared = (Arc::clone(&referee), Arc::clone(&progress));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let (referee, progress) = (&shared.0, &|done, planned| *lock(&shared.1) = (done, planned));
        let result = noting(|| work(Call { workbench: &mut workbench, referee, progress }));
        let _ = sender.send((workbench, result));
    })?;

    let mut look_up = || {
        let finished = wait(py, &mut receiver, &referee)?;
        let progress = *lock(&progress);
        let ticked = py.check_signals().and_then(|()| tick.call1(progress).map(drop));
        PyResult::Ok((finished, ticked))
    };
    let error = loop {
        match look_up()? {
            (Some(result), ticked) => {
                return ticked.map(|()| Ending { result, raised: referee.take_raised(py) });
            }
            (None, Err(error)) => break error,
            (None, Ok(())) => {}
        }
    };
    cancellation.cancel();
    let began = Instant::now();
    while began.elapsed() < PATIENCE && matches!(wait(py, &mut receiver, &referee), Ok(None)) {}
    Err(error)
}

/// Waits a tick for the work's result.
fn wait<Value: Send>(
    py: Python<'_>,
    receiver: &mut Receiver<(Workbench, Value)>,
    referee: &Referee,
) -> PyResult<Option<Value>> {
    referee.stop_overdue(py);
    match py.detach(move || receiver.recv_timeout(TICK)) {
        Ok((workbench, result)) => {
            workbenches::give_back(py, workbench);
            Ok(Some(result))
        }
        Err(RecvTimeoutError::Timeout) => Ok(None),
        Err(RecvTimeoutError::Disconnected) => {
            Err(pyo3::panic::PanicException::new_err("slidebench has panicked"))
        }
    }
}
