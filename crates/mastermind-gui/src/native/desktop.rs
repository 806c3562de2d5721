//! The [`Host`] of the desktop program.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use dark_light::Mode;
use egui::mutex::Mutex;
use egui::{Context, Theme};
use rfd::{AsyncFileDialog, FileHandle};

use crate::{FileEvent, Host};

/// A dialog that can't open looks just like one that was cancelled.
const NO_FILE: &str = if cfg!(target_os = "linux") {
    "No file was chosen. If no dialog opened, install xdg-desktop-portal or zenity."
} else {
    "No file was chosen."
};

pub(super) struct Desktop {
    context: Context,
    theme: Arc<Mutex<Option<Theme>>>,
    sender: Sender<FileEvent>,
    events: Receiver<FileEvent>,
}

impl Desktop {
    pub(super) fn new(context: &Context) -> Self {
        let (sender, events) = mpsc::channel();
        let desktop = Self { context: context.clone(), theme: Arc::default(), sender, events };
        // winit knows no theme on X11 or Wayland. The desktop's portal does, if slowly at times.
        if context.system_theme().is_none() {
            let (context, theme) = (context.clone(), desktop.theme.clone());
            thread::spawn(move || {
                let follow = |mode| {
                    *theme.lock() =
                        Some(if mode == Mode::Dark { Theme::Dark } else { Theme::Light });
                    context.request_repaint();
                };
                dark_light::detect().map(follow)?;
                dark_light::subscribe().map(|changes| changes.iter().for_each(follow))
            });
        }
        desktop
    }

    /// Waits for a file dialog off the UI thread, and then uses the file.
    fn with_file(
        &self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        verb: &'static str,
        work: impl FnOnce(&Path) -> io::Result<FileEvent> + Send + 'static,
    ) {
        let (context, sender) = (self.context.clone(), self.sender.clone());
        thread::spawn(move || {
            let event = pollster::block_on(dialog).map_or(FileEvent::NoFile(NO_FILE), |file| {
                work(file.path()).unwrap_or_else(|error| {
                    FileEvent::Failed(format!("Can't {verb} {}: {error}.", file.path().display()))
                })
            });
            _ = sender.send(event);
            context.request_repaint();
        });
    }
}

impl Host for Desktop {
    fn save_file(&self, name: &str, contents: Vec<u8>) {
        self.with_file(AsyncFileDialog::new().set_file_name(name).save_file(), "write", |path| {
            fs::write(path, contents).map(|()| FileEvent::Saved(path.display().to_string()))
        });
    }

    fn pick_file(&self, max_bytes: usize) {
        self.with_file(AsyncFileDialog::new().pick_file(), "read", move |path| {
            let mut contents = Vec::new();
            File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut contents)?;
            Ok(FileEvent::Picked(contents))
        });
    }

    fn take_file_event(&self) -> Option<FileEvent> {
        self.events.try_recv().ok()
    }

    fn system_theme(&self) -> Option<Theme> {
        *self.theme.lock()
    }
}
