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
