//! Which scene is up, and how keys, time and the session's events move it on.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use parlour_term::{App, Canvas, Key, Press, key_help};
use ratatui::style::Stylize;
use sheriff_core::{Action, Event, IllegalMove, Seat, Session, Turn, View};

use super::judging::Judging;
use super::packing::Packing;
use super::page::{self, Page};
use super::reveal::Reveal;
use super::scoreboard::{self, Term};
use super::scores::{Results, Scores};
use super::{Keys, rules, watching};

pub(crate) struct Screen {
    /// It may be further on than the scene.
    session: Session,
    person: Seat,
    /// The bags that the session has settled, and that are still to be shown.
    to_reveal: VecDeque<Turn>,
    scene: Scene,
    /// Animations are skipped until something needs the person.
    is_hurried: bool,
    overlay: Option<Overlay>,
    results: Results,
    wants_new_game: bool,
}

enum Scene {
    /// An external bot is to move.
    Waiting,
    Packing(Packing),
    Judging(Judging),
    Reveal(Box<Reveal>),
    Scores(Scores),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlay {
    /// The rules, before the first game.
    Welcome,
    Rules,
    ConfirmQuit,
}

impl Screen {
    /// Opens on the rules.
    pub(crate) fn new(session: Session, person: Seat) -> Self {
        let mut screen = Self {
            session,
            person,
            to_reveal: VecDeque::new(),
            scene: Scene::Waiting,
            is_hurried: false,
            overlay: Some(Overlay::Welcome),
            results: Results::default(),
            wants_new_game: false,
        };
        screen.next_scene();
        screen
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn person(&self) -> Seat {
        self.person
    }

    pub(crate) fn wants_new_game(&self) -> bool {
        self.wants_new_game
    }

    pub(crate) fn show_new_game(&mut self, session: Session, person: Seat) {
        *self = Self { overlay: None, results: self.results, ..Self::new(session, person) };
    }

    /// Makes the move that the session waits for. What comes of it is shown in its turn.
    pub(crate) fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        for event in self.session.play(action)? {
            match event {
                Event::Settled(turn) => self.to_reveal.push_back(turn),
                Event::GameOver(outcome) => self.results.count(&outcome, self.person),
                _ => {}
            }
        }
        self.catch_up();
        Ok(())
    }

    fn view(&self) -> View<'_> {
        self.session.view(self.person)
    }

    fn next_scene(&mut self) {
        let reveal = |turn| Reveal::new(turn, &self.session, self.person);
        let view = self.session.view(self.person);
        self.scene = match (self.to_reveal.pop_front().and_then(reveal), self.session.waiting_for())
        {
            (Some(reveal), _) => Scene::Reveal(Box::new(reveal)),
            (None, Some(seat)) if seat != self.person => Scene::Waiting,
            (None, Some(seat)) if seat == view.sheriff() => Scene::Judging(Judging::new(&view)),
            (None, Some(_)) => Scene::Packing(Packing::new(&view)),
            (None, None) => Scene::Scores(Scores::default()),
        };
    }

    /// Moves on for as long as nothing needs time, a key or an external bot.
    fn catch_up(&mut self) {
        loop {
            match &mut self.scene {
                Scene::Waiting => self.next_scene(),
                Scene::Reveal(reveal) if self.is_hurried && !reveal.is_over() => reveal.skip(),
                Scene::Reveal(reveal) if reveal.is_over() && !reveal.pauses() => self.next_scene(),
                _ => {
                    self.is_hurried = false;
                    return;
                }
            }
            if matches!(self.scene, Scene::Waiting) {
                return;
            }
        }
    }

