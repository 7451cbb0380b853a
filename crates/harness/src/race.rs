//! Carries out a plan.

use crate::attempt::Terms;
use crate::grid::Run;
use crate::{Bench, Entrant, Error, Journal, Plan, Progress, parallel};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

impl Bench {
    /// Does every run of `plan` that `journal` lacks, `jobs` at a time. A solver with several
    /// threads runs alone. `observe` is called on this thread, once the tables are ready.
    ///
    /// # Errors
    /// If the user cancels or the journal cannot be written. Finished runs stay in the journal.
    pub fn race(
        &self,
        plan: &Plan,
        journal: &Journal,
        jobs: usize,
        mut observe: impl FnMut(Progress),
    ) -> Result<(), Error> {
        let planned = plan.grid.runs_of(plan.shard());
        let is_done = |run: Run| journal.holds(run, &plan.grid.solvers[run.solver]);
        let done = AtomicUsize::new(journal.count_within(&plan.grid));
        if done.load(Relaxed) < planned {
            plan.fetch_tables(&self.tables)?;
        }
        let mut tick = || {
            observe(Progress { done: done.load(Relaxed), planned });
            journal.flush()
        };
        tick()?;

        let runs_alone: Vec<_> =
            plan.solvers.iter().map(|solver| solver.threads() > Some(1)).collect();
        let mut heat = |numbers, alone| {
            let work = |number| {
                let run = plan.grid.run(number);
                if runs_alone[run.solver] == alone && plan.includes(run.instance) && !is_done(run) {
                    let mut result = Err(Error::Interrupted);
                    (self.surrounding)(&mut || result = self.carry_out(run, plan, journal));
                    result?;
                    done.fetch_add(1, Relaxed);
                }
                Ok(())
            };
            let jobs = if alone { 1 } else { jobs };
            parallel::for_each(numbers, jobs, &self.cancellation, work, &mut tick)
        };
        if !runs_alone.contains(&true) {
            return heat(0..plan.grid.runs(), false);
        }
        let length = plan.grid.runs_per_repeat();
        (0..plan.grid.repeats).try_for_each(|repeat| {
            let numbers = repeat * length..(repeat + 1) * length;
            heat(numbers.clone(), false)?;
            heat(numbers, true)
        })
    }

    fn carry_out(&self, run: Run, plan: &Plan, journal: &Journal) -> Result<(), Error> {
        let instance = plan.instance(run.instance).1;
        let entrant = &plan.solvers[run.solver];
        let mut attempt = match entrant {
            Entrant::BuiltIn(solver) | Entrant::Solver(solver) | Entrant::Unmetered(solver) => {
                self.search(&**solver, instance, self.limits, None)?.unless_interrupted()?
            }
            Entrant::Program(program) => {
                program.attempt(instance, self.limits, &self.cancellation)?
            }
        };
        attempt.effort.peak.take_if(|_| matches!(entrant, Entrant::Unmetered(_)));
        attempt.terms = Terms {
            solver: plan.grid.solvers[run.solver].clone(),
            guarantee: Some(entrant.guarantee()),
            threads: entrant.threads(),
            time_limit: self.limits.time,
        };
        journal.append(&plan.record(run, &attempt))?.map_err(Error::Unplanned)
    }
}
