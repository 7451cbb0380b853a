//! Puts the harness to work on solvers that follow a script, a module a topic.

mod anytime;
mod journal;
mod measuring;
mod metrics;
mod scripted;
mod verdicts;

#[global_allocator]
static ALLOCATOR: slidebench_core::meter::CountingAllocator =
    slidebench_core::meter::CountingAllocator;
