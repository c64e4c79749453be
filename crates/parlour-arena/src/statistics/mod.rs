//! Estimates from games, each with a 95% interval that holds for few games too.
//!
//! All are made from sums of integers, and with `libm`, so every platform gives the same digits.

mod histogram;
mod mean;
mod ratings;
#[cfg(test)]
mod simulations;
mod sprt;

pub use histogram::Histogram;
pub use mean::{Mean, Rate, Scale};
pub(crate) use ratings::{PairScore, Rating, ratings};
use serde::Serialize;
pub use sprt::{Hypotheses, Sprt, Verdict};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// A 95% confidence interval. In JSON it is `[low, high]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval(pub f64, pub f64);

/// The 97.5th percentile of Student's t: a table, and from there a series that is within 0.001.
fn student_t(freedom: u64) -> f64 {
    const TABLE: [f64; 7] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365];
    if freedom <= TABLE.len() as u64 {
        return TABLE[freedom.max(1) as usize - 1];
    }
    let (v, z2) = (freedom as f64, Z * Z);
    let first = (z2 + 1.0) / 4.0;
    let second = ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0;
    let third = (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0;
    Z * (1.0 + (first + (second + third / v) / v) / v)
}

#[test]
fn students_t_matches_the_printed_tables() {
    for (freedom, printed) in [(2, 4.303), (8, 2.306), (100, 1.984)] {
        assert!((student_t(freedom) - printed).abs() < 0.001);
    }
}
