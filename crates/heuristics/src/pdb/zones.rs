//! Zones: where a pattern's tiles are, whichever is which, and where the blank is among them.
//!
//! Moves of other tiles are free, so all that matters of the blank is the connected region of
//! uncovered cells that it is in.

use super::{Cells, members};
use slidebench_core::{Move, Shape};

/// The cells that a pattern covers, and the region of the others that holds the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Zone {
    pub(super) cells: Cells,
    pub(super) region: Cells,
}

/// The sets of cells of one shape.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) shape: Shape,
    /// By move, the cells that have a neighbour that way.
    can_move: [Cells; 4],
    dark_squares: Cells,
}

impl Grid {
    pub(super) fn new(shape: Shape) -> Self {
        let those = |wanted: &dyn Fn(usize) -> bool| {
            (0..shape.cells()).map(|cell| Cells::from(wanted(cell)) << cell).sum()
        };
        let can_move =
            Move::ALL.map(|direction| those(&|cell| shape.neighbour(cell, direction).is_some()));
        Self { shape, can_move, dark_squares: those(&|cell| shape.distance(0, cell) % 2 == 1) }
    }

    fn neighbours(&self, cells: Cells) -> Cells {
        let ([up, down, left, right], columns) = (self.can_move, self.shape.columns());
        (cells & up) >> columns
            | (cells & down) << columns
            | (cells & left) >> 1
            | (cells & right) << 1
    }

    /// The zone of a pattern on `cells` with the blank in `blank`.
    pub(super) fn zone(&self, cells: Cells, blank: usize) -> Zone {
        let mut region = 1 << blank;
        while let more @ 1.. = self.neighbours(region) & !cells & !region {
            region |= more;
        }
        Zone { cells, region }
    }

    /// Each move that a tile of the pattern can make from `zone`, as the cells from and to.
    pub(super) fn slides(&self, zone: Zone) -> impl Iterator<Item = (usize, usize)> {
        members(zone.cells).flat_map(move |from| {
            members(self.neighbours(1 << from) & zone.region).map(move |to| (from, to))
        })
    }

    /// 0 or 1, and every move of a pattern's tile flips it.
    pub(super) fn colour(&self, cells: Cells) -> usize {
        (cells & self.dark_squares).count_ones() as usize % 2
    }
}

pub(super) const LOW_BITS: u32 = 13;

/// The zones on one set of cells: four bits a cell for its region, and in the last three bytes
/// the number of the first zone.
#[derive(Clone, Copy, bytemuck::NoUninit)]
#[repr(C, align(16))]
pub(super) struct Regions([u8; 16]);

impl Regions {
    pub(super) const NONE: Self = Self([0; 16]);

    /// The number of the zone with the blank in `blank`.
    #[inline(always)]
    pub(super) fn zone(&self, blank: usize) -> usize {
        let [.., a, b, c, d] = self.0;
        let region = self.0[blank / 2 % 16] >> (blank % 2 * 4) & 15;
        (u32::from_le_bytes([a, b, c, d]) >> 8) as usize + usize::from(region)
    }
}

/// All zones of patterns with a given number of tiles, numbered.
pub(super) struct Zones {
    /// Those of colour 0, and from `first_of_colour_1` on the others.
    pub(super) list: Vec<Zone>,
    pub(super) first_of_colour_1: usize,
    /// A set of cells is numbered by `high` of its high bits plus `low` of its low bits.
    pub(super) high: Box<[u32; 1 << 12]>,
    pub(super) low: Box<[u16; 1 << LOW_BITS]>,
    /// By that number.
    pub(super) regions: Vec<Regions>,
}

impl Zones {
    pub(super) fn new(grid: &Grid, tiles: usize) -> Self {
        let sets: Vec<Cells> = subsets(grid.shape.cells(), tiles).collect();
        let (mut high, mut low) = (Box::new([0; _]), Box::new([0; _]));
        let mut count = 0;
        for run in sets.chunk_by(|one, next| one >> LOW_BITS == next >> LOW_BITS) {
            high[(run[0] >> LOW_BITS) as usize] = count;
            run.iter()
                .zip(0..)
                .for_each(|(cells, place)| low[(cells % (1 << LOW_BITS)) as usize] = place);
            count += run.len() as u32;
        }
        let mut zones = Self {
            list: Vec::new(),
            first_of_colour_1: 0,
            high,
            low,
            regions: vec![Regions::NONE; sets.len()],
        };
        for colour in 0..2 {
            zones.first_of_colour_1 = zones.list.len();
            for (number, &cells) in
                sets.iter().enumerate().filter(|(_, cells)| grid.colour(**cells) == colour)
            {
                zones.regions[number] = zones.list_regions(grid, cells);
            }
        }
        zones
    }

    fn list_regions(&mut self, grid: &Grid, cells: Cells) -> Regions {
        let first = self.list.len();
        let mut regions = (first as u128) << (13 * 8);
        let mut unvisited = !cells % (1 << grid.shape.cells());
        while unvisited != 0 {
            let zone = grid.zone(cells, unvisited.trailing_zeros() as usize);
            if let label @ 1.. = (self.list.len() - first) as u128 {
                regions |= members(zone.region).map(|cell| label << (4 * cell)).sum::<u128>();
            }
            unvisited ^= zone.region;
            self.list.push(zone);
        }
        Regions(regions.to_le_bytes())
    }

    /// The zones of a pattern on `cells`.
    #[inline(always)]
    pub(super) fn on(&self, cells: Cells) -> &Regions {
        let high = self.high[(cells >> LOW_BITS) as usize % self.high.len()];
        &self.regions[high as usize + usize::from(self.low[cells as usize % self.low.len()])]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.list)
            + size_of_val(&*self.high)
            + size_of_val(&*self.low)
            + size_of_val(&*self.regions)
    }
}

/// All sets of `size` out of `cells` cells, in rising order (Gosper's method).
fn subsets(cells: usize, size: usize) -> impl Iterator<Item = Cells> {
    let next = |set: &Cells| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> cells == 0)
}
