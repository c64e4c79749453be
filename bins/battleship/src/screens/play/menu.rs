//! Choosing the opponent and the rules.

use battleship_core::{Mark, RuleOptions, Rules, RulesError, Strategy};
use parlour_term::{Arrow, Canvas, Gesture, Key, Mouse};
use parlour_text::{fitted, harmless};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::Offer;
use super::house_rules::HouseRules;
use super::keys::Keys;
use super::opponent::Opponent;
use crate::screens::board::style_of;
use crate::screens::page::{Foot, wrapped};
use crate::screens::scene::{draw_banner, draw_foot};

const SHIP: [&str; 4] = [
    r"                    |>                  ",
    r"               .----|---.  ||           ",
    r"  ___====[_]___|_o_o_o_o|__||__[_]====__",
    r"  \____________________________________/",
];
const SHIP_TOP: u16 = 1;
const LIST_LEFT: [u16; 2] = [4, 41];
const LIST_WIDTH: u16 = 36;
const NAME_WIDTH: usize = 10;
const LIST_TOP: u16 = 8;
const LINES_SHOWN: usize = 6;
const TERMS_ROW: u16 = 15;
const TERMS_WIDTH: usize = 78;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    /// A place in the list on offer.
    pub(super) opponent: usize,
    pub(super) rules: Rules,
}

pub(super) struct Menu {
    /// The opponents and the presets.
    lists: [List; 2],
    /// The list that the arrows move in.
    focus: usize,
    presets: Vec<Rules>,
    /// They change whichever preset is chosen, as on the command line.
    options: RuleOptions,
    /// What the two give.
    rules: Result<Rules, RulesError>,
    changing: Option<HouseRules>,
}

struct List {
    title: &'static str,
    lines: Vec<String>,
    chosen: usize,
    first_shown: usize,
}

impl Menu {
    pub(super) fn new(offer: &Offer, choice: Choice) -> Self {
        let line =
            |name: &str, note: &str| format!("{} {note}", fitted(&harmless(name), NAME_WIDTH));
        let opponents = offer.opponents.iter().map(|one| line(one.name(), describe_opponent(one)));
        let presets = offer.presets.iter().map(|&rules| line(rules.name(), describe_preset(rules)));
        let preset = offer.presets.iter().position(|&preset| preset == choice.rules.preset());
        Self {
            lists: [
                List::new("Opponent", opponents.collect(), choice.opponent),
                List::new("Rules", presets.collect(), preset.unwrap_or(0)),
            ],
            focus: usize::from(offer.opponents.len() == 1),
            presets: offer.presets.clone(),
            options: offer.options.clone(),
            rules: Ok(choice.rules),
            changing: None,
        }
    }

    fn preset(&self) -> Rules {
        self.presets[self.lists[1].chosen]
    }

    fn update_rules(&mut self) {
        self.rules = self.preset().with(&self.options);
    }

    pub(super) fn options(&self) -> &RuleOptions {
        &self.options
    }

    pub(super) fn is_changing_rules(&self) -> bool {
        self.changing.is_some()
    }

    pub(super) fn cancel_changes(&mut self) {
        self.changing = None;
    }

    /// The choice, when the key confirms it.
    pub(super) fn press(&mut self, key: Key) -> Option<Choice> {
        if let Some(page) = &mut self.changing {
            (self.options, self.changing) = (page.press(key)?, None);
            self.update_rules();
            return None;
        }
        let list = &mut self.lists[self.focus];
        match (key.in_lower_case(), key.arrow()) {
            (Key::SPACE | Key::Enter, _) => {
                return Some(Choice { opponent: self.lists[0].chosen, rules: self.rules.ok()? });
            }
            (Key::Char('c'), _) => {
                self.changing = Some(HouseRules::new(self.preset(), &self.options))
            }
            (_, Some(Arrow::Up)) => list.choose(list.chosen.saturating_sub(1)),
            (_, Some(Arrow::Down)) => list.choose(list.chosen + 1),
            (_, Some(Arrow::Left)) => self.focus = 0,
            (_, Some(Arrow::Right)) => self.focus = 1,
            _ => {}
        }
        self.update_rules();
        None
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        if let Some(page) = &mut self.changing {
            return page.point(mouse);
        }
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
        self.update_rules();
    }

    pub(super) fn keys(&self) -> Keys {
        let keys = Keys::new(&[
            ("Arrows WASD", "choose"),
            ("C", "change the rules"),
            ("Space", "start"),
            ("Esc", "quit"),
        ]);
        match (&self.changing, self.rules) {
            (Some(page), _) => page.keys(),
            (None, Ok(_)) => keys.with_button(Foot::Button, "Start", Key::SPACE),
            (None, Err(_)) => keys,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, offer: &Offer) {
        if let Some(page) = &self.changing {
            return page.draw(canvas);
        }
        let is_changed = self.rules != Ok(self.preset());
        draw_banner(canvas, "Choose your battle", if is_changed { "with house rules" } else { "" });
        draw_ship(canvas, SHIP_TOP);
        for (side, list) in self.lists.iter().enumerate() {
            list.draw(canvas, LIST_LEFT[side], side == self.focus);
        }
        draw_terms(canvas, self.rules);
        if !offer.fleets.is_empty() && self.rules.is_ok_and(|rules| offer.fleet(rules).is_none()) {
            let warning = "Your fleet file breaks these rules, so you will place ships on screen.";
            draw_foot(canvas, Foot::Message, warning.red().bold());
        }
    }
}

pub(super) fn draw_ship(canvas: &mut Canvas<'_>, top: u16) {
    for (line, row) in SHIP.into_iter().zip(top..) {
        canvas.centre(row, line.bold());
    }
    let waves = Span::styled(" ~  ~~  ".repeat(9), style_of(Mark::Water));
    canvas.centre(top + SHIP.len() as u16, waves);
}

/// The rules in words, or why they cannot be.
pub(super) fn draw_terms(canvas: &mut Canvas<'_>, rules: Result<Rules, RulesError>) {
    let text =
        rules.map_or_else(|cause| format!("Not possible: {cause}."), |rules| rules.in_words());
    for (line, row) in wrapped(&text, TERMS_WIDTH).into_iter().zip(TERMS_ROW..) {
        canvas.centre(row, if rules.is_ok() { line.into() } else { line.red().bold() });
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

fn describe_opponent(opponent: &Opponent) -> &'static str {
    match opponent {
        Opponent::Human => "a friend, here",
        Opponent::External { .. } => "your program",
        Opponent::BuiltIn(Strategy::Admiral) => "hardest to outwit",
        Opponent::BuiltIn(Strategy::Expert) => "weighs every fleet",
        Opponent::BuiltIn(Strategy::Density) => "searches with care",
        Opponent::BuiltIn(Strategy::Adjacent) => "follows up a hit",
        Opponent::BuiltIn(Strategy::Random) => "shoots anywhere",
        Opponent::BuiltIn(_) => "built in",
    }
}

/// What tells it from the others.
fn describe_preset(preset: Rules) -> &'static str {
    match preset {
        Rules::Standard => "ten ships, in turn",
        Rules::Course => "a hit shoots again",
        Rules::Classic => "five big ships",
        Rules::Sea => "the paper game",
        Rules::Utec => "four ships",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_described() {
        assert!(Rules::ALL.iter().all(|&rules| !describe_preset(rules).is_empty()));
    }
}
