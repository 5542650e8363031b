//! Everything that can wake the render loop, on one bounded channel.
//!
//! Each source is a thread that blocks without a timeout, so an idle game never wakes. The threads
//! are never joined: a read from the terminal can't be interrupted, and they end with the process.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event};

/// Also the most messages handled between two paints, so that a flood can't freeze the screen.
const CAPACITY: usize = 256;

pub enum Message {
    Event(Event),
    Failed(io::Error),
    /// A request to end.
    #[cfg(unix)]
    Signal(std::ffi::c_int),
}

pub struct Inbox {
    sender: SyncSender<Message>,
    receiver: Receiver<Message>,
    #[cfg(unix)]
    signals: unix::Signals,
}

impl Inbox {
    /// From here on, signals and resizes are held for the loop.
    pub fn new() -> io::Result<Self> {
        // crossterm starts to watch for resizes on first use.
        event::poll(Duration::ZERO)?;
        let (sender, receiver) = mpsc::sync_channel(CAPACITY);
        Ok(Self {
            sender,
            receiver,
            #[cfg(unix)]
            signals: unix::Signals::catch()?,
        })
    }

    /// Starts the threads. This is apart from `new` so that the first frame needn't wait for them.
    pub fn start(&mut self) -> io::Result<()> {
        self.listen(|| event::read().map_or_else(Message::Failed, Message::Event))?;
        #[cfg(unix)]
        if let Some(next_signal) = self.signals.take_source() {
            self.listen(next_signal)?;
        }
        #[cfg(target_os = "linux")]
        self.listen(unix::wait_for_hang_up)?;
        Ok(())
    }

    fn listen(&self, mut next: impl FnMut() -> Message + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || while sender.send(next()).is_ok() {}).map(drop)
    }

    /// Blocks for one message, then yields it and those queued behind it.
    pub fn wait(&self) -> impl Iterator<Item = Message> {
        self.receiver.recv().into_iter().chain(self.receiver.try_iter().take(CAPACITY))
    }

    /// Does what Ctrl-Z does outside raw mode, where the system has job control.
    pub fn stop_until_continued(&self) -> io::Result<()> {
        #[cfg(unix)]
        self.signals.stop_until_continued()?;
        Ok(())
    }
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::Message;

    const ENDING: [std::ffi::c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    pub struct Signals {
        caught: Option<signal_hook::iterator::Signals>,
        /// A stopped game has nothing to restore, so `kill %1` may end it on the spot.
        stopped: Arc<AtomicBool>,
    }

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            let stopped = Arc::new(AtomicBool::new(false));
            for signal in ENDING {
                signal_hook::flag::register_conditional_default(signal, Arc::clone(&stopped))?;
            }
            Ok(Self { caught: Some(signal_hook::iterator::Signals::new(ENDING)?), stopped })
        }

        pub fn take_source(&mut self) -> Option<impl FnMut() -> Message + use<>> {
            let mut caught = self.caught.take()?;
            Some(move || Message::Signal(caught.forever().next().unwrap_or(SIGTERM)))
        }

        /// Stops the whole group: stopping only ourselves would hang a wrapper script.
        pub fn stop_until_continued(&self) -> io::Result<()> {
            self.stopped.store(true, Ordering::SeqCst);
            let stopping = kill_current_process_group(Signal::TSTP);
            self.stopped.store(false, Ordering::SeqCst);
            Ok(stopping?)
        }
    }

    /// When the terminal closes without a SIGHUP, crossterm's reader retries for ever. A poll for
    /// no events returns on hang-up only, but is reported to be unreliable on macOS terminals.
    #[cfg(target_os = "linux")]
    pub fn wait_for_hang_up() -> Message {
        use rustix::event::{PollFd, PollFlags, poll};

        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        Message::Failed(match rustix::io::retry_on_intr(|| poll(&mut watched, None)) {
            Ok(_) => io::Error::other("The terminal closed"),
            Err(error) => error.into(),
        })
    }
}
