//! How a game describes its cells.

use std::rc::Rc;

use game_core::Cell;

/// How a cell looks and sounds.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Face {
    /// The accessible name.
    pub name: String,
    pub class: String,
    pub selected: bool,
}

impl Face {
    /// A bare face whose name is the cell's position.
    pub fn new(cell: Cell) -> Face {
        Face {
            name: cell.to_string(),
            ..Face::default()
        }
    }

    /// Adds a fact to the name.
    pub fn say(&mut self, words: impl AsRef<str>) {
        append(&mut self.name, ", ", words.as_ref());
    }

    pub fn class(&mut self, class: &str) {
        append(&mut self.class, " ", class);
    }

    /// If `holds`, adds a fact both to what is heard and, as a class, to what is seen.
    pub fn add(&mut self, holds: bool, words: impl FnOnce() -> String, class: &str) {
        if holds {
            self.say(words());
            self.class(class);
        }
    }
}

fn append(list: &mut String, separator: &str, item: &str) {
    if !list.is_empty() && !item.is_empty() {
        list.push_str(separator);
    }
    list.push_str(item);
}

/// All that decides a cell's [`Face`], in a form that is cheap to compare.
pub trait Look: PartialEq + 'static {
    fn face(&self, cell: Cell) -> Face;
}

/// A reactive function that lists the looks of a square board in reading order.
pub struct Looks(Box<dyn FnMut() -> Changes>);

/// How a board differs from the last time that it was read.
pub(super) struct Changes {
    pub size: u8,
    /// In reading order, and every cell if the size is new.
    pub cells: Vec<Cell>,
    pub face: Box<dyn Fn(Cell) -> Face>,
}

impl Looks {
    pub(super) fn changes(&mut self) -> Changes {
        (self.0)()
    }
}

impl<L: Look, F: Fn() -> Vec<L> + 'static> From<F> for Looks {
    fn from(read: F) -> Looks {
        let mut shown: Rc<[L]> = Rc::new([]);
        Looks(Box::new(move || {
            let looks: Rc<[L]> = read().into();
            let size = u8::try_from(looks.len().isqrt()).unwrap_or(u8::MAX);
            let has_changed = |cell: &Cell| {
                looks.len() != shown.len() || looks[cell.index(size)] != shown[cell.index(size)]
            };
            let cells = Cell::all(size).filter(has_changed).collect();
            shown = looks.clone();
            let face = Box::new(move |cell: Cell| looks[cell.index(size)].face(cell));
            Changes { size, cells, face }
        }))
    }
}
