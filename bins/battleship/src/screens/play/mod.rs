//! A person against a bot: from the menu, through placing and the battle, to the review and a rematch.

mod battle;
mod history;
mod keys;
mod menu;
mod opponent;
mod placing;
mod review;
#[cfg(test)]
mod tests;

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use battle::{Battle, result};
use battleship_core::{Fleet, Move, Player, Rng, Rules, Seat, Seed, Session};
pub(crate) use history::Recorder;
use history::{History, Played};
use keys::Keys;
use menu::{Choice, Menu};
pub(crate) use opponent::Opponent;
use opponent::{BOT, PERSON};
use parlour_arena::BotError;
use parlour_term::{App, Canvas, Gesture, Key, Mouse, Press};
use parlour_text::{fitted, harmless};
use placing::{Placing, draw_waiting};
use ratatui::style::Stylize;
use review::ReviewScreen;

use super::scene::MESSAGE_ROW;
use crate::bots::forfeit;

const LEFT_EARLY: &str = "You left before the end.";
/// The person's name in a record.
const PERSONS_NAME: &str = "you";
const LONGEST_NAME: usize = 14;

/// What the flags have left to choose from.
pub(crate) struct Offer {
    pub(crate) opponents: Vec<Opponent>,
    pub(crate) rules: Vec<Rules>,
    /// The person's, for the rule sets under which none is to be placed on screen.
    pub(crate) fleets: Vec<Fleet>,
}

impl Offer {
    fn session(&self, choice: Choice, seed: Seed) -> Session {
        let opponent = &self.opponents[choice.opponent];
        let players = [Player::Waiting, opponent.player()];
        let mut session = Session::new(self.rules[choice.rules], players, seed);
        session.set_name(PERSON, PERSONS_NAME);
        session.set_name(BOT, opponent.name());
        session
    }
}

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
    is_asked_to_confirm: bool,
    failure: Option<anyhow::Error>,
}

enum Stage {
    Choosing(Menu),
    Placing(Box<Placing>),
    /// The person's fleet is ready, and the bot's may not be.
    Waiting,
    Fighting(Box<Battle>),
    Ended {
        battle: Box<Battle>,
        review: ReviewScreen,
        is_reviewing: bool,
    },
}

