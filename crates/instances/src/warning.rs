//! What the user should hear about an input that was read.

use slidebench_core::{NamedGoal, Puzzle};

/// Something that the user should hear about an input that was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum Warning {
    #[error("it has its own goal, which is used instead of {0}")]
    OwnGoal(&'static str),
    #[error("it gives its own shape, which is used instead of --size")]
    OwnShape,
    #[error("the folders inside it are not read")]
    InnerFolders,
    #[error("rows with text but no board are skipped")]
    RowWithoutBoard,
    #[error("some ids are not UTF-8, and have lost letters; save the file in UTF-8")]
    DamagedId,
    #[error("no board can reach the goal in use, but all can reach {}", goal_flags(.0))]
    SolvableForOtherGoals(Vec<NamedGoal>),
    #[error("the boards under {0:?} are taken as the goals")]
    TargetIsGoal(String),
    #[error("the boards under {0:?} are not taken as the goals, since --goal is given")]
    TargetIsUnused(String),
    #[error("both boards are taken as starts; if the second is the goal, give --pairs")]
    MaybePair,
    #[error("the board cannot reach the goal: {}{}", why_unsolvable(.0), could_reach(.1))]
    Unsolvable(Puzzle, Vec<NamedGoal>),
}

impl Warning {
    /// Whether this only explains, where the others tell of something amiss.
    pub fn is_note(&self) -> bool {
        matches!(self, Self::TargetIsGoal(_) | Self::MaybePair | Self::Unsolvable(..))
    }
}

fn goal_flags(goals: &[NamedGoal]) -> String {
    goals.iter().map(|goal| format!("--goal {}", goal.name())).collect::<Vec<_>>().join(" or ")
}

fn could_reach(goals: &[NamedGoal]) -> String {
    if goals.is_empty() { String::new() } else { format!(". It could reach {}", goal_flags(goals)) }
}

/// The textbook's argument. A move along a row keeps the tiles' order. A move along a column takes
/// one tile past one fewer than there are columns.
fn why_unsolvable(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    if shape.is_line() {
        return "its tiles are in another order, and in one line they cannot pass each other"
            .into();
    }
    let goal_cells = puzzle.goal().cells_by_tile();
    let tiles = puzzle.start().tiles().iter().filter(|&&tile| tile != 0);
    let order: Vec<_> = tiles.map(|&tile| goal_cells[usize::from(tile)]).collect();
    let inversions_at = |index| order[..index].iter().filter(|&&cell| cell > order[index]).count();
    let inversions: usize = (0..order.len()).map(inversions_at).sum();
    let row_of = |cell| shape.position(cell).0;
    let rows = row_of(puzzle.start().blank()).abs_diff(row_of(puzzle.goal().blank()));
    let (what, number) = if shape.columns().is_multiple_of(2) {
        (" plus the blank's rows from its goal", format!("{inversions} + {rows}"))
    } else {
        ("", inversions.to_string())
    };
    format!(
        "the number of inversions (pairs of tiles out of the goal's order){what} is {number}, \
         which is odd, and no move changes that parity"
    )
}
