//! Runs a last task when the program is told to stop: by Ctrl-C, by `kill`, or by a closed terminal.
//!
//! A signal that the program was started to ignore stays ignored, as a hang-up is under `nohup`.

/// Has `last_task` called on another thread when a signal comes. The task must end the process.
/// If a signal cannot be caught, it stops the program without the task.
pub fn on_interrupt(last_task: fn()) {
    // This refuses to replace anything but the usual handling of Ctrl-C.
    let _ = ctrlc::try_set_handler(last_task);
    #[cfg(unix)]
    let _ = unix::on_termination(last_task);
}

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::{fs, io, thread};

    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::Signals;

    /// Catches `kill` and a hang-up, unless they are ignored.
    pub fn on_termination(last_task: fn()) -> io::Result<()> {
        // Only Linux tells what is ignored. Elsewhere a hang-up is left alone, in case it is.
        let ignored = ignored_signals().unwrap_or(bit_of(SIGHUP));
        let mut signals = Signals::new::<_, c_int>([])?;
        let handle = signals.handle();
        // The thread is started first, since a signal that nothing waits for would be lost.
        thread::Builder::new().spawn(move || {
            if signals.forever().next().is_some() {
                last_task();
            }
        })?;
        for signal in [SIGTERM, SIGHUP] {
            if ignored & bit_of(signal) == 0 {
                handle.add_signal(signal)?;
            }
        }
        Ok(())
    }

    /// The signals that this process ignores, with a bit for each.
    fn ignored_signals() -> Option<u128> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let mask = status
            .lines()
            .find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    }

    fn bit_of(signal: c_int) -> u128 {
        1 << (signal - 1)
    }
}
