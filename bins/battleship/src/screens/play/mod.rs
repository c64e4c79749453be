//! A person against a bot or a friend: from the menu, through placing and the battle, to the review
//! and a rematch.

mod battle;
mod cover;
mod history;
mod house_rules;
mod keys;
mod menu;
mod news;
mod offer;
mod opponent;
mod placing;
mod review;
#[cfg(test)]
mod tests;

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use battle::Battle;
use battleship_core::{Fleet, Move, Player, Rng, Seat, Seed, Session};
pub(crate) use history::Recorder;
use history::{History, Played};
use keys::Keys;
use menu::{Choice, Menu};
use news::{LEFT_EARLY, result};
pub(crate) use offer::Offer;
use opponent::{BOT, PERSON, Seating};
pub(crate) use opponent::{HUMAN, Opponent};
use parlour_arena::BotError;
use parlour_term::{App, Canvas, Gesture, Key, Mouse, Press};
use placing::{Placing, draw_waiting};
use ratatui::layout::Size as Area;
use ratatui::style::Stylize;
use review::ReviewScreen;

use super::page::{Foot, Page};
use super::scene::{draw_banner, draw_foot, terms};
use crate::bots::{EnemyFleet, forfeit};

pub(crate) struct Play {
    offer: Offer,
    seed: Seed,
    recorder: Recorder,
    choice: Choice,
    stage: Stage,
    session: Session,
    history: History,
    /// For the banner. It counts a game only once its last shot has been shown.
    tally: String,
    /// The one of two people who has last asked to see their fleet, unless it was hidden since.
    looking: Option<Seat>,
    is_asked_to_confirm: bool,
    window: Area,
    failure: Option<anyhow::Error>,
}

enum Stage {
    Choosing(Box<Menu>),
    Placing(Box<Placing>),
    /// The person's fleet is ready, and the bot's may not be.
    Waiting,
    Fighting(Box<Battle>),
    Ended {
        battle: Box<Battle>,
        /// One for each person, with the one that is shown first.
        reviews: Vec<ReviewScreen>,
        is_reviewing: bool,
    },
}

impl Play {
    pub(crate) fn new(offer: Offer, seed: Seed, recorder: Recorder) -> Self {
        let choice = Choice { opponent: 0, rules: offer.first_rules };
        let mut play = Self {
            stage: Stage::Choosing(Box::new(Menu::new(&offer, choice))),
            // No bot spends time on placing until a game begins.
            session: Session::new(choice.rules, [Player::Waiting; 2], seed),
            offer,
            seed,
            recorder,
            choice,
            history: History::default(),
            tally: String::new(),
            looking: None,
            is_asked_to_confirm: false,
            window: Canvas::SMALLEST,
            failure: None,
        };
        if !play.offer.needs_a_menu() {
            play.begin_game(choice);
            play.advance(Duration::ZERO);
        }
        play
    }

    /// How the games went, for the shell.
    pub(crate) fn summary(&self) -> String {
        let mut lines: Vec<String> = self.history.results().map(str::to_owned).collect();
        let is_under_way = self.session.game().is_some() && self.session.outcome().is_none();
        if lines.is_empty() || is_under_way {
            lines.push(LEFT_EARLY.to_owned());
        }
        if self.history.games() > 1 {
            let opponents = self.offer.opponents.iter().enumerate();
            lines.extend(
                opponents.filter_map(|(place, one)| self.history.tally(place, &one.seating())),
            );
        }
        lines.join("\n")
    }

    /// Records a game that was left, and lets the bots end.
    pub(crate) fn finish(mut self) -> anyhow::Result<()> {
        let recorded = self.recorder.write();
        let dismissed = Opponent::dismiss_all(&mut self.offer.opponents);
        self.failure.map_or(recorded, Err)?;
        Ok(dismissed?)
    }

    fn seating(&self) -> Seating {
        self.offer.opponents[self.choice.opponent].seating()
    }

    fn page(&self) -> Page {
        Page::of_two_boards(self.choice.rules.size(), self.window)
    }

    /// The one of two people whose fleet the stage would show.
    fn whose_secret(&self) -> Option<Seat> {
        match &self.stage {
            _ if !self.seating().is_shared() => None,
            Stage::Placing(placing) => Some(placing.seat()),
            Stage::Fighting(battle) => Some(battle.seat()),
            Stage::Choosing(_) | Stage::Waiting | Stage::Ended { .. } => None,
        }
    }

    /// The same, until they have asked to see it. So no change of turn can forget the [`cover`].
    fn covered_for(&self) -> Option<Seat> {
        self.whose_secret().filter(|&seat| self.looking != Some(seat))
    }

    /// Each game has one of its own, which repeats it as `--seed`.
    fn game_seed(&self) -> Seed {
        match self.history.games() {
            0 => self.seed,
            // The first two streams are the seats' in the first game.
            earlier => self.seed.derive(earlier + 1),
        }
    }

