//! Ctrl-C, and the other signals that would end us. A hang-up is left alone, so that `nohup` works.
#![allow(unsafe_code)]

use crate::process::exit::Exit;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;
use slidebench_core::Cancellation;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// One key press or one `timeout` can arrive twice, for the process and for its group.
const ECHO_MILLISECONDS: u64 = 500;

/// A flag that the first signal sets. A later signal ends the process at once, in case a solver
/// pays the flag no heed. Call this after reading the input: until then a signal acts as usual.
pub fn cancellation() -> Cancellation {
    static FIRST: AtomicU64 = AtomicU64::new(u64::MAX);
    let (cancellation, began) = (Cancellation::default(), Instant::now());
    for signal in [SIGINT, SIGTERM] {
        let flag = cancellation.clone();
        let handler = move || {
            flag.cancel();
            let now = began.elapsed().as_millis() as u64;
            if now.saturating_sub(FIRST.fetch_min(now, Relaxed)) > ECHO_MILLISECONDS {
                low_level::exit(Exit::Interrupted as i32);
            }
        };
        // SAFETY: the handler uses atomics, the monotonic clock and `_exit`, all of which a signal
        // handler may. It neither allocates, locks nor panics.
        unsafe { low_level::register(signal, handler) }.expect("both signals can be caught");
    }
    cancellation
}

/// Makes a write past `ulimit -f` an error like a full disk, where it would end the process. The
/// signal is caught and not ignored, so that outside programs do not inherit the change.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())
        .expect("the signal can be caught");
}
