//! What a seed gives is permanent. These values come from a separate implementation of ChaCha8.

use parlour_rng::{DerivedSeeds, Rng, Seed};

const SEED: Seed = Seed::new(7);

#[test]
fn words_are_raw_chacha8() {
    let mut rng = Rng::new(SEED);
    assert_eq!(rng.next_u32(), 742701683);
    assert_eq!(rng.next_u64(), 16905841636617791090);
}

#[test]
fn ranges_are_pinned() {
    let mut rng = Rng::new(SEED);
    assert_eq!([(); 6].map(|()| rng.below(100)), [17, 76, 91, 46, 44, 0]);
}

#[test]
fn shuffles_are_pinned() {
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Rng::new(SEED).shuffle(&mut items);
    assert_eq!(items, [1, 7, 9, 6, 3, 5, 4, 0, 2, 8]);
}

#[test]
fn derived_seeds_are_pinned() {
    assert_eq!(
        [0, 1, u64::MAX].map(|stream| SEED.derive(stream).get()),
        [16046041343225761205, 12302958767345567048, 3078660022786371153]
    );
}

#[test]
fn a_large_bound_is_not_biased() {
    // Without the redraw, multiples of three would come up half the time.
    let mut rng = Rng::new(SEED);
    let multiples = (0..9000).filter(|_| rng.below(3 << 30).is_multiple_of(3)).count();
    assert!((2800..3200).contains(&multiples), "{multiples}");
}

#[test]
fn nothing_is_chosen_from_nothing() {
    assert_eq!(Rng::new(SEED).choose::<u8>(&[]), None);
    assert_eq!(Rng::new(SEED).choose(&[4]), Some(&4));
}

#[cfg(feature = "serde")]
#[test]
fn a_seed_is_stored_as_a_string() {
    let text = serde_json::to_string(&Seed::new(u64::MAX)).unwrap();
    assert_eq!(text, r#""18446744073709551615""#);
    assert_eq!(serde_json::from_str::<Seed>(&text).unwrap().get(), u64::MAX);
}

#[test]
fn a_shuffle_can_be_done_in_parts() {
    let [mut whole, mut parts] = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]; 2];
    Rng::new(SEED).shuffle(&mut whole);
    let mut rng = Rng::new(SEED);
    rng.shuffle_front(&mut parts, 3);
    rng.shuffle(&mut parts[3..]);
    assert_eq!(parts, whole);
}

#[test]
fn words_go_on_as_chacha8_does_across_its_batches() {
    use rand_chacha::rand_core::{Rng as _, SeedableRng};

    let mut key = [0; 32];
    key[..8].copy_from_slice(&SEED.get().to_le_bytes());
    let (mut rng, mut chacha) = (Rng::new(SEED), rand_chacha::ChaCha8Rng::from_seed(key));
    for _ in 0..200 {
        assert_eq!((rng.next_u32(), rng.next_u64()), (chacha.next_u32(), chacha.next_u64()));
    }
}

#[test]
fn a_shuffle_swaps_each_item_with_one_below_the_number_left() {
    let (mut rng, mut plain) = (Rng::new(SEED), Rng::new(SEED));
    for len in 0..150_usize {
        let mut shuffled = Vec::from_iter(0..len);
        let mut expected = shuffled.clone();
        rng.shuffle(&mut shuffled);
        for place in 0..len.saturating_sub(1) {
            expected.swap(place, place + plain.below((len - place) as u32) as usize);
        }
        assert_eq!(shuffled, expected);
    }
}

#[test]
fn a_shuffle_redraws_the_words_that_a_range_would() {
    // Among this many items, one word in four is redrawn.
    const LEN: u32 = 3 << 30;
    let (mut rng, mut plain) = (Rng::new(SEED), Rng::new(SEED));
    rng.shuffle_front(&mut [(); LEN as usize], 500);
    (0..500).for_each(|place| _ = plain.below(LEN - place));
    assert_eq!(rng.next_u64(), plain.next_u64());
}

#[test]
fn reseeding_starts_the_stream_afresh() {
    let mut rng = Rng::new(Seed::new(1));
    rng.next_u32();
    rng.reseed(SEED);
    assert_eq!(rng.next_u64(), Rng::new(SEED).next_u64());
}

#[test]
fn seeds_derived_side_by_side_are_the_same() {
    let mut rng = Rng::new(SEED);
    for _ in 0..20 {
        let parent = Seed::new(rng.next_u64());
        let mut children = DerivedSeeds::new(parent);
        for first in [0, (1 << 32) - 20, u64::MAX - 40, rng.next_u64() / 2, 7] {
            for stream in first..=first + 40 {
                assert_eq!(children.get(stream), parent.derive(stream), "{parent} {stream}");
            }
        }
    }
}
