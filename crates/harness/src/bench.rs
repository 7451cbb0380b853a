//! Measures one search.

use crate::attempt::{Effort, Terms};
use crate::judge::{Answer, Judge};
use crate::pauses::Pauses;
use crate::{Attempt, Error, panics, parallel};
use cpu_time::ThreadTime;
use rayon::ThreadPool;
use slidebench_core::{
    Budget, Cancellation, Limits, Outcome, PrepareError, Search, Solver, Stop, Tables, Watch, meter,
};
use slidebench_instances::Instance;
use slidebench_results::{MemoryKind, Status};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Calls a run, with whatever its thread needs before and after.
pub type Surrounding = fn(&mut (dyn FnMut() + Send));

/// Where solvers are put to the test: the limits of each run, and the tables that all share.
pub struct Bench {
    pub(crate) limits: Limits,
    pub(crate) tables: Arc<Tables>,
    pub(crate) cancellation: Cancellation,
    pub(crate) surrounding: Surrounding,
    is_metered: bool,
    /// Watched only under a time limit, since the thread would slow the start of a quick `solve`.
    pauses: Option<Arc<Pauses>>,
    /// The pool of the last solver that had several threads.
    team: Mutex<Option<ThreadPool>>,
}

impl Bench {
    /// A bench whose work stops once `cancellation` is set.
    pub fn new(limits: Limits, tables: Tables, cancellation: Cancellation) -> Self {
        let (tables, is_metered) = (Arc::new(tables), meter::is_installed());
        let (surrounding, pauses, team): (Surrounding, _, _) =
            (|run| run(), None, Mutex::default());
        Self { limits, tables, cancellation, surrounding, is_metered, pauses, team }
            .excusing_pauses()
    }

    /// Has each run of a race go through `surrounding`, which is not measured.
    #[must_use]
    pub fn with_surrounding(self, surrounding: Surrounding) -> Self {
        Self { surrounding, ..self }
    }

    /// This bench under other limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Leaves out of its time limit, if it has one, the time for which the process is suspended.
    /// That takes a thread.
    #[must_use]
    pub fn excusing_pauses(self) -> Self {
        Self { pauses: self.limits.time.and_then(|_| Pauses::watch().ok()), ..self }
    }

    /// A bench like this one, on the same tables. Searches with several threads take turns on one
    /// bench, so those that are to run side by side need one each.
    #[must_use]
    pub fn twin(&self) -> Self {
        Self {
            tables: Arc::clone(&self.tables),
            cancellation: self.cancellation.clone(),
            pauses: self.pauses.clone(),
            team: Mutex::default(),
            ..*self
        }
    }

    /// The limits of each run.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The tables that all runs share.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// The flag that stops its work.
    pub fn cancellation(&self) -> &Cancellation {
        &self.cancellation
    }

    /// Runs `solver` on `instance`, measures it and checks its answer. An unsolvable puzzle is
    /// settled without the solver.
    ///
    /// # Errors
    /// If the user cancels, or threads cannot be had.
    pub fn attempt(&self, solver: &dyn Solver, instance: &Instance) -> Result<Attempt, Error> {
        self.attempt_within(solver, instance, self.limits, None)?.unless_interrupted()
    }

    /// The same under other `limits`, with the search keeping `watch` up to date. If the user cancels
    /// once a path has been offered, the attempt has the best one, and is cut short by [`Stop::Interrupted`].
    ///
    /// # Errors
    /// If the user cancels before that, or threads cannot be had.
    pub fn attempt_within(
        &self,
        solver: &dyn Solver,
        instance: &Instance,
        limits: Limits,
        watch: Option<&Arc<Watch>>,
    ) -> Result<Attempt, Error> {
        let terms = Terms {
            solver: solver.name(),
            guarantee: Some(solver.guarantee()),
            threads: Some(solver.threads().max(1)),
            time_limit: self.limits.time,
        };
        Ok(Attempt { terms, ..self.search(solver, instance, limits, watch)? })
    }

