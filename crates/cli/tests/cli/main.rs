//! Uses the program as its users do, a module a topic.

mod automatic;
mod census;
mod conventions;
mod formats;
mod generate;
mod hardships;
mod input;
mod label;
mod merge;
mod pitfalls;
mod programs;
mod promises;
mod quick;
mod report;
mod resume;
mod run;
mod sandbox;
mod seeing;
mod solve;
mod submit;
mod tables;
mod trace;
mod usage;
mod verify;
