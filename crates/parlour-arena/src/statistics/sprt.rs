//! Wald's sequential test, on pairs of games in which the players swap seats.
//!
//! The two games of a pair depend on each other, so the pair's score is the trial. Each hypothesis is
//! given the likeliest of all the distributions of that score with the mean that it claims.
//!
//! Two versions that meet the same opponents on the same deals never play each other. There the trial
//! is the difference between their scores in a round.

use std::str::FromStr;

use serde::Serialize;

/// The chance of either wrong verdict.
const ERROR_RATE: f64 = 0.05;
/// Enough halvings to exhaust an `f64`.
const HALVINGS: usize = 52;
const LARGEST_ELO: f64 = 1000.0;

/// Two claims about how many Elo points the first player is ahead.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hypotheses {
    /// The lower claim.
    pub elo0: f64,
    /// The higher claim.
    pub elo1: f64,
}

impl FromStr for Hypotheses {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo =
            |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= LARGEST_ELO);
        match text.split_once(',').map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => {
                Err(format!("give two numbers within ±{LARGEST_ELO}, the lower first, as in 0,20"))
            }
        }
    }
}

/// What the test says of the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Its lead is more than `elo0`.
    Better,
    /// Its lead is less than `elo1`.
    NotBetter,
    /// More games are needed.
    Undecided,
}

/// A sequential test, as far as it has got.
#[derive(Clone, Debug, Serialize)]
pub struct Sprt {
    /// What is tested.
    #[serde(flatten)]
    pub hypotheses: Hypotheses,
    /// The log of how much likelier the games are under `elo1` than under `elo0`.
    pub llr: f64,
    /// What follows from that.
    pub verdict: Verdict,
    /// How many trials had each score. The scores are evenly spaced from 0 to 1.
    #[serde(skip)]
    trials: Vec<u64>,
    /// Of both versions together, in all the rounds.
    #[serde(skip)]
    half_points: u64,
}

impl Sprt {
    pub(crate) fn new(hypotheses: Hypotheses) -> Self {
        Self {
            hypotheses,
            llr: 0.0,
            verdict: Verdict::Undecided,
            trials: Vec::new(),
            half_points: 0,
        }
    }

    /// The test decides once `llr` is this far from 0.
    pub fn bound() -> f64 {
        libm::log((1.0 - ERROR_RATE) / ERROR_RATE)
    }

    pub(crate) fn add_pair(&mut self, half_points: u8) {
        self.add_trial(half_points.into(), 4);
        self.weigh(expected_share);
    }

    /// Counts a round in which each of two versions played `games` games, and took these half points.
    ///
    /// A lead in Elo is worth fewer points the more one-sided the games are. So what each hypothesis
    /// claims is worked out from the share that both versions have taken so far.
    pub(crate) fn add_round(&mut self, [first, second]: [u64; 2], games: u64) {
        self.add_trial(2 * games + first - second, 4 * games);
        self.half_points += first + second;
        let all_games = 2 * games * self.trials.iter().sum::<u64>();
        // With one drawn game added, as in a rating.
        let share = (self.half_points + 1) as f64 / (2 * all_games + 2) as f64;
        self.weigh(|elo| 0.5 + half_of_lead(elo, share));
    }

    fn add_trial(&mut self, score: u64, highest: u64) {
        self.trials.resize(highest as usize + 1, 0);
        self.trials[score as usize] += 1;
    }

    /// `mean_score` says what a trial scores on average, given the lead in Elo.
    fn weigh(&mut self, mean_score: impl Fn(f64) -> f64) {
        let Hypotheses { elo0, elo1 } = self.hypotheses;
        self.llr = self.misfit(mean_score(elo0)) - self.misfit(mean_score(elo1));
        self.verdict = match self.llr {
            llr if llr >= Self::bound() => Verdict::Better,
            llr if llr <= -Self::bound() => Verdict::NotBetter,
            _ => Verdict::Undecided,
        };
    }

    /// The log-likelihood that is lost by insisting on this mean share.
    ///
    /// The likeliest such distribution divides each frequency by `1 + tilt * (share - mean)`, for the
    /// tilt at which this sum peaks.
    fn misfit(&self, mean: f64) -> f64 {
        let highest = (self.trials.len() - 1) as f64;
        let seen = self.trials.iter().enumerate().filter(|&(_, &count)| count > 0);
        let seen = seen.map(|(score, &count)| (count as f64, score as f64 / highest - mean));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..HALVINGS {
            let tilt = f64::midpoint(low, high);
            let slope: f64 =
                seen.clone().map(|(count, excess)| count * excess / (1.0 + tilt * excess)).sum();
            if slope > 0.0 { low = tilt } else { high = tilt }
        }
        let tilt = f64::midpoint(low, high);
        seen.map(|(count, excess)| count * libm::log(1.0 + tilt * excess)).sum()
    }
}

/// The share of the points that a player takes who is this far ahead.
pub(super) fn expected_share(elo: f64) -> f64 {
    1.0 / (1.0 + libm::exp10(-elo / 400.0))
}

/// The `h` for which the shares `middle + h` and `middle - h` are `elo` apart: a root of a quadratic.
fn half_of_lead(elo: f64, middle: f64) -> f64 {
    let (edge, spread) = (2.0 * expected_share(elo) - 1.0, middle * (1.0 - middle));
    2.0 * edge * spread / (1.0 + libm::sqrt(1.0 - 4.0 * edge * edge * spread))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_only_whole_wins_and_losses_it_is_the_test_of_a_coin() {
        let mut test = Sprt::new("0, 100".parse().unwrap());
        [4, 4, 4, 0, 0].into_iter().for_each(|half_points| test.add_pair(half_points));
        let share = expected_share(100.0);
        let expected = 3.0 * (share / 0.5).ln() + 2.0 * ((1.0 - share) / 0.5).ln();
        assert!((test.llr - expected).abs() < 1e-9, "{test:?}");
    }

    #[test]
    fn bad_hypotheses_are_refused() {
        for text in ["5", "5,5", "10,0", "0,nan", "0,inf", "0,5,9", ","] {
            assert!(text.parse::<Hypotheses>().is_err(), "{text}");
        }
    }
}
