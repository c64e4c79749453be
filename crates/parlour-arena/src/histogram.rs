use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::Mean;
use crate::chart::bar;

const BIN_WIDTH: usize = 5;
const BAR_WIDTH: usize = 50;

/// How often each of a few small numbers came up.
#[derive(Clone, Debug, Default)]
pub struct Histogram {
    counts: BTreeMap<usize, u64>,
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

    /// Draws a bar for every five values: 1-5, 6-10 and so on.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn write_chart(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(lowest) = self.counts.keys().next() else { return Ok(()) };
        let in_bin = |bin: usize| {
            self.counts
                .range(bin * BIN_WIDTH + 1..=(bin + 1) * BIN_WIDTH)
                .map(|(_, count)| count)
                .sum::<u64>() as f64
        };
        let bins = lowest.saturating_sub(1) / BIN_WIDTH..self.max().div_ceil(BIN_WIDTH);
        let tallest = bins.clone().map(in_bin).fold(1.0, f64::max);
        for bin in bins {
            let percent = 100.0 * in_bin(bin) / self.mean.count() as f64;
            let (low, high) = (bin * BIN_WIDTH + 1, (bin + 1) * BIN_WIDTH);
            let row = format!(
                "{low:>3}-{high:<3} {percent:>5.1}%  {}",
                bar(in_bin(bin) / tallest, BAR_WIDTH)
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_and_the_chart_follow_the_values() {
        let mut histogram = Histogram::default();
        [20, 20, 21, 31].into_iter().for_each(|value| histogram.add(value));
        assert_eq!(
            (histogram.mean().per_game(1), histogram.median(), histogram.max()),
            (23.0, 20, 31)
        );

        let mut chart = Vec::new();
        histogram.write_chart(&mut chart).unwrap();
        let rows: Vec<String> = String::from_utf8(chart)
            .unwrap()
            .lines()
            .map(|row| row.replace('#', "").trim().to_owned())
            .collect();
        assert_eq!(rows, ["16-20   50.0%", "21-25   25.0%", "26-30    0.0%", "31-35   25.0%"]);
    }
}
