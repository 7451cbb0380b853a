//! Heuristics by name, and the step from a name to a search compiled for it.

use crate::adapter::Adapter;
use crate::custom::OneByOne;
use crate::learned::Network;
use crate::linear_conflict::LinearConflict;
use crate::pdb::{PatternDatabases, Split};
use crate::walking_distance::WalkingDistance;
use crate::{BatchHeuristic, Charge, Heuristic, TileCosts};
use slidebench_core::{Board, Guarantee, Metric, PrepareError, Puzzle, Search, Tables};
use slidebench_search::{Algorithm, Guidance, Quality, prepare, prepare_blind, with_state};
use std::{fmt, sync::Arc};

type Factory =
    dyn Fn(&Board, Metric, &Tables) -> Result<Box<dyn BatchHeuristic>, PrepareError> + Send + Sync;

/// A heuristic that is not yet tied to a goal: a built-in one, or a user's own.
#[derive(Clone)]
pub struct NamedHeuristic {
    name: String,
    description: String,
    quality: Quality,
    kind: Kind,
}

/// How a heuristic is computed.
#[derive(Clone)]
pub enum Kind {
    /// See [`TileCosts`].
    Tiles(Charge),
    /// Manhattan distance plus linear conflicts.
    LinearConflict,
    /// Walking distance.
    WalkingDistance,
    /// See [`PatternDatabases`].
    Patterns(Split),
    /// See [`Network`].
    Learned,
    /// By a user's code.
    Custom {
        /// Makes it for a goal and a metric.
        towards: Arc<Factory>,
        /// Whether it came as a [`BatchHeuristic`].
        is_batched: bool,
    },
}

impl NamedHeuristic {
    /// A user's heuristic for unit cost, with a line of `description` for `list`.
    ///
    /// Before each run, untimed, `towards` makes it for a goal.
    pub fn new<H: Heuristic + 'static>(
        name: &str,
        description: &str,
        quality: Quality,
        towards: impl Fn(&Board, &Tables) -> Result<H, PrepareError> + Send + Sync + 'static,
    ) -> Self {
        let towards = Arc::new(move |goal: &Board, _, tables: &Tables| {
            Ok(Box::new(OneByOne(towards(goal, tables)?)) as _)
        });
        Self { quality, ..Self::of(name, description, Kind::Custom { towards, is_batched: false }) }
    }

    /// A user's heuristic that takes batches. `towards` is also told the metric, and returns
    /// [`PrepareError::Unsupported`] for any that the heuristic does not estimate.
    pub fn batched<H: BatchHeuristic + 'static>(
        name: &str,
        description: &str,
        quality: Quality,
        towards: impl Fn(&Board, Metric, &Tables) -> Result<H, PrepareError> + Send + Sync + 'static,
    ) -> Self {
        let towards = Arc::new(move |goal: &Board, metric, tables: &Tables| {
            Ok(Box::new(towards(goal, metric, tables)?) as _)
        });
        Self { quality, ..Self::of(name, description, Kind::Custom { towards, is_batched: true }) }
    }

    /// The name in a spec.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line on what it is.
    #[doc(hidden)]
    pub fn description(&self) -> &str {
        &self.description
    }

    /// What it declares about its estimates.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Prepares `algorithm` with this heuristic, on the smallest encoding that holds `puzzle`.
    ///
    /// # Errors
    /// If either cannot serve the puzzle or its metric, or tables cannot be had.
    pub fn prepare<A: Algorithm>(
        &self,
        algorithm: &A,
        puzzle: &Puzzle,
        tables: &Tables,
    ) -> Result<Search, PrepareError> {
        // The test is a constant so that only the branch taken is compiled.
        if const { matches!(A::GUIDANCE, Guidance::None) } {
            prepare_blind(algorithm, puzzle, tables)
        } else {
            self.prepare_informed(algorithm, puzzle, tables)
        }
    }

    fn prepare_informed(
        &self,
        algorithm: &impl Algorithm,
        puzzle: &Puzzle,
        tables: &Tables,
    ) -> Result<Search, PrepareError> {
        let (shape, metric) = (puzzle.shape(), puzzle.metric());
        let quality = self.quality_relied_on(algorithm);
        macro_rules! with {
            ($towards:expr) => {
                prepare(algorithm, puzzle, tables, quality, &$towards)
            };
        }
        match &self.kind {
            _ if !puzzle.is_solvable() => Ok(Search::unsolvable()),
            _ if !self.supports(metric) => Err(PrepareError::for_metric(&self.name, metric)),
            &Kind::Tiles(charge) if shape.cells() <= 16 => {
                with!(|goal| Ok(TileCosts::<u64>::new(goal, charge, metric)))
            }
            // On larger boards a type of its own would gain too little for its time to compile.
            &Kind::Tiles(charge) => with_state!(shape, S => {
                with!(|goal| Ok(LinearConflict::from(TileCosts::<S>::new(goal, charge, metric))))
            }),
            Kind::LinearConflict => with_state!(shape, S => {
                with!(|goal| Ok(LinearConflict::<S>::new(goal)))
            }),
            Kind::WalkingDistance => with!(|goal| WalkingDistance::new(goal, tables)),
            Kind::Patterns(split) if shape.cells() <= 16 && split.pattern_count(shape)? <= 3 => {
                with!(|goal| PatternDatabases::<u64, 3>::new(split, goal, tables))
            }
            Kind::Patterns(split) => {
                with!(|goal| PatternDatabases::<u128, 5>::new(split, goal, tables))
            }
            Kind::Learned => with_state!(shape, S => with!(|goal| {
                let network = Box::new(Network::shipped(goal));
                Ok(Adapter::<S>::new(network, false, quality, goal, metric))
            })),
            Kind::Custom { towards, is_batched } => with_state!(shape, S => with!(|goal| {
                let heuristic = towards(goal, metric, tables)?;
                Ok(Adapter::<S>::new(heuristic, *is_batched, quality, goal, metric))
            })),
        }
    }

    /// A search that promises nothing relies on nothing, so it takes any user's heuristic.
    fn quality_relied_on(&self, algorithm: &impl Algorithm) -> Quality {
        let promises_nothing = algorithm.guarantee(self.quality) == Guarantee::None;
        let is_custom = matches!(self.kind, Kind::Custom { .. });
        if promises_nothing && is_custom { Quality::Inadmissible } else { self.quality }
    }

    fn supports(&self, metric: Metric) -> bool {
        metric == Metric::Unit
            || matches!(self.kind, Kind::Tiles(_) | Kind::Custom { is_batched: true, .. })
    }
}