    fn begin_game(&mut self, choice: Choice) {
        (self.choice, self.session) = (choice, self.offer.session(choice, self.game_seed()));
        self.offer.opponents[choice.opponent].begin_game(self.history.games() + 1);
        self.looking = None;
        self.update_tally();
        match self.offer.fleet(choice.rules) {
            Some(fleet) => self.place(PERSON, fleet),
            None => self.begin_placing(PERSON),
        }
    }

    fn begin_placing(&mut self, seat: Seat) {
        let rng = Rng::new(seat.seed(self.game_seed()));
        self.stage = Stage::Placing(Box::new(Placing::new(seat, self.choice.rules, rng)));
    }

    fn update_tally(&mut self) {
        let seating = match self.seating() {
            Seating::AgainstBot(_) => Seating::AgainstBot("bot".to_owned()),
            people => people,
        };
        self.tally = self.history.tally(self.choice.opponent, &seating).unwrap_or_default();
    }

    fn place(&mut self, seat: Seat, fleet: Fleet) {
        self.stage = Stage::Waiting;
        self.failure = self.play(seat, Move::PlaceFleet(fleet)).err();
        if self.seating().is_shared() && self.session.is_placing(seat.other()) {
            self.begin_placing(seat.other());
        }
    }

    /// Makes a move, keeps the game in the record once a shot has fallen, and notes its end.
    fn play(&mut self, seat: Seat, next: Move) -> anyhow::Result<()> {
        self.session.play_for(seat, next)?;
        let Some(game) = self.session.game().filter(|game| !game.reports().is_empty()) else {
            return Ok(());
        };
        self.recorder.note(&self.session)?;
        if let Some(outcome) = game.outcome() {
            let (opponent, result) = (self.choice.opponent, result(game, &self.seating()));
            self.history.add(Played { opponent, winner: outcome.winner(), result });
            // A fleet from a file is the person's in every rematch too.
            let fleet =
                if self.offer.fleets.is_empty() { EnemyFleet::Shown } else { EnemyFleet::Secret };
            self.offer.opponents[opponent].tell_outcome(&self.session, fleet)?;
        }
        Ok(())
    }

    /// Makes the move of an external bot, if one has come. Its fault ends the command.
    fn hear_opponent(&mut self) -> anyhow::Result<()> {
        match self.offer.opponents[self.choice.opponent].poll(&self.session) {
            Ok(None) => Ok(()),
            Ok(Some(next)) => self.play(BOT, next),
            Err(error) => {
                if let BotError::Fault(fault) = &error {
                    // The fault is the error to show, even if the record cannot be written.
                    let _ = self.play(BOT, forfeit(fault));
                }
                Err(error.into())
            }
        }
    }

    /// Does whatever no longer waits for a person, the bot or the clock.
    fn go_on(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        match &mut self.stage {
            Stage::Choosing(_) => {}
            Stage::Ended { reviews, .. } => reviews.iter_mut().for_each(ReviewScreen::catch_up),
            Stage::Placing(_) | Stage::Waiting | Stage::Fighting(_) => {
                self.hear_opponent()?;
                self.show_battle(elapsed)?;
                if let Stage::Fighting(battle) = &mut self.stage {
                    let seat = battle.seat();
                    for cell in battle.take_shots() {
                        self.play(seat, Move::Shoot(cell))?;
                    }
                    self.show_battle(Duration::ZERO)?;
                }
            }
        }
        Ok(())
    }

    /// Lets the screen follow the session into the battle, through it and to its end.
    fn show_battle(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        let (Some(played), seating) = (self.session.game(), self.seating()) else { return Ok(()) };
        if let Stage::Waiting = self.stage {
            self.stage = Stage::Fighting(Box::new(Battle::new(played.clone(), seating.clone())));
        }
        let Stage::Fighting(battle) = &mut self.stage else { return Ok(()) };
        battle.catch_up(played, elapsed);
        if battle.game().outcome().is_some() {
            let people =
                Seat::ALL.into_iter().filter(|&seat| seat == PERSON || seating.is_shared());
            let reviews = people.map(|seat| ReviewScreen::start(played, seat));
            let (battle, reviews) = (battle.clone(), reviews.collect::<Result<_, _>>()?);
            self.stage = Stage::Ended { battle, reviews, is_reviewing: false };
            self.is_asked_to_confirm = false;
            self.update_tally();
        }
        Ok(())
    }

    fn keys(&self) -> Keys {
        if let Some(seat) = self.covered_for() {
            return cover::keys(seat);
        }
        match &self.stage {
            Stage::Choosing(menu) => menu.keys(),
            Stage::Placing(placing) => placing.keys(),
            Stage::Waiting => Keys::new(&[("Esc", "quit")]),
            Stage::Fighting(battle) => battle.keys(),
            Stage::Ended { is_reviewing: true, .. } => ReviewScreen::keys(&self.seating()),
            Stage::Ended { .. } => Keys::new(&[
                ("R", "rematch"),
                ("V", "review your shots"),
                ("M", "menu"),
                ("Esc", "quit"),
            ]),
        }
    }

