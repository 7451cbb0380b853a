//! Reads the boards that people bring, and generates new ones.
//!
//! A [`Corpus`] is a named list of [`Instance`]s, read from text, a file or a folder under some
//! [`ReadOptions`]. A bad board is a [`ReadError`] that gives the file, the line and the cause.
//! A [`BuiltIn`] corpus needs no file, and a [`Generator`] makes one from a seed.
//!
//! ```
//! use slidebench_instances::{Corpus, ReadOptions};
//!
//! let corpus = Corpus::from_text("example", "2 3 4 1 5 x 7 6 8", &ReadOptions::default())?;
//! assert_eq!(corpus.instances()[0].puzzle().start().to_string(), "2 3 4/1 5 0/7 6 8");
//! # Ok::<(), slidebench_instances::ReadError>(())
//! ```

mod built_in;
mod columns;
mod corpus;
mod error;
mod generate;
mod goal;
mod instance;
mod limits;
mod names;
mod notation;
mod optimum;
mod options;
mod partial;
mod read;
mod warning;

pub use built_in::BuiltIn;
pub use corpus::Corpus;
pub use error::{Fault, ReadError};
pub use generate::{Distance, GenerateError, Generator, Quota};
pub use goal::Goal;
pub use instance::Instance;
pub use limits::MAX_INPUT_BYTES;
pub use notation::{Notation, NotationError};
pub use options::ReadOptions;
pub use warning::Warning;
