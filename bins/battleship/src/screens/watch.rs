//! Shows a match that has been played, shot by shot or salvo by salvo.

use std::ops::ControlFlow;
use std::time::Duration;

use battleship_core::{Chances, Game, Seat, Session};
use parlour_term::{App, Arrow, Canvas, Key, Press, key_help};
use parlour_text::harmless;
use ratatui::layout::Size as Area;
use ratatui::style::Stylize;

use super::page::{Foot, Page};
use super::scene::{Side, Sight, draw_banner, draw_foot, draw_legend, step_name, terms};
use crate::report::{result, stops};

const STEPS_PER_SECOND: [u32; 6] = [1, 2, 4, 8, 16, 32];

pub(crate) struct Watch<'a> {
    session: &'a Session,
    /// The whole battle.
    played: &'a Game,
    /// As much of it as is shown.
    game: Game,
    /// How many shots have landed at each step, from none.
    stops: Vec<usize>,
    shown: usize,
    window: Area,
    is_paused: bool,
    speed: usize,
    since_step: Duration,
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
            stops: [0].into_iter().chain(stops(played)).collect(),
            shown: 0,
            window: Canvas::SMALLEST,
            is_paused: false,
            speed: 2,
            since_step: Duration::ZERO,
            shows_heat: false,
            heat: [None, None],
        })
    }

    fn last(&self) -> usize {
        self.stops.len() - 1
    }

    fn page(&self) -> Page {
        Page::of_two_boards(self.game.rules().size(), self.window)
    }

    fn show(&mut self, position: usize) {
        let position = position.min(self.last());
        if position != self.shown {
            (self.shown, self.game) = (position, self.played.rewound_to(self.stops[position]));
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
            let has_ships = |owner| !self.session.ships(owner).is_empty();
            Seat::ALL.map(|owner| has_ships(owner).then(|| game.view(owner.other()).chances())?)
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
            format!("{} a second", STEPS_PER_SECOND[self.speed])
        };
        draw_banner(
            canvas,
            &terms(game.rules(), game.win_score()),
            &format!("{} {}, {pace}", step_name(game.rules()), self.shown),
        );
        for owner in Seat::ALL {
            let title = format!("Player {owner}: {}", harmless(self.session.name(owner)));
            Side {
                game,
                owner,
                title: &title,
                name: &format!("Player {owner}"),
                // The shooter of a solo game has no ships.
                sight: match self.session.ships(owner) {
                    [] => Sight::Proved(&[]),
                    _ => Sight::Whole,
                },
                heat: self.heat[owner.index()].as_ref(),
                cursor: None,
                aimed: &[],
            }
            .draw(canvas, self.page());
        }
        // After a forfeit, the last position still has a player to move.
        match game.to_move() {
            Some(seat) if self.shown < self.last() => {
                draw_foot(canvas, Foot::Message, format!("Player {seat} to shoot"))
            }
            _ => draw_foot(
                canvas,
                Foot::Message,
                format!(" {} ", result(self.session)).reversed().bold(),
            ),
        }
        draw_legend(canvas, game.rules(), &self.heat.each_ref().map(Option::as_ref), false);
        let space = if self.shown == self.last() {
            "again"
        } else if self.is_paused {
            "go on"
        } else {
            "pause"
        };
        draw_foot(
            canvas,
            Foot::Keys,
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
            (Key::SPACE, _) if self.shown == self.last() => {
                self.is_paused = false;
                self.show(0);
            }
            (Key::SPACE, _) => self.is_paused = !self.is_paused,
            (Key::Char('h'), _) => {
                self.shows_heat = !self.shows_heat;
                self.update_heat();
            }
            (_, Some(Arrow::Right)) => self.step_to(self.shown + 1),
            (_, Some(Arrow::Left)) => self.step_to(self.shown.saturating_sub(1)),
            (_, Some(Arrow::Up)) => self.speed = (self.speed + 1).min(STEPS_PER_SECOND.len() - 1),
            (_, Some(Arrow::Down)) => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn resize(&mut self, window: Area) {
        self.window = window;
    }

    fn size(&self) -> Area {
        self.page().canvas
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.is_paused {
            return;
        }
        self.since_step += elapsed;
        let interval = Duration::from_secs(1) / STEPS_PER_SECOND[self.speed];
        while self.since_step >= interval {
            self.since_step -= interval;
            self.show(self.shown + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use battleship_core::{Fleet, Move, Player, RuleOptions, Rules, Seed, Strategy};

    use super::*;

    #[test]
    fn a_solo_game_is_shown_a_salvo_at_a_time() {
        let rules = Rules::Classic.with(&RuleOptions::default().ships([3, 2]).salvo(true)).unwrap();
        let target = Fleet::parse(rules, ["R-A1-H", "D-A2-H"]).unwrap();
        let mut session = Session::solo(target, Seed::new(1));
        for cell in rules.size().cells().take(6) {
            session.play(Move::Shoot(cell)).unwrap();
        }
        assert_eq!(Watch::new(&session).unwrap().stops, [0, 2, 4, 6]);
    }

    #[test]
    fn the_heat_maps_rest_after_the_last_shot() {
        let players = [Player::Bot(Strategy::Adjacent); 2];
        let session = Session::new(Rules::Classic, players, Seed::new(1));
        let mut watch = Watch::new(&session).unwrap();
        watch.shows_heat = true;
        watch.advance(Duration::from_secs(60));
        assert!(watch.shown == watch.last() && watch.heat.iter().all(Option::is_some));

        // Working them out again would fill these in.
        watch.heat = [None, None];
        watch.advance(Duration::from_secs(60));
        assert_eq!(watch.heat, [None, None]);
    }
}
