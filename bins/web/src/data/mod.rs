//! What the app stores, links to and works out. Nothing here needs a browser.

pub(crate) mod advice;
pub(crate) mod battleship;
pub(crate) mod format;
pub(crate) mod jobs;
pub(crate) mod link;
pub(crate) mod minedout;
pub(crate) mod records;
pub(crate) mod saved;
pub(crate) mod sheriff;
#[cfg(test)]
mod tests;
