//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use battleship_core::{Rules, Seat, Seed, Strategy};
use battleship_files::protocol::Dialect;
use clap::{Args, Parser, Subcommand};
use parlour_cli::{
    Choices, ExternalArgs, LogArgs, Manual, RecordArgs, RecordsArgs, RunArgs, SprtArgs, bot_name,
};
use parlour_text::{listed, suggestion};

use crate::folders::folder_name;
use crate::rule_args::{RuleOptionArgs, RulesArgs, parse_rules};
use crate::screens::HUMAN;

const ABOUT: &str = "Play and referee Battleship";
/// Whom `play` offers first, and who plays in `join`.
pub(crate) const STRONGEST: Strategy = Strategy::Admiral;

#[derive(Debug, Parser)]
#[command(name = "battleship", version, about = ABOUT, args_conflicts_with_subcommands = true)]
#[command(long_about = format!(
    "{ABOUT}\n\nWith no subcommand, two bots play a match. The built-in bots are {}.",
    listed(Strategy::ALL, "and")
))]
#[command(after_help = "Examples:
  battleship                                   let two bots play a match
  battleship --p1 expert --p2 density --watch  watch one on screen
  battleship --p1-fleet f.txt --p1-attacks a.txt
  battleship --rules classic --salvo           a match of salvoes
  battleship play                              take on a bot yourself
  battleship tournament expert density         compare two bots")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) autonomous: AutonomousArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play against a bot or a friend on screen
    #[command(after_help = "Examples:
  battleship play
  battleship play --against adjacent --rules classic
  battleship play --against human --size 8x8 --ships 4,3,3,2 --salvo
  battleship play --rules sea --record games.jsonl")]
    Play(PlayArgs),
    /// Advise on a game that is played elsewhere, as on paper
    #[command(after_help = "Examples:
  battleship advise --rules sea                note the replies on a board
  battleship advise shots.txt --rules classic  read lines such as B3 miss
  battleship advise --size 8x8 --ships 4,3,3,2 --touch no")]
    Advise(AdviseArgs),
    /// Count the shots that a bot needs against random fleets, or against one
    #[command(after_help = "Examples:
  battleship solo density --rules classic --games 100000
  battleship solo expert --hardest 20000
  battleship solo adjacent --games 100 --records games.jsonl
  battleship solo mine --external 'mine=python3 bot.py' --json")]
    Solo(SoloArgs),
    /// Play many games between two bots, who take turns to shoot first
    #[command(after_help = "Examples:
  battleship tournament expert adjacent
  battleship tournament mine density --external 'mine=python3 bot.py'
  battleship tournament expert density --sprt 0,20")]
    Tournament(TournamentArgs),
    /// Play every pair of bots, and rate them
    #[command(after_help = "Examples:
  battleship league random adjacent density expert admiral
  battleship league density expert --against adjacent --records g.jsonl
  battleship league expert density --against adjacent,admiral --sprt 0,20")]
    League(LeagueArgs),
    /// Referee two programs that play through files in a folder
    #[command(after_help = "Examples:
  battleship referee match
  battleship referee match --clean --dialect utec --json > record.json")]
    Referee(RefereeArgs),
    /// Play through files, against this referee or the course's server
    #[command(after_help = "Examples:
  battleship join match --seat first
  battleship join match --seat second --bot density --name 'Los Piratas'")]
    Join(JoinArgs),
    /// Referee a record again
    #[command(after_help = "Examples:
  battleship --json > record.json
  battleship replay record.json --watch
  battleship replay games.jsonl --game 17 --explain")]
    Replay(ReplayArgs),
    #[command(flatten)]
    Manual(Manual),
}

