//! After a game: each of the person's shots, beside the chances at that moment.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use battleship_core::{Cell, Fleet, Game, Rules, Shot};
use parlour_term::{Arrow, Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;

use super::keys::Keys;
use crate::advice::{Advice, LEGEND, radar_after};
use crate::opponent::{BOT, PERSON};
use crate::record::result_name;
use crate::screens::board::{Board, CELL_WIDTH};
use crate::screens::chances::draw_chances;
use crate::screens::scene::{KEYS_ROW, draw_banner, draw_title, terms};

const WATERS_LEFT: u16 = 0;
const CHANCES_LEFT: u16 = 36;
const VERDICT_ROW: u16 = 15;
const LIST_ROW: u16 = 18;
const COSTLIEST_LISTED: usize = 3;
/// The chances are within a point of the truth, so a smaller gap may be none.
const LEAST_COST: u32 = 3;

pub(super) struct Review {
    rules: Rules,
    fleet: Fleet,
    shots: Vec<Shot>,
    /// For the first so many shots. The rest are on their way, since each takes tens of milliseconds.
    weighed: Vec<Weighed>,
    coming: Receiver<Weighed>,
    shown: usize,
}

/// A shot, and what could be known before it. Chances are in percent.
struct Weighed {
    advice: Advice,
    chance: u32,
    best: Cell,
    best_chance: u32,
}

impl Weighed {
    fn new(rules: Rules, earlier: &[Shot], at: Cell) -> Option<Self> {
        let advice =
            Advice::on(radar_after(rules, earlier.iter().map(|shot| (shot.at(), shot.reply()))))?;
        let best = advice.best()?;
        Some(Self { chance: advice.percent(at), best, best_chance: advice.percent(best), advice })
    }

    fn cost(&self) -> u32 {
        self.best_chance - self.chance
    }
}

impl Review {
    pub(super) fn start(game: &Game) -> std::io::Result<Self> {
        let (rules, shots) = (game.rules(), game.view(PERSON).shots().to_vec());
        let ((done, coming), to_weigh) = (mpsc::channel(), shots.clone());
        thread::Builder::new().spawn(move || {
            let weigh =
                |place: usize| Weighed::new(rules, &to_weigh[..place], to_weigh[place].at());
            // It stops early once nobody is listening.
            (0..to_weigh.len()).try_for_each(|place| done.send(weigh(place)?).ok())
        })?;
        Ok(Self {
            rules,
            fleet: game.fleet(BOT).clone(),
            shots,
            weighed: Vec::new(),
            coming,
            shown: 0,
        })
    }

    pub(super) fn catch_up(&mut self) {
        self.weighed.extend(self.coming.try_iter());
    }

    /// The places of the shots that gave most away, the worst first. A cell that was passed over
    /// again and again is one mistake.
    fn costliest(&self) -> Vec<usize> {
        let cost = |place: &usize| self.weighed[*place].cost();
        let mut places: Vec<usize> =
            (0..self.weighed.len()).filter(|place| cost(place) >= LEAST_COST).collect();
        places.sort_by_key(|place| Reverse(cost(place)));
        let mut passed_over = HashSet::new();
        places.retain(|&place| passed_over.insert(self.weighed[place].best));
        places.truncate(COSTLIEST_LISTED);
        places
    }

    fn show(&mut self, place: usize) {
        self.shown = place.min(self.shots.len().saturating_sub(1));
    }

    pub(super) fn press(&mut self, key: Key) {
        match (key.in_lower_case(), key.arrow()) {
            (Key::Char('c'), _) => {
                let costliest = self.costliest();
                let next = costliest.iter().skip_while(|&&place| place != self.shown).nth(1);
                self.show(*next.or(costliest.first()).unwrap_or(&self.shown));
            }
            (Key::SPACE, _) | (_, Some(Arrow::Right | Arrow::Down)) => self.show(self.shown + 1),
            (_, Some(Arrow::Left | Arrow::Up)) => self.show(self.shown.saturating_sub(1)),
            _ => {}
        }
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        match (mouse.gesture, mouse.row.checked_sub(LIST_ROW)) {
            (Gesture::WheelDown, _) => self.show(self.shown + 1),
            (Gesture::WheelUp, _) => self.show(self.shown.saturating_sub(1)),
            (Gesture::Click, Some(line)) => {
                self.show(*self.costliest().get(usize::from(line)).unwrap_or(&self.shown))
            }
            _ => {}
        }
    }

    pub(super) fn keys(&self) -> Keys {
        Keys::new(&[
            ("A", "earlier"),
            ("D", "later"),
            ("C", "costliest"),
            ("R", "rematch"),
            ("Esc", "back"),
        ])
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let status = format!("Your shot {} of {}", self.shown + 1, self.shots.len());
        draw_banner(canvas, &terms(self.rules, self.rules.win_score()), &status);
        let fired = self.shots.iter().take(self.shown + 1).map(|shot| (shot.at(), shot.reply()));
        let radar = radar_after(self.rules, fired);
        draw_title(canvas, WATERS_LEFT, "Where the ships were");
        Board::under_fire(self.fleet.ships(), radar.view()).draw(canvas, WATERS_LEFT);
        draw_title(canvas, CHANCES_LEFT, "Your chances before the shot");
        if let Some(weighed) = self.weighed.get(self.shown) {
            draw_chances(canvas, CHANCES_LEFT, &weighed.advice, self.shots[self.shown].at());
            canvas.centre(VERDICT_ROW, verdict(self.shots[self.shown], weighed).bold());
        }
        if self.weighed.len() < self.shots.len() {
            let (done, all) = (self.weighed.len(), self.shots.len());
            canvas.centre(LIST_ROW, format!("Weighing your shots: {done} of {all}"));
        } else {
            self.draw_costliest(canvas);
            self.draw_totals(canvas);
        }
        canvas.centre(KEYS_ROW - 1, LEGEND);
    }

    fn draw_costliest(&self, canvas: &mut Canvas<'_>) {
        let (left, costliest) = (WATERS_LEFT + CELL_WIDTH, self.costliest());
        canvas.put(left, LIST_ROW - 1, "Costliest shots".bold());
        if costliest.is_empty() {
            canvas.put(left, LIST_ROW, "None: you always took the best.");
        }
        for (place, row) in costliest.into_iter().zip(LIST_ROW..) {
            let Weighed { chance, best, best_chance, .. } = self.weighed[place];
            let (at, best) = (self.shots[place].at().to_string(), best.to_string());
            let line =
                format!("{:>2}. {at:<3} had {chance:>2}%, {best:<3} had {best_chance}%", place + 1);
            if place == self.shown {
                canvas.put(left - 2, row, format!("> {line}").bold());
            } else {
                canvas.put(left, row, line);
            }
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas<'_>) {
        let own = f64::from(self.weighed.iter().map(|shot| shot.chance).sum::<u32>());
        // A cell that is passed over stays the best, and is still only one hit.
        let passed_over =
            self.weighed.iter().filter(|shot| shot.best_chance == 100 && shot.cost() > 0);
        let sure_hits = passed_over.map(|shot| shot.best).collect::<HashSet<_>>().len();
        let count = self.weighed.len().max(1) as f64;
        let well_aimed = self.weighed.iter().filter(|shot| shot.cost() < LEAST_COST).count();
        let hits = self.shots.iter().filter(|shot| self.fleet.ship_at(shot.at()).is_some()).count();
        let lines = [
            format!("{well_aimed} of {} were the best, or nearly", self.shots.len()),
            format!("Mean chance {:.0}%; sure hits put off: {sure_hits}", own / count),
            format!("Hits {hits}, where the chances promised {:.1}", own / 100.0),
        ];
        canvas.put(CHANCES_LEFT + CELL_WIDTH, LIST_ROW - 1, "All your shots".bold());
        for (line, row) in lines.into_iter().zip(LIST_ROW..) {
            canvas.put(CHANCES_LEFT + CELL_WIDTH, row, line);
        }
    }
}

fn verdict(shot: Shot, weighed: &Weighed) -> String {
    let Weighed { chance, best, best_chance, .. } = weighed;
    let told = format!("{} had a chance of {chance}%: {}.", shot.at(), result_name(shot.reply()));
    if weighed.cost() < LEAST_COST {
        format!("{told} No cell was clearly better.")
    } else {
        format!("{told} The best was {best}, with {best_chance}%.")
    }
}
