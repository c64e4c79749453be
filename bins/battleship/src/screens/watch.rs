//! Shows a match that has been played, shot by shot.

use std::ops::ControlFlow;
use std::time::Duration;

use battleship_core::{Chances, Game, Seat, Session};
use parlour_term::{App, Arrow, Canvas, Key, Press, key_help};
use parlour_text::harmless;
use ratatui::style::Stylize;

use super::scene::{KEYS_ROW, MESSAGE_ROW, Side, Sight, draw_banner, draw_legend, terms};
use crate::report::result;

const SHOTS_PER_SECOND: [u32; 6] = [1, 2, 4, 8, 16, 32];

pub(crate) struct Watch<'a> {
    session: &'a Session,
    /// The whole battle.
    played: &'a Game,
    /// As much of it as is shown.
    game: Game,
    is_paused: bool,
    speed: usize,
    since_shot: Duration,
    shows_heat: bool,
    /// Over each seat's waters.
    heat: [Option<Chances>; 2],
}

impl<'a> Watch<'a> {
    /// `None` if the match ended before both fleets were placed.
    pub(crate) fn new(session: &'a Session) -> Option<Self> {
        let played = session.game()?;
        Some(Self {
            session,
            played,
            game: played.rewound_to(0),
            is_paused: false,
            speed: 2,
            since_shot: Duration::ZERO,
            shows_heat: false,
            heat: [None, None],
        })
    }

    fn last(&self) -> usize {
        self.played.reports().len()
    }

    fn shown(&self) -> usize {
        self.game.reports().len()
    }

    fn show(&mut self, position: usize) {
        let position = position.min(self.last());
        if position != self.shown() {
            self.game = self.played.rewound_to(position);
            self.update_heat();
        }
    }

    fn step_to(&mut self, position: usize) {
        self.is_paused = true;
        self.show(position);
    }

    fn update_heat(&mut self) {
        let game = &self.game;
        self.heat = if self.shows_heat {
            Seat::ALL.map(|owner| game.view(owner.other()).chances())
        } else {
            [None, None]
        };
    }
}

impl App for Watch<'_> {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let game = &self.game;
        let pace = if self.is_paused {
            "paused".to_owned()
        } else {
            format!("{} a second", SHOTS_PER_SECOND[self.speed])
        };
        draw_banner(
            canvas,
            &terms(game.rules(), game.win_score()),
            &format!("Shot {}, {pace}", self.shown()),
        );
        for owner in Seat::ALL {
            let title = format!("Player {owner}: {}", harmless(self.session.name(owner)));
            Side {
                game,
                owner,
                title: &title,
                name: &format!("Player {owner}"),
                sight: Sight::Whole,
                heat: self.heat[owner.index()].as_ref(),
                cursor: None,
            }
            .draw(canvas);
        }
        // After a forfeit, the last position still has a player to move.
        match game.to_move() {
            Some(seat) if self.shown() < self.last() => {
                canvas.centre(MESSAGE_ROW, format!("Player {seat} to shoot"))
            }
            _ => {
                canvas.centre(MESSAGE_ROW, format!(" {} ", result(self.session)).reversed().bold())
            }
        }
        draw_legend(canvas, game.rules(), &self.heat);
        let space = if self.shown() == self.last() {
            "again"
        } else if self.is_paused {
            "go on"
        } else {
            "pause"
        };
        canvas.centre(
            KEYS_ROW,
            key_help(&[
                ("Space", space),
                ("A D", "step"),
                ("W S", "speed"),
                ("H", "heat map"),
                ("Esc", "quit"),
            ]),
        );
    }

    fn press(&mut self, Press { key, .. }: Press) -> ControlFlow<()> {
        match (key.in_lower_case(), key.arrow()) {
            (Key::Esc, _) => return ControlFlow::Break(()),
            (Key::SPACE, _) if self.shown() == self.last() => {
                self.is_paused = false;
                self.show(0);
            }
            (Key::SPACE, _) => self.is_paused = !self.is_paused,
            (Key::Char('h'), _) => {
                self.shows_heat = !self.shows_heat;
                self.update_heat();
            }
            (_, Some(Arrow::Right)) => self.step_to(self.shown() + 1),
            (_, Some(Arrow::Left)) => self.step_to(self.shown().saturating_sub(1)),
            (_, Some(Arrow::Up)) => self.speed = (self.speed + 1).min(SHOTS_PER_SECOND.len() - 1),
            (_, Some(Arrow::Down)) => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.is_paused {
            return;
        }
        self.since_shot += elapsed;
        let interval = Duration::from_secs(1) / SHOTS_PER_SECOND[self.speed];
        while self.since_shot >= interval {
            self.since_shot -= interval;
            self.show(self.shown() + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use battleship_core::{Player, Rules, Seed, Strategy};

    use super::*;

    #[test]
    fn the_heat_maps_rest_after_the_last_shot() {
        let players = [Player::Bot(Strategy::Adjacent); 2];
        let session = Session::new(Rules::Classic, players, Seed::new(1));
        let mut watch = Watch::new(&session).unwrap();
        watch.shows_heat = true;
        watch.advance(Duration::from_secs(60));
        assert!(watch.shown() == watch.last() && watch.heat.iter().all(Option::is_some));

        // Working them out again would fill these in.
        watch.heat = [None, None];
        watch.advance(Duration::from_secs(60));
        assert_eq!(watch.heat, [None, None]);
    }
}
