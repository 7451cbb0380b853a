//! Reads and generates boards through the public interface, a module a topic.

mod built_in;
mod costs;
mod dressed;
mod files;
mod generate;
mod goals;
mod notation;
mod partial;
mod properties;
mod reading;
mod records;
mod text;
