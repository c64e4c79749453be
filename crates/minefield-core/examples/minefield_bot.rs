//! Lets a bot of our own play one level, and then a whole run until the bug is too quick for it.
//!
//! Run it with `cargo run -p minefield-core --example minefield_bot`.

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use minefield_core::{Action, Bot, Direction, Game, Level, Prover, Run, Seed, Setup, View};

/// Goes up from every new 0, which needs no proof, and asks the built-in bot otherwise.
#[derive(Default)]
struct Climber(Prover);

impl Bot for Climber {
    fn step(&mut self, view: &View<'_>) -> Direction {
        let above = view.position().neighbour(Direction::Up).filter(|&cell| cell != view.exit());
        if view.mines_nearby() == 0 && above.is_some_and(|cell| view.count_at(cell).is_none()) {
            Direction::Up
        } else {
            self.0.step(view)
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let (seed, step_time) = (Seed::new(7), Duration::from_millis(600));

    let mut game = Game::new(Setup::generated(Level::FIRST, seed))?;
    writeln!(out, "One level in one call: {:?}", game.run(&mut Climber::default(), step_time)?)?;

    let mut run = Run::new(Level::FIRST, seed);
    loop {
        let mut bot = Climber::default();
        while run.play(Action::Wait(step_time)).is_ok() && run.game().outcome().is_none() {
            run.play(Action::Step(bot.step(&run.game().view())))?;
        }
        let view = run.game().view();
        writeln!(
            out,
            "Level {}: {} steps, score {}",
            view.level(),
            view.trail().len() - 1,
            run.score()
        )?;
        if !run.advance() {
            return Ok(writeln!(out, "The bug caught up.")?);
        }
    }
}
