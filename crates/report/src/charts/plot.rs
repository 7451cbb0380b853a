//! What a chart shows, apart from how it is drawn.

use crate::units::Unit;

/// The lines that one chart can tell apart. There is a marker for each.
pub const MOST_LAYERS: usize = 12;
/// More points than this add bytes and fill TeX's memory, and show the eye nothing new.
pub const MOST_POINTS: usize = 400;

/// A value on an axis, and its label.
pub type Tick = (f64, String);

pub struct Plot {
    /// The part of the file's name that follows the corpus.
    pub name: String,
    pub title: String,
    /// Sentences that must stay with the picture: its boards, and what it leaves out.
    pub scope: String,
    /// How to read it.
    pub caption: String,
    pub x: Dimension,
    pub y: Dimension,
    pub marks: Marks,
    pub guide: Option<Guide>,
    pub layers: Vec<Layer>,
}

#[derive(Clone)]
pub struct Dimension {
    pub title: String,
    pub unit: Unit,
    pub scale: Scale,
    /// Ticks to use in place of round numbers.
    pub ticks: Vec<Tick>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Linear,
    FromZero,
    Logarithmic,
    /// Logarithmic if the values span a factor of ten, and otherwise linear.
    Either,
    /// The places 0, 1, 2 and so on, each with a name.
    Names,
}

impl Dimension {
    pub fn new(title: impl Into<String>, unit: Unit, scale: Scale) -> Self {
        Self { title: title.into(), unit, scale, ticks: Vec::new() }
    }

    pub fn logarithmic(title: impl Into<String>, unit: Unit) -> Self {
        Self::new(title, unit, Scale::Logarithmic)
    }

    pub fn names(title: &str, names: impl IntoIterator<Item = String>) -> Self {
        let ticks = (0..).map(f64::from).zip(names).collect();
        Self { ticks, ..Self::new(title, Unit::Count, Scale::Names) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Lines,
    /// Each value holds until the next.
    Steps,
    Points,
    /// Many faint points. The axes name the solvers, so there is no legend.
    Cloud,
    /// A row for each layer, named on the axis. Only the x of its point counts.
    Rows,
}

/// A line to hold the data against, and its name in the legend.
#[derive(Clone)]
pub enum Guide {
    Diagonal(String),
    Horizontal(String, f64),
    Vertical(String, f64),
}

/// The points that go by one name.
#[derive(Clone)]
pub struct Layer {
    pub name: String,
    /// Layers with the same number look the same from chart to chart.
    pub style: usize,
    /// A line breaks at `None`.
    pub points: Vec<Option<Point>>,
}

/// An infinite coordinate stands for a board that was not solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    /// The ends of a bar through it, which is upright except in a row.
    pub spread: Option<(f64, f64)>,
    pub is_ringed: bool,
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y, ..Self::default() }
    }
}

/// Evenly spaced points, the first and the last among them.
pub fn thinned(points: &[(f64, f64)]) -> impl Iterator<Item = (f64, f64)> {
    let kept = points.len().min(MOST_POINTS);
    (0..kept).map(move |step| points[step * (points.len() - 1) / (kept - 1).max(1)])
}
