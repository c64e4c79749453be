//! Studies where a bot puts its ships, and counts the shots that it then needs against that bot.
//!
//! ```text
//! cargo run --release -p battleship-core --features tuning --example trained_shooter -- classic admiral
//! ```
//!
//! For an external bot, name a file of records after it:
//!
//! ```text
//! battleship tournament mine random --external 'mine=python3 bot.py' --games 20000 --records games.jsonl
//! cargo run ... --example trained_shooter -- standard mine games.jsonl
//! ```
//!
//! The shooter learns from four fifths of the fleets, and is measured on the rest.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use battleship_core::tuning::TrainedShooter;
use battleship_core::{Bot, Fleet, Rng, Rules, Seed, Strategy, solo};
use serde_json::Value;

const USAGE: &str = "usage: trained_shooter standard|course|classic BOT [RECORDS]";
const SEED: Seed = Seed::new(1);
const FLEETS_OF_A_BUILT_IN_BOT: usize = 50_000;
const FEWEST_FLEETS: usize = 100;
/// In thousandths: from ships that hardly ever touch to ships that mostly do.
const CONTACT_FACTORS: [u32; 6] = [30, 250, 600, 1000, 1500, 2500];
/// How many of the studied fleets each of those is tried on.
const TRIAL_FLEETS: usize = 1500;

type Failure = Box<dyn Error>;

fn main() -> ExitCode {
    let Err(error) = run(&env::args().skip(1).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn run(args: &[String]) -> Result<(), Failure> {
    let rules = args.first().and_then(|name| Rules::from_name(name)).ok_or(USAGE)?;
    let fleets = match &args[1..] {
        [bot] => {
            let strategy = Strategy::from_name(bot).ok_or("an external bot needs its RECORDS")?;
            placed_by(strategy, rules, FLEETS_OF_A_BUILT_IN_BOT)
        }
        [bot, path] => {
            let records = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
            recorded(&records, bot, rules)?
        }
        _ => return Err(USAGE.into()),
    };
    if fleets.len() < FEWEST_FLEETS {
        let found = fleets.len();
        return Err(
            format!("found {found} {rules} fleets of that bot; need {FEWEST_FLEETS}").into()
        );
    }
    let (studied, fresh) = fleets.split_at(fleets.len() * 4 / 5);
    let shots = shots(&train(studied), fresh);
    let (mean, margin) = (mean(&shots), margin(&shots));
    Ok(writeln!(
        io::stdout(),
        "Studied {} fleets. Shots against {} others: mean {mean:.2} (95% interval {:.2} to {:.2})",
        studied.len(),
        fresh.len(),
        mean - margin,
        mean + margin
    )?)
}

fn placed_by(strategy: Strategy, rules: Rules, count: usize) -> Vec<Fleet> {
    let mut bot = strategy.bot(SEED);
    (0..count).map(|_| bot.place(rules)).collect()
}

/// The whole fleets of the player with this name. A forfeit may leave one incomplete.
fn recorded(records: &str, bot: &str, rules: Rules) -> Result<Vec<Fleet>, Failure> {
    let mut fleets = Vec::new();
    for (index, line) in records.lines().enumerate() {
        let record: Value = serde_json::from_str(line)
            .map_err(|_| format!("line {} is not the record of a game", index + 1))?;
        let players = record["players"].as_array().into_iter().flatten();
        let own = players.filter(|player| player["name"] == bot && record["rules"] == rules.name());
        fleets.extend(own.filter_map(|player| fleet(&player["fleet"], rules)));
    }
    Ok(fleets)
}

fn fleet(ships: &Value, rules: Rules) -> Option<Fleet> {
    Fleet::parse(rules, ships.as_array()?.iter().filter_map(Value::as_str)).ok()
}

/// The places are counted. How readily the ships touch is found by trying.
fn train(fleets: &[Fleet]) -> TrainedShooter {
    let trial_fleets = &fleets[..fleets.len().min(TRIAL_FLEETS)];
    let shooters = CONTACT_FACTORS.into_iter().map(|contact| TrainedShooter::of(fleets, contact));
    let best = shooters.min_by_key(|shooter| shots(shooter, trial_fleets).iter().sum::<usize>());
    best.expect("there are factors to try")
}

fn shots(shooter: &TrainedShooter, fleets: &[Fleet]) -> Vec<usize> {
    let mut rng = Rng::new(SEED.derive(0));
    let against = |fleet| solo(fleet, |view| shooter.aim(view, &mut rng).ok_or(()));
    fleets.iter().map(against).map(|shots| shots.expect("a real fleet always fits")).collect()
}

fn mean(shots: &[usize]) -> f64 {
    shots.iter().sum::<usize>() as f64 / shots.len() as f64
}

/// Half the width of the 95% interval of the mean.
fn margin(shots: &[usize]) -> f64 {
    let (mean, games) = (mean(shots), shots.len() as f64);
    let squares: f64 = shots.iter().map(|&shots| (shots as f64 - mean).powi(2)).sum();
    1.96 * (squares / (games - 1.0) / games).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shots_after_study(strategy: Strategy) -> f64 {
        let fleets = placed_by(strategy, Rules::Classic, 3400);
        let (studied, fresh) = fleets.split_at(3000);
        mean(&shots(&TrainedShooter::of(studied, 250), fresh))
    }

    #[test]
    fn study_pays_against_the_expert_but_not_against_the_admiral() {
        assert!(shots_after_study(Strategy::Expert) < 43.0);
        assert!(shots_after_study(Strategy::Admiral) > 44.0);
    }

    #[test]
    fn a_fleet_that_never_changes_is_sunk_without_a_miss() {
        let fleets = vec![placed_by(Strategy::Random, Rules::Classic, 1).remove(0); 200];
        assert_eq!(shots(&train(&fleets), &fleets[..1]), [17]);
    }

    #[test]
    fn records_give_only_the_whole_fleets_of_the_named_bot() {
        let ships = ["C-A1-H", "B-A2-V", "R-C3-H", "S-C5-H", "D-J9-V"];
        let record = serde_json::json!({"rules": "classic", "players": [
            {"name": "other", "fleet": ships},
            {"name": "mine", "fleet": ships},
            {"name": "mine", "fleet": ships[..2]},
        ]});
        let fleets = recorded(&record.to_string(), "mine", Rules::Classic).unwrap();
        assert_eq!(fleets.len(), 1);
        assert_eq!(fleets[0].ships().iter().map(ToString::to_string).collect::<Vec<_>>(), ships);
    }
}
