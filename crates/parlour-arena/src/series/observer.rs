//! What a front end hears of a series while it is played.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Follows a series, and may end it. Everything comes in the order of the deals.
///
/// `()` is an observer that wants nothing.
pub trait Observer: Send {
    /// A flag that ends the series once it is set. The deals so far still count.
    fn called_off(&self) -> Arc<AtomicBool> {
        Arc::default()
    }

    /// Whether [`records`](Self::records) should be called.
    fn wants_records(&self) -> bool {
        false
    }

    /// Whether [`log`](Self::log) should be called.
    fn wants_log(&self) -> bool {
        false
    }

    /// Takes the records of a deal, a line of JSON for each game.
    ///
    /// # Errors
    ///
    /// Any error ends the series.
    fn records(&mut self, _lines: &[u8]) -> anyhow::Result<()> {
        Ok(())
    }

    /// Takes lines of the talk with external bots.
    ///
    /// # Errors
    ///
    /// Any error ends the series.
    fn log(&mut self, _lines: &[u8]) -> anyhow::Result<()> {
        Ok(())
    }

    /// Hears that every bot has got going, so that there will be a result. It may hear so again.
    ///
    /// # Errors
    ///
    /// Any error ends the series.
    fn under_way(&mut self) -> anyhow::Result<()> {
        Ok(())
    }

    /// Hears that one more deal has been counted.
    fn progress(&mut self, _counted: u64, _planned: u64) {}

    /// Hears of a bot's first forfeit, of its withdrawal, or that it had to be killed.
    fn warn(&mut self, _message: &str) {}
}

impl Observer for () {}
