//! Locks that still work after a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Python turns a panic into an exception and goes on, so later calls must get the lock too.
pub fn lock<Value>(mutex: &Mutex<Value>) -> MutexGuard<'_, Value> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
