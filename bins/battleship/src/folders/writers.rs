//! Sees whether the program that wrote a file still has it open.

pub(super) use platform::Writers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code))]
pub(super) enum Writer {
    Open,
    Closed,
    /// This system cannot tell, or the file was written from another machine or before we looked.
    Unknown,
}

#[cfg(target_os = "linux")]
mod platform {
    use std::collections::HashMap;
    use std::ffi::{OsStr, OsString};
    use std::mem::MaybeUninit;
    use std::os::fd::OwnedFd;
    use std::os::unix::ffi::OsStrExt;
    use std::path::Path;

    use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};

    use super::Writer;

    /// Follows the kernel's notices about one folder.
    #[derive(Debug)]
    pub(crate) struct Writers {
        notices: Option<OwnedFd>,
        by_name: HashMap<OsString, Writer>,
    }

    impl Writers {
        pub(crate) fn new() -> Self {
            let notices = inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC).ok();
            Self { notices, by_name: HashMap::new() }
        }

        pub(crate) fn update(&mut self, folder: &Path) {
            let Some(notices) = &self.notices else { return };
            let writes = WatchFlags::CREATE | WatchFlags::MODIFY | WatchFlags::CLOSE_WRITE;
            // Each time, because a player may have made the folder anew.
            let _ =
                inotify::add_watch(notices, folder, writes | WatchFlags::MOVE | WatchFlags::DELETE);
            let mut buffer = [MaybeUninit::uninit(); 4096];
            let mut reader = inotify::Reader::new(notices, &mut buffer);
            while let Ok(notice) = reader.next() {
                let Some(name) = notice.file_name() else {
                    // Notices were lost, or the folder is gone.
                    self.by_name.clear();
                    continue;
                };
                let name = OsStr::from_bytes(name.to_bytes()).to_owned();
                if notice.events().intersects(ReadFlags::CREATE | ReadFlags::MODIFY) {
                    self.by_name.insert(name, Writer::Open);
                } else if notice.events().intersects(ReadFlags::CLOSE_WRITE | ReadFlags::MOVED_TO) {
                    self.by_name.insert(name, Writer::Closed);
                } else {
                    self.by_name.remove(&name);
                }
            }
        }

        pub(crate) fn of(&self, path: &Path) -> Writer {
            let seen = path.file_name().and_then(|name| self.by_name.get(name));
            seen.copied().unwrap_or(Writer::Unknown)
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use std::path::Path;

    use super::Writer;

    #[derive(Debug)]
    pub(crate) struct Writers;

    impl Writers {
        pub(crate) fn new() -> Self {
            Self
        }

        pub(crate) fn update(&mut self, _folder: &Path) {}

        /// Windows refuses to open a file that has a writer, to a reader who will share it with none.
        #[cfg(windows)]
        pub(crate) fn of(&self, path: &Path) -> Writer {
            use std::os::windows::fs::OpenOptionsExt;

            const SHARE_READ_AND_DELETE: u32 = 1 | 4;
            match std::fs::File::options().read(true).share_mode(SHARE_READ_AND_DELETE).open(path) {
                Ok(_) => Writer::Closed,
                Err(error) if super::super::file::is_locked(&error) => Writer::Open,
                Err(_) => Writer::Unknown,
            }
        }

        #[cfg(not(windows))]
        pub(crate) fn of(&self, _path: &Path) -> Writer {
            Writer::Unknown
        }
    }
}
