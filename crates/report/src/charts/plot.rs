//! Draws a plot as SVG.

use super::axis::{Axis, Scale};
use super::style::Style;
use crate::words::{abridged, printable};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

// plotters rounds to whole pixels, so we draw at twice the size at which a chart is shown.
const WIDTH: u32 = 1040;
const PLOT_HEIGHT: u32 = 680;
const LEGEND_LINE: i32 = 40;
const FONT: (&str, u32) = ("sans-serif", 34);
const GRID: RGBColor = RGBColor(225, 228, 232);
const RULE: RGBColor = RGBColor(110, 115, 120);
/// The characters that fit along an axis, or on a line of the legend.
const LONGEST_AXIS_TITLE: usize = 44;
const LONGEST_LABEL: usize = 60;
/// The least distance between the markers on a line.
const MARKER_GAP: i32 = 70;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;
type Pixel = (i32, i32);

pub struct Plot {
    /// The part of the file's name that follows the corpus.
    pub name: String,
    pub title: String,
    pub caption: String,
    pub x: (String, Scale),
    pub y: (String, Scale),
    pub marks: Marks,
    pub layers: Vec<Layer>,
}

/// One solver's points.
pub struct Layer {
    pub label: String,
    pub style: Style,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Lines,
    Steps,
    Points,
    /// Many faint points around a diagonal. The axes name the solvers, so there is no legend.
    Cloud,
}

impl Plot {
    /// The SVG, unless there is no point to draw.
    pub fn svg(&self) -> Option<String> {
        let has_points = |layer: &&Layer| self.points(layer).next().is_some();
        let layers: Vec<&Layer> = self.layers.iter().filter(has_points).collect();
        let longest = layers.iter().map(|layer| layer.label.chars().count()).max()?;
        let entries = if self.marks == Marks::Cloud { &[] } else { &layers[..] };
        let columns = ((LONGEST_LABEL + 4) / (longest + 4)).clamp(1, 4);
        let height = PLOT_HEIGHT + entries.len().div_ceil(columns) as u32 * LEGEND_LINE as u32 + 12;

        let mut svg = String::new();
        {
            let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
            area.fill(&WHITE).ok()?;
            self.draw(&area, &layers).ok()?;
            draw_legend(&area, entries, columns).ok()?;
        }
        let size =
            |divisor| format!(r#"width="{}" height="{}""#, WIDTH / divisor, height / divisor);
        Some(svg.replacen(&size(1), &size(2), 1))
    }

    fn points(&self, layer: &Layer) -> impl Iterator<Item = (f64, f64)> {
        layer.points.iter().copied().filter(|&(x, y)| self.x.1.can_show(x) && self.y.1.can_show(y))
    }

    /// A cloud's axes cover the same times, so that its diagonal runs from corner to corner.
    fn axes(&self) -> (Axis, Axis) {
        let points = || self.layers.iter().flat_map(|layer| self.points(layer));
        if self.marks == Marks::Cloud {
            let axis = Axis::new(self.x.1, points().flat_map(|(x, y)| [x, y]));
            return (axis.clone(), axis);
        }
        (
            Axis::new(self.x.1, points().map(|(x, _)| x)),
            Axis::new(self.y.1, points().map(|(_, y)| y)),
        )
    }

    fn draw(&self, area: &Area, layers: &[&Layer]) -> Drawn {
        let (x_axis, y_axis) = self.axes();
        let frame = area.clone().shrink((0, 0), (WIDTH, PLOT_HEIGHT));
        let mut chart = ChartBuilder::on(&frame)
            .margin(12)
            .margin_right(44)
            .x_label_area_size(88)
            .y_label_area_size(160)
            .build_cartesian_2d(x_axis.clone(), y_axis.clone())?;
        chart
            .configure_mesh()
            .x_desc(axis_title(&self.x))
            .y_desc(axis_title(&self.y))
            .label_style(FONT)
            .axis_desc_style(FONT)
            .bold_line_style(GRID.stroke_width(2))
            .axis_style(RULE.stroke_width(2))
            .set_all_tick_mark_size(8)
            .draw()?;
        if self.marks == Marks::Cloud {
            let ends = [x_axis.range().start, x_axis.range().end].map(|end| (end, end));
            chart.draw_series(LineSeries::new(ends, RULE.stroke_width(2)))?;
        }
        layers.iter().enumerate().try_for_each(|(index, layer)| {
            let pixel = |(x, y)| chart.backend_coord(&(x_axis.place(x), y_axis.place(y)));
            let pixels: Vec<Pixel> = self.points(layer).map(pixel).collect();
            let stagger = MARKER_GAP * index as i32 / layers.len() as i32;
            self.marks.draw(area, layer.style, &pixels, stagger)
        })
    }
}

impl Marks {
    fn draw(self, area: &Area, style: Style, pixels: &[Pixel], stagger: i32) -> Drawn {
        let (line, markers, size, opacity) = match self {
            Self::Lines => (pixels.to_vec(), spaced(pixels, stagger), 1.0, 1.0),
            Self::Steps => (steps(pixels), spaced(pixels, stagger), 1.0, 1.0),
            Self::Points => (Vec::new(), pixels.to_vec(), 1.5, 0.9),
            Self::Cloud if pixels.len() < 20 => (Vec::new(), pixels.to_vec(), 1.2, 0.9),
            Self::Cloud => (Vec::new(), pixels.to_vec(), 0.75, 0.7),
        };
        if line.len() > 1 {
            area.draw(&PathElement::new(line, style.colour.stroke_width(3)))?;
        }
        let marker = |pixel| Polygon::new(style.marker(pixel, size), style.colour.mix(opacity));
        markers.into_iter().try_for_each(|pixel| area.draw(&marker(pixel)))
    }
}

fn steps(pixels: &[Pixel]) -> Vec<Pixel> {
    let corners = pixels.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]);
    let mut corners: Vec<Pixel> = corners.collect();
    corners.dedup();
    corners
}

/// The pixels that get a marker: the last, and others at intervals. The stagger keeps the markers
/// of lines that run together from hiding each other.
fn spaced(pixels: &[Pixel], stagger: i32) -> Vec<Pixel> {
    let mut markers: Vec<Pixel> = Vec::new();
    for &pixel in pixels.iter().rev() {
        let gap = MARKER_GAP + if markers.len() == 1 { stagger } else { 0 };
        let is_clear =
            |last: &Pixel| (last.0 - pixel.0).pow(2) + (last.1 - pixel.1).pow(2) >= gap * gap;
        if markers.last().is_none_or(is_clear) {
            markers.push(pixel);
        }
    }
    markers
}

fn axis_title((title, scale): &(String, Scale)) -> String {
    let note = if scale.is_logarithmic() { " (log scale)" } else { "" };
    abridged(&printable(title), LONGEST_AXIS_TITLE - note.len()) + note
}

fn draw_legend(area: &Area, entries: &[&Layer], columns: usize) -> Drawn {
    let font = TextStyle::from(FONT).pos(Pos::new(HPos::Left, VPos::Center));
    entries.iter().enumerate().try_for_each(|(index, Layer { label, style, .. })| {
        let x = 50 + (index % columns) as i32 * (WIDTH as i32 - 50) / columns as i32;
        let y = PLOT_HEIGHT as i32 + (index / columns) as i32 * LEGEND_LINE + LEGEND_LINE / 2;
        area.draw(&Polygon::new(style.marker((x, y), 1.2), style.colour))?;
        area.draw_text(&abridged(&printable(label), LONGEST_LABEL), &font, (x + 22, y))
    })
}
