//! A person against a bot.

use std::ops::ControlFlow;
use std::time::Duration;

use battleship_core::{Action, Cell, Chances, Fleet, Game, Reply, Rng, Seat, Setup};
use parlour_arena::BotError;
use parlour_files::harmless;
use parlour_term::{App, Canvas, Key, Press, key_help};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::placing::Placing;
use super::scene::{KEYS_ROW, MESSAGE_ROW, Waters, draw_banner, draw_legend};
use super::{arrow, neighbour};
use crate::external::Position;
use crate::player::{Player, ending};

const PERSON: Seat = Seat::First;
const BOT: Seat = Seat::Second;
/// Long enough to see one's own shot land first.
const BOT_DELAY: Duration = Duration::from_millis(450);

pub(crate) struct Opponent<'a> {
    pub(crate) name: String,
    pub(crate) fleet: Fleet,
    pub(crate) player: Player<'a>,
}

pub(crate) struct Play<'a> {
    opponent: Opponent<'a>,
    placing: Placing,
    /// From the moment that the person's fleet is placed.
    game: Option<Game>,
    cursor: Cell,
    /// Where the bot thinks the person's ships are, while that is shown.
    heat: Option<Chances>,
    since_shot: Duration,
    notice: Option<Notice>,
    fault: Option<BotError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notice {
    AlreadyTried,
    ConfirmQuit,
}

impl<'a> Play<'a> {
    pub(crate) fn new(opponent: Opponent<'a>, own_fleet: Option<Fleet>, rng: Rng) -> Self {
        let placing = Placing::new(opponent.fleet.rules(), rng);
        let mut play = Self {
            opponent,
            placing,
            game: None,
            cursor: Cell::A1,
            heat: None,
            since_shot: Duration::ZERO,
            notice: None,
            fault: None,
        };
        play.begin(own_fleet);
        play
    }

    /// How it ended, for the shell.
    pub(crate) fn finish(mut self) -> Result<String, BotError> {
        if let Some(error) = self.fault {
            return Err(error);
        }
        if let Some(game) = &self.game
            && let Some(outcome) = game.outcome()
        {
            self.opponent
                .player
                .tell_result(ending(outcome.winner(), BOT), Position::from(&game.view(BOT)))?;
        }
        Ok(self.result().unwrap_or_else(|| "You left before the end.".to_owned()))
    }

    fn begin(&mut self, own_fleet: Option<Fleet>) {
        self.game = own_fleet
            .and_then(|fleet| Game::new(Setup::new([fleet, self.opponent.fleet.clone()])).ok());
    }

    fn name(&self) -> String {
        harmless(&self.opponent.name)
    }

    fn is_to_move(&self, seat: Seat) -> bool {
        self.fault.is_none() && self.game.as_ref().is_some_and(|game| game.to_move() == Some(seat))
    }

    fn result(&self) -> Option<String> {
        let outcome = self.game.as_ref()?.outcome()?;
        let [own, theirs] = outcome.scores();
        Some(match outcome.winner() {
            Some(PERSON) => format!("You win, {own} to {theirs}!"),
            Some(BOT) => format!("{} wins, {theirs} to {own}.", self.name()),
            None => format!("Draw, {own} to {theirs}."),
        })
    }

    fn shoot(&mut self) {
        // A quick player need not wait for the bot.
        while self.is_to_move(BOT) {
            self.let_bot_shoot();
        }
        match &mut self.game {
            Some(game) if game.view(PERSON).reply_at(self.cursor).is_some() => {
                self.notice = Some(Notice::AlreadyTried)
            }
            Some(game) if game.to_move() == Some(PERSON) => {
                _ = game.play(Action::Shoot(self.cursor))
            }
            _ => {}
        }
        self.since_shot = Duration::ZERO;
    }

    fn let_bot_shoot(&mut self) {
        let Some(game) = &mut self.game else { return };
        match self.opponent.player.aim(Position::from(&game.view(BOT))) {
            Ok(cell) => _ = game.play(Action::Shoot(cell)),
            Err(fault) => self.fault = Some(fault),
        }
        self.heat = self.heat.take().and_then(|_| game.view(BOT).chances());
        self.since_shot = Duration::ZERO;
    }