    /// The same but for the attempt's terms, which a race has at hand.
    pub(crate) fn search(
        &self,
        solver: &dyn Solver,
        instance: &Instance,
        limits: Limits,
        watch: Option<&Arc<Watch>>,
    ) -> Result<Attempt, Error> {
        let suspension = self.pauses.clone().map(|pauses| {
            Arc::new(move |began: Instant| pauses.within(began, began.elapsed())) as _
        });
        let budget = || {
            Budget::start(limits, &self.cancellation)
                .watched_by(watch.cloned())
                .excusing(suspension)
        };
        let unsearched = |status, why| Ok(Attempt::without_path(status, why, Effort::default()));
        let metric = instance.puzzle().metric();
        if !instance.puzzle().is_solvable() {
            return unsearched(Status::Unsolvable, String::new());
        } else if !solver.supports_metric(metric) {
            let reason = format!("{} does not support the metric {metric}", solver.name());
            return unsearched(Status::Unsupported, reason);
        }
        let mut search = match panics::catch(|| solver.prepare(instance.puzzle(), &self.tables)) {
            Ok(Ok(search)) => search,
            Ok(Err(PrepareError::Interrupted)) => return Err(Error::Interrupted),
            Ok(Err(reason)) => return unsearched(Status::Unsupported, reason.to_string()),
            Err(panic) => return unsearched(Status::Error, panic),
        };
        let (answer, effort) = match solver.threads() {
            0 | 1 => self.measure(&mut search, budget),
            threads => self.measure_on_team(&mut search, budget, threads)?,
        };
        // A search that was cut off may still return a path, though not the one it would have found.
        let answer = if self.cancellation.is_cancelled() { answer.interrupted() } else { answer };
        Judge { instance, guarantee: solver.guarantee(), limits }.verdict(answer, effort)
    }

    /// Runs `search` on this thread.
    fn measure(&self, search: &mut Search, budget: impl FnOnce() -> Budget) -> (Answer, Effort) {
        // Reading the processor's clock is a system call, so it stays outside the wall time.
        let cpu_before = thread_time();
        meter::restart();
        let began = Instant::now();
        let outcome = panics::catch(|| search.run(&budget()));
        let wall = began.elapsed();
        let peak = meter::peak_bytes();
        let cpu = thread_time().zip(cpu_before).map(|(after, before)| after - before);
        let paused = self.pauses.as_ref().map_or(Duration::ZERO, |it| it.within(began, wall));
        // Time in which the search used the processor was no pause.
        let wall = wall - paused.min(wall.saturating_sub(cpu.unwrap_or_default()));

        let (answer, counted) = match outcome {
            Ok(Outcome { result, counters, incumbents, cut_short, extra, .. }) => {
                (Answer { result, incumbents, cut_short }, Effort::counted(counters, extra))
            }
            Err(panic) => (Err(Stop::Failed(panic)).into(), Effort::default()),
        };
        let effort = Effort {
            wall: Some(wall),
            cpu,
            peak: self.is_metered.then_some((peak, MemoryKind::Heap)),
            table_bytes: Some(search.table_bytes()),
            start_heuristic: search.start_estimate(),
            ..counted
        };
        (answer, effort)
    }

    /// Runs `search` in a pool of its own, and charges it for every thread there.
    fn measure_on_team(
        &self,
        search: &mut Search,
        budget: impl FnOnce() -> Budget + Send,
        threads: usize,
    ) -> Result<(Answer, Effort), Error> {
        let mut team = self.team.lock().unwrap_or_else(PoisonError::into_inner);
        let pool = match team.take().filter(|pool| pool.current_num_threads() == threads) {
            Some(pool) => team.insert(pool),
            None => team.insert(parallel::pool(threads)?),
        };
        let team_time = || pool.broadcast(|_| thread_time()).into_iter().sum::<Option<Duration>>();

        pool.broadcast(|_| meter::restart());
        let cpu_before = team_time();
        let (answer, mut effort) = pool.install(|| self.measure(search, budget));
        effort.cpu = team_time().zip(cpu_before).map(|(after, before)| after - before);
        let peak = pool.broadcast(|_| meter::peak_bytes()).into_iter().sum();
        effort.peak = effort.peak.map(|(_, kind)| (peak, kind));
        Ok((answer, effort))
    }
}

fn thread_time() -> Option<Duration> {
    ThreadTime::try_now().ok().map(|time| time.as_duration())
}
