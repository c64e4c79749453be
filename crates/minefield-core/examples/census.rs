//! Generates fields of every kind, has them crossed without a guess, and prints the table in
//! `docs/performance.md`. It fails if a field is not crossed, or a level misses a target for its pace.
//!
//! ```text
//! cargo run --release -p minefield-core --example census -- FIELDS [FIRST_SEED]
//! ```

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

use minefield_core::{Field, Game, Level, ModelPlayer, Outcome, Prover, Seed};

type Failure = Box<dyn Error>;

/// Two whole chapters, the other kinds of finale, and the far end.
const LATER_LEVELS: [u32; 5] = [27, 36, 45, 100, 1_000_000];
/// With fewer fields of a level, its means are too unsteady to hold against the targets.
const FIELDS_TO_JUDGE: u64 = 100;

fn main() -> Result<(), Failure> {
    let mut numbers = env::args().skip(1).map(|word| word.parse::<u64>());
    let fields = numbers.next().ok_or("usage: census FIELDS [FIRST_SEED]")??.max(1);
    let first_seed = numbers.next().transpose()?.unwrap_or(0);
    let levels: Vec<Level> = (1..=18).chain(LATER_LEVELS).filter_map(Level::new).collect();
    let seeds = first_seed..first_seed.saturating_add(fields.div_ceil(levels.len() as u64));

    let mut out = io::stdout();
    writeln!(
        out,
        "| Level | Mines | Bug sets out, s | Bug, ms a cell | Steps | Longest way back | Deductions | Casual caught | Good caught |"
    )?;
    writeln!(out, "|--:|--:|--:|--:|--:|--:|--:|--:|--:|")?;
    let (mut times, mut missed) = (Vec::new(), Vec::new());
    for &level in &levels {
        let row = Row::measure(level, seeds.clone(), &mut times)?;
        row.write(&mut out)?;
        if seeds.end - seeds.start >= FIELDS_TO_JUDGE && !row.meets_the_targets() {
            missed.push(level.get());
        }
    }
    write_times(&mut out, times)?;
    if missed.is_empty() { Ok(()) } else { Err(format!("levels {missed:?} miss a target").into()) }
}

/// Means over one level's fields.
struct Row {
    example: Field,
    steps: f64,
    longest_way_back: f64,
    deductions: f64,
    casual_caught: f64,
    good_caught: f64,
}

impl Row {
    fn measure(
        level: Level,
        seeds: Range<u64>,
        times: &mut Vec<Duration>,
    ) -> Result<Self, Failure> {
        let mut fields = Vec::new();
        for seed in seeds.map(Seed::new) {
            let field = timed(times, || Field::in_chapter(level, seed));
            cross(Game::from(field.clone()), seed)?;
            fields.push(field);
        }
        let games = || fields.iter().cloned().map(Game::from);
        let mean = |total: usize| total as f64 / fields.len() as f64;
        let efforts: Vec<_> =
            games().map(|mut game| ModelPlayer::Instant.play(&mut game)).collect();
        let caught = |player: ModelPlayer| {
            let outcomes = games().map(|mut game| {
                player.play(&mut game);
                game.outcome()
            });
            mean(outcomes.filter(|&outcome| outcome == Some(Outcome::Caught)).count())
        };
        Ok(Self {
            example: fields.first().ok_or("there are no seeds left")?.clone(),
            steps: mean(efforts.iter().map(|effort| effort.steps()).sum()),
            longest_way_back: mean(efforts.iter().map(|effort| effort.longest_way_back()).sum()),
            deductions: mean(efforts.iter().map(|effort| effort.deductions()).sum()),
            casual_caught: caught(ModelPlayer::Casual),
            good_caught: caught(ModelPlayer::Good),
        })
    }

    fn meets_the_targets(&self) -> bool {
        let level = self.example.level().get();
        self.steps <= 200.0
            && self.longest_way_back <= 12.0
            && (level < 5 || self.deductions >= 15.0)
            && (level > 9 || self.casual_caught <= 0.2)
            && (level > 18 || self.good_caught <= 0.2)
            && (level < 45 || self.good_caught > 0.5)
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let field = &self.example;
        let start =
            field.bug_start().map_or(String::new(), |time| format!("{:.0}", time.as_secs_f64()));
        let step = field.bug_step_ms().map_or(String::new(), |ms| format!("{ms:.0}"));
        writeln!(
            out,
            "| {} | {} | {start} | {step} | {:.0} | {:.1} | {:.1} | {:.0}% | {:.0}% |",
            field.level(),
            field.mines().count(),
            self.steps,
            self.longest_way_back,
            self.deductions,
            100.0 * self.casual_caught,
            100.0 * self.good_caught
        )
    }
}

/// With the built-in bot, which chooses otherwise than the model that the generator listens to.
fn cross(mut game: Game, seed: Seed) -> Result<(), Failure> {
    let outcome = game.run(&mut Prover::default(), Duration::ZERO)?;
    if outcome != Outcome::Crossed || game.view().worms().next().is_some() {
        let level = game.field().level();
        return Err(format!("level {level} of seed {seed} was not crossed with every worm").into());
    }
    Ok(())
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

fn write_times(out: &mut impl Write, mut times: Vec<Duration>) -> io::Result<()> {
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    let count = times.len();
    writeln!(
        out,
        "\n{count} fields crossed. One took {median:.1?} at the median and {worst:.1?} at worst."
    )
}
