//! The record of a match, and refereeing it again.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Forfeit, Move, Session, SessionSetup};
use crate::notation::{self, Mistake};
use crate::stored::{Format, ShotResult, loose, loose_or_null, names_of};
use crate::{
    Fleet, FleetError, IllegalMove, Layout, Reply, Report, Rules, Seat, Seed, SetupError, ShipKind,
};

/// A match as it is written down: both fleets, every shot and the result.
///
/// One that has been read is only a claim, until [`replay`](Self::replay) has checked it.
///
/// ```
/// use battleship_core::{Player, Record, Rules, Seed, Session, Strategy};
///
/// let session = Session::new(Rules::Sea, [Player::Bot(Strategy::Adjacent); 2], Seed::new(7));
/// let json = serde_json::to_string(&session.record())?;
/// let forged: Record = serde_json::from_str(&json.replacen("miss", "hit", 1))?;
/// assert!(forged.replay().unwrap_err().to_string().ends_with("its result is \"miss\""));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Its number in a file of many, which whoever writes that file adds.
    #[serde(default, deserialize_with = "loose_or_null", skip_serializing)]
    game: Option<u64>,
    format: Format<1>,
    #[serde(deserialize_with = "loose")]
    rules: Rules,
    #[serde(default, deserialize_with = "loose_or_null")]
    win_score: Option<usize>,
    #[serde(default, deserialize_with = "loose_or_null")]
    seed: Option<Seed>,
    /// Only the first player shoots, and only the second has ships.
    #[serde(skip_serializing_if = "Option::is_none")]
    solo: Option<bool>,
    players: [RecordedPlayer; 2],
    shots: Vec<RecordedShot>,
    /// The shots of a salvo that was never whole. `null` is one off the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aimed: Option<Vec<Option<String>>>,
    winner: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    interrupted: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RecordedPlayer {
    name: String,
    fleet: Vec<String>,
    #[serde(default, deserialize_with = "loose_or_null")]
    score: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RecordedShot {
    by: Seat,
    /// `null` for a shot off the board, so the key may not be left out.
    #[serde(deserialize_with = "Option::deserialize")]
    at: Option<String>,
    #[serde(deserialize_with = "loose")]
    result: ShotResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<char>,
}

/// The first thing in a [`Record`] that the rules do not bear out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RecordError(Problem);

impl RecordError {
    /// The part of the record that is wrong, as a JSON pointer such as `/shots/3`.
    pub fn pointer(&self) -> String {
        match &self.0 {
            Problem::Setup(_) => "/win_score".into(),
            Problem::Fleet(seat, _) => format!("/players/{}/fleet", seat.index()),
            Problem::SoloWithShips => "/players/0/fleet".into(),
            Problem::Shot(number, _) => format!("/shots/{}", number - 1),
            Problem::Aimed(_) | Problem::WholeSalvo => "/aimed".into(),
            Problem::Forfeit(_) => "/forfeit".into(),
            Problem::NotInterrupted => "/interrupted".into(),
            Problem::EndsEarly(_) | Problem::ShortSalvo => "/shots".into(),
            Problem::OtherWinner(_) | Problem::Drawn | Problem::Undecided => "/winner".into(),
            Problem::Score(seat, _) => format!("/players/{}/score", seat.index()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("player {0}'s fleet breaks the rules: {1}")]
    Fleet(Seat, FleetError),
    #[error("in a solo game player 1 has no ships")]
    SoloWithShips,
    #[error("shot {0} breaks the rules: {1}")]
    Shot(usize, ShotProblem),
    #[error("the last salvo has too few shots")]
    ShortSalvo,
    #[error("an aimed shot breaks the rules: {0}")]
    Aimed(ShotProblem),
    #[error("the aimed shots make a whole turn, so they belong among the shots")]
    WholeSalvo,
    #[error(transparent)]
    Forfeit(IllegalMove),
    #[error("the record says that it was interrupted, but the match had ended")]
    NotInterrupted,
    #[error("the record ends after {0} shot{s}, before the game does", s = if *.0 == 1 { "" } else { "s" })]
    EndsEarly(usize),
    #[error("the winner is wrong: player {0} wins")]
    OtherWinner(Seat),
    #[error("the winner is wrong: the match is a draw")]
    Drawn,
    #[error("the winner is wrong: the match was interrupted")]
    Undecided,
    #[error("the score is wrong: player {0} has {1}")]
    Score(Seat, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum ShotProblem {
    #[error(transparent)]
    Cell(#[from] Mistake),
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error("its result is \"{}\"", .0.name())]
    OtherResult(Reply),
    #[error("its reply names no ship")]
    NoShip,
    #[error("the ship that it hits is the {0}")]
    OtherShip(ShipKind),
}

impl Session {
    /// The match so far. It has both fleets, so keep it from the players until the match is over.
    pub fn record(&self) -> Record {
        let player = |seat: Seat| RecordedPlayer {
            name: self.name(seat).into(),
            fleet: names_of(self.ships(seat)),
            score: Some(self.score(seat)),
        };
        let aimed = Seat::ALL.into_iter().flat_map(|seat| &self.view(seat).radar.aimed);
        let aimed = Vec::from_iter(aimed.map(|action| action.cell().map(|cell| cell.to_string())));
        Record {
            game: None,
            aimed: (!aimed.is_empty()).then_some(aimed),
            format: Format,
            rules: self.rules(),
            win_score: Some(self.win_score()),
            seed: self.seed,
            solo: self.is_solo().then_some(true),
            players: Seat::ALL.map(player),
            shots: self.reports().iter().map(RecordedShot::of).collect(),
            winner: self.outcome().and_then(|outcome| outcome.winner()),
            forfeit: self.forfeit,
            interrupted: self.outcome().is_none().then_some(true),
        }
    }
}

impl Record {
    /// Puts every move through the rules, and gives the match as it then stands, with both seats waiting.
    ///
    /// It checks that the match was legal, not that the named bots would have played it.
    ///
    /// # Errors
    ///
    /// At the first move or result that is wrong, or if the record stops early without saying why.
    pub fn replay(&self) -> Result<Session, RecordError> {
        let session = self.play_moves().map_err(RecordError)?;
        self.check_result(&session).map_err(RecordError)?;
        Ok(session)
    }

    fn play_moves(&self) -> Result<Session, Problem> {
        let setup =
            SessionSetup::new(self.rules, self.win_score.unwrap_or(self.rules.win_score()))?;
        let mut session = Session::without_bots(setup, self.seed);
        for (seat, player) in Seat::ALL.into_iter().zip(&self.players) {
            session.set_name(seat, &player.name);
        }
        if self.solo == Some(true) {
            session.begin_solo(self.target()?);
        } else {
            self.place_fleets(&mut session)?;
        }
        self.play_shots(&mut session)?;
        if let Some(Forfeit { by, reason }) = self.forfeit {
            session.play_for(by, Move::Forfeit(reason)).map_err(Problem::Forfeit)?;
        }
        Ok(session)
    }

    fn target(&self) -> Result<Fleet, Problem> {
        let [shooter, target] = &self.players;
        if !shooter.fleet.is_empty() {
            return Err(Problem::SoloWithShips);
        }
        Fleet::parse(self.rules, &target.fleet).map_err(|error| Problem::Fleet(Seat::Second, error))
    }

    fn place_fleets(&self, session: &mut Session) -> Result<(), Problem> {
        let was_cut_short = self.forfeit.is_some() || self.interrupted == Some(true);
        for (seat, player) in Seat::ALL.into_iter().zip(&self.players) {
            let layout = Layout::parse(self.rules, &player.fleet)
                .map_err(|error| Problem::Fleet(seat, error))?;
            if !layout.is_whole() && !was_cut_short {
                return Err(Problem::Fleet(seat, FleetError::Incomplete(layout)));
            }
            for &ship in layout.ships() {
                session.play_for(seat, Move::PlaceShip(ship)).expect("the layout took it");
            }
        }
        Ok(())
    }

    fn play_shots(&self, session: &mut Session) -> Result<(), Problem> {
        for (number, shot) in (1..).zip(&self.shots) {
            let answered = session.reports().len();
            shoot(session, shot.by, shot.at.as_deref())
                .map_err(|problem| Problem::Shot(number, problem))?;
            for (place, report) in session.reports().iter().enumerate().skip(answered) {
                self.shots[place]
                    .check(*report)
                    .map_err(|problem| Problem::Shot(place + 1, problem))?;
            }
        }
        if session.reports().len() < self.shots.len() {
            return Err(Problem::ShortSalvo);
        }
        for at in self.aimed.iter().flatten() {
            let seat = session.waiting_for().unwrap_or(Seat::First);
            shoot(session, seat, at.as_deref()).map_err(Problem::Aimed)?;
        }
        if session.reports().len() > self.shots.len() { Err(Problem::WholeSalvo) } else { Ok(()) }
    }

    fn check_result(&self, session: &Session) -> Result<(), Problem> {
        let winner = session.outcome().map(|outcome| outcome.winner());
        match (winner, self.interrupted == Some(true)) {
            (Some(_), true) => return Err(Problem::NotInterrupted),
            (None, false) => return Err(Problem::EndsEarly(self.shots.len())),
            _ if winner.flatten() == self.winner => {}
            (Some(Some(seat)), _) => return Err(Problem::OtherWinner(seat)),
            (Some(None), _) => return Err(Problem::Drawn),
            (None, _) => return Err(Problem::Undecided),
        }
        for (seat, player) in Seat::ALL.into_iter().zip(&self.players) {
            if player.score.is_some_and(|score| score != session.score(seat)) {
                return Err(Problem::Score(seat, session.score(seat)));
            }
        }
        Ok(())
    }
}

impl RecordedShot {
    fn of(report: &Report) -> Self {
        Self {
            by: report.by,
            at: report.at().map(|cell| cell.to_string()),
            result: report.reply.into(),
            ship: report.ship.map(ShipKind::letter),
        }
    }

    fn check(&self, Report { reply, ship, .. }: Report) -> Result<(), ShotProblem> {
        match (self.ship, ship) {
            _ if self.result != reply.into() => Err(ShotProblem::OtherResult(reply)),
            (None, _) => Ok(()),
            (Some(letter), Some(kind)) if letter.eq_ignore_ascii_case(&kind.letter()) => Ok(()),
            (Some(_), Some(kind)) => Err(ShotProblem::OtherShip(kind)),
            (Some(_), None) => Err(ShotProblem::NoShip),
        }
    }
}

fn shoot(session: &mut Session, by: Seat, at: Option<&str>) -> Result<(), ShotProblem> {
    let cell = at.map(|at| notation::cell(at, session.rules().size())).transpose()?;
    session.play_for(by, cell.map_or(Move::ShootWide, Move::Shoot))?;
    Ok(())
}
