//! The workbenches that no call is using.
//!
//! Each call takes one, so that stopping it stops no other thread's. The lock is taken only while
//! attached to the interpreter, so it is never held across a fork.

use crate::locking::lock;
use pyo3::prelude::*;
use slidebench::embedding::Workbench;
use slidebench_core::TableEvent;
use std::sync::Mutex;

static IDLE: Mutex<Vec<Workbench>> = Mutex::new(Vec::new());

/// The one that was used last, which has the most tables, or else a new one.
pub fn take(_: Python<'_>) -> Workbench {
    let idle = lock(&IDLE).pop();
    idle.unwrap_or_else(|| Workbench::new(log))
}

pub fn give_back(_: Python<'_>, workbench: Workbench) {
    workbench.cancellation().reset();
    lock(&IDLE).push(workbench);
}

fn log(event: TableEvent<'_>) {
    let message = match event {
        TableEvent::Started(name) => format!("building {name}"),
        TableEvent::Note(text) => text.into(),
        _ => return,
    };
    // A build goes on, whatever is wrong with the user's logging.
    let _ = Python::try_attach(|py| {
        let logger = py.import("logging")?.call_method1("getLogger", ("slidebench",))?;
        logger.call_method1("info", (message,)).map(drop)
    });
}
