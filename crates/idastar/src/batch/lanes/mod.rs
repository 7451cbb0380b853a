//! Vectors of 64-bit lanes. A kernel is written once over [`Lanes`], and each back end is thin.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod back_end;
mod portable;

pub(super) use back_end::{Lanes, MAX_WIDTH, Vectorised};
use slidebench_search::parts::VectorLevel;

/// Runs `work` on the best back end that is within `level` and that the processor has.
pub(super) fn run<Work: Vectorised>(level: VectorLevel, work: Work) -> Work::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx512::Avx512::within(level) {
        return lanes.run(work);
    } else if let Some(lanes) = avx2::Avx2::within(level) {
        return lanes.run(work);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = level;
    work.run(portable::Portable)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every operation on sixteen words, keeping those that the bits of the number select.
    struct Exercise(u16);

    impl Vectorised for Exercise {
        type Output = Vec<u64>;

        #[inline(always)]
        fn run<L: Lanes>(self, lanes: L) -> Vec<u64> {
            let word = |lane: u64| {
                u64::from(self.0) >> lane << 63
                    | (lane + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 1
            };
            let words: Vec<u64> = (0..16).map(word).collect();
            let (mut kept, mut count) = (vec![0; 16], 0);
            for words in words.chunks(L::WIDTH) {
                let vector = lanes.load(words);
                let counts = lanes.and(vector, lanes.splat(63));
                let mixed =
                    lanes.xor(lanes.shift_left(vector, counts), lanes.shift_right(vector, counts));
                lanes.store_selected(
                    lanes.subtract(mixed, vector),
                    lanes.signs(vector),
                    &mut kept[count..],
                );
                count += L::count(lanes.signs(vector));
            }
            kept[..count].to_vec()
        }
    }

    #[test]
    fn every_back_end_agrees_with_the_portable_one() {
        for selected in (0..=255).map(|byte| byte * 257) {
            let expected = run(VectorLevel::Portable, Exercise(selected));
            assert_eq!(expected.len(), selected.count_ones() as usize);
            for &level in VectorLevel::ALL {
                assert_eq!(run(level, Exercise(selected)), expected, "{level}");
            }
        }
    }
}
