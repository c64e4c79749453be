//! `replay --explain`: each shot beside what its player could know.

use std::io::{self, Write};

use battleship_core::{Review, ReviewedShot, Seat, Session};
use parlour_text::{counted, harmless};

use crate::heat_map::{LEGEND, heading, square};
use crate::report::{shooters, write_with_remarks};

const COSTLIEST_LISTED: usize = 3;

/// One player's shots, reviewed.
struct Aim {
    seat: Seat,
    review: Review,
    /// For each shot of the review, its place among those of the match.
    places: Vec<usize>,
}

pub(crate) fn write_explained(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let aims = Vec::from_iter(shooters(session).iter().map(|&seat| Aim::of(session, seat)));
    let mut remarks = vec![String::new(); session.reports().len()];
    for aim in &aims {
        let mut tried = Vec::new();
        for (reviewed, &place) in aim.review.shots().iter().zip(&aim.places) {
            remarks[place] = remark(reviewed, tried.contains(&reviewed.shot().at()));
            tried.push(reviewed.shot().at());
        }
    }
    write_with_remarks(out, session, &remarks)?;
    aims.iter().try_for_each(|aim| aim.write(out, session))
}

fn remark(reviewed: &ReviewedShot, is_repeated: bool) -> String {
    let best = format!("best {:<3} {:>3}%", reviewed.best(), reviewed.best_chance());
    if is_repeated {
        return format!("repeated     {best}  ?");
    }
    let mark = if reviewed.was_well_aimed() { "" } else { "?" };
    format!("chance {:>3}%  {best}  {mark}", reviewed.chance())
}

impl Aim {
    fn of(session: &Session, seat: Seat) -> Self {
        // A shot off the board is in no view.
        let own = session.reports().iter().enumerate();
        let own = own.filter(|(_, report)| report.by() == seat && report.at().is_some());
        let review = ReviewedShot::each_of(&session.view(seat)).collect();
        Self { seat, review, places: own.map(|(place, _)| place).collect() }
    }

    fn write(&self, out: &mut impl Write, session: &Session) -> io::Result<()> {
        let Self { seat, review, places } = self;
        let count = review.shots().len();
        if count == 0 {
            return Ok(());
        }
        writeln!(out, "\nThe aim of player {seat}, {}", harmless(session.name(*seat)))?;
        let (good, shots) = (review.well_aimed(), counted(count, "shot"));
        writeln!(out, "  The best cell, or nearly: {good} of {shots}. Any other is marked ?")?;
        let promised = f64::from(review.total_chance()) / 100.0;
        writeln!(out, "  Hits: {}, where the chances promised {promised:.1}", review.hits())?;

        let costliest = review.costliest();
        for &shot in costliest.iter().take(COSTLIEST_LISTED) {
            let (number, reviewed) = (places[shot] + 1, &review.shots()[shot]);
            let (at, chance) = (reviewed.shot().at(), reviewed.chance());
            let (best, best_chance) = (reviewed.best(), reviewed.best_chance());
            writeln!(
                out,
                "  Costly: shot {number} at {at} had {chance}%, and {best} had {best_chance}%"
            )?;
        }
        let Some(&worst) = costliest.first() else { return Ok(()) };
        writeln!(out, "\n  Before shot {}, whose cell is in brackets:", places[worst] + 1)?;
        write_chances(out, &review.shots()[worst])
    }
}

fn write_chances(out: &mut impl Write, reviewed: &ReviewedShot) -> io::Result<()> {
    let (advice, at) = (reviewed.advice(), reviewed.shot().at());
    let size = advice.radar().view().rules().size();
    writeln!(out, "     {}", heading(size))?;
    for row in 0..size.rows() {
        let cells = size.cells().filter(|cell| cell.row() == row);
        let squares: String = cells.map(|cell| square(advice, cell, Some(at)).0).collect();
        writeln!(out, "{:>4} {}", row + 1, squares.trim_end())?;
    }
    writeln!(out, "  {LEGEND}")
}
