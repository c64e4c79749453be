//! One level on a test screen.

use std::ops::ControlFlow;
use std::time::Duration;

use insta::assert_snapshot;
use minefield_core::{Bot, Direction, Level, Prover, Run, Seed};
use parlour_term::{App, Canvas, Key, Press, picture};

use super::Walk;

const THINKING: Duration = Duration::from_millis(400);

impl App for Walk {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        crate::screens::draw_level(canvas, self);
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        Walk::press(self, press);
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        Walk::advance(self, elapsed);
    }
}

fn type_in(walk: &mut Walk, keys: &str) {
    for key in keys.chars() {
        walk.advance(THINKING);
        walk.press(Key::Char(key).into());
    }
}

#[test]
fn a_level_resumes_from_its_moves() {
    let run = Run::new(Level::FIRST.next(), Seed::new(7));
    let (mut walk, mut bot) = (Walk::new(run.clone()), Prover::default());
    for _ in 0..40 {
        let keys = match bot.step(&walk.run().game().view()) {
            Direction::Up => "w",
            Direction::Left => "A",
            Direction::Down => "s",
            Direction::Right => "D",
        };
        type_in(&mut walk, keys);
    }
    type_in(&mut walk, " ");
    assert_snapshot!("hint", picture(&walk));
    assert_eq!(Walk::resume(run, walk.moves()).unwrap().run(), walk.run());
}
