//! What a search may spend, and where it reports as it goes.

use crate::meter::{self, Baseline};
use crate::{Cancellation, Counters, Expansion, Extra, Incumbent, Observer, Path, Stop, Watch};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, panic::RefUnwindSafe};

/// The most that one run may spend. `None` is no limit, and the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Wall time.
    pub time: Option<Duration>,
    /// Bytes held at once, shared tables aside.
    pub memory: Option<u64>,
    /// Boards generated.
    pub nodes: Option<u64>,
}

/// For how long the process has been suspended since some moment.
type Suspension = dyn Fn(Instant) -> Duration + Send + Sync + RefUnwindSafe;
/// The paths offered, and the solver's own counters.
type Notes = (Vec<Incumbent>, Extra);

/// The limits of one run, counted from the moment that the budget was made. A search also reports
/// to it: the bound that it has proved, the paths that it has found, and counters of its own.
pub struct Budget {
    limits: Limits,
    began: Instant,
    memory_before: Baseline,
    cancellation: Cancellation,
    suspension: Option<Arc<Suspension>>,
    watch: Option<Arc<Watch>>,
    observer: Option<Arc<Mutex<dyn Observer>>>,
    notes: Mutex<Notes>,
}

impl Budget {
    /// Counts time and this thread's memory from now. A budget that is started during a search
    /// leaves that search's own count as it was.
    pub fn start(limits: Limits, cancellation: &Cancellation) -> Self {
        Self {
            limits,
            began: Instant::now(),
            cancellation: cancellation.clone(),
            memory_before: Baseline::now(),
            suspension: None,
            watch: None,
            observer: None,
            notes: Mutex::default(),
        }
    }

    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::start(Limits::default(), &Cancellation::default())
    }

    /// The limits that it was started with.
    #[doc(hidden)]
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Call this once per expansion. It costs a few comparisons, and reads the clock about as often
    /// as it must to notice within a millisecond that the time is up.
    ///
    /// # Errors
    /// The limit that has been passed.
    #[inline]
    pub fn check(&self, counters: &mut Counters) -> Result<(), Stop> {
        self.check_nodes(counters.generated)?;
        self.check_memory(0)?;
        counters.checks += 1;
        if counters.checks < counters.pace.next_step() && !self.cancellation.is_cancelled() {
            return Ok(());
        }
        self.report_generated(counters.generated);
        self.check_time_at(counters.pace.read_clock(counters.checks))
    }

    /// Looks at the clock now, for long work that generates no boards.
    ///
    /// # Errors
    /// If the time is up or the user has cancelled.
    pub fn check_time(&self) -> Result<(), Stop> {
        self.check_time_at(if self.limits.time.is_some() { Instant::now() } else { self.began })
    }

    /// The same, for a caller that has just read the clock.
    ///
    /// # Errors
    /// If the time is up or the user has cancelled.
    #[doc(hidden)]
    pub fn check_time_at(&self, now: Instant) -> Result<(), Stop> {
        if self.cancellation.is_cancelled() {
            return Err(Stop::Interrupted);
        }
        let is_late = self
            .limits
            .time
            .is_some_and(|time| now - self.began >= time && self.spent_by(now) >= time);
        if is_late { Err(Stop::TimeLimit) } else { Ok(()) }
    }

    /// Leaves out of the time what `suspension` says the process has spent stopped.
    #[must_use]
    #[doc(hidden)]
    pub fn excusing(self, suspension: Option<Arc<Suspension>>) -> Self {
        Self { suspension, ..self }
    }

    fn spent_by(&self, now: Instant) -> Duration {
        let excused = self.suspension.as_ref().map(|since| since(self.began));
        (now - self.began).saturating_sub(excused.unwrap_or_default())
    }

    /// Asks before allocating `bytes`, so that a table that doubles never overshoots the limit.
    ///
    /// # Errors
    /// If this thread would then hold more than the limit.
    #[inline]
    pub fn check_memory(&self, bytes: usize) -> Result<(), Stop> {
        let wanted = || self.memory_before.bytes_since().saturating_add(bytes as u64);
        let is_over = self.limits.memory.is_some_and(|memory| wanted() > memory);
        if is_over { Err(Stop::MemoryLimit) } else { Ok(()) }
    }

    /// Holds a count of generated boards, such as the sum over threads, against the node limit.
    ///
    /// # Errors
    /// If it is past the limit.
    #[inline]
    #[doc(hidden)]
    pub fn check_nodes(&self, generated: u64) -> Result<(), Stop> {
        let is_over = self.limits.nodes.is_some_and(|nodes| generated > nodes);
        if is_over { Err(Stop::NodeLimit) } else { Ok(()) }
    }
}

