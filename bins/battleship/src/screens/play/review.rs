//! After a game: each of a person's shots, beside the chances at that moment.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use battleship_core::{Game, Review, ReviewedShot, Seat, Shot};
use parlour_term::{Arrow, Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;

use super::keys::Keys;
use super::opponent::Seating;
use crate::heat_map::{LEGEND, SQUARE_WIDTH};
use crate::report::stops;
use crate::screens::board::{Board, draw_chances, latest};
use crate::screens::page::{Foot, Grid, Page};
use crate::screens::scene::{draw_foot, step_name};

/// Where the chances begin when they need more than half of the canvas.
const WIDE_CHANCES_LEFT: u16 = 36;
const TOTALS_WIDTH: u16 = 41;
const COSTLIEST_LISTED: usize = 3;

pub(super) struct ReviewScreen {
    game: Game,
    seat: Seat,
    /// Of the first so many shots. The rest are on their way, since each takes tens of milliseconds.
    review: Review,
    coming: Receiver<ReviewedShot>,
    shown: usize,
}

impl ReviewScreen {
    pub(super) fn start(game: &Game, seat: Seat) -> std::io::Result<Self> {
        let (done, coming) = mpsc::channel();
        let mut reviewed = ReviewedShot::each_of(&game.view(seat));
        // It stops early once nobody is listening.
        thread::Builder::new().spawn(move || reviewed.try_for_each(|shot| done.send(shot).ok()))?;
        Ok(Self { game: game.clone(), seat, review: Review::default(), coming, shown: 0 })
    }

    fn shots(&self) -> &[Shot] {
        self.game.view(self.seat).shots()
    }

    pub(super) fn catch_up(&mut self) {
        self.review.extend(self.coming.try_iter());
    }

    fn costliest(&self) -> Vec<usize> {
        self.review.costliest().into_iter().take(COSTLIEST_LISTED).collect()
    }

    fn show(&mut self, place: usize) {
        self.shown = place.min(self.shots().len().saturating_sub(1));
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

    pub(super) fn point(&mut self, mouse: Mouse, page: Page) {
        match (mouse.gesture, mouse.row.checked_sub(list_row(page))) {
            (Gesture::WheelDown, _) => self.show(self.shown + 1),
            (Gesture::WheelUp, _) => self.show(self.shown.saturating_sub(1)),
            (Gesture::Click, Some(line)) => {
                self.show(*self.costliest().get(usize::from(line)).unwrap_or(&self.shown))
            }
            _ => {}
        }
    }

    pub(super) fn keys(seating: &Seating) -> Keys {
        let mut keys = vec![("A", "earlier"), ("D", "later"), ("C", "costliest")];
        keys.extend(seating.is_shared().then_some(("P", "other player")));
        keys.extend([("R", "rematch"), ("Esc", "back")]);
        Keys::new(&keys)
    }

    /// For the banner.
    pub(super) fn status(&self, seating: &Seating) -> String {
        let (name, all) = (seating.name(self.seat), self.shots().len());
        let whose = if seating.is_shared() { format!("{name}'s") } else { "Your".into() };
        format!("{whose} shot {} of {all}", all.min(self.shown + 1))
    }

    /// The game just after the shown shot, and the rest of its salvo.
    fn position(&self) -> Game {
        let reports = self.game.reports().iter().enumerate();
        let shot = reports.filter(|(_, report)| report.by() == self.seat).nth(self.shown);
        let stop = shot.and_then(|(place, _)| stops(&self.game).find(|&stop| stop > place));
        self.game.rewound_to(stop.unwrap_or(0))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, page: Page) {
        let ([waters, chances], position) = (grids(page), self.position());
        let (ships, view) = (self.game.fleet(self.seat.other()).ships(), position.view(self.seat));
        waters.draw_title(canvas, "Where the ships were");
        Board::under_fire(ships, view).draw(canvas, waters);
        let step = step_name(self.game.rules()).to_lowercase();
        chances.draw_title(canvas, &format!("Your chances before the {step}"));
        let row = list_row(page);
        if let Some(reviewed) = self.review.shots().get(self.shown) {
            let salvo = Vec::from_iter(latest(view).iter().map(|shot| shot.at()));
            draw_chances(canvas, chances, reviewed.advice(), reviewed.shot().at(), &salvo);
            canvas.centre(row - 3, verdict(reviewed).bold());
        }
        let (done, all) = (self.review.shots().len(), self.shots().len());
        if done < all {
            canvas.centre(row, format!("Weighing your shots: {done} of {all}"));
        } else {
            self.draw_costliest(canvas, waters.left, row);
            self.draw_totals(canvas, chances.left.min(page.canvas.width - TOTALS_WIDTH), row);
        }
        draw_foot(canvas, Foot::Legend, LEGEND);
    }

    fn draw_costliest(&self, canvas: &mut Canvas<'_>, left: u16, top: u16) {
        let costliest = self.costliest();
        canvas.put(left, top - 1, "Costliest shots".bold());
        if costliest.is_empty() {
            canvas.put(left, top, "None: you always took the best.");
        }
        for (place, row) in costliest.into_iter().zip(top..) {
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

    fn draw_totals(&self, canvas: &mut Canvas<'_>, left: u16, top: u16) {
        let (review, count) = (&self.review, self.shots().len());
        let total = f64::from(review.total_chance());
        let (mean, put_off) = (total / count.max(1) as f64, review.sure_hits_put_off());
        let lines = [
            format!("{} of {count} were the best, or nearly", review.well_aimed()),
            format!("Mean chance {mean:.0}%; sure hits put off: {put_off}"),
            format!("Hits {}, where the chances promised {:.1}", review.hits(), total / 100.0),
        ];
        canvas.put(left, top - 1, "All your shots".bold());
        for (line, row) in lines.into_iter().zip(top..) {
            canvas.put(left, row, line);
        }
    }
}

/// The waters and the chances. Percentages read better in wider squares, where there is room.
fn grids(page: Page) -> [Grid; 2] {
    let widened = |grid: Grid| grid.with_squares_at_least(SQUARE_WIDTH as u16);
    let [waters, chances] = Seat::ALL.map(|seat| page.side(seat));
    [[waters, widened(chances)], [page.grid(0), widened(page.grid(WIDE_CHANCES_LEFT))]]
        .into_iter()
        .find(|[_, chances]| chances.right() <= page.canvas.width)
        .unwrap_or([waters, chances])
}

/// The first of the costliest shots.
fn list_row(page: Page) -> u16 {
    Foot::Legend.row(page.canvas) - 1 - COSTLIEST_LISTED as u16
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
