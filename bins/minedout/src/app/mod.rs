//! Which screen is shown, and where each key leads.

mod ranking;
pub(crate) mod walk;

use std::ops::ControlFlow;
use std::time::Duration;

use minefield_core::{Level, Outcome, Run, Seed};
use parlour_term::{App, Arrow, Canvas, Key, Press};
pub(crate) use ranking::Ranking;
use walk::Next;
pub(crate) use walk::Walk;

use crate::cli::Practice;
use crate::scores::ScoreFile;
use crate::screens::{self, HELP_PAGES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Play,
    HowToPlay,
    HighScores,
    Quit,
}

pub(crate) const CHOICES: [Choice; 4] =
    [Choice::Play, Choice::HowToPlay, Choice::HighScores, Choice::Quit];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title(Choice),
    HowToPlay { page: usize },
    HighScores,
    InRun(Phase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Walking,
    Paused,
    Summary,
    GameOver,
}

pub(crate) struct MinedOut {
    practice: Practice,
    fresh_seed: fn() -> Seed,
    screen: Screen,
    /// The run in play, or the last one.
    walk: Option<Walk>,
    ranking: Ranking,
}

impl MinedOut {
    pub(crate) fn new(practice: Practice, file: ScoreFile, fresh_seed: fn() -> Seed) -> Self {
        Self {
            practice,
            fresh_seed,
            screen: Screen::Title(Choice::Play),
            walk: None,
            ranking: Ranking::new(file),
        }
    }

    /// For the shell, once the seed can spoil nothing.
    pub(crate) fn farewell(&self) -> Option<String> {
        let run = self.run()?;
        let problem =
            self.ranking.problem().map_or(String::new(), |problem| format!("\n{problem}"));
        Some(format!(
            "Score {} on level {}. Seed {}{problem}",
            run.score(),
            run.game().view().level(),
            run.seed()
        ))
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        self.walk.as_ref().map(Walk::run)
    }

    fn choose(&mut self, choice: Choice) -> ControlFlow<(), Screen> {
        ControlFlow::Continue(match choice {
            Choice::Play => {
                self.walk = Some(Walk::new(Run::new(
                    self.practice.level.unwrap_or(Level::FIRST),
                    self.practice.seed.unwrap_or_else(self.fresh_seed),
                )));
                self.ranking.begin_run();
                Screen::InRun(Phase::Walking)
            }
            Choice::HowToPlay => Screen::HowToPlay { page: 0 },
            Choice::HighScores => {
                self.ranking.reload();
                Screen::HighScores
            }
            Choice::Quit => return ControlFlow::Break(()),
        })
    }

    fn press_in_run(&mut self, phase: Phase, press: Press) -> Screen {
        let Some(walk) = &mut self.walk else { return Screen::Title(Choice::Play) };
        let is_crossed = walk.run().game().outcome() == Some(Outcome::Crossed);
        Screen::InRun(match (phase, press.key) {
            (Phase::Walking, _) => match self.in_level(|walk| walk.press(press)) {
                Some(Next::Pause) => Phase::Paused,
                Some(Next::Leave) if is_crossed => Phase::Summary,
                Some(Next::Leave) => Phase::GameOver,
                Some(Next::Stay) | None => Phase::Walking,
            },
            (Phase::Paused, Key::SPACE) => Phase::Walking,
            (Phase::Summary, Key::SPACE) => {
                walk.next_level();
                self.record_progress();
                Phase::Walking
            }
            (Phase::Paused | Phase::Summary, Key::Esc) => Phase::GameOver,
            (Phase::GameOver, key) if self.ranking.place().is_some() => {
                if self.ranking.type_name(key).is_continue() {
                    return self.screen;
                }
                self.record_progress();
                return Screen::HighScores;
            }
            (Phase::GameOver, Key::SPACE | Key::Esc) => return Screen::Title(Choice::Play),
            _ => phase,
        })
    }

    /// Lets something happen in the level, and records the run if that ends it.
    fn in_level<T>(&mut self, event: impl FnOnce(&mut Walk) -> T) -> Option<T> {
        let walk = self.walk.as_mut()?;
        let was_over = walk.is_over();
        let result = event(walk);
        if walk.is_over() && !was_over {
            self.record_progress();
        }
        Some(result)
    }

    /// Saved whenever it changes, so that a crash or a kill in a later level loses nothing.
    fn record_progress(&mut self) {
        if let Some(walk) = self.walk.as_ref().filter(|_| !self.practice.is_on()) {
            self.ranking.record(walk.run());
        }
    }
}

impl App for MinedOut {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        match (self.screen, &self.walk) {
            (Screen::Title(choice), _) => screens::draw_title(canvas, choice, self.practice),
            (Screen::HowToPlay { page }, _) => screens::draw_help(canvas, page),
            (Screen::HighScores, _) => screens::draw_high_scores(canvas, &self.ranking),
            (Screen::InRun(_), None) => {}
            (Screen::InRun(phase), Some(walk)) => match phase {
                Phase::Walking => screens::draw_level(canvas, walk),
                Phase::Paused => screens::draw_pause(canvas, walk.run()),
                Phase::Summary => screens::draw_summary(canvas, walk.run()),
                Phase::GameOver => {
                    screens::draw_game_over(canvas, walk.run(), &self.ranking, self.practice)
                }
            },
        }
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        let step = match press.key.wasd() {
            Some(Arrow::Up | Arrow::Left) => -1,
            Some(Arrow::Down | Arrow::Right) => 1,
            None => 0,
        };
        self.screen = match (self.screen, press.key) {
            // Held down, these would run through several screens or buy a hint.
            (screen, Key::SPACE | Key::Esc) if press.is_repeat => screen,
            (Screen::InRun(phase), _) => self.press_in_run(phase, press),
            (Screen::Title(_), Key::Esc) => return ControlFlow::Break(()),
            (Screen::Title(choice), Key::SPACE) => self.choose(choice)?,
            (Screen::Title(choice), _) => Screen::Title(
                CHOICES[(choice as isize + step).rem_euclid(CHOICES.len() as isize) as usize],
            ),
            (Screen::HowToPlay { page }, Key::SPACE) if page + 1 < HELP_PAGES => {
                Screen::HowToPlay { page: page + 1 }
            }
            (_, Key::SPACE | Key::Esc) => Screen::Title(Choice::Play),
            (Screen::HowToPlay { page }, _) => {
                Screen::HowToPlay { page: page.saturating_add_signed(step).min(HELP_PAGES - 1) }
            }
            (screen, _) => screen,
        };
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.screen == Screen::InRun(Phase::Walking) {
            self.in_level(|walk| walk.advance(elapsed));
        }
    }
}
