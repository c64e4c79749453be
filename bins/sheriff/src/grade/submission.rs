//! What a student handed in: finding it, and making a private copy of it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use parlour_text::quoted;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::suite_folder::in_number_order;

/// Limits for one submission once it is unpacked.
const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;
/// How many folders or archives, each alone inside the last, are looked through.
const MOST_WRAPPERS: usize = 3;

pub(super) struct Submission {
    /// No two of a class have the same.
    pub(super) name: String,
    path: PathBuf,
}

/// The submissions in a folder by name, and the names of the files there that are none.
///
/// `own` are folders that the command itself uses, and that may lie among them.
pub(super) fn find_submissions(
    class: &Path,
    own: &[PathBuf],
) -> anyhow::Result<(Vec<Submission>, Vec<String>)> {
    ensure!(
        !is_zip(class),
        "{} is an archive\nhelp: unpack it, and give --class the folder",
        class.display()
    );
    let mut paths =
        contents(class).with_context(|| format!("cannot read the folder {}", class.display()))?;
    paths.retain(|path| !path.canonicalize().is_ok_and(|path| own.contains(&path)));
    let text = |name: Option<&OsStr>| name.unwrap_or_default().to_string_lossy().into_owned();
    // Folders first, so that of "ana" and "ana.zip" each keeps its own name.
    paths.sort_by_cached_key(|path| (!path.is_dir(), path.clone()));

    let (mut submissions, mut skipped) = (Vec::<Submission>::new(), Vec::new());
    for path in paths {
        if !path.is_dir() && !is_zip(&path) {
            skipped.push(text(path.file_name()));
            continue;
        }
        let (short, whole) = (
            text(if path.is_dir() { path.file_name() } else { path.file_stem() }),
            text(path.file_name()),
        );
        let numbered = (2..).map(|number| format!("{whole} ({number})"));
        // Some disks take no notice of letter case, and each name becomes a folder of the report.
        let is_free = |name: &String| {
            submissions.iter().all(|other| other.name.to_lowercase() != name.to_lowercase())
        };
        let name =
            [short, whole.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        submissions.push(Submission { name, path });
    }
    submissions.sort_by_cached_key(|submission| in_number_order(&submission.name.to_lowercase()));
    Ok((submissions, skipped))
}

impl Submission {
    /// Changes whenever a file's name or contents do, but not when it is only copied or unpacked again.
    pub(super) fn fingerprint(&self) -> anyhow::Result<u64> {
        let mut hasher = Hashing(DefaultHasher::new());
        let mut room = Room::default();
        self.for_each_entry(|name, file| {
            (name, is_executable(file)).hash(&mut hasher.0);
            if file.is_dir() {
                return room.count_entry();
            }
            room.copy(File::open(file)?, &mut hasher).map(|length| length.hash(&mut hasher.0))
        })?;
        Ok(hasher.0.finish())
    }

    /// Copies or unpacks it into an empty folder, and gives the folders in there that may be its top, the likeliest first.
    ///
    /// A lone folder is mostly a wrapper, but it may be the `src` or `main` that the build expects.
    pub(super) fn unpack(&self, private: &Path) -> anyhow::Result<Vec<PathBuf>> {
        let mut room = Room::default();
        if self.path.is_dir() {
            self.for_each_entry(|name, file| {
                if file.is_dir() {
                    return room.create_folder(&private.join(name));
                }
                room.create(&private.join(name), File::open(file)?, is_executable(file))
            })?;
        } else {
            unzip(&self.path, private, &mut room)?;
        }
        let mut tops = vec![private.to_owned()];
        for _ in 0..MOST_WRAPPERS {
            let top = tops[tops.len() - 1].clone();
            match contents(&top)?.as_slice() {
                [] if tops.len() == 1 => bail!("it is empty"),
                [only] if only.is_dir() => tops.push(only.clone()),
                // A course site puts each student's archive in a folder of its own.
                [only] if is_zip(only) => {
                    let archive =
                        tempfile::Builder::new().make_in(&top, |path| fs::rename(only, path))?;
                    unzip(archive.path(), &top, &mut room)?;
                }
                _ => break,
            }
        }
        tops.rotate_left(1);
        Ok(tops)
    }

    /// Calls `visit` with the path of each file or folder inside the submission, and its real one.
    fn for_each_entry(
        &self,
        mut visit: impl FnMut(&Path, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let top = self.path.canonicalize()?;
        for entry in WalkDir::new(&top)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_never_copied(entry.file_name()))
        {
            let path = entry?.into_path();
            // A link may lead to the answers or to another student's work, so it must stay inside.
            if (path.is_file() || path.is_dir()) && path.canonicalize()?.starts_with(&top) {
                visit(path.strip_prefix(&top)?, &path)?;
            }
        }
        Ok(())
    }
}

fn unzip(archive: &Path, folder: &Path, room: &mut Room) -> anyhow::Result<()> {
    let mut archive = ZipArchive::new(io::BufReader::new(File::open(archive)?))?;
    ensure!(archive.len() <= MOST_FILES, "it has over {MOST_FILES} files");
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // Some Windows tools write their own separator.
        let name = entry.name().replace('\\', "/");
        let stays_inside = Path::new(&name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        ensure!(stays_inside, "{} would lie outside the archive's folder", quoted(&name));
        if entry.is_symlink() || Path::new(&name).iter().any(is_never_copied) {
            continue;
        }
        if name.ends_with('/') {
            room.create_folder(&folder.join(&name))?;
        } else {
            let is_executable = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            room.create(&folder.join(&name), entry, is_executable)?;
        }
    }
    Ok(())
}

/// How much of the limits a submission has used. It counts real bytes, since an archive may lie about sizes.
#[derive(Default)]
struct Room {
    bytes: u64,
    files: usize,
}

impl Room {
    fn count_entry(&mut self) -> anyhow::Result<()> {
        self.files += 1;
        ensure!(self.files <= MOST_FILES, "it has over {MOST_FILES} files");
        Ok(())
    }

    fn create_folder(&mut self, path: &Path) -> anyhow::Result<()> {
        self.count_entry()?;
        Ok(fs::create_dir_all(path)?)
    }

    fn copy(&mut self, from: impl Read, to: &mut impl Write) -> anyhow::Result<u64> {
        self.count_entry()?;
        let length = io::copy(&mut from.take(MOST_BYTES + 1 - self.bytes), to)?;
        self.bytes += length;
        ensure!(self.bytes <= MOST_BYTES, "it is over {} MiB", MOST_BYTES >> 20);
        Ok(length)
    }

    fn create(
        &mut self,
        path: &Path,
        contents: impl Read,
        is_executable: bool,
    ) -> anyhow::Result<()> {
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if is_executable { 0o777 } else { 0o666 },
        );
        #[cfg(not(unix))]
        let _ = is_executable;
        self.copy(contents, &mut options.write(true).create(true).truncate(true).open(path)?)
            .map(drop)
    }
}

struct Hashing(DefaultHasher);

impl Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A history can be large, and a Mac's `._Main.java` is no source that a compiler could read.
fn is_never_copied(name: &OsStr) -> bool {
    name == ".git" || name == "__MACOSX" || name.as_encoded_bytes().starts_with(b"._")
}

/// What a folder holds, apart from what a desktop or an archiver has left there.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_litter = |name: &OsStr| {
        name.as_encoded_bytes().starts_with(b".")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|litter| name == *litter)
    };
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    Ok(entries
        .iter()
        .filter(|entry| !is_litter(&entry.file_name()))
        .map(fs::DirEntry::path)
        .collect())
}

fn is_zip(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o100 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    false
}
