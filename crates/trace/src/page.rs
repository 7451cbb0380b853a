//! The page: one file, with its style, its script and its data.

use crate::packing::pack;
use crate::trace::Trace;
use serde_json::{Value, json};
use slidebench_core::{Metric, Path, Puzzle, Stop};
use std::io::{self, Write};

const FRAME: &str = include_str!("../page/page.html");
const STYLE: &str = include_str!("../page/page.css");
/// Each comes after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("../page/data.js"),
    include_str!("../page/text.js"),
    include_str!("../page/tiles.js"),
    include_str!("../page/search.js"),
    include_str!("../page/layout.js"),
    include_str!("../page/marks.js"),
    include_str!("../page/stamps.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/pointer.js"),
    include_str!("../page/clock.js"),
    include_str!("../page/controls.js"),
    include_str!("../page/panel.js"),
    include_str!("../page/main.js"),
];

/// Searches or solutions, which play side by side on one clock.
#[derive(Debug, Default)]
pub struct Page {
    panels: Vec<Value>,
}

impl Page {
    /// Adds a search, and its solution if it has one.
    pub fn add_trace(&mut self, trace: &Trace) {
        let (ending, remark) = match &trace.result {
            Ok(_) if trace.is_cut => ("then cut", String::new()),
            Ok(_) => ("", String::new()),
            Err(_) if trace.is_cut => ("cut before its end", String::new()),
            Err(Stop::GaveUp) => ("gave up", String::new()),
            Err(stop) => ("failed", stop.to_string()),
        };
        let path = trace.result.as_ref().ok();
        let mut panel = panel(&trace.solver, &trace.puzzle, path, (ending, &remark));
        panel["search"] = pack(trace);
        self.panels.push(panel);
    }

    /// Adds a puzzle with its path, or else with a word on how the search ended and why.
    pub fn add_solution(&mut self, name: &str, puzzle: &Puzzle, path: Result<&Path, (&str, &str)>) {
        self.panels.push(panel(name, puzzle, path.ok(), path.err().unwrap_or_default()));
    }

    /// Whether nothing has been added.
    pub fn is_empty(&self) -> bool {
        self.panels.is_empty()
    }

    /// Writes the page.
    ///
    /// # Errors
    /// Those of `output`.
    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        // With no `<` in the data, no name in it can end its element or begin a comment.
        let data = serde_json::to_string(&self.panels)?.replace('<', "\\u003c");
        // A script in a page can import nothing, so the modules are joined into one.
        let lines = MODULES.iter().flat_map(|module| module.lines());
        let script: Vec<_> = lines.filter(|line| !line.starts_with("import ")).collect();
        for line in FRAME.lines() {
            match line.trim() {
                "<!-- style -->" => writeln!(output, "<style>\n{STYLE}</style>")?,
                "<!-- script -->" => {
                    writeln!(
                        output,
                        r#"<script id="data" type="application/json">{data}</script>"#
                    )?;
                    writeln!(output, "<script type=\"module\">\n{}\n</script>", script.join("\n"))?;
                }
                _ => writeln!(output, "{line}")?,
            }
        }
        Ok(())
    }
}

fn panel(name: &str, puzzle: &Puzzle, path: Option<&Path>, words: (&str, &str)) -> Value {
    const WHY: &str = "No moves lead from this board to the goal, so nothing is searched.";
    let (ending, remark) = if puzzle.is_solvable() { words } else { ("unsolvable", WHY) };
    let (metric, tiles) = (puzzle.metric(), (0..=u8::MAX).take(puzzle.shape().cells()));
    let cost = path.filter(|_| metric != Metric::Unit).and_then(|path| puzzle.cost(path));
    json!({
        "name": name,
        "columns": puzzle.shape().columns(),
        "start": puzzle.start().tiles(),
        "goal": puzzle.goal().tiles(),
        "metric": metric.name(),
        "costs": tiles.map(|tile| metric.cost(tile)).collect::<Value>(),
        "path": path.map(Path::to_string),
        "cost": cost,
        "ending": ending,
        "remark": remark,
    })
}
