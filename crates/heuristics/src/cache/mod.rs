//! Tables that outlive a process, as files in the cache folder.
//!
//! The cache only ever saves time. A file that fails its checksum is built again, and where the
//! folder cannot be written the table simply stays in memory.

mod file;
mod folder;

pub use folder::{CachedTable, clear, list};

use bytesize::ByteSize;
use file::Mapped;
use slidebench_core::{PrepareError, TableEvent, Tables};
use std::{io, ops::Deref, path::Path, thread, time::Duration};

/// The words of a table, freshly built or mapped from its file.
pub struct Words(Storage);

enum Storage {
    Built(Vec<u64>),
    Mapped(Mapped),
}

impl Deref for Words {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        match &self.0 {
            Storage::Built(words) => words,
            Storage::Mapped(file) => file.words(),
        }
    }
}

/// What a build is handed, to tell how far it has come.
pub struct Progress<'a> {
    name: &'a str,
    tables: &'a Tables,
}

impl Progress<'_> {
    /// Reports the share of the work that is done, from 0 to 1.
    ///
    /// # Errors
    /// If the user has cancelled.
    pub fn report(&self, share: f64) -> Result<(), PrepareError> {
        self.tables.notify(TableEvent::Progress(self.name, share));
        self.tables.check_cancelled()
    }
}

/// How to make one table.
pub struct Recipe<'a, Build> {
    /// Its name, which must tell its contents from those of every other table.
    pub name: &'a str,
    /// The memory that building it takes.
    pub bytes_to_build: u64,
    /// Builds it. This runs in a rayon pool with a thread for each core.
    pub build: Build,
}

impl<Build: FnOnce(&Progress<'_>) -> Result<Vec<u64>, PrepareError> + Send> Recipe<'_, Build> {
    /// The table from the cache, or else built and saved there.
    ///
    /// # Errors
    /// If the build does not fit in memory, or is cancelled.
    pub fn fetch(self, tables: &Tables) -> Result<Words, PrepareError> {
        // A thread and a pool of its own, because a rayon worker that waits takes up other work,
        // and the caller may be a worker whose other work waits for this very table.
        // Sizes that were left to default would be read from the environment.
        const STACK_BYTES: usize = 4 << 20;
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let no_threads = |error: &dyn std::error::Error| {
            PrepareError::Unsupported(format!("cannot start a thread: {error}"))
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(tables.threads().unwrap_or_else(cores))
            .stack_size(STACK_BYTES)
            .build()
            .map_err(|error| no_threads(&error))?;
        thread::scope(|scope| {
            let fetching = thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, || pool.install(|| self.fetch_here(tables)));
            fetching
                .map_err(|error| no_threads(&error))?
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn fetch_here(self, tables: &Tables) -> Result<Words, PrepareError> {
        let name = self.name;
        let Some(folder) = tables.cache_folder() else {
            return Ok(Words(Storage::Built(self.build_here(tables)?)));
        };
        let path = folder::table_path(folder, name);
        if let Ok(file) = Mapped::open(&path, name) {
            return Ok(Words(Storage::Mapped(file)));
        }
        self.check_memory(tables)?;
        let _turn = self.wait_for_turn(folder, tables)?;
        match Mapped::open(&path, name) {
            Ok(file) => return Ok(Words(Storage::Mapped(file))),
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) => {}
            Err(error) => note(tables, format!("{}: {error}; building it again", path.display())),
        }
        let words = self.build_here(tables)?;
        if let Err(error) = file::save(&path, name, &words) {
            note(
                tables,
                format!("cannot save {}: {error}; the table stays in memory", path.display()),
            );
        }
        Ok(Words(Storage::Built(words)))
    }

    /// Waits while another process builds the same table. The lock only spares work: where
    /// locks fail or mislead, both build it, and each renames a whole file into place.
    fn wait_for_turn(
        &self,
        folder: &Path,
        tables: &Tables,
    ) -> Result<Option<std::fs::File>, PrepareError> {
        const WORTH_WAITING_FOR: u64 = 16 << 20;
        let lock = (self.bytes_to_build >= WORTH_WAITING_FOR)
            .then(|| folder::lock_file(folder, self.name));
        let Some(Ok(lock)) = lock else { return Ok(None) };
        let is_taken = || matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        if is_taken() {
            note(tables, format!("waiting for another process to build {}", self.name));
            while is_taken() {
                tables.check_cancelled()?;
                thread::sleep(Duration::from_millis(50));
            }
        }
        Ok(Some(lock))
    }

    fn check_memory(&self, tables: &Tables) -> Result<(), PrepareError> {
        match tables.memory().filter(|&memory| memory < self.bytes_to_build) {
            Some(memory) => Err(PrepareError::Unsupported(format!(
                "building {} needs {} of memory, but there is only {}",
                self.name,
                ByteSize(self.bytes_to_build),
                ByteSize(memory)
            ))),
            None => Ok(()),
        }
    }

    fn build_here(self, tables: &Tables) -> Result<Vec<u64>, PrepareError> {
        self.check_memory(tables)?;
        tables.check_cancelled()?;
        tables.notify(TableEvent::Started(self.name));
        let words = (self.build)(&Progress { name: self.name, tables });
        tables.notify(TableEvent::Finished(self.name));
        words
    }
}

/// Whether the cache has a file for the table `name`, sound or not.
pub fn holds(name: &str, tables: &Tables) -> bool {
    tables.cache_folder().is_some_and(|folder| folder::table_path(folder, name).is_file())
}

fn note(tables: &Tables, text: String) {
    tables.notify(TableEvent::Note(&text));
}
