//! The stored form of [`Rules`]: a preset's name, or `{"custom": {…}}` with every rule written out.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Naming, Preset, RuleOptions, Rules};
use crate::Size;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", rename_all = "snake_case")]
enum Stored {
    Standard,
    Course,
    Classic,
    Sea,
    Utec,
    Custom(Custom),
}

/// A rule that this release does not know would change the game, so it is an error.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Custom {
    preset: Preset,
    size: Size,
    ships: Vec<usize>,
    win_score: usize,
    touch: bool,
    again: bool,
    names: Naming,
    salvo: bool,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match *self {
            Self::Standard => Stored::Standard,
            Self::Course => Stored::Course,
            Self::Classic => Stored::Classic,
            Self::Sea => Stored::Sea,
            Self::Utec => Stored::Utec,
            _ => Stored::Custom(Custom {
                preset: self.preset,
                size: self.size,
                ships: self.lengths(),
                win_score: self.win_score(),
                touch: self.lets_ships_touch,
                again: self.hit_shoots_again(),
                names: self.naming,
                salvo: self.has_salvoes(),
            }),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Custom { preset, size, ships, win_score, touch, again, names, salvo } =
            match Stored::deserialize(deserializer)? {
                Stored::Standard => return Ok(Self::Standard),
                Stored::Course => return Ok(Self::Course),
                Stored::Classic => return Ok(Self::Classic),
                Stored::Sea => return Ok(Self::Sea),
                Stored::Utec => return Ok(Self::Utec),
                Stored::Custom(custom) => custom,
            };
        let preset = preset.rules();
        let mut options =
            RuleOptions::default().size(size).touch(touch).again(again).names(names).salvo(salvo);
        options.ships =
            ((&ships, win_score) != (&preset.lengths(), preset.win_score())).then_some(ships);
        let rules = preset.with(&options).map_err(Error::custom)?;
        if rules.win_score() != win_score {
            return Err(Error::custom(format_args!(
                "these ships give a `win_score` of {}",
                rules.win_score()
            )));
        }
        Ok(rules)
    }
}
