//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use parlour_cli::{
    BadUsage, Choices, ExternalArgs, FilePlan, LogArgs, Manual, RecordArgs, RecordsArgs, RunArgs,
    SprtArgs, bot_name, expand_wildcards,
};
use parlour_text::listed;
use sheriff_core::{Edition, Game, Seed, Setup, Strategy};

use crate::player::{Entrant, USUAL_SECRET, built_in};

const ABOUT: &str = "Play Sheriff of Nottingham, or referee a game between strategies";
/// One that cannot be read, and one that can be bribed.
const USUAL_RIVALS: [Strategy; 2] = [Strategy::Wizard, Strategy::Greedy];

#[derive(Debug, Parser)]
#[command(
    name = "sheriff",
    version,
    about = ABOUT,
    long_about = format!("{ABOUT}\n\nThe built-in strategies are {}.", listed(Strategy::ALL, "and")),
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true
)]
#[command(after_help = "Examples:
  sheriff play                            take a seat at the table
  sheriff game.json                       print the ranking
  sheriff game.json --explain             follow it round by round
  sheriff deal wizard basic | sheriff -   play a fresh deal
  sheriff tournament basic greedy bribed  compare strategies")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}

impl Cli {
    /// Which files the command reads and writes.
    pub(crate) fn files(&self) -> FilePlan {
        match &self.command {
            None => self.game.externals.files(&self.game.log).reads("the game", &self.game.file),
            Some(Command::Play(args)) => {
                args.table.externals.files(&args.log).writes("--record", &args.record)
            }
            Some(Command::Duel(args)) => {
                args.externals.files(&args.log).reads("a bonus file", expand_wildcards(&args.files))
            }
            Some(
                Command::Tournament(TournamentArgs { table, series, .. })
                | Command::League(LeagueArgs { table, series, .. }),
            ) => {
                table.externals.files(&series.run.log).writes("--records", &series.records.records)
            }
            // The rest replace no file that an option names.
            Some(_) => FilePlan::default(),
        }
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Take a seat at the table, against built-in or external bots
    #[command(after_help = "Examples:
  sheriff play
  sheriff play wizard bribed royal greedy --edition 2019 --record games.jsonl
  sheriff play mine --external 'mine=python3 bot.py'")]
    Play(PlayArgs),
    /// Print a shuffled game as JSON input
    #[command(after_help = "Examples:
  sheriff deal basic greedy --seed 7 > game.json
  sheriff deal basic bribed royal --edition 2019 --rounds 3")]
    Deal(DealArgs),
    /// Run the course's bonus check: beat an opponent over both seat orders
    #[command(after_help = "Examples:
  sheriff duel bonus/*.in
  sheriff duel 1.in --challenger mine --external 'mine=python3 bot.py'")]
    Duel(DuelArgs),
    /// Play many deals, each in every rotation of the seats
    #[command(after_help = "Examples:
  sheriff tournament basic greedy bribed --deals 1000000
  sheriff tournament mine basic --external 'mine=python3 bot.py' --json
  sheriff tournament royal bribed --sprt 0,20 --deals 100000")]
    Tournament(TournamentArgs),
    /// Play every pair of bots, and rate them
    #[command(after_help = "Examples:
  sheriff league basic greedy bribed royal
  sheriff league basic royal --against greedy,bribed --records games.jsonl
  sheriff league royal basic --against greedy,bribed --sprt 0,20")]
    League(LeagueArgs),
    /// Referee a record again
    #[command(after_help = "Examples:
  sheriff game.json --json > record.json
  sheriff replay record.json --explain
  sheriff replay games.jsonl --game 17")]
    Replay(ReplayArgs),
    /// Write test games that reach every branch of the rules
    #[command(after_help = "Examples:
  sheriff suite tests
  sheriff suite tests --edition 2019 --count 60 --strict")]
    Suite(SuiteArgs),
    /// Mark a program or a whole class, and find the smallest games that each gets wrong
    #[command(after_help = "Examples:
  sheriff grade tests -- java -cp build main.Main {in} {out}
  sheriff grade tests --json -- python3 solution.py {in}
  sheriff grade tests --class handed-in --out report --build make -- ./run {in}")]
    Grade(GradeArgs),
    #[command(flatten)]
    Manual(Manual),
}

#[derive(Debug, Args)]
pub(crate) struct GameArgs {
    /// The players and the deck, as JSON or a course file; - is standard input
    #[arg(required = true)]
    pub(crate) file: Option<PathBuf>,
    /// Show every hand, bag and payment, and how each score adds up
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print the game's record as JSON; --explain then goes to standard error
    #[arg(long)]
    pub(crate) json: bool,
    /// The seed of the wizard's bluffs; it does not shuffle the deck
    #[arg(long, value_name = "N", default_value_t = USUAL_SECRET)]
    pub(crate) seed: Seed,
    #[command(flatten)]
    pub(crate) externals: ExternalArgs,
    #[command(flatten)]
    pub(crate) log: LogArgs,
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    /// The other players, built in or external
    #[arg(value_name = "RIVAL", default_values_t = USUAL_RIVALS.map(|rival| rival.to_string()), value_parser = bot_name(Strategy::ALL))]
    pub(crate) rivals: Vec<String>,
    #[command(flatten)]
    pub(crate) table: TableArgs,
    /// The seed of the shuffles and the wizard's bluffs [default: a fresh one, shown afterwards]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Add each finished game's record to FILE, one a line
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) log: LogArgs,
}

#[derive(Debug, Args)]
pub(crate) struct PlayersArgs {
    /// The strategies in seat order, built in or external
    #[arg(value_name = "PLAYER", required = true, value_parser = bot_name(Strategy::ALL))]
    pub(crate) names: Vec<String>,
}

#[derive(Debug, Args)]
pub(crate) struct TableArgs {
    /// The rule set
    #[arg(long, value_name = "YEAR", default_value_t, value_parser = Choices::new(Edition::ALL, parse_edition))]
    pub(crate) edition: Edition,
    /// How many rounds a 2019 game has, from 1 to 5 [default: 1]
    #[arg(long, value_name = "R")]
    pub(crate) rounds: Option<usize>,
    #[command(flatten)]
    pub(crate) externals: ExternalArgs,
}

impl TableArgs {
    pub(crate) fn entrants(&self, names: &[String]) -> anyhow::Result<Vec<Entrant>> {
        self.externals.roster(built_in())?.all_named(names)
    }

    pub(crate) fn game(&self, names: &[String], seed: Seed) -> Result<Game, BadUsage> {
        let mut setup = Setup::shuffled(self.edition, names, seed);
        if let Some(rounds) = self.rounds {
            setup = setup.with_rounds(rounds);
        }
        Game::new(setup).map_err(|error| BadUsage(error.to_string()))
    }
}

#[derive(Debug, Args)]
pub(crate) struct DealArgs {
    #[command(flatten)]
    pub(crate) players: PlayersArgs,
    #[command(flatten)]
    pub(crate) table: TableArgs,
    /// The seed of the shuffle [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
}

#[derive(Debug, Args)]
pub(crate) struct DuelArgs {
    /// Bonus files: a deck and the name of one opponent
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,
    /// Who takes on the opponents, built in or external
    #[arg(long, value_name = "NAME", default_value_t = Strategy::Wizard.to_string(), value_parser = bot_name(Strategy::ALL))]
    pub(crate) challenger: String,
    #[command(flatten)]
    pub(crate) externals: ExternalArgs,
    #[command(flatten)]
    pub(crate) log: LogArgs,
}

#[derive(Debug, Args)]
pub(crate) struct TournamentArgs {
    #[command(flatten)]
    pub(crate) players: PlayersArgs,
    #[command(flatten)]
    pub(crate) table: TableArgs,
    #[command(flatten)]
    pub(crate) series: SeriesArgs,
    #[command(flatten)]
    pub(crate) sprt: SprtArgs,
}

#[derive(Debug, Args)]
pub(crate) struct LeagueArgs {
    /// The bots, built in or external
    #[arg(value_name = "BOT", required = true, value_parser = bot_name(Strategy::ALL))]
    pub(crate) bots: Vec<String>,
    /// Have the bots play only these, on the same deals, and compare each with the first
    #[arg(long, value_name = "BOT,...", value_delimiter = ',', value_parser = bot_name(Strategy::ALL))]
    pub(crate) against: Vec<String>,
    #[command(flatten)]
    pub(crate) table: TableArgs,
    #[command(flatten)]
    pub(crate) series: SeriesArgs,
    #[command(flatten)]
    pub(crate) sprt: SprtArgs,
}

#[derive(Debug, Args)]
pub(crate) struct SeriesArgs {
    /// How many decks to shuffle; in a league, for each pair
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=RunArgs::MAX_LENGTH))]
    pub(crate) deals: u64,
    #[command(flatten)]
    pub(crate) run: RunArgs,
    #[command(flatten)]
    pub(crate) records: RecordsArgs,
}

#[derive(Debug, Args)]
pub(crate) struct ReplayArgs {
    #[command(flatten)]
    pub(crate) record: RecordArgs,
    /// Show every hand, bag and payment, and how each score adds up
    #[arg(long)]
    pub(crate) explain: bool,
}

#[derive(Debug, Args)]
pub(crate) struct SuiteArgs {
    /// Where to write them; nothing there is overwritten
    #[arg(value_name = "DIR")]
    pub(crate) folder: PathBuf,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub(crate) count: u16,
    /// The rule set
    #[arg(long, value_name = "YEAR", default_value_t, value_parser = Choices::new(Edition::ALL, parse_edition))]
    pub(crate) edition: Edition,
    /// The seed of the search [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Also test what the course's own games do not, and the points that the assignment leaves open
    #[arg(long)]
    pub(crate) strict: bool,
}

#[derive(Debug, Args)]
pub(crate) struct GradeArgs {
    /// A folder in which each NAME.in has its ranking in NAME.ref
    #[arg(value_name = "SUITE")]
    pub(crate) folder: PathBuf,
    /// The program and its arguments. {in} becomes the path of a copy of the input; without it, the
    /// input is piped in. {out} becomes a file to which the program may write its ranking
    #[arg(value_name = "COMMAND", last = true, required = true)]
    pub(crate) command: Vec<String>,
    /// Mark a class: each folder or .zip in DIR is one student, and COMMAND runs in a copy of it
    #[arg(long, value_name = "DIR", requires = "out")]
    pub(crate) class: Option<PathBuf>,
    /// The folder for the class's gradebook and feedback
    #[arg(long, value_name = "REPORT", requires = "class")]
    pub(crate) out: Option<PathBuf>,
    /// A shell command that builds a student's program, in the copy of their folder
    #[arg(long, value_name = "COMMAND", requires = "class")]
    pub(crate) build: Option<String>,
    /// How many more runs the search for the smallest failing games may take; 0 turns it off
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub(crate) shrink_runs: u16,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// How long one run may take
    #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) timeout_ms: u32,
    /// How many tests to run at once [default: 1], or with --class how many students [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
}

pub(crate) fn parse_edition(year: &str) -> Result<Edition, String> {
    let edition = year.parse().ok().and_then(Edition::from_year);
    edition.ok_or_else(|| format!("the editions are {}", listed(Edition::ALL, "and")))
}
