//! The page of the menu on which a preset is changed.

use std::mem;

use battleship_core::{Fleet, Naming, Rng, RuleOptions, Rules, RulesError, Seat, Seed, Size};
use parlour_term::{Arrow, Canvas, Gesture, Key, Mouse};
use parlour_text::counted;
use ratatui::style::Stylize;

use super::keys::Keys;
use super::menu::draw_terms;
use crate::screens::board::Board;
use crate::screens::page::{Foot, Page};
use crate::screens::scene::draw_banner;

const LEFT: u16 = 2;
const TOP: u16 = 3;
const LABEL_WIDTH: usize = 21;
const VALUE_WIDTH: usize = 11;
/// Twelve lengths of two digits, with commas.
const LONGEST_SHIPS: usize = 35;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Columns,
    Rows,
    Touch,
    Again,
    Names,
    Salvo,
    Ships,
}

impl Field {
    /// From the top. The ships come last, since a long list of them takes the next row.
    const ALL: [Self; 7] = [
        Self::Columns,
        Self::Rows,
        Self::Touch,
        Self::Again,
        Self::Names,
        Self::Salvo,
        Self::Ships,
    ];

    fn label(self) -> &'static str {
        match self {
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::Touch => "Ships may touch",
            Self::Again => "A hit shoots again",
            Self::Names => "A ship is named",
            Self::Salvo => "Salvoes",
            Self::Ships => "Fleet",
        }
    }
}

/// What the page shows. It may break the rules while the player is on the way to what they want.
#[derive(Clone, PartialEq, Eq)]
struct Values {
    size: Size,
    touch: bool,
    again: bool,
    names: Naming,
    salvo: bool,
    /// As typed.
    ships: String,
}

impl Values {
    fn of(preset: Rules, options: &RuleOptions) -> Self {
        let lengths = options.ships.clone().unwrap_or_else(|| preset.lengths());
        let salvo = options.salvo.unwrap_or(preset.has_salvoes());
        Self {
            size: options.size.unwrap_or(preset.size()),
            touch: options.touch.unwrap_or(preset.lets_ships_touch()),
            again: options.again.unwrap_or(preset.hit_shoots_again() && !salvo),
            names: options.names.unwrap_or(preset.naming()),
            salvo,
            ships: Vec::from_iter(lengths.iter().map(usize::to_string)).join(","),
        }
    }

    fn lengths(&self) -> Vec<usize> {
        self.ships.split(',').filter_map(|number| number.parse().ok()).collect()
    }

    /// Only what differs from the preset, so that the rest follows a change of preset.
    fn options(&self, preset: Rules) -> RuleOptions {
        fn changed<T: PartialEq>(value: T, before: T) -> Option<T> {
            (value != before).then_some(value)
        }
        let before = Self::of(preset, &RuleOptions::default());
        let mut options = RuleOptions::default();
        options.size = changed(self.size, before.size);
        options.ships = changed(self.lengths(), before.lengths());
        options.touch = changed(self.touch, before.touch);
        options.again = changed(self.again, before.again && !self.salvo);
        options.names = changed(self.names, before.names);
        options.salvo = changed(self.salvo, before.salvo);
        options
    }

    /// One step up or down.
    fn change(&mut self, field: Field, step: isize) {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        let sized = |columns, rows| Size::new(columns, rows).unwrap_or(self.size);
        match field {
            Field::Columns => self.size = sized(columns.saturating_add_signed(step), rows),
            Field::Rows => self.size = sized(columns, rows.saturating_add_signed(step)),
            Field::Touch => self.touch = !self.touch,
            Field::Again => self.again = !self.again,
            Field::Salvo => (self.salvo, self.again) = (!self.salvo, self.again && self.salvo),
            Field::Names => {
                let mut all =
                    Naming::ALL.into_iter().cycle().skip_while(|&names| names != self.names);
                let ahead = step.rem_euclid(Naming::ALL.len() as isize) as usize;
                self.names = all.nth(ahead).unwrap_or(self.names);
            }
            Field::Ships if step < 0 => self.ships.truncate(self.ships.rfind(',').unwrap_or(0)),
            Field::Ships => {
                let another = format!(",{}", self.lengths().last().unwrap_or(&1));
                another.chars().for_each(|character| self.type_in(character));
            }
        }
    }

    /// Anything but a digit parts two lengths.
    fn type_in(&mut self, character: char) {
        if self.ships.len() >= LONGEST_SHIPS {
            return;
        }
        if character.is_ascii_digit() {
            // No length has a third digit.
            if self.ships.rsplit(',').next().is_some_and(|last| last.len() < 2) {
                self.ships.push(character);
            }
        } else if self.ships.ends_with(|last: char| last.is_ascii_digit()) {
            self.ships.push(',');
        }
    }

    fn text(&self, field: Field) -> String {
        let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_owned();
        match field {
            Field::Columns => self.size.columns().to_string(),
            Field::Rows => self.size.rows().to_string(),
            Field::Touch => yes_or_no(self.touch),
            Field::Again => yes_or_no(self.again),
            Field::Salvo => yes_or_no(self.salvo),
            Field::Names if self.names == Naming::Never => "never".to_owned(),
            Field::Names if self.names == Naming::Sunk => "when sunk".to_owned(),
            Field::Names => "when hit".to_owned(),
            Field::Ships => counted(self.lengths().len(), "ship"),
        }
    }
}

