//! Whatever may take longer than a frame is a job, which a worker does.
//! Jobs and answers travel as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::json;
use super::{advice, battleship, minedout, sheriff};

/// The error is for the player to read.
pub(crate) type Answer<J> = Result<<J as Job>::Output, String>;
pub(crate) type Failure = Box<dyn std::error::Error>;

/// Each must be listed in [`work`].
pub(crate) trait Job: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    fn run(self) -> Result<Self::Output, Failure>;
}

pub(crate) fn work(name: &str, input: &str) -> String {
    let jobs = [
        answer::<sheriff::Table>,
        answer::<sheriff::Play>,
        answer::<sheriff::Tip>,
        answer::<battleship::HouseRules>,
        answer::<battleship::Setup>,
        answer::<battleship::Advance>,
        answer::<battleship::Shuffle>,
        answer::<advice::Advise>,
        answer::<advice::ReviewShots>,
        answer::<minedout::Begin>,
        answer::<minedout::NextLevel>,
    ];
    jobs.iter().find_map(|job| job(name, input)).expect("every job is listed")
}

fn answer<J: Job>(name: &str, input: &str) -> Option<String> {
    (name == J::NAME).then(|| {
        let output = serde_json::from_str(input).map_err(Failure::from).and_then(J::run);
        json(&output.map_err(|failure| failure.to_string()))
    })
}