#[derive(Debug, Args)]
pub(crate) struct AutonomousArgs {
    #[command(flatten)]
    pub(crate) table: TableArgs,
    /// The points that win [default: 18 under standard rules, otherwise the whole fleet]
    #[arg(long, value_name = "N")]
    pub(crate) win_score: Option<usize>,
    /// The seed of the bots' choices [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Who shoots for player 1 once its attacks file has run out
    #[arg(long, value_name = "BOT", default_value_t = Strategy::Random.to_string(), value_parser = bot_name(Strategy::ALL))]
    pub(crate) p1: String,
    /// Who plays as player 2
    #[arg(long, value_name = "BOT", default_value_t = Strategy::Adjacent.to_string(), value_parser = bot_name(Strategy::ALL))]
    pub(crate) p2: String,
    /// Player 1's ships: lines such as A-B1-H, a table or a picture [default: a built-in fleet]
    #[arg(long, value_name = "FILE")]
    pub(crate) p1_fleet: Option<PathBuf>,
    /// Player 2's ships [default: its bot places them]
    #[arg(long, value_name = "FILE")]
    pub(crate) p2_fleet: Option<PathBuf>,
    /// Player 1's first shots, as in B3
    #[arg(long, value_name = "FILE")]
    pub(crate) p1_attacks: Option<PathBuf>,
    /// Player 2's first shots
    #[arg(long, value_name = "FILE")]
    pub(crate) p2_attacks: Option<PathBuf>,
    /// Write the four files that repeat this match into a folder
    #[arg(long, value_name = "DIR")]
    pub(crate) transcript: Option<PathBuf>,
    /// Show the match on screen first
    #[arg(long)]
    pub(crate) watch: bool,
    /// Print the match's record as JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) log: LogArgs,
}

#[derive(Debug, Args)]
pub(crate) struct TableArgs {
    #[command(flatten)]
    pub(crate) rules: RulesArgs,
    #[command(flatten)]
    pub(crate) externals: ExternalArgs,
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    /// Your opponent, built in or external, or human for a friend at this terminal [default: choose on screen]
    #[arg(long, value_name = "BOT", value_parser = bot_name(&Vec::from_iter(Strategy::ALL.iter().map(|bot| bot.name()).chain([HUMAN]))))]
    pub(crate) against: Option<String>,
    /// The rule set [default: choose on screen]
    #[arg(long, value_name = "R", value_parser = Choices::new(Rules::ALL, parse_rules))]
    pub(crate) rules: Option<Rules>,
    #[command(flatten)]
    pub(crate) options: RuleOptionArgs,
    /// Your ships [default: place them on screen]
    #[arg(long, value_name = "FILE")]
    pub(crate) fleet: Option<PathBuf>,
    /// The seed of the bot's choices [default: a fresh one, shown after the game]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Add each game's record to FILE, one a line, for replay
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) externals: ExternalArgs,
    #[command(flatten)]
    pub(crate) log: LogArgs,
}

#[derive(Debug, Args)]
pub(crate) struct SeriesArgs {
    /// How many games to play; in a league, for each pair
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=RunArgs::MAX_LENGTH))]
    pub(crate) games: u64,
    #[command(flatten)]
    pub(crate) run: RunArgs,
    #[command(flatten)]
    pub(crate) records: RecordsArgs,
    #[command(flatten)]
    pub(crate) table: TableArgs,
}

#[derive(Debug, Args)]
pub(crate) struct AdviseArgs {
    /// Your shots in order, each with miss, hit or sunk; - is standard input [default: a board on screen]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) rules: RulesArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct SoloArgs {
    /// The bot, built in or external
    #[arg(value_parser = bot_name(Strategy::ALL))]
    pub(crate) bot: String,
    /// The ships to shoot at in every game [default: random ones]
    #[arg(long, value_name = "FILE")]
    pub(crate) fleet: Option<PathBuf>,
    /// First spend N games on a search for the bot's hardest fleet, then shoot at that
    #[arg(long, value_name = "N", conflicts_with = "fleet", value_parser = clap::value_parser!(u64).range(100..=1_000_000_000))]
    pub(crate) hardest: Option<u64>,
    #[command(flatten)]
    pub(crate) series: SeriesArgs,
}

