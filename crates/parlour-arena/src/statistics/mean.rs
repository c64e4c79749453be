//! Means and rates, with their intervals.

use super::{Interval, student_t};

/// How far from the mean, in standard deviations, a result that has not come up may well lie.
const UNSEEN_DEVIATIONS: f64 = 3.0;

/// What a figure can come to in one game.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The least that the rules allow.
    pub lowest: i32,
    /// The most.
    pub highest: i32,
    /// How far a rare game may lie from the rest, even where those are all alike.
    pub surprise: i32,
}

impl Scale {
    /// The scale of one player's figure less another's.
    #[must_use]
    pub fn margins(self) -> Self {
        let widest = self.highest - self.lowest;
        Self { lowest: -widest, highest: widest, surprise: self.surprise }
    }
}

/// The mean of independent whole numbers, each the total of a few games.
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

    /// The mean for one game, where each number is the total of `games`. It is 0 without a number.
    pub fn per_game(self, games: u64) -> f64 {
        self.sum as f64 / self.count.max(1) as f64 / games as f64
    }

    /// The interval of [`per_game`](Self::per_game). One number gives none.
    ///
    /// Student's interval knows only the results that came up: thirty equal scores give it no width
    /// at all. So each end is worked out as if one more number had come, far out on that side.
    pub fn interval(self, games: u64, scale: Scale) -> Option<Interval> {
        if self.count < 2 {
            return None;
        }
        let (n, mean) = (self.count as f64, self.per_game(games));
        let spread = i128::from(self.count) * self.squares - i128::from(self.sum).pow(2);
        let squared_deviations = spread as f64 / n / (games * games) as f64;
        let far = (UNSEEN_DEVIATIONS * (squared_deviations / (n - 1.0)).sqrt())
            .max(scale.surprise.into());

        let reach_towards = |limit: i32| {
            let room = (f64::from(limit) - mean).abs();
            let unseen = far.min(room);
            let variance = (squared_deviations + unseen * unseen * n / (n + 1.0)) / n;
            let reach = unseen / (n + 1.0) + student_t(self.count) * (variance / (n + 1.0)).sqrt();
            reach.min(room)
        };
        Some(Interval(mean - reach_towards(scale.lowest), mean + reach_towards(scale.highest)))
    }
}

/// A share of successes in independent trials, each of which may partly succeed.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// Added up over the trials.
    pub successes: f64,
    /// How many there were.
    pub trials: u64,
}

impl Rate {
    /// From 0 to 1, and 0 without a trial.
    pub fn share(self) -> f64 {
        self.successes / self.trials.max(1) as f64
    }

    /// Agresti and Coull's interval, with Student's t for their z so that five trials are enough.
    /// Wilson's is narrower, but covers only 84% for a rare event.
    ///
    /// Partial successes vary less than whole ones, so with them it errs on the wide side.
    pub fn interval(self) -> Interval {
        let t = student_t(self.trials);
        let trials = self.trials as f64 + t * t;
        let centre = (self.successes + t * t / 2.0) / trials;
        let reach = t * (centre * (1.0 - centre) / trials).sqrt();
        Interval((centre - reach).max(0.0), (centre + reach).min(1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POINTS: Scale = Scale { lowest: 0, highest: 18, surprise: 9 };

    fn interval_of(values: impl IntoIterator<Item = i64>) -> Option<String> {
        let mut mean = Mean::default();
        values.into_iter().for_each(|value| mean.add(value));
        mean.interval(1, POINTS).map(|Interval(low, high)| format!("{low:.2} {high:.2}"))
    }

    #[test]
    fn equal_results_leave_room_for_a_rare_one_within_the_rules() {
        assert_eq!(interval_of([18]), None);
        // One 9 among 31 moves the mean by 9 / 31, which is also its standard error.
        assert_eq!(interval_of([18; 30]).unwrap(), "17.12 18.00");
    }

    #[test]
    fn many_results_give_students_interval() {
        assert_eq!(interval_of([4, 14].repeat(5000)).unwrap(), "8.90 9.10");
    }
}
