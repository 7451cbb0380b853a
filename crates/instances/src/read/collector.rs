//! Gives each board its goal and its id, whatever form it came in.

use crate::{Corpus, Fault, Goal, Instance, MAX_BOARDS, ReadOptions, Warning};
use slidebench_core::{Board, NamedGoal, Puzzle, Shape};

/// The instances and warnings of one corpus, as they are read.
pub(crate) struct Collector<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) instances: Vec<Instance>,
    /// How many of the instances came from earlier files of a folder.
    earlier: usize,
    warnings: Vec<Warning>,
    /// The goal in `options` on the shape that was last seen, since that seldom changes.
    asked_goal: Option<Board>,
    /// Likewise the last goal that a record gave, with its text.
    own_goal: Option<(String, Board)>,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            instances: Vec::new(),
            earlier: 0,
            warnings: Vec::new(),
            asked_goal: None,
            own_goal: None,
        }
    }

    /// The goal that a record gives as `text`, for a start of `shape`.
    pub(super) fn goal(&mut self, text: &str, shape: Shape) -> Result<Board, Fault> {
        if let Some((last_text, goal)) = &self.own_goal
            && (last_text.as_str(), goal.shape()) == (text, shape)
        {
            return Ok(goal.clone());
        }
        let goal = Goal::parse(text, Some(shape))?.board(shape);
        self.own_goal = Some((text.into(), goal.clone()));
        Ok(goal)
    }

    pub(crate) fn add(
        &mut self,
        start: Board,
        id: Option<&str>,
        own_goal: Option<Board>,
        optimal_length: Option<u32>,
    ) -> Result<&mut Instance, Fault> {
        if self.instances.len() == MAX_BOARDS {
            return Err(Fault::TooManyBoards);
        }
        let (options, shape) = (self.options, start.shape());
        if options.shape.is_some_and(|asked| asked != shape) {
            self.warn(Warning::OwnShape);
        }
        self.asked_goal.take_if(|goal| goal.shape() != shape);
        let asked_goal = (self.asked_goal)
            .get_or_insert_with(|| options.goal.as_ref().unwrap_or(&Goal::default()).board(shape));
        let goal = own_goal.unwrap_or_else(|| asked_goal.clone());
        if options.goal.is_some() && goal != *asked_goal {
            self.warn(Warning::OwnGoal);
        }
        let puzzle = Puzzle::new(start, goal)?.with_metric(options.metric);
        let position = self.instances.len() - self.earlier + 1;
        let instance = Instance::numbered(position, puzzle, optimal_length);
        Ok(self.instances.push_mut(if let Some(id) = id { instance.with_id(id) } else { instance }))
    }

    /// Ends one file of a folder. Its only board gets the id `name`; several get `name:id`.
    pub(super) fn end_file(&mut self, name: &str) {
        let added = self.instances.split_off(self.earlier);
        let is_alone = added.len() == 1;
        self.instances.extend(added.into_iter().map(|instance| {
            let id = if is_alone { name.into() } else { format!("{name}:{}", instance.id()) };
            instance.with_id(&id)
        }));
        self.earlier = self.instances.len();
    }

    /// Notes `warning`, once however often it applies.
    pub(super) fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn into_corpus(mut self, name: &str) -> Corpus {
        if !self.instances.iter().any(|instance| instance.puzzle().is_solvable()) {
            let all = NamedGoal::ALL.iter().copied();
            let goals: Vec<_> = all.filter(|&goal| self.all_reach(goal)).collect();
            if !goals.is_empty() {
                self.warn(Warning::SolvableForOtherGoals(goals));
            }
        }
        self.instances.shrink_to_fit();
        Corpus { name: name.into(), instances: self.instances, warnings: self.warnings }
    }

    fn all_reach(&self, goal: NamedGoal) -> bool {
        self.instances.iter().map(Instance::puzzle).all(|puzzle| {
            Puzzle::new(puzzle.start().clone(), goal.board(puzzle.shape()))
                .is_ok_and(|other| other.is_solvable())
        })
    }
}
