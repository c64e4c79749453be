//! `advise` without a file: a board on which to note the replies of a game that is played elsewhere.

use std::mem;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use battleship_core::{Advice, Cell, Naming, Radar, Rules, notation};
use battleship_files::input::{NotedShot, reply_named};
use parlour_term::{App, Canvas, Key, Press, key_help};
use parlour_text::Source;
use ratatui::layout::Size as Area;
use ratatui::style::Stylize;

use super::board::draw_chances;
use super::moved;
use super::page::{Foot, Page};
use super::scene::{draw_banner, draw_foot, rules_name};
use crate::heat_map::{self, LEGEND, SQUARE_WIDTH};

const LEFT: u16 = 2;
/// The columns of the margins, and of the lists beside the board.
const BESIDE: u16 = 40;
const REPLIES_SHOWN: usize = 3;
const LONGEST_LINE: usize = 30;

pub(crate) struct Notebook {
    position: Position,
    /// Each reply, with the position before it for taking it back.
    noted: Vec<(NotedShot, Position)>,
    cursor: Cell,
    typed: String,
    refusal: Option<String>,
    window: Area,
}

struct Position {
    advice: Advice,
    /// The shots in a turn. It depends on the player's own ships, so they must tell us.
    salvo_size: usize,
    /// How many of this turn's replies are still to come.
    unanswered: usize,
    /// The advised cells among those. A salvo is aimed before any reply, so no reply changes them.
    due: Vec<Cell>,
}

impl Position {
    fn at_start_of_turn(advice: Advice, salvo_size: usize) -> Self {
        let due = advice.best_cells().into_iter().take(salvo_size).collect();
        Self { advice, salvo_size, unanswered: salvo_size, due }
    }

    /// The player may have fired at another cell than those advised. It replaces the least likely.
    fn after_reply(&self, at: Cell, advice: Advice) -> Self {
        let (salvo_size, unanswered) = (self.salvo_size, self.unanswered - 1);
        let due =
            Vec::from_iter(self.due.iter().copied().filter(|&cell| cell != at).take(unanswered));
        if due.is_empty() || advice.best().is_none() {
            Self::at_start_of_turn(advice, salvo_size)
        } else {
            Self { advice, salvo_size, unanswered, due }
        }
    }
}

impl Notebook {
    pub(crate) fn new(rules: Rules) -> Self {
        let radar = Radar::new(rules);
        let advice = Advice::new(&radar.view()).expect("a fleet fits an empty board");
        let position = Position::at_start_of_turn(advice, radar.view().salvo_size());
        Self {
            cursor: *position.due.first().expect("and has a ship afloat"),
            position,
            noted: Vec::new(),
            typed: String::new(),
            refusal: None,
            window: Canvas::SMALLEST,
        }
    }

    pub(crate) fn advice(&self) -> &Advice {
        &self.position.advice
    }

    pub(crate) fn replies(&self) -> impl Iterator<Item = NotedShot> {
        self.noted.iter().map(|&(shot, _)| shot)
    }

    fn rules(&self) -> Rules {
        self.advice().radar().view().rules()
    }

    fn page(&self) -> Page {
        Page::of_one_board(self.rules().size(), self.window, BESIDE)
    }

    /// A line of a shots file. Without a cell it is about the cursor, and a cell alone moves that.
    fn enter(&mut self, line: &str) -> Result<(), String> {
        let (first_word, rest) = line.split_once(' ').unwrap_or((line, ""));
        if line.is_empty() {
            self.go_to_best();
        } else if line.eq_ignore_ascii_case("undo") {
            let (shot, before) = self.noted.pop().ok_or("There is no reply to take back.")?;
            (self.cursor, self.position) = (shot.cell(), before);
        } else if self.rules().has_salvoes() && first_word.eq_ignore_ascii_case("salvo") {
            self.begin_salvo(rest.trim())?;
        } else if reply_named(first_word).is_some() {
            self.enter(&format!("{} {line}", self.cursor))?;
        } else {
            let source = Source::from_bytes("", line.as_bytes()).map_err(|_| "That is no shot.")?;
            match notation::cell(source.all().text(), self.rules().size()) {
                Ok(cell) => self.cursor = cell,
                Err(mistake) if mistake.is_off_board() => {
                    return Err(format!("Not noted: {mistake}."));
                }
                Err(_) => match NotedShot::read(source.all(), self.rules()) {
                    Ok(shot) => self.note(shot)?,
                    Err(error) => return Err(format!("Not noted: {}.", error.cause())),
                },
            }
        }
        Ok(())
    }

    fn begin_salvo(&mut self, shots: &str) -> Result<(), String> {
        let most = self.rules().ships().len();
        let shots = shots.parse().ok().filter(|shots| (1..=most).contains(shots));
        let shots = shots.ok_or(format!("After salvo, say how many shots: from 1 to {most}."))?;
        self.position = Position::at_start_of_turn(self.advice().clone(), shots);
        self.go_to_best();
        Ok(())
    }

    fn note(&mut self, shot: NotedShot) -> Result<(), String> {
        let mut radar = self.advice().radar().clone();
        if radar.view().reply_at(shot.cell()).is_some() {
            return Err(format!("{} has its reply already.", shot.cell()));
        }
        shot.record_in(&mut radar);
        let advice = Advice::new(&radar.view())
            .ok_or_else(|| format!("No fleet fits \"{shot}\" after those replies."))?;
        let next = self.position.after_reply(shot.cell(), advice);
        self.noted.push((shot, mem::replace(&mut self.position, next)));
        self.go_to_best();
        Ok(())
    }

