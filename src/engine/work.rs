//! How long work shares the processor: among cores where there are threads, and in slices with the
//! window where there are none.

use std::sync::OnceLock;

use rayon::prelude::*;

/// A browser's page has one thread.
const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// Where there are no threads, this lets the window have a turn if one is due.
pub static TURN_TAKER: OnceLock<fn()> = OnceLock::new();

/// Long loops call this every few milliseconds at least, and never while they hold a lock. With
/// threads it costs nothing. Asking a `Cancel` or spending a `Budget` calls it too.
#[inline]
pub fn give_way() {
    if !HAS_THREADS && let Some(take_turns) = TURN_TAKER.get() {
        take_turns();
    }
}

/// The same, for a loop whose steps take well under a microsecond.
#[inline]
pub fn give_way_at(step: usize) {
    if step % 4096 == 4095 {
        give_way();
    }
}

/// Maps the items on every core, and keeps their order.
pub fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    map_with(items, 1, |(), item| work(item))
}

/// The same, where `least` items or more share some room to work in.
pub fn map_with<Room: Default, T: Send, R: Send>(
    items: Vec<T>,
    least: usize,
    work: impl Fn(&mut Room, T) -> R + Send + Sync,
) -> Vec<R> {
    if HAS_THREADS {
        return items.into_par_iter().with_min_len(least).map_init(Room::default, work).collect();
    }
    // rayon would run here too, but two tasks that took turns would tangle its one queue.
    let mut room = Room::default();
    items.into_iter().inspect(|_| give_way()).map(|item| work(&mut room, item)).collect()
}
