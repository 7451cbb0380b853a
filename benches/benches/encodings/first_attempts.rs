//! The 8-puzzle as first attempts store it: strings or decimal numbers in a hash map.

use rustc_hash::FxHashMap;
use slidebench_bfs::fast::{Encoding, Reached};
use slidebench_core::{Board, Budget, Metric, Move, Shape, Stop};
use slidebench_search::parts::{Mark, MoveTable};
use std::{hash::Hash, marker::PhantomData};

pub trait Notation: Copy + Eq {
    type Key: Hash + Eq;

    fn encode(tiles: [u8; 9]) -> Self;
    fn decode(self) -> [u8; 9];
    fn key(self) -> Self::Key;
}

/// `"123456780"`, with a `String` for each board in the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text([u8; 9]);

impl Notation for Text {
    type Key = String;

    fn encode(tiles: [u8; 9]) -> Self {
        Self(tiles.map(|tile| b'0' + tile))
    }

    fn decode(self) -> [u8; 9] {
        self.0.map(|digit| digit - b'0')
    }

    fn key(self) -> String {
        str::from_utf8(&self.0).unwrap().to_owned()
    }
}

/// `123456780`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Decimal(u32);

impl Notation for Decimal {
    type Key = u32;

    fn encode(tiles: [u8; 9]) -> Self {
        Self(tiles.into_iter().fold(0, |number, tile| number * 10 + u32::from(tile)))
    }

    fn decode(self) -> [u8; 9] {
        std::array::from_fn(|cell| (self.0 / 10_u32.pow(8 - cell as u32) % 10) as u8)
    }

    fn key(self) -> u32 {
        self.0
    }
}

pub struct FirstAttempt<E>(MoveTable, PhantomData<E>);

impl<E> FirstAttempt<E> {
    pub fn new(shape: Shape) -> Self {
        Self(MoveTable::new(shape, Metric::Unit, Move::ALL), PhantomData)
    }
}

impl<E: Notation> Encoding for FirstAttempt<E> {
    type Node = (E, Mark);
    type Reached = Map<E>;

    fn node(&self, board: &Board, mark: Mark) -> (E, Mark) {
        (E::encode(board.tiles().try_into().unwrap()), mark)
    }

    fn mark((_, mark): (E, Mark)) -> Mark {
        mark
    }

    fn with_mark((board, _): (E, Mark), mark: Mark) -> (E, Mark) {
        (board, mark)
    }

    fn successors(&self, (board, mark): (E, Mark), successors: &mut [(E, Mark); 4]) -> usize {
        let tiles = board.decode();
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        let steps = self.0.steps(blank as u8, mark);
        for (successor, step) in successors.iter_mut().zip(steps.as_slice()) {
            let mut tiles = tiles;
            tiles.swap(blank, step.cell.into());
            *successor = (E::encode(tiles), step.mark);
        }
        steps.count()
    }

    fn nothing_reached(&self, _: &Budget) -> Result<Map<E>, Stop> {
        Ok(Map(FxHashMap::default()))
    }

    fn same_board(one: (E, Mark), other: (E, Mark)) -> bool {
        one.0 == other.0
    }
}

pub struct Map<E: Notation>(FxHashMap<E::Key, Mark>);

impl<E: Notation> Reached<(E, Mark)> for Map<E> {
    fn expect(&mut self, _: &[(E, Mark)], _: &Budget) -> Result<(), Stop> {
        Ok(())
    }

    fn insert(&mut self, (board, mark): (E, Mark)) -> Option<Mark> {
        let count = self.0.len();
        let first = *self.0.entry(board.key()).or_insert(mark);
        (self.0.len() == count).then_some(first)
    }

    fn mark(&self, (board, _): (E, Mark)) -> Option<Mark> {
        self.0.get(&board.key()).copied()
    }
}
