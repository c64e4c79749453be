//! A verdict as it is played out: the cards turn over, and only then does the table change.

use std::time::Duration;

use sheriff_core::{Observation, Seat, Session, Turn, Verdict, View};

use super::cards::Card;
use super::page::Page;
use super::scoreboard::Term;
use super::watching;
use super::words::name;

/// Before a rival's verdict.
const SUSPENSE: Duration = Duration::from_millis(450);
/// A card shows its edge for one beat, and then its face while the next one turns.
const BEAT: Duration = Duration::from_millis(130);

pub(super) struct Reveal {
    turn: Turn,
    before: Observation,
    after: Observation,
    elapsed: Duration,
}

impl Reveal {
    /// `None` if the session has had no such turn.
    pub(super) fn new(turn: Turn, session: &Session, person: Seat) -> Option<Self> {
        let (before, after) =
            (session.view_before(turn, person)?, session.view_after(turn, person)?);
        Some(Self { turn, before, after, elapsed: Duration::ZERO })
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
    }

    pub(super) fn skip(&mut self) {
        self.elapsed = self.length();
    }

    pub(super) fn is_over(&self) -> bool {
        self.elapsed >= self.length()
    }

    /// Whether the result stays until a key: after the person's own verdict, and after a sheriff's last.
    pub(super) fn pauses(&self) -> bool {
        self.is_own_verdict() || self.before.view().offers().count() == 1
    }

    fn is_own_verdict(&self) -> bool {
        self.turn.sheriff() == self.before.view().seat()
    }

    fn is_on_show(&self) -> bool {
        self.is_own_verdict() || self.turn.merchant() == self.before.view().seat()
    }

    fn suspense(&self) -> Duration {
        if self.is_own_verdict() { Duration::ZERO } else { SUSPENSE }
    }

    fn length(&self) -> Duration {
        let beats = if self.is_on_show() { self.turn.bag().cards().len() + 2 } else { 0 };
        self.suspense() + BEAT * beats as u32
    }

    pub(super) fn term(&self) -> Term {
        Term::of(self.turn)
    }

    /// The table as it is to be shown.
    pub(super) fn view(&self) -> View<'_> {
        if self.is_over() { self.after.view() } else { self.before.view() }
    }

    pub(super) fn write(&self, page: &mut Page, view: &View<'_>) {
        let term = self.term();
        let owner = if self.is_own_verdict() { self.turn.merchant() } else { view.seat() };
        match self.elapsed.checked_sub(self.suspense()) {
            Some(turning) if !self.is_over() => {
                let cards = self.cards((turning.as_millis() / BEAT.as_millis()) as usize);
                watching::write_with(page, view, term, owner, self.deed(view).into(), Some(&cards));
            }
            _ => {
                watching::write(page, view, term, owner, term.sheriff);
            }
        }
    }

    fn cards(&self, turned: usize) -> Vec<Card> {
        let card = |(place, good)| match place {
            _ if place < turned => Card::Face(good),
            _ if place == turned => Card::Edge,
            _ => Card::Back,
        };
        self.turn.bag().cards().iter().enumerate().map(card).collect()
    }

    fn deed(&self, view: &View<'_>) -> String {
        let sheriff = name(view, self.turn.sheriff());
        match (self.is_own_verdict(), self.turn.verdict()) {
            (true, Verdict::Inspect) => "You open the bag...".to_owned(),
            (true, _) => "You wave it through, and it held...".to_owned(),
            (false, Verdict::Inspect) => format!("{sheriff} opens your bag..."),
            (false, _) => format!("{sheriff} waves you through..."),
        }
    }
}
