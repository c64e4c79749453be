//! `--rules`, and the options that change a preset.

use battleship_core::{Naming, RuleOptions, Rules, Size};
use clap::Args;
use parlour_cli::{BadUsage, Choices};
use parlour_text::suggestion;

const HEADING: &str = "Rules";
const YES_OR_NO: [&str; 2] = ["yes", "no"];

#[derive(Debug, Args)]
pub(crate) struct RulesArgs {
    /// The rule set, which the options below can change
    #[arg(long, value_name = "R", default_value_t, help_heading = HEADING, value_parser = Choices::new(Rules::ALL, parse_rules))]
    rules: Rules,
    #[command(flatten)]
    options: RuleOptionArgs,
}

#[derive(Debug, Args)]
pub(crate) struct RuleOptionArgs {
    /// Columns by rows, each from 4 to 11, as in 8x8
    #[arg(long, value_name = "CxR", help_heading = HEADING)]
    size: Option<Size>,
    /// The lengths of up to 12 ships, as in 4,3,3,2. All their cells must be hit to win
    #[arg(long, value_name = "N,...", value_parser = parse_lengths, help_heading = HEADING)]
    ships: Option<Lengths>,
    /// Whether ships may touch
    #[arg(long, value_name = "yes|no", hide_possible_values = true, value_parser = Choices::new(YES_OR_NO, parse_yes_or_no), help_heading = HEADING)]
    touch: Option<bool>,
    /// Whether a hit earns another shot
    #[arg(long, value_name = "yes|no", hide_possible_values = true, value_parser = Choices::new(YES_OR_NO, parse_yes_or_no), help_heading = HEADING)]
    again: Option<bool>,
    /// When a reply names the ship
    #[arg(long, value_name = "WHEN", value_parser = Choices::new(Naming::ALL.map(Naming::name), parse_naming), help_heading = HEADING)]
    names: Option<Naming>,
    /// A turn has one shot for each own ship afloat, all aimed before any reply
    #[arg(long, help_heading = HEADING)]
    salvo: bool,
}

#[derive(Clone, Debug)]
struct Lengths(Vec<usize>);

impl RulesArgs {
    pub(crate) fn get(&self) -> Result<Rules, BadUsage> {
        self.options.applied_to(self.rules)
    }
}

impl RuleOptionArgs {
    pub(crate) fn get(&self) -> RuleOptions {
        let mut options = RuleOptions::default();
        options.size = self.size;
        options.ships = self.ships.clone().map(|Lengths(lengths)| lengths);
        options.touch = self.touch;
        options.again = self.again;
        options.names = self.names;
        options.salvo = self.salvo.then_some(true);
        options
    }

    pub(crate) fn applied_to(&self, preset: Rules) -> Result<Rules, BadUsage> {
        preset.with(&self.get()).map_err(|error| BadUsage(error.to_string()))
    }
}

pub(crate) fn parse_rules(name: &str) -> Result<Rules, String> {
    Rules::from_name(name).ok_or_else(|| suggestion(name, Rules::ALL.iter().map(Rules::name)))
}

fn parse_lengths(text: &str) -> Result<Lengths, &'static str> {
    let lengths = text.split([',', ' ']).filter(|length| !length.is_empty()).map(str::parse);
    lengths
        .collect::<Result<_, _>>()
        .map(Lengths)
        .map_err(|_| "list the ships' lengths with commas, as in 4,3,3,2")
}

fn parse_yes_or_no(word: &str) -> Result<bool, &'static str> {
    match word.to_lowercase().as_str() {
        "yes" | "y" | "true" => Ok(true),
        "no" | "n" | "false" => Ok(false),
        _ => Err("write yes or no"),
    }
}

fn parse_naming(name: &str) -> Result<Naming, String> {
    Naming::from_name(name).ok_or_else(|| suggestion(name, Naming::ALL.map(Naming::name)))
}
