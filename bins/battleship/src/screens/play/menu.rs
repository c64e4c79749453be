//! Choosing the opponent and the rules.

use battleship_core::{Mark, Player, Rules, Strategy};
use parlour_term::{Arrow, Canvas, Gesture, Key, Mouse};
use parlour_text::{fitted, harmless};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::keys::Keys;
use super::opponent::Opponent;
use crate::screens::board::style_of;
use crate::screens::scene::draw_banner;

const SHIP: [&str; 4] = [
    r"                    |>                  ",
    r"               .----|---.  ||           ",
    r"  ___====[_]___|_o_o_o_o|__||__[_]====__",
    r"  \____________________________________/",
];
const SHIP_TOP: u16 = 2;
const LIST_LEFT: [u16; 2] = [4, 41];
const LIST_WIDTH: u16 = 36;
const NAME_WIDTH: usize = 10;
const LIST_TOP: u16 = 9;
const LINES_SHOWN: usize = 6;
const TERMS_ROW: u16 = 16;

/// Places in the lists on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) opponent: usize,
    pub(super) rules: usize,
}

pub(super) struct Menu {
    /// The opponents and the rules.
    lists: [List; 2],
    rules: Vec<Rules>,
    /// The list that the arrows move in.
    focus: usize,
}

struct List {
    title: &'static str,
    lines: Vec<String>,
    chosen: usize,
    first_shown: usize,
}

impl Menu {
    pub(super) fn new(opponents: &[Opponent], rules: &[Rules], choice: Choice) -> Self {
        let line =
            |name: &str, note: &str| format!("{} {note}", fitted(&harmless(name), NAME_WIDTH));
        let bots = opponents.iter().map(|bot| line(bot.name(), describe_bot(bot))).collect();
        let rule_sets = rules.iter().map(|&rules| line(rules.name(), describe(rules).0)).collect();
        let lists = [
            List::new("Opponent", bots, choice.opponent),
            List::new("Rules", rule_sets, choice.rules),
        ];
        Self { lists, rules: rules.to_vec(), focus: usize::from(opponents.len() == 1) }
    }

    fn choice(&self) -> Choice {
        Choice { opponent: self.lists[0].chosen, rules: self.lists[1].chosen }
    }

    /// The choice, when the key confirms it.
    pub(super) fn press(&mut self, key: Key) -> Option<Choice> {
        let list = &mut self.lists[self.focus];
        match key.arrow() {
            Some(Arrow::Up) => list.choose(list.chosen.saturating_sub(1)),
            Some(Arrow::Down) => list.choose(list.chosen + 1),
            Some(Arrow::Left) => self.focus = 0,
            Some(Arrow::Right) => self.focus = 1,
            None => {}
        }
        matches!(key, Key::SPACE | Key::Enter).then(|| self.choice())
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        let is_under = |&left: &u16| (left..left + LIST_WIDTH).contains(&mouse.column);
        let Some(side) = LIST_LEFT.iter().position(is_under) else { return };
        let list = &mut self.lists[side];
        match (mouse.gesture, mouse.row.checked_sub(LIST_TOP).map(usize::from)) {
            (Gesture::Click, Some(line)) if line < LINES_SHOWN.min(list.lines.len()) => {
                list.choose(list.first_shown + line)
            }
            (Gesture::WheelUp, _) => list.choose(list.chosen.saturating_sub(1)),
            (Gesture::WheelDown, _) => list.choose(list.chosen + 1),
            _ => return,
        }
        self.focus = side;
    }

    pub(super) fn keys(&self) -> Keys {
        Keys::new(&[("Arrows WASD", "choose"), ("Space", "start"), ("Esc", "quit")])
            .with_button("Start")
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        draw_banner(canvas, "Choose your battle", "");
        for (line, row) in SHIP.into_iter().zip(SHIP_TOP..) {
            canvas.centre(row, line.bold());
        }
        let waves = Span::styled(" ~  ~~  ".repeat(9), style_of(Mark::Water));
        canvas.centre(SHIP_TOP + SHIP.len() as u16, waves);
        for (side, list) in self.lists.iter().enumerate() {
            list.draw(canvas, LIST_LEFT[side], side == self.focus);
        }
        for (line, row) in describe(self.rules[self.choice().rules]).1.into_iter().zip(TERMS_ROW..)
        {
            canvas.centre(row, line);
        }
    }
}

impl List {
    fn new(title: &'static str, lines: Vec<String>, chosen: usize) -> Self {
        let mut list = Self { title, lines, chosen: 0, first_shown: 0 };
        list.choose(chosen);
        list
    }

    fn choose(&mut self, line: usize) {
        self.chosen = line.min(self.lines.len() - 1);
        let earliest = (self.chosen + 1).saturating_sub(LINES_SHOWN);
        self.first_shown = self.first_shown.clamp(earliest, self.chosen);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, left: u16, has_focus: bool) {
        let mut title = self.title.to_owned();
        if self.lines.len() > LINES_SHOWN {
            title += &format!(", {} of {}", self.chosen + 1, self.lines.len());
        }
        canvas.put(left + 2, LIST_TOP - 1, title.bold());
        let shown = self.lines.iter().enumerate().skip(self.first_shown).take(LINES_SHOWN);
        for ((place, line), row) in shown.zip(LIST_TOP..) {
            let line = match (place == self.chosen, has_focus) {
                (true, true) => {
                    fitted(&format!("> (*) {line}"), LIST_WIDTH.into()).bold().reversed()
                }
                (true, false) => format!("  (*) {line}").bold(),
                (false, _) => format!("  ( ) {line}").into(),
            };
            canvas.put(left, row, line);
        }
    }
}

fn describe_bot(opponent: &Opponent) -> &'static str {
    let Player::Bot(strategy) = opponent.player() else { return "your program" };
    match strategy {
        Strategy::Admiral => "hardest to outwit",
        Strategy::Expert => "weighs every fleet",
        Strategy::Density => "searches with care",
        Strategy::Adjacent => "follows up a hit",
        Strategy::Random => "shoots anywhere",
        _ => "built in",
    }
}

/// A few words for the list, and the rules in brief.
fn describe(rules: Rules) -> (&'static str, [&'static str; 2]) {
    match rules {
        Rules::Standard => (
            "ten ships, in turn",
            [
                "Ten ships, which may touch. One shot a turn.",
                "The first to hit 18 of the 20 cells wins.",
            ],
        ),
        Rules::Course => (
            "a hit shoots again",
            [
                "Ten ships, which may touch. A hit shoots again. Sink them all,",
                "and the bot still has one last shot to draw.",
            ],
        ),
        Rules::Classic => (
            "five big ships",
            [
                "Five ships, which may touch. One shot a turn.",
                "You are told which ship you sank. Sink them all to win.",
            ],
        ),
        Rules::Sea => (
            "the paper game",
            [
                "Ten ships, which may not touch, even at a corner.",
                "A hit shoots again. Sink them all to win.",
            ],
        ),
        Rules::Utec => (
            "four ships",
            ["Four ships, which may touch. One shot a turn.", "Sink them all to win."],
        ),
        _ => ("", [""; 2]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_is_described() {
        assert!(Rules::ALL.iter().all(|&rules| !describe(rules).0.is_empty()));
    }
}
