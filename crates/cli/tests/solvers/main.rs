//! Every built-in solver, held against published answers and a plain breadth-first search.

mod algorithms;
mod any_shape;
mod batched;
mod boards;
mod budgets;
mod custom;
mod eight_puzzle;
mod fast_paths;
mod heuristics;
mod metrics;
mod pincer;
mod published;
mod qualities;
mod specs;
mod support;
mod toolkit;
mod traces;

#[global_allocator]
static ALLOCATOR: slidebench::CountingAllocator = slidebench::CountingAllocator;
