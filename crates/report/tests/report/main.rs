//! The report crate, as the command line uses it.

mod charts;
mod class;
mod compare;
mod documents;
mod history;
mod instructions;
mod presentation;
mod reading;
mod records;
mod summary;
mod timing;
