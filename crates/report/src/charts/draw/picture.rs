//! A plot with its axes, lines and markers settled. Places are still in the data's own units.

use super::axis::Axis;
use super::rows::{self, NAME_ROOM};
use super::style::Style;
use crate::charts::plot::{Dimension, Guide, Layer, MOST_LAYERS, Marks, Plot, Point, Scale};
use crate::document::widths::{self, widest, wrap};

/// In ems: the width of a frame with the labels beside it, its height, and the height of a row.
const WIDTH: f64 = 27.0;
const HEIGHT: f64 = 16.5;
const ROW: f64 = 1.3;
/// The ems before a name in the legend, for a sample of its line.
pub const KEY: f64 = 2.5;
/// In shares of the frame: the least distance between the corners of a line, which bounds their
/// number, and between the markers on a crowded line.
const CORNER_GAP: f64 = 0.008;
const MARKER_GAP: f64 = 0.13;

pub type Place = (f64, f64);

pub struct Picture {
    pub x: Axis,
    pub y: Axis,
    pub marks: Marks,
    /// Whether the names under the x axis are too long to lie level.
    pub is_slanted: bool,
    /// The ems at which a name on an axis wraps.
    name_room: f64,
    pub guide: Option<(String, [Place; 2])>,
    pub traces: Vec<Trace>,
}

/// What is drawn of a layer.
pub struct Trace {
    pub name: String,
    pub style: Style,
    pub lines: Vec<Vec<Place>>,
    pub bars: Vec<[Place; 2]>,
    pub markers: Vec<Place>,
    pub rings: Vec<Place>,
}

impl Picture {
    /// None if there is nothing to draw, and several on the same axes if one would be crowded.
    pub fn all(plot: &Plot) -> Vec<Self> {
        let layers = plot.layers.iter().map(|layer| drawable(plot, layer));
        let layers: Vec<Layer> =
            layers.filter(|it| it.points.iter().any(Option::is_some)).collect();
        if layers.is_empty() {
            return Vec::new();
        }
        let (x, y) = axes(plot, &layers);
        let (name_room, parts) = match plot.marks {
            Marks::Rows => rows::room_and_parts(&layers),
            _ => (NAME_ROOM, layers.len().div_ceil(MOST_LAYERS)),
        };
        let parts = layers.chunks(layers.len().div_ceil(parts));
        parts.map(|layers| Self::new(plot, (x.clone(), y.clone()), name_room, layers)).collect()
    }

    fn new(plot: &Plot, (x, y): (Axis, Axis), name_room: f64, layers: &[Layer]) -> Self {
        let (marks, traces) = (plot.marks, Vec::new());
        let mut picture = Self { x, y, marks, is_slanted: false, name_room, guide: None, traces };
        let wishes = layers.iter().map(|layer| layer.style);
        let styles = if marks == Marks::Rows {
            picture.y = rows::axis(layers, name_room);
            wishes.map(Style::numbered).collect()
        } else {
            Style::distinct(wishes)
        };
        picture.fit_ticks(plot.x.scale == Scale::Names);
        picture.guide = plot.guide.as_ref().map(|guide| picture.guide(guide));
        for (index, (layer, style)) in layers.iter().zip(styles).enumerate() {
            let share = (index as f64 + 0.5) / layers.len() as f64;
            let points = layer.points.iter().map(|&point| {
                let Point { mut x, mut y, .. } = point?;
                if marks == Marks::Rows {
                    y = picture.y.ticks()[layers.len() - 1 - index].0;
                } else if plot.x.scale == Scale::Names {
                    // Side by side, so that equal values do not hide each other.
                    x += (share - 0.5) * (0.11 * layers.len() as f64).min(0.7);
                }
                Some(Point { x: picture.x.place(x), y: picture.y.place(y), ..point? })
            });
            let trace = picture.trace(&layer.name, style, &points.collect::<Vec<_>>(), share);
            picture.traces.push(trace);
        }
        picture
    }

    /// Each name in the legend, with its style unless it is the guide's.
    pub fn legend(&self) -> Vec<(&str, Option<Style>)> {
        let traces =
            self.traces.iter().filter(|_| !matches!(self.marks, Marks::Cloud | Marks::Rows));
        let guide = self.guide.iter().map(|(name, _)| (&**name, None));
        traces.map(|trace| (&*trace.name, Some(trace.style))).chain(guide).collect()
    }

    /// The widths of as many columns of the legend as fit in `room` ems.
    pub fn legend_columns(&self, room: f64) -> Vec<f64> {
        let legend = self.legend();
        let widths = |count: usize| {
            let names = |column| legend.iter().skip(column).step_by(count).map(|entry| entry.0);
            (0..count).map(|column| KEY + widest(names(column)) + 0.8).collect::<Vec<_>>()
        };
        let mut choices = (2..=legend.len().min(4)).rev().map(widths);
        choices.find(|widths| widths.iter().sum::<f64>() <= room).unwrap_or(vec![room])
    }

    /// A marker's size, where 1 is that on a line, and its opacity.
    pub fn marker_look(&self) -> (f64, f64) {
        match self.marks {
            Marks::Lines | Marks::Steps => (1.0, 1.0),
            Marks::Cloud if self.traces[0].markers.len() >= 20 => (0.7, 0.75),
            Marks::Points => (1.4, 1.0),
            Marks::Cloud | Marks::Rows => (1.15, 1.0),
        }
    }

    /// The lines of each name on the y axis.
    pub fn y_labels(&self) -> impl Iterator<Item = Vec<String>> {
        self.y.ticks().iter().map(move |(_, label)| wrap(label, self.name_room))
    }

