//! A panic gives the terminal back before it prints its message.

#![cfg(unix)]

use std::env;
use std::io::Read;
use std::ops::ControlFlow;
use std::time::Duration;

use parlour_term::{App, Canvas, Press};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const IN_TERMINAL: &str = "PARLOUR_TEST_IN_TERMINAL";

struct Faulty;

impl App for Faulty {
    fn draw(&self, _: &mut Canvas<'_>) {}

    fn press(&mut self, _: Press) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn advance(&mut self, _: Duration) {
        panic!("on purpose");
    }
}

/// Starts itself again in a pseudo-terminal, where it runs the faulty app.
#[test]
fn the_message_appears_on_the_main_screen() {
    if env::var_os(IN_TERMINAL).is_some() {
        parlour_term::run(&mut Faulty).unwrap();
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pair.master.get_termios().unwrap().local_flags;
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.arg("--nocapture");
    command.env(IN_TERMINAL, "1");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);

    let mut shown = String::new();
    pair.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    assert!(!child.wait().unwrap().success());
    let places = ["\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h", "on purpose"]
        .map(|piece| shown.find(piece).unwrap());
    assert!(places.is_sorted(), "{shown:?}");
    assert_eq!(pair.master.get_termios().unwrap().local_flags, settings);
}
