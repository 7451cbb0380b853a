//! The built-in corpora hold what their descriptions say.

use slidebench_core::NamedGoal;
use slidebench_instances::{Corpus, Goal, Instance, ReadOptions, Warning};
use std::collections::{BTreeSet, HashMap};

fn load(name: &str) -> Corpus {
    Corpus::built_in(name, &ReadOptions::default()).unwrap()
}

fn lengths(corpus: &Corpus) -> impl Iterator<Item = u32> {
    corpus.instances().iter().filter_map(Instance::optimal_length)
}

#[test]
fn the_large_shapes_have_their_known_counts_goals_and_lengths() {
    for (name, count, goal, total_length) in [
        ("fifteen-easy", 108, NamedGoal::BlankLast, 3 * (10..=45).sum::<u32>()),
        ("korf100", 100, NamedGoal::BlankFirst, 5305),
        ("antipodes", 17, NamedGoal::BlankLast, 17 * 80),
        ("korf-felner50", 50, NamedGoal::BlankFirst, 5039),
    ] {
        let corpus = load(name);
        assert_eq!((corpus.instances().len(), lengths(&corpus).sum()), (count, total_length));
        for puzzle in corpus.instances().iter().map(Instance::puzzle) {
            assert!(puzzle.is_solvable(), "{name}: {puzzle:?}");
            assert_eq!(puzzle.goal(), &goal.board(puzzle.shape()), "{name}");
        }
    }
}

#[test]
fn deepcubeas_boards_have_its_published_means() {
    for (tiles, mean) in [(15, "52.02"), (24, "89.42"), (35, "124.65"), (48, "255.67")] {
        let instances = load(&format!("deepcubea{tiles}")).into_instances();
        let total: u32 = instances.iter().map(|each| each.reference_length().unwrap()).sum();
        assert_eq!(format!("{:.2}", f64::from(total) / instances.len() as f64), mean);
        for instance in &instances {
            let (puzzle, shortest) = (instance.puzzle(), instance.optimal_length());
            assert!(puzzle.is_solvable() && puzzle.shape().cells() == tiles + 1, "{instance:?}");
            assert_eq!(shortest.is_some(), tiles < 25, "{instance:?}");
            assert!(shortest <= instance.reference_length(), "{instance:?}");
        }
    }
}

#[test]
fn eight_all_is_the_whole_puzzle_and_agrees_with_eight() {
    let (all, eight) = (load("eight-all"), load("eight"));
    let depths: HashMap<_, _> =
        all.instances().iter().map(|each| (each.puzzle().start(), each.optimal_length())).collect();
    assert_eq!((all.instances().len(), depths.len()), (181_440, 181_440));
    assert_eq!(format!("{:.4}", f64::from(lengths(&all).sum::<u32>()) / 181_440.0), "21.9724");

    for instance in eight.instances() {
        let depth = depths.get(instance.puzzle().start()).copied().flatten();
        assert_eq!(instance.optimal_length(), depth, "{instance:?}");
    }
    assert_eq!((eight.instances().len(), lengths(&eight).count()), (1008, 1003));
    assert_eq!(lengths(&eight).collect::<BTreeSet<_>>(), (0..=31).collect());
}

#[test]
fn a_built_in_goal_wins_with_a_warning() {
    let options = |goal| ReadOptions::default().with_goal(Goal::Named(goal));
    let load = |goal| Corpus::built_in("korf100", &options(goal)).unwrap();
    let (same, other) = (load(NamedGoal::BlankFirst), load(NamedGoal::Snail));
    assert_eq!(same.instances(), other.instances());
    assert_eq!(same.warnings(), []);
    assert_eq!(other.warnings(), [Warning::OwnGoal("--goal")]);
}
