//! Uses every item, trait and auto trait that release 0.1.0 documented. It panics if one of them
//! behaves otherwise than it did then.

use slidebench::{
    Board, BoardError, Budget, Cancellation, Counters, CountingAllocator, Guarantee, Heuristic,
    HeuristicFault, Limits, Move, NamedGoal, Outcome, Path, PathError, PrepareError, Puzzle,
    Registry, ReplayError, Search, Shape, Solver, SpecError, Stop, Tables, check_heuristic,
};
use std::alloc::GlobalAlloc;
use std::cell::Cell;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

type Checked = Result<(), Box<dyn Error>>;

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ($($kind:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<Kind: ?Sized + $($bounds)+>() {}
            $(check::<$kind>();)+
        };
    };
}

implement!(
    Board, BoardError, Budget, Cancellation, Counters, CountingAllocator, Guarantee,
    HeuristicFault, Limits, Move, NamedGoal, Outcome, Path, PathError, PrepareError, Puzzle,
    ReplayError, Shape, SpecError, Stop
    => Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Sized + 'static
);
implement!(Registry, Tables => Default + Send + Sync + Unpin + 'static);
implement!(Search => Send + Unpin + Sized + 'static);
implement!(
    BoardError, HeuristicFault, PathError, PrepareError, ReplayError, SpecError, Stop
    => Error + Clone + Eq
);
implement!(Board, Move, NamedGoal, Path, Puzzle, Shape => Clone + Eq + Hash);
implement!(Board, Move, Shape => Ord);
implement!(Counters, CountingAllocator, Guarantee, Limits, Move, NamedGoal, Shape => Copy);
implement!(Cancellation, Counters, CountingAllocator, Limits, NamedGoal, Path => Default + Clone);
implement!(Board, Shape => Display + FromStr<Err = BoardError>);
implement!(Path => Display + FromStr<Err = PathError> + Deref<Target = [Move]>);
implement!(Path => From<Vec<Move>> + FromIterator<Move>);
implement!(Guarantee => Display + FromStr<Err = String> + PartialEq);
implement!(Limits => Eq);
implement!(Outcome => Clone);
implement!(CountingAllocator => GlobalAlloc);
implement!(dyn Solver => Solver + Send + Sync);
implement!(dyn Heuristic, fn(&Board) -> u32 => Heuristic + Send);

/// A call may still compile after a type has changed. These do not.
fn signatures() {
    let _: fn(&Registry) -> ExitCode = slidebench::main;
    let _: fn(&dyn Heuristic, &Board) -> Result<(), HeuristicFault> = check_heuristic;

    let _: fn(usize, usize) -> Result<Shape, BoardError> = Shape::new;
    let _: [fn(Shape) -> usize; 3] = [Shape::rows, Shape::columns, Shape::cells];
    let _: fn(Shape, usize) -> (usize, usize) = Shape::position;
    let _: fn(Shape, usize, usize) -> usize = Shape::distance;
    let _: fn(Shape, usize, Move) -> Option<usize> = Shape::neighbour;

    let _: fn(Shape, Vec<u8>) -> Result<Board, BoardError> = Board::new;
    let _: fn(&Board) -> Shape = Board::shape;
    let _: fn(&Board) -> &[u8] = Board::tiles;
    let _: fn(&Board) -> Vec<usize> = Board::cells_by_tile;
    let _: fn(&Board) -> usize = Board::blank;
    let _: fn(&Board, Move) -> Option<Board> = Board::moved;
    let _: fn(&Board, &[Move]) -> Result<Board, usize> = Board::after;

    let _: [Move; 4] = Move::ALL;
    let _: fn(Move) -> Move = Move::opposite;
    let _: fn(Move) -> char = Move::letter;
    let _: fn(&Path) -> Path = Path::reversed;
    let _: fn(Path, &[Move]) -> Path = Path::then;
    let _: &'static [NamedGoal] = NamedGoal::ALL;
    let _: fn(NamedGoal) -> &'static str = NamedGoal::name;
    let _: fn(NamedGoal, Shape) -> Board = NamedGoal::board;

    let _: fn(Board, Board) -> Result<Puzzle, BoardError> = Puzzle::new;
    let _: [fn(&Puzzle) -> &Board; 2] = [Puzzle::start, Puzzle::goal];
    let _: fn(&Puzzle) -> Shape = Puzzle::shape;
    let _: fn(&Puzzle) -> Puzzle = Puzzle::reversed;
    let _: fn(&Puzzle) -> bool = Puzzle::is_solvable;
    let _: fn(&Puzzle, &[Move]) -> Result<(), ReplayError> = Puzzle::replay;

    let _: fn(Limits) -> (Option<Duration>, Option<u64>, Option<u64>) =
        |Limits { time, memory, nodes, .. }| (time, memory, nodes);
    let _: fn(Counters) -> [u64; 3] =
        |Counters { expanded, generated, peak_states, .. }| [expanded, generated, peak_states];
    let _: fn(Outcome) -> (Result<Path, Stop>, Counters) =
        |Outcome { result, counters, .. }| (result, counters);
    let _: fn(&mut Counters, usize) = Counters::hold;
    let _: fn(&Cancellation) = Cancellation::cancel;
    let _: fn(&Cancellation) -> bool = Cancellation::is_cancelled;
    let _: fn(Limits, &Cancellation) -> Budget = Budget::start;
    let _: fn() -> Budget = Budget::unlimited;
    let _: fn(&Budget, u32) = Budget::report_bound;
    let _: fn(&Budget, &mut Counters) -> Result<(), Stop> = Budget::check;
    let _: fn(&Budget) -> Result<(), Stop> = Budget::check_time;
    let _: fn(&Budget, usize) -> Result<(), Stop> = Budget::check_memory;

    let _: fn(Guarantee, usize, usize) -> bool = Guarantee::allows;
    let _: fn(Search, u64) -> Search = Search::with_table_bytes;
    let _: fn(Search, u32) -> Search = Search::with_start_heuristic;
    let _: fn(&Search) -> u64 = Search::table_bytes;
    let _: fn(&Search) -> Option<u32> = Search::start_heuristic;
    let _: fn(&mut Search, &Budget) -> Outcome = Search::run;

    let _: fn(Tables, &'static str) -> Tables = Tables::with_cache_folder;
    let _: fn(Tables, u64) -> Tables = Tables::with_memory;
    let _: fn(Tables, Cancellation) -> Tables = Tables::with_cancellation;
    let _: fn(&Tables) -> Result<(), PrepareError> = Tables::check_cancelled;
    let _: fn(&Registry, &str) -> Result<Arc<dyn Solver>, SpecError> = Registry::solver;
    let _: fn(&mut Registry, &str, Known) -> Result<(), SpecError> = Registry::add_solver;
}

const START: &str = "2 3 4/1 5 0/7 6 8";
const GOAL: &str = "1 2 3/4 5 6/7 8 0";
const SHORTEST: &str = "ullddrurdllurdruldr";

fn puzzle() -> Result<Puzzle, BoardError> {
    Puzzle::new(START.parse()?, GOAL.parse()?)
}

fn shapes_and_boards() -> Checked {
    let shape = Shape::new(2, 3)?;
    assert_eq!((shape, shape.to_string()), ("2x3".parse()?, "2x3".into()));
    assert_eq!((shape.rows(), shape.columns(), shape.cells()), (2, 3, 6));
    assert_eq!((shape.position(5), shape.distance(0, 5)), ((1, 2), 3));
    assert_eq!(Move::ALL.map(|step| shape.neighbour(0, step)), [None, Some(3), None, Some(1)]);

    let board = Board::new(shape, [1, 2, 3, 4, 0, 5])?;
    assert_eq!((board.shape(), board.blank()), (shape, 4));
    assert_eq!((board.tiles(), board.to_string()), (&[1, 2, 3, 4, 0, 5][..], "1 2 3/4 0 5".into()));
    assert_eq!(board.cells_by_tile(), [4, 0, 1, 2, 3, 5]);
    assert_eq!(board.moved(Move::Right), Some(NamedGoal::default().board(shape)));
    assert_eq!(board.after(&[Move::Up, Move::Up]), Err(1));

    for (goal, name, tiles) in [
        (NamedGoal::BlankLast, "blank-last", "1 2 3/4 5 0"),
        (NamedGoal::BlankFirst, "blank-first", "0 1 2/3 4 5"),
        (NamedGoal::Snail, "snail", "1 2 3/0 5 4"),
    ] {
        assert!(NamedGoal::ALL.contains(&goal));
        assert_eq!((goal.name(), goal.board(shape)), (name, tiles.parse()?));
    }
    Ok(())
}

fn board_errors() -> Checked {
    let (shape, read) = (Shape::new(2, 2)?, |text: &str| text.parse::<Board>().unwrap_err());
    assert_eq!(Shape::new(1, 1), Err(BoardError::CellCount { rows: 1_usize, columns: 1_usize }));
    assert_eq!("big".parse::<Shape>(), Err(BoardError::NotAShape(String::from("big"))));
    assert_eq!(read("1 2/3 y"), BoardError::NotATile(String::from("y")));
    assert_eq!(read("1 2/0"), BoardError::Ragged);
    assert_eq!(Board::new(shape, vec![0]), Err(BoardError::TileCount { shape, tiles: 1_usize }));
    assert_eq!(read("1 2/9 0"), BoardError::TileTooLarge { shape, tile: 9_usize });
    assert_eq!(read("1 1/3 0"), BoardError::RepeatedTile { repeated: 1_u8, missing: 2_u8 });
    assert_eq!(
        Puzzle::new("1 2/3 0".parse()?, GOAL.parse()?),
        Err(BoardError::GoalShape { board: shape, goal: Shape::new(3, 3)? })
    );
    Ok(())
}

fn moves_and_puzzles() -> Checked {
    for (step, number) in Move::ALL.into_iter().zip(0_u8..) {
        let letter = match step {
            Move::Up => 'u',
            Move::Down => 'd',
            Move::Left => 'l',
            Move::Right => 'r',
        };
        assert_eq!(
            (step.letter(), step as u8, step.opposite() as u8),
            (letter, number, number ^ 1)
        );
    }
    let path = Path::from(vec![Move::Up]).then(&[Move::Left]);
    assert_eq!((path.reversed().to_string(), path.len()), ("rd".into(), 2));
    assert_eq!(path.iter().copied().collect::<Path>(), "U l".parse()?);
    assert!("uq".parse::<Path>().is_err());

    let (puzzle, path) = (puzzle()?, SHORTEST.parse::<Path>()?);
    assert_eq!((puzzle.start(), puzzle.goal()), (&START.parse()?, &GOAL.parse()?));
    assert!(puzzle.is_solvable() && puzzle.shape().cells() == 9);
    puzzle.replay(&path)?;
    puzzle.reversed().replay(&path.reversed())?;
    let off = ReplayError::OffTheBoard { position: 1_usize, direction: Move::Right };
    assert_eq!(puzzle.replay(&[Move::Right]), Err(off));
    assert_eq!(puzzle.replay(&[]), Err(ReplayError::WrongEnd(START.parse()?)));
    Ok(())
}

fn guarantees() -> Checked {
    for (guarantee, text, longest) in [
        (Guarantee::Shortest, "shortest", 20),
        (Guarantee::WithinFactor(1.5_f64), "within-1.5", 30),
        (Guarantee::None, "none", 99),
    ] {
        assert_eq!((guarantee.to_string(), text.parse()?), (text.into(), guarantee));
        assert_eq!((0..100).rfind(|&length| guarantee.allows(length, 20)), Some(longest));
    }
    Ok(())
}

fn budgets() {
    let endless = |set: fn(&mut Limits), cancellation: &Cancellation| {
        let (mut limits, mut held) = (Limits::default(), Vec::new());
        set(&mut limits);
        let mut search = Search::new(move |budget, counters| {
            loop {
                budget.check(counters)?;
                budget.report_bound(1);
                held.push(counters.generated);
                counters.expanded += 1;
                counters.generated += 1;
                counters.hold(held.len());
            }
        });
        let Outcome { result, counters, .. } = search.run(&Budget::start(limits, cancellation));
        assert_eq!(counters.peak_states, counters.expanded);
        result.unwrap_err()
    };
    let flag = Cancellation::default();
    assert_eq!(endless(|limits| limits.nodes = Some(100), &flag), Stop::NodeLimit);
    assert_eq!(endless(|limits| limits.memory = Some(1 << 16), &flag), Stop::MemoryLimit);
    assert_eq!(endless(|limits| limits.time = Some(Duration::ZERO), &flag), Stop::TimeLimit);
    flag.clone().cancel();
    assert!(flag.is_cancelled());
    assert_eq!(endless(|_| (), &flag), Stop::Interrupted);

    let mut limits = Limits::default();
    limits.memory = Some(1 << 20);
    let budget = Budget::start(limits, &flag);
    assert_eq!(budget.check_time(), Err(Stop::Interrupted));
    assert_eq!(budget.check_memory(1 << 10), Ok(()));
    assert_eq!(budget.check_memory(1 << 21), Err(Stop::MemoryLimit));
}

fn tables() -> Checked {
    let flag = Cancellation::default();
    let tables = Tables::default().with_cache_folder("tables").with_memory(1 << 30);
    let tables = tables.with_cancellation(flag.clone());
    let first: Arc<Vec<u8>> = tables.get_or_build("mine", || Ok(vec![1]))?;
    assert!(Arc::ptr_eq(&first, &tables.get_or_build("mine", || Ok(vec![2]))?));
    let refusal = || Err(PrepareError::Unsupported(String::from("too large")));
    assert_eq!(tables.get_or_build::<u8>("mine", refusal).err(), refusal().err());
    tables.check_cancelled()?;
    flag.cancel();
    assert_eq!(tables.check_cancelled(), Err(PrepareError::Interrupted));
    Ok(())
}

/// Knows one puzzle's answer. It has only the methods that were required.
struct Known(&'static str);

impl Solver for Known {
    fn name(&self) -> String {
        self.0.into()
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }

    fn prepare(&self, _: &Puzzle, _: &Tables) -> Result<Search, PrepareError> {
        // Neither a search nor a heuristic has to be `Sync`.
        let answer = Cell::new(SHORTEST);
        let search = Search::new(move |_, _| {
            answer.get().parse().map_err(|error: PathError| Stop::Failed(error.to_string()))
        });
        Ok(search.with_table_bytes(7).with_start_heuristic(9))
    }
}

/// Passes everything on, and so has every method.
struct Wrapper(Arc<dyn Solver>);

impl Solver for Wrapper {
    fn name(&self) -> String {
        "wrapper".into()
    }

    fn guarantee(&self) -> Guarantee {
        self.0.guarantee()
    }

    fn prepare(&self, puzzle: &Puzzle, tables: &Tables) -> Result<Search, PrepareError> {
        let mut inner = self.0.prepare(puzzle, tables)?;
        Ok(Search::new(move |budget, counters| {
            let outcome = inner.run(budget);
            *counters = outcome.counters;
            outcome.result
        }))
    }

    fn threads(&self) -> usize {
        self.0.threads()
    }
}

struct Misplaced(Board, Cell<u64>);

impl Heuristic for Misplaced {
    fn estimate(&self, board: &Board) -> u32 {
        self.1.update(|calls| calls + 1);
        let pairs = board.tiles().iter().zip(self.0.tiles());
        pairs.filter(|&(&tile, &wanted)| tile != 0 && tile != wanted).count() as u32
    }
}

fn solve(registry: &Registry, spec: &str, puzzle: &Puzzle) -> Result<Outcome, Box<dyn Error>> {
    Ok(registry.solver(spec)?.prepare(puzzle, &Tables::default())?.run(&Budget::unlimited()))
}

fn built_in_solvers() -> Checked {
    let (registry, puzzle) = (Registry::default(), puzzle()?);
    for (spec, name, guarantee) in [
        ("bfs", "bfs", "shortest"),
        ("bibfs", "bibfs", "shortest"),
        ("AStar", "astar:manhattan", "shortest"),
        ("astar:misplaced", "astar:misplaced", "shortest"),
        ("astar:weight=1.5", "astar:manhattan:weight=1.5", "within-1.5"),
        ("idastar:linear-conflict", "idastar:linear-conflict", "shortest"),
        ("idastar:walking-distance", "idastar:walking-distance", "shortest"),
        ("idastar:pdb", "idastar:pdb", "shortest"),
        ("idastar-batch", "idastar-batch:manhattan", "shortest"),
        ("bae", "bae:manhattan", "shortest"),
        ("greedy", "greedy:manhattan", "none"),
        ("numeric", "numeric", "none"),
    ] {
        let solver = registry.solver(spec)?;
        assert_eq!((&*solver.name(), solver.guarantee()), (name, guarantee.parse()?));
        let Outcome { result, counters, .. } = solve(&registry, spec, &puzzle)?;
        let path = result?;
        puzzle.replay(&path)?;
        assert!(solver.guarantee().allows(path.len(), 19) && counters.expanded > 0, "{spec}");
    }
    assert_eq!(registry.solver("idastar-batch:threads=2")?.threads(), 2);
    assert!(registry.solver("nonesuch").is_err_and(|error| error.to_string().contains("nonesuch")));
    let unsolvable = Puzzle::new("2 1/3 0".parse()?, "1 2/3 0".parse()?)?;
    assert_eq!(solve(&registry, "astar", &unsolvable)?.result, Err(Stop::Unsolvable));
    Ok(())
}

fn own_solvers() -> Checked {
    let (mut registry, puzzle) = (Registry::default(), puzzle()?);
    // Later releases may want these names, but they were free.
    for name in ["known", "dfs", "ucs", "beam", "ids", "dijkstra"] {
        registry.add_solver("Knows the answer", Known(name))?;
        let solver = registry.solver(name)?;
        let search = solver.prepare(&puzzle, &Tables::default())?;
        assert_eq!((search.table_bytes(), search.start_heuristic()), (7, Some(9)));
        assert_eq!((solver.name(), solver.threads()), (name.into(), 1));
    }
    assert_eq!(solve(&registry, "known", &puzzle)?.result?.to_string(), SHORTEST);
    for name in ["known", "bfs", "two words"] {
        assert!(registry.add_solver("Refused", Known(name)).is_err(), "{name}");
    }
    registry.add_solver("Passes everything on", Wrapper(registry.solver("astar")?))?;
    assert_eq!(solve(&registry, "wrapper", &puzzle)?.result?.len(), 19);
    Ok(())
}

fn own_heuristics() -> Checked {
    let (mut registry, puzzle) = (Registry::default(), puzzle()?);
    for name in ["zero", "hamming", "learned"] {
        let towards = |goal: &Board, _: &Tables| Ok(Misplaced(goal.clone(), Cell::new(0)));
        registry.add_heuristic::<Misplaced>(name, "Misplaced tiles", towards)?;
        let solver = registry.solver(&format!("astar:{name}"))?;
        assert_eq!(solver.prepare(&puzzle, &Tables::default())?.start_heuristic(), Some(6));
    }
    for spec in ["astar:zero", "idastar:zero", "bae:zero"] {
        assert_eq!(registry.solver(spec)?.guarantee(), Guarantee::Shortest);
        assert_eq!(solve(&registry, spec, &puzzle)?.result?.len(), 19);
    }
    puzzle.replay(&solve(&registry, "greedy:zero", &puzzle)?.result?)?;

    registry.add_heuristic("jumpy", "Not consistent", |goal, _| {
        let misplaced = Misplaced(goal.clone(), Cell::new(0));
        Ok(move |board: &Board| 3 * misplaced.estimate(board))
    })?;
    assert!(matches!(solve(&registry, "astar:jumpy", &puzzle)?.result, Err(Stop::Failed(_))));
    Ok(())
}

fn heuristic_faults() -> Checked {
    let (goal, far): (Board, Board) = ("1 2 0/".parse()?, "0 1 2/".parse()?);
    let near: Board = "1 0 2/".parse()?;
    check_heuristic(&Misplaced(goal.clone(), Cell::new(0)), &goal)?;
    assert_eq!(
        check_heuristic(&|_: &Board| 1, &goal),
        Err(HeuristicFault::Inadmissible { board: goal.clone(), estimate: 1_u32, distance: 0_u32 })
    );
    assert_eq!(
        check_heuristic(&|board: &Board| if *board == far { 2 } else { 0 }, &goal),
        Err(HeuristicFault::Inconsistent {
            board: near,
            estimate: 0_u32,
            next: far.clone(),
            next_estimate: 2_u32,
        })
    );
    let large = NamedGoal::BlankLast.board(Shape::new(4, 4)?);
    assert_eq!(
        check_heuristic(&|_: &Board| 0, &large),
        Err(HeuristicFault::TooLarge(large.shape()))
    );
    Ok(())
}

fn main() -> Checked {
    signatures();
    shapes_and_boards()?;
    board_errors()?;
    moves_and_puzzles()?;
    guarantees()?;
    budgets();
    tables()?;
    built_in_solvers()?;
    own_solvers()?;
    own_heuristics()?;
    heuristic_faults()
}
