//! A claim on a file, which keeps other copies of the program away from it.

use std::fs::{self, File, TryLockError};
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use fnv::FnvHasher;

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
        // Every version of the program must arrive at the same name.
        let mut hasher = FnvHasher::default();
        hasher.write(claimed.as_os_str().as_encoded_bytes());
        let path = folder.join(format!("{:016x}", hasher.finish()));
        let Ok(file) = fs::create_dir_all(folder).and_then(|()| File::create(&path)) else {
            return Ok(None);
        };
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { path, _file: file })),
            Err(TryLockError::WouldBlock) => Err(Busy),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
