//! Finds an output that would overwrite an input or another output, under any name.

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use parlour_text::harmless;
use same_file::Handle;

use crate::{BadUsage, behind_links};

/// The files that a command is going to read and write, so that a clash is found before any harm.
#[derive(Debug, Default)]
pub struct FilePlan {
    inputs: Vec<Use>,
    outputs: Vec<Use>,
}

#[derive(Debug)]
struct Use {
    /// The option or argument that names the file.
    by: String,
    location: Location,
}

impl FilePlan {
    /// Adds what the option `by` reads. `-` is standard input.
    #[must_use]
    pub fn reads(mut self, by: &str, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.inputs.extend(paths.into_iter().map(|path| {
            let location = match path.as_ref() {
                path if path == Path::new("-") => Location::StandardInput,
                path => Location::Path(path.to_owned()),
            };
            Use { by: by.to_owned(), location }
        }));
        self
    }

    /// Adds what the option `by` writes.
    #[must_use]
    pub fn writes(mut self, by: &str, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.outputs.extend(paths.into_iter().map(|path| Use {
            by: by.to_owned(),
            location: Location::Path(path.as_ref().to_owned()),
        }));
        self
    }

    /// Checks that each output has a file of its own.
    ///
    /// # Errors
    ///
    /// If one would overwrite an input, another output, or the printed result.
    pub fn check(&self) -> Result<(), BadUsage> {
        let result = Use { by: "standard output".to_owned(), location: Location::StandardOutput };
        for (index, Use { by, location }) in self.outputs.iter().enumerate() {
            let Location::Path(path) = location else { continue };
            let name = harmless(&path.display().to_string());
            let clashes = |other: &&Use| location.is_same_file(&other.location);
            if let Some(input) = self.inputs.iter().find(clashes) {
                return Err(BadUsage(format!(
                    "{by} would overwrite {name}, which is an input ({})\nhelp: give {by} another place",
                    input.by
                )));
            }
            if let Some(other) = self.outputs[..index].iter().chain([&result]).find(clashes) {
                return Err(BadUsage(format!(
                    "{} and {by} need a file each, but both would write {name}",
                    other.by
                )));
            }
        }
        Ok(())
    }
}

/// A file that is read or written, and need not exist yet.
#[derive(Clone, Debug)]
enum Location {
    /// A path, however it is spelt.
    Path(PathBuf),
    /// The file that standard input is redirected from, if any.
    StandardInput,
    /// The file that standard output is redirected to, if any.
    StandardOutput,
}

impl Location {
    /// Whether writing to one would destroy what the other holds. A device or a pipe holds nothing.
    fn is_same_file(&self, other: &Self) -> bool {
        match (self.open(), other.open(), self, other) {
            (Some(one), Some(other), ..) => one == other,
            (_, _, Self::Path(one), Self::Path(other)) => {
                let holds_data = one.is_file() || !one.exists();
                holds_data && is_same_name(&resolved(one), &resolved(other))
            }
            _ => false,
        }
    }

    fn open(&self) -> Option<Handle> {
        let handle = match self {
            Self::Path(path) => {
                // Opening a named pipe would wait for its other end.
                Handle::from_path(Some(resolved(path)).filter(|path| path.is_file())?)
            }
            Self::StandardInput => Handle::stdin(),
            Self::StandardOutput => Handle::stdout(),
        };
        handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|file| file.is_file()))
    }
}

/// Where `path` will lead once its missing folders are made.
fn resolved(path: &Path) -> PathBuf {
    let mut reached = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => _ = reached.pop(),
            Component::Normal(name) => {
                reached.push(name);
                reached = match (fs::canonicalize(&reached), behind_links(&reached)) {
                    (Ok(real), _) => real,
                    (_, Ok(target)) if target != reached => in_real_folder(target),
                    _ => reached,
                };
            }
            root => reached.push(root),
        }
    }
    reached
}

fn in_real_folder(path: PathBuf) -> PathBuf {
    let real = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    real().unwrap_or(path)
}

fn is_same_name(one: &Path, other: &Path) -> bool {
    let disks_ignore_case = cfg!(any(windows, target_os = "macos"));
    one == other || (disks_ignore_case && one.as_os_str().eq_ignore_ascii_case(other))
}
