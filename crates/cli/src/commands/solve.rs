//! `solve`: one line a board, in the order of the input.

use crate::Registry;
use crate::arguments::feed::Feed;
use crate::arguments::input::{self, InputArguments, STDIN};
use crate::arguments::limits::LimitArguments;
use crate::output::answer::AnswerArguments;
use crate::output::caveats::Caveats;
use crate::output::console;
use crate::output::endings::Endings;
use crate::output::long_searches::LongSearches;
use crate::output::page::Solutions;
use crate::process::exit::Exit;
use crate::process::{environment, signals};
use crate::solvers::method::Method;
use crate::solvers::quick;
use anyhow::{Context, Result, ensure};
use slidebench_core::{Cancellation, Solver, Stop};
use slidebench_harness::machine::Machine;
use slidebench_harness::{Attempt, Bench, Error, parallel};
use slidebench_instances::{Corpus, Instance};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, such as "1 2 3/4 5 6/7 0 8" [default: the boards on stdin]
    #[arg(conflicts_with = "corpus")]
    board: Vec<String>,
    /// A built-in name, a file, a folder, or - for stdin
    #[arg(short = 'i', long = "input", value_name = "CORPUS")]
    corpus: Option<PathBuf>,
    /// The solver, such as astar:linear-conflict [default: a shortest path, the fastest way]
    #[arg(short, long, value_name = "SPEC")]
    solver: Option<String>,
    /// A short path for any board, perhaps not the shortest: -s quick, for 1s unless given a limit
    #[arg(long, conflicts_with = "solver")]
    quick: bool,
    /// Also write a page that plays the solutions as sliding tiles
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    #[command(flatten)]
    answer: AnswerArguments,
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    limits: LimitArguments,
}

enum Boards {
    AtOnce(Corpus),
    AsTheyCome(Feed),
}

pub fn run(arguments: Arguments, registry: &Registry) -> Result<Exit> {
    let solver = arguments.solver.as_deref().map(|spec| registry.solver(spec)).transpose()?;
    arguments.answer.check()?;
    let boards = arguments.read_boards()?;
    let page = arguments.page(&boards)?;
    let mut session = Session::new(&arguments, solver, page, registry);
    let answered = session.answer_all(boards);
    // After Ctrl-C too, the paths that were printed need their caveats.
    let is_interruption =
        |error: &anyhow::Error| matches!(error.downcast_ref(), Some(Error::Interrupted));
    if answered.as_ref().err().is_none_or(is_interruption) {
        session.caveats.print();
        session.page.map(Solutions::finish).transpose()?;
    }
    answered?;
    if session.method.finds_shortest() {
        session.endings.suggest_quick();
    }
    Ok(session.endings.exit())
}

impl Arguments {
    fn read_boards(&self) -> Result<Boards> {
        let corpus = match &self.corpus {
            Some(source) if source != "-" => self.input.load_corpus(source)?,
            None if !self.board.is_empty() && self.board != ["-"] => {
                self.input.read_board(&self.board.join(" "))?
            }
            _ => {
                let options = self.input.options()?;
                // A page is written in the end, so its boards gain nothing by coming one by one.
                let feed = self.output.is_none().then(|| Feed::of_stdin(options.clone()));
                match feed.transpose()?.flatten() {
                    Some(feed) => return Ok(Boards::AsTheyCome(feed)),
                    None => input::load("-".as_ref(), &options)?,
                }
            }
        };
        Ok(Boards::AtOnce(corpus))
    }

    fn page(&self, boards: &Boards) -> Result<Option<Solutions<'_>>> {
        let (Some(path), Boards::AtOnce(corpus)) = (&self.output, boards) else { return Ok(None) };
        let board = if self.board.is_empty() { "-".into() } else { self.board.join(" ") };
        let inputs = self.input.files_with(self.corpus.as_deref().unwrap_or(board.as_ref()));
        Solutions::new(path, corpus.instances().len(), &inputs).map(Some)
    }
}

