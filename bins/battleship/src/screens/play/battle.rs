//! One game on screen, from the first shot to the result.

use std::mem;
use std::time::Duration;

use battleship_core::{Cell, Chances, Game, Seat, View, Wreck};
use parlour_term::{Canvas, Gesture, Key, Mouse};
use parlour_text::{columns, counted};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keys::Keys;
use super::news::{self, result};
use super::opponent::Seating;
use crate::report::stops;
use crate::screens::moved;
use crate::screens::page::{Foot, Page};
use crate::screens::scene::{Side, Sight, draw_foot, draw_legend, step_name};

/// Long enough to see each shot land.
const BOT_DELAY: Duration = Duration::from_millis(450);

#[derive(Clone)]
pub(super) struct Battle {
    /// The session's game, as far as it has been shown. A bot's shots are shown one by one.
    game: Game,
    seating: Seating,
    /// The person who has the screen, or is about to.
    seat: Seat,
    gunners: [Gunner; 2],
    /// The cells of the person's next shot or salvo.
    aimed: Vec<Cell>,
    /// Whether they are to go as soon as the turn comes.
    is_fired: bool,
    /// Why the last key did nothing.
    refusal: Option<String>,
    since_shot: Duration,
}

/// What a person keeps from one turn to the next. It all follows from their own keys and replies.
#[derive(Clone)]
struct Gunner {
    cursor: Cell,
    /// What their replies prove, which is too slow to work out for every frame.
    wrecks: Vec<Wreck>,
    /// Their chances on the enemy's waters, while that is shown.
    heat: Option<Chances>,
}

impl Battle {
    pub(super) fn new(game: Game, seating: Seating) -> Self {
        Self {
            game,
            seating,
            seat: Seat::First,
            gunners: Seat::ALL.map(|_| Gunner { cursor: Cell::A1, wrecks: Vec::new(), heat: None }),
            aimed: Vec::new(),
            is_fired: false,
            refusal: None,
            since_shot: Duration::ZERO,
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn seat(&self) -> Seat {
        self.seat
    }

    fn view(&self) -> View<'_> {
        self.game.view(self.seat)
    }

    fn gunner(&self) -> &Gunner {
        &self.gunners[self.seat.index()]
    }

    fn has_salvoes(&self) -> bool {
        self.game.rules().has_salvoes()
    }

    fn has_the_turn(&self) -> bool {
        self.game.to_move() == Some(self.seat)
    }

    pub(super) fn press(&mut self, key: Key) {
        self.refusal = None;
        let (has_salvoes, gunner) = (self.has_salvoes(), &mut self.gunners[self.seat.index()]);
        match (key.in_lower_case(), key.arrow()) {
            (Key::Enter, _) if has_salvoes => self.refusal = self.fire_salvo().err(),
            (Key::SPACE | Key::Enter, _) => self.refusal = self.aim().err(),
            (Key::Char('u') | Key::Backspace, _) if has_salvoes => drop(self.aimed.pop()),
            (Key::Char('h'), _) if gunner.heat.is_some() => gunner.heat = None,
            (Key::Char('h'), _) => gunner.heat = self.game.view(self.seat).chances(),
            (_, Some(way)) => gunner.cursor = moved(gunner.cursor, way, self.game.rules().size()),
            _ => {}
        }
    }

    pub(super) fn point(&mut self, mouse: Mouse, page: Page) {
        let Some(cell) = page.side(self.seat.other()).cell_at(mouse) else { return };
        if mem::replace(&mut self.gunners[self.seat.index()].cursor, cell) != cell {
            self.refusal = None;
        }
        if mouse.gesture == Gesture::Click {
            self.refusal = self.aim().err();
        }
    }

    /// Fires at the cursor, or in a salvo marks it or takes its mark back.
    fn aim(&mut self) -> Result<(), String> {
        let (at, view) = (self.gunner().cursor, self.view());
        // A salvo may have more shots than there are cells worth one.
        let is_better = |cell: Cell| !view.is_barred(cell) && !self.aimed.contains(&cell);
        if view.reply_at(at).is_some() {
            return Err(format!("You have tried {at} already. Pick another cell."));
        } else if self.has_salvoes() && self.aimed.contains(&at) {
            self.aimed.retain(|&cell| cell != at);
        } else if view.is_barred(at) && view.untried().any(is_better) {
            return Err(format!("No ship can be at {at}, since ships may not touch."));
        } else if !self.has_salvoes() {
            (self.aimed, self.is_fired) = (vec![at], true);
        } else if self.unaimed() == 0 {
            return Err("Every shot is aimed. Enter fires them, and U takes one back.".to_owned());
        } else {
            self.aimed.push(at);
        }
        Ok(())
    }

    fn unaimed(&self) -> usize {
        self.view().salvo_size().saturating_sub(self.aimed.len())
    }

    fn fire_salvo(&mut self) -> Result<(), String> {
        if let missing @ 1.. = self.unaimed() {
            return Err(format!("First aim {}, with Space.", counted(missing, "more shot")));
        }
        self.is_fired = true;
        Ok(())
    }

    /// The cells that the person has fired at, once the turn has come.
    pub(super) fn take_shots(&mut self) -> Vec<Cell> {
        // A mark may have been taken back while the salvo waited.
        self.is_fired &= self.unaimed() == 0;
        if self.has_the_turn() && mem::take(&mut self.is_fired) {
            mem::take(&mut self.aimed)
        } else {
            Vec::new()
        }
    }

    /// Shows those of the shots that have been `played` whose time has come.
    pub(super) fn catch_up(&mut self, played: &Game, elapsed: Duration) {
        self.since_shot += elapsed;
        let shown = self.game.reports().len();
        for stop in stops(played).filter(|&stop| stop > shown) {
            let is_own = played.reports()[stop - 1].by() == self.seat;
            // A quick player need not wait for the bot's pauses.
            if !is_own && self.since_shot < BOT_DELAY && self.aimed.is_empty() {
                break;
            }
            (self.game, self.since_shot) = (played.rewound_to(stop), Duration::ZERO);
            let (view, gunner) = (self.game.view(self.seat), &mut self.gunners[self.seat.index()]);
            if is_own {
                gunner.wrecks = view.wrecks();
                gunner.heat = gunner.heat.take().and_then(|_| view.chances());
            } else {
                // The person may have aimed with a ship that has just been sunk.
                self.aimed.truncate(view.salvo_size());
            }
        }
        if self.seating.is_shared() {
            self.seat = self.game.to_move().unwrap_or(self.seat);
        }
    }

    pub(super) fn keys(&self) -> Keys {
        let always = [("H", "heat map"), ("Esc", "quit")];
        let keys = |first: &[_]| Keys::new(&[first, &always].concat());
        if !self.has_salvoes() {
            return keys(&[("Arrows WASD", "aim"), ("Space", "or click to fire")]);
        }
        let keys = keys(&[("Space", "or click to aim"), ("U", "undo"), ("Enter", "fire")]);
        if self.unaimed() == 0 && !self.is_fired && self.has_the_turn() {
            keys.with_button(Foot::Button, "Fire the salvo", Key::Enter)
        } else {
            keys
        }
    }

    /// As the person in the [`seat`](Self::seat) may see it, until the end shows all.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, page: Page) {
        let (enemy, is_over) = (self.seat.other(), self.game.outcome().is_some());
        if is_over && self.seating.is_shared() {
            self.draw_for_both(canvas, page, |_| Sight::Whole);
        } else {
            let own = Side { name: "You", ..self.side(self.seat, "Your waters", Sight::Whole) };
            own.draw(canvas, page);
            let title = format!("Enemy waters: {}", self.seating.name(enemy));
            let mut side = self.side(enemy, &title, Sight::Whole);
            if !is_over {
                let Gunner { cursor, wrecks, heat } = self.gunner();
                (side.sight, side.heat) = (Sight::Proved(wrecks), heat.as_ref());
                (side.cursor, side.aimed) = (Some(*cursor), &self.aimed);
            }
            side.draw(canvas, page);
        }
        draw_foot(canvas, Foot::Message, self.message());
        let heat = self.gunner().heat.as_ref().filter(|_| !is_over);
        draw_legend(canvas, self.game.rules(), &[heat], !is_over);
        if self.has_salvoes() && self.has_the_turn() && self.unaimed() > 0 {
            let (aimed, all) = (self.aimed.len(), counted(self.view().salvo_size(), "shot"));
            draw_foot(canvas, Foot::Button, format!("{aimed} of {all} aimed").bold());
        }
    }

