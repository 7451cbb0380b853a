//! The boards that a beam has kept lately.

use super::{Brood, Pick};
use slidebench_core::{Budget, Stop};
use slidebench_search::parts::memory;

/// Fingerprints, the newest first. A fifth pushes the oldest out.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; 4]);

/// How many picks ahead a bucket is prefetched for.
const LOOKAHEAD: usize = 16;

/// A set of fingerprints that forgets old ones. A beam seldom comes back to a board unless it has
/// stalled, and a table of all that it has kept would take most of its time and memory.
pub(super) struct Recent {
    buckets: Vec<Bucket>,
}

impl Recent {
    pub(super) fn new(start: u64) -> Self {
        let mut recent = Self { buckets: vec![Bucket::default(); 64] };
        recent.add(start);
        recent
    }

    /// Grows until it can remember nearly all of the last `boards` boards.
    pub(super) fn reserve(&mut self, boards: usize, budget: &Budget) -> Result<(), Stop> {
        if boards > self.buckets.len() {
            let larger = memory::filled(Bucket::default(), boards.next_power_of_two(), budget)?;
            for buckets in std::mem::replace(&mut self.buckets, larger).chunks(1 << 16) {
                budget.check_time()?;
                let known = buckets.iter().flat_map(|bucket| bucket.0).filter(|&known| known != 0);
                known.rev().for_each(|fingerprint| _ = self.add(fingerprint));
            }
        }
        Ok(())
    }

    /// Drops the picks whose boards it knows, and remembers the others.
    pub(super) fn keep_new(&mut self, picks: &mut Vec<Pick>, broods: &[Brood]) {
        let mut kept = 0;
        for place in 0..picks.len() {
            if let Some(later) = picks.get(place + LOOKAHEAD) {
                memory::prefetch(&self.buckets, self.home(later.fingerprint(broods)));
            }
            let pick = picks[place];
            picks[kept] = pick;
            kept += usize::from(self.add(pick.fingerprint(broods)));
        }
        picks.truncate(kept);
    }

    /// Tells whether `fingerprint` was new.
    #[inline]
    fn add(&mut self, fingerprint: u64) -> bool {
        let home = self.home(fingerprint);
        let known = self.buckets[home].0;
        let is_new = known.iter().fold(true, |is_new, &known| is_new & (known != fingerprint));
        if is_new {
            self.buckets[home].0 = [fingerprint, known[0], known[1], known[2]];
        }
        is_new
    }

    #[inline]
    fn home(&self, fingerprint: u64) -> usize {
        (fingerprint >> (64 - self.buckets.len().trailing_zeros())) as usize
    }
}
