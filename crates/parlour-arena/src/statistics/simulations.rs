//! The promised coverage and error rates, against distributions whose truth is known.

use parlour_rng::{Rng, Seed};

use super::sprt::expected_share;
use super::*;

const LEAST_COVERAGE: f64 = 0.92;

fn happens(chance: f64, rng: &mut Rng) -> bool {
    f64::from(rng.next_u32()) < chance * f64::from(u32::MAX)
}

/// How often `trial` is true.
fn frequency(trials: u32, mut trial: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut rng = Rng::new(Seed::new(1));
    (0..trials).filter(|_| trial(&mut rng)).count() as f64 / f64::from(trials)
}

fn covers(Interval(low, high): Interval, truth: f64) -> bool {
    (low..=high).contains(&truth)
}

/// Thirty games are as few as five deals, at a table of six or seven.
#[test]
fn a_rate_is_covered_whatever_it_is() {
    for trials in [5, 8, 10, 15, 30, 31, 50, 100, 400] {
        for truth in (1..1000).map(|thousandths| f64::from(thousandths) / 1000.0) {
            let (mut coverage, mut log_ways) = (0.0, 0.0);
            for successes in (0..=trials).map(|count| count as f64) {
                let failures = trials as f64 - successes;
                if covers(Rate { successes, trials }.interval(), truth) {
                    coverage +=
                        (log_ways + successes * truth.ln() + failures * (1.0 - truth).ln()).exp();
                }
                log_ways += (failures / (successes + 1.0)).ln();
            }
            assert!(coverage >= LEAST_COVERAGE, "{coverage} for {truth} in {trials}");
        }
    }
}

#[test]
fn a_mean_is_covered_when_it_hangs_on_rare_games() {
    let scale = Scale { lowest: 0, highest: 18, surprise: 18 };
    for games in [30, 100] {
        for (rare, chance) in [1, 9, 17]
            .into_iter()
            .flat_map(|rare| [0.005, 0.02, 0.05, 0.1, 0.2, 0.5].map(|chance| (rare, chance)))
        {
            let truth = 18.0 - chance * (18 - rare) as f64;
            let coverage = frequency(2000, |rng| {
                let mut mean = Mean::default();
                (0..games).for_each(|_| mean.add(if happens(chance, rng) { rare } else { 18 }));
                covers(mean.interval(1, scale).unwrap(), truth)
            });
            assert!(coverage >= LEAST_COVERAGE, "{coverage} for {chance} of {rare} in {games}");
        }
    }
}

#[test]
fn a_skewed_mean_is_covered_with_no_help_from_its_scale() {
    let scale = Scale { lowest: -10_000, highest: 10_000, surprise: 0 };
    for deals in [15, 30, 200] {
        let coverage = frequency(2000, |rng| {
            let mut mean = Mean::default();
            (0..deals)
                .for_each(|_| mean.add((0..).take_while(|_| happens(0.9, rng)).count() as i64));
            covers(mean.interval(1, scale).unwrap(), 9.0)
        });
        assert!((LEAST_COVERAGE..0.995).contains(&coverage), "{coverage} in {deals}");
    }
}

/// How the second game of a deal goes with the first.
#[derive(Clone, Copy, Debug)]
enum Luck {
    Independent,
    /// The deal suits one player from both seats.
    Shared,
    /// The deal suits one seat.
    Opposite,
}

const LUCKS: [Luck; 3] = [Luck::Independent, Luck::Shared, Luck::Opposite];

/// The half points from two games for a player who takes this share of them.
fn pair_of_games(share: f64, luck: Luck, rng: &mut Rng) -> u8 {
    let first = rng.next_u32();
    let second = match luck {
        Luck::Independent => rng.next_u32(),
        Luck::Shared => first,
        Luck::Opposite if happens(0.8, rng) => u32::MAX - first,
        Luck::Opposite => rng.next_u32(),
    };
    [first, second]
        .map(|roll| 2 * u8::from(f64::from(roll) < share * f64::from(u32::MAX)))
        .iter()
        .sum()
}

