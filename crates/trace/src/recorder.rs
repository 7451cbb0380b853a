//! The observer, which only takes notes.

use crate::tree::Side;
use slidebench_core::{Board, Expansion, Observer, Outlook, Stop};

/// Something that a search has shown.
pub(crate) enum Event {
    Expanded(Side, Expansion, Outlook),
    DepthLimited(u32),
    KeptOnly(Side, Vec<Board>),
    IterationEnded(f64),
}

/// Notes what a search shows, and stops it at a number of expansions.
pub(crate) struct Recorder {
    pub(crate) events: Vec<Event>,
    pub(crate) expansions: usize,
    /// How many boards the search had generated, if it was stopped.
    pub(crate) generated_at_cut: Option<u64>,
    most_expansions: usize,
    /// Whether the search takes the goal for its start.
    is_reversed: bool,
}

impl Recorder {
    pub(crate) fn new(most_expansions: usize, is_reversed: bool) -> Self {
        let events = Vec::new();
        Self { events, expansions: 0, generated_at_cut: None, most_expansions, is_reversed }
    }

    fn side(&self, is_backward: bool) -> Side {
        if is_backward == self.is_reversed { Side::Start } else { Side::Goal }
    }
}

impl Observer for Recorder {
    fn expands(
        &mut self,
        expansion: &Expansion,
        outlook: &dyn Fn() -> Outlook,
    ) -> Result<(), Stop> {
        if self.expansions == self.most_expansions {
            self.generated_at_cut.get_or_insert_with(|| outlook().generated);
            return Err(Stop::NodeLimit);
        }
        self.expansions += 1;
        let side = self.side(expansion.is_backward);
        self.events.push(Event::Expanded(side, expansion.clone(), outlook()));
        Ok(())
    }

    fn limits_depth(&mut self, moves: u32) {
        self.events.push(Event::DepthLimited(moves));
    }

    fn keeps_only(&mut self, boards: Vec<Board>, is_backward: bool) {
        self.events.push(Event::KeptOnly(self.side(is_backward), boards));
    }

    fn ends_iteration(&mut self, bound: f64) {
        self.events.push(Event::IterationEnded(bound));
    }
}