/// What lasts from one batch of boards to the next.
struct Session<'a> {
    format: &'a AnswerArguments,
    method: Method<'a>,
    jobs: usize,
    bench: Bench,
    cancellation: Cancellation,
    answered: usize,
    endings: Endings,
    caveats: Caveats,
    page: Option<Solutions<'a>>,
}

impl<'a> Session<'a> {
    fn new(
        arguments: &'a Arguments,
        solver: Option<Arc<dyn Solver>>,
        page: Option<Solutions<'a>>,
        registry: &'a Registry,
    ) -> Self {
        let (machine, cancellation) = (Machine::detect(), signals::cancellation());
        let has_default_time = arguments.quick && arguments.limits.node_limit.is_none();
        let time = has_default_time.then_some(quick::TIME_LIMIT);
        let limits = arguments.limits.limits(time, machine.default_memory_limit());
        let tables = environment::tables(machine, &cancellation);
        let has_threads = solver.as_ref().is_some_and(|solver| solver.threads() > 1);
        let jobs = if has_threads { 1 } else { arguments.limits.jobs(machine) };
        let method = match solver {
            Some(solver) => Method::Named(solver),
            None if arguments.quick => Method::Quick(registry),
            None => Method::automatic(jobs),
        };
        Self {
            format: &arguments.answer,
            method,
            jobs,
            bench: Bench::new(limits, tables, cancellation.clone()),
            cancellation,
            answered: 0,
            endings: Endings::default(),
            caveats: Caveats::default(),
            page,
        }
    }

    fn answer_all(&mut self, boards: Boards) -> Result<()> {
        match boards {
            Boards::AtOnce(corpus) => self.answer(corpus.name(), corpus.instances())?,
            Boards::AsTheyCome(mut feed) => {
                while let Some(instances) = feed.next(&self.cancellation)? {
                    self.answer(STDIN, instances)?;
                }
            }
        }
        // An anytime search answers even when it is interrupted.
        ensure!(!self.cancellation.is_cancelled(), Error::Interrupted);
        Ok(())
    }

    fn answer(&mut self, corpus: &str, instances: &[Instance]) -> Result<()> {
        let Self { method, bench, jobs, endings, caveats, page, .. } = self;
        let searches = LongSearches::default();
        let work = |index: usize| -> Result<(Attempt, u32)> {
            let search = |watch: &_| method.attempt(bench, *jobs, (instances, index), watch);
            let (attempt, bound) = searches.watch(index, search);
            Ok((attempt?, bound))
        };
        let mut output = BufWriter::new(io::stdout().lock());
        parallel::map_in_order(instances.len(), *jobs, &self.cancellation, work, |ready| {
            for (index, (mut attempt, bound)) in ready {
                self.answered += 1;
                self.format
                    .print(&attempt, &instances[index], (corpus, self.answered), &mut output)
                    .context("cannot write the answers")?;
                if let Some(page) = page {
                    page.add(&attempt, &instances[index]);
                }
                if let Method::Quick(_) = method {
                    caveats.add(&attempt, bound, &instances[index]);
                    // A limit is the usual end of this search, and no news.
                    attempt.cut_short.take_if(|stop| *stop != Stop::Interrupted);
                }
                endings.explain(&attempt, bound, &instances[index]);
            }
            show_long_searches(method, &searches, instances, endings);
            output.flush().context("cannot write the answers")
        })
    }
}

fn show_long_searches(
    method: &Method<'_>,
    searches: &LongSearches,
    instances: &[Instance],
    endings: &mut Endings,
) {
    if let Method::Automatic { .. } = method {
        for index in searches.indexes() {
            endings.warn_of_long_search(&instances[index]);
        }
    }
    // Every quick search of a large board is long, and its bound is given in the end.
    if !matches!(method, Method::Quick(_)) {
        searches.news(instances).into_iter().for_each(console::note);
    }
}