    fn message(&self, game: &Game) -> Span<'static> {
        let own_last =
            game.view(PERSON).shots().last().map_or(String::new(), |shot| match shot.reply() {
                Reply::Miss => format!("{} was a miss. ", shot.at()),
                Reply::Hit => format!("A hit at {}! ", shot.at()),
                Reply::Sunk(None) => format!("You sank a ship at {}! ", shot.at()),
                Reply::Sunk(Some(kind)) => format!("You sank the {kind}! "),
            });
        match (self.result(), self.notice) {
            _ if self.fault.is_some() => {
                format!("{} has failed. Press Esc to see why.", self.name()).red().bold()
            }
            (Some(result), _) => format!(" {result} ").reversed().bold(),
            (_, Some(Notice::ConfirmQuit)) => {
                "Press Esc again to leave the game, or any other key to play on.".red().bold()
            }
            (_, Some(Notice::AlreadyTried)) => {
                format!("You have tried {} already. Pick another cell.", self.cursor).red().bold()
            }
            _ if self.is_to_move(BOT) => format!("{own_last}{} is aiming...", self.name()).into(),
            _ if game.view(PERSON).reply_at(self.cursor).is_some() => {
                format!("{own_last}Your turn.").into()
            }
            _ => format!("{own_last}Your turn: Space fires at {}.", self.cursor).into(),
        }
    }
}

impl App for Play<'_> {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let Some(game) = &self.game else { return self.placing.draw(canvas, &self.name()) };
        let is_over = game.outcome().is_some();
        draw_banner(
            canvas,
            game.rules(),
            game.win_score(),
            &format!("You {} : {} bot", game.score(PERSON), game.score(BOT)),
        );
        Waters {
            game,
            owner: PERSON,
            title: "Your waters".to_owned(),
            shows_ships: true,
            heat: self.heat.as_ref(),
            cursor: None,
        }
        .draw(canvas);
        let cursor = Some(self.cursor).filter(|_| !is_over);
        Waters {
            game,
            owner: BOT,
            title: format!("Enemy waters: {}", self.name()),
            shows_ships: is_over,
            heat: None,
            cursor,
        }
        .draw(canvas);
        canvas.centre(MESSAGE_ROW, self.message(game));
        draw_legend(canvas, std::slice::from_ref(&self.heat));
        let keys = [("Arrows WASD", "aim"), ("Space", "fire"), ("H", "heat map"), ("Esc", "quit")];
        canvas.centre(KEYS_ROW, key_help(if is_over { &keys[2..] } else { &keys }));
    }

    fn press(&mut self, Press { key, .. }: Press) -> ControlFlow<()> {
        let was_asked_to_confirm = self.notice.take() == Some(Notice::ConfirmQuit);
        let is_under_way = Seat::ALL.into_iter().any(|seat| self.is_to_move(seat));
        match (key.in_lower_case(), &self.game) {
            (Key::Esc, _) if is_under_way && !was_asked_to_confirm => {
                self.notice = Some(Notice::ConfirmQuit)
            }
            (Key::Esc, _) => return ControlFlow::Break(()),
            _ if was_asked_to_confirm => {}
            (_, None) => {
                let fleet = self.placing.press(key);
                self.begin(fleet);
            }
            (Key::SPACE | Key::Enter, _) => self.shoot(),
            (Key::Char('h'), Some(game)) => {
                self.heat = if self.heat.is_some() { None } else { game.view(BOT).chances() }
            }
            _ => {
                self.cursor = arrow(key)
                    .and_then(|arrow| neighbour(self.cursor, arrow))
                    .unwrap_or(self.cursor)
            }
        }
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        self.since_shot += elapsed;
        if self.since_shot >= BOT_DELAY && self.is_to_move(BOT) {
            self.let_bot_shoot();
        }
    }
}
