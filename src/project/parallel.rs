//! Threads whose stacks hold the deepest source that the parser and the evaluator accept.

use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

pub const FAILED: &str = "tfcanon failed unexpectedly; this is a bug";

const STACK_BYTES: usize = 64 << 20;

/// Gives rayon's pool its large stacks; call it before anything that may use that pool.
///
/// False if there is such a pool already, or the system grants no more threads.
pub fn start_pool() -> bool {
    static IS_OURS: LazyLock<bool> =
        LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global().is_ok());
    *IS_OURS
}

pub fn large_stack() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// On the caller's thread: starting another is a large part of the time that one file takes.
pub fn on_large_stack<R>(work: impl FnOnce() -> R) -> io::Result<R> {
    panic::catch_unwind(AssertUnwindSafe(|| stacker::grow(STACK_BYTES, work))).map_err(|_| io::Error::other(FAILED))
}

/// Runs work on threads of its own. This is for work that other threads of the pool wait for: while it waited for its
/// parts, a thread of the pool would take up one of those others' tasks, and so come to wait for itself.
pub fn apart<R: Send>(work: impl Fn() -> R + Sync) -> R {
    let in_new_pool = || Some(ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().ok()?.install(&work));
    let result = rayon::current_thread_index().and_then(|_| {
        thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, in_new_pool).ok()?;
            thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    });
    result.unwrap_or_else(work)
}

/// Runs work, with all its parts, on a thread of its own. Nothing is done if the system grants none.
pub fn on_one_thread(work: impl FnOnce() + Send) {
    if let Ok(pool) = ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build() {
        pool.install(work);
    }
}

/// The results in the order of the items. A single item does not start the pool.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if items.len() > 1 && start_pool() {
        items.par_iter().map(&work).collect()
    } else {
        items.iter().map(work).collect()
    }
}

/// The same for work that can fail. After a failure no more work is begun.
pub fn try_map<T: Sync, R: Send, E: Send>(items: &[T], work: impl Fn(&T) -> Result<R, E> + Sync) -> Result<Vec<R>, E> {
    let failed = AtomicBool::new(false);
    let unless_failed =
        |item: &T| (!failed.load(Relaxed)).then(|| work(item).inspect_err(|_| failed.store(true, Relaxed)));
    map(items, unless_failed).into_iter().flatten().collect()
}
