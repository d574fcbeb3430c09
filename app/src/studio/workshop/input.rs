//! What taps, drags and keys mean in the Workshop.

use game_core::workshop::{Action, Brush, Canvas, Kind};
use game_core::{Cell, Side};
use leptos::prelude::*;

use super::bench::Bench;
use super::look::DraftLook;
use super::verdict::Pointed;
use super::{tool, words};
use crate::art::relief;
use crate::i18n::t;
use crate::play::Sheet;
use crate::play::tools::slope;
use crate::widgets::grid::{Input, ask};

/// Says whether `input` meant anything.
pub fn handle(
    bench: Bench,
    looks: Memo<Vec<DraftLook>>,
    pointed: Memo<Pointed>,
    input: Input,
) -> bool {
    let brush = bench.brush();
    let act = |action| _ = bench.act(action);
    match input {
        Input::Choose(cell) => act(Action::Paint(brush, cell)),
        Input::Context(cell) => reverse(bench, cell),
        Input::Delete => act(Action::Erase(bench.grid.cursor())),
        Input::DragStart(_) | Input::Stroke(_) if !brush.spreads() => return false,
        Input::DragStart(cell) => {
            act(Action::End);
            bench.sketch(Action::Stroke(brush, [cell, cell]));
        }
        Input::Drag(cell) => {
            let from = bench.desk.read().editor.stroke_end();
            bench.sketch(Action::Stroke(brush, [from.unwrap_or(cell), cell]));
        }
        Input::DragEnd => act(Action::End),
        Input::Stroke(side) => return paint_towards(bench, side),
        Input::Key(key, shift) => match edit(bench, key, shift) {
            Some(action) => act(action),
            None => return ask(bench, &looks.read(), &pointed.read(), key, shift),
        },
        Input::Escape => return false,
    }
    true
}

/// A right click or a long press does the opposite of the tool, as far as it has one.
fn reverse(bench: Bench, cell: Cell) {
    let height = bench
        .canvas
        .read()
        .relief()
        .map(|it| it.terrain().height(cell));
    match (bench.brush(), height) {
        (Brush::Raise, _) => _ = bench.act(Action::Paint(Brush::Lower, cell)),
        (Brush::Lower, _) => _ = bench.act(Action::Paint(Brush::Raise, cell)),
        (Brush::Height(_), Some(height)) => {
            bench.height.set(height);
            bench.status.say(t!(workshop_height_taken, height, cell));
        }
        _ => _ = bench.act(Action::Erase(cell)),
    }
}

fn paint_towards(bench: Bench, side: Side) -> bool {
    let from = bench.grid.cursor();
    let Some(to) = from.step(side, bench.grid.size()) else {
        return false;
    };
    bench.grid.focus(to);
    bench.act(Action::Stroke(bench.brush(), [from, to]))
}

/// The change that a key stands for, if any.
fn edit(bench: Bench, key: char, shift: bool) -> Option<Action> {
    let cell = bench.grid.cursor();
    let paint = |brush| Action::Paint(brush, cell);
    Some(match (key, key.to_digit(10), bench.kind.get()) {
        ('z', ..) if !shift => Action::Undo,
        ('y' | 'z', ..) => Action::Redo,
        (_, digit, Kind::Villages) => paint(*bench.tools().get(digit?.checked_sub(1)? as usize)?),
        (_, Some(digit), _) => Action::Digit(cell, digit as u8),
        ('+', ..) => paint(Brush::Raise),
        ('-', ..) => paint(Brush::Lower),
        ('o', ..) => paint(Brush::Sea),
        ('s', ..) => paint(Brush::Spring),
        ('g', ..) => paint(Brush::Gauge),
        ('f', ..) => Action::Fill,
        _ => return None,
    })
}

/// Answers a key that changes nothing on the board, and says whether `key` is one.
fn ask(bench: Bench, looks: &[DraftLook], pointed: &Pointed, key: char, backwards: bool) -> bool {
    let (grid, canvas) = (bench.grid, bench.canvas.get());
    let (cursor, size) = (grid.cursor(), canvas.size());
    let summary = |cell: Cell| looks[cell.index(size)].summary();
    let next =
        |cells: &[Cell]| ask::next_cell(cursor, size, backwards, |cell| cells.contains(&cell));
    let answer = match (key, &canvas) {
        ('?', _) => {
            bench.frame.open(Sheet::Keys);
            None
        }
        ('t', _) => {
            let count = bench.tools().len();
            let step = if backwards { count - 1 } else { 1 };
            bench.tool.update(|place| *place = (*place + step) % count);
            Some(t!(workshop_tool_chosen, tool = tool::name(bench.brush())))
        }
        ('w', _) => {
            let words = bench.judgement();
            Some(t!(workshop_verdict, gist = words.gist, why = words.why))
        }
        ('l', _) => Some(words::inventory(&canvas, pointed)),
        ('j', _) => grid.jump(next(&canvas.places()), || t!(workshop_no_places)),
        ('a', _) => {
            let marked = [pointed.fault.as_slice(), &pointed.second, &pointed.network].concat();
            grid.jump(next(&marked), || t!(workshop_no_mark))
        }
        ('u', Canvas::Relief(relief)) => slope::climb(grid, relief.terrain()),
        ('d', Canvas::Relief(relief)) => slope::descend(grid, relief.terrain()),
        ('p', Canvas::Relief(relief)) => Some(words::river(relief.terrain(), cursor)),
        ('n', Canvas::Relief(map)) => Some(ask::neighbours(|side| {
            relief::words::beside(map.terrain(), cursor, side, summary)
        })),
        _ => {
            return ask::answer(key, grid, summary)
                .map(|words| bench.status.say(words))
                .is_some();
        }
    };
    answer.into_iter().for_each(|words| bench.status.say(words));
    true
}
