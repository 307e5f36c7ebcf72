//! Ctrl+C: the first asks for the best answer so far, and the second ends the program at once.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use signal_hook::{consts::SIGINT, flag, low_level};

/// Signals closer together than this are one request: `timeout`, for one, sends each twice.
const ECHO: Duration = Duration::from_millis(100);

pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Until this is called, Ctrl+C ends the program at once.
    pub fn catch() -> io::Result<Self> {
        let [has_come, is_next_final]: [Arc<AtomicBool>; 2] = Default::default();
        flag::register_conditional_default(SIGINT, Arc::clone(&is_next_final))?;
        flag::register(SIGINT, Arc::clone(&has_come))?;
        let first = Self(Arc::clone(&has_come));
        thread::spawn(move || {
            while !first.has_come() {
                thread::sleep(ECHO);
            }
            thread::sleep(ECHO);
            is_next_final.store(true, Relaxed);
        });
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Ends by the signal, if it has come. A shell reports that as status 130, and also leaves any
    /// loop, which it would not for a plain exit.
    pub fn pass_on(&self) -> io::Result<()> {
        if self.has_come() { low_level::emulate_default_handler(SIGINT) } else { Ok(()) }
    }
}
