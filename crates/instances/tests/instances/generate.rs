//! Generated boards are uniform, or at their depth, or refused for a reason.

use slidebench_core::{Board, NamedGoal};
use slidebench_instances::{Corpus, Distance, GenerateError, Generator, Quota};
use std::collections::HashMap;
use std::ops::RangeInclusive;

fn generator(size: &str) -> Generator {
    Generator::new(NamedGoal::Snail.board(size.parse().unwrap()), 7)
}

fn starts(corpus: &Corpus) -> Vec<Board> {
    corpus.instances().iter().map(|instance| instance.puzzle().start().clone()).collect()
}

fn listed(size: &str, depths: RangeInclusive<u16>, count: usize) -> Result<Corpus, GenerateError> {
    let (depths, quota) = (depths.map(u32::from).collect(), Quota { count, is_at_most: false });
    generator(size).at_depths(&depths, quota, &mut |_| panic!("no solver is needed"), &|| ())
}

#[test]
fn every_solvable_board_is_equally_likely() {
    // The last figure is the 99.9th percentile of chi-squared.
    for (size, boards, limit) in [("2x2", 12, 31.3), ("1x5", 5, 18.5), ("3x2", 360, 447.5)] {
        let corpus = generator(size).uniform(50 * boards).unwrap();
        assert!(corpus.instances().iter().all(|instance| instance.puzzle().is_solvable()));
        let mut counts = HashMap::new();
        starts(&corpus).into_iter().for_each(|start| *counts.entry(start).or_insert(0.0) += 1.0);
        let chi_squared: f64 = counts.values().map(|count| f64::powi(count - 50.0, 2) / 50.0).sum();
        assert_eq!(counts.len(), boards, "{size}");
        assert!(chi_squared < limit, "{size}: {chi_squared}");
    }
}

#[test]
fn a_depth_has_the_same_boards_in_any_range() {
    let (alone, among) = (listed("2x3", 9..=9, 4).unwrap(), listed("2x3", 7..=10, 4).unwrap());
    assert_eq!(starts(&alone), starts(&among)[8..12]);
}

#[test]
fn impossible_requests_are_refused() {
    let refusal = |size, depths, count| listed(size, depths, count).unwrap_err();
    assert_eq!(
        refusal("2x2", 5..=6, 2),
        GenerateError::TooFew { depth: 6, available: 1, count: 2 }
    );
    assert_eq!(refusal("2x2", 0..=9, 1), GenerateError::TooDeep { depth: 9, deepest: 6 });
    assert_eq!(refusal("1x4", 4..=4, 1), GenerateError::TooDeep { depth: 4, deepest: 3 });
    // The snail's blank is two steps from a corner.
    assert_eq!(refusal("4x4", 83..=83, 1), GenerateError::TooDeep { depth: 83, deepest: 82 });
    assert_eq!(refusal("3x3", 1..=2, usize::MAX), GenerateError::TooMany(5_000_000));
    assert_eq!(generator("16x16").uniform(300_000).unwrap_err(), GenerateError::TooMany(287_404));
}

#[test]
fn walks_that_get_nowhere_end_in_an_error() {
    let refusal = |distance: &mut Distance<'_>| {
        let quota = Quota { count: 1, is_at_most: false };
        generator("16x16").at_depths(&[14].into(), quota, distance, &|| ()).unwrap_err()
    };
    assert_eq!(refusal(&mut |_| Ok(12)), GenerateError::GaveUp { depth: 14, found: 0, count: 1 });
    let failure = GenerateError::NoDistance { depth: 14, reason: "too hard".into() };
    assert_eq!(refusal(&mut |_| Err("too hard".into())), failure);
}
