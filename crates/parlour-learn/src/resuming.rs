//! Putting a game that is under way into an environment.

/// Why an environment cannot go on with a game. It is then unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResumeError {
    /// Nobody is to move.
    #[error("the game is over, so no episode can begin with it")]
    Over,
    /// It would not fit the environment's spaces or rewards.
    #[error("the game has {game}, but the environment has {environment}")]
    OtherSettings {
        /// Its settings, in words.
        game: String,
        /// The environment's.
        environment: String,
    },
}

/// Compares two settings, and puts them in words only if they differ.
pub(crate) fn check_settings<S: PartialEq>(
    game: S,
    environment: S,
    in_words: impl Fn(S) -> String,
) -> Result<(), ResumeError> {
    if game == environment {
        return Ok(());
    }
    Err(ResumeError::OtherSettings { game: in_words(game), environment: in_words(environment) })
}
