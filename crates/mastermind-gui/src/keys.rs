//! What the keys do.

use egui::{Context, Event, Key, Memory, Modifiers, Ui};
use mastermind_core::Color;

use crate::draft::Edit;
use crate::widgets::PegStyle;

/// A line of the help sheet.
pub(crate) struct Shortcut {
    pub(crate) action: &'static str,
    pub(crate) mouse: &'static str,
    pub(crate) touch: &'static str,
    pub(crate) keys: String,
}

pub(crate) fn shortcuts(context: &Context) -> Vec<Shortcut> {
    let undo = format!("{}, {}", chord(context, Key::Z), chord(context, Key::Y));
    let lines = [
        ("Place a peg", "Click or drag a color", "Tap a color", "1 to 9, 0"),
        ("Choose a hole", "Click it", "Tap it", "Left, Right"),
        ("Remove a peg", "Click it or drag it off", "Tap it", "Backspace"),
        ("Play the row", "Guess", "Guess", "Enter"),
        ("Copy a row", "Click its number", "Tap it", "Up"),
        ("Fill the row", "Shift-click a color", "Drag a color to its number", "F, then a digit"),
        ("Hold a peg", "Right-click it", "Press it long", "Space"),
        ("Take a note", "Click in the grid", "Coach, then Notes", "M, then a digit"),
        ("Cross out a color", "Right-click it", "Press it long", "X, then a digit"),
        ("Undo, redo", "Arrow buttons", "Undo", &undo),
        ("Ask the coach", "Its buttons", "Coach", "L, E, A, H, C"),
        ("Review a move", "Click its row", "Tap its row", "Arrow keys"),
        ("Pins in Assist", "Click the counters", "Tap the counters", "B, W"),
        ("Reach any control", "", "", "Tab, then Enter"),
    ];
    let line = |(action, mouse, touch, keys): (_, _, _, &str)| Shortcut {
        action,
        mouse,
        touch,
        keys: keys.to_owned(),
    };
    lines.map(line).into()
}

/// A shortcut with the command key, as this system names it.
pub(crate) fn chord(context: &Context, key: Key) -> String {
    format!("{}+{}", if context.os().is_mac() { "Cmd" } else { "Ctrl" }, key.name())
}

/// Cleans this frame's keys before any control sees them.
pub(crate) fn normalize(context: &Context) {
    let is_typing = context.text_edit_focused();
    context.input_mut(|input| {
        input.events.retain_mut(|event| {
            let Event::Key { key, physical_key, repeat, .. } = event else { return true };
            if let Some(digit) = physical_key.filter(|&physical| digit_of(physical).is_some())
                && !is_typing
                && is_symbol(*key)
            {
                // On AZERTY and Czech keyboards the digit keys give symbols unless shifted.
                *key = digit;
            }
            // egui clicks the focused control at each repeat, which would play turn after turn.
            !(*repeat && matches!(key, Key::Enter | Key::Space))
        });
    });
}

/// Whether a key is punctuation that has no meaning of its own here.
fn is_symbol(key: Key) -> bool {
    use Key::{
        Backslash, Backtick, CloseBracket, CloseCurlyBracket, Colon, Comma, Equals,
        Exclamationmark, Minus, OpenBracket, OpenCurlyBracket, Period, Pipe, Plus, Quote,
        Semicolon, Slash,
    };
    let brackets = [OpenBracket, CloseBracket, OpenCurlyBracket, CloseCurlyBracket];
    let marks = [Colon, Comma, Period, Semicolon, Quote, Backtick, Exclamationmark];
    [&brackets[..], &marks, &[Backslash, Slash, Pipe, Plus, Minus, Equals]].concat().contains(&key)
}

fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}

fn digit_of(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_digit)
}

pub(crate) enum Press {
    Edit(Edit),
    /// Crosses a color out of every hole in the notes, or brings it back.
    CrossOut(Color),
    /// Changes the note on a color in the chosen hole.
    Note(Color),
    /// A key whose meaning is up to the screen.
    Other(Key),
}

