use std::io::{self, Write};

use parlour_cli::write_json;
use parlour_rng::Seed;
use parlour_text::{counted, harmless};
use serde::{Serialize, Serializer};

use super::{Format, Rotation};
use crate::FaultCounts;

/// What every report of a series says, whatever was counted.
#[derive(Debug)]
pub struct Summary<'a> {
    pub(super) seed: Seed,
    pub(crate) format: &'a Format,
    /// The entrants' names.
    pub names: Vec<String>,
    /// How many deals were counted, at all the tables.
    pub deals: u64,
    pub(crate) games_per_deal: u64,
    /// By entrant.
    pub faults: Vec<FaultCounts>,
    /// By entrant.
    pub(crate) withdrawn: Vec<bool>,
    pub(super) is_interrupted: bool,
    /// Whether the user asked for JSON.
    pub as_json: bool,
}

#[derive(Serialize)]
struct ReportJson<'a, Results> {
    seed: String,
    #[serde(flatten, serialize_with = "as_map")]
    keys: &'a [(&'static str, serde_json::Value)],
    #[serde(skip_serializing_if = "Option::is_none")]
    deals: Option<u64>,
    games: u64,
    interrupted: bool,
    #[serde(flatten)]
    results: Results,
}

impl Summary<'_> {
    /// Prints one object with the common keys and those of `results`.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn write_json(&self, out: &mut impl Write, results: impl Serialize) -> io::Result<()> {
        let report = ReportJson {
            seed: self.seed.to_string(),
            keys: &self.format.keys,
            deals: self.replays_deals().then_some(self.deals),
            games: self.games(),
            interrupted: self.is_interrupted,
            results,
        };
        write_json(out, &report)
    }

    /// Prints the seed, the rules and the number of games, followed by `ending`.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn write_heading(&self, out: &mut impl Write, ending: &str) -> io::Result<()> {
        let mut length = counted(self.games(), "game");
        if self.replays_deals() {
            length = format!("{}, {length}", counted(self.deals, "deal"));
        }
        writeln!(out, "Seed {}, {}: {length}{ending}", self.seed, self.format.title)?;
        if self.is_interrupted {
            writeln!(out, "Interrupted: this is a partial result, from the games so far.")?;
        }
        Ok(())
    }

    pub(crate) fn write_forfeits(&self, out: &mut impl Write) -> io::Result<()> {
        for ((name, faults), &withdrawn) in self.names.iter().zip(&self.faults).zip(&self.withdrawn)
        {
            if faults.total() > 0 {
                writeln!(out, "\nForfeits by {}: {faults}", harmless(name))?;
                writeln!(
                    out,
                    "  Each counts as a loss with the worst result that the rules allow."
                )?;
                if withdrawn {
                    writeln!(
                        out,
                        "  It was withdrawn after ten in a row, and forfeited the rest."
                    )?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn replays_deals(&self) -> bool {
        self.format.rotation == Rotation::WithinDeal
    }

    fn games(&self) -> u64 {
        self.deals * self.games_per_deal
    }
}

fn as_map<S: Serializer>(
    keys: &&[(&str, serde_json::Value)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(keys.iter().map(|(key, value)| (key, value)))
}