    /// The lines of each label on the x axis.
    pub fn x_labels(&self) -> impl Iterator<Item = Vec<String>> {
        self.x.ticks().iter().map(move |(_, label)| wrap(label, self.name_room))
    }

    /// The height of the frame in ems.
    pub fn height(&self) -> f64 {
        if self.marks == Marks::Rows { (self.y.high - self.y.low) * ROW } else { HEIGHT }
    }

    fn fit_ticks(&mut self, has_names: bool) {
        let length = WIDTH - widest(self.y_labels().flatten()).max(4.0);
        let widest = widest(self.x.ticks().iter().map(|(_, label)| label));
        self.is_slanted = has_names && (widest + 0.5) * self.x.ticks().len() as f64 > length;
        if self.is_slanted {
            self.x.fit_ticks(length, |label| 1.6 * wrap(label, NAME_ROOM).len() as f64);
        } else {
            self.x.fit_ticks(length, |label| widths::width(label) + 0.4);
        }
    }

    fn guide(&self, guide: &Guide) -> (String, [Place; 2]) {
        let (x, y) = (&self.x, &self.y);
        match guide.clone() {
            Guide::Diagonal(name) => (name, [(x.low, y.low), (x.high, y.high)]),
            Guide::Horizontal(name, level) => (name, [(x.low, level), (x.high, level)]),
            Guide::Vertical(name, level) => (name, [(level, y.low), (level, y.high)]),
        }
    }

    /// The stagger, from 0 to 1, keeps the markers of lines that run together apart.
    fn trace(&self, name: &str, style: Style, points: &[Option<Point>], stagger: f64) -> Trace {
        let (mut lines, mut markers) = (Vec::new(), Vec::new());
        for run in points.split(Option::is_none).filter(|run| !run.is_empty()) {
            let places: Vec<Place> = run.iter().flatten().map(|point| (point.x, point.y)).collect();
            let line = match self.marks {
                Marks::Lines => self.spaced(&places, CORNER_GAP, 0.0),
                Marks::Steps => self.spaced(&steps(&places), CORNER_GAP, 0.0),
                Marks::Points | Marks::Cloud | Marks::Rows => Vec::new(),
            };
            let is_crowded = self.marks == Marks::Steps || places.len() > 16 && !line.is_empty();
            markers.extend(if is_crowded {
                self.spaced(&places, MARKER_GAP, stagger)
            } else {
                places
            });
            lines.extend(Some(line).filter(|line| line.len() > 1));
        }
        let bar =
            |point: &Point| {
                let ends = <[f64; 2]>::from(point.spread?);
                Some(ends.map(|end| {
                    if self.marks == Marks::Rows { (end, point.y) } else { (point.x, end) }
                }))
            };
        let bars = points.iter().flatten().filter_map(bar).collect();
        let ringed = points.iter().flatten().filter(|point| point.is_ringed);
        let rings = ringed.map(|point| (point.x, point.y)).collect();
        Trace { name: name.into(), style, lines, bars, markers, rings }
    }

    /// The first and last places, and between them those that are `gap` from the one before.
    fn spaced(&self, places: &[Place], gap: f64, stagger: f64) -> Vec<Place> {
        let [first, middle @ .., last] = places else { return places.to_vec() };
        let distance = |from: Place, to: Place| {
            let across = self.x.share(to.0) - self.x.share(from.0);
            across.hypot(self.y.share(to.1) - self.y.share(from.1))
        };
        let mut kept = vec![*first];
        for &place in middle {
            let gap = if kept.len() == 1 { gap * (1.0 + stagger) } else { gap };
            if distance(kept[kept.len() - 1], place) >= gap {
                kept.push(place);
            }
        }
        kept.push(*last);
        kept
    }
}

/// The layer with a gap for each point that its axes cannot show.
fn drawable(plot: &Plot, layer: &Layer) -> Layer {
    let can_show = |dimension: &Dimension, value: f64| {
        value > 0.0 || value == 0.0 && dimension.scale != Scale::Logarithmic
    };
    let along = if plot.marks == Marks::Rows { &plot.x } else { &plot.y };
    let shown = |point: Point| {
        let spread = point.spread.filter(|&(low, high)| can_show(along, low) && high.is_finite());
        (can_show(&plot.x, point.x) && can_show(&plot.y, point.y))
            .then_some(Point { spread, ..point })
    };
    let points = layer.points.iter().map(|&point| shown(point?)).collect();
    Layer { name: layer.name.clone(), style: layer.style, points }
}

fn axes(plot: &Plot, layers: &[Layer]) -> (Axis, Axis) {
    let points = || layers.iter().flat_map(|layer| &layer.points).flatten();
    let (mut xs, mut ys): (Vec<f64>, Vec<f64>) = points().map(|point| (point.x, point.y)).unzip();
    let spreads = points().filter_map(|point| point.spread).flat_map(<[f64; 2]>::from);
    if plot.marks == Marks::Rows {
        xs.extend(spreads)
    } else {
        ys.extend(spreads)
    }
    match plot.guide {
        // The axes cover the same values, so that the diagonal runs from corner to corner.
        Some(Guide::Diagonal(_)) => {
            xs.append(&mut ys);
            ys.clone_from(&xs);
        }
        Some(Guide::Horizontal(_, level)) => ys.push(level),
        Some(Guide::Vertical(_, level)) => xs.push(level),
        None => {}
    }
    (Axis::new(&plot.x, &xs), Axis::new(&plot.y, &ys))
}

fn steps(places: &[Place]) -> Vec<Place> {
    let corners = places.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1)]);
    corners.chain(places.last().copied()).collect()
}
