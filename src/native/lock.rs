//! A claim on a file, which keeps other copies of the program away from it.

use std::fs::{self, File, TryLockError};
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use same_file::Handle;

/// Another copy has the file.
pub struct Busy;

/// A locked file that stands for the claimed one, which is replaced at every move and so cannot
/// hold a lock itself. The system lets go of it when the process ends, however it ends.
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Gives `None` where no lock can be made in `folder`, as on a read-only disk.
    pub fn take(folder: &Path, claimed: &Path) -> Result<Option<Self>, Busy> {
        let path = folder.join(short_name(claimed));
        loop {
            let Ok(file) = fs::create_dir_all(folder).and_then(|()| File::create(&path)) else {
                return Ok(None);
            };
            match file.try_lock() {
                // The last holder removed it between our opening and our locking.
                Ok(()) if !is_at(&file, &path) => {}
                Ok(()) => return Ok(Some(Self { path, _file: file })),
                Err(TryLockError::WouldBlock) => return Err(Busy),
                Err(TryLockError::Error(_)) => return Ok(None),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// A file name that stands for `path`. Every version of the program must arrive at the same one.
pub fn short_name(path: &Path) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(path.as_os_str().as_encoded_bytes());
    format!("{:016x}", hasher.finish())
}

/// Makes a new file at `path`, locked. One that is there is waited for, and removed if its maker died.
#[cfg(not(windows))]
pub fn create_locked(path: &Path) -> io::Result<File> {
    loop {
        let (file, is_new) = match File::create_new(path) {
            Ok(file) => (file, true),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(error) if path.symlink_metadata().is_ok_and(|it| !it.is_file()) => {
                return Err(error);
            }
            Err(_) => match File::open(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                opened => (opened?, false),
            },
        };
        // Some file systems have no locks, and are still worth writing to.
        let _ = file.lock();
        match (is_at(&file, path), is_new) {
            (true, true) => return Ok(file),
            (true, false) => fs::remove_file(path)?,
            (false, _) => {}
        }
    }
}

/// A lock here would keep readers out, also of the finished file that this one becomes. So it is only
/// not shared with other writers.
#[cfg(windows)]
pub fn create_locked(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ_AND_DELETE: u32 = 1 | 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    if path.symlink_metadata().is_ok_and(|it| !it.is_file()) {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    let mut options = File::options();
    options
        .read(true)
        .write(true)
        .create(true)
        .truncate(true)
        .share_mode(FILE_SHARE_READ_AND_DELETE);
    loop {
        match options.open(path) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            opened => return opened,
        }
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    match (file.try_clone().and_then(Handle::from_file), Handle::from_path(path)) {
        (Ok(opened), Ok(named)) => opened == named,
        (_, Err(error)) => error.kind() != io::ErrorKind::NotFound,
        (Err(_), _) => true,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;

    #[test]
    fn a_claim_never_has_two_holders() {
        let (folder, holders) = (tempfile::tempdir().unwrap(), AtomicUsize::new(0));
        let contend = || {
            for _ in 0..20_000 {
                if let Ok(_lock) = Lock::take(folder.path(), Path::new("game")) {
                    assert_eq!(holders.fetch_add(1, SeqCst), 0);
                    std::thread::yield_now();
                    holders.fetch_sub(1, SeqCst);
                }
            }
        };
        std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(contend)));
    }
}
