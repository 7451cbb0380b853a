//! Solvers that differ in the number of one option alone, against that number.

use crate::charts::plot::{Dimension, Guide, Layer, Marks, Plot, Point, Scale};
use crate::charts::subject::Subject;
use crate::results::{Corpus, Measure, Series};
use crate::units::{Unit, counted};
use indexmap::IndexMap;
use slidebench_results::Status;

/// The options that a full spec leaves out when they are 1.
const ONE_BY_DEFAULT: [&str; 3] = ["weight", "batch", "threads"];

/// One line of a sweep.
struct Family<'a> {
    name: String,
    /// By the option's value.
    members: Vec<(f64, &'a Series)>,
}

pub fn plots(subject: Subject) -> Vec<Plot> {
    let sweeps = sweeps(subject.corpus);
    sweeps.iter().flat_map(|(key, families)| plots_of(subject, key, families)).collect()
}

/// For each option, the families that give it two or more values.
fn sweeps(corpus: &Corpus) -> IndexMap<&str, Vec<Family<'_>>> {
    let mut groups = IndexMap::<(&str, String), Vec<(f64, &Series)>>::new();
    for series in corpus.latest() {
        for (key, text) in series.solver.split(':').filter_map(|part| part.split_once('=')) {
            if let Ok(value @ 0.0..f64::INFINITY) = text.parse::<f64>() {
                groups
                    .entry((key, without(&series.solver, key)))
                    .or_default()
                    .push((value, series));
            }
        }
    }
    let mut sweeps = IndexMap::<&str, Vec<Family>>::new();
    for ((key, stem), mut members) in groups.into_iter().filter(|group| group.1.len() > 1) {
        // Names that the user gave to the members need not have anything in common.
        let short = |member: usize| without(corpus.name(members[member].1), key);
        let name = Some(short(0)).filter(|name| !name.is_empty() && *name == short(1));
        let plain = corpus.latest().find(|it| it.solver == stem && ONE_BY_DEFAULT.contains(&key));
        members.extend(plain.map(|series| (1.0, series)));
        members.sort_by(|left, right| left.0.total_cmp(&right.0));
        sweeps.entry(key).or_default().push(Family { name: name.unwrap_or(stem), members });
    }
    sweeps
}

fn without(spec: &str, key: &str) -> String {
    let is_other = |part: &&str| part.split_once('=').is_none_or(|(name, _)| name != key);
    spec.split(':').filter(is_other).collect::<Vec<_>>().join(":")
}

fn plots_of(subject: Subject, key: &str, families: &[Family]) -> Vec<Plot> {
    let members = || families.iter().flat_map(|family| &family.members);
    let mut ticks: Vec<_> = members().map(|&(value, _)| (value, value.to_string())).collect();
    ticks.sort_by(|left, right| left.0.total_cmp(&right.0));
    ticks.dedup();
    let x = Dimension { ticks, ..Dimension::new(key, Unit::Decimal(1), Scale::Either) };
    let layers = |height: &dyn Fn(&Series) -> Option<f64>| {
        let point = |&(value, series): &(f64, &Series)| Some(Point::from((value, height(series)?)));
        let layer = |(style, family): (usize, &Family)| Layer {
            name: family.name.clone(),
            style,
            points: family.members.iter().map(point).collect(),
        };
        families.iter().enumerate().map(layer).collect()
    };

    let (cohort, boards) = subject.common_ground(members().map(|member| member.1).collect());
    let averages = |measure| {
        let (shortest, least) = subject.least_cost(&cohort.boards);
        let least = least.filter(|_| measure == Measure::Cost);
        Plot {
            name: format!("{} by {key}", subject.noun(measure)),
            title: format!("{} against {key}", subject.heading(measure)),
            scope: format!("{} over {boards}", subject.means(measure)),
            caption: "Every point rests on the same boards. Lower is better.".into(),
            x: x.clone(),
            y: subject.dimension(measure),
            marks: Marks::Lines,
            guide: least.map(|least| Guide::Horizontal(shortest, least)),
            layers: layers(&|series| series.average(measure, &cohort.boards)),
        }
    };
    let mut plots = Vec::from([Measure::Time, Measure::Generated, Measure::Cost].map(averages));
    if members().any(|member| member.1.count(Status::Solved) != cohort.boards.len()) {
        plots.push(Plot {
            name: format!("solved by {key}"),
            title: format!("Boards solved against {key}"),
            scope: counted(subject.solvable(), "board") + ".",
            caption: "The boards solved within the limits. Higher is better.".into(),
            x,
            y: Dimension::new("boards solved", Unit::Decimal(0), Scale::FromZero),
            marks: Marks::Lines,
            guide: None,
            layers: layers(&|series| Some(series.count(Status::Solved) as f64)),
        });
    }
    plots
}
