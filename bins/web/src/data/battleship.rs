//! A game of Battleship, and the jobs that play it.

use battleship_core::{
    Cell, Fleet, Move, Naming, Player, Record, Reply, Rng, RuleOptions, Rules, Seat, Seed, Session,
    Ship, ShipKind, Size, Strategy, View,
};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::jobs::{Failure, Job};
use super::saved::{Game, Kind};

/// A stored [`Session`]. Restoring one makes its bot think, so only jobs do.
pub(crate) type StoredSession = Box<RawValue>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BattleshipGame {
    pub(crate) setup: Setup,
    pub(crate) session: StoredSession,
    /// The fleet that is being arranged.
    pub(crate) draft: Option<Fleet>,
}

impl Game for BattleshipGame {
    const KIND: Kind = Kind::Battleship;
}

/// As a job, it starts the session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) opponent: Opponent,
    pub(crate) seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Bot(Strategy),
    /// The names of both people.
    Friend([String; 2]),
    Challenge(Box<Challenge>),
}

/// A fleet that does not shoot back, and how far the sender got with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) fleet: Fleet,
    pub(crate) hits: usize,
    /// Up to the last of those hits.
    pub(crate) shots: usize,
}

impl Challenge {
    /// `None` if the shooter has hit nothing.
    pub(crate) fn set_by(shooter: View<'_>, fleet: Fleet) -> Option<Self> {
        let hits = shooter.score().min(fleet.rules().win_score());
        Some(Self { fleet, hits, shots: shots_for(hits, shooter)? })
    }
}

/// How many shots it took to make so many hits.
pub(crate) fn shots_for(hits: usize, shooter: View<'_>) -> Option<usize> {
    let mut numbered = shooter.shots().iter().zip(1..).filter(|(it, _)| it.reply() != Reply::Miss);
    numbered.nth(hits.checked_sub(1)?).map(|(_, number)| number)
}

impl Job for Setup {
    const NAME: &'static str = "start";
    type Output = StoredSession;

    fn run(self) -> Result<StoredSession, Failure> {
        let against = |enemy| Session::new(self.rules, [Player::Waiting, enemy], self.seed);
        let (mut session, names) = match &self.opponent {
            Opponent::Bot(bot) => (against(Player::Bot(*bot)), ["You", bot.name()]),
            Opponent::Friend([first, second]) => (against(Player::Waiting), [&**first, &**second]),
            Opponent::Challenge(it) => {
                (Session::solo(it.fleet.clone(), self.seed), ["You", "target"])
            }
        };
        Seat::ALL.into_iter().zip(names).for_each(|(seat, name)| session.set_name(seat, name));
        Ok(to_raw_value(&session)?)
    }
}

/// Makes a person's move and the bot's answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advance {
    pub(crate) session: StoredSession,
    pub(crate) fleet: Option<Fleet>,
    pub(crate) shots: Vec<Cell>,
    /// For the fleet that the next person begins to arrange.
    pub(crate) seed: Seed,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Advanced {
    pub(crate) session: StoredSession,
    /// For the page to draw from.
    pub(crate) record: Record,
    /// What each seat has sunk.
    pub(crate) wrecks: [Vec<Wreck>; 2],
    /// If someone is now to place one.
    pub(crate) draft: Option<Fleet>,
}

impl Job for Advance {
    const NAME: &'static str = "advance";
    type Output = Advanced;

    fn run(self) -> Result<Advanced, Failure> {
        let mut session: Session = serde_json::from_str(self.session.get())?;
        let placing = self.fleet.into_iter().map(Move::PlaceFleet);
        for own_move in placing.chain(self.shots.into_iter().map(Move::Shoot)) {
            session.play(own_move)?;
        }
        let wrecks = Seat::ALL.map(|seat| Wreck::all_in(session.view(seat)));
        let is_placing = session.waiting_for().is_some_and(|seat| session.is_placing(seat));
        let draft = is_placing.then(|| Shuffle(session.rules(), self.seed).run()).transpose()?;
        Ok(Advanced { session: to_raw_value(&session)?, record: session.record(), wrecks, draft })
    }
}

/// On a crowded board, a random fleet takes a search.
#[derive(Serialize, Deserialize)]
pub(crate) struct Shuffle(pub(crate) Rules, pub(crate) Seed);

impl Job for Shuffle {
    const NAME: &'static str = "shuffle";
    type Output = Fleet;

    fn run(self) -> Result<Fleet, Failure> {
        Ok(Fleet::random(self.0, &mut Rng::new(self.1)))
    }
}

/// As much of a sunk ship as the replies prove.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wreck {
    pub(crate) kind: Option<ShipKind>,
    pub(crate) ship: Option<Ship>,
}

impl Wreck {
    pub(crate) fn all_in(shooter: View<'_>) -> Vec<Self> {
        shooter.wrecks().iter().map(|it| Self { kind: it.kind(), ship: it.ship() }).collect()
    }

    /// Those whose places are proved.
    pub(crate) fn ships(wrecks: &[Self]) -> Vec<Ship> {
        wrecks.iter().filter_map(|wreck| wreck.ship).collect()
    }
}

/// The form for the rules, as it is filled in. As a job, it checks that the fleet fits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HouseRules {
    pub(crate) preset: Rules,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) ships: String,
    pub(crate) touch: bool,
    pub(crate) turn: Turn,
    pub(crate) names: Naming,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Turn {
    OneShot,
    UntilAMiss,
    Salvo,
}

impl From<Rules> for HouseRules {
    fn from(rules: Rules) -> Self {
        let turn = match (rules.has_salvoes(), rules.hit_shoots_again()) {
            (true, _) => Turn::Salvo,
            (false, true) => Turn::UntilAMiss,
            (false, false) => Turn::OneShot,
        };
        Self {
            preset: rules.preset(),
            columns: rules.size().columns(),
            rows: rules.size().rows(),
            ships: Vec::from_iter(rules.lengths().iter().map(usize::to_string)).join(" "),
            touch: rules.lets_ships_touch(),
            turn,
            names: rules.naming(),
        }
    }
}

impl Job for HouseRules {
    const NAME: &'static str = "rules";
    type Output = Rules;

    fn run(self) -> Result<Rules, Failure> {
        if self == self.preset.into() {
            return Ok(self.preset);
        }
        // A phone's number pad has few separators, and not the same ones everywhere.
        let words =
            self.ships.split([' ', ',', ';', '.', '-', '+']).filter(|word| !word.is_empty());
        let lengths: Result<Vec<usize>, _> = words.map(str::parse).collect();
        let mut lengths =
            lengths.map_err(|_| "write the ships' lengths as numbers, as in 4 3 3 2")?;
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        let mut options = RuleOptions::default()
            .size(Size::new(self.columns, self.rows)?)
            .touch(self.touch)
            .again(self.turn == Turn::UntilAMiss)
            .salvo(self.turn == Turn::Salvo)
            .names(self.names);
        // Giving the ships would also change the points that win.
        options.ships = (lengths != self.preset.lengths()).then_some(lengths);
        Ok(self.preset.with(&options)?)
    }
}
