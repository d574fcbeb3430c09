//! The bits of a version 0 code, which docs/codes-and-saves.md sets out.

use std::ops::RangeInclusive;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::clues::Clues;
use super::flaw::Failure;
use super::title::Seal;
use super::{Flaw, ReadError};
use crate::Cell;
use crate::gauges::Gauge;
use crate::terrain::{Terrain, Walls};
use crate::villages::{self, Tile};

const BASIN: u16 = 0;
const GAUGES: u16 = 1;
const VILLAGES: u16 = 2;

// The bits of each field.
const FLAG: u32 = 1;
const KIND: u32 = 2;
const SIZE: u32 = 6;
const TITLE_BYTES: u32 = 8;
const TITLE_CHECK: u32 = 16;
const WALLS: u32 = 4;
const WIDTH: u32 = 3;
const COUNT: u32 = 4;
const TILE: u32 = 3;

const MALFORMED: ReadError = ReadError::Flawed(Flaw::Malformed);

pub(super) fn write(clues: &Clues, seal: Seal) -> Vec<u8> {
    let mut out = Writer(BitWriter::new(Vec::new()));
    let (kind, size) = match clues {
        Clues::Basin { terrain, .. } => (BASIN, terrain.size()),
        Clues::Gauges { terrain, .. } => (GAUGES, terrain.size()),
        Clues::Villages { size, .. } => (VILLAGES, *size),
    };
    out.put(KIND, kind);
    out.put(SIZE, size.into());
    out.put(TITLE_BYTES, seal.bytes.into());
    if seal.bytes > 0 {
        out.put(TITLE_CHECK, seal.check);
    }
    match clues {
        Clues::Basin {
            terrain,
            springs,
            gold,
        } => {
            out.terrain(terrain, *springs);
            out.marks(terrain, None, Some(gold));
        }
        Clues::Gauges {
            terrain,
            springs,
            gauges,
            gold,
        } => {
            out.terrain(terrain, *springs);
            out.put(FLAG, gold.is_none().into());
            out.marks(terrain, Some(gauges), gold.as_deref());
        }
        Clues::Villages { tiles, .. } => {
            tiles.iter().for_each(|&tile| out.put(TILE, tile as u16));
        }
    }
    out.finish()
}

pub(super) fn read(bytes: &[u8]) -> Result<(Clues, Seal), ReadError> {
    let mut input = Reader(BitReader::new(bytes));
    let (kind, size) = (input.take(KIND)?, input.take(SIZE)? as u8);
    let seal = match input.take(TITLE_BYTES)? as u8 {
        0 => Seal::default(),
        bytes => Seal {
            bytes,
            check: input.take(TITLE_CHECK)?,
        },
    };
    let clues = match kind {
        BASIN => {
            let (terrain, springs) = input.terrain(size)?;
            let (_, gold) = input.marks(&terrain, false, true)?;
            Clues::Basin {
                terrain,
                springs,
                gold,
            }
        }
        GAUGES => {
            let (terrain, springs) = input.terrain(size)?;
            let has_coast = !input.flag()?;
            let (gauges, gold) = input.marks(&terrain, true, has_coast)?;
            Clues::Gauges {
                terrain,
                springs,
                gauges,
                gold: has_coast.then_some(gold),
            }
        }
        VILLAGES => {
            check_size(size, villages::Setup::SIZES)?;
            let mut tiles = Vec::new();
            for _ in Cell::all(size) {
                tiles.push(
                    *Tile::ALL
                        .get(usize::from(input.take(TILE)?))
                        .ok_or(MALFORMED)?,
                );
            }
            Clues::Villages { size, tiles }
        }
        _ => return Err(ReadError::Newer),
    };
    match input.0.into_reader() {
        [] => Ok((clues, seal)),
        _ => Err(MALFORMED),
    }
}

fn check_size(size: u8, allowed: RangeInclusive<u8>) -> Result<(), ReadError> {
    let (least, most) = (*allowed.start(), *allowed.end());
    allowed
        .contains(&size)
        .then_some(())
        .ok_or(ReadError::Size { size, least, most })
}

struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Writer {
    fn put(&mut self, bits: u32, value: u16) {
        let written = self.0.write_var(bits, value);
        assert!(written.is_ok(), "a board's values fit their fields");
    }

    fn terrain(&mut self, terrain: &Terrain, springs: usize) {
        let heights = terrain.heights();
        let width = heights.iter().fold(1, |all, height| all | height).ilog2() + 1;
        self.put(WALLS, terrain.walls().bits() as u16);
        self.put(WIDTH, width as u16);
        heights
            .into_iter()
            .for_each(|height| self.put(width, height));
        self.put(COUNT, springs as u16);
    }

    /// A gauge on the shore says whether that is gold, so it takes no bit for it.
    fn marks(&mut self, terrain: &Terrain, gauges: Option<&[Gauge]>, gold: Option<&[Cell]>) {
        for cell in Cell::all(terrain.size()).filter(|&cell| terrain.is_land(cell)) {
            let gauge = gauges
                .unwrap_or_default()
                .iter()
                .find(|gauge| gauge.cell == cell);
            if gauges.is_some() {
                self.put(FLAG, gauge.is_some().into());
            }
            if let Some(gauge) = gauge {
                self.put(COUNT, gauge.reading.into());
            } else if let Some(gold) = gold.filter(|_| terrain.is_shore(cell)) {
                self.put(FLAG, gold.contains(&cell).into());
            }
        }
    }

    fn finish(mut self) -> Vec<u8> {
        while !self.0.byte_aligned() {
            self.put(FLAG, 0);
        }
        self.0.into_writer()
    }
}

struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl Reader<'_> {
    fn take(&mut self, bits: u32) -> Result<u16, ReadError> {
        self.0.read_var(bits).map_err(|_| MALFORMED)
    }

    fn flag(&mut self) -> Result<bool, ReadError> {
        Ok(self.take(FLAG)? == 1)
    }

    fn terrain(&mut self, size: u8) -> Result<(Terrain, usize), ReadError> {
        check_size(size, Terrain::SIZES)?;
        let walls = Walls::from_bits(self.take(WALLS)?.into()).map_err(|_| MALFORMED)?;
        let (width, mut heights) = (self.take(WIDTH)?, Vec::new());
        for _ in Cell::all(size) {
            heights.push(self.take(width.into())?);
        }
        let terrain = Terrain::new(size, walls, &heights).map_err(Failure::from)?;
        Ok((terrain, self.take(COUNT)?.into()))
    }

    fn marks(
        &mut self,
        terrain: &Terrain,
        has_gauges: bool,
        has_coast: bool,
    ) -> Result<(Vec<Gauge>, Vec<Cell>), ReadError> {
        let (mut gauges, mut gold) = (Vec::new(), Vec::new());
        for cell in Cell::all(terrain.size()).filter(|&cell| terrain.is_land(cell)) {
            let is_coast = has_coast && terrain.is_shore(cell);
            let is_gold = if has_gauges && self.flag()? {
                let reading = self.take(COUNT)? as u8;
                gauges.push(Gauge { cell, reading });
                is_coast && reading > 0
            } else {
                is_coast && self.flag()?
            };
            gold.extend(is_gold.then_some(cell));
        }
        Ok((gauges, gold))
    }
}
