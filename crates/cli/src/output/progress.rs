//! Progress on stderr: a bar at a terminal, and a plain line now and then in a log.

use crate::output::console;
use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};
use slidebench_core::TableEvent;
use slidebench_harness::Progress;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The progress of one piece of work. Its bar goes away when it is dropped.
pub struct Gauge {
    bar: ProgressBar,
    next_line: Instant,
}

impl Gauge {
    /// A gauge that counts `things`, such as runs, from `done` out of `planned`.
    pub fn counting(things: &str, done: usize, planned: usize) -> Self {
        let template = "{bar:24} {human_pos}/{human_len} {prefix}, {elapsed} so far{remaining}";
        let gauge = Self::new(things.into(), template, planned as u64);
        gauge.bar.set_position(done as u64);
        gauge.bar.reset_eta();
        gauge
    }

    fn new(label: String, template: &str, length: u64) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are fixed");
        let style = style.with_key("remaining", write_remaining);
        let bar = ProgressBar::new(length).with_style(style).with_prefix(label);
        Self { bar, next_line: Instant::now() + Duration::from_secs(5) }
    }

    /// Moves the gauge to `position`. Its clock moves only when this is called.
    pub fn set(&mut self, position: usize) {
        self.bar.set_position(position as u64);
        if self.bar.is_hidden() && Instant::now() >= self.next_line {
            let elapsed = Duration::from_secs(self.bar.elapsed().as_secs());
            let percent = position as u64 * 100 / self.bar.length().unwrap_or(1).max(1);
            let (label, time) = (self.bar.prefix(), humantime::format_duration(elapsed));
            console::note(format_args!("{label}: {percent}% after {time}"));
            // Lines thin out, so that a day's log stays short.
            self.next_line = Instant::now() + (elapsed / 2).min(Duration::from_secs(600));
        }
    }
}

/// Says nothing until there is an estimate.
fn write_remaining(state: &ProgressState, output: &mut dyn fmt::Write) {
    if !state.eta().is_zero() {
        let _ = write!(output, ", {:#} to go", HumanDuration(state.eta()));
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Shows how many boards have had their least cost checked, if any need it.
pub fn check_observer() -> impl FnMut(Progress) {
    let mut gauge = None;
    move |Progress { done, planned, .. }| {
        gauge.get_or_insert_with(|| Gauge::counting("checks", 0, planned)).set(done);
    }
}

/// Says which tables are being built, and how far each has come.
pub fn table_observer() -> impl Fn(TableEvent<'_>) + Send + Sync {
    const STEPS: u64 = 1000;
    let gauges = Mutex::new(HashMap::new());
    move |event| {
        let mut gauges = gauges.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            TableEvent::Started(name) => {
                console::note(format_args!("building {name}"));
                let gauge = Gauge::new(name.into(), "{bar:24} {percent}%", STEPS);
                gauges.insert(name.to_owned(), gauge);
            }
            TableEvent::Progress(name, share) => {
                if let Some(gauge) = gauges.get_mut(name) {
                    gauge.set((share * STEPS as f64) as usize);
                }
            }
            TableEvent::Finished(name) => drop(gauges.remove(name)),
            TableEvent::Note(text) => console::note(format_args!("note: {text}")),
            _ => {}
        }
    }
}
