//! Runs the command under test as a user would, from the top of the repository.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The variables that put the high scores under `folder`, on Unix and on Windows.
pub(crate) fn data_folder(folder: &Path) -> [(&'static str, &Path); 2] {
    [("XDG_DATA_HOME", folder), ("APPDATA", folder)]
}

/// Where a command keeps its data unless a test says otherwise: never among the user's own.
pub(crate) fn scratch_data_folder() -> [(&'static str, &'static Path); 2] {
    data_folder(Path::new(env!("CARGO_TARGET_TMPDIR")))
}

pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(crate::BINARY);
    command
        .args(args)
        .envs(scratch_data_folder())
        .current_dir(repository())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub(crate) fn run(args: &[&str]) -> Finished {
    run_on(args, "")
}

/// With `input` on standard input.
pub(crate) fn run_on(args: &[&str], input: impl AsRef<[u8]> + Send) -> Finished {
    let mut child = command(args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input.as_ref()).ok());
        child.wait_with_output().unwrap().into()
    })
}

#[derive(Debug)]
pub(crate) struct Finished {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Finished {
    /// The standard output of a success.
    #[track_caller]
    pub(crate) fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// Checks for exit 1, no partial result, and a message with each of these in it.
    #[track_caller]
    pub(crate) fn fails_with(self, pieces: &[&str]) {
        assert_eq!((self.code, &*self.stdout), (Some(1), ""), "{}", self.stderr);
        for piece in pieces {
            assert!(self.stderr.contains(piece), "no {piece:?} in:\n{}", self.stderr);
        }
    }
}