/// What a search reports.
impl Budget {
    /// Tells whoever watches that no path is shorter than `bound`.
    pub fn report_bound(&self, bound: u32) {
        if let Some(watch) = &self.watch {
            watch.raise_bound(bound);
        }
    }

    /// Tells whoever watches how many boards the whole search has generated.
    #[doc(hidden)]
    pub fn report_generated(&self, generated: u64) {
        if let Some(watch) = &self.watch {
            watch.set_generated(generated);
        }
    }

    /// Tells whoever watches that the iteration at `bound` begins, and that none will follow `last`.
    #[doc(hidden)]
    pub fn report_plan(&self, bound: u32, last: u32) {
        if let Some(watch) = &self.watch {
            watch.begin_iteration(bound.into(), last.into());
        }
    }

    /// Offers a path that is better than any offered before. If the search then reaches a limit or
    /// gives up, this is its answer, so it must keep the solver's guarantee.
    ///
    /// # Errors
    /// If a limit has been passed already. The path then does not count.
    #[doc(hidden)]
    pub fn offer(&self, path: Path, counters: &Counters) -> Result<(), Stop> {
        let now = Instant::now();
        self.check_nodes(counters.generated)?;
        self.check_memory(0)?;
        self.check_time_at(now)?;
        lock(&self.notes).0.push(Incumbent { found_after: self.spent_by(now), path });
        Ok(())
    }

    /// Sets a counter of the solver's own, for the column `extra`. In its name, `_` takes the place
    /// of anything but letters, digits, `-` and `.`.
    pub fn report_counter(&self, name: &str, value: u64) {
        let is_foreign = |letter: char| !letter.is_alphanumeric() && !"-.".contains(letter);
        meter::leave_out(|| lock(&self.notes).1.set(name.replace(is_foreign, "_"), value));
    }

    /// Adds the counter `bound-BOUND`: the boards that one iteration has generated.
    pub fn report_iteration(&self, bound: f64, generated: u64) {
        meter::leave_out(|| lock(&self.notes).1.add_iteration(bound, generated));
        if let Some(watch) = &self.watch {
            watch.end_iteration(bound, generated);
        }
        if let Some(mut observer) = self.observer() {
            observer.ends_iteration(bound);
        }
    }

    /// Shows `observer` each expansion of a search that is built on the toolkit.
    #[must_use]
    pub fn with_observer(self, observer: impl FnMut(&Expansion) + Send + 'static) -> Self {
        self.observed_by(Arc::new(Mutex::new(observer)))
    }

    /// The same for an observer that sees more, and that its owner reads afterwards.
    #[must_use]
    #[doc(hidden)]
    pub fn observed_by(self, observer: Arc<Mutex<dyn Observer>>) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// Has the search keep `watch` up to date.
    #[must_use]
    #[doc(hidden)]
    pub fn watched_by(self, watch: Option<Arc<Watch>>) -> Self {
        watch.iter().for_each(|watch| watch.begin_search());
        Self { watch, ..self }
    }

    /// Whether there is an observer.
    #[inline]
    #[doc(hidden)]
    pub fn is_observed(&self) -> bool {
        self.observer.is_some()
    }

    /// The observer, if there is one.
    #[doc(hidden)]
    pub fn observer(&self) -> Option<MutexGuard<'_, dyn Observer + 'static>> {
        self.observer.as_deref().map(lock)
    }

    /// The budget of a search within this one, which may generate only `nodes` boards.
    #[doc(hidden)]
    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { limits: Limits { nodes: Some(nodes), ..self.limits }, ..self.with_fresh_notes() }
    }

    /// The time that is left, if there is a limit.
    #[doc(hidden)]
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.limits.time?.saturating_sub(self.spent_by(Instant::now())))
    }

    /// The same limits for one search, whose notes must not mix with those of another.
    pub(crate) fn with_fresh_notes(&self) -> Self {
        Self {
            cancellation: self.cancellation.clone(),
            suspension: self.suspension.clone(),
            watch: self.watch.clone(),
            observer: self.observer.clone(),
            notes: Mutex::default(),
            ..*self
        }
    }

    pub(crate) fn into_notes(self) -> Notes {
        self.notes.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Budget").field("limits", &self.limits).finish_non_exhaustive()
    }
}

fn lock<Value: ?Sized>(mutex: &Mutex<Value>) -> MutexGuard<'_, Value> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