#[doc(hidden)]
impl NamedHeuristic {
    /// Every heuristic that comes with slidebench. All but `learned` are consistent.
    pub fn built_in() -> Vec<Self> {
        let walks = "Moves needed between rows, plus between columns; up to 4x4";
        let plain = [
            Self::of("zero", "No estimate at all", Kind::Tiles(Charge::Nothing)),
            Self::of("misplaced", "The number of tiles out of place", Kind::Tiles(Charge::OneMove)),
            Self::default(),
            Self::linear_conflict(),
            Self::of("walking-distance", walks, Kind::WalkingDistance),
        ];
        let learned =
            Self::of("learned", "A small neural network, for beam; not admissible", Kind::Learned);
        let learned = Self { quality: Quality::Inadmissible, ..learned };
        plain.into_iter().chain(Split::BUILT_IN.map(Self::patterns)).chain([learned]).collect()
    }

    /// Manhattan distance with linear conflicts.
    pub fn linear_conflict() -> Self {
        let description = "Manhattan, plus two for each tile that must leave its goal line";
        Self::of("linear-conflict", description, Kind::LinearConflict)
    }

    /// The pattern databases of `split`.
    pub fn patterns(split: Split) -> Self {
        Self::of(split.name(), split.description(), Kind::Patterns(split.clone()))
    }

    /// How it is computed.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    fn of(name: &str, description: &str, kind: Kind) -> Self {
        Self {
            name: name.into(),
            description: description.into(),
            quality: Quality::Consistent,
            kind,
        }
    }
}

/// Manhattan distance.
#[doc(hidden)]
impl Default for NamedHeuristic {
    fn default() -> Self {
        let description = "Each tile's distance from its goal cell, summed (the default)";
        Self::of("manhattan", description, Kind::Tiles(Charge::Distance))
    }
}

impl fmt::Debug for NamedHeuristic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}
