//! Plays the wizard against strangers, each deal in every rotation of the seats.

use std::error::Error;

use sheriff_core::{Bot, Edition, Game, Seed, Setup, Strategy};

const ROUNDS_IF_CHOSEN: usize = 2;

pub(crate) struct Series {
    pub(crate) edition: Edition,
    pub(crate) deals: u64,
    pub(crate) seed: Seed,
}

/// One player's mean in each deal.
#[derive(Clone, Default)]
pub(crate) struct Results {
    /// Those who share first place share the win.
    pub(crate) wins: Vec<f64>,
    /// Over the average rival.
    pub(crate) margins: Vec<f64>,
}

impl Series {
    /// The wizard's results, and then each rival's.
    pub(crate) fn play(&self, rivals: Vec<Box<dyn Bot>>) -> Result<Vec<Results>, Box<dyn Error>> {
        let mut bots = rivals;
        bots.insert(0, Box::new(Strategy::Wizard));
        let players = bots.len();
        let mut setup = Setup::shuffled(self.edition, vec!["stranger"; players], self.seed);
        if self.edition.has_choice_of_rounds() {
            setup = setup.with_rounds(ROUNDS_IF_CHOSEN);
        }
        let mut game = Game::new(setup)?;
        let mut results = vec![Results::default(); players];
        for deal in (0..self.deals).map(|deal| self.seed.derive(deal)) {
            let (mut wins, mut margins) = (vec![0.0; players], vec![0.0; players]);
            for rotation in 0..players {
                bots[0] = Box::new(Strategy::Wizard.bot(deal.derive(rotation as u64)));
                game.redeal(deal);
                bots.rotate_left(rotation);
                let outcome = game.run(&mut bots)?;
                bots.rotate_right(rotation);

                let total: i32 = outcome.scores().iter().map(|score| score.get()).sum();
                let winners = outcome.winners();
                for (seat, score) in outcome.ranking() {
                    let player = (seat.index() + rotation) % players;
                    wins[player] += f64::from(winners.contains(&seat)) / winners.len() as f64;
                    let others = f64::from(total - score.get()) / (players - 1) as f64;
                    margins[player] += f64::from(score.get()) - others;
                }
            }
            for (player, results) in results.iter_mut().enumerate() {
                results.wins.push(wins[player] / players as f64);
                results.margins.push(margins[player] / players as f64);
            }
        }
        Ok(results)
    }
}

pub(crate) struct Mean {
    pub(crate) value: f64,
    /// Half of the 95% interval.
    pub(crate) error: f64,
}

impl Mean {
    pub(crate) fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self { value, error: 1.96 * (squares / (count - 1.0) / count).sqrt() }
    }
}
