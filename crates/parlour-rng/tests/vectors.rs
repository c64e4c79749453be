//! What a seed gives is permanent. These values come from a separate implementation of ChaCha8.

use parlour_rng::{Rng, Seed};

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
