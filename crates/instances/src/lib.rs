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
mod corpus;
mod error;
mod generate;
mod goal;
mod instance;
mod notation;
mod optimum;
mod read;

pub use built_in::BuiltIn;
pub use corpus::{Corpus, MAX_BOARDS};
pub use error::{Fault, ReadError, Warning};
pub use generate::{Distance, GenerateError, Generator};
pub use goal::Goal;
pub use instance::Instance;
pub use notation::{Notation, NotationError};
pub use read::ReadOptions;
