use parlour_arena::FaultKind;
use parlour_text::{Diagnostic, Json};
use serde::{Serialize, Serializer};
use sheriff_core::{Game, Seat};

/// A bot's forfeit in a series. The seat's later moves are a stand-in's.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Departure {
    #[serde(serialize_with = "by_index")]
    pub(crate) seat: Seat,
    pub(crate) reason: FaultKind,
    /// How many bags had been settled.
    pub(crate) after_turns: usize,
}

impl Departure {
    pub(super) fn read(json: Json<'_>, finished: &Game) -> Result<Self, Diagnostic> {
        let object = json.object()?;
        object.skip_unknown(&["seat", "reason", "after_turns"]);
        let (seat, turns) = (object.required("seat")?, object.required("after_turns")?);
        let seat = finished
            .seats()
            .nth(seat.integer()?)
            .ok_or_else(|| seat.error("nobody sits in this seat"))?;
        let after_turns = turns.integer()?;
        if after_turns >= finished.turns().len() {
            return Err(turns.error("the game was over by then"));
        }
        Ok(Self { seat, reason: FaultKind::read(object.required("reason")?)?, after_turns })
    }
}

fn by_index<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    seat.index().serialize(serializer)
}
