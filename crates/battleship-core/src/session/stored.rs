//! The stored form of a [`Session`]: who fills its seats, and its record.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Player, Record, Session};
use crate::Seat;
use crate::stored::Format;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Session")]
struct Stored {
    format: Format<1>,
    players: [Player; 2],
    record: Record,
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let players = Seat::ALL.map(|seat| self.player(seat));
        Stored { format: Format, players, record: self.record() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { players, record, .. } = Stored::deserialize(deserializer)?;
        let mut session = record.replay().map_err(Error::custom)?;
        for (seat, player) in Seat::ALL.into_iter().zip(players) {
            if let Player::Bot(strategy) = player {
                let seed = session.seed.ok_or_else(|| Error::missing_field("seed"))?;
                session.seat_bot(seat, strategy, seed);
            }
        }
        // No bot is due in what we wrote, but the session must not hang if one is.
        session.play_bots(&mut Vec::new());
        Ok(session)
    }
}
