use model::save::Write;

use super::{KEPT, outdated};

#[test]
fn only_the_latest_true_writes_are_kept() {
    let write = |number| Write { device: 1, number, key: number.to_string(), text: None };
    let writes = (1..=KEPT as u64 + 3).map(write).collect();
    let deleted = outdated(writes, |write| write.number != 100);
    assert_eq!(Vec::from_iter(deleted.iter().map(|write| write.number)), [100, 2, 1]);
}
