//! Comparing sixteen bytes at once.
#![allow(unsafe_code)]

/// A bit for each of `bytes` that is `wanted`, the first in the lowest.
#[inline(always)]
pub(super) fn places_of(wanted: u8, bytes: &[u8; 16]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE2, and the load reads just `bytes`, at any alignment.
    unsafe {
        use std::arch::x86_64::*;
        let all = _mm_loadu_si128(bytes.as_ptr().cast());
        _mm_movemask_epi8(_mm_cmpeq_epi8(all, _mm_set1_epi8(wanted as i8))) as u32
    }
    #[cfg(not(target_arch = "x86_64"))]
    one_by_one(wanted, bytes)
}

#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
fn one_by_one(wanted: u8, bytes: &[u8; 16]) -> u32 {
    (0..16).fold(0, |places, place| places | u32::from(bytes[place] == wanted) << place)
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_at_once_is_as_one_by_one() {
        let bytes = [7, 0, 255, 7, 128, 1, 0, 7, 127, 9, 9, 200, 0, 0, 128, 7];
        for wanted in 0..=u8::MAX {
            assert_eq!(super::places_of(wanted, &bytes), super::one_by_one(wanted, &bytes));
        }
    }
}
