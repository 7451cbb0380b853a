//! Tables that many searches share, each built once.

use crate::{Cancellation, PrepareError};
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

type Slot = Mutex<Option<Result<Arc<dyn Any + Send + Sync>, PrepareError>>>;
type Observer = dyn Fn(TableEvent<'_>) + Send + Sync;

/// News of a table that takes long enough to build for a user to wonder.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TableEvent<'a> {
    /// The build of the named table begins.
    Started(&'a str),
    /// The build of the named table has come this far, from 0 to 1.
    Progress(&'a str, f64),
    /// The build of the named table is over, whether or not it succeeded.
    Finished(&'a str),
    /// Something that the user should know, such as that a cached file was damaged.
    Note(&'a str),
}

/// The store of shared tables. By default it has no cache folder, memory limit or observer.
#[derive(Default)]
pub struct Tables {
    slots: Mutex<FxHashMap<(TypeId, String), Arc<Slot>>>,
    cache_folder: Option<PathBuf>,
    memory: Option<u64>,
    threads: Option<usize>,
    observer: Option<Box<Observer>>,
    cancellation: Cancellation,
}

impl Tables {
    /// Keeps large tables in `folder` from one process to the next.
    #[must_use]
    pub fn with_cache_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { cache_folder: Some(folder.into()), ..self }
    }

    /// Refuses any build that needs more than `bytes` of memory.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Builds on `threads` threads instead of one for each core.
    #[must_use]
    #[doc(hidden)]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Sends news of builds to `observer`.
    #[must_use]
    #[doc(hidden)]
    pub fn with_observer(self, observer: impl Fn(TableEvent<'_>) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// Stops builds once `cancellation` is set.
    #[must_use]
    pub fn with_cancellation(self, cancellation: Cancellation) -> Self {
        Self { cancellation, ..self }
    }

    /// The table of this type and `name`. The first caller builds it, and others wait for that.
    ///
    /// The name must hold all that the table depends on. For a heuristic that includes the goal,
    /// since a bidirectional search asks for one towards each end.
    ///
    /// # Errors
    /// What `build` returned, for this caller and every later one. Only after an interruption does
    /// the next caller try again.
    pub fn get_or_build<Table: Any + Send + Sync>(
        &self,
        name: &str,
        build: impl FnOnce() -> Result<Table, PrepareError>,
    ) -> Result<Arc<Table>, PrepareError> {
        let key = (TypeId::of::<Table>(), name.to_owned());
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(slots.entry(key).or_default());
        drop(slots);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        slot.take_if(|built| matches!(built, Err(PrepareError::Interrupted)));
        let table = slot.get_or_insert_with(|| Ok(Arc::new(build()?))).clone()?;
        Ok(table.downcast().expect("the type is part of the key"))
    }

    /// Where large tables are kept between processes, if anywhere.
    #[doc(hidden)]
    pub fn cache_folder(&self) -> Option<&Path> {
        self.cache_folder.as_deref()
    }

    /// The most memory that a build may need, if there is a limit.
    #[doc(hidden)]
    pub fn memory(&self) -> Option<u64> {
        self.memory
    }

    /// How many threads a build may use, if not one for each core.
    #[doc(hidden)]
    pub fn threads(&self) -> Option<usize> {
        self.threads
    }

    /// Passes `event` to the observer.
    #[doc(hidden)]
    pub fn notify(&self, event: TableEvent<'_>) {
        if let Some(observer) = &self.observer {
            observer(event);
        }
    }

    /// A long build calls this now and then.
    ///
    /// # Errors
    /// If the user has cancelled.
    pub fn check_cancelled(&self) -> Result<(), PrepareError> {
        if self.cancellation.is_cancelled() { Err(PrepareError::Interrupted) } else { Ok(()) }
    }
}
