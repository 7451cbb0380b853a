//! Tells the user how far each long search has come.

use crate::output::console;
use slidebench_core::{Forecast, Metric, Watch};
use slidebench_instances::Instance;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A search shorter than this needs no news.
const LONG: Duration = Duration::from_secs(1);
/// An iteration must have run for so long before its speed tells anything.
const SETTLED: Duration = Duration::from_millis(200);
/// While the bound stays, lines come after a fifth of the time so far, within these limits. So a
/// night's log stays short.
const SHORTEST_SILENCE: Duration = Duration::from_secs(3);
const LONGEST_SILENCE: Duration = Duration::from_secs(300);

struct Watched {
    began: Instant,
    watch: Arc<Watch>,
    /// The last bound that was shown, and how long after the start.
    shown: (u32, Duration),
}

/// The searches under way, by their board's index.
#[derive(Default)]
pub struct LongSearches(Mutex<BTreeMap<usize, Watched>>);

impl LongSearches {
    /// Runs `search`, which keeps its argument up to date. Returns its result, and the least length
    /// that it has not ruled out, or 0.
    pub fn watch<Output>(
        &self,
        index: usize,
        search: impl FnOnce(&Arc<Watch>) -> Output,
    ) -> (Output, u32) {
        let (began, watch) = (Instant::now(), Arc::default());
        let watched = Watched { began, watch: Arc::clone(&watch), shown: (0, Duration::ZERO) };
        self.lock().insert(index, watched);
        let output = search(&watch);
        self.lock().remove(&index);
        (output, watch.bound())
    }

    /// A line for each long search whose bound has risen, or that has been silent for long.
    pub fn news(&self, instances: &[Instance]) -> Vec<String> {
        let line = |(&index, watched): (&usize, &mut Watched)| {
            let (instance, age) = (&instances[index], watched.began.elapsed());
            // Under a metric, a bound is no number of moves.
            let counts_moves = instance.puzzle().metric() == Metric::Unit;
            let bound = if counts_moves { watched.watch.bound() } else { 0 };
            let forecast = watched.watch.forecast();
            let is_overdue =
                age - watched.shown.1 >= (age / 5).clamp(SHORTEST_SILENCE, LONGEST_SILENCE);
            let has_news = bound > watched.shown.0 || is_overdue && forecast.is_some();
            let is_settled = forecast.is_none_or(|forecast| forecast.age >= SETTLED);
            (age >= LONG && has_news && is_settled).then(|| {
                watched.shown = (bound, age);
                format!("board {}: {}", console::printable(&instance.id()), state(bound, forecast))
            })
        };
        self.lock().iter_mut().filter_map(line).collect()
    }

    /// The index of each board whose search has gone on for long, be it still fetching tables.
    pub fn indexes(&self) -> Vec<usize> {
        let searches = self.lock();
        let long = searches.iter().filter(|(_, watched)| watched.began.elapsed() >= LONG);
        long.map(|(&index, _)| index).collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<usize, Watched>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn state(bound: u32, forecast: Option<Forecast>) -> String {
    let known = if bound > 0 { format!("at least {bound} moves; ") } else { String::new() };
    let Some(Forecast { share, time_left, is_to_the_end, .. }) = forecast else {
        return known + "still searching";
    };
    let (percent, time) = ((share * 100.0) as u32, roughly(time_left));
    let scope = if is_to_the_end { "in all" } else { "in it, and more may follow" };
    format!("{known}{percent}% through an iteration, about {time} left {scope}")
}

fn roughly(time: Duration) -> String {
    let seconds = time.as_secs_f64().max(1.0);
    let units = [(86_400.0, "days"), (3600.0, "h"), (60.0, "min")];
    let (size, unit) =
        units.into_iter().find(|(size, _)| seconds >= 2.0 * size).unwrap_or((1.0, "s"));
    format!("{:.0} {unit}", seconds / size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_the_bound_the_share_and_the_time_left() {
        let forecast = |seconds, is_to_the_end| {
            Some(Forecast {
                age: LONG,
                share: 0.378,
                time_left: Duration::from_secs(seconds),
                is_to_the_end,
            })
        };
        assert_eq!(state(96, None), "at least 96 moves; still searching");
        assert_eq!(
            state(96, forecast(605, true)),
            "at least 96 moves; 37% through an iteration, about 10 min left in all"
        );
        assert_eq!(
            state(0, forecast(0, false)),
            "37% through an iteration, about 1 s left in it, and more may follow"
        );
    }
}
