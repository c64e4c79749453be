//! One game of a person against a bot, from the first shot to the result.

use std::time::Duration;

use battleship_core::{Cell, Chances, Game, Reply, Report, Seat, Wreck};
use parlour_term::{Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keys::Keys;
use super::opponent::{BOT, PERSON};
use crate::screens::board::cell_at;
use crate::screens::neighbour;
use crate::screens::scene::{LEFT, MESSAGE_ROW, Side, Sight, draw_banner, draw_legend, terms};

/// Long enough to see each shot land.
const BOT_DELAY: Duration = Duration::from_millis(450);

#[derive(Clone)]
pub(super) struct Battle {
    /// The session's game, as far as it has been shown. The bot's shots are shown one by one.
    game: Game,
    /// What the person's replies prove, which is too slow to work out for every frame.
    wrecks: Vec<Wreck>,
    cursor: Cell,
    /// A shot that the person has fired before the turn came.
    loaded: Option<Cell>,
    /// Why the last shot was not fired.
    refusal: Option<String>,
    /// The person's chances on the enemy's waters, while that is shown.
    heat: Option<Chances>,
    since_shot: Duration,
}

impl Battle {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            wrecks: Vec::new(),
            cursor: Cell::A1,
            loaded: None,
            refusal: None,
            heat: None,
            since_shot: Duration::ZERO,
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn press(&mut self, key: Key) {
        self.refusal = None;
        match (key.in_lower_case(), key.arrow()) {
            (Key::SPACE | Key::Enter, _) => self.load(),
            (Key::Char('h'), _) if self.heat.is_some() => self.heat = None,
            (Key::Char('h'), _) => self.heat = self.game.view(PERSON).chances(),
            (_, Some(arrow)) => self.cursor = neighbour(self.cursor, arrow).unwrap_or(self.cursor),
            _ => {}
        }
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        let Some(cell) = cell_at(mouse, LEFT[BOT.index()]) else { return };
        if cell != self.cursor {
            (self.cursor, self.refusal) = (cell, None);
        }
        if mouse.gesture == Gesture::Click {
            self.load();
        }
    }

    fn load(&mut self) {
        let (at, view) = (self.cursor, self.game.view(PERSON));
        if view.reply_at(at).is_some() {
            self.refusal = Some(format!("You have tried {at} already. Pick another cell."));
        } else if view.is_barred(at) {
            self.refusal = Some(format!("No ship can be at {at}, since ships may not touch."));
        } else {
            self.loaded = Some(at);
        }
    }

    /// Shows those of the shots that have been `played` whose time has come.
    pub(super) fn catch_up(&mut self, played: &Game, elapsed: Duration) {
        self.since_shot += elapsed;
        // A quick player need not wait for the bot's pauses.
        while let Some(next) = played.reports().get(self.game.reports().len())
            && (next.by() == PERSON || self.since_shot >= BOT_DELAY || self.loaded.is_some())
        {
            self.game = played.rewound_to(self.game.reports().len() + 1);
            self.since_shot = Duration::ZERO;
            if next.by() == PERSON {
                self.wrecks = self.game.view(PERSON).wrecks();
                self.heat = self.heat.take().and_then(|_| self.game.view(PERSON).chances());
            }
        }
        // The ships themselves are shown now.
        if self.game.outcome().is_some() {
            self.heat = None;
        }
    }

    /// The cell that the person has chosen, once the turn has come.
    pub(super) fn take_shot(&mut self) -> Option<Cell> {
        self.loaded.take_if(|_| self.game.to_move() == Some(PERSON))
    }

    pub(super) fn keys(&self) -> Keys {
        Keys::new(&[
            ("Arrows WASD", "aim"),
            ("Space", "or click to fire"),
            ("H", "heat map"),
            ("Esc", "quit"),
        ])
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, opponent: &str, status: &str) {
        let (game, is_over) = (&self.game, self.game.outcome().is_some());
        draw_banner(canvas, &terms(game.rules(), game.win_score()), status);
        let own = Side {
            game,
            owner: PERSON,
            title: "Your waters",
            name: "You",
            sight: Sight::Whole,
            heat: None,
            cursor: None,
        };
        own.draw(canvas);
        let enemy = Side {
            game,
            owner: BOT,
            title: &format!("Enemy waters: {opponent}"),
            name: opponent,
            sight: if is_over { Sight::Whole } else { Sight::Proved(&self.wrecks) },
            heat: self.heat.as_ref(),
            cursor: Some(self.cursor).filter(|_| !is_over),
        };
        enemy.draw(canvas);
        canvas.centre(MESSAGE_ROW, self.message(opponent));
        draw_legend(canvas, game.rules(), std::slice::from_ref(&self.heat));
    }

    fn message(&self, opponent: &str) -> Line<'static> {
        if self.game.outcome().is_some() {
            return format!(" {} ", result(&self.game, opponent)).reversed().bold().into();
        }
        if let Some(refusal) = &self.refusal {
            return refusal.clone().red().bold().into();
        }
        if let Some(cell) = self.loaded {
            return format!("{opponent} is aiming... Your shot at {cell} will follow.").into();
        }
        let (good, bad) = (self.good_news(), self.bad_news());
        let prompt = match self.game.to_move() {
            Some(BOT) if self.game.awaits_last_shot() => "The bot has one last shot...".to_owned(),
            Some(BOT) if good.is_empty() || bad.is_empty() => format!("{opponent} is aiming..."),
            Some(BOT) => String::new(),
            _ if self.turn_of(BOT).is_empty() && !good.is_empty() => "Shoot again.".to_owned(),
            _ => "Your turn.".to_owned(),
        };
        vec![good.green().bold(), bad.red().bold(), prompt.into()].into()
    }

    /// The latest shots, as far back as they are all this seat's.
    fn turn_of(&self, seat: Seat) -> &[Report] {
        let reports = self.game.reports();
        let earlier = reports.iter().rposition(|report| report.by() != seat);
        &reports[earlier.map_or(0, |place| place + 1)..]
    }

    /// What the person's last shot did.
    fn good_news(&self) -> String {
        let Some(shot) = self.game.view(PERSON).shots().last() else { return String::new() };
        match (shot.reply(), self.wrecks.last().and_then(|wreck| wreck.kind())) {
            (Reply::Miss, _) => String::new(),
            (Reply::Hit, _) => format!("A hit at {}! ", shot.at()),
            (Reply::Sunk(_), Some(kind)) => format!("You sank their {kind}! "),
            (Reply::Sunk(_), None) => format!("You sank a ship at {}! ", shot.at()),
        }
    }

    /// The worst that the bot has done since.
    fn bad_news(&self) -> String {
        let ship_hit = |report: &Report| self.game.fleet(PERSON).ship_at(report.at()?);
        let hits = self.turn_of(BOT).iter().filter(|report| report.reply() != Reply::Miss);
        let sinkings = hits.clone().filter(|report| report.reply() != Reply::Hit);
        let sunk: Vec<_> = sinkings.filter_map(ship_hit).collect();
        match (&sunk[..], hits.filter_map(ship_hit).next_back()) {
            ([], None) => String::new(),
            ([], Some(ship)) => format!("Your {} is hit. ", ship.kind()),
            ([ship], _) => format!("Your {} is sunk. ", ship.kind()),
            (ships, _) => format!("{} of your ships are sunk. ", ships.len()),
        }
    }
}

pub(super) fn result(game: &Game, opponent: &str) -> String {
    let [own, theirs] = [PERSON, BOT].map(|seat| game.score(seat));
    match game.outcome().map(|outcome| outcome.winner()) {
        Some(Some(PERSON)) => format!("You win, {own} to {theirs}!"),
        Some(Some(BOT)) => format!("{opponent} wins, {theirs} to {own}."),
        Some(None) => format!("Draw, {own} to {theirs}."),
        None => super::LEFT_EARLY.to_owned(),
    }
}
