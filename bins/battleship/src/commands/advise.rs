//! `advise`: the chances after some replies, from a file or on screen.

use std::io::{self, Write};

use battleship_core::{Advice, Cell, Rules};
use battleship_files::input::read_replies;
use parlour_cli::{colour_allowed, read_list};
use parlour_text::write_json;
use serde::{Serialize, Serializer};

use crate::cli::AdviseArgs;
use crate::heat_map::{self, LEGEND, Shade};
use crate::screens::Notebook;

pub(crate) fn run(args: &AdviseArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.rules.get()?;
    let Some(path) = &args.file else { return advise_on_screen(args, rules, out) };
    let advice = read_list(path, |source| read_replies(source, rules))?;
    if args.json {
        write_json(out, &AdviceJson::new(&advice))?;
    } else {
        write_advice(out, &advice)?;
    }
    Ok(())
}

fn advise_on_screen(args: &AdviseArgs, rules: Rules, out: &mut impl Write) -> anyhow::Result<()> {
    parlour_term::require_terminal().map_err(|error| {
        anyhow::anyhow!("{error}\nhelp: name a file of replies, or - for standard input")
    })?;
    let mut notebook = Notebook::new(rules);
    parlour_term::run(&mut notebook)?;
    if args.json {
        write_json(out, &AdviceJson::new(notebook.advice()))?;
    } else {
        // In a file, these lines take the game up again.
        notebook.replies().try_for_each(|shot| writeln!(out, "{shot}"))?;
    }
    Ok(())
}

fn write_advice(out: &mut impl Write, advice: &Advice) -> io::Result<()> {
    let (mut beside, is_coloured) = (heat_map::fleet_lines(advice).into_iter(), colour_allowed());
    let size = advice.radar().view().rules().size();
    writeln!(out, "   {}", heat_map::heading(size))?;
    for row in 0..size.rows() {
        let mut line = format!("{:>2} ", row + 1);
        for cell in size.cells().filter(|cell| cell.row() == row) {
            let (text, Shade { ink, paper }) = heat_map::square(advice, cell, advice.best());
            line += &if is_coloured {
                format!("\x1b[38;5;{ink};48;5;{paper}m{text}\x1b[0m")
            } else {
                text
            };
        }
        writeln!(out, "{}", format!("{line}   {}", beside.next().unwrap_or_default()).trim_end())?;
    }
    for line in beside {
        writeln!(out, "{}", format!("{:1$}{line}", "", 6 + 4 * size.columns()).trim_end())?;
    }
    writeln!(out, "\n{LEGEND}\n{}", heat_map::headline(advice))
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    rules: Rules,
    best: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    salvo: Option<Vec<Cell>>,
    #[serde(serialize_with = "chances_by_name")]
    chances: &'a Advice,
    afloat: Vec<&'static str>,
    unnamed_wrecks: usize,
}

impl<'a> AdviceJson<'a> {
    fn new(advice: &'a Advice) -> Self {
        let rules = advice.radar().view().rules();
        let salvo = || advice.best_cells().into_iter().take(rules.ships().len()).collect();
        Self {
            rules,
            salvo: rules.has_salvoes().then(salvo),
            best: advice.best(),
            chances: advice,
            afloat: advice.afloat().into_iter().map(|kind| kind.name()).collect(),
            unnamed_wrecks: advice.unnamed_wrecks(),
        }
    }
}

fn chances_by_name<S: Serializer>(advice: &&Advice, serializer: S) -> Result<S::Ok, S::Error> {
    let entry = |cell: Cell| (cell, f64::from(advice.chances().per_mille(cell)) / 1000.0);
    serializer.collect_map(advice.radar().view().untried().map(entry))
}
