use std::collections::VecDeque;
use std::mem;

/// The oldest moves are forgotten beyond this many, so that memory stays flat.
const DEPTH: usize = 500;

/// The earlier and the undone states of whatever undo restores.
///
/// ```
/// use game_core::puzzle::History;
///
/// let (mut history, mut count) = (History::default(), 0);
/// for _ in 0..3 {
///     history.record_stroke(&count);
///     count += 1;
/// }
/// history.end_stroke(&count);
/// assert!(history.undo(&mut count) && count == 0);
/// assert!(history.redo(&mut count) && count == 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<T> {
    earlier: VecDeque<T>,
    undone: Vec<T>,
    /// Whether the newest earlier state is the start of a stroke that is still going on.
    in_stroke: bool,
}

impl<T> Default for History<T> {
    fn default() -> History<T> {
        History {
            earlier: VecDeque::new(),
            undone: Vec::new(),
            in_stroke: false,
        }
    }
}

impl<T: Clone + PartialEq> History<T> {
    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is an undone move.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Notes that `state` is about to change by one move.
    pub fn record(&mut self, state: &T) {
        if self.earlier.len() == DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(state.clone());
        self.undone.clear();
        self.in_stroke = false;
    }

    /// Notes that `state` is about to change within a stroke, all of which is one move.
    pub fn record_stroke(&mut self, state: &T) {
        if !self.in_stroke {
            self.record(state);
            self.in_stroke = true;
        }
    }

    /// Ends a stroke. It is no move if `state` is back where the stroke began.
    pub fn end_stroke(&mut self, state: &T) {
        if mem::take(&mut self.in_stroke) && self.earlier.back() == Some(state) {
            self.earlier.pop_back();
        }
    }

    /// Takes `state` back by one move, and says whether there was one.
    pub fn undo(&mut self, state: &mut T) -> bool {
        let Some(earlier) = self.earlier.pop_back() else {
            return false;
        };
        self.undone.push(mem::replace(state, earlier));
        self.in_stroke = false;
        true
    }

    /// Makes the last undone move again, and says whether there was one.
    pub fn redo(&mut self, state: &mut T) -> bool {
        let Some(later) = self.undone.pop() else {
            return false;
        };
        self.earlier.push_back(mem::replace(state, later));
        true
    }
}
