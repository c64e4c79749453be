//! `play`: a person against a bot or a friend, on screen.

use std::io::Write;

use battleship_core::{Fleet, RuleOptions, Rules, Strategy};
use parlour_arena::Entrant;
use parlour_cli::seed_or_fresh;

use crate::bots::roster;
use crate::cli::{PlayArgs, STRONGEST};
use crate::files::{fleet_from, fleet_under_each_rules};
use crate::screens::{HUMAN, Offer, Opponent, Play, Recorder};

pub(crate) fn run(args: &PlayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrants = entrants(args)?;
    let mut offer = rules_on_offer(args)?;
    parlour_term::require_terminal()?;

    let (log, recorder) = (args.log.open()?, Recorder::open(args.record.as_deref())?);
    offer.opponents.extend(entrants.iter().map(|entrant| Opponent::new(entrant, &log)));
    if args.against.is_none() || entrants.is_empty() {
        offer.opponents.push(Opponent::Human);
    }
    let seed = seed_or_fresh(args.seed);
    let mut play = Play::new(offer, seed, recorder);
    let shown = parlour_term::run(&mut play);
    let summary = play.summary();
    shown.and(play.finish())?;
    Ok(writeln!(out, "Seed {seed}\n{summary}")?)
}

/// The bot that `--against` names, none if it names a person, or else all, with the default first.
fn entrants(args: &PlayArgs) -> anyhow::Result<Vec<Entrant<Strategy>>> {
    let roster = roster(&args.externals)?;
    if let Some(name) = &args.against {
        // A program may have been given the word as its name.
        return match roster.also_suggesting(&[HUMAN]).all_named([name]) {
            Err(_) if name.eq_ignore_ascii_case(HUMAN) => Ok(Vec::new()),
            named => named,
        };
    }
    let others = Strategy::ALL.iter().rev().filter(|&&strategy| strategy != STRONGEST);
    let names = [STRONGEST.name()].into_iter().chain(args.externals.names());
    roster.all_named(names.chain(others.map(|strategy| strategy.name())))
}

/// All but the opponents. The menu starts at the first preset that takes the options and the fleet.
fn rules_on_offer(args: &PlayArgs) -> anyhow::Result<Offer> {
    let options = args.options.get();
    let with_turns = || Rules::ALL.iter().copied().filter(Rules::has_turns).collect();
    let mut presets: Vec<Rules> = args.rules.map_or_else(with_turns, |preset| vec![preset]);
    let (first_rules, fleets) = match args.fleet.as_deref() {
        Some(path) if args.rules.is_none() && options == RuleOptions::default() => {
            let fleets = fleet_under_each_rules(path)?;
            presets = fleets.iter().map(Fleet::rules).collect();
            (presets[0], fleets)
        }
        path => {
            let under = |&preset: &Rules| -> anyhow::Result<_> {
                let rules = args.options.applied_to(preset)?;
                Ok((rules, Vec::from_iter(fleet_from(path, rules)?)))
            };
            under(&presets[0]).or_else(|error| {
                presets[1..].iter().find_map(|next| under(next).ok()).ok_or(error)
            })?
        }
    };
    Ok(Offer { opponents: Vec::new(), presets, options, first_rules, fleets })
}
