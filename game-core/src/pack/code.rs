//! A pack as text. A released code means the same pack for ever.
//!
//! The nine bytes are the boards to a page, 1 or 0 for answer sheets, and then either the puzzle,
//! a bit for each grade, the count and the seed (highest byte first), or 255, the island's place in
//! [`Island::ALL`] and zeros.

use super::{Contents, Draw, Kind, Layout, Pack};
use crate::atlas::Island;
use crate::code::{CodeFault, Scheme};
use crate::link::{self, Link};
use crate::puzzle::Grade;

const VERSION: u8 = 0;
const SCHEME: Scheme = Scheme::fixed('P', VERSION, 9);
const ISLAND: u8 = u8::MAX;
const PARAMETER: &str = "pack";

impl Pack {
    /// The code that stands for this pack. It has a version and a check.
    pub fn code(self) -> String {
        SCHEME.write(VERSION, &self.bytes())
    }

    /// Reads exactly what [`Pack::code`] writes.
    ///
    /// # Errors
    ///
    /// What is wrong with the text.
    pub fn from_code(code: &str) -> Result<Pack, CodeFault> {
        let (_, bytes) = SCHEME.read(code)?;
        let pack = Pack::from_bytes(&bytes).filter(|pack| pack.bytes() == *bytes);
        pack.ok_or(CodeFault::Impossible)
    }

    /// The query, with its `?`, at which this pack is made.
    pub fn query(self) -> String {
        format!("{}&{PARAMETER}={}", Link::Pack.query(), self.code())
    }

    /// The pack that a query names, if it names one. It is read as leniently as a board's link.
    pub fn from_query(query: &str) -> Option<Result<Pack, link::LinkError>> {
        link::code(query, PARAMETER, Pack::from_code)
    }

    fn bytes(self) -> [u8; 9] {
        let (what, which, count, seed) = match self.contents {
            Contents::Drawn(draw) => {
                let grades = draw.grades().into_iter().map(bit).sum();
                (draw.kind() as u8, grades, draw.count(), draw.seed())
            }
            Contents::Island(island) => {
                let place = Island::ALL.iter().take_while(|&&other| other != island);
                (ISLAND, place.count() as u8, 0, 0)
            }
        };
        let (layout, answers) = (self.layout as u8, self.has_answers.into());
        let [a, b, c, d] = seed.to_be_bytes();
        [layout, answers, what, which, count, a, b, c, d]
    }

    /// Ignores bits that mean nothing.
    fn from_bytes(bytes: &[u8]) -> Option<Pack> {
        let [layout, answers, what, which, count, a, b, c, d] = *bytes else {
            return None;
        };
        let contents = if what == ISLAND {
            Contents::Island(*Island::ALL.get(usize::from(which))?)
        } else {
            let kind = Kind::ALL.into_iter().find(|&kind| kind as u8 == what)?;
            let mut grades = Grade::ALL.to_vec();
            grades.retain(|&grade| which & bit(grade) != 0);
            let seed = u32::from_be_bytes([a, b, c, d]);
            Contents::Drawn(Draw::new(kind, &grades, count, seed).ok()?)
        };
        let layout = Layout::ALL.into_iter().find(|&one| one as u8 == layout)?;
        Some(Pack::new(contents, layout, answers == 1))
    }
}

fn bit(grade: Grade) -> u8 {
    1 << grade as u8
}
