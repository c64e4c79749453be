//! The end of a game: the scores add up, part by part.

use std::cmp::Reverse;
use std::time::Duration;

use parlour_text::{counted, listed};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sheriff_core::{Coins, Outcome, Seat, View};

use super::goods::{BLACK, WHITE, ink_on};
use super::page::{Page, WIDTH};
use super::words::{heading, name, name_cell, name_width};

/// From one part of the score to the next.
const BEAT: Duration = Duration::from_millis(500);
const PART_WIDTH: usize = 9;
const PLACE_WIDTH: usize = 4;

/// The name of each part, and its glyph and colours in a bar.
const PARTS: [(&str, &str, u8, u8); 4] = [
    ("coins", "o", BLACK, 220),
    ("goods", "=", BLACK, 150),
    ("smuggled", "!", WHITE, 90),
    ("titles", "^", BLACK, 153),
];

/// The person's results since the command started.
#[derive(Clone, Copy, Default)]
pub(super) struct Results {
    games: usize,
    wins: usize,
    draws: usize,
}

impl Results {
    pub(super) fn count(&mut self, outcome: &Outcome, person: Seat) {
        self.games += 1;
        match outcome.winners() {
            winners if winners == [person] => self.wins += 1,
            winners if winners.contains(&person) => self.draws += 1,
            _ => {}
        }
    }

    fn in_words(self) -> String {
        let draws =
            if self.draws > 0 { format!(", and drawn {}", self.draws) } else { String::new() };
        format!("You have won {} of {}{draws}.", self.wins, counted(self.games, "game"))
    }
}

#[derive(Default)]
pub(super) struct Scores {
    elapsed: Duration,
}

impl Scores {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
    }

    pub(super) fn skip(&mut self) {
        self.elapsed = BEAT * PARTS.len() as u32;
    }

    pub(super) fn is_over(&self) -> bool {
        self.parts_shown() == PARTS.len()
    }

    fn parts_shown(&self) -> usize {
        PARTS.len().min(1 + (self.elapsed.as_millis() / BEAT.as_millis()) as usize)
    }

    pub(super) fn write(
        &self,
        page: &mut Page,
        view: &View<'_>,
        outcome: &Outcome,
        results: Results,
    ) {
        page.line(heading(if self.is_over() {
            result(view, outcome)
        } else {
            "Adding up...".into()
        }));
        page.gap();
        let mut header = Line::from(" ".repeat(PLACE_WIDTH + name_width(view.edition())));
        for (label, _, ink, paper) in PARTS {
            let padding = " ".repeat(PART_WIDTH - label.len());
            header.extend([padding.into(), Span::styled(label, ink_on(ink, paper))]);
        }
        page.line(header + format!("{:>PART_WIDTH$}", "total").bold());

        let mut seats: Vec<Seat> = view.seats().collect();
        seats.sort_by_key(|&seat| Reverse(self.total(view, seat)));
        page.lines(seats.into_iter().map(|seat| self.row(view, seat)));
        page.gap();
        if self.is_over() {
            page.centre(results.in_words());
        }
    }

    /// Of the parts shown so far.
    fn total(&self, view: &View<'_>, seat: Seat) -> Coins {
        parts(view, seat).into_iter().take(self.parts_shown()).sum()
    }

    fn row(&self, view: &View<'_>, seat: Seat) -> Line<'static> {
        let total = self.total(view, seat);
        let place = 1 + view.seats().filter(|&other| self.total(view, other) > total).count();
        let mut line =
            Line::from(vec![format!("{place:^PLACE_WIDTH$}").into(), name_cell(view, seat)]);
        for (index, part) in parts(view, seat).into_iter().enumerate() {
            let figure = if index < self.parts_shown() { part.to_string() } else { String::new() };
            line.push_span(format!("{figure:>PART_WIDTH$}"));
        }
        line.push_span(format!("{total:>PART_WIDTH$}  ").bold());
        line.extend(self.bar(view, seat, WIDTH - 1 - line.width()));
        if seat == view.seat() { line.bold() } else { line }
    }

    /// The best final score fills the room. A debt of coins shortens the parts after it.
    fn bar(&self, view: &View<'_>, seat: Seat, room: usize) -> Vec<Span<'static>> {
        let best = best_score(view).get().max(1) as usize;
        let (mut sum, mut drawn, mut spans) = (Coins::ZERO, 0, Vec::new());
        for (part, (_, glyph, ink, paper)) in
            parts(view, seat).into_iter().zip(PARTS).take(self.parts_shown())
        {
            sum += part;
            let end = sum.get().max(0) as usize * room / best;
            spans.push(Span::styled(glyph.repeat(end - drawn), ink_on(ink, paper)));
            drawn = end;
        }
        spans
    }
}

fn parts(view: &View<'_>, seat: Seat) -> [Coins; PARTS.len()] {
    let score = view.score(seat);
    [score.coins(), score.legal_profit(), score.contraband_profit(), score.bonuses()]
}

fn best_score(view: &View<'_>) -> Coins {
    view.seats().map(|seat| view.score(seat).total()).max().unwrap_or(Coins::ZERO)
}

fn result(view: &View<'_>, outcome: &Outcome) -> Span<'static> {
    let best = best_score(view);
    match &outcome.winners()[..] {
        &[winner] if winner == view.seat() => format!("You win, with {best}!").green(),
        &[winner] => format!("{} wins, with {best}.", name(view, winner)).into(),
        pair @ [_, _] => format!(
            "A draw between {}, at {best}.",
            listed(pair.iter().map(|&seat| name(view, seat)), "and")
        )
        .into(),
        many => format!("A draw between {} players, at {best}.", many.len()).into(),
    }
}