    /// Between two people's turns: only the replies, which both have heard, and what they prove.
    pub(super) fn draw_covered(&self, canvas: &mut Canvas<'_>, page: Page) {
        let proved = |owner: Seat| Sight::Proved(&self.gunners[owner.other().index()].wrecks);
        self.draw_for_both(canvas, page, proved);
        let shooter = self.seat.other();
        let (name, wrecks) = (self.seating.name(shooter), &self.gunners[shooter.index()].wrecks);
        let news = news::of_the_turn(name, self.game.view(shooter), wrecks);
        draw_foot(canvas, Foot::Message, news.bold());
    }

    fn draw_for_both<'a>(
        &'a self,
        canvas: &mut Canvas<'_>,
        page: Page,
        sight: impl Fn(Seat) -> Sight<'a>,
    ) {
        for owner in Seat::ALL {
            let title = format!("{}'s waters", self.seating.name(owner));
            self.side(owner, &title, sight(owner)).draw(canvas, page);
        }
    }

    fn side<'a>(&'a self, owner: Seat, title: &'a str, sight: Sight<'a>) -> Side<'a> {
        let (game, name) = (&self.game, self.seating.name(owner));
        Side { game, owner, title, name, sight, heat: None, cursor: None, aimed: &[] }
    }

    fn message(&self) -> Line<'static> {
        let (enemy, step) = (self.seating.name(self.seat.other()), step_name(self.game.rules()));
        let step = step.to_lowercase();
        if self.game.outcome().is_some() {
            return format!(" {} ", result(&self.game, &self.seating)).reversed().bold().into();
        }
        if let Some(refusal) = &self.refusal {
            return refusal.clone().red().bold().into();
        }
        if self.is_fired {
            let at =
                if let [cell] = self.aimed[..] { format!(" at {cell}") } else { String::new() };
            return format!("{enemy} is aiming... Your {step}{at} will follow.").into();
        }
        let good = news::feat(self.view(), &self.gunner().wrecks)
            .map(|feat| format!("You {feat}! "))
            .unwrap_or_default();
        let bad = news::damage(&self.game, self.seat);
        let is_same_turn = news::enemys_turn(&self.game, self.seat).is_empty();
        let mut prompt = match (self.has_the_turn(), self.game.awaits_last_shot()) {
            (true, true) => format!("You have one last {step}."),
            (false, true) => format!("The bot has one last {step}..."),
            (false, false) => format!("{enemy} is aiming..."),
            _ if is_same_turn && !good.is_empty() => "Shoot again.".to_owned(),
            _ => "Your turn.".to_owned(),
        };
        if good.len() + bad.len() + columns(&prompt) > Canvas::WIDTH.into() {
            prompt.clear();
        }
        vec![good.green().bold(), bad.red().bold(), prompt.into()].into()
    }
}
