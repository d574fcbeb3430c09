//! Why a link, a code or a board's settings are refused.

use game_core::basin::{Axis, CodeError, ConfigError};
use game_core::code::CodeFault;
use game_core::link::LinkError;
use game_core::made::{Flaw, ReadError};
use game_core::set::Set;

use crate::i18n::t;

pub fn link(error: LinkError) -> String {
    match error {
        LinkError::Code(cause) => code(cause),
        LinkError::NoCode => t!(link_no_code),
        LinkError::NoCodeInLink => t!(link_no_code_in_link),
        LinkError::CodeTooLong => t!(link_code_too_long),
        LinkError::TooLong => t!(link_too_long),
        LinkError::Level => t!(link_level),
        LinkError::LevelNumber => t!(link_level_number),
        LinkError::LevelVersion => t!(link_level_version),
        LinkError::Date => t!(link_date),
        LinkError::Stop => t!(atlas_no_such_board),
        LinkError::Technique => t!(learn_no_such_technique),
        LinkError::Lesson => t!(link_lesson),
        LinkError::Screen => t!(link_screen),
        LinkError::Month => t!(link_month),
        LinkError::Page => t!(link_page),
        LinkError::Made(cause) => made(cause),
        LinkError::Fault(cause) => fault(cause),
        LinkError::Set(CodeFault::CutShort) => t!(sets_link_cut),
        LinkError::Set(CodeFault::TooLong) => t!(sets_link_long, limit = Set::MAX_CODE),
        LinkError::Set(CodeFault::Version(_)) => t!(sets_link_newer),
        LinkError::Set(CodeFault::Impossible) => t!(sets_link_impossible),
        LinkError::Set(_) => t!(sets_link_changed),
        LinkError::Place => t!(sets_link_place),
    }
}

pub fn made(error: ReadError) -> String {
    match error {
        ReadError::NoBoard => t!(made_no_board),
        ReadError::TooLong => t!(link_too_long),
        ReadError::CutShort => t!(made_cut_short),
        ReadError::Changed => t!(made_changed),
        ReadError::Newer => t!(made_newer),
        ReadError::TitleCutShort => t!(made_title_cut_short),
        ReadError::TitleChanged => t!(made_title_changed),
        ReadError::Size { size, least, most } => t!(made_size, size, least, most),
        ReadError::Undrained(cell) => t!(made_undrained, cell),
        ReadError::Flawed(cause) => flaw(cause),
        ReadError::NoAnswer => t!(made_no_answer),
        ReadError::Ambiguous => t!(made_ambiguous),
        ReadError::GaveUp => t!(made_gave_up),
    }
}

fn flaw(flaw: Flaw) -> String {
    use Flaw::*;
    match flaw {
        SpringNotInland(cell)
        | GaugeNotOnLand(cell)
        | SpringOnGauge(cell)
        | SecondWell(cell)
        | WalledOff(cell) => t!(made_flawed_at, cell),
        LongShore { .. } | TooMuchInland { .. } | TooManySprings { .. } | TooManyGauges { .. } => {
            t!(made_too_large)
        }
        NoLand | NoSprings | NoWell | VillageCount(_) | NothingToDig => t!(made_incomplete),
        Malformed => t!(link_code_impossible),
    }
}

pub fn fault(fault: CodeFault) -> String {
    match fault {
        CodeFault::Character(' ') => t!(link_code_space),
        CodeFault::Character(character) => t!(link_code_character, character = quoted(character)),
        CodeFault::OtherKind => t!(link_code_other_kind),
        CodeFault::Version(version) => t!(link_code_version, version),
        CodeFault::CutShort => t!(link_code_cut_short),
        CodeFault::TooLong => t!(link_code_overlong),
        CodeFault::Changed => t!(link_code_changed),
        CodeFault::Impossible => t!(link_code_impossible),
    }
}

fn code(error: CodeError) -> String {
    match error {
        CodeError::Length(length) => t!(link_code_length, length),
        CodeError::Character(' ') => t!(link_code_space),
        CodeError::Character(character) => t!(link_code_character, character = quoted(character)),
        CodeError::Version(version) => t!(link_code_version, version),
        CodeError::Settings(cause) => t!(link_code_settings, cause = config(cause)),
    }
}

/// A character by its number if it may be invisible, or look just like a letter that is allowed.
pub fn quoted(character: char) -> String {
    match character {
        '!'..='~' => t!(link_quoted, text = character.to_string()),
        _ => format!("U+{:04X}", u32::from(character)),
    }
}

pub fn config(error: ConfigError) -> String {
    match error {
        ConfigError::OutOfRange(name, value) => {
            let (low, high) = name.range().into_inner();
            t!(link_out_of_range, axis = axis(name), low, high, value)
        }
        ConfigError::NoOcean => t!(link_no_ocean),
        ConfigError::UnknownWall => t!(link_unknown_wall),
    }
}

pub fn axis(axis: Axis) -> String {
    match axis {
        Axis::Size => t!(link_axis_size),
        Axis::Springs => t!(link_axis_springs),
        Axis::Walls => t!(link_axis_walls),
        Axis::Aging => t!(link_axis_aging),
        Axis::Reach => t!(link_axis_reach),
        Axis::Seed => t!(link_axis_seed),
    }
}
