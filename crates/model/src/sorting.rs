//! A sort that all types share. The standard one is compiled again for each type and key, and each copy adds
//! about a kilobyte to the page.

use std::cmp::Ordering;

/// Stable sorts that share their code.
pub trait CompactSort<T> {
    /// As `sort`.
    fn compact_sort(&mut self)
    where
        T: Ord;

    /// As `sort_by_key`.
    fn compact_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        let order = sorted_places(self.len(), &|one, other| self[one].cmp(&self[other]));
        arrange(order, &mut |one, other| self.swap(one, other));
    }

    fn compact_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let order = sorted_places(self.len(), &|one, other| key(&self[one]).cmp(&key(&self[other])));
        arrange(order, &mut |one, other| self.swap(one, other));
    }
}

/// For each place, where its item is now.
fn sorted_places(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..len);
    places.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    places
}

/// Swaps the items into that order, one cycle at a time.
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}
