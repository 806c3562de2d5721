//! What the keys do on a board.

use egui::{Event, Key, Memory, Ui};
use mastermind_core::Color;

use crate::draft::Edit;

/// The lines of the help sheet.
pub(crate) const SHORTCUTS: [(&str, &str, &str); 13] = [
    ("Place a peg", "Click or drag a color", "1 to 9, 0"),
    ("Choose a hole", "Click it", "Left, Right"),
    ("Remove a peg", "Click it or drag it off", "Backspace"),
    ("Play the row", "Guess", "Enter"),
    ("Copy a row", "Click its number", "Up"),
    ("Fill the row", "Shift-click a color", "F, then a digit"),
    ("Hold a peg", "Right-click it", "Space"),
    ("Cross out a color", "Right-click it", "X, then a digit"),
    ("Undo, redo", "Arrow buttons", "Ctrl+Z, Ctrl+Y"),
    ("Ask the coach", "Its buttons", "L, C, H, U"),
    ("Pins in Assist", "Click the small holes", "B, W"),
    ("New game", "Top bar", "N"),
    ("Reach any control", "", "Tab, then Enter"),
];

pub(crate) enum Press {
    Edit(Edit),
    /// A key whose meaning is up to the screen.
    Other(Key),
}

/// Turns this frame's keys into presses, in the order typed.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// F or X, waiting for its digit.
    prefix: Option<Key>,
}

impl Keyboard {
    /// What the next digit will do, if it won't place a peg.
    pub(crate) fn prompt(&self) -> Option<&'static str> {
        self.prefix.map(|key| {
            if key == Key::F { "Fill with which digit?" } else { "Cross out which digit?" }
        })
    }

    pub(crate) fn read(&mut self, ui: &Ui) -> Vec<Press> {
        if !are_free(ui) {
            return Vec::new();
        }
        let mut presses = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            let focused = ui.memory(Memory::focused);
            let digit = key.name().parse().ok().and_then(Color::from_digit);
            let edit = match (key, digit, self.prefix.take()) {
                (Key::Z, ..) if modifiers.command => {
                    if modifiers.shift {
                        Edit::Redo
                    } else {
                        Edit::Undo
                    }
                }
                (Key::Y, ..) if modifiers.command => Edit::Redo,
                _ if modifiers.command || modifiers.alt => continue,
                // These belong to the control that has the focus.
                (Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp, ..)
                    if focused.is_some() =>
                {
                    continue;
                }
                (_, Some(color), Some(Key::F)) => Edit::Fill(color),
                (_, Some(color), Some(_)) => Edit::CrossOut(color),
                (_, Some(color), None) => Edit::Place(color),
                (Key::Backspace | Key::Delete, ..) => Edit::Erase,
                (Key::Space, ..) => Edit::Hold(None),
                (Key::ArrowLeft, ..) => Edit::Left,
                (Key::ArrowRight, ..) => Edit::Right,
                (Key::F | Key::X, ..) => {
                    self.prefix = Some(key);
                    continue;
                }
                _ => {
                    // A key that is held down must not play turn after turn.
                    presses.extend((!repeat).then_some(Press::Other(key)));
                    continue;
                }
            };
            // Once the player types into the row, Enter should play it.
            if let Some(id) = focused {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
            presses.push(Press::Edit(edit));
        }
        presses
    }
}

/// Whether keys are shortcuts, as opposed to input for a dialog or a text field.
pub(crate) fn are_free(ui: &Ui) -> bool {
    ui.memory(Memory::top_modal_layer).is_none() && !ui.ctx().text_edit_focused()
}
