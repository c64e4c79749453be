//! A battle as it stands, and its news in words.

use battleship_core::{Record, Reply, Report, Seat, Session, Ship};
use parlour_text::{counted, harmless, listed};
use yew::prelude::*;

use super::board::Board;
use crate::data::battleship::Wreck;

pub(super) struct Battle {
    pub(super) record: Record,
    /// Played again from the record, so it has no bot.
    pub(super) session: Session,
    /// What each seat has sunk.
    pub(super) wrecks: [Vec<Wreck>; 2],
}

impl Battle {
    /// The enemy's ships whose places a seat has proved.
    pub(super) fn found_by(&self, seat: Seat) -> Vec<Ship> {
        Wreck::ships(&self.wrecks[seat.index()])
    }

    /// The shots of a seat's latest turn, or only the last while that turn goes on.
    pub(super) fn latest(&self, seat: Seat) -> &[Report] {
        let (reports, rules) = (self.session.reports(), self.session.rules());
        let turn = reports.chunk_by(|a, b| a.by() == b.by()).rfind(|turn| turn[0].by() == seat);
        let shots = self.session.view(seat).shots();
        let is_last = reports.last().is_some_and(|shot| shot.by() == seat);
        let at_once = match shots.last() {
            Some(last) if rules.has_salvoes() => {
                shots.iter().filter(|it| it.salvo() == last.salvo()).count()
            }
            _ if self.session.waiting_for() == Some(seat) && is_last => 1,
            _ => usize::MAX,
        };
        turn.map_or(&[], |turn| &turn[turn.len().saturating_sub(at_once)..])
    }

    /// What both players have heard of those.
    pub(super) fn news(&self, seat: Seat) -> Html {
        let shots = self.latest(seat);
        let hits = Vec::from_iter(shots.iter().filter(|shot| shot.reply() != Reply::Miss));
        let sunk = hits.iter().filter(|shot| shot.reply() != Reply::Hit).count();
        let words = match (shots, hits.len()) {
            ([], _) => return Html::default(),
            ([shot], _) => deed(shot),
            (_, 0) => "hit nothing".to_owned(),
            ([_, _], _) => listed(shots.iter().map(deed), "and"),
            (_, 1) if self.session.rules().has_salvoes() => deed(hits[0]),
            (_, hits) => {
                format!("made {} and sank {}", counted(hits, "hit"), counted(sunk, "ship"))
            }
        };
        html!(<p><bdi>{ name(&self.session, seat) }</bdi>{ format!(" {words}.") }</p>)
    }
}

pub(super) fn name(session: &Session, seat: Seat) -> String {
    harmless(session.name(seat))
}

pub(super) fn deed(shot: &Report) -> String {
    let Some(at) = shot.at() else { return "fired off the board".to_owned() };
    let ship = shot.ship().map_or("a ship".to_owned(), |kind| format!("the {kind}"));
    match shot.reply() {
        Reply::Miss => format!("missed at {at}"),
        Reply::Hit => format!("hit {ship} at {at}"),
        Reply::Sunk(_) => format!("sank {ship} at {at}"),
    }
}

/// A board under its owner's name, with how near the shooter is to winning.
pub(super) fn side(board: &Board<'_>) -> Html {
    let hits =
        format!("{} of {}", board.shooter.score(), counted(board.shooter.win_score(), "hit"));
    html! {
        <section class="side">
            <h3><bdi>{ board.label }</bdi>{ " " }<small>{ hits }</small></h3>
            { board.draw() }
        </section>
    }
}
