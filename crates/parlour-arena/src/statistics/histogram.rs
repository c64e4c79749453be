use std::collections::BTreeMap;

use serde::Serialize;

use crate::Mean;

/// How often each of a few small numbers came up. In JSON it is an object with a key for each.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Histogram {
    counts: BTreeMap<usize, u64>,
    #[serde(skip)]
    mean: Mean,
}

impl Histogram {
    /// Counts one value.
    pub fn add(&mut self, value: usize) {
        *self.counts.entry(value).or_default() += 1;
        self.mean.add(value as i64);
    }

    /// Each value that came up, with how often.
    pub fn counts(&self) -> &BTreeMap<usize, u64> {
        &self.counts
    }

    /// The mean of the values.
    pub fn mean(&self) -> Mean {
        self.mean
    }

    /// The middle value, or the lower of the middle two.
    pub fn median(&self) -> usize {
        let mut seen = 0;
        let middle = self.counts.iter().find(|&(_, count)| {
            seen += count;
            seen * 2 >= self.mean.count()
        });
        middle.map_or(0, |(&value, _)| value)
    }

    /// The highest value.
    pub fn max(&self) -> usize {
        self.counts.keys().last().copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_follow_the_values() {
        let mut histogram = Histogram::default();
        [20, 20, 21, 31].into_iter().for_each(|value| histogram.add(value));
        assert_eq!(
            (histogram.mean().per_game(1), histogram.median(), histogram.max()),
            (23.0, 20, 31)
        );
    }
}
