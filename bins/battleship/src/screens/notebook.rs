//! `advise` without a file: a board on which to note the replies of a game that is played elsewhere.

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use battleship_core::{Advice, Cell, Radar, Rules, notation};
use battleship_files::input::{NotedShot, reply_named};
use parlour_term::{App, Canvas, Key, Press, key_help};
use parlour_text::Source;
use ratatui::style::Stylize;

use super::board::{BOARD_TOP, draw_chances};
use super::neighbour;
use super::scene::draw_banner;
use crate::heat_map::{self, LEGEND};

const LEFT: u16 = 2;
const BESIDE: u16 = 49;
const REPLIES_SHOWN: usize = 3;
const LONGEST_LINE: usize = 30;

pub(crate) struct Notebook {
    advice: Advice,
    /// Each reply, with the advice before it for taking it back.
    noted: Vec<(NotedShot, Advice)>,
    cursor: Cell,
    typed: String,
    refusal: Option<String>,
}

impl Notebook {
    pub(crate) fn new(rules: Rules) -> Self {
        let advice = Advice::new(&Radar::new(rules).view()).expect("a fleet fits an empty board");
        let cursor = advice.best().expect("and has a ship afloat");
        Self { advice, noted: Vec::new(), cursor, typed: String::new(), refusal: None }
    }

    pub(crate) fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(crate) fn replies(&self) -> impl Iterator<Item = NotedShot> {
        self.noted.iter().map(|&(shot, _)| shot)
    }

    fn rules(&self) -> Rules {
        self.advice.radar().view().rules()
    }

    /// A line of a shots file. Without a cell it is about the cursor, and a cell alone moves that.
    fn enter(&mut self, line: &str) -> Result<(), String> {
        let first_word = line.split(' ').next().unwrap_or_default();
        if line.is_empty() {
            self.go_to_best();
        } else if line.eq_ignore_ascii_case("undo") {
            let (shot, before) = self.noted.pop().ok_or("There is no reply to take back.")?;
            (self.cursor, self.advice) = (shot.cell(), before);
        } else if reply_named(first_word).is_some() {
            self.enter(&format!("{} {line}", self.cursor))?;
        } else {
            let source = Source::from_bytes("", line.as_bytes()).map_err(|_| "That is no shot.")?;
            match notation::cell(source.all().text(), battleship_core::Size::TEN_BY_TEN) {
                Ok(cell) => self.cursor = cell,
                Err(_) => match NotedShot::read(source.all(), self.rules()) {
                    Ok(shot) => self.note(shot)?,
                    Err(error) => return Err(format!("Not noted: {}.", error.cause())),
                },
            }
        }
        Ok(())
    }

    fn note(&mut self, shot: NotedShot) -> Result<(), String> {
        let mut radar = self.advice.radar().clone();
        if radar.view().reply_at(shot.cell()).is_some() {
            return Err(format!("{} has its reply already.", shot.cell()));
        }
        shot.record_in(&mut radar);
        let advice = Advice::new(&radar.view()).ok_or_else(|| {
            format!("No {} fleet fits \"{shot}\" after those replies.", self.rules())
        })?;
        self.noted.push((shot, mem::replace(&mut self.advice, advice)));
        self.go_to_best();
        Ok(())
    }

    fn go_to_best(&mut self) {
        self.cursor = self.advice.best().unwrap_or(self.cursor);
    }

    fn draw_lists(&self, canvas: &mut Canvas<'_>) {
        for (line, row) in heat_map::fleet_lines(&self.advice).into_iter().zip(BOARD_TOP..) {
            canvas.put(BESIDE, row, if row == BOARD_TOP { line.bold() } else { line.into() });
        }
        let latest = self.noted.iter().enumerate().rev().take(REPLIES_SHOWN);
        for ((number, (shot, _)), row) in latest.zip(BOARD_TOP + 8..) {
            canvas.put(BESIDE, row, format!("{:>3}. {shot}", number + 1));
        }
    }
}

impl App for Notebook {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        draw_banner(canvas, &format!("advice under {} rules", self.rules()), "");
        draw_chances(canvas, LEFT, &self.advice, self.cursor);
        self.draw_lists(canvas);
        canvas.centre(15, LEGEND);
        canvas.put(LEFT, 17, heat_map::headline(&self.advice).bold());
        let hint = format!("Type miss, hit or sunk for {}, or a line such as B7 hit.", self.cursor);
        canvas.put(LEFT, 19, hint);
        canvas.put(LEFT, 20, vec!["> ".bold(), self.typed.as_str().bold(), " ".reversed()]);
        if let Some(refusal) = &self.refusal {
            canvas.put(LEFT, 21, refusal.as_str().red().bold());
        }
        let keys = [("Enter", "note"), ("undo", "take back"), ("Arrows", "move"), ("Esc", "quit")];
        canvas.centre(23, key_help(&keys));
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        self.refusal = None;
        match press.key {
            Key::Arrow(way) => self.cursor = neighbour(self.cursor, way).unwrap_or(self.cursor),
            Key::Char(typed) if self.typed.chars().count() < LONGEST_LINE => self.typed.push(typed),
            Key::Char(_) => {}
            Key::Backspace => drop(self.typed.pop()),
            Key::Enter => {
                let line = mem::take(&mut self.typed);
                self.refusal = self.enter(line.trim()).err();
            }
            Key::Esc if self.typed.is_empty() && !press.is_repeat => return ControlFlow::Break(()),
            Key::Esc => self.typed.clear(),
        }
        ControlFlow::Continue(())
    }

    fn advance(&mut self, _: Duration) {}
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use parlour_term::picture;

    use super::*;

    fn enter(notebook: &mut Notebook, line: &str) -> String {
        for key in line.chars().map(Key::Char).chain([Key::Enter]) {
            assert!(notebook.press(key.into()).is_continue());
        }
        picture(notebook)
    }

    #[test]
    fn a_reply_is_noted_refused_and_taken_back() {
        let notebook = &mut Notebook::new(Rules::Classic);
        enter(notebook, "e5 miss");
        enter(notebook, "C3 hit");
        let before_the_sinking = enter(notebook, "C4");
        assert!(
            enter(notebook, "sunk carrier").contains("No classic fleet fits \"C4 sunk carrier")
        );
        assert_snapshot!("noted", enter(notebook, "sunk destroyer"));
        assert!(enter(notebook, "E5 hit").contains("E5 has its reply already"));
        assert!(enter(notebook, "E6 hot").contains("\"hot\" is no reply"));
        assert_eq!(enter(notebook, "undo"), before_the_sinking);
    }

    #[test]
    fn a_cell_alone_moves_the_cursor_and_notes_nothing() {
        let notebook = &mut Notebook::new(Rules::Classic);
        for cell in ["B7", "H7", "A1", "D10"] {
            enter(notebook, cell);
            assert_eq!((notebook.cursor.to_string(), notebook.replies().count()), (cell.into(), 0));
        }
    }
}
