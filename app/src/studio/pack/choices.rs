//! What the form holds, which need not be a pack yet.

use game_core::atlas::Island;
use game_core::pack::{Contents, Draw, DrawError, Kind, Layout, Order, Pile};
use game_core::puzzle::Grade;

#[derive(Clone)]
pub struct Choices {
    /// `None` for an island of the Atlas.
    pub kind: Option<Kind>,
    pub island: Island,
    pub grades: Vec<Grade>,
    /// As typed.
    pub count: String,
    pub layout: Layout,
    pub has_answers: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            kind: Some(Kind::Basin),
            island: Island::ALL[0],
            grades: vec![Grade::Easy],
            count: 8.to_string(),
            layout: Layout::Two,
            has_answers: true,
        }
    }
}

impl Choices {
    /// Takes what `order` decides.
    pub fn adopt(&mut self, order: &Order) {
        (self.layout, self.has_answers) = (order.layout, order.has_answers);
        let Pile::Pack(contents) = order.pile else {
            return;
        };
        match contents {
            Contents::Drawn(draw) => {
                self.kind = Some(draw.kind());
                (self.grades, self.count) = (draw.grades(), draw.count().to_string());
            }
            Contents::Island(island) => (self.kind, self.island) = (None, island),
        }
    }

    pub fn contents(&self, seed: u32) -> Result<Contents, DrawError> {
        let Some(kind) = self.kind else {
            return Ok(Contents::Island(self.island));
        };
        let count = self.count.parse().map_err(|_| DrawError::Count)?;
        Draw::new(kind, &self.grades, count, seed).map(Contents::Drawn)
    }

    pub fn order_of(&self, pile: Pile) -> Order {
        Order {
            pile,
            layout: self.layout,
            has_answers: self.has_answers,
        }
    }
}