#[derive(Debug, Args)]
pub(crate) struct TournamentArgs {
    /// One bot, built in or external
    #[arg(value_name = "BOT", value_parser = bot_name(Strategy::ALL))]
    pub(crate) first: String,
    /// Its opponent
    #[arg(value_name = "BOT", value_parser = bot_name(Strategy::ALL))]
    pub(crate) second: String,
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
    /// Have the bots play only these, on the same seeds, and compare each with the first
    #[arg(long, value_name = "BOT,...", value_delimiter = ',', value_parser = bot_name(Strategy::ALL))]
    pub(crate) against: Vec<String>,
    #[command(flatten)]
    pub(crate) series: SeriesArgs,
    #[command(flatten)]
    pub(crate) sprt: SprtArgs,
}

#[derive(Debug, Args)]
pub(crate) struct RefereeArgs {
    /// The folder that the referee and both players share
    #[arg(value_name = "DIR")]
    pub(crate) folder: PathBuf,
    /// The rule set [default: course, or utec with --dialect utec]
    #[arg(long, value_name = "R", value_parser = Choices::new(Rules::ALL, parse_rules))]
    pub(crate) rules: Option<Rules>,
    /// Follow the course's description (spec), or behave as its own server does (utec)
    #[arg(long, default_value = Dialect::Spec.name(), value_parser = Choices::new(Dialect::ALL.map(Dialect::name), parse_dialect))]
    pub(crate) dialect: Dialect,
    /// How long a player may take over a move before forfeiting
    #[arg(long, value_name = "SECS", default_value = "60", value_parser = parse_seconds)]
    pub(crate) wait: Duration,
    /// Remove the replies of an earlier match first
    #[arg(long)]
    pub(crate) clean: bool,
    /// Print the match's record as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct JoinArgs {
    /// The folder that the referee and both players share
    #[arg(value_name = "DIR")]
    pub(crate) folder: PathBuf,
    /// The rule set
    #[arg(long, value_name = "R", default_value_t = Rules::Course, value_parser = Choices::new(Rules::ALL, parse_rules))]
    pub(crate) rules: Rules,
    /// Which player to be
    #[arg(long, value_parser = Choices::new(Seat::ALL.map(folder_name), parse_seat))]
    pub(crate) seat: Seat,
    /// Who plays, built in or external
    #[arg(long, default_value_t = STRONGEST.to_string(), value_parser = bot_name(Strategy::ALL))]
    pub(crate) bot: String,
    /// The ships [default: the bot places them]
    #[arg(long, value_name = "FILE")]
    pub(crate) fleet: Option<PathBuf>,
    /// The team's name [default: the bot's]
    #[arg(long, value_name = "TEAM")]
    pub(crate) name: Option<String>,
    /// How long to wait for a reply
    #[arg(long, value_name = "SECS", default_value = "600", value_parser = parse_seconds)]
    pub(crate) wait: Duration,
    /// The seed of the bot's choices [default: a fresh one, shown after the game]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    #[command(flatten)]
    pub(crate) externals: ExternalArgs,
    #[command(flatten)]
    pub(crate) log: LogArgs,
}

#[derive(Debug, Args)]
pub(crate) struct ReplayArgs {
    #[command(flatten)]
    pub(crate) record: RecordArgs,
    /// Give each shot's chance beside the best cell's, and each player's costliest shots
    #[arg(long)]
    pub(crate) explain: bool,
    /// Show the match on screen first
    #[arg(long)]
    pub(crate) watch: bool,
}

fn parse_dialect(name: &str) -> Result<Dialect, String> {
    let dialect = Dialect::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name));
    dialect.ok_or_else(|| suggestion(name, Dialect::ALL.map(Dialect::name)))
}

fn parse_seat(name: &str) -> Result<Seat, String> {
    let seat = Seat::ALL.into_iter().find(|&seat| folder_name(seat).eq_ignore_ascii_case(name));
    seat.ok_or_else(|| suggestion(name, Seat::ALL.map(folder_name)))
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "give a number of seconds above 0".to_owned())
}
