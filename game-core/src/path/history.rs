use crate::Cell;

/// The oldest changes are forgotten beyond this many, so that memory stays flat.
const DEPTH: usize = 500;

/// The earlier and the undone states of a path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    earlier: Vec<Vec<Cell>>,
    undone: Vec<Vec<Cell>>,
    /// Whether the newest earlier state is the start of a drag that is still going on.
    dragging: bool,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Notes that `path` is about to change. The changes of one drag share a step.
    pub fn record(&mut self, path: &[Cell], dragging: bool) {
        if !(self.dragging && dragging) {
            if self.earlier.len() == DEPTH {
                self.earlier.remove(0);
            }
            self.earlier.push(path.to_vec());
        }
        self.undone.clear();
        self.dragging = dragging;
    }

    /// Closes the step of a drag, and drops it if `path` is back where it began.
    pub fn end_drag(&mut self, path: &[Cell]) {
        if std::mem::take(&mut self.dragging) {
            self.earlier.pop_if(|start| start == path);
        }
    }

    pub fn undo(&mut self, path: &mut Vec<Cell>) -> Option<()> {
        self.undone
            .push(std::mem::replace(path, self.earlier.pop()?));
        self.dragging = false;
        Some(())
    }

    pub fn redo(&mut self, path: &mut Vec<Cell>) -> Option<()> {
        self.earlier
            .push(std::mem::replace(path, self.undone.pop()?));
        Some(())
    }
}
