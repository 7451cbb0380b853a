//! Each solver from label to label. Solvers lie powers of ten apart, where a change of a few
//! percent would not show, so each is drawn against its own first value.

use crate::charts::plot::{Dimension, Layer, Marks, Plot, Point};
use crate::charts::subject::Subject;
use crate::history::History;
use crate::results::{Measure, label_name};
use crate::units::{Unit, counted, tally};
use crate::words::listed;

pub fn plots(subject: Subject, histories: &[History]) -> Vec<Plot> {
    let histories: Vec<&History> = histories.iter().filter(|it| !it.boards.is_empty()).collect();
    let measures = [Measure::Time, Measure::Generated, Measure::Memory];
    measures.map(|measure| plot(subject, measure, &histories)).into()
}

fn plot(subject: Subject, measure: Measure, histories: &[&History]) -> Plot {
    let labels = subject.corpus.labels();
    let layer = |history: &&History| layer(subject, measure, history, &labels);
    let layers: Vec<Layer> = histories.iter().filter_map(layer).collect();

    let counts = || histories.iter().map(|history| history.boards.len());
    let (fewest, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
    let from = if fewest < most { format!("{} to ", tally(fewest)) } else { String::new() };
    let rings = rings(&layers, &labels);
    let (means, boards) = (subject.means(measure), counted(most, "board"));
    Plot {
        name: format!("{} by label", subject.noun(measure)),
        title: format!("{} from label to label", subject.heading(measure)),
        scope: format!("{means} over {from}{boards}.{rings}"),
        caption: "Each solver against its own first value, on the same \
                  boards throughout. Its line breaks where it was not run or solved too few."
            .into(),
        x: Dimension::names("label", labels.iter().map(|label| label_name(label).into())),
        y: Dimension::logarithmic(format!("relative {}", subject.noun(measure)), Unit::Ratio),
        marks: Marks::Lines,
        guide: None,
        layers,
    }
}

/// A sentence on the rings, if there are any. It names a few, since a long axis cannot show every label.
fn rings(layers: &[Layer], labels: &[&str]) -> String {
    let is_ringed =
        |place: usize| layers.iter().any(|it| it.points[place].is_some_and(|it| it.is_ringed));
    let ringed: Vec<&str> =
        (0..labels.len()).filter(|&it| is_ringed(it)).map(|it| label_name(labels[it])).collect();
    match ringed.len() {
        0 => String::new(),
        1..=3 => format!(" A ring marks where counts changed: at {}.", listed(ringed)),
        _ => " A ring marks where counts changed.".into(),
    }
}

fn layer(subject: Subject, measure: Measure, history: &History, labels: &[&str]) -> Option<Layer> {
    let averages = history.steps.iter().map(|step| step.series.average(measure, &history.boards));
    let first = averages.flatten().find(|&average| average > 0.0)?;
    let point = |(place, &label): (usize, &&str)| {
        let step = history.steps.iter().find(|step| step.series.label == label)?;
        let ratio = step.series.average(measure, &history.boards)? / first;
        Some(Point { is_ringed: !step.changes.is_empty(), ..(place as f64, ratio).into() })
    };
    let mut layer = subject.layer(history.steps[0].series, labels.iter().enumerate().map(point));
    layer.name += &format!(" (1× = {})", measure.unit(subject.corpus.metric).write(first));
    Some(layer)
}
