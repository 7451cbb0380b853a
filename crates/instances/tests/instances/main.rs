//! Reads and generates boards through the public interface, a module a topic.

mod built_in;
mod costs;
mod files;
mod generate;
mod notation;
mod properties;
mod reading;
mod records;
mod text;
