//! The report crate, as the command line uses it.

mod compare;
mod documents;
mod instructions;
mod reading;
mod records;
mod summary;
mod timing;
