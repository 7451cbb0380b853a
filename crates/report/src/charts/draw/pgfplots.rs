//! A picture as pgfplots source, as wide as the column that it is put in. The coordinates are the
//! data, in nanoseconds, bytes or counts.

use super::axis::Axis;
use super::picture::{KEY, Picture, Place, Trace};
use super::style::{COLOURS, Shape, Style};
use crate::charts::plot::Marks;
use crate::document::latex::stack;
use crate::document::widths::{widest, wrap};

/// The ems across a narrow column.
const COLUMN: f64 = 30.0;
/// A paper's serif is about this much narrower than text is estimated to be.
const NARROWER: f64 = 0.95;
/// In points: the size of the font, and the width of a line.
const EM: f64 = 8.0;
const STROKE: f64 = 0.7;
/// A chart of one column is not stretched across a whole page.
const LIMIT_WIDTH: &str = r"\ifdim\linewidth>290pt\setlength{\linewidth}{290pt}\fi";

const GUIDE: &str = "gray, dash pattern=on 2pt off 2pt";

pub fn render(picture: &Picture) -> String {
    let mut lines = vec![LIMIT_WIDTH.to_owned()];
    let mut colours: Vec<usize> = picture.traces.iter().map(|trace| trace.style.colour()).collect();
    colours.sort_unstable();
    colours.dedup();
    let define = |index: usize| {
        format!(r"\definecolor{{colour{index}}}{{HTML}}{{{:06X}}}%", COLOURS[index].0)
    };
    lines.extend(colours.into_iter().map(define));

    lines.push(r"\begin{tabular}{@{}c@{}}\begin{tikzpicture}\pgfplotsset{compat=1.16}".into());
    lines.push(format!("\\begin{{axis}}[\n  {}]", options(picture).join(",\n  ")));
    lines.extend(picture.guide.iter().map(|(_, ends)| plot(GUIDE, ends)));
    for Trace { style, lines: runs, bars, markers, .. } in &picture.traces {
        let bar = format!("colour{}!45, line width=1.4pt", style.colour());
        lines.extend(bars.iter().map(|ends| plot(&bar, ends)));
        lines.extend(runs.iter().map(|run| plot(&line(*style), run)));
        lines.push(plot(&marker(picture, *style), markers));
    }
    let ringed = picture.traces.iter().filter(|trace| !trace.rings.is_empty());
    lines.extend(ringed.map(|trace| plot("only marks, mark=o, mark size=4.5pt", &trace.rings)));
    lines.push("\\end{axis}\n\\end{tikzpicture}".into());
    lines.extend(legend(picture));
    lines.push(r"\end{tabular}".into());
    lines.join("\n")
}

fn options(picture: &Picture) -> Vec<String> {
    let height = picture.height();
    let y_title = wrap(&picture.y.title, height + 2.0);
    let title_room =
        if picture.y.title.is_empty() { 0.0 } else { 1.2 * y_title.len() as f64 + 0.8 };
    let mut beside = title_room + widest(picture.y_labels().flatten()) + 1.0;
    let x_labels: Vec<f64> = picture.x_labels().map(widest).collect();
    if picture.is_slanted {
        beside = beside.max(0.72 * x_labels.first().unwrap_or(&0.0) + 1.0);
    } else {
        beside += (x_labels.last().unwrap_or(&0.0) / 2.0).min(1.5);
    }
    let x_title = wrap(&picture.x.title, COLUMN - beside + 2.0);

    let mut options = vec![
        format!(
            r"scale only axis, width=\linewidth-{:.0}pt, height={:.0}pt",
            beside * EM * NARROWER,
            height * EM
        ),
        "axis lines*=left, axis line style=gray, tick style={draw=none}, scaled ticks=false".into(),
        "grid=major, grid style={black!10}, clip=false".into(),
        format!("xlabel={{{}}}", stack(&x_title, 't', 'c')),
    ];
    if !picture.y.title.is_empty() {
        options.push(format!("ylabel={{{}}}", stack(&y_title, 'b', 'c')));
    }
    if picture.is_slanted {
        options.push("xticklabel style={rotate=45, anchor=east, yshift=-2pt}".into());
    }
    options.extend(axis('x', &picture.x, picture.x_labels()));
    options.extend(axis('y', &picture.y, picture.y_labels()));
    options
}