    fn press_in_scene(&mut self, key: Key) {
        let (view, adviser) = (self.session.view(self.person), self.session.adviser());
        let goes_on = matches!(key, Key::Enter | Key::SPACE);
        let mut action = None;
        match &mut self.scene {
            Scene::Packing(packing) => action = packing.press(key, &view, adviser),
            Scene::Judging(judging) => action = judging.press(key, &view, adviser),
            Scene::Reveal(reveal) if reveal.is_over() && goes_on => self.next_scene(),
            Scene::Waiting | Scene::Reveal(_) => self.is_hurried = true,
            Scene::Scores(scores) if scores.is_over() && key == Key::Char('n') => {
                self.wants_new_game = true;
            }
            Scene::Scores(scores) => scores.skip(),
        }
        if let Some(action) = action {
            self.scene = Scene::Waiting;
            self.play(action)
                .expect("the scenes offer only legal moves, and a shuffled deck lasts");
        }
    }

    fn is_under_way(&self) -> bool {
        self.session.waiting_for().is_some()
    }

    fn page(&self) -> Page {
        let (mut page, view) = (Page::default(), self.view());
        let term = Term::now(&view);
        if let Some(Overlay::Welcome | Overlay::Rules) = self.overlay {
            rules::write(&mut page, &view);
            return page;
        }
        let (shown, shown_term) = match &self.scene {
            Scene::Reveal(reveal) => (reveal.view(), Some(reveal.term())),
            _ => (view, self.is_under_way().then_some(term)),
        };
        scoreboard::write(&mut page, &shown, shown_term);
        page.gap();
        match &self.scene {
            Scene::Waiting => {
                let thinker = self.session.waiting_for().unwrap_or(term.sheriff);
                watching::write(&mut page, &view, term, view.seat(), thinker);
            }
            Scene::Packing(packing) => packing.write(&mut page, &view),
            Scene::Judging(judging) => judging.write(&mut page, &view),
            Scene::Reveal(reveal) => reveal.write(&mut page, &shown),
            Scene::Scores(scores) => {
                if let Some(outcome) = self.session.outcome() {
                    scores.write(&mut page, &view, &outcome, self.results);
                }
            }
        }
        page
    }

    fn keys(&self) -> Keys {
        match self.overlay {
            Some(Overlay::Welcome) => return vec![("Enter", "take your seat"), ("Esc", "quit")],
            Some(Overlay::Rules) => return vec![("Enter", "back to the table")],
            Some(Overlay::ConfirmQuit) | None => {}
        }
        let mut keys = match &self.scene {
            Scene::Packing(packing) => packing.keys(),
            Scene::Judging(judging) => judging.keys(&self.view()),
            Scene::Reveal(reveal) if reveal.is_over() => vec![("Enter", "go on")],
            Scene::Scores(scores) if scores.is_over() => vec![("N", "new game")],
            Scene::Reveal(_) | Scene::Scores(_) => vec![("Enter", "skip")],
            Scene::Waiting => Vec::new(),
        };
        keys.extend([("?", "rules"), ("Esc", "quit")]);
        keys
    }
}

impl App for Screen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        self.page().draw(canvas);
        if self.overlay == Some(Overlay::ConfirmQuit) {
            let question = "Press Esc again to leave the game, or any other key to play on.";
            canvas.centre(page::HEIGHT, question.red().bold());
        } else {
            let keys = key_help(&self.keys());
            debug_assert!(keys.width() <= page::WIDTH, "too wide: {keys}");
            canvas.centre(page::HEIGHT, keys);
        }
    }

    fn press(&mut self, Press { key, .. }: Press) -> ControlFlow<()> {
        match (key.in_lower_case(), self.overlay.take()) {
            (Key::Esc, Some(Overlay::Welcome | Overlay::ConfirmQuit)) => {
                return ControlFlow::Break(());
            }
            (_, Some(_)) => {}
            (Key::Esc, None) if self.is_under_way() => self.overlay = Some(Overlay::ConfirmQuit),
            (Key::Esc, None) => return ControlFlow::Break(()),
            (Key::Char('?'), None) => self.overlay = Some(Overlay::Rules),
            (key, None) => self.press_in_scene(key),
        }
        self.catch_up();
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        match (&mut self.scene, self.overlay) {
            (Scene::Reveal(reveal), None) => reveal.advance(elapsed),
            (Scene::Scores(scores), None) => scores.advance(elapsed),
            _ => {}
        }
        self.catch_up();
    }
}
