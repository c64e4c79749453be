//! `play`: a person against a bot, on screen.

use std::io::Write;

use battleship_core::{Fleet, RuleOptions, Rules, Strategy};
use parlour_arena::Entrant;
use parlour_cli::seed_or_fresh;

use crate::bots::roster;
use crate::cli::{PlayArgs, STRONGEST};
use crate::files::{fleet_from, fleet_under_each_rules};
use crate::screens::{Offer, Opponent, Play, Recorder};

pub(crate) fn run(args: &PlayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrants = entrants(args)?;
    let has_options = args.options.get() != RuleOptions::default();
    let preset = args.rules.or(has_options.then(Rules::default));
    let chosen = preset.map(|preset| args.options.applied_to(preset)).transpose()?;
    let fleets = own_fleets(args, chosen)?;
    let rules = match chosen {
        Some(rules) => vec![rules],
        None if fleets.is_empty() => {
            Rules::ALL.iter().copied().filter(|rules| rules.has_turns()).collect()
        }
        None => fleets.iter().map(Fleet::rules).collect(),
    };
    parlour_term::require_terminal()?;

    let (log, recorder) = (args.log.open()?, Recorder::open(args.record.as_deref())?);
    let opponents = entrants.iter().map(|entrant| Opponent::new(entrant, &log)).collect();
    let seed = seed_or_fresh(args.seed);
    let mut play = Play::new(Offer { opponents, rules, fleets }, seed, recorder);
    let shown = parlour_term::run(&mut play);
    let summary = play.summary();
    shown.and(play.finish())?;
    Ok(writeln!(out, "Seed {seed}\n{summary}")?)
}

/// The one that `--against` names, or else all, with the default first.
fn entrants(args: &PlayArgs) -> anyhow::Result<Vec<Entrant<Strategy>>> {
    let roster = roster(&args.externals)?;
    if let Some(name) = &args.against {
        return roster.all_named([name]);
    }
    let others = Strategy::ALL.iter().rev().filter(|&&strategy| strategy != STRONGEST);
    let names = [STRONGEST.name()].into_iter().chain(args.externals.names());
    roster.all_named(names.chain(others.map(|strategy| strategy.name())))
}

/// The `--fleet` file under each rule set that may be chosen.
fn own_fleets(args: &PlayArgs, chosen: Option<Rules>) -> anyhow::Result<Vec<Fleet>> {
    Ok(match (args.fleet.as_deref(), chosen) {
        (None, _) => Vec::new(),
        (path, Some(rules)) => fleet_from(path, rules)?.into_iter().collect(),
        (Some(path), None) => fleet_under_each_rules(path)?,
    })
}
