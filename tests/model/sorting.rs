//! The model's own sort.

use model::sorting::CompactSort;

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    for len in 0..60 {
        let mut ours = Vec::from_iter((0..len).map(|place| (rules::mix(len, place) % 7, len - place)));
        let mut standard = ours.clone();
        ours.compact_sort_by_key(|&(key, _)| key);
        standard.sort_by_key(|&(key, _)| key);
        assert_eq!(ours, standard);
        ours.compact_sort();
        standard.sort();
        assert_eq!(ours, standard);
    }
}
