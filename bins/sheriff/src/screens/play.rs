//! Which screen is up, and how keys, time and the dealer's news move it on.

use std::mem;
use std::ops::ControlFlow;
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use parlour_term::{App, Canvas, Key, Press, key_help};
use ratatui::style::Stylize;
use sheriff_core::Seed;

use super::judging::Judging;
use super::market::{self, Term};
use super::packing::Packing;
use super::page::{self, Page};
use super::reveal::Reveal;
use super::scores::{Scores, Tally};
use super::{Keys, gate, rules};
use crate::sitting::{Line, Moment, Request};

pub(crate) struct Play {
    line: Line,
    /// The latest that the screen has come to. The dealer may be further on.
    now: Moment,
    scene: Scene,
    pace: Pace,
    overlay: Option<Overlay>,
    tip_secret: Seed,
    tally: Tally,
    has_dealer_left: bool,
}

enum Scene {
    /// A rival is to move.
    Waiting,
    Packing(Packing),
    Judging(Judging),
    Reveal(Box<Reveal>),
    Scores(Scores),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// The scene takes its time.
    Steady,
    /// Animations are skipped until something needs the person.
    Hurried,
    /// The scene is done with, and stays only until the dealer's reply.
    Replying { hurried: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlay {
    /// The rules, before the first game.
    Welcome,
    Rules,
    ConfirmQuit,
}

impl Play {
    /// `None` if the dealer could not begin.
    pub(crate) fn new(line: Line, tip_secret: Seed) -> Option<Self> {
        let now = line.moments.recv().ok()?;
        Some(Self {
            line,
            scene: Scene::at(&now),
            now,
            pace: Pace::Steady,
            overlay: Some(Overlay::Welcome),
            tip_secret,
            tally: Tally::default(),
            has_dealer_left: false,
        })
    }

    /// Moves on for as long as nothing needs time, a key or the dealer.
    fn catch_up(&mut self) {
        loop {
            match (&mut self.scene, self.pace) {
                (Scene::Waiting, _) | (_, Pace::Replying { .. }) => {
                    match self.line.moments.try_recv() {
                        Ok(moment) => self.arrive_at(moment),
                        Err(error) => {
                            return self.has_dealer_left = error == TryRecvError::Disconnected;
                        }
                    }
                }
                (Scene::Reveal(reveal), Pace::Hurried) if !reveal.is_over() => reveal.skip(),
                (Scene::Reveal(reveal), _) if reveal.is_over() && !reveal.pauses() => {
                    self.scene = Scene::at(&self.now);
                }
                _ => return self.pace = Pace::Steady,
            }
        }
    }

    fn arrive_at(&mut self, moment: Moment) {
        let before = mem::replace(&mut self.now, moment).seen;
        let view = self.now.seen.view();
        if self.now.to_move.is_none() {
            self.tally.count(&view);
        }
        if let Pace::Replying { hurried } = self.pace {
            self.pace = if hurried { Pace::Hurried } else { Pace::Steady };
        }
        self.scene = match view.turns().get(before.view().turns().len()) {
            Some(&turn) => Scene::Reveal(Box::new(Reveal::new(turn, before))),
            None => Scene::at(&self.now),
        };
    }

    fn request(&mut self, request: Request) {
        // A dealer that has left is noticed when its reply does not come.
        let _ = self.line.requests.send(request);
        self.pace = Pace::Replying { hurried: false };
    }

    fn press_in_scene(&mut self, key: Key) {
        if let Pace::Replying { hurried } = &mut self.pace {
            return *hurried = true;
        }
        let view = self.now.seen.view();
        let goes_on = matches!(key, Key::Enter | Key::SPACE);
        let mut action = None;
        match &mut self.scene {
            Scene::Packing(packing) => action = packing.press(key, &view, self.tip_secret),
            Scene::Judging(judging) => action = judging.press(key, &view, self.tip_secret),
            Scene::Reveal(reveal) if reveal.is_over() && goes_on => {
                self.scene = Scene::at(&self.now)
            }
            Scene::Waiting | Scene::Reveal(_) => self.pace = Pace::Hurried,
            Scene::Scores(scores) if scores.is_over() && key == Key::Char('n') => {
                self.request(Request::AnotherGame);
            }
            Scene::Scores(scores) => scores.skip(),
        }
        if let Some(action) = action {
            self.request(Request::Play(action));
        }
    }

    fn is_under_way(&self) -> bool {
        self.now.to_move.is_some()
    }

    fn page(&self) -> Page {
        let (mut page, view) = (Page::default(), self.now.seen.view());
        let term = Term::now(&view);
        if let Some(Overlay::Welcome | Overlay::Rules) = self.overlay {
            rules::write(&mut page, &view);
            return page;
        }
        let (shown, shown_term) = match &self.scene {
            Scene::Reveal(reveal) => (reveal.view(view), Some(reveal.term())),
            _ => (view, self.is_under_way().then_some(term)),
        };
        market::write(&mut page, &shown, shown_term);
        page.gap();
        match &self.scene {
            Scene::Waiting => {
                let thinker = self.now.to_move.unwrap_or(term.sheriff);
                gate::write(&mut page, &view, term, view.seat(), thinker);
            }
            Scene::Packing(packing) => packing.write(&mut page, &view),
            Scene::Judging(judging) => judging.write(&mut page, &view),
            Scene::Reveal(reveal) => reveal.write(&mut page, &shown),
            Scene::Scores(scores) => scores.write(&mut page, &view, self.tally),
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
            Scene::Judging(judging) => judging.keys(&self.now.seen.view()),
            Scene::Reveal(reveal) if reveal.is_over() => vec![("Enter", "go on")],
            Scene::Scores(scores) if scores.is_over() => vec![("N", "new game")],
            Scene::Reveal(_) | Scene::Scores(_) => vec![("Enter", "skip")],
            Scene::Waiting => Vec::new(),
        };
        keys.extend([("?", "rules"), ("Esc", "quit")]);
        keys
    }
}

impl Scene {
    fn at(moment: &Moment) -> Self {
        let view = moment.seen.view();
        match moment.to_move {
            None => Self::Scores(Scores::default()),
            Some(seat) if seat != view.seat() => Self::Waiting,
            Some(seat) if seat == view.sheriff() => Self::Judging(Judging::new(&view)),
            Some(_) => Self::Packing(Packing::new(&view)),
        }
    }
}

impl App for Play {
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

    fn has_ended(&self) -> bool {
        self.has_dealer_left
    }
}
