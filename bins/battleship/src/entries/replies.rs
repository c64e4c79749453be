//! Files of shots with their replies: `B3 miss`, `c4 hit`, `D1 sunk destroyer`, `ATTACK=E2 DAMAGED`.

use battleship_core::{Cell, Radar, Reply, Rules};
use parlour_files::{Diagnostic, Excerpt, Source, quoted, suggestion};

use super::fleet::kind_named;
use super::line::is_title;
use super::point_at;
use crate::advice::{Advice, radar_after};
use crate::notation::{self, Atom, atoms};

const LINE_FORM: &str =
    "write a shot and its reply on each line, such as B3 miss, C4 hit or C5 sunk";
/// Ours, the file protocol's, and a few that people say.
const REPLIES: [(Reply, &[&str]); 3] = [
    (Reply::Miss, &["miss", "failed", "missed", "water"]),
    (Reply::Hit, &["hit", "damaged"]),
    (Reply::Sunk(None), &["sunk", "destroyed", "sank", "sink", "killed"]),
];
const FILLERS: &[&str] =
    &["attack", "status", "accepted", "message", "shot", "turn", "and", "the", "my"];

struct Told<'a> {
    cell: Cell,
    reply: Reply,
    line: Excerpt<'a>,
}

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
    let line = told[lines.partition_point(|&last| some_fleet_fits(&told[..=last], rules))].line;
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

fn some_fleet_fits(told: &[Told<'_>], rules: Rules) -> bool {
    radar_of(told, rules).view().sampler().is_some()
}

fn radar_of(told: &[Told<'_>], rules: Rules) -> Radar {
    radar_after(rules, told.iter().map(|told| (told.cell, told.reply)))
}

fn read_lines(source: &Source, rules: Rules) -> Result<Vec<Told<'_>>, Diagnostic> {
    let mut told: Vec<Told<'_>> = Vec::new();
    let is_heading =
        |line: &str| is_title(line) && !atoms(line).any(|word| reply_named(word.text).is_some());
    for line in source.below_title(is_heading).rows() {
        let next @ Told { cell, reply, .. } = read_line(line, rules)?;
        match told.iter().find(|earlier| earlier.cell == cell) {
            None => told.push(next),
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

fn read_line(line: Excerpt<'_>, rules: Rules) -> Result<Told<'_>, Diagnostic> {
    let is_word = |atom: &Atom<'_>| {
        let is_filler = FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(atom.text));
        atom.text.starts_with(char::is_alphanumeric) && !is_filler
    };
    let all: Vec<Atom<'_>> = atoms(line.text()).filter(is_word).collect();
    // The shots may be numbered.
    let numbers = all.iter().take_while(|atom| atom.text.starts_with(char::is_numeric)).count();
    let [column, row, words @ ..] = &all[numbers..] else {
        return Err(line.error("this is not a shot with its reply").help(LINE_FORM));
    };
    let written = line.slice(column.place.start..row.place.end);
    let cell = notation::cell(written.text()).map_err(|mistake| point_at(mistake, written))?;

    let replies = words.iter().map_while(|word| reply_named(word.text));
    let (said, rest) = (replies.clone().collect::<Vec<_>>(), &words[replies.count()..]);
    let rest = rest.first().zip(rest.last());
    let name = rest.map(|(first, last)| line.slice(first.place.start..last.place.end));
    let reply = match (&said[..], name) {
        ([], None) => {
            return Err(line
                .end()
                .error(format!("the reply at {cell} is missing"))
                .help(LINE_FORM));
        }
        ([], Some(word)) => {
            let error = word.error(format!("{} is no reply", quoted(word.text())));
            return Err(error.help(suggestion(word.text(), ["miss", "hit", "sunk"])));
        }
        ([Reply::Sunk(_)] | [Reply::Hit, Reply::Sunk(_)], name) => sinking(name, rules)?,
        (&[reply], None) => reply,
        ([_], Some(extra)) => {
            let error = extra.error(format!("unexpected {}", quoted(extra.text())));
            return Err(
                error.help("only a sinking names a ship, and each shot has a line of its own")
            );
        }
        _ => return Err(line.error(format!("{cell} has several replies")).help(LINE_FORM)),
    };
    Ok(Told { cell, reply, line })
}

fn reply_named(word: &str) -> Option<Reply> {
    let is_said = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    REPLIES.iter().find(|(_, words)| is_said(words)).map(|&(reply, _)| reply)
}

fn sinking(name: Option<Excerpt<'_>>, rules: Rules) -> Result<Reply, Diagnostic> {
    let Some(name) = name else { return Ok(Reply::Sunk(None)) };
    let kind_under =
        |rules| kind_named(name.text(), rules).filter(|_| !name.text().contains(char::is_numeric));
    kind_under(rules).map(|kind| Reply::Sunk(Some(kind))).ok_or_else(|| {
        let error = point_at(notation::unknown_kind(name.text(), rules), name);
        match Rules::ALL.iter().find(|&&other| kind_under(other).is_some()) {
            Some(other) => error.only_help(format!("it is one under --rules {other}")),
            None => error,
        }
    })
}

/// A line that [`read_replies`] reads.
pub(crate) fn reply_line(cell: Cell, reply: Reply) -> String {
    match reply {
        Reply::Miss => format!("{cell} miss"),
        Reply::Sunk(Some(kind)) => format!("{cell} sunk {kind}"),
        Reply::Sunk(None) => format!("{cell} sunk"),
        _ => format!("{cell} hit"),
    }
}
