//! Lists of specs.

/// The specs in a list that commas divide. After a spec that ends in `KEY=VALUE`, a word that
/// `is_solver` does not know is another value: `astar:weight=1.5,2` is two specs.
pub fn specs_in(list: &str, is_solver: impl Fn(&str) -> bool) -> Vec<String> {
    let mut specs: Vec<String> = Vec::new();
    for word in list.split(',').map(str::trim) {
        let (first, _) = word.split_once(':').unwrap_or((word, ""));
        let last_option = specs.last().and_then(|spec| spec.rsplit_once('='));
        specs.push(match last_option.filter(|(_, value)| !value.contains(':')) {
            Some((start, value)) if is_another(first, value) && !is_solver(first) => {
                format!("{start}={word}")
            }
            _ => word.into(),
        });
    }
    specs
}

/// Whether `word` is the same kind of thing as `value`. A misspelt solver is not, and gets the
/// message that names the solvers.
fn is_another(word: &str, value: &str) -> bool {
    let kind = |text: &str| {
        let is_truth = text.trim().to_lowercase().parse::<bool>().is_ok();
        (text.trim().parse::<f64>().is_ok(), is_truth, text.contains('/'))
    };
    kind(word) == kind(value)
}
