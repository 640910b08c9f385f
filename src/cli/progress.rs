//! A line on a terminal's stderr that says how far a long run has come.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::project::Progress;

const DELAY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(100);

/// `work` must print nothing, since the line stands until it ends.
pub fn with_progress_line<R>(work: impl FnOnce(&Progress) -> R) -> R {
    let progress = Progress::default();
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel();
        if io::stderr().is_terminal() {
            // The run does not depend on its progress line.
            _ = thread::Builder::new().spawn_scoped(scope, || draw(&progress, ended, DELAY, io::stderr()));
        }
        work(&progress)
    })
}

fn draw(progress: &Progress, ended: Receiver<()>, delay: Duration, mut terminal: impl Write) -> io::Result<()> {
    let (mut wait, mut width) = (delay, 0);
    while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let line = match progress.counts() {
            [found, 0, 0, _] => format!("Looking for files: {found}"),
            [found, read, 0, _] => format!("Reading files: {read} of {found}"),
            [_, _, groups, analysed] => format!("Analysing modules: {analysed} of {groups}"),
        };
        (wait, width) = (INTERVAL, line.len().max(width));
        terminal.write_all(format!("\r{line:width$}").as_bytes())?;
    }
    if width > 0 { write!(terminal, "\r{:width$}\r", "") } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ends the run as soon as something is drawn.
    struct Terminal(Vec<u8>, Option<mpsc::Sender<()>>);

    impl Write for Terminal {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.1 = None;
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_long_run_draws_a_line_and_wipes_it_and_a_short_one_draws_nothing() {
        let progress = Progress::default();
        for _ in 0..2 {
            progress.file_found();
        }
        progress.file_read();
        let (running, ended) = mpsc::channel();
        let mut terminal = Terminal(Vec::new(), Some(running));
        draw(&progress, ended, Duration::ZERO, &mut terminal).unwrap();
        assert_eq!(terminal.0, format!("\rReading files: 1 of 2\r{:21}\r", "").as_bytes());

        let mut untouched = Vec::new();
        let (running, ended) = mpsc::channel();
        drop(running);
        draw(&progress, ended, DELAY, &mut untouched).unwrap();
        assert!(untouched.is_empty());
    }
}
