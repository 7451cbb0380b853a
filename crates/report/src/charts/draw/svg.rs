//! A picture as SVG, with its title. It is narrow, so that its text can be read on a phone.

use super::picture::{KEY, Picture, Place, Trace};
use super::style::{COLOURS, Shape, Style};
use crate::charts::plot::Marks;
use crate::document::widths::{widest, wrap};
use crate::words::printable;

const WIDTH: f64 = 400.0;
const EDGE: f64 = 6.0;
const EM: f64 = 13.0;
const LINE: f64 = 1.2 * EM;

const GUIDE: &str = r##"fill="none" stroke="#80868d" stroke-dasharray="3 3""##;

/// Attributes give the light colours, which is all that a converter to PDF reads.
const DARK_MODE: &str = ".chart .paper{fill:#0d1117}.chart text{fill:#e6edf3}\
    .chart .grid{stroke:#2b313a}.chart .ring{stroke:#e6edf3}";

struct Canvas<'a> {
    picture: &'a Picture,
    elements: Vec<String>,
    /// The edges of the frame.
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

pub fn render(picture: &Picture, title: &str, scope: &str) -> String {
    let mut canvas =
        Canvas { picture, elements: Vec::new(), left: 0.0, right: 0.0, top: 0.0, bottom: 0.0 };
    let below_heading = canvas.heading(title, scope);
    canvas.y_axis(below_heading + 0.7 * EM);
    let below_axis = canvas.x_axis();
    canvas.data();
    let height = (canvas.legend(below_axis + 0.4 * EM) + EDGE).ceil();

    let dark = |(index, (_, dark))| format!(".chart .colour{index}{{color:#{dark:06X}}}");
    let dark_colours: String = COLOURS.into_iter().enumerate().map(dark).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" width="{}" height="{}" viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif" font-size="{EM}" fill="#1b1f24">
<title>{}. {}</title>
<style>@media (prefers-color-scheme:dark){{{DARK_MODE}{dark_colours}}}</style>
<rect class="paper" width="{WIDTH}" height="{height}" fill="#fff"/>
{}
</svg>
"##,
        WIDTH * 1.25,
        height * 1.25,
        escape(title),
        escape(scope),
        canvas.elements.join("\n")
    )
}

