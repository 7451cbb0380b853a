//! The containers that searches use.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use slidebench_core::{
    Budget, Cancellation, Guarantee, Limits, Metric, Path, Puzzle, Stop, Tables,
};
use slidebench_search::{Algorithm, Cost, Costs, Deque, Estimator, Guidance, Node, OpenList};
use slidebench_search::{Arrival, MeetingTable};
use slidebench_search::{PriorityQueue, Problem, Quality, StateTable, Trail, prepare_blind};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

#[global_allocator]
static ALLOCATOR: slidebench_core::meter::CountingAllocator =
    slidebench_core::meter::CountingAllocator;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Pushes with a key, and pops, with as many distinct keys as anything from 1 to 100,000.
fn operations() -> impl Strategy<Value = Vec<Option<u64>>> {
    let keys = prop::sample::select(vec![1_u64, 3, 40, 700, 100_000]);
    keys.prop_flat_map(|keys| prop::collection::vec(prop::option::weighted(0.65, 0..keys), 0..4000))
}

fn within_memory(bytes: u64) -> Budget {
    let mut limits = Limits::default();
    limits.memory = Some(bytes);
    Budget::start(limits, &Cancellation::default())
}

#[test]
fn a_priority_queue_gives_the_least_key_and_then_the_newest() {
    proptest!(seeded(60), |(operations in operations(), drift in -1_i64..=1)| {
        let budget = Budget::unlimited();
        let (mut queue, mut plain) = (PriorityQueue::new(&budget), BTreeMap::new());
        let pops_at_the_end = vec![None; operations.len()];
        for (operation, age) in operations.into_iter().chain(pops_at_the_end).zip(0_i64..) {
            // Keys that rise or fall as they go are what searches push.
            if let Some(key) = operation.map(|key| key as i64 + drift * age / 16) {
                queue.push(key, age).unwrap();
                plain.insert((key, Reverse(age)), (key, age));
            } else {
                assert_eq!(queue.pop().unwrap(), plain.pop_first().map(|(_, entry)| entry));
            }
            assert_eq!(queue.peek(), plain.values().next());
        }
    });
}

#[test]
fn a_deque_is_a_queue_and_a_stack() {
    let budget = Budget::unlimited();
    let mut deque = Deque::new(&budget);
    (0..10_000).for_each(|number| deque.push(number).unwrap());
    assert_eq!((deque.pop_oldest(), deque.pop_newest(), deque[0]), (Some(0), Some(9999), 1));
    assert!(deque.as_slice().iter().copied().eq(1..9999));
}

#[test]
fn a_container_refuses_to_grow_past_the_memory_limit() {
    let budget = within_memory(100_000);
    let (mut deque, mut queue) = (Deque::new(&budget), PriorityQueue::new(&budget));
    assert_eq!((0_u64..20_000).try_for_each(|number| deque.push(number)), Err(Stop::MemoryLimit));
    assert!((9000..=12_500).contains(&deque.len()));
    assert_eq!((0_u64..20_000).try_for_each(|key| queue.push(key, ())), Err(Stop::MemoryLimit));
}

#[test]
fn costs_under_inverse_are_exact_on_small_boards_and_close_on_large() {
    let costs = |shape: &str| Costs::new(Metric::Inverse, shape.parse().unwrap());
    assert_eq!(
        (costs("4x4").one(), costs("4x4").of(7), costs("4x4").least()),
        (360_360, 51_480, 24_024)
    );
    assert_eq!(costs("5x5").of(23) * 23, costs("5x5").one());
    let largest = costs("16x16");
    assert!(
        (1..=255)
            .all(|tile| (largest.number(largest.of(tile)) * f64::from(tile) - 1.0).abs() < 2e-10)
    );
}

/// Not a search: a test of the containers that need a problem.
#[derive(Clone)]
enum Exercise {
    OpenList(Vec<Option<u64>>),
    LongOpenList,
    StateTable,
    MeetingTable,
    Trail,
}

