//! Whether two names lead to one file.

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use same_file::Handle;

use crate::behind_links;

/// A file that is read or written, and need not exist yet.
#[derive(Clone, Debug)]
pub enum Location {
    /// A path, however it is spelt.
    Path(PathBuf),
    /// The file that standard input is redirected from, if any.
    StandardInput,
    /// The file that standard output is redirected to, if any.
    StandardOutput,
}

impl Location {
    /// Whether writing to one would destroy what the other holds. A device or a pipe holds nothing.
    pub fn is_same_file(&self, other: &Self) -> bool {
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
