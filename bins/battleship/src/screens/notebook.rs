//! `advise` without a file: a board on which to note the replies of a game that is played elsewhere.

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use battleship_core::{Cell, Radar, Reply, Rules, ShipKind};
use parlour_term::{App, Canvas, Key, Press, key_help};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::BOARD_TOP;
use super::chances::draw_chances;
use super::neighbour;
use crate::advice::{Advice, LEGEND};
use crate::entries::reply_line;

const LEFT: u16 = 2;
const BESIDE: u16 = 49;
const REPLIES_SHOWN: usize = 3;

pub(crate) struct Notebook {
    advice: Advice,
    /// The advice before each reply, for taking it back.
    earlier: Vec<Advice>,
    cursor: Cell,
    mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    Aiming,
    Refused(String),
    /// A ship has sunk at the cursor, and the enemy may have said which.
    Naming,
}

impl Notebook {
    pub(crate) fn new(rules: Rules) -> Self {
        let advice = Advice::on(Radar::new(rules)).expect("a fleet fits an empty board");
        let cursor = advice.best().expect("and has a ship afloat");
        Self { advice, earlier: Vec::new(), cursor, mode: Mode::Aiming }
    }

    pub(crate) fn into_advice(self) -> Advice {
        self.advice
    }

    fn rules(&self) -> Rules {
        self.advice.radar().view().rules()
    }

    fn note(&mut self, reply: Reply) -> Mode {
        let mut radar = self.advice.radar().clone();
        if radar.view().reply_at(self.cursor).is_some() {
            return Mode::Refused(format!(
                "{} has its reply already. U takes replies back.",
                self.cursor
            ));
        }
        radar.record(self.cursor, reply);
        let Some(advice) = Advice::on(radar) else {
            let line = reply_line(self.cursor, reply);
            return Mode::Refused(format!(
                "No {} fleet fits \"{line}\" after those replies.",
                self.rules()
            ));
        };
        self.earlier.push(mem::replace(&mut self.advice, advice));
        self.go_to_best()
    }

    fn take_back(&mut self) -> Mode {
        if let (Some(last), Some(before)) =
            (self.advice.radar().view().shots().last(), self.earlier.pop())
        {
            self.cursor = last.at();
            self.advice = before;
        }
        Mode::Aiming
    }

    fn go_to_best(&mut self) -> Mode {
        self.cursor = self.advice.best().unwrap_or(self.cursor);
        Mode::Aiming
    }

    fn press_while_naming(&mut self, key: Key) -> Mode {
        let named = if let Key::Char(letter) = key { self.rules().kind(letter) } else { None };
        match key {
            _ if named.is_some() || key == Key::SPACE => self.note(Reply::Sunk(named)),
            Key::Esc => Mode::Aiming,
            _ => Mode::Naming,
        }
    }

    fn draw_lists(&self, canvas: &mut Canvas<'_>) {
        for (line, row) in self.advice.fleet_lines().into_iter().zip(BOARD_TOP..) {
            canvas.put(BESIDE, row, if row == BOARD_TOP { line.bold() } else { line.into() });
        }
        let shots = self.advice.radar().view().shots().iter().enumerate();
        for ((number, shot), row) in shots.rev().take(REPLIES_SHOWN).zip(BOARD_TOP + 8..) {
            canvas.put(
                BESIDE,
                row,
                format!("{:>3}. {}", number + 1, reply_line(shot.at(), shot.reply())),
            );
        }
    }

    fn naming_keys(&self) -> Line<'static> {
        let entry = |kind: &ShipKind| (kind.letter().to_string(), kind.name());
        let kinds: Vec<_> = self.rules().kinds().iter().map(entry).collect();
        key_help(&Vec::from_iter(kinds.iter().map(|(letter, name)| (letter.as_str(), *name))))
    }
}

impl App for Notebook {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.put(
            1,
            0,
            vec!["BATTLESHIP ADVICE".bold(), format!("   {} rules", self.rules()).into()],
        );
        draw_chances(canvas, LEFT, &self.advice, self.cursor);
        self.draw_lists(canvas);
        canvas.centre(15, LEGEND);
        canvas.centre(18, self.advice.headline().bold());
        match &self.mode {
            Mode::Naming => {
                canvas.centre(20, format!("Which ship sank at {}?", self.cursor));
                canvas.centre(22, self.naming_keys());
                canvas.centre(23, key_help(&[("Space", "they did not say"), ("Esc", "go back")]));
                return;
            }
            Mode::Refused(reason) => canvas.centre(20, reason.as_str().red().bold()),
            Mode::Aiming if self.advice.best().is_none() => {}
            Mode::Aiming => canvas.centre(20, format!("What was the reply at {}?", self.cursor)),
        }
        canvas.centre(
            22,
            key_help(&[("M", "miss"), ("H", "hit"), ("K", "sunk"), ("U", "take back")]),
        );
        canvas.centre(
            23,
            key_help(&[("Arrows WASD", "move"), ("Space", "best shot"), ("Esc", "quit")]),
        );
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        self.mode = match press.key.in_lower_case() {
            key if self.mode == Mode::Naming => self.press_while_naming(key),
            key if key.arrow().is_some() => {
                let next = key.arrow().and_then(|way| neighbour(self.cursor, way));
                self.cursor = next.unwrap_or(self.cursor);
                Mode::Aiming
            }
            // The cursor moves on by itself, so a held key would fill the board.
            _ if press.is_repeat => return ControlFlow::Continue(()),
            Key::Esc => return ControlFlow::Break(()),
            Key::Char('m') => self.note(Reply::Miss),
            Key::Char('h') => self.note(Reply::Hit),
            Key::Char('k') if self.rules().names_sunk_ships() => Mode::Naming,
            Key::Char('k') => self.note(Reply::Sunk(None)),
            Key::Char('u') | Key::Backspace => self.take_back(),
            Key::SPACE => self.go_to_best(),
            _ => Mode::Aiming,
        };
        ControlFlow::Continue(())
    }

    fn advance(&mut self, _: Duration) {}
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use parlour_term::picture;

    use super::*;

    fn type_at(notebook: &mut Notebook, cell: &str, keys: &str) {
        notebook.cursor = cell.parse().unwrap();
        for key in keys.chars() {
            assert!(notebook.press(Key::Char(key).into()).is_continue());
        }
    }

    #[test]
    fn a_reply_is_noted_named_refused_and_taken_back() {
        let mut notebook = Notebook::new(Rules::Classic);
        type_at(&mut notebook, "E5", "m");
        type_at(&mut notebook, "C3", "h");
        type_at(&mut notebook, "C4", "");
        let before_the_sinking = picture(&notebook);
        type_at(&mut notebook, "C4", "k");
        assert_snapshot!("naming", picture(&notebook));
        type_at(&mut notebook, "C4", "c");
        assert!(picture(&notebook).contains("No classic fleet fits \"C4 sunk carrier\""));
        type_at(&mut notebook, "C4", "kd");
        assert_snapshot!("noted", picture(&notebook));
        type_at(&mut notebook, "E5", "h");
        assert!(picture(&notebook).contains("E5 has its reply already"));
        type_at(&mut notebook, "A1", "u");
        assert_eq!(picture(&notebook), before_the_sinking);
    }
}
