//! The network in floating point, with its gradient.

use crate::random::Random;
use slidebench_heuristics::learned::rows::{self, REACHES};
use slidebench_heuristics::learned::{CHANNELS, Frame, SIDE, Weights};

type Row = [f32; CHANNELS];

const GATES: usize = CHANNELS / 2;
const PLACES: usize = SIDE * SIDE;
/// Trips that are alike move together: by their rows, by their columns, and by their rough heading.
/// So a rare trip learns from common ones.
const KINDS: usize = 2 * REACHES + 25;

/// Adam (Kingma and Ba, 2015), for one number.
#[derive(Clone, Copy, Default)]
struct Adam {
    mean: f32,
    square: f32,
}

impl Adam {
    /// The step against `gradient`, which is about 1 at most.
    fn step(&mut self, gradient: f32) -> f32 {
        // The small term keeps an idle mean from becoming subnormal, which is very slow.
        self.mean += 0.1 * (gradient - self.mean) + 1e-20;
        self.square += 0.002 * (gradient * gradient - self.square) + 1e-20;
        -self.mean / (self.square + 1e-4).sqrt()
    }
}

pub struct Model {
    rows: Vec<Row>,
    gradient: Vec<Row>,
    of_rows: Vec<[Adam; CHANNELS]>,
    of_kinds: Vec<[Adam; CHANNELS]>,
}

impl Model {
    /// Small random weights. With those, each tile's own score already solves easy boards.
    pub fn untrained(random: &mut Random) -> Self {
        let mut model = Self::from(&Weights::new([]));
        let noise =
            |channel| (random.fraction() - 0.5) * if channel < GATES { 0.15 } else { 0.015 };
        let noise: Vec<_> = (0..KINDS * PLACES).flat_map(|_| 0..CHANNELS).map(noise).collect();
        for (row, kinds) in trip_rows() {
            add(&mut model.rows[row], &noise.as_chunks().0[kinds[2]], 1.0);
        }
        model
    }

    /// The weights, rounded.
    pub fn weights(&self) -> Weights {
        let round = |weight: &f32| (weight * 256.0 + 0.5_f32.copysign(*weight)) as i16;
        Weights::new(self.rows.as_flattened().iter().map(round))
    }

    /// Adds `factor` times the gradient of the score of the board with `tiles`.
    pub fn add_gradient(&mut self, frame: &Frame, tiles: &[u8], factor: f32) {
        let inputs = inputs(frame, tiles);
        let mut windows = vec![[0.0; CHANNELS]; frame.windows()];
        for &(window, row) in &inputs {
            add(&mut windows[window], &self.rows[row], 1.0);
        }
        for sums in &mut windows {
            let (gates, values) = sums.split_at_mut(GATES);
            for (gate, value) in gates.iter_mut().zip(values) {
                (*gate, *value) = if *gate > 0.0 { (*value, *gate) } else { (0.0, 0.0) };
            }
        }
        for &(window, row) in &inputs {
            add(&mut self.gradient[row], &windows[window], factor);
        }
    }

    /// Moves every weight against its gradient, by about `rate` at most.
    pub fn step(&mut self, rate: f32) {
        let mut kinds = vec![[0.0; CHANNELS]; KINDS * PLACES];
        for (row, its_kinds) in trip_rows() {
            its_kinds.iter().for_each(|&kind| add(&mut kinds[kind], &self.gradient[row], 1.0));
        }
        kinds.iter_mut().zip(&mut self.of_kinds).for_each(|(kind, adam)| descend(kind, adam));
        for (row, its_kinds) in trip_rows() {
            its_kinds.iter().for_each(|&kind| add(&mut self.rows[row], &kinds[kind], rate));
        }
        for (row, gradient) in self.gradient.iter_mut().enumerate().skip(PLACES) {
            descend(gradient, &mut self.of_rows[row]);
            add(&mut self.rows[row], gradient, rate / 2.0);
            *gradient = [0.0; CHANNELS];
        }
    }
}

impl From<&Weights> for Model {
    fn from(weights: &Weights) -> Self {
        let rows = weights.numbers().as_chunks().0.iter();
        Self {
            rows: rows.map(|row| row.map(|weight| f32::from(weight) / 256.0)).collect(),
            gradient: vec![[0.0; CHANNELS]; rows::COUNT],
            of_rows: vec![Default::default(); rows::COUNT],
            of_kinds: vec![Default::default(); KINDS * PLACES],
        }
    }
}

/// Each window, with each row of weights that is added into it.
fn inputs(frame: &Frame, tiles: &[u8]) -> Vec<(usize, usize)> {
    let mut inputs = Vec::with_capacity(5 * frame.windows() + PLACES * tiles.len());
    for window in 0..frame.windows() {
        inputs.extend(frame.bias_rows(window).map(|row| (window, row)));
    }
    for (cell, &tile) in tiles.iter().enumerate().filter(|(_, tile)| **tile != 0) {
        inputs.extend(frame.windows_of(cell).into_iter().zip(frame.trip_row(cell, tile)..));
    }
    inputs
}

/// Each row of a tile's trip, with the three kinds that it belongs to.
fn trip_rows() -> impl Iterator<Item = (usize, [usize; 3])> {
    let rough = |reach: usize| (reach + 2).saturating_sub(rows::LONGEST_LEG).min(4);
    (0..REACHES * REACHES * PLACES).map(move |index| {
        let (down, right) = (index / PLACES / REACHES, index / PLACES % REACHES);
        let heading = 5 * rough(down) + rough(right);
        let kinds = [down, REACHES + right, 2 * REACHES + heading];
        (rows::TRIPS + PLACES + index, kinds.map(|kind| kind * PLACES + index % PLACES))
    })
}

/// Turns a gradient into a step.
fn descend(gradient: &mut Row, adam: &mut [Adam; CHANNELS]) {
    gradient.iter_mut().zip(adam).for_each(|(gradient, adam)| *gradient = adam.step(*gradient));
}

fn add(sum: &mut Row, more: &Row, factor: f32) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += factor * more);
}
