//! The score of a board, from scratch and move by move.

use super::channels::{Arithmetic, Portable};
use super::weights::{ROOM, rows::LONGEST_LEG};
use super::{CHANNELS, Channels, Frame, SIDE, Weights};
use crate::BatchHeuristic;
use slidebench_core::{Board, MAX_CELLS, Move, Shape};
use slidebench_search::parts::VectorLevel;

/// A score of 1. A board that scores 1 less than another is e times as likely to be on the best
/// path.
pub const ONE: i32 = 1 << 16;

/// What the network knows of one cell.
struct Site {
    /// The 7x7 cells around it. It stands itself for those that are off the board.
    around: [[u8; 7]; 7],
    /// The window that has it in the top left corner.
    window: u16,
}

/// Some weights, tied to a goal.
pub struct Network {
    weights: Weights,
    frame: Frame,
    sites: Vec<Site>,
    /// By window.
    biases: Vec<Channels>,
    /// By cell and tile, the first row of its weights. The odd length spreads them over the cache.
    trips: Box<[[u16; MAX_CELLS + 32]; MAX_CELLS]>,
    /// By cell and tile, its score on its own.
    tile_scores: Vec<i32>,
    /// What the goal would score. It is taken off, so that the goal scores 0.
    offset: i32,
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    level: VectorLevel,
}

impl Network {
    /// The network towards `goal`, with the weights that come with slidebench.
    pub fn shipped(goal: &Board) -> Self {
        Self::new(Weights::shipped(goal.shape()), goal)
    }

    /// The network towards `goal`.
    pub fn new(weights: &Weights, goal: &Board) -> Self {
        let (frame, cells) = (Frame::new(goal), goal.shape().cells());
        let site = |(cell, around)| Site { around, window: frame.windows_of(cell)[0] as u16 };
        let bias = |window| {
            let add = |sum, row: usize| Portable.add(sum, &weights.0[row]);
            frame.bias_rows(window).into_iter().fold(Channels([0; CHANNELS]), add)
        };
        let mut trips = bytemuck::zeroed_box::<[[u16; MAX_CELLS + 32]; MAX_CELLS]>();
        let mut tile_scores = vec![0; cells * cells];
        for (cell, tile) in (0..cells).flat_map(|cell| (1..cells).map(move |tile| (cell, tile))) {
            trips[cell][tile] = frame.trip_row(cell, tile as u8) as u16;
            tile_scores[cell * cells + tile] =
                score_of_trip(frame.legs(cell, tile as u8), goal.shape());
        }
        let mut network = Self {
            weights: weights.clone(),
            sites: frame.surroundings().into_iter().enumerate().map(site).collect(),
            biases: (0..frame.windows()).map(bias).collect(),
            frame,
            trips,
            tile_scores,
            offset: 0,
            level: VectorLevel::available(),
        };
        network.offset = network.score(goal.tiles());
        network
    }

    /// Uses no vector instructions above `level`. The scores are the same.
    #[must_use]
    pub fn capped_at(self, level: VectorLevel) -> Self {
        Self { level, ..self }
    }

    /// The size of its tables.
    pub fn bytes(&self) -> usize {
        let by_cell = size_of_val(&*self.trips) + size_of_val(&*self.tile_scores);
        size_of_val(&*self.weights.0) + size_of_val(&*self.biases) + by_cell
    }

    /// Roughly how many moves a board with this `score` is from the goal.
    pub fn moves_for(&self, score: i32) -> f64 {
        // Scores grow faster than lengths. On random boards this is about a quarter too high at 4x4,
        // and a fifth too low at 10x10.
        let root = (f64::from(score.max(0)) / f64::from(ONE)).sqrt();
        3.0 * root * root.sqrt()
    }