    fn act_on(&mut self, key: Key) -> ControlFlow<()> {
        let (was_asked, covered_for) =
            (mem::take(&mut self.is_asked_to_confirm), self.covered_for());
        match (&mut self.stage, key.in_lower_case()) {
            (Stage::Fighting(_), Key::Esc) if !was_asked => self.is_asked_to_confirm = true,
            (Stage::Placing(second), Key::Esc) if second.seat() != PERSON && !was_asked => {
                self.is_asked_to_confirm = true
            }
            (Stage::Ended { is_reviewing: is_open @ true, .. }, Key::Esc) => *is_open = false,
            (Stage::Choosing(menu), Key::Esc) if menu.is_changing_rules() => menu.cancel_changes(),
            (_, Key::Esc) => return ControlFlow::Break(()),
            _ if was_asked => {}
            _ if covered_for.is_some() => {
                self.looking = covered_for.filter(|&seat| key == cover::key(seat))
            }
            (Stage::Choosing(menu), _) => {
                if let Some(choice) = menu.press(key) {
                    self.offer.options = menu.options().clone();
                    self.begin_game(choice);
                }
            }
            (Stage::Placing(placing), _) => {
                if let (seat, Some(fleet)) = (placing.seat(), placing.press(key)) {
                    self.place(seat, fleet);
                }
            }
            (Stage::Waiting, _) => {}
            (Stage::Ended { .. }, Key::Char('r')) => self.begin_game(self.choice),
            (Stage::Ended { .. }, Key::Char('m')) => {
                self.stage = Stage::Choosing(Box::new(Menu::new(&self.offer, self.choice)))
            }
            (Stage::Ended { is_reviewing, .. }, Key::Char('v')) => *is_reviewing = !*is_reviewing,
            (Stage::Ended { reviews, is_reviewing: true, .. }, Key::Char('p')) => reviews.reverse(),
            (Stage::Ended { reviews, is_reviewing: true, .. }, _) => reviews[0].press(key),
            (Stage::Ended { .. }, _) => {}
            (Stage::Fighting(battle), _) => battle.press(key),
        }
        self.advance(Duration::ZERO);
        ControlFlow::Continue(())
    }

    /// The right of the banner.
    fn status(&self) -> String {
        match (&self.stage, self.whose_secret()) {
            (Stage::Ended { reviews, is_reviewing: true, .. }, _) => {
                reviews[0].status(&self.seating())
            }
            (_, Some(seat)) => format!("{}   Player {seat}'s turn", self.tally),
            _ => self.tally.clone(),
        }
    }
}

impl App for Play {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (page, seating) = (self.page(), self.seating());
        draw_banner(canvas, &terms(self.session.rules(), self.session.win_score()), &self.status());
        match (&self.stage, self.covered_for()) {
            (Stage::Fighting(battle), Some(_)) => battle.draw_covered(canvas, page),
            (_, Some(seat)) => cover::draw_before_placing(canvas, seat),
            (Stage::Choosing(menu), None) => menu.draw(canvas, &self.offer),
            (Stage::Placing(placing), None) => placing.draw(canvas, page, &seating),
            (Stage::Waiting, None) => draw_waiting(canvas, page, &self.session, &seating),
            (Stage::Ended { reviews, is_reviewing: true, .. }, None) => {
                reviews[0].draw(canvas, page)
            }
            (Stage::Fighting(battle) | Stage::Ended { battle, .. }, None) => {
                battle.draw(canvas, page)
            }
        }
        if self.is_asked_to_confirm {
            let question = "Press Esc again to leave the game, or any other key to play on.";
            draw_foot(canvas, Foot::Message, format!("{question:^80}").red().bold());
        }
        self.keys().draw(canvas);
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        self.act_on(press.key)
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.failure.is_none() {
            self.failure = self.go_on(elapsed).err();
        }
    }

    fn resize(&mut self, window: Area) {
        self.window = window;
    }

    fn size(&self) -> Area {
        if let Stage::Choosing(_) = self.stage { Canvas::SMALLEST } else { self.page().canvas }
    }

    fn hide_secrets(&mut self) {
        self.looking = None;
    }

    fn has_ended(&self) -> bool {
        self.failure.is_some()
    }

    fn uses_mouse(&self) -> bool {
        true
    }

    fn point(&mut self, mouse: Mouse) -> ControlFlow<()> {
        if let Some(key) = self.keys().clicked(mouse, self.size()) {
            return self.act_on(key);
        }
        let (page, is_covered) = (self.page(), self.covered_for().is_some());
        match &mut self.stage {
            _ if self.is_asked_to_confirm => {
                self.is_asked_to_confirm = mouse.gesture != Gesture::Click
            }
            _ if is_covered => {}
            Stage::Choosing(menu) => menu.point(mouse),
            Stage::Placing(placing) => placing.point(mouse, page),
            Stage::Fighting(battle) => battle.point(mouse, page),
            Stage::Ended { reviews, is_reviewing: true, .. } => reviews[0].point(mouse, page),
            Stage::Waiting | Stage::Ended { .. } => {}
        }
        self.advance(Duration::ZERO);
        ControlFlow::Continue(())
    }
}
