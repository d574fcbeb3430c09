//! Each country's obstacles and fact.

use game_core::Cell;
use game_core::path::Country;

type Obstacle = (&'static str, &'static str);

/// Three obstacles, and a fact in which `A` and `B` stand for the shares of 2000 and 2024.
const COUNTRIES: [([Obstacle; 3], &str); 10] = [
    (
        [("🦁", "lion"), ("🐘", "elephant"), ("🌾", "teff")],
        "In 2000, only {A} of people in Ethiopia had at least basic drinking water. By 2024, {B} did.",
    ),
    (
        [("🦍", "gorilla"), ("🍌", "bananas"), ("🌳", "tree")],
        "Uganda more than doubled the share of its people with basic drinking water, from {A} in 2000 to {B} in 2024.",
    ),
    (
        [("🌋", "volcano"), ("🐒", "monkey"), ("🌿", "tea bush")],
        "Basic drinking water reached {B} of Rwandans in 2024. In 2000 it reached {A}.",
    ),
    (
        [("🦛", "hippo"), ("🌽", "maize"), ("🐊", "crocodile")],
        "Nearly three in four Malawians, {B}, had basic drinking water in 2024, up from {A} in 2000.",
    ),
    (
        [("🐪", "camel"), ("🌴", "palm"), ("🐐", "goat")],
        "About half of Mali’s people, {A}, had basic drinking water in 2000. In 2024 it was {B}.",
    ),
    (
        [("🦒", "giraffe"), ("🦂", "scorpion"), ("🐪", "camel")],
        "Niger has passed the halfway mark: {B} of its people had basic drinking water in 2024, against {A} in 2000.",
    ),
    (
        [("🌴", "palm"), ("🦩", "flamingo"), ("🐃", "buffalo")],
        "In Mozambique, access to basic drinking water rose from {A} of people in 2000 to {B} in 2024.",
    ),
    (
        [("🦓", "zebra"), ("🦏", "rhino"), ("🐆", "leopard")],
        "About two in three Kenyans, {B}, used basic drinking water services in 2024. In 2000, {A} did.",
    ),
    (
        [("🛕", "temple"), ("🎋", "bamboo"), ("🐍", "snake")],
        "Between 2000 and 2024, the share of Cambodians with basic drinking water grew from {A} to {B}.",
    ),
    (
        [("🗻", "peak"), ("🐂", "yak"), ("🌲", "pine")],
        "Nepal is closing the gap: {B} of its people had basic drinking water in 2024, after {A} in 2000.",
    ),
];

/// The emoji and the name of an obstacle on `cell`.
pub fn obstacle(country: Country, cell: Cell) -> Obstacle {
    let (row, col) = (usize::from(cell.row), usize::from(cell.col));
    COUNTRIES[country.index()].0[(row * 2 + col + row * col / 3) % 3]
}

pub fn fact(country: Country) -> String {
    let mut text = String::new();
    for piece in COUNTRIES[country.index()].1.split(['{', '}']) {
        match piece {
            "A" => text += &format!("{}%", country.percent_2000()),
            "B" => text += &format!("{}%", country.percent_2024()),
            piece => text += piece,
        }
    }
    text
}

pub const CREDIT: &str = "Source: WHO/UNICEF Joint Monitoring Programme, via the World Bank";
pub const DONATE: &str = "Donate at charitywater.org";

#[cfg(test)]
mod tests {
    use game_core::path::Level;

    use super::*;

    #[test]
    fn every_fact_has_both_figures_and_years() {
        for number in 1..=10 {
            let country = Level::new(number, 0).unwrap().country();
            let (then, now) = (country.percent_2000(), country.percent_2024());
            for part in [
                format!("{then}%"),
                format!("{now}%"),
                "2000".into(),
                "2024".into(),
            ] {
                assert!(fact(country).contains(&part), "{part} in {}", fact(country));
            }
        }
    }
}
