//! Which vector instructions the processor has.

use std::{fmt, str::FromStr, sync::OnceLock};

static CAP: OnceLock<VectorLevel> = OnceLock::new();

/// A set of vector instructions. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum VectorLevel {
    /// Plain Rust, on any processor.
    Portable,
    /// AVX2, with BMI1, BMI2 and POPCNT.
    Avx2,
    /// AVX-512 Foundation.
    Avx512,
}

impl VectorLevel {
    /// Every level, from the lowest.
    pub const ALL: &[Self] = &[Self::Portable, Self::Avx2, Self::Avx512];

    /// Keeps this process to this level or below. Only the first call counts.
    pub fn cap(self) {
        CAP.get_or_init(|| self);
    }

    /// The highest level that this processor runs and the [cap](Self::cap) allows.
    pub fn available() -> Self {
        Self::detect().min(*CAP.get().unwrap_or(&Self::Avx512))
    }

    fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return if is_x86_feature_detected!("avx512f") { Self::Avx512 } else { Self::Avx2 };
        }
        Self::Portable
    }
}

impl fmt::Display for VectorLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["portable", "avx2", "avx512"][*self as usize])
    }
}

impl FromStr for VectorLevel {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = Self::ALL.iter().find(|level| level.to_string().eq_ignore_ascii_case(text));
        level.copied().ok_or_else(|| format!("{text:?} is not one of portable, avx2 and avx512"))
    }
}
