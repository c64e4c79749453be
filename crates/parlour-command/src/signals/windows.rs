use std::{io, process};

/// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends an interrupted program.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

pub(super) fn listen() -> io::Result<()> {
    let handler = || {
        super::clean_up();
        process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
