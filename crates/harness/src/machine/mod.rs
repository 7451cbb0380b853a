//! What this process may use of the machine.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
use linux::usable_memory;
use std::num::NonZero;
use sysinfo::{CpuRefreshKind, System};

/// The cores and memory at our disposal: the least that the hardware, the control group, the
/// affinity and Slurm allow.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    cores: usize,
    memory: Option<u64>,
}

impl Machine {
    /// Asks the operating system, and Slurm if this is one of its jobs: not every cluster enforces
    /// what it has granted.
    pub fn detect() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { cores, memory: usable_memory() }.within_job(|name| std::env::var(name).ok())
    }

    fn within_job(self, variable: impl Fn(&str) -> Option<String>) -> Self {
        let number = |name| variable(name)?.parse::<u32>().ok().filter(|&number| number > 0);
        let cpus = number("SLURM_CPUS_ON_NODE").map(u64::from);
        let for_cpus =
            number("SLURM_MEM_PER_CPU").zip(cpus).map(|(each, cpus)| u64::from(each) * cpus);
        let mebibytes = number("SLURM_MEM_PER_NODE").map(u64::from).or(for_cpus);
        let granted = mebibytes.map(|mebibytes| mebibytes.saturating_mul(1 << 20));
        // Slurm grants whole cores, and so perhaps more threads than the task asked for.
        let cpus = cpus.into_iter().chain(number("SLURM_CPUS_PER_TASK").map(u64::from)).min();
        Self {
            cores: cpus.map_or(self.cores, |cpus| self.cores.min(cpus as usize)),
            memory: self.memory.into_iter().chain(granted).min(),
        }
    }

    /// How many threads can run at once.
    pub fn cores(self) -> usize {
        self.cores
    }

    /// The bytes of memory, where the system tells.
    pub fn memory(self) -> Option<u64> {
        self.memory
    }

    /// 4 GiB, or three quarters of one core's share if that is less. The number of jobs plays no
    /// part, so that it cannot change a result.
    pub fn default_memory_limit(self) -> u64 {
        let share = self.memory.map_or(u64::MAX, |memory| memory / self.cores as u64 / 4 * 3);
        share.min(4 << 30)
    }
}

#[cfg(not(target_os = "linux"))]
fn usable_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

/// The processor's model, where the system tells it.
pub fn processor() -> Option<String> {
    let mut system = System::new().ok()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    Some(system.cpus().first()?.brand().trim().to_owned()).filter(|brand| !brand.is_empty())
}

#[cfg(test)]
mod tests {
    use super::Machine;

    #[test]
    fn the_default_memory_limit_leaves_room_for_every_core() {
        let limit = |cores, memory| Machine { cores, memory }.default_memory_limit();
        assert_eq!(limit(2, Some(24 << 30)), 4 << 30);
        assert_eq!(limit(8, Some(8 << 30)), 768 << 20);
        assert_eq!(limit(8, None), 4 << 30);
    }

    #[test]
    fn a_slurm_job_keeps_to_what_it_was_granted() {
        let job = |variables: &[(&str, &str)]| {
            let variable =
                |name: &str| Some(variables.iter().find(|pair| pair.0 == name)?.1.into());
            let machine = Machine { cores: 64, memory: Some(256 << 30) }.within_job(variable);
            (machine.cores, machine.memory.unwrap() >> 30)
        };
        assert_eq!(job(&[("SLURM_CPUS_ON_NODE", "2"), ("SLURM_MEM_PER_CPU", "3072")]), (2, 6));
        assert_eq!(job(&[("SLURM_CPUS_ON_NODE", "4"), ("SLURM_MEM_PER_NODE", "1024")]), (4, 1));
        assert_eq!(job(&[("SLURM_CPUS_ON_NODE", "2"), ("SLURM_CPUS_PER_TASK", "1")]), (1, 256));
        assert_eq!(job(&[("SLURM_MEM_PER_NODE", "0")]), (64, 256));
    }
}
