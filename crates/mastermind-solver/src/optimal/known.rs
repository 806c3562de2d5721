//! What has been proven about sets of codes, in a table of fixed size that threads share.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use mastermind_core::Code;

use super::bound::{Bound, Fanout};
use crate::sample::mix;

/// A 128-bit fingerprint of a set: the XOR of those of its codes.
#[derive(Clone, Copy, Default)]
pub(super) struct Key(u128);

impl Key {
    pub(super) fn of(code: Code) -> Self {
        Self::random(code.pegs().iter().fold(1, |bits, color| bits << 4 | color.index() as u64))
    }

    /// A result under a turn limit holds only for that limit, so it gets a key of its own.
    pub(super) fn within(self, turns: u8) -> Self {
        self.with(Self::random(u64::from(turns) << 48))
    }

    /// The key for the secrets that are lost under a turn limit.
    pub(super) fn lost_within(self, turns: u8) -> Self {
        self.with(Self::random(u64::from(turns) << 56))
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    fn random(seed: u64) -> Self {
        Self(u128::from(mix(seed)) << 64 | u128::from(mix(!seed)))
    }
}

/// A slot holds a word with part of the key and the bound, and a word with the rest of the key
/// XOR the first. A slot torn by two writers then matches no key, so none needs a lock.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

/// The table. A new entry replaces the one in its bucket that was cheapest to prove.
pub(super) struct Known {
    buckets: Vec<Bucket>,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

const BOUND_BITS: u32 = 32;

impl Known {
    pub(super) fn with_bytes(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).next_power_of_two();
        Self { buckets: (0..buckets).map(|_| Bucket::default()).collect() }
    }

    pub(super) fn get(&self, key: Key) -> Option<Bound> {
        self.bucket(key).iter().find_map(|slot| slot.read(key)).map(unpack)
    }

    pub(super) fn put(&self, key: Key, bound: Bound) {
        let worth = |slot: &&Slot| match slot.read(key) {
            Some(_) => 0,
            None => 1 + unpack(slot.0[0].load(Relaxed) as u32).total,
        };
        if let Some(Slot([first, second])) = self.bucket(key).iter().min_by_key(worth) {
            let word = (key.0 as u64) >> BOUND_BITS << BOUND_BITS | u64::from(pack(bound));
            first.store(word, Relaxed);
            second.store(word ^ (key.0 >> 64) as u64, Relaxed);
        }
    }

    /// The bits of the key that a slot has no room for choose the bucket.
    fn bucket(&self, key: Key) -> &[Slot] {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)].0
    }
}

impl Slot {
    fn read(&self, key: Key) -> Option<u32> {
        let [first, second] = self.0.each_ref().map(|word| word.load(Relaxed));
        let matches =
            (first ^ key.0 as u64) >> BOUND_BITS == 0 && first ^ second == (key.0 >> 64) as u64;
        matches.then_some(first as u32)
    }
}

fn pack(bound: Bound) -> u32 {
    let Fanout { branches, reach } = bound.fanout;
    bound.total << 13 | u32::from(branches) << 7 | u32::from(reach) << 1 | u32::from(bound.exact)
}

fn unpack(bits: u32) -> Bound {
    let fanout = Fanout { branches: (bits >> 7 & 63) as u8, reach: (bits >> 1 & 63) as u8 };
    Bound { total: bits >> 13, exact: bits & 1 == 1, fanout }
}

#[cfg(test)]
mod tests {
    use mastermind_core::Rules;

    use super::super::bound::IMPOSSIBLE;
    use super::*;
    use crate::Monitor;
    use crate::kernel::Columns;
    use crate::optimal::{Proof, Search};
    use crate::symmetry::Symmetry;

    const ONE_BUCKET: usize = size_of::<Bucket>();

    fn bound(total: u32) -> Bound {
        Bound { total, exact: total % 2 == 1, fanout: Fanout { branches: 43, reach: 45 } }
    }

    #[test]
    fn a_bound_comes_back_whole_and_only_under_its_own_key() {
        let (known, key) = (Known::with_bytes(ONE_BUCKET), Key::random(1));
        for total in [0, 1, 20_470, IMPOSSIBLE] {
            known.put(key, bound(total));
            assert_eq!(known.get(key), Some(bound(total)));
        }
        let others =
            [key.within(3), key.lost_within(3), key.with(Key(1 << 40)), key.with(Key(1 << 99))];
        assert!(others.iter().all(|&other| known.get(other).is_none()));
        assert_ne!(key.within(3).0, key.lost_within(3).0);
    }

    #[test]
    fn a_full_bucket_forgets_what_was_cheapest_to_prove() {
        let (known, totals) = (Known::with_bytes(ONE_BUCKET), [50, 20, 90, 70, 30]);
        totals.iter().for_each(|&total| known.put(Key::random(total.into()), bound(total)));
        let kept = totals.map(|total| known.get(Key::random(total.into())).is_some());
        assert_eq!(kept, [true, false, true, true, true]);
    }

    #[test]
    fn a_slot_torn_by_two_writers_matches_neither_key() {
        let ([one, other], keys) =
            ([ONE_BUCKET; 2].map(Known::with_bytes), [1, 2].map(Key::random));
        one.put(keys[0], bound(10));
        other.put(keys[1], bound(20));
        one.buckets[0].0[0].0[1].store(other.buckets[0].0[0].0[1].load(Relaxed), Relaxed);
        assert_eq!(keys.map(|key| one.get(key)), [None, None]);
    }

    #[test]
    fn totals_do_not_depend_on_how_much_is_remembered() {
        let (rules, monitor) = (Rules::CLASSIC, Monitor::default());
        let all = Columns::all(rules);
        for bytes in [ONE_BUCKET, 1 << 12, 1 << 22] {
            let search = Search::new(rules, &all, bytes, &monitor);
            let proof = Proof::new(&search, all.codes(), Symmetry::new(rules, &[], all.codes()));
            let proof = proof.unwrap();
            assert_eq!([5, 10].map(|turns| proof.total(turns).unwrap()), [Some(5626), Some(5625)]);
        }
    }
}