impl Algorithm for Exercise {
    const GUIDANCE: Guidance = Guidance::None;

    fn guarantee(&self, _: Quality) -> Guarantee {
        Guarantee::None
    }

    fn search<H: Estimator>(&self, problem: &Problem<H>) -> Result<Path, Stop> {
        match self {
            Self::OpenList(operations) => exercise_open_list(problem, operations),
            Self::StateTable => exercise_state_table(problem),
            Self::MeetingTable => exercise_meeting_table(problem),
            Self::LongOpenList => exercise_long_open_list(problem),
            Self::Trail => dive(problem, &problem.start(), 0, &mut Trail::new(problem)),
        }
    }
}

impl Exercise {
    fn run(&self, budget: &Budget) -> Result<Path, Stop> {
        self.run_under(Metric::Heavy, budget)
    }

    fn run_under(&self, metric: Metric, budget: &Budget) -> Result<Path, Stop> {
        let board = "1 2 3/4 5 6/7 8 0".parse::<slidebench_core::Board>().unwrap();
        let puzzle = Puzzle::new(board.clone(), board).unwrap().with_metric(metric);
        prepare_blind(self, &puzzle, &Tables::default()).unwrap().run(budget).result
    }
}

/// The first `count` nodes of the search tree, in which boards repeat.
fn some_nodes<H: Estimator>(problem: &Problem<H>, count: usize) -> Result<Vec<Node<H>>, Stop> {
    let (mut nodes, mut next) = (vec![problem.start()], 0);
    while nodes.len() < count {
        let parent = nodes[next];
        nodes.extend(problem.expand(&parent)?);
        next += 1;
    }
    Ok(nodes)
}

fn exercise_open_list<H: Estimator>(
    problem: &Problem<H>,
    operations: &[Option<u64>],
) -> Result<Path, Stop> {
    let describe = |node: Node<H>| (node.state, node.g(), node.last_move());
    let (nodes, pops_at_the_end) = (some_nodes(problem, 60)?, vec![None; operations.len()]);
    let (mut open, mut plain) = (OpenList::new(problem), BTreeMap::new());
    for (age, operation) in operations.iter().chain(&pops_at_the_end).enumerate() {
        if let &Some(priority) = operation {
            let node = nodes[age * 7 % nodes.len()];
            open.push(node, priority)?;
            plain.insert((priority, node.g(), Reverse(age)), describe(node));
        } else {
            assert_eq!(open.pop()?.map(describe), plain.pop_first().map(|(_, node)| node));
        }
        assert_eq!(
            (open.len(), open.peek().map(describe)),
            (plain.len(), plain.values().next().copied())
        );
        assert_eq!(open.least_priority(), plain.keys().next().map(|key| key.0));
    }
    Ok(Path::default())
}

#[test]
fn an_open_list_gives_the_least_priority_then_the_least_g_then_the_newest() {
    proptest!(seeded(40), |(operations in operations())| {
        for metric in [Metric::Unit, Metric::Heavy] {
            Exercise::OpenList(operations.clone()).run_under(metric, &Budget::unlimited()).unwrap();
        }
    });
}

fn exercise_long_open_list<H: Estimator>(problem: &Problem<H>) -> Result<Path, Stop> {
    let (nodes, mut open) = (some_nodes(problem, 60)?, OpenList::new(problem));
    let pushed = || (0..600_000).map(|age| (nodes[age % 59], age as Cost % 3));
    pushed().try_for_each(|(node, priority)| open.push(node, priority))?;
    let mut newest_first: Vec<_> = pushed().rev().collect();
    newest_first.sort_by_key(|(node, priority)| (*priority, node.g()));
    for (node, _) in newest_first {
        assert_eq!(open.pop()?.map(|next| next.state), Some(node.state));
    }
    Ok(Path::default())
}

#[test]
fn an_open_list_keeps_its_order_when_it_grows_long_enough_for_buckets() {
    Exercise::LongOpenList.run(&Budget::unlimited()).unwrap();
}