    fn go_to_best(&mut self) {
        self.cursor = self.position.due.first().copied().unwrap_or(self.cursor);
    }

    fn headline(&self) -> String {
        let Position { advice, salvo_size, unanswered, due } = &self.position;
        if !self.rules().has_salvoes() || due.is_empty() {
            return heat_map::headline(advice);
        }
        let cells = Vec::from_iter(due.iter().map(Cell::to_string)).join(" ");
        let title = if unanswered == salvo_size { "Best salvo" } else { "Rest of the salvo" };
        format!("{title}: {cells}")
    }

    fn hint(&self) -> String {
        let (rules, at) = (self.rules(), self.cursor);
        let named = rules.kinds().first().filter(|_| rules.naming() == Naming::Hit);
        let ship = named.map_or(String::new(), |kind| format!(" {kind}"));
        format!("Type miss, hit or sunk for {at}, or a line such as B3 hit{ship}.")
    }

    /// The ships afloat, and under them as many of the latest replies as there are rows for.
    fn draw_lists(&self, canvas: &mut Canvas<'_>, left: u16, rows: Range<u16>) {
        let fleet = heat_map::fleet_lines(self.advice()).into_iter().enumerate();
        let fleet = fleet.map(|(place, line)| if place == 0 { line.bold() } else { line.into() });
        let latest = self.noted.iter().enumerate().rev().take(REPLIES_SHOWN);
        let latest = latest.map(|(place, (shot, _))| format!("{:>2}. {shot}", place + 1).into());
        for (line, row) in fleet.chain(["".into()]).chain(latest).zip(rows) {
            canvas.put(left, row, line);
        }
    }
}

impl App for Notebook {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (page, rules) = (self.page(), self.rules());
        let grid = page.grid(LEFT).with_squares_at_least(SQUARE_WIDTH as u16);
        let prompt = Foot::Message.row(page.canvas);
        draw_banner(canvas, &format!("advice under {}", rules_name(rules)), "");
        let salvo = if rules.has_salvoes() { &self.position.due[..] } else { &[] };
        draw_chances(canvas, grid, self.advice(), self.cursor, salvo);
        self.draw_lists(canvas, grid.right() + 2, 2..prompt - 5);

        canvas.put(LEFT, prompt - 5, LEGEND);
        canvas.put(LEFT, prompt - 3, self.headline().bold());
        if rules.has_salvoes() {
            let hint = "When you lose a ship, type salvo and the number that you have left.";
            canvas.put(LEFT, prompt - 2, hint);
        }
        canvas.put(LEFT, prompt - 1, self.hint());
        canvas.put(LEFT, prompt, vec!["> ".bold(), self.typed.as_str().bold(), " ".reversed()]);
        if let Some(refusal) = &self.refusal {
            canvas.put(LEFT, prompt + 1, refusal.as_str().red().bold());
        }
        let keys = [("Enter", "note"), ("undo", "take back"), ("Arrows", "move"), ("Esc", "quit")];
        draw_foot(canvas, Foot::Keys, key_help(&keys));
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        self.refusal = None;
        match press.key {
            Key::Arrow(way) => self.cursor = moved(self.cursor, way, self.rules().size()),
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

    fn resize(&mut self, window: Area) {
        self.window = window;
    }

    fn size(&self) -> Area {
        self.page().canvas
    }

    fn advance(&mut self, _: Duration) {}
}

#[cfg(test)]
mod tests {
    use battleship_core::RuleOptions;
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
        assert!(enter(notebook, "sunk carrier").contains("No fleet fits \"C4 sunk carrier"));
        assert_snapshot!("noted", enter(notebook, "sunk destroyer"));
        assert!(enter(notebook, "E5 hit").contains("E5 has its reply already"));
        assert!(enter(notebook, "E6 hot").contains("\"hot\" is no reply"));
        assert_eq!(enter(notebook, "undo"), before_the_sinking);
    }

    #[test]
    fn a_salvo_is_advised_whole_and_stays_until_its_replies_are_in() {
        let options = RuleOptions::default().size("6x5".parse().unwrap()).ships([4, 3, 2]);
        let rules = Rules::Classic.with(&options.salvo(true).names(Naming::Hit)).unwrap();
        let notebook = &mut Notebook::new(rules);
        let first = notebook.position.due.clone();
        assert_eq!(first, notebook.advice().best_cells()[..3]);
        let headline = heat_map::headline(notebook.advice());
        assert!(headline.ends_with(&format!(": {} {} {}.", first[0], first[1], first[2])));
        assert_snapshot!("salvo", enter(notebook, "hit cruiser"));
        assert_eq!(notebook.position.due, first[1..]);
        enter(notebook, "A1 miss");
        assert_eq!(notebook.position.due, first[1..2]);
        assert!(enter(notebook, "miss").contains("Best salvo"));
        assert!(enter(notebook, "salvo 4").contains("from 1 to 3"));
        enter(notebook, "salvo 2");
        assert_eq!(notebook.position.due, notebook.advice().best_cells()[..2]);
        assert!(enter(notebook, "G1").contains("Not noted"));

        notebook.resize(Area::new(120, 40));
        assert!(notebook.size().height > 30 && picture(notebook).contains("Best salvo"));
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