    /// The score of the board with `tiles`. The goal's is 0.
    pub fn score(&self, tiles: &[u8]) -> i32 {
        let (mut windows, mut score) = (self.biases.clone(), self.offset.wrapping_neg());
        for (cell, &tile) in tiles.iter().enumerate() {
            score = score.wrapping_add(self.tile_score(cell as u8, tile));
            let weights = self.trip_weights(cell as u8, tile);
            for (window, weights) in self.frame.windows_of(cell).into_iter().zip(weights) {
                windows[window] = Portable.add(windows[window], weights);
            }
        }
        windows.iter().map(Channels::score).fold(score, i32::wrapping_add)
    }

    /// For each of `boards`, shows `visit` each move that its blank can make: the board, the move,
    /// the cell that the blank goes to, and the change of the score.
    ///
    /// `view` gives a board's tiles, its blank's cell, and a cell that the blank may not go to.
    /// `CELLS` must be a power of two.
    #[inline(always)]
    pub fn score_moves<Item, const CELLS: usize>(
        &self,
        boards: impl Iterator<Item = Item>,
        view: impl Fn(&Item) -> (&[u8; CELLS], u8, u8),
        mut visit: impl FnMut(&mut Item, Move, u8, i32),
    ) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::within(self.level) {
            return avx2.run(
                #[inline(always)]
                || self.score_moves_with(avx2, boards, &view, &mut visit),
            );
        }
        self.score_moves_with(Portable, boards, &view, &mut visit);
    }

    #[inline(always)]
    fn score_moves_with<Item, const CELLS: usize>(
        &self,
        arithmetic: impl Arithmetic,
        boards: impl Iterator<Item = Item>,
        view: &impl Fn(&Item) -> (&[u8; CELLS], u8, u8),
        visit: &mut impl FnMut(&mut Item, Move, u8, i32),
    ) {
        for mut board in boards {
            let (tiles, blank, barred) = view(&board);
            let site = &self.sites[usize::from(blank)];
            let scene = Scene { network: self, arithmetic, tiles, site };
            let windows = scene.windows_of_blank();
            let changes = [
                scene.change::<-1, 0>(&windows, barred),
                scene.change::<1, 0>(&windows, barred),
                scene.change::<0, -1>(&windows, barred),
                scene.change::<0, 1>(&windows, barred),
            ];
            for (direction, change) in self.frame.moves.into_iter().zip(changes) {
                if let Some((cell, change)) = change {
                    visit(&mut board, direction, cell, change);
                }
            }
        }
    }

    #[inline(always)]
    fn trip_weights(&self, cell: u8, tile: u8) -> &[Channels] {
        let first = usize::from(self.trips[usize::from(cell)][usize::from(tile)]) % ROOM;
        &self.weights.0[first..first + SIDE * SIDE]
    }

    #[inline(always)]
    fn tile_score(&self, cell: u8, tile: u8) -> i32 {
        self.tile_scores[usize::from(cell) * self.sites.len() + usize::from(tile)]
    }
}

impl BatchHeuristic for Network {
    fn estimate_all(&self, boards: &[Board], estimates: &mut [f64]) -> Result<(), String> {
        for (board, estimate) in boards.iter().zip(estimates) {
            *estimate = self.moves_for(self.score(board.tiles()));
        }
        Ok(())
    }
}

/// What a tile scores on its own. It grows faster than the distance, so that far tiles are not left
/// to the end, and makes up for the windows, which do not see a long leg get shorter.
fn score_of_trip([rows, columns]: [usize; 2], shape: Shape) -> i32 {
    let (long, short) = (rows.max(columns), rows.min(columns));
    let distance = long.min(15) as f64 + 0.7 * short as f64;
    let unseen = long.min(15).saturating_sub(LONGEST_LEG) + short.saturating_sub(LONGEST_LEG);
    // Past 15 it grows evenly, and on the longest boards slowly enough for their scores to fit.
    let slope = (30_000.0 / (shape.cells() * shape.rows().max(shape.columns())) as f64).min(4.5);
    let beyond = slope * long.saturating_sub(15) as f64;
    ((0.3 * distance * distance.sqrt() + 3.0 * unseen as f64 + beyond) * f64::from(ONE)) as i32
}