fn axis(name: char, axis: &Axis, labels: impl Iterator<Item = Vec<String>>) -> [String; 3] {
    let mode = if axis.is_logarithmic { "log" } else { "normal" };
    let (low, high) = (number(axis.low), number(axis.high));
    let ticks: Vec<String> = axis.ticks().iter().map(|tick| number(tick.0)).collect();
    let ticks = if ticks.is_empty() { r"\empty".into() } else { ticks.join(",") };
    // A list of one label would lose its braces, and split at a comma; hence the last comma.
    let labels: String = labels.map(|lines| format!("{{{}}},", stack(&lines, 'c', 'r'))).collect();
    [
        format!("{name}mode={mode}, {name}min={low}, {name}max={high}"),
        format!("{name}tick={{{ticks}}}"),
        format!("{name}ticklabels={{{labels}}}"),
    ]
}

/// It is set under the picture as a table, in which a long name can take several lines.
fn legend(picture: &Picture) -> Option<String> {
    let sample = |options: &str| format!(r"\draw[{options}] (0,0) -- (2em,0);");
    let cell = |&(name, style): &(&str, Option<Style>)| {
        let key = style.map_or(sample(GUIDE), |style| {
            let line = if picture.marks == Marks::Points { "draw=none" } else { &line(style) };
            let marker = marker(picture, style);
            format!(r"{}\draw[{marker}] plot coordinates {{(1em,0)}};", sample(line))
        });
        let name = stack(&wrap(name, COLUMN - KEY), 't', 'l');
        format!(r"\tikz[baseline=-0.6ex]{{{key}}}~{name}")
    };
    let columns = picture.legend_columns(COLUMN).len();
    let row = |entries: &[_]| entries.iter().map(cell).collect::<Vec<_>>().join(" &\n");
    let rows: Vec<String> = picture.legend().chunks(columns).map(row).collect();
    let (layout, rows) = ("l".repeat(columns), rows.join(" \\\\\n"));
    (!rows.is_empty())
        .then(|| format!("\\\\\\begin{{tabular}}{{@{{}}{layout}@{{}}}}\n{rows}\n\\end{{tabular}}"))
}

fn plot(options: &str, places: &[Place]) -> String {
    let pair = |&(x, y): &Place| format!("({},{})", number(x), number(y));
    let lines: Vec<String> = places.chunks(6).map(|some| some.iter().map(pair).collect()).collect();
    format!("\\addplot[{options}] coordinates {{\n  {}}};", lines.join("\n  "))
}

fn line(style: Style) -> String {
    let dash = |pair: &[f64]| format!("on {:.1}pt off {:.1}pt", pair[0] * STROKE, pair[1] * STROKE);
    let dashes: Vec<String> = style.dashes().chunks(2).map(dash).collect();
    let dashes = if dashes.is_empty() {
        "solid".into()
    } else {
        format!("dash pattern={}", dashes.join(" "))
    };
    format!("colour{}, line width={STROKE}pt, {dashes}", style.colour())
}

fn marker(picture: &Picture, style: Style) -> String {
    // TikZ's shapes differ in weight at the same size.
    let (outline, filled, radius) = match style.shape() {
        Shape::Circle => ("o", "*", 1.6),
        Shape::Square => ("square", "square*", 1.4),
        Shape::Triangle | Shape::Wedge => ("triangle", "triangle*", 2.1),
        Shape::Diamond => ("diamond", "diamond*", 2.2),
        Shape::Cross => ("x", "x", 2.3),
        Shape::Plus => ("+", "+", 2.3),
    };
    let (size, opacity) = picture.marker_look();
    let mark = if style.is_filled() { filled } else { outline };
    let turn =
        if matches!(style.shape(), Shape::Wedge) { ", mark options={rotate=180}" } else { "" };
    // A tint, since some publishers refuse transparency.
    format!(
        "colour{}!{:.0}, only marks, semithick, mark={mark}, mark size={:.1}pt{turn}",
        style.colour(),
        opacity * 100.0,
        radius * size
    )
}

/// Five significant digits.
fn number(value: f64) -> String {
    let rounded = format!("{value:.4e}");
    match rounded.parse::<f64>() {
        Ok(plain) if plain == 0.0 || (1e-3..1e7).contains(&plain.abs()) => plain.to_string(),
        _ => rounded,
    }
}
