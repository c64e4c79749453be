//! Writes the answers of the line protocol.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use crate::{Action, Cell, Fleet, IllegalMove, Observation};

/// What an external bot sends back. As JSON on one line, it answers the question that an
/// [`Observation`] was read from.
///
/// ```
/// use battleship_core::{Action, Answer, Observation, Radar, Rules};
///
/// let observation = Observation::from(Radar::new(Rules::Classic).view());
/// let answer: Answer = observation.answer(Action::Shoot("E6".parse()?))?;
/// println!("{}", serde_json::to_string(&answer)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Answer(Keys);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Keys {
    Placed { fleet: Vec<String> },
    Aimed { at: Cell },
}

impl Observation {
    /// The answer to an `aim` question.
    ///
    /// ```
    /// use battleship_core::{Action, Observation};
    ///
    /// let observation: Observation = serde_json::from_str(
    ///     r#"{"ask": "aim", "rules": "classic", "win_score": 17,
    ///         "shots": [{"at": "E5", "result": "hit"}]}"#,
    /// )?;
    /// assert_eq!(observation.view().score(), 1);
    /// let answer = observation.answer(Action::Shoot("E6".parse()?))?;
    /// assert_eq!(serde_json::to_string(&answer)?, r#"{"at":"E6"}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the question asks for a fleet, or the action is [`Action::ShootWide`], which the protocol
    /// has no way to write.
    pub fn answer(&self, action: Action) -> Result<Answer, IllegalMove> {
        match action {
            _ if self.asks_for_fleet => Err(IllegalMove::FleetDue),
            Action::Shoot(at) => Ok(Answer(Keys::Aimed { at })),
            Action::ShootWide => Err(IllegalMove::OffTheBoard),
        }
    }

    /// The answer to a `place` question.
    ///
    /// ```
    /// use battleship_core::{Fleet, Observation, Rng, Seed};
    ///
    /// let observation: Observation = serde_json::from_str(r#"{"ask": "place", "rules": "classic"}"#)?;
    /// assert!(observation.asks_for_fleet());
    /// let fleet = Fleet::random(observation.view().rules(), &mut Rng::new(Seed::new(1)));
    /// let line = serde_json::to_string(&observation.answer_fleet(&fleet))?;
    /// assert!(line.starts_with(r#"{"fleet":["C-"#));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn answer_fleet(&self, fleet: &Fleet) -> Answer {
        Answer(Keys::Placed { fleet: fleet.ships().iter().map(ToString::to_string).collect() })
    }
}