impl Canvas<'_> {
    /// Returns where the heading ends, as the methods below do for their parts.
    fn heading(&mut self, title: &str, scope: &str) -> f64 {
        let room = (WIDTH - 2.0 * EDGE) / EM;
        let bold = r#" font-weight="bold" font-size="14.5""#;
        let below = self.text(&wrap(title, room / 1.2), (EDGE, EDGE), bold);
        let small = r#" font-size="12" opacity="0.8""#;
        self.text(&wrap(scope, room * EM / 12.0), (EDGE, below + 2.0), small)
    }

    /// Places the frame beside the labels.
    fn y_axis(&mut self, top: f64) {
        let picture = self.picture;
        (self.top, self.bottom) = (top, top + picture.height() * EM);
        self.left = EDGE + (widest(picture.y_labels().flatten()) + 0.5) * EM;
        if !picture.y.title.is_empty() {
            let lines = wrap(&picture.y.title, picture.height() + 2.0);
            let middle = self.top.midpoint(self.bottom);
            let turned = r#" text-anchor="middle" transform="rotate(-90)""#;
            self.left += self.text(&lines, (-middle, EDGE), turned) - EDGE + 0.3 * EM;
        }
        let first_label = picture.x_labels().next().map_or(0.0, widest);
        let last_label = picture.x_labels().last().map_or(0.0, widest);
        if picture.is_slanted {
            (self.left, self.right) = (self.left.max(0.72 * first_label * EM), WIDTH - EDGE);
        } else {
            self.right = WIDTH - EDGE - (last_label / 2.0).min(1.5) * EM;
        }

        for ((value, _), lines) in picture.y.ticks().iter().zip(picture.y_labels()) {
            let (_, y) = self.pixel((picture.x.low, *value));
            self.grid_line((self.left, y), (self.right, y));
            let corner = (self.left - 0.4 * EM, y - lines.len() as f64 * LINE / 2.0);
            self.text(&lines, corner, r#" text-anchor="end""#);
        }
    }

    fn x_axis(&mut self) -> f64 {
        let picture = self.picture;
        let top = self.bottom + 0.3 * EM;
        let mut below = top;
        for ((value, _), lines) in picture.x.ticks().iter().zip(picture.x_labels()) {
            let (x, _) = self.pixel((*value, picture.y.low));
            self.grid_line((x, self.top), (x, self.bottom));
            below = below.max(if picture.is_slanted {
                let turned =
                    format!(r#" text-anchor="end" transform="rotate(-45 {x:.1} {top:.1})""#);
                let height = lines.len() as f64 * LINE;
                self.text(&lines, (x - 0.3 * EM, top - height / 2.0), &turned);
                top + 0.71 * (widest(&lines) * EM + height / 2.0)
            } else {
                self.text(&lines, (x, top), r#" text-anchor="middle""#)
            });
        }
        let corners = [(self.left, self.top), (self.left, self.bottom), (self.right, self.bottom)];
        self.path(&polyline(corners), r##"fill="none" stroke="#80868d""##);

        let lines = wrap(&picture.x.title, (WIDTH - 2.0 * EDGE) / EM);
        let rightmost = WIDTH - EDGE - widest(&lines) * EM / 2.0;
        let middle = self.left.midpoint(self.right).min(rightmost);
        self.text(&lines, (middle, below + 0.2 * EM), r#" text-anchor="middle""#)
    }

    fn data(&mut self) {
        let picture = self.picture;
        if let Some((_, ends)) = &picture.guide {
            self.path(&polyline(self.pixels(ends)), GUIDE);
        }
        for Trace { style, lines, bars, markers, .. } in &picture.traces {
            let bars: String = bars.iter().map(|ends| polyline(self.pixels(ends))).collect();
            let lines: String = lines.iter().map(|line| polyline(self.pixels(line))).collect();
            self.styled(*style, &bars, &lines, &self.pixels(markers));
        }
        let rings = picture.traces.iter().flat_map(|trace| self.pixels(&trace.rings));
        let rings: String = rings.map(|centre| marker(Shape::Circle, centre, 2.5)).collect();
        self.path(&rings, r##"class="ring" fill="none" stroke="#1b1f24" stroke-width="1.2""##);
    }

    fn legend(&mut self, mut top: f64) -> f64 {
        let picture = self.picture;
        let room = (WIDTH - 2.0 * EDGE) / EM;
        let columns = picture.legend_columns(room);
        for row in picture.legend().chunks(columns.len()) {
            let (row_top, middle, mut left) = (top, top + LINE / 2.0, EDGE);
            for (&(name, style), width) in row.iter().zip(&columns) {
                let sample = polyline([(left, middle), (left + 2.0 * EM, middle)]);
                let line = if picture.marks == Marks::Points { "" } else { &sample };
                match style {
                    Some(style) => self.styled(style, "", line, &[(left + EM, middle)]),
                    None => self.path(&sample, GUIDE),
                }
                let lines = wrap(name, room - KEY);
                top = top.max(self.text(&lines, (left + KEY * EM, row_top), "") + 1.0);
                left += width * EM;
            }
        }
        top
    }

    fn styled(&mut self, style: Style, bars: &str, lines: &str, markers: &[Place]) {
        let (colour, (size, opacity)) = (style.colour(), self.picture.marker_look());
        self.elements.push(format!(
            r##"<g class="colour{colour}" color="#{:06X}" stroke="currentColor" fill="none">"##,
            COLOURS[colour].0
        ));
        self.path(bars, r#"stroke-width="2.5" opacity="0.55""#);
        let dashes: Vec<String> =
            style.dashes().iter().map(|dash| format!("{:.1}", dash * 1.5)).collect();
        let dashes = if dashes.is_empty() { "none".into() } else { dashes.join(" ") };
        self.path(lines, &format!(r#"stroke-width="1.5" stroke-dasharray="{dashes}""#));
        let markers: String = markers.iter().map(|&at| marker(style.shape(), at, size)).collect();
        let fill = if style.is_filled() {
            r#"fill="currentColor" stroke="none""#
        } else {
            r#"stroke-width="1.4""#
        };
        self.path(&markers, &format!(r#"{fill} opacity="{opacity}""#));
        self.elements.push("</g>".into());
    }

    fn grid_line(&mut self, from: Place, to: Place) {
        self.path(&polyline([from, to]), r##"class="grid" stroke="#e4e7eb""##);
    }

    fn path(&mut self, outline: &str, attributes: &str) {
        if !outline.is_empty() {
            self.elements.push(format!(r#"<path {attributes} d="{outline}"/>"#));
        }
    }

    /// Sets lines of text downwards from `top`.
    fn text(&mut self, lines: &[String], (x, mut top): Place, attributes: &str) -> f64 {
        for line in lines {
            let (y, line) = (top + 0.93 * EM, escape(line));
            self.elements.push(format!(r#"<text x="{x:.1}" y="{y:.1}"{attributes}>{line}</text>"#));
            top += LINE;
        }
        top
    }

    fn pixel(&self, (x, y): Place) -> Place {
        let (across, up) = (self.picture.x.share(x), self.picture.y.share(y));
        (self.left + across * (self.right - self.left), self.bottom - up * (self.bottom - self.top))
    }

    fn pixels(&self, places: &[Place]) -> Vec<Place> {
        places.iter().map(|&place| self.pixel(place)).collect()
    }
}

fn polyline(pixels: impl IntoIterator<Item = Place>) -> String {
    let corners: Vec<String> = pixels.into_iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    format!("M{}", corners.join("L"))
}

fn marker(shape: Shape, (x, y): Place, size: f64) -> String {
    let through = |corners: &[Place]| {
        polyline(corners.iter().map(|(right, down)| (x + right * size, y + down * size)))
    };
    match shape {
        Shape::Circle => {
            let arc = |width: f64| format!("a1 1 0 0 0 {:.1} 0", width * size);
            through(&[(-3.4, 0.0)]) + &arc(6.8) + &arc(-6.8)
        }
        Shape::Square => through(&[(-3.0, -3.0), (3.0, -3.0), (3.0, 3.0), (-3.0, 3.0)]) + "Z",
        Shape::Triangle => through(&[(0.0, -4.6), (4.2, 2.8), (-4.2, 2.8)]) + "Z",
        Shape::Wedge => through(&[(0.0, 4.6), (4.2, -2.8), (-4.2, -2.8)]) + "Z",
        Shape::Diamond => through(&[(0.0, -4.8), (3.8, 0.0), (0.0, 4.8), (-3.8, 0.0)]) + "Z",
        Shape::Cross => {
            through(&[(-3.2, -3.2), (3.2, 3.2)]) + &through(&[(-3.2, 3.2), (3.2, -3.2)])
        }
        Shape::Plus => through(&[(-4.2, 0.0), (4.2, 0.0)]) + &through(&[(0.0, -4.2), (0.0, 4.2)]),
    }
}

fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
