//! Calls users' Python code from a search, and stops it.
//!
//! Such code looks at no budget. So when its time is up, or at Ctrl-C, an exception is raised inside
//! it, as the interpreter does for Ctrl-C on the main thread.
#![allow(unsafe_code)]

use crate::locking::lock;
use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt};
use pyo3::{create_exception, ffi, prelude::*};
use slidebench::{Cancellation, Stop};
use std::cell::Cell;
use std::sync::Mutex;
use std::{ptr, time::Instant};

// It is no `Exception`, so that `except Exception` lets it through.
create_exception!(slidebench, Stopped, PyBaseException, "The search is over.");

thread_local! {
    static IS_IN_TURN: Cell<bool> = const { Cell::new(false) };
}

/// Watches over the Python code of one call. Its locks are taken only while attached.
pub struct Referee {
    cancellation: Cancellation,
    turns: Mutex<Vec<Turn>>,
    /// The first exception that a user's code raised, or its `KeyboardInterrupt`.
    raised: Mutex<Option<PyErr>>,
}

/// A user's function that is running.
struct Turn {
    thread: std::ffi::c_ulong,
    deadline: Option<Instant>,
    is_stopped: bool,
}

impl Referee {
    pub fn new(cancellation: Cancellation) -> Self {
        Self { cancellation, turns: Mutex::default(), raised: Mutex::default() }
    }

    /// Whether this thread is in a user's function that a search has called.
    pub fn is_in_turn() -> bool {
        IS_IN_TURN.get()
    }

    /// Lets `work` run until `deadline`, and keeps its exception.
    pub fn give_turn<Value>(
        &self,
        py: Python<'_>,
        deadline: Option<Instant>,
        work: impl FnOnce() -> PyResult<Value>,
    ) -> Result<Value, Stop> {
        // SAFETY: any thread may call this at any time.
        let thread = unsafe { ffi::PyThread_get_thread_ident() };
        lock(&self.turns).push(Turn { thread, deadline, is_stopped: false });
        let was_in_turn = IS_IN_TURN.replace(true);
        let result = work();
        IS_IN_TURN.set(was_in_turn);
        let turn = lock(&self.turns).extract_if(.., |turn| turn.thread == thread).next();
        if turn.is_some_and(|turn| turn.is_stopped) {
            // The function may have ended before the exception reached it.
            raise_in(py, thread, false);
            let is_cancelled = self.cancellation.is_cancelled();
            return Err(if is_cancelled { Stop::Interrupted } else { Stop::TimeLimit });
        }
        result.map_err(|error| self.keep(py, error))
    }

    /// Stops the functions whose time is up, or all after a cancellation. One that swallows the
    /// exception gets another at the next call.
    pub fn stop_overdue(&self, py: Python<'_>) {
        let now = Instant::now();
        for turn in lock(&self.turns).iter_mut() {
            if self.cancellation.is_cancelled() || turn.deadline.is_some_and(|end| now > end) {
                turn.is_stopped = true;
                raise_in(py, turn.thread, true);
            }
        }
    }

    /// The exception that was kept, if any.
    pub fn take_raised(&self, _: Python<'_>) -> Option<PyErr> {
        lock(&self.raised).take()
    }

    fn keep(&self, py: Python<'_>, error: PyErr) -> Stop {
        if error.is_instance_of::<PyKeyboardInterrupt>(py) {
            self.cancellation.cancel();
            let _earlier = lock(&self.raised).replace(error);
            return Stop::Interrupted;
        }
        let description = describe(py, &error).unwrap_or_else(|_| error.to_string());
        lock(&self.raised).get_or_insert_with(|| error.clone_ref(py));
        Stop::Failed(description)
    }
}

fn describe(py: Python<'_>, error: &PyErr) -> PyResult<String> {
    let exception = error.clone_ref(py).into_value(py);
    py.import("slidebench._plugins")?.call_method1("describe", (exception,))?.extract()
}

/// Has `thread` raise [`Stopped`] when it next runs Python code, or else withdraws that.
fn raise_in(py: Python<'_>, thread: std::ffi::c_ulong, is_wanted: bool) {
    let class = py.get_type::<Stopped>();
    let exception = if is_wanted { class.as_ptr() } else { ptr::null_mut() };
    // SAFETY: `py` shows that we are attached. The exception is a live class or null, and no
    // reference to it is stolen. A thread that is gone is not found, which does no harm.
    unsafe { ffi::PyThreadState_SetAsyncExc(thread as _, exception) };
}
