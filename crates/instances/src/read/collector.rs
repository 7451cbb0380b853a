//! Gives each board its goal and its id, whatever form it came in.

use crate::columns::Column;
use crate::limits::MAX_BOARDS;
use crate::{Corpus, Fault, Goal, Instance, ReadOptions, Warning};
use slidebench_core::{Board, NamedGoal, Puzzle, Shape};
use std::mem;

/// The instances and warnings of one corpus, as they are read.
#[derive(Default)]
pub(crate) struct Collector {
    pub(super) options: ReadOptions,
    pub(super) instances: Vec<Instance>,
    pub(super) columns: Vec<Column>,
    /// How many of the instances came from earlier files of a folder.
    earlier: usize,
    warnings: Vec<Warning>,
    /// The goal in `options` on the shape that was last seen, since that seldom changes.
    asked_goal: Option<Board>,
    /// Likewise the last goal that a record gave, with its text.
    own_goal: Option<(String, Board)>,
    has_own_goals: bool,
    /// The name of a field that may hold the goals, and its boards so far.
    targets: (String, Vec<Board>),
    /// The last instance is the first of a pair.
    awaits_goal: bool,
    /// The boards are bare tiles, and not records.
    pub(super) is_bare: bool,
    /// More text could give all the boards another goal.
    pub(super) may_get_goals: bool,
}

impl Collector {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        Self { options: options.clone(), ..Self::default() }
    }

    /// Forgets the boards of the input that is being read.
    pub(super) fn restart_input(&mut self) {
        self.instances.truncate(self.earlier);
        self.awaits_goal = false;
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

    /// Keeps the `target` of the next record, if all the records before it had one.
    pub(super) fn add_target(&mut self, name: &str, target: impl FnOnce() -> Option<Board>) {
        let (known_as, targets) = &mut self.targets;
        if self.earlier + targets.len() == self.instances.len() {
            name.clone_into(known_as);
            targets.extend(target());
        }
    }

    /// Adds an instance, or gives the first of a pair its goal.
    pub(crate) fn add(
        &mut self,
        board: Board,
        id: Option<&str>,
        own_goal: Option<Board>,
        optimal_length: Option<u32>,
    ) -> Result<&mut Instance, Fault> {
        let (shape, has_pairs) = (board.shape(), self.options.has_pairs);
        if mem::take(&mut self.awaits_goal) {
            let last = self.instances.last_mut().filter(|_| own_goal.is_none());
            return last.ok_or(Fault::HalfAPair)?.set_goal(board);
        } else if self.instances.len() == MAX_BOARDS / if has_pairs { 2 } else { 1 } {
            return Err(Fault::TooManyBoards);
        }
        if self.options.shape.is_some_and(|asked| asked != shape) {
            self.warn(Warning::OwnShape);
        }
        self.has_own_goals |= own_goal.is_some();
        self.awaits_goal = has_pairs && own_goal.is_none();
        if has_pairs && own_goal.is_some() {
            self.warn(Warning::OwnGoal("--pairs"));
        }
        self.asked_goal.take_if(|goal| goal.shape() != shape);
        let asked_goal = self.asked_goal.get_or_insert_with(|| self.options.goal_on(shape));
        let goal = own_goal.unwrap_or_else(|| asked_goal.clone());
        if self.options.goal.is_some() && goal != *asked_goal {
            self.warn(Warning::OwnGoal("--goal"));
        }
        let puzzle = Puzzle::new(board, goal)?.with_metric(self.options.metric);
        let position = self.instances.len() - self.earlier + 1;
        let instance = Instance::numbered(position, puzzle, optimal_length);
        Ok(self.instances.push_mut(if let Some(id) = id { instance.with_id(id) } else { instance }))
    }

    /// Ends a text, a stream or a file.
    pub(super) fn end_input(&mut self) -> Result<(), Fault> {
        let (name, targets) = mem::take(&mut self.targets);
        let added = &mut self.instances[self.earlier..];
        if added.is_empty() {
            return Err(Fault::Empty);
        } else if targets.len() == added.len() && self.options.goal.is_some() {
            self.warn(Warning::TargetIsUnused(name));
        } else if targets.len() == added.len() {
            for (instance, target) in added.iter_mut().zip(targets) {
                instance.set_goal(target)?;
            }
            (self.has_own_goals, self.may_get_goals, self.awaits_goal) = (true, true, false);
            self.warn(Warning::TargetIsGoal(name));
        }
        // Courses mostly write a start and then its goal.
        if let [first, second] = &self.instances[self.earlier..]
            && first.puzzle().shape() == second.puzzle().shape()
            && !(self.has_own_goals || self.options.has_pairs || self.options.goal.is_some())
        {
            self.warn(Warning::MaybePair);
        }
        if self.awaits_goal && !self.options.is_partial { Err(Fault::HalfAPair) } else { Ok(()) }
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

    /// The instances that no further text could change. `may_grow` says whether a board of some
    /// shape, as the last of bare tiles, could be the top of a larger one.
    pub(crate) fn into_settled(mut self, may_grow: impl Fn(Shape) -> bool) -> Vec<Instance> {
        let last = self.instances.last().map(|last| last.puzzle().shape());
        let is_last_open = self.awaits_goal || (self.is_bare && last.is_some_and(may_grow));
        let settled = self.instances.len() - usize::from(is_last_open);
        self.instances.truncate(if self.may_get_goals { 0 } else { settled });
        self.instances
    }

    pub(crate) fn into_corpus(mut self, name: &str) -> Corpus {
        let mut instances = mem::take(&mut self.instances);
        if !instances.iter().any(|instance| instance.puzzle().is_solvable()) {
            let all = NamedGoal::ALL.iter().copied().filter(|_| !self.options.has_pairs);
            let goals: Vec<_> = all.filter(|&goal| all_reach(&instances, goal)).collect();
            match &instances[..] {
                [only] => self.warn(Warning::Unsolvable(only.puzzle().clone(), goals)),
                _ if goals.is_empty() => {}
                _ => self.warn(Warning::SolvableForOtherGoals(goals)),
            }
        }
        instances.shrink_to_fit();
        Corpus { name: name.into(), instances, columns: self.columns, warnings: self.warnings }
    }
}

fn all_reach(instances: &[Instance], goal: NamedGoal) -> bool {
    instances.iter().map(Instance::puzzle).all(|puzzle| {
        Puzzle::new(puzzle.start().clone(), goal.board(puzzle.shape()))
            .is_ok_and(|other| other.is_solvable())
    })
}
