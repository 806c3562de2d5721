//! What the game needs from the platform that it runs on.

use egui::Theme;
use mastermind_core::GameId;

/// The desktop or the browser. The defaults touch nothing, which suits a test.
///
/// No method may block. A host that learns something later asks egui for a repaint.
pub trait Host {
    /// A link that opens this game, where there is a page to link to.
    fn link(&self, _id: &GameId) -> Option<String> {
        None
    }

    /// Offers the player a file to keep, under a suggested name.
    fn save_file(&self, _name: &str, _contents: Vec<u8>) {}

    /// Asks the player for a file of at most `max_bytes`.
    fn pick_file(&self, _max_bytes: usize) {}

    /// What came of a [`save_file`](Self::save_file) or [`pick_file`](Self::pick_file), once each.
    /// Nothing has to come of one that the player cancels.
    fn take_file_event(&self) -> Option<FileEvent> {
        None
    }

    /// Says what just happened, where egui's own accessibility tree reaches no screen reader.
    fn announce(&self, _text: &str) {}

    /// Whether Ctrl+1 and its like are a browser's.
    fn reserves_shortcuts(&self) -> bool {
        false
    }

    /// The variable Inter font. A page brings only the part of it that is worth downloading.
    fn font(&self) -> &'static [u8] {
        damascene_fonts_inter::INTER_VARIABLE
    }

    /// The theme that the system prefers, where egui can't find it out.
    fn system_theme(&self) -> Option<Theme> {
        None
    }
}

/// The end of saving or picking a file.
#[derive(Debug)]
pub enum FileEvent {
    /// The file was saved under this name or path.
    Saved(String),
    /// The contents of the file that was picked. One byte more than was allowed is enough to
    /// show that a file is too large.
    Picked(Vec<u8>),
    /// No file was chosen, with a sentence that is shown for a moment.
    NoFile(&'static str),
    /// What went wrong, as a sentence for the player.
    Failed(String),
}
