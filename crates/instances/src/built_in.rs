//! The corpora that ship with slidebench.

use crate::generate::Layers;
use crate::read::Collector;
use crate::{Corpus, ReadOptions};
use slidebench_core::{NamedGoal, Shape};

/// A corpus that needs no file. Each carries its own goal.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    name: &'static str,
    description: &'static str,
    boards: Boards,
}

#[derive(Clone, Copy, Debug)]
enum Boards {
    Csv(&'static str),
    EveryEightPuzzle,
}

impl BuiltIn {
    /// Every built-in corpus.
    pub const ALL: &[Self] = &[
        Self {
            name: "eight",
            description: "1,003 8-puzzles spread over depths 0 to 31, and 5 unsolvable ones",
            boards: Boards::Csv(slidebench_corpus::EIGHT),
        },
        Self {
            name: "eight-all",
            description: "All 181,440 solvable 8-puzzles",
            boards: Boards::EveryEightPuzzle,
        },
        Self {
            name: "fifteen-easy",
            description: "108 15-puzzles, three at each depth from 10 to 45",
            boards: Boards::Csv(slidebench_corpus::FIFTEEN_EASY),
        },
        Self {
            name: "korf100",
            description: "Korf's 100 random 15-puzzles (1985)",
            boards: Boards::Csv(slidebench_corpus::KORF100),
        },
        Self {
            name: "antipodes",
            description: "The 17 hardest 15-puzzles, of 80 moves each",
            boards: Boards::Csv(slidebench_corpus::ANTIPODES),
        },
        Self {
            name: "korf-felner50",
            description: "Korf and Felner's 50 random 24-puzzles (2002)",
            boards: Boards::Csv(slidebench_corpus::KORF_FELNER50),
        },
        Self {
            name: "deepcubea15",
            description: "DeepCubeA's 500 15-puzzles, with the lengths that it found (2019)",
            boards: Boards::Csv(slidebench_corpus::DEEPCUBEA15),
        },
        Self {
            name: "deepcubea24",
            description: "DeepCubeA's 496 24-puzzles, with the lengths that it found (2019)",
            boards: Boards::Csv(slidebench_corpus::DEEPCUBEA24),
        },
        Self {
            name: "deepcubea35",
            description: "DeepCubeA's 500 35-puzzles, with the lengths that it found (2019)",
            boards: Boards::Csv(slidebench_corpus::DEEPCUBEA35),
        },
        Self {
            name: "deepcubea48",
            description: "DeepCubeA's 500 48-puzzles, with the lengths that it found (2019)",
            boards: Boards::Csv(slidebench_corpus::DEEPCUBEA48),
        },
    ];

    /// The built-in corpus called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|corpus| corpus.name == name)
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What it holds, in one line.
    pub fn description(self) -> &'static str {
        self.description
    }
}

impl Corpus {
    /// The corpus that ships under `name`, such as `korf100`. It keeps its own goal.
    pub fn built_in(name: &str, options: &ReadOptions) -> Option<Self> {
        // A column and a shape describe the user's own text.
        let options = &ReadOptions { column: None, shape: None, ..options.clone() };
        let corpus = match BuiltIn::named(name)?.boards {
            Boards::Csv(text) => Self::from_text(name, text, options).ok(),
            Boards::EveryEightPuzzle => every_eight_puzzle(name, options),
        };
        Some(corpus.expect("the built-in boards are valid"))
    }
}

fn every_eight_puzzle(name: &str, options: &ReadOptions) -> Option<Corpus> {
    let goal = NamedGoal::BlankLast.board(Shape::new(3, 3).ok()?);
    let mut collector = Collector::new(options);
    for (layer, depth) in Layers::around(&goal).zip(0..) {
        for start in layer {
            collector.add(start, None, Some(goal.clone()), Some(depth)).ok()?;
        }
    }
    Some(collector.into_corpus(name))
}
