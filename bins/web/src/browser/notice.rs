//! Messages that any code may put on the screen, whichever page is showing.

use std::cell::RefCell;

use yew::Callback;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The storage was refused, or is full.
    NotSaved,
    /// Another tab has played on in the same game.
    Copied,
    Failed(String),
}

thread_local! {
    static LISTENER: RefCell<Callback<Notice>> = RefCell::default();
}

pub(crate) fn listen(listener: Callback<Notice>) {
    LISTENER.set(listener);
}

pub(crate) fn tell(notice: Notice) {
    LISTENER.with_borrow(Callback::clone).emit(notice);
}
