use std::ops::AddAssign;

use serde::Serialize;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// A 95% confidence interval. In JSON it is `[low, high]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval(pub f64, pub f64);

/// A share of successes in independent trials.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// From 0 to 1.
    pub share: f64,
    /// How many trials it rests on.
    pub trials: u64,
}

impl Rate {
    /// Wilson's score interval, which stays sound near 0 and 1.
    ///
    /// Where a trial can partly succeed, its variance is lower, so the interval errs on the wide side.
    pub fn interval(self) -> Interval {
        let (p, n) = (self.share, self.trials as f64);
        let centre = p + Z * Z / (2.0 * n);
        let reach = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        Interval(((centre - reach) / scale).clamp(0.0, p), ((centre + reach) / scale).clamp(p, 1.0))
    }
}

/// The mean of independent whole numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: u64,
    sum: i64,
    squares: i128,
}

impl Mean {
    /// Adds one number.
    #[inline]
    pub fn add(&mut self, value: i64) {
        self.count += 1;
        self.sum += value;
        self.squares += i128::from(value) * i128::from(value);
    }

    /// How many numbers there are.
    pub fn count(self) -> u64 {
        self.count
    }

    /// Their mean, or 0 if there are none.
    pub fn get(self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// Student's interval for the mean. One number gives none.
    pub fn interval(self) -> Option<Interval> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)?;
        let n = self.count as f64;
        let spread = i128::from(self.count) * self.squares - i128::from(self.sum).pow(2);
        let reach = student_t(freedom) * (spread as f64 / (n * n * freedom as f64)).sqrt();
        Some(Interval(self.get() - reach, self.get() + reach))
    }

    /// The mean and interval for one game, where each number is the total of `games` games.
    pub fn per_game(self, games: u64) -> (f64, Option<Interval>) {
        let games = games as f64;
        (
            self.get() / games,
            self.interval().map(|Interval(low, high)| Interval(low / games, high / games)),
        )
    }
}

impl AddAssign for Mean {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// The 97.5th percentile of Student's t: a table, and from there a series that is within 0.001.
fn student_t(freedom: u64) -> f64 {
    const TABLE: [f64; 7] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365];
    if freedom <= TABLE.len() as u64 {
        return TABLE[freedom as usize - 1];
    }
    let (v, z2) = (freedom as f64, Z * Z);
    let first = (z2 + 1.0) / 4.0;
    let second = ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0;
    let third = (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0;
    Z * (1.0 + (first + (second + third / v) / v) / v)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(Interval(low, high): Interval) -> String {
        format!("{low:.3} {high:.3}")
    }

    #[test]
    fn wilson_intervals_match_worked_examples() {
        assert_eq!(rounded(Rate { share: 0.5, trials: 100 }.interval()), "0.404 0.596");
        assert_eq!(rounded(Rate { share: 1.0, trials: 10 }.interval()), "0.722 1.000");
        assert_eq!(Rate { share: 0.0, trials: 7 }.interval().0, 0.0);
    }

    #[test]
    fn small_samples_get_students_wider_interval() {
        let mut mean = Mean::default();
        mean.add(2);
        assert_eq!(mean.interval(), None);
        [4, 6].into_iter().for_each(|value| mean.add(value));
        assert_eq!(rounded(mean.interval().unwrap()), "-0.969 8.969");
        assert!((student_t(8) - 2.306).abs() < 0.001);
        assert!((student_t(100) - 1.984).abs() < 0.001);
    }
}