fn exercise_state_table<H: Estimator>(problem: &Problem<H>) -> Result<Path, Stop> {
    let (mut table, mut plain) = (StateTable::<H, Cost>::new(problem)?, HashMap::new());
    let nodes = some_nodes(problem, 30_000)?;
    for node in &nodes {
        let least = plain.entry(node.state).or_insert(Cost::MAX);
        assert_eq!(table.improve(node)?, node.g() < *least);
        *least = node.g().min(*least);
    }
    assert!(table.len() == plain.len() && table.len() < nodes.len());
    for node in nodes.iter().step_by(50) {
        let path = table.path_to(node);
        assert_eq!(problem.puzzle().start().after(&path), Ok(problem.board(node)));
        assert_eq!(table.get(node), Some(plain[&node.state]));
        assert!(problem.cost_of(&path) <= plain[&node.state]);
    }
    Ok(Path::default())
}

#[test]
fn a_state_table_keeps_the_least_g_and_a_path_that_costs_no_more() {
    Exercise::StateTable.run(&Budget::unlimited()).unwrap();
    assert_eq!(Exercise::StateTable.run(&within_memory(1000)), Err(Stop::MemoryLimit));
}

fn exercise_meeting_table<H: Estimator>(problem: &Problem<H>) -> Result<Path, Stop> {
    let (mut table, mut plain) = (MeetingTable::new(problem)?, HashMap::new());
    let nodes = some_nodes(problem, 60_000)?;
    // Side 1 has the longest paths first, so that it often finds a cheaper one.
    let arrivals =
        || nodes.iter().zip(nodes.iter().rev()).flat_map(|(one, other)| [(0, one), (1, other)]);
    for (side, node) in arrivals() {
        let other = plain.get(&(1 - side, node.state)).copied();
        let least = plain.entry((side, node.state)).or_insert(Cost::MAX);
        let expected = match other {
            _ if *least <= node.g() => Arrival::NoBetter,
            Some(g) => Arrival::Meeting(g),
            None => Arrival::Alone,
        };
        assert_eq!(table.reach(side, node)?, expected);
        *least = node.g().min(*least);
        assert!(expected == Arrival::NoBetter || !table.is_superseded(side, node));
    }
    assert_eq!(table.count(), plain.len());
    for (side, node) in arrivals().step_by(51) {
        let path = table.path_to(side, node);
        assert_eq!(problem.puzzle().start().after(&path), Ok(problem.board(node)));
        assert!(problem.cost_of(&path) <= plain[&(side, node.state)]);
    }
    let mut firsts = HashSet::new();
    for node in nodes.iter().rev().filter(|node| firsts.insert(node.state)) {
        assert_eq!(table.is_superseded(1, node), plain[&(1, node.state)] < node.g());
    }
    Ok(Path::default())
}

#[test]
fn a_meeting_table_keeps_the_least_g_of_each_side_and_tells_where_they_meet() {
    Exercise::MeetingTable.run(&Budget::unlimited()).unwrap();
    assert_eq!(Exercise::MeetingTable.run(&within_memory(300_000)), Err(Stop::MemoryLimit));
}

fn dive<H: Estimator>(
    problem: &Problem<H>,
    node: &Node<H>,
    depth: usize,
    trail: &mut Trail,
) -> Result<Path, Stop> {
    if depth == 50_000 {
        assert_eq!(problem.puzzle().start().after(&trail.path()), Ok(problem.board(node)));
        return Ok(trail.path());
    }
    let child = problem.expand(node)?.next().unwrap();
    let path = trail.follow(child, |child, trail| dive(problem, child, depth + 1, trail));
    assert_eq!(trail.path().len(), depth);
    path
}

#[test]
fn a_trail_outgrows_the_stack_but_not_the_memory_limit() {
    assert_eq!(Exercise::Trail.run(&Budget::unlimited()).unwrap().len(), 50_000);
    assert_eq!(Exercise::Trail.run(&within_memory(500_000)), Err(Stop::MemoryLimit));
}
