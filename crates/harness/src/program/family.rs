//! A program and the processes that it starts.

use super::system;
use rustc_hash::FxHashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Looking through all the machine's processes is slow, so most samples ask only the known ones.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(100);
/// Walks over the members' pages take at most one part in this many of the time.
const WALKS_APART: u32 = 10;

/// The processes of one program. Whatever is left of its group is killed when this is dropped.
pub struct Family {
    leader: u32,
    living: Vec<Pid>,
    /// Made at the first sample, so that it does not compete with a quick program's start.
    system: Option<System>,
    next_search: Instant,
    cpu_milliseconds: FxHashMap<Pid, u64>,
    next_walk: Instant,
    peak_bytes: u64,
}

impl Family {
    pub fn of(leader: u32) -> Self {
        Self {
            leader,
            living: vec![Pid::from_u32(leader)],
            system: None,
            next_search: Instant::now() + BETWEEN_SEARCHES / 4,
            cpu_milliseconds: FxHashMap::default(),
            next_walk: Instant::now(),
            peak_bytes: 0,
        }
    }

    /// The most memory that all members have held together, as far as samples up to now show.
    pub fn sample(&mut self) -> u64 {
        self.refresh(Instant::now() >= self.next_search);
        let Some(system) = &self.system else { return 0 };
        let members: Vec<_> =
            self.living.iter().filter_map(|&member| system.process(member)).collect();
        let times = members.iter().map(|member| (member.pid(), member.accumulated_cpu_time()));
        self.cpu_milliseconds.extend(times);

        let resident_sets = || members.iter().map(|member| member.memory());
        self.peak_bytes = resident_sets().fold(self.peak_bytes, u64::max);
        // Forks share pages, so the sum is only a bound. The true figure takes a walk over them all.
        let began = Instant::now();
        if resident_sets().sum::<u64>() > self.peak_bytes && began >= self.next_walk {
            // If a member ends during a walk, its pages count twice. So the lower of two is taken.
            self.peak_bytes = self.peak_bytes.max(joint_bytes(&members).min(joint_bytes(&members)));
            self.next_walk = began + began.elapsed() * WALKS_APART;
        }
        self.peak_bytes
    }

    /// Kills every member, those that have left the process group too.
    pub fn kill(&mut self) {
        self.refresh(true);
        system::kill_group(self.leader);
        let Some(system) = &self.system else { return };
        for member in self.living.iter().filter_map(|&member| system.process(member)) {
            member.kill();
        }
    }

    /// The processor time and the peak resident set, once the leader has been waited for. The
    /// system's account is exact but leaves out members that nobody waited for, and never adds up
    /// their memory. The samples have the opposite faults. Both err low, so the larger counts.
    pub fn totals(&self) -> (Option<Duration>, Option<u64>) {
        let sampled = self.cpu_milliseconds.values().copied().reduce(|sum, more| sum + more);
        let (cpu, peak_bytes) = system::usage_of_children().unzip();
        (
            cpu.max(sampled.map(Duration::from_millis)),
            peak_bytes.max(Some(self.peak_bytes).filter(|&bytes| bytes > 0)),
        )
    }

    fn refresh(&mut self, is_search: bool) {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return };
        let mut measures = ProcessRefreshKind::nothing().without_tasks();
        if is_search {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, measures);
            while let Some(newcomer) = system.processes().values().find(|process| {
                !self.living.contains(&process.pid()) && is_kin(process, self.leader, &self.living)
            }) {
                self.living.push(newcomer.pid());
            }
            self.next_search = Instant::now() + BETWEEN_SEARCHES;
        }
        measures = measures.with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.living), true, measures);
        self.living.retain(|&member| system.process(member).is_some());
    }
}

/// The memory of `members`, with shared pages counted once where the system tells which they are.
fn joint_bytes(members: &[&Process]) -> u64 {
    let share = |member: &&Process| system::proportional_bytes(member.pid().as_u32());
    let shares = members.iter().filter_map(share).reduce(|sum, more| sum + more);
    shares.unwrap_or_else(|| members.iter().map(|member| member.memory()).sum())
}

fn is_kin(process: &Process, leader: u32, members: &[Pid]) -> bool {
    process.parent().is_some_and(|parent| members.contains(&parent))
        || system::is_in_group(process.pid().as_u32(), leader)
}

impl Drop for Family {
    fn drop(&mut self) {
        system::kill_group(self.leader);
    }
}
