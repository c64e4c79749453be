//! Stored files are replaced whole, by one writer at a time.

use std::fs;
use std::time::Duration;

use parlour_cli::{Lock, write_atomically};

#[test]
fn a_write_replaces_the_file_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    write_atomically(&path, b"old", folder.path()).unwrap();
    write_atomically(&path, b"new", folder.path()).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");

    let blocked = folder.path().join("folder");
    fs::create_dir(&blocked).unwrap();
    assert!(write_atomically(&blocked, b"x", folder.path()).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_lock_outlasts_a_replacement_and_ends_when_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    let lock = Lock::acquire(&path, Duration::ZERO).unwrap();
    write_atomically(&path, b"new", folder.path()).unwrap();
    assert!(Lock::acquire(&path, Duration::ZERO).is_err());
    drop(lock);
    assert!(Lock::acquire(&path, Duration::ZERO).is_ok());
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_links_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, middle, file] =
        ["link", "far/middle", "far/file"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("far")).unwrap();
    symlink("far/middle", &link).and_then(|()| symlink("file", &middle)).unwrap();
    parlour_cli::save(&link, b"old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    parlour_cli::save(&link, b"new").unwrap();

    assert!(link.is_symlink() && middle.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

    fs::remove_file(&file).and_then(|()| symlink("middle", &file)).unwrap();
    assert!(parlour_cli::save(&link, b"x").unwrap_err().to_string().contains("loop"));
}
