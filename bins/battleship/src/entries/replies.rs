//! Files of shots with their replies, one a line.

use battleship_core::{Radar, Reply, Rules};
use parlour_text::{Diagnostic, Excerpt, Source, quoted};

use super::line::is_title;
use super::told::{Told, reply_named};
use crate::advice::Advice;
use crate::notation::atoms;

type Line<'a> = (Told, Excerpt<'a>);

/// The advice after the first reply at each cell, in order.
pub(crate) fn read_replies(source: &Source, rules: Rules) -> Result<Advice, Diagnostic> {
    let told = read_lines(source, rules)?;
    if told.is_empty() {
        source.warn(|| source.error("there are no shots in this file, so this is the first"));
    }
    if let Some(advice) = Advice::on(radar_of(&told, rules)) {
        return Ok(advice);
    }
    // A reply can only rule fleets out, so the lines that still leave one come first.
    let lines: Vec<usize> = (0..told.len() - 1).collect();
    let line = told[lines.partition_point(|&last| some_fleet_fits(&told[..=last], rules))].1;
    let fits = |&&other: &&Rules| {
        source.quietly(|| read_lines(source, other)).is_ok_and(|told| some_fleet_fits(&told, other))
    };
    let error = line.error(format!("no {rules} fleet fits the replies up to this one"));
    Err(match Rules::ALL.iter().filter(|&&other| other != rules).find(fits) {
        Some(other) => error.help(format!("check it and those before it, or use --rules {other}")),
        None => {
            error.help("check it and those before it; the shots must be in the order of firing")
        }
    })
}

fn some_fleet_fits(told: &[Line<'_>], rules: Rules) -> bool {
    radar_of(told, rules).view().sampler().is_some()
}

fn radar_of(told: &[Line<'_>], rules: Rules) -> Radar {
    let mut radar = Radar::new(rules);
    told.iter().for_each(|(told, _)| told.record_in(&mut radar));
    radar
}

fn read_lines(source: &Source, rules: Rules) -> Result<Vec<Line<'_>>, Diagnostic> {
    let mut told: Vec<Line<'_>> = Vec::new();
    let mut has_notes = false;
    let is_heading =
        |line: &str| is_title(line) && !atoms(line).any(|word| reply_named(word.text).is_some());
    for line in source.below_title(is_heading).rows() {
        let (next @ Told { cell, reply, .. }, note) = Told::read(line, rules)?;
        if let Some(note) = note.filter(|_| !has_notes) {
            has_notes = true;
            source.warn(|| note.error(format!("skipped the column with {}", quoted(note.text()))));
        }
        match told.iter().map(|(earlier, _)| earlier).find(|earlier| earlier.cell == cell) {
            None => told.push((next, line)),
            // By the rules a second shot at a cell misses, and tells nothing.
            Some(earlier) if reply == earlier.reply || reply == Reply::Miss => {
                source.warn(|| line.error(format!("skipped a second shot at {cell}")));
            }
            Some(_) => {
                let error = line.error(format!("no fleet fits: {cell} already had another reply"));
                return Err(error.help("keep the line that is right"));
            }
        }
    }
    Ok(told)
}
