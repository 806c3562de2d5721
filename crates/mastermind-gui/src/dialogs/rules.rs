//! Choosing rules and colors. A control that would make them impossible is disabled.

use egui::{Align, Label, Layout, Role, Sides, Ui, WidgetInfo, vec2};
use mastermind_core::{Palette, Position, Preset, Rules};

use super::colors::ColorPicker;
use crate::layout::control_height;
use crate::widgets::{Icon, fold, icon_button, one_of, switch, warning};

/// The parts that unfold, one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Sizes,
    Colors,
}

pub(super) struct RulePicker {
    pub(super) rules: Rules,
    /// Whether the number of turns applies to a game that need not have one.
    is_limited: bool,
    colors: ColorPicker,
    unfolded: Option<Part>,
    /// Whether that part has yet to be scrolled into view.
    is_fresh: bool,
}

/// Whether a game needs a number of turns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turns {
    Limited,
    Optional,
}

impl RulePicker {
    pub(super) fn new(rules: Rules, palette: Palette, is_limited: bool) -> Self {
        Self {
            rules,
            is_limited,
            colors: ColorPicker::new(palette),
            unfolded: None,
            is_fresh: false,
        }
    }

    /// The palette last chosen. It stays through rules with another number of colors.
    pub(super) fn palette(&self) -> &Palette {
        self.colors.palette()
    }

    /// Whether all that is shown makes a game.
    pub(super) fn is_sound(&self) -> bool {
        self.colors.refusal().is_none()
    }

    pub(super) fn empty_board(&self, turns: Turns) -> Position {
        if self.is_limited || turns == Turns::Limited {
            Position::new(self.rules)
        } else {
            Position::unlimited(self.rules)
        }
    }

    pub(super) fn presets(&mut self, ui: &mut Ui) {
        for pair in Preset::ALL.chunks(2) {
            let choices = pair.iter().map(|&preset| (preset.rules(), title(preset)));
            if let Some(rules) = one_of(ui, self.rules.with_hard(false), choices) {
                self.set(rules);
            }
        }
    }

    /// The sizes and the colors, each folded into a line.
    pub(super) fn details(&mut self, ui: &mut Ui, turns: Turns) {
        let summary = self.empty_board(turns).rule_phrases().join(", ");
        if self.unfolds(ui, Part::Sizes, "Rules", &summary) {
            self.sizes(ui, turns);
        }
        if self.unfolds(ui, Part::Colors, "Palette", self.colors.summary(self.rules)) {
            self.colors.show(ui, &mut self.rules);
        }
        self.colors.refusal().map(|refusal| warning(ui, refusal));
    }

    pub(super) fn hard_switch(&mut self, ui: &mut Ui) {
        let is_hard = self.rules.is_hard();
        if switch(ui, "Hard rule", "Every guess must fit the pins so far", is_hard).clicked() {
            self.rules = self.rules.with_hard(!is_hard);
        }
    }

    fn unfolds(&mut self, ui: &mut Ui, part: Part, name: &str, summary: &str) -> bool {
        let is_open = self.unfolded == Some(part);
        let line = fold(ui, name, summary, is_open);
        if is_open && std::mem::take(&mut self.is_fresh) {
            line.scroll_to_me(Some(Align::TOP));
        }
        if line.clicked() {
            (self.unfolded, self.is_fresh) = ((!is_open).then_some(part), true);
            ui.ctx().request_repaint();
        }
        is_open
    }

    fn sizes(&mut self, ui: &mut Ui, limit: Turns) {
        let rules = self.rules;
        let (pegs, colors, turns, repeats) =
            (rules.pegs(), rules.colors().len(), rules.turns(), rules.repeats());
        let mut changed = [
            stepper(ui, "Pegs", pegs, |pegs| Rules::new(pegs, colors, turns, repeats).ok()),
            stepper(ui, "Colors", colors, |colors| Rules::new(pegs, colors, turns, repeats).ok()),
        ]
        .into_iter()
        .flatten()
        .next();
        if limit == Turns::Optional {
            self.is_limited ^= switch(ui, "Limit the turns", "", self.is_limited).clicked();
        }
        if self.is_limited || limit == Turns::Limited {
            let with = |turns| Rules::new(pegs, colors, turns, repeats).ok();
            changed = stepper(ui, "Turns", turns, with).or(changed);
        }
        let toggled = Rules::new(pegs, colors, turns, !repeats).ok();
        let why = if toggled.is_some() { "" } else { "There are more pegs than colors" };
        let repeat = |ui: &mut Ui| switch(ui, "A color may repeat", why, repeats);
        if ui.add_enabled_ui(toggled.is_some(), repeat).inner.clicked() {
            changed = toggled;
        }
        changed.into_iter().for_each(|rules| self.set(rules));
    }

    fn set(&mut self, rules: Rules) {
        self.rules = rules.with_hard(self.rules.is_hard());
        self.colors.drop_unfinished();
    }
}

fn stepper(
    ui: &mut Ui,
    name: &str,
    value: usize,
    with: impl Fn(usize) -> Option<Rules>,
) -> Option<Rules> {
    let height = control_height(ui.ctx());
    let step = |ui: &mut Ui, glyph, word, value| {
        let (next, name) = (with(value), format!("{word} {}", name.to_lowercase()));
        let button = icon_button(ui, Icon::Glyph(glyph), &name, None, next.is_some());
        next.filter(|_| button.clicked())
    };
    let controls = |ui: &mut Ui| {
        let size = vec2(2.0 * (height + ui.spacing().item_spacing.x) + 28.0, height);
        let layout = Layout::left_to_right(Align::Center);
        let line = ui.allocate_ui_with_layout(size, layout, |ui| {
            let fewer = step(ui, '−', "Fewer", value - 1);
            ui.add_sized(vec2(28.0, height), Label::new(value.to_string()))
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
            step(ui, '+', "More", value + 1).or(fewer)
        });
        line.inner
    };
    Sides::new().height(height).show(ui, |ui| ui.label(name), controls).1
}

fn title(preset: Preset) -> &'static str {
    match preset {
        Preset::Standard => "Standard",
        Preset::Classic => "Classic",
        Preset::Super => "Super",
        Preset::BullsAndCows => "Bulls and Cows",
    }
}
