//! Why a program does not start. The system's own answer is mostly "No such file or directory".

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::{env, fmt};

use anyhow::anyhow;
use parlour_text::quoted;

/// With this, `env` says that it cannot find an interpreter.
const NOT_FOUND: i32 = 127;
const CRLF: &str = "its #! line ends in CRLF\nhelp: save it with LF line ends, or name its interpreter, as in 'python3 bot.py'";
const NAME_INTERPRETER: &str = "name its interpreter, as in 'python3 bot.py'";

pub(super) fn not_spawned(program: &str, error: &io::Error) -> anyhow::Error {
    let file = find(program);
    let interpreter = file.as_deref().and_then(interpreter_line);
    let cause = match (error.kind(), &file, interpreter) {
        (io::ErrorKind::NotFound, _, Some(line)) if line.ends_with('\r') => CRLF.to_owned(),
        (io::ErrorKind::NotFound, _, Some(line)) => missing_interpreter(&line),
        (io::ErrorKind::NotFound, None, _) if Path::new(program).is_file() => {
            let path = Path::new(".").join(program);
            format!(
                "it is not on the PATH\nhelp: for the file in this folder, write {}",
                path.display()
            )
        }
        (io::ErrorKind::NotFound, None, _) if program.contains(' ') => {
            "there is no such program\nhelp: its arguments go outside the quotes".to_owned()
        }
        (io::ErrorKind::NotFound, None, _) => "there is no such program".to_owned(),
        (io::ErrorKind::PermissionDenied, Some(_), _) => {
            format!("it is not executable\nhelp: use chmod +x on it, or {NAME_INTERPRETER}")
        }
        _ if is_shortage(error) => {
            // With the system's error as its source, so that a caller can tell whose fault it is.
            let help = "help: this is the referee's limit, not the program's fault; use fewer --threads, or raise it with ulimit";
            let cause = io::Error::new(error.kind(), format!("{error}\n{help}"));
            return anyhow::Error::new(cause).context(format!("cannot start {}", quoted(program)));
        }
        (_, Some(_), None) => format!("{error}\nhelp: if it is a script, {NAME_INTERPRETER}"),
        _ => error.to_string(),
    };
    cannot_start(program, cause)
}

/// For a process that ended without a word: the error, if its `#!` line never got it going.
pub(super) fn never_ran(program: &str, status: ExitStatus) -> Option<anyhow::Error> {
    let line = interpreter_line(&find(program)?)?;
    match status.code() {
        Some(NOT_FOUND) if line.ends_with('\r') => Some(cannot_start(program, CRLF)),
        Some(NOT_FOUND) if line.contains("/env ") => {
            Some(cannot_start(program, missing_interpreter(&line)))
        }
        _ => None,
    }
}

fn cannot_start(program: &str, cause: impl fmt::Display) -> anyhow::Error {
    anyhow!("cannot start {}: {cause}", quoted(program))
}

fn missing_interpreter(line: &str) -> String {
    format!("its #! line names {}, which was not found", quoted(line.trim()))
}

/// Whether the system has run out of files, processes or memory.
fn is_shortage(error: &io::Error) -> bool {
    /// ENFILE and EMFILE, which have no `ErrorKind`.
    const OUT_OF_FILES: [i32; 2] = [23, 24];
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
        || (cfg!(unix) && error.raw_os_error().is_some_and(|code| OUT_OF_FILES.contains(&code)))
}

/// The file that the system takes `program` to mean.
pub(super) fn find(program: &str) -> Option<PathBuf> {
    if program.contains(std::path::is_separator) {
        return Some(PathBuf::from(program)).filter(|path| path.is_file());
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
}

/// What follows a script's `#!`, with any carriage return.
fn interpreter_line(path: &Path) -> Option<String> {
    const LONGEST_LINE: u64 = 256;
    let mut line = String::new();
    BufReader::new(File::open(path).ok()?.take(LONGEST_LINE)).read_line(&mut line).ok()?;
    Some(line.strip_prefix("#!")?.trim_end_matches('\n').to_owned())
}