impl Play {
    pub(crate) fn new(offer: Offer, seed: Seed, recorder: Recorder) -> Self {
        let choice = Choice::default();
        let mut play = Self {
            stage: Stage::Choosing(Menu::new(&offer.opponents, &offer.rules, choice)),
            session: offer.session(choice, seed),
            offer,
            seed,
            recorder,
            choice,
            history: History::default(),
            tally: String::new(),
            is_asked_to_confirm: false,
            failure: None,
        };
        if !play.has_menu() {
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
                opponents
                    .filter_map(|(place, bot)| self.history.tally(place, &harmless(bot.name()))),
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

    fn has_menu(&self) -> bool {
        self.offer.opponents.len() > 1 || self.offer.rules.len() > 1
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
        let (rules, seed) = (self.offer.rules[choice.rules], self.game_seed());
        (self.choice, self.session) = (choice, self.offer.session(choice, seed));
        self.offer.opponents[choice.opponent].begin_game(self.history.games() + 1);
        self.update_tally();
        match self.offer.fleets.iter().find(|fleet| fleet.rules() == rules) {
            Some(fleet) => self.place(fleet.clone()),
            None => {
                let placing = Placing::new(rules, Rng::new(PERSON.seed(seed)));
                self.stage = Stage::Placing(Box::new(placing));
            }
        }
    }

    fn update_tally(&mut self) {
        self.tally = self.history.tally(self.choice.opponent, "bot").unwrap_or_default();
    }

    fn place(&mut self, fleet: Fleet) {
        self.stage = Stage::Waiting;
        self.failure = self.play(PERSON, Move::PlaceFleet(fleet)).err();
    }

    /// Makes a move, keeps the game in the record once a shot has fallen, and notes its end.
    fn play(&mut self, seat: Seat, next: Move) -> anyhow::Result<()> {
        self.session.play_for(seat, next)?;
        let Some(game) = self.session.game().filter(|game| !game.reports().is_empty()) else {
            return Ok(());
        };
        self.recorder.note(&self.session)?;
        if let Some(outcome) = game.outcome() {
            let result = result(game, &harmless(self.session.name(BOT)));
            let opponent = self.choice.opponent;
            self.history.add(Played { opponent, winner: outcome.winner(), result });
            self.offer.opponents[opponent].tell_outcome(&self.session)?;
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

    /// Does whatever no longer waits for the person, the bot or the clock.
    fn go_on(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        match &mut self.stage {
            Stage::Choosing(_) => {}
            Stage::Ended { review, .. } => review.catch_up(),
            Stage::Placing(_) | Stage::Waiting | Stage::Fighting(_) => {
                self.hear_opponent()?;
                self.show_battle(elapsed)?;
                if let Stage::Fighting(battle) = &mut self.stage
                    && let Some(cell) = battle.take_shot()
                {
                    self.play(PERSON, Move::Shoot(cell))?;
                    self.show_battle(Duration::ZERO)?;
                }
            }
        }
        Ok(())
    }

    /// Lets the screen follow the session into the battle, through it and to its end.
    fn show_battle(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        let Some(played) = self.session.game() else { return Ok(()) };
        if let Stage::Waiting = self.stage {
            self.stage = Stage::Fighting(Box::new(Battle::new(played.clone())));
        }
        let Stage::Fighting(battle) = &mut self.stage else { return Ok(()) };
        battle.catch_up(played, elapsed);
        if battle.game().outcome().is_some() {
            let (battle, review) = (battle.clone(), ReviewScreen::start(played)?);
            self.stage = Stage::Ended { battle, review, is_reviewing: false };
            self.is_asked_to_confirm = false;
            self.update_tally();
        }
        Ok(())
    }

    fn keys(&self) -> Keys {
        match &self.stage {
            Stage::Choosing(menu) => menu.keys(),
            Stage::Placing(placing) => placing.keys(),
            Stage::Waiting => Keys::new(&[("Esc", "quit")]),
            Stage::Fighting(battle) => battle.keys(),
            Stage::Ended { review, is_reviewing: true, .. } => review.keys(),
            Stage::Ended { .. } => {
                let mut keys = vec![("R", "rematch"), ("V", "review your shots")];
                keys.extend(self.has_menu().then_some(("M", "menu")));
                keys.push(("Esc", "quit"));
                Keys::new(&keys)
            }
        }
    }

    fn act_on(&mut self, key: Key) -> ControlFlow<()> {
        let (was_asked, has_menu) = (mem::take(&mut self.is_asked_to_confirm), self.has_menu());
        match (&mut self.stage, key.in_lower_case()) {
            (Stage::Fighting(_), Key::Esc) if !was_asked => self.is_asked_to_confirm = true,
            (Stage::Ended { is_reviewing: is_open @ true, .. }, Key::Esc) => *is_open = false,
            (_, Key::Esc) => return ControlFlow::Break(()),
            _ if was_asked => {}
            (Stage::Choosing(menu), _) => {
                if let Some(choice) = menu.press(key) {
                    self.begin_game(choice);
                }
            }
            (Stage::Placing(placing), _) => {
                if let Some(fleet) = placing.press(key) {
                    self.place(fleet);
                }
            }
            (Stage::Waiting, _) => {}
            (Stage::Ended { .. }, Key::Char('r')) => self.begin_game(self.choice),
            (Stage::Ended { .. }, Key::Char('m')) if has_menu => {
                self.stage = Stage::Choosing(Menu::new(
                    &self.offer.opponents,
                    &self.offer.rules,
                    self.choice,
                ))
            }
            (Stage::Ended { is_reviewing, .. }, Key::Char('v')) => *is_reviewing = !*is_reviewing,
            (Stage::Ended { review, is_reviewing: true, .. }, _) => review.press(key),
            (Stage::Ended { .. }, _) => {}
            (Stage::Fighting(battle), _) => battle.press(key),
        }
        self.advance(Duration::ZERO);
        ControlFlow::Continue(())
    }
}

impl App for Play {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let name = fitted(&harmless(self.session.name(BOT)), LONGEST_NAME);
        let name = name.trim_end();
        match &self.stage {
            Stage::Choosing(menu) => menu.draw(canvas),
            Stage::Placing(placing) => placing.draw(canvas, name, &self.tally),
            Stage::Waiting => draw_waiting(canvas, &self.session, name, &self.tally),
            Stage::Ended { review, is_reviewing: true, .. } => review.draw(canvas),
            Stage::Fighting(battle) | Stage::Ended { battle, .. } => {
                battle.draw(canvas, name, &self.tally)
            }
        }
        if self.is_asked_to_confirm {
            let question = "Press Esc again to leave the game, or any other key to play on.";
            canvas.put(0, MESSAGE_ROW, format!("{question:^80}").red().bold());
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

    fn has_ended(&self) -> bool {
        self.failure.is_some()
    }

    fn uses_mouse(&self) -> bool {
        true
    }

    fn point(&mut self, mouse: Mouse) -> ControlFlow<()> {
        if let Some(key) = self.keys().clicked(mouse) {
            return self.act_on(key);
        }
        match &mut self.stage {
            _ if self.is_asked_to_confirm => {
                self.is_asked_to_confirm = mouse.gesture != Gesture::Click
            }
            Stage::Choosing(menu) => menu.point(mouse),
            Stage::Placing(placing) => placing.point(mouse),
            Stage::Fighting(battle) => battle.point(mouse),
            Stage::Ended { review, is_reviewing: true, .. } => review.point(mouse),
            Stage::Waiting | Stage::Ended { .. } => {}
        }
        self.advance(Duration::ZERO);
        ControlFlow::Continue(())
    }
}
