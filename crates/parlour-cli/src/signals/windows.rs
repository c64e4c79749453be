use std::{io, process};

/// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends an interrupted program.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// Ctrl-C, Ctrl-Break and a closed console are not told apart.
#[derive(Clone, Copy)]
pub(super) struct Signal;

pub(super) fn listen() -> io::Result<()> {
    ctrlc::set_handler(|| super::interruption::on_request(Signal)).map_err(io::Error::other)
}

pub(super) fn die_of(_: Signal) -> ! {
    super::clean_up();
    process::exit(INTERRUPTED)
}
