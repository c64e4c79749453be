//! The Elo ratings under which a league's results are likeliest: the model of Bradley and Terry.
//!
//! Strengths are natural logs of odds until the last step.

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use super::{Interval, Mean, Scale};

const ELO_PER_STRENGTH: f64 = 400.0 / LN_10;
/// Far more than Newton's method takes, even with its steps cut to `LONGEST_STEP`.
const STEPS: usize = 60;
const LONGEST_STEP: f64 = 1.0;
const HALF_POINTS: Scale = Scale { lowest: 0, highest: 2, surprise: 2 };
/// Where an interval reaches a clean sweep, it ends at the odds of losing this much of one game.
const LEAST_LOSS: f64 = 0.001;

type Matrix = Vec<Vec<f64>>;

/// What one pair's games came to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PairScore {
    pub(crate) players: [usize; 2],
    /// The first player's from each deal: two for a win and one for a draw.
    pub(crate) half_points: Mean,
    pub(crate) games_per_deal: u64,
    /// Pairs with the same number here played the same deals.
    pub(crate) deals: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    pub(crate) elo: f64,
    pub(crate) interval: Interval,
}

impl Rating {
    /// The lead over some rivals who count as 0, given the half points from each set of `games`.
    pub(crate) fn over_rivals(half_points: Mean, games: u64) -> Self {
        let score = PairScore { players: [0, 1], half_points, games_per_deal: games, deals: 0 };
        let (points, games) = score.with_a_draw();
        Self::of(libm::log(points / (games - points)), score.doubt())
    }

    fn of(strength: f64, [below, above]: [f64; 2]) -> Self {
        let [elo, low, high] = [strength, strength - below, strength + above]
            .map(|strength| ELO_PER_STRENGTH * strength);
        Self { elo, interval: Interval(low, high) }
    }
}

impl PairScore {
    /// The first player's share of the points, once they have played.
    pub(crate) fn share(&self) -> Option<f64> {
        (self.half_points.count() > 0).then(|| self.half_points.per_game(self.games_per_deal) / 2.0)
    }

    /// The interval of that share.
    pub(crate) fn share_interval(&self) -> Option<Interval> {
        let Interval(low, high) = self.half_points.interval(self.games_per_deal, HALF_POINTS)?;
        Some(Interval(low / 2.0, high / 2.0))
    }

    /// The points and the games with one draw more, which keeps a clean sweep's rating finite.
    fn with_a_draw(&self) -> (f64, f64) {
        let games = (self.half_points.count() * self.games_per_deal) as f64;
        (self.share().unwrap_or(0.0) * games + 0.5, games + 1.0)
    }

    /// How far below and above its estimate the first player's lead in strength may lie.
    fn doubt(&self) -> [f64; 2] {
        let (points, games) = self.with_a_draw();
        let lead =
            |points: f64| libm::log(points.max(LEAST_LOSS) / (games - points).max(LEAST_LOSS));
        let Interval(low, high) = self.share_interval().unwrap_or(Interval(0.0, 1.0));
        [lead(points) - lead(low * games), lead(high * games) - lead(points)]
    }
}

/// Ratings whose mean is 0. The pairs must connect all the players.
pub(crate) fn ratings(players: usize, pairs: &[PairScore]) -> Vec<Rating> {
    let mut strengths = vec![0.0; players];
    for _ in 0..STEPS {
        let Fit { surplus, sensitivity, .. } = Fit::of(&strengths, pairs);
        let step: Vec<f64> = sensitivity.iter().map(|row| dot(row, &surplus)).collect();
        let excess = step.iter().fold(1.0, |most: f64, step| most.max(step.abs() / LONGEST_STEP));
        strengths.iter_mut().zip(step).for_each(|(strength, step)| *strength += step / excess);
    }
    let fit = Fit::of(&strengths, pairs);
    let rating = |(player, strength)| Rating::of(strength, fit.doubt(player, pairs));
    strengths.into_iter().enumerate().map(rating).collect()
}

/// How well some strengths explain the results.
struct Fit {
    /// How many more points each player took than its strength would have it.
    surplus: Vec<f64>,
    /// How each player's strength answers to each player's points.
    sensitivity: Matrix,
    /// How each pair's points answer to its first player's lead.
    weights: Vec<f64>,
}

impl Fit {
    fn of(strengths: &[f64], pairs: &[PairScore]) -> Self {
        let players = strengths.len();
        let mut surplus = vec![0.0; players];
        // Only differences of strength matter. Starting from ones pins their sum as well.
        let mut information = vec![vec![1.0; players]; players];
        let mut weights = Vec::new();
        for pair in pairs {
            let ([one, other], (points, games)) = (pair.players, pair.with_a_draw());
            let share = 1.0 / (1.0 + libm::exp(strengths[other] - strengths[one]));
            surplus[one] += points - games * share;
            surplus[other] -= points - games * share;
            let weight = games * share * (1.0 - share);
            for (own, rival) in [(one, other), (other, one)] {
                information[own][own] += weight;
                information[own][rival] -= weight;
            }
            weights.push(weight);
        }
        Self { surplus, sensitivity: inverse(information), weights }
    }

    /// How far below and above its estimate a player's strength may lie.
    ///
    /// It is nearly a weighted sum of the pairs' leads, whose doubts add up as squares. Pairs that
    /// shared their deals may err together, so those that pull the same way add up plainly first.
    fn doubt(&self, player: usize, pairs: &[PairScore]) -> [f64; 2] {
        let mut groups: BTreeMap<(u64, bool), [f64; 2]> = BTreeMap::new();
        for (pair, weight) in pairs.iter().zip(&self.weights) {
            let [one, other] = pair.players.map(|rival| self.sensitivity[player][rival]);
            let (pull, raises) = (weight * (one - other).abs(), one > other);
            let [below, above] = pair.doubt();
            let group = groups.entry((pair.deals, raises)).or_default();
            group[0] += pull * if raises { below } else { above };
            group[1] += pull * if raises { above } else { below };
        }
        [0, 1]
            .map(|side| groups.values().map(|group| group[side] * group[side]).sum::<f64>().sqrt())
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// By Gauss and Jordan, in place. The matrix is positive definite, so no pivot is zero.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|entry| *entry /= divisor);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(row, _)| row != pivot) {
            let factor = std::mem::replace(&mut row[pivot], 0.0);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first player beats the second, and the second the third, `wins` times for each loss.
    fn chain(wins: usize, losses: usize) -> Vec<Rating> {
        let mut half_points = Mean::default();
        [vec![2; wins], vec![0; losses]]
            .concat()
            .into_iter()
            .for_each(|game| half_points.add(game));
        let pair = |one| PairScore {
            players: [one, one + 1],
            half_points,
            games_per_deal: 1,
            deals: one as u64,
        };
        ratings(3, &[pair(0), pair(1)])
    }

    #[test]
    fn odds_of_ten_to_one_are_400_points() {
        let elos: Vec<i64> =
            chain(100_000, 10_000).iter().map(|rating| rating.elo.round() as i64).collect();
        assert_eq!(elos, [400, 0, -400]);
    }

    #[test]
    fn a_clean_sweep_is_finite_and_surely_ahead_by_an_unknown_amount() {
        // With the drawn game the odds are 61 to 1.
        let Rating { elo, interval: Interval(low, high) } = chain(30, 0)[0];
        assert_eq!(elo.round(), (400.0 * 61_f64.log10()).round());
        assert!(low > 300.0 && (1400.0..2000.0).contains(&high), "{low} to {high}");
    }
}
