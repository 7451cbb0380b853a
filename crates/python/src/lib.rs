//! `slidebench._native`, the Rust half of the package. The Python files beside it are the other.
//!
//! They turn users' values into text, and tuples and bytes into results. The work is that of
//! `slidebench::embedding`. What is left here is where it runs (`calls`), and how it calls users'
//! Python code (`referee`, `heuristic`, `solver`).
#![cfg(feature = "module")]

mod calls;
mod errors;
mod files;
mod functions;
mod heuristic;
mod locking;
mod referee;
mod requests;
mod solver;
mod workbenches;

#[global_allocator]
static ALLOCATOR: slidebench::CountingAllocator = slidebench::CountingAllocator;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::calls::interrupt;
    #[pymodule_export]
    use crate::files::{columns, compare, replace_file, report};
    #[pymodule_export]
    use crate::functions::{distances, generate, run, solve, verify};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init() -> pyo3::PyResult<()> {
        slidebench::embedding::cap_vector_level().map_err(pyo3::exceptions::PyValueError::new_err)
    }
}
