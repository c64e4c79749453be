//! Which screen is shown, and where each key leads.

mod in_run;
mod title;

use std::ops::ControlFlow;
use std::time::Duration;

use minefield_core::{Day, Mode, Seed};
use parlour_term::{App, Arrow, Canvas, Key, Press};

use crate::cli::Practice;
use crate::files::player::Player;
use crate::files::storage::DataFolder;
use crate::screens::{self, HELP_PAGES};
use crate::state::menu::{Menu, PauseChoice};
use crate::state::play::Play;
use crate::state::ranking::Ranking;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title,
    HowToPlay { page: usize },
    HighScores,
    InRun(Phase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Walking,
    Paused(PauseChoice),
    Summary,
    Naming,
    /// The high scores, with the run among them.
    Placed,
    GameOver,
}

pub(crate) struct MinedOut {
    folder: DataFolder,
    fresh_seed: fn() -> Seed,
    today: fn() -> Day,
    screen: Screen,
    /// The last key was none of the game's six.
    is_key_unknown: bool,
    menu: Menu,
    /// The run in play, or the last one.
    play: Option<Play>,
    player: Player,
    ranking: Ranking,
}

impl MinedOut {
    /// Generates no field, so that the title comes at once.
    pub(crate) fn new(
        practice: Practice,
        folder: DataFolder,
        fresh_seed: fn() -> Seed,
        today: fn() -> Day,
    ) -> Self {
        let mut game = Self {
            fresh_seed,
            today,
            screen: Screen::Title,
            is_key_unknown: false,
            menu: Menu::new(practice, today()),
            play: None,
            player: Player::new(folder.clone()),
            ranking: Ranking::new(folder.clone()),
            folder,
        };
        game.open_title();
        game
    }

    /// Saves the run in play, and gives the last words for the shell.
    pub(crate) fn quit(mut self) -> Option<String> {
        self.play.as_mut()?.put_away();
        let play = self.play.as_ref()?;
        let session = play.session();
        // The seed would give the mines away to a player who comes back.
        let ending = if play.has_ended() || session.mode() == Mode::Practice {
            format!(" Seed {}", session.seed())
        } else if play.is_put_away() {
            " The run is saved: choose Continue next time.".to_owned()
        } else {
            String::new()
        };
        let result =
            format!("Score {} on level {}.{ending}", session.score(), session.view().level());
        Some([vec![result], self.problems()].concat().join("\n"))
    }

    #[cfg(test)]
    pub(crate) fn session(&self) -> Option<&minefield_core::Session> {
        self.play.as_ref().map(Play::session)
    }

    /// What went wrong with the files during the run.
    fn problems(&self) -> Vec<String> {
        let of_files = [self.ranking.problem(), self.player.problem()].into_iter().flatten();
        of_files.map(String::from).chain(self.play.as_ref().and_then(Play::problem)).collect()
    }

    fn draw_run(&self, canvas: &mut Canvas<'_>, play: &Play, phase: Phase) {
        match phase {
            Phase::Walking => {
                screens::draw_level(canvas, play.level());
                screens::draw_mode(canvas, play.session().mode());
            }
            Phase::Paused(choice) => screens::draw_pause(canvas, play, choice),
            Phase::Summary => screens::draw_summary(canvas, play),
            Phase::Naming => screens::draw_naming(canvas, play, &self.problems(), &self.ranking),
            Phase::Placed => screens::draw_high_scores(canvas, &self.ranking, "go on"),
            Phase::GameOver => screens::draw_game_over(canvas, play, &self.problems()),
        }
    }

    fn press_in_help(&mut self, page: usize, key: Key) -> Screen {
        let page = match (key, key.wasd()) {
            (Key::SPACE, _) if page + 1 < HELP_PAGES => page + 1,
            (Key::SPACE | Key::Esc, _) => return self.open_title(),
            (_, Some(Arrow::Up | Arrow::Left)) => page.saturating_sub(1),
            (_, Some(Arrow::Down | Arrow::Right)) => (page + 1).min(HELP_PAGES - 1),
            (_, None) => page,
        };
        Screen::HowToPlay { page }
    }
}

impl App for MinedOut {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        match (self.screen, &self.play) {
            (Screen::Title, _) => screens::draw_title(canvas, &self.menu, &self.player),
            (Screen::HowToPlay { page }, _) => screens::draw_help(canvas, page),
            (Screen::HighScores, _) => screens::draw_high_scores(canvas, &self.ranking, "back"),
            (Screen::InRun(phase), Some(play)) => self.draw_run(canvas, play, phase),
            (Screen::InRun(_), None) => {}
        }
        if self.is_key_unknown {
            screens::draw_the_six_keys(canvas);
        }
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        let is_known = press.key.wasd().is_some() || matches!(press.key, Key::SPACE | Key::Esc);
        self.is_key_unknown = !is_known && self.screen != Screen::InRun(Phase::Naming);
        self.screen = match (self.screen, press.key) {
            // Held down, these would run through several screens or buy a hint.
            (screen, Key::SPACE | Key::Esc) if press.is_repeat => screen,
            (Screen::InRun(phase), _) => self.press_in_run(phase, press),
            (Screen::Title, key) => self.press_on_title(key)?,
            (Screen::HowToPlay { page }, key) => self.press_in_help(page, key),
            (Screen::HighScores, Key::SPACE | Key::Esc) => self.open_title(),
            (Screen::HighScores, _) => Screen::HighScores,
        };
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        match self.screen {
            Screen::InRun(Phase::Walking) => self.advance_level(elapsed),
            Screen::Title => self.menu.today = (self.today)(),
            _ => {}
        }
    }
}
