//! After a game: each of the person's shots, beside the chances at that moment.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use battleship_core::{Fleet, Game, Radar, Review, ReviewedShot, Shot};
use parlour_term::{Arrow, Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;

use super::keys::Keys;
use super::opponent::{BOT, PERSON};
use crate::heat_map::LEGEND;
use crate::screens::board::{Board, CELL_WIDTH, draw_chances};
use crate::screens::scene::{KEYS_ROW, draw_banner, draw_title, terms};

const WATERS_LEFT: u16 = 0;
const CHANCES_LEFT: u16 = 36;
const VERDICT_ROW: u16 = 15;
const LIST_ROW: u16 = 18;
const COSTLIEST_LISTED: usize = 3;

pub(super) struct ReviewScreen {
    /// The enemy's.
    fleet: Fleet,
    shots: Vec<Shot>,
    /// Of the first so many shots. The rest are on their way, since each takes tens of milliseconds.
    review: Review,
    coming: Receiver<ReviewedShot>,
    shown: usize,
}

impl ReviewScreen {
    pub(super) fn start(game: &Game) -> std::io::Result<Self> {
        let (done, coming) = mpsc::channel();
        let mut reviewed = ReviewedShot::each_of(&game.view(PERSON));
        // It stops early once nobody is listening.
        thread::Builder::new().spawn(move || reviewed.try_for_each(|shot| done.send(shot).ok()))?;
        let (fleet, shots) = (game.fleet(BOT).clone(), game.view(PERSON).shots().to_vec());
        Ok(Self { fleet, shots, review: Review::default(), coming, shown: 0 })
    }

    pub(super) fn catch_up(&mut self) {
        self.review.extend(self.coming.try_iter());
    }

    fn costliest(&self) -> Vec<usize> {
        self.review.costliest().into_iter().take(COSTLIEST_LISTED).collect()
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
        let rules = self.fleet.rules();
        draw_banner(canvas, &terms(rules, rules.win_score()), &status);
        let mut radar = Radar::new(rules);
        for shot in self.shots.iter().take(self.shown + 1) {
            radar.record(shot.at(), shot.reply());
        }
        draw_title(canvas, WATERS_LEFT, "Where the ships were");
        Board::under_fire(self.fleet.ships(), radar.view()).draw(canvas, WATERS_LEFT);
        draw_title(canvas, CHANCES_LEFT, "Your chances before the shot");
        if let Some(reviewed) = self.review.shots().get(self.shown) {
            draw_chances(canvas, CHANCES_LEFT, reviewed.advice(), reviewed.shot().at());
            canvas.centre(VERDICT_ROW, verdict(reviewed).bold());
        }
        let (done, all) = (self.review.shots().len(), self.shots.len());
        if done < all {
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
            let reviewed = &self.review.shots()[place];
            let (at, chance) = (reviewed.shot().at(), reviewed.chance());
            let (best, best_chance) = (reviewed.best(), reviewed.best_chance());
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
        let (review, count) = (&self.review, self.shots.len());
        let total = f64::from(review.total_chance());
        let (mean, put_off) = (total / count.max(1) as f64, review.sure_hits_put_off());
        let lines = [
            format!("{} of {count} were the best, or nearly", review.well_aimed()),
            format!("Mean chance {mean:.0}%; sure hits put off: {put_off}"),
            format!("Hits {}, where the chances promised {:.1}", review.hits(), total / 100.0),
        ];
        canvas.put(CHANCES_LEFT + CELL_WIDTH, LIST_ROW - 1, "All your shots".bold());
        for (line, row) in lines.into_iter().zip(LIST_ROW..) {
            canvas.put(CHANCES_LEFT + CELL_WIDTH, row, line);
        }
    }
}

fn verdict(reviewed: &ReviewedShot) -> String {
    let (shot, chance) = (reviewed.shot(), reviewed.chance());
    let told = format!("{} had a chance of {chance}%: {}.", shot.at(), shot.reply().name());
    if reviewed.was_well_aimed() {
        format!("{told} No cell was clearly better.")
    } else {
        format!("{told} The best was {}, with {}%.", reviewed.best(), reviewed.best_chance())
    }
}
