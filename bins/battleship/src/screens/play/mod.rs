//! A person against a bot: from the menu, through placing and the battle, to the review and a rematch.

mod battle;
mod history;
mod keys;
mod menu;
mod placing;
mod review;
#[cfg(test)]
mod tests;

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use battle::{Battle, result};
use battleship_core::{Fleet, Game, Rng, Rules, Seed, Setup};
use history::{History, Played};
use keys::Keys;
use menu::{Choice, Menu};
use parlour_arena::BotError;
use parlour_term::{App, Canvas, Gesture, Key, Mouse, Press};
use parlour_text::{fitted, harmless};
use placing::{Placing, draw_waiting};
use ratatui::style::Stylize;
use review::Review;

use super::scene::MESSAGE_ROW;
use crate::opponent::{Answer, BOT, Opponent, PERSON, Question};
use crate::player::seat_seed;
use crate::record::{Progress, Record};
use crate::recorder::Recorder;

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

pub(crate) struct Play {
    offer: Offer,
    seed: Seed,
    recorder: Recorder,
    choice: Choice,
    stage: Stage,
    /// From when the bot has placed it until the battle begins.
    enemy_fleet: Option<Fleet>,
    history: History,
    is_asked_to_confirm: bool,
    failure: Option<anyhow::Error>,
}

enum Stage {
    Choosing(Menu),
    Placing(Box<Placing>),
    /// The person's fleet is ready, and the bot's may not be.
    Waiting(Fleet),
    Fighting(Box<Battle>),
    Ended {
        battle: Box<Battle>,
        review: Review,
        is_reviewing: bool,
    },
}

impl Play {
    pub(crate) fn new(offer: Offer, seed: Seed, recorder: Recorder) -> Self {
        let choice = Choice::default();
        let mut play = Self {
            stage: Stage::Choosing(Menu::new(&offer.opponents, &offer.rules, choice)),
            offer,
            seed,
            recorder,
            choice,
            enemy_fleet: None,
            history: History::default(),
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
        if lines.is_empty() || matches!(self.stage, Stage::Fighting(_)) {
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

    fn rules(&self) -> Rules {
        self.offer.rules[self.choice.rules]
    }

    fn opponent(&self) -> &Opponent {
        &self.offer.opponents[self.choice.opponent]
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
        self.choice = choice;
        let (rules, seed) = (self.rules(), self.game_seed());
        let bot = &mut self.offer.opponents[choice.opponent];
        bot.begin_game(self.history.games() + 1, seed);
        bot.ask(Question::Place(rules));
        self.stage = match self.offer.fleets.iter().find(|fleet| fleet.rules() == rules) {
            Some(fleet) => Stage::Waiting(fleet.clone()),
            None => {
                Stage::Placing(Box::new(Placing::new(rules, Rng::new(seat_seed(seed, PERSON)))))
            }
        };
    }

    /// Does whatever no longer waits for the person, the bot or the clock.
    fn go_on(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        let bot = &mut self.offer.opponents[self.choice.opponent];
        match &mut self.stage {
            Stage::Choosing(_) => {}
            Stage::Placing(_) | Stage::Waiting(_) => {
                if let Some(Answer::Fleet(fleet)) = bot.answer()? {
                    self.enemy_fleet = Some(fleet);
                }
                if let Stage::Waiting(own) = &self.stage
                    && let Some(theirs) = self.enemy_fleet.take()
                {
                    let game = Game::new(Setup::new([own.clone(), theirs]))?;
                    self.stage = Stage::Fighting(Box::new(Battle::new(game)));
                }
            }
            Stage::Fighting(battle) => {
                let shots_before = battle.game().reports().len();
                let fault = battle.advance(elapsed, bot).err();
                if fault.is_some() || battle.game().reports().len() > shots_before {
                    let battle = battle.clone();
                    self.after_shots(battle, fault)?;
                }
            }
            Stage::Ended { review, .. } => review.catch_up(),
        }
        Ok(())
    }

    fn after_shots(&mut self, battle: Box<Battle>, error: Option<BotError>) -> anyhow::Result<()> {
        let game = battle.game();
        let forfeit = if let Some(BotError::Fault(fault)) = &error {
            Some((BOT, fault.kind()))
        } else {
            None
        };
        let recorded = self.recorder.note(Record {
            seed: Some(self.game_seed()),
            names: [PERSONS_NAME, self.opponent().name()].map(str::to_owned),
            progress: Progress::Battle(Box::new(game.clone())),
            forfeit,
        });
        error.map_or(recorded, |error| Err(error.into()))?;
        if let Some(outcome) = game.outcome() {
            let result = result(game, &harmless(self.opponent().name()));
            self.history.add(Played {
                opponent: self.choice.opponent,
                winner: outcome.winner(),
                result,
            });
            self.offer.opponents[self.choice.opponent].tell_result(game)?;
            self.stage = Stage::Ended { review: Review::start(game)?, battle, is_reviewing: false };
            self.is_asked_to_confirm = false;
        }
        Ok(())
    }

    fn keys(&self) -> Keys {
        match &self.stage {
            Stage::Choosing(menu) => menu.keys(),
            Stage::Placing(placing) => placing.keys(),
            Stage::Waiting(_) => Keys::new(&[("Esc", "quit")]),
            Stage::Fighting(battle) => battle.keys(),
            Stage::Ended { review, is_reviewing: true, .. } => review.keys(),
            Stage::Ended { .. } => {
                let mut keys = vec![("R", "rematch"), ("V", "review your shots")];
                keys.extend(self.has_menu().then_some(("M", "menu")));
                keys.extend([("H", "heat map"), ("Esc", "quit")]);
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
                    self.stage = Stage::Waiting(fleet);
                }
            }
            (Stage::Waiting(_), _) => {}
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
            (Stage::Fighting(battle) | Stage::Ended { battle, .. }, _) => battle.press(key),
        }
        self.advance(Duration::ZERO);
        ControlFlow::Continue(())
    }
}

impl App for Play {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let name = fitted(&harmless(self.opponent().name()), LONGEST_NAME);
        let name = name.trim_end();
        let tally = self.history.tally(self.choice.opponent, "bot").unwrap_or_default();
        match &self.stage {
            Stage::Choosing(menu) => menu.draw(canvas),
            Stage::Placing(placing) => placing.draw(canvas, name, &tally),
            Stage::Waiting(fleet) => draw_waiting(canvas, fleet, name, &tally),
            Stage::Ended { review, is_reviewing: true, .. } => review.draw(canvas),
            Stage::Fighting(battle) | Stage::Ended { battle, .. } => {
                battle.draw(canvas, name, &tally)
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
            Stage::Waiting(_) | Stage::Ended { .. } => {}
        }
        self.advance(Duration::ZERO);
        ControlFlow::Continue(())
    }
}
