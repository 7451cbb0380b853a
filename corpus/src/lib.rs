//! The built-in boards of slidebench, as corpus CSV. The README gives their origins.

/// 8-puzzles at every depth, and a few unsolvable ones.
pub const EIGHT: &str = include_str!("../eight.csv");
/// 15-puzzles at depths 10 to 45.
pub const FIFTEEN_EASY: &str = include_str!("../fifteen-easy.csv");
/// Korf's 15-puzzles, with the further columns `manhattan` and `idastar_generated`.
pub const KORF100: &str = include_str!("../korf100.csv");
/// The 15-puzzles that need 80 moves.
pub const ANTIPODES: &str = include_str!("../antipodes.csv");
/// Korf and Felner's 24-puzzles, with the further column `published_generated`.
pub const KORF_FELNER50: &str = include_str!("../korf-felner50.csv");
/// DeepCubeA's 15-puzzles, with the lengths that it found as `reference_length`.
pub const DEEPCUBEA15: &str = include_str!("../deepcubea15.csv");
/// DeepCubeA's 24-puzzles, with the lengths that it found as `reference_length`.
pub const DEEPCUBEA24: &str = include_str!("../deepcubea24.csv");
/// DeepCubeA's 35-puzzles, with the lengths that it found as `reference_length`.
pub const DEEPCUBEA35: &str = include_str!("../deepcubea35.csv");
/// DeepCubeA's 48-puzzles, with the lengths that it found as `reference_length`.
pub const DEEPCUBEA48: &str = include_str!("../deepcubea48.csv");