/// A key that changes what the next digit does.
#[derive(Clone, Copy)]
enum Prefix {
    Fill,
    CrossOut,
    Note,
}

/// Turns this frame's keys into presses, in the order typed.
#[derive(Default)]
pub(crate) struct Keyboard {
    prefix: Option<Prefix>,
}

impl Keyboard {
    /// What the next digit will do, if it won't place a peg.
    pub(crate) fn prompt(&self) -> Option<&'static str> {
        self.prefix.map(|prefix| match prefix {
            Prefix::Fill => "Fill with which digit?",
            Prefix::CrossOut => "Cross out which digit?",
            Prefix::Note => "Note which digit in the chosen hole?",
        })
    }

    pub(crate) fn read(&mut self, ui: &Ui, style: &PegStyle) -> Vec<Press> {
        if !are_free(ui) {
            return Vec::new();
        }
        let mut presses = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            let focused = ui.memory(Memory::focused);
            let color = digit_of(key).and_then(|digit| style.color_of_key(digit));
            let Some(press) = self.meaning(key, color, modifiers, focused.is_some()) else {
                continue;
            };
            match (&press, focused) {
                // A key that is held down must not ask for step after step.
                (Press::Other(_), _) if repeat => continue,
                // Once the player types into the row, Enter should play it.
                (Press::Edit(_), Some(id)) => ui.memory_mut(|memory| memory.surrender_focus(id)),
                _ => {}
            }
            presses.push(press);
        }
        presses
    }

    fn meaning(
        &mut self,
        key: Key,
        color: Option<Color>,
        modifiers: Modifiers,
        has_focus: bool,
    ) -> Option<Press> {
        // Where digits need Shift, it comes between the prefix and its digit.
        if is_modifier(key) {
            return None;
        }
        let edit = match (key, color, self.prefix.take()) {
            (Key::Z, ..) if modifiers.command && modifiers.shift => Edit::Redo,
            (Key::Z, ..) if modifiers.command => Edit::Undo,
            (Key::Y, ..) if modifiers.command => Edit::Redo,
            _ if modifiers.command || modifiers.alt => return None,
            // These belong to the control that has the focus.
            (Key::Enter | Key::Space, ..) if has_focus => return None,
            (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, ..) if has_focus => {
                return None;
            }
            (_, Some(color), Some(Prefix::Fill)) => Edit::Fill(color),
            (_, Some(color), Some(Prefix::CrossOut)) => return Some(Press::CrossOut(color)),
            (_, Some(color), Some(Prefix::Note)) => return Some(Press::Note(color)),
            (_, Some(color), None) => Edit::Place(color),
            (Key::Backspace | Key::Delete, ..) => Edit::Erase,
            (Key::Space, ..) => Edit::Hold(None),
            (Key::ArrowLeft, ..) => Edit::Left,
            (Key::ArrowRight, ..) => Edit::Right,
            (Key::F, ..) => return self.await_digit(Prefix::Fill),
            (Key::X, ..) => return self.await_digit(Prefix::CrossOut),
            (Key::M, ..) => return self.await_digit(Prefix::Note),
            _ => return Some(Press::Other(key)),
        };
        Some(Press::Edit(edit))
    }

    fn await_digit(&mut self, prefix: Prefix) -> Option<Press> {
        self.prefix = Some(prefix);
        None
    }
}

/// Whether keys are this `ui`'s, as opposed to input for a dialog above it or for a text field.
pub(crate) fn are_free(ui: &Ui) -> bool {
    ui.memory(Memory::top_modal_layer).is_none_or(|top| top == ui.layer_id())
        && !ui.ctx().text_edit_focused()
}

/// Takes a press of a shortcut, unless a dialog or a text field has the keys.
pub(crate) fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    // egui would let Alt pass, and with it a browser's menu keys.
    are_free(ui) && ui.input_mut(|input| !input.modifiers.alt && input.consume_key(modifiers, key))
}
