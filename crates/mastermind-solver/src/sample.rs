//! Choices that look random, but are the same on every run.

/// SplitMix64: every bit of the result depends on every bit of `seed`.
pub(crate) fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// Up to `size` ranks below `count`, in order, one from each equal stretch. A fixed step would
/// fall in with the order of the codes and always pick the same last pegs.
pub(crate) fn spaced(count: usize, size: usize) -> impl Iterator<Item = usize> {
    let (count, size) = (count as u64, size.min(count) as u64);
    (0..size).map(move |stretch| {
        let (start, end) = (stretch * count / size, (stretch + 1) * count / size);
        (start + mix(stretch) % (end - start)) as usize
    })
}

/// Up to `size` of the items, in order and from all over the list.
pub(crate) fn thinned<T: Copy>(items: &[T], size: usize) -> Vec<T> {
    spaced(items.len(), size).map(|rank| items[rank]).collect()
}
