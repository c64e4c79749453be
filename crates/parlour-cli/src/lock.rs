use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks even after another thread's panic, since cleaning up must still be possible then.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