pub(super) struct HouseRules {
    preset: Rules,
    values: Values,
    /// A place in [`Field::ALL`].
    focus: usize,
    /// Whether the last key edited the lengths. If not, a digit begins a new list.
    is_typing: bool,
    /// A fleet under the values, or why there is none. It is too slow to find for every frame.
    sample: Result<Fleet, RulesError>,
}

impl HouseRules {
    pub(super) fn new(preset: Rules, options: &RuleOptions) -> Self {
        let values = Values::of(preset, options);
        Self { preset, sample: sample(preset, &values), values, focus: 0, is_typing: false }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Values)) {
        let before = self.values.clone();
        edit(&mut self.values);
        if self.values != before {
            self.sample = sample(self.preset, &self.values);
        }
    }

    /// The options, when the key confirms ones that make a game.
    pub(super) fn press(&mut self, key: Key) -> Option<RuleOptions> {
        let (field, preset) = (Field::ALL[self.focus], self.preset);
        let was_typing = mem::take(&mut self.is_typing);
        match (key.in_lower_case(), key.arrow()) {
            (Key::Char(typed @ ('0'..='9' | ',' | ' ')), _) if field == Field::Ships => {
                if !was_typing && typed.is_ascii_digit() {
                    self.values.ships.clear();
                }
                self.is_typing = true;
                self.edit(|values| values.type_in(typed))
            }
            (Key::Backspace, _) if field == Field::Ships => {
                self.is_typing = true;
                self.edit(|values| _ = values.ships.pop())
            }
            (Key::Enter, _) if self.sample.is_ok() => return Some(self.values.options(preset)),
            (Key::Char('r'), _) => {
                self.edit(|values| *values = Values::of(preset, &RuleOptions::default()))
            }
            (_, Some(Arrow::Up)) => self.focus = self.focus.saturating_sub(1),
            (_, Some(Arrow::Down)) => self.focus = (self.focus + 1).min(Field::ALL.len() - 1),
            (_, Some(Arrow::Left)) => self.edit(|values| values.change(field, -1)),
            (Key::SPACE, _) | (_, Some(Arrow::Right)) => {
                self.edit(|values| values.change(field, 1))
            }
            _ => {}
        }
        None
    }

    /// A click on the left half of a value lowers it, and one on the right half raises it.
    pub(super) fn point(&mut self, mouse: Mouse) {
        let place = mouse.row.checked_sub(TOP).map(usize::from);
        let Some((place, &field)) = place.and_then(|at| Some((at, Field::ALL.get(at)?))) else {
            return;
        };
        let along = usize::from(mouse.column).checked_sub(usize::from(LEFT) + 2 + LABEL_WIDTH);
        let step = match (mouse.gesture, along) {
            (_, Some(along)) if along >= VALUE_WIDTH + 2 => return,
            (Gesture::Click, None) => None,
            (Gesture::Click, Some(along)) => Some(if along <= VALUE_WIDTH / 2 { -1 } else { 1 }),
            (Gesture::WheelUp, _) => Some(1),
            (Gesture::WheelDown, _) => Some(-1),
            _ => return,
        };
        self.focus = place;
        self.edit(|values| step.into_iter().for_each(|step| values.change(field, step)));
    }

    pub(super) fn keys(&self) -> Keys {
        let keys =
            [("Arrows WASD", "change"), ("R", "reset"), ("Enter", "done"), ("Esc", "cancel")];
        match self.sample {
            Ok(_) => Keys::new(&keys).with_button(Foot::Button, "Done", Key::Enter),
            Err(_) => Keys::new(&keys),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        draw_banner(canvas, &format!("Change the {} rules", self.preset), "");
        for (place, field) in Field::ALL.into_iter().enumerate() {
            let (label, value) = (field.label(), self.values.text(field));
            let line = format!("{label:<LABEL_WIDTH$}<{value:^VALUE_WIDTH$}>");
            let line = if place == self.focus {
                format!("> {line}").bold().reversed()
            } else {
                format!("  {line}").into()
            };
            canvas.put(LEFT, TOP + place as u16, line);
        }
        let (row, ships) = (TOP + Field::ALL.len() as u16, self.values.ships.as_str());
        if Field::ALL[self.focus] == Field::Ships {
            canvas.put(LEFT + 2, row, vec![ships.bold(), " ".reversed()]);
            canvas.put(LEFT + 2, row + 2, "Type the lengths, as in 4,3,3,2.");
        } else {
            canvas.put(LEFT + 2, row, ships);
        }
        if let Ok(fleet) = &self.sample {
            let page = Page::of_two_boards(fleet.rules().size(), Canvas::SMALLEST);
            let mut grid = page.side(Seat::Second);
            grid.top -= 1;
            Board::of(fleet.rules(), fleet.ships()).draw(canvas, grid);
        }
        draw_terms(canvas, self.sample.as_ref().map(Fleet::rules).map_err(|&cause| cause));
    }
}

fn sample(preset: Rules, values: &Values) -> Result<Fleet, RulesError> {
    let rules = preset.with(&values.options(preset))?;
    Ok(Fleet::random(rules, &mut Rng::new(Seed::new(0))))
}