/// Writes `$body` out once for each value, so that the compiler keeps every sum in a register.
macro_rules! unrolled {
    (for $name:ident in [$($value:literal),*] $body:block) => {
        $({ let $name: isize = $value; $body })*
    };
}

/// The part of a board around its blank. Rows and columns here count from the blank, and a window is
/// named by the blank's place in it.
struct Scene<'a, A, const CELLS: usize> {
    network: &'a Network,
    arithmetic: A,
    tiles: &'a [u8; CELLS],
    site: &'a Site,
}

impl<A: Arithmetic, const CELLS: usize> Scene<'_, A, CELLS> {
    #[inline(always)]
    fn windows_of_blank(&self) -> [A::Sums; SIDE * SIDE] {
        let mut windows = [self.arithmetic.load(&Channels([0; CHANNELS])); _];
        unrolled!(for place in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            windows[place as usize] = self.window(place / 3, place % 3);
        });
        windows
    }

    /// The cell that the blank reaches by a step, unless it may not, and the change of the score.
    #[inline(always)]
    fn change<const DOWN: isize, const RIGHT: isize>(
        &self,
        windows: &[A::Sums; SIDE * SIDE],
        barred: u8,
    ) -> Option<(u8, i32)> {
        let (network, arithmetic) = (self.network, self.arithmetic);
        let (blank, cell) = (self.cell(0, 0), self.cell(DOWN, RIGHT));
        if cell == blank || cell == barred {
            return None;
        }
        let tile = self.tiles[usize::from(cell) % CELLS];
        let (leaving, entering) =
            (network.trip_weights(cell, tile), network.trip_weights(blank, tile));
        let mut score = arithmetic.zero();
        unrolled!(for row in [-1, 0, 1, 2, 3] {
            unrolled!(for column in [-1, 0, 1, 2, 3] {
                let (of_blank, of_cell) = (place(row, column), place(row + DOWN, column + RIGHT));
                if of_blank.is_some() || of_cell.is_some() {
                    let mut after = match of_blank {
                        Some(place) => windows[place],
                        None => self.window(row, column),
                    };
                    let before = after;
                    if let Some(place) = of_blank {
                        after = arithmetic.add(after, &entering[place]);
                    }
                    if let Some(place) = of_cell {
                        after = arithmetic.subtract(after, &leaving[place]);
                    }
                    score = arithmetic.add_change(score, before, after);
                }
            });
        });
        let own = network.tile_score(blank, tile).wrapping_sub(network.tile_score(cell, tile));
        Some((cell, arithmetic.finish(score).wrapping_add(own)))
    }

    /// The sums of the window that has the blank in this `row` and `column`.
    #[inline(always)]
    fn window(&self, row: isize, column: isize) -> A::Sums {
        let across = self.network.frame.windows_across() as isize;
        let window = self.site.window as isize - row * across - column;
        let mut sums = self.arithmetic.load(&self.network.biases[window as usize]);
        unrolled!(for place in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            if (place / 3, place % 3) != (row, column) {
                let cell = self.cell(place / 3 - row, place % 3 - column);
                let tile = self.tiles[usize::from(cell) % CELLS];
                sums = self
                    .arithmetic
                    .add(sums, &self.network.trip_weights(cell, tile)[place as usize]);
            }
        });
        sums
    }

    #[inline(always)]
    fn cell(&self, row: isize, column: isize) -> u8 {
        self.site.around[(row + 3) as usize][(column + 3) as usize]
    }
}

/// The number of a place in a window, if it is in it.
#[inline(always)]
fn place(row: isize, column: isize) -> Option<usize> {
    ((0..3).contains(&row) && (0..3).contains(&column)).then_some((3 * row + column) as usize)
}
