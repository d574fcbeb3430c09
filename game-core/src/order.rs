//! One sort for all. Each use of the standard sorts is compiled again, at 4 kB of download apiece.

use crate::Cell;

/// Sorts by a number, and keeps the order of items that have the same.
pub fn sort_by_key<T: Copy>(items: &mut [T], key: impl Fn(T) -> u32) {
    let (unsorted, keys) = (
        items.to_vec(),
        items.iter().map(|&item| key(item)).collect(),
    );
    for (item, place) in items.iter_mut().zip(places(keys)) {
        *item = unsorted[place as usize];
    }
}

/// Puts cells in reading order.
pub fn sort_cells(cells: &mut [Cell]) {
    sort_by_key(cells, Cell::rank);
}

/// Whether no cell comes twice.
pub(crate) fn are_distinct(mut cells: Vec<Cell>) -> bool {
    sort_cells(&mut cells);
    cells.windows(2).all(|pair| pair[0] != pair[1])
}

fn places(keys: Vec<u32>) -> impl Iterator<Item = u32> {
    let mut pairs = Vec::from_iter(
        (0..)
            .zip(keys)
            .map(|(place, key)| u64::from(key) << 32 | place),
    );
    pairs.sort_unstable();
    pairs.into_iter().map(|pair| pair as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        let mut ours = Vec::from_iter((0..500_u32).map(|n| n * 7919 % 1009));
        let mut standard = ours.clone();
        sort_by_key(&mut ours, |n| !(n % 13));
        standard.sort_by_key(|n| !(n % 13));
        assert_eq!(ours, standard);
    }
}