fn rate_a_league(elos: &[f64], deals: u64, luck: Luck, rng: &mut Rng) -> Vec<Rating> {
    let every_pair = (0..elos.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    let play = |([one, other], number): ([usize; 2], u64)| {
        let (share, mut half_points) = (expected_share(elos[one] - elos[other]), Mean::default());
        (0..deals).for_each(|_| half_points.add(pair_of_games(share, luck, rng).into()));
        PairScore { players: [one, other], half_points, games_per_deal: 2, deals: number }
    };
    ratings(elos.len(), &every_pair.zip(0..).map(play).collect::<Vec<_>>())
}

#[test]
fn ratings_are_covered_from_thirty_games_a_pair() {
    let leagues: [&[f64]; 5] = [
        &[0.0, 0.0],
        &[150.0, -150.0],
        &[400.0, -400.0],
        &[300.0, 50.0, 0.0, -350.0],
        &[900.0, -200.0, -250.0, -450.0],
    ];
    for (elos, luck) in leagues.into_iter().flat_map(|elos| LUCKS.map(|luck| (elos, luck))) {
        for deals in [15, 100] {
            let coverage = frequency(500, |rng| {
                covers(rate_a_league(elos, deals, luck, rng)[0].interval, elos[0])
            });
            assert!(coverage >= LEAST_COVERAGE, "{coverage} for {elos:?}, {luck:?}, {deals} deals");
        }
    }
}

#[test]
fn the_sequential_test_errs_one_time_in_twenty_either_way() {
    const TRIALS: u32 = 1000;
    // Two standard errors above 5%.
    const MOST_ERRORS: f64 = 0.064;
    for (hypotheses, luck) in
        ["0,60", "-100,100", "200,400"].into_iter().flat_map(|text| LUCKS.map(|luck| (text, luck)))
    {
        let hypotheses: Hypotheses = hypotheses.parse().unwrap();
        for (truth, wrong) in
            [(hypotheses.elo0, Verdict::Better), (hypotheses.elo1, Verdict::NotBetter)]
        {
            let errors = frequency(TRIALS, |rng| {
                let mut test = Sprt::new(hypotheses);
                while test.verdict == Verdict::Undecided {
                    test.add_pair(pair_of_games(expected_share(truth), luck, rng));
                }
                test.verdict == wrong
            });
            assert!(errors <= MOST_ERRORS, "{errors} at {truth} for {hypotheses:?}, {luck:?}");
        }
    }
}

/// The second version is `level` Elo above the opponents. Some games go by the deal, for both alike.
#[test]
fn the_sequential_test_of_two_versions_errs_as_seldom_against_any_opponents() {
    const TRIALS: u32 = 400;
    // Two standard errors above 5%.
    const MOST_ERRORS: f64 = 0.072;
    const GAMES: u64 = 4;
    for (hypotheses, level) in [("0,60", 0.0), ("0,100", 300.0), ("100,300", -200.0)] {
        let hypotheses: Hypotheses = hypotheses.parse().unwrap();
        for (truth, wrong) in
            [(hypotheses.elo0, Verdict::Better), (hypotheses.elo1, Verdict::NotBetter)]
        {
            let shares = [level + truth, level].map(expected_share);
            let errors = frequency(TRIALS, |rng| {
                let mut test = Sprt::new(hypotheses);
                while test.verdict == Verdict::Undecided {
                    let deal = f64::from(rng.next_u32()) / f64::from(u32::MAX);
                    let half_points = shares.map(|share| {
                        let own_wins = (1..GAMES).filter(|_| happens(share, rng)).count();
                        2 * (own_wins as u64 + u64::from(deal < share))
                    });
                    test.add_round(half_points, GAMES);
                }
                test.verdict == wrong
            });
            assert!(errors <= MOST_ERRORS, "{errors} at {truth} for {hypotheses:?}, {level}");
        }
    }
}
