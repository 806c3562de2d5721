//! Choosing rules. A control that would make them impossible is disabled.

use egui::{Button, Checkbox, Label, Role, Ui, WidgetInfo, vec2};
use mastermind_core::{Preset, Rules};

use crate::widgets::{Icon, icon_button};

pub(super) fn picker(ui: &mut Ui, rules: &mut Rules, with_turns: bool) {
    let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    for presets in Preset::ALL.chunks(2) {
        ui.horizontal(|ui| {
            for &preset in presets {
                let choice = Button::new(title(preset)).selected(*rules == preset.rules());
                if ui
                    .add_sized(vec2(width, 34.0), choice)
                    .on_hover_text(preset.rules().to_string())
                    .clicked()
                {
                    *rules = preset.rules();
                }
            }
        });
    }
    let (pegs, colors, turns, repeats) =
        (rules.pegs(), rules.colors().len(), rules.turns(), rules.repeats());
    stepper(ui, rules, "Pegs", pegs, |pegs| Rules::new(pegs, colors, turns, repeats).ok());
    stepper(ui, rules, "Colors", colors, |colors| Rules::new(pegs, colors, turns, repeats).ok());
    if with_turns {
        stepper(ui, rules, "Turns", turns, |turns| Rules::new(pegs, colors, turns, repeats).ok());
    }
    let toggled = Rules::new(pegs, colors, turns, !repeats);
    let checkbox =
        ui.add_enabled(toggled.is_ok(), Checkbox::new(&mut { repeats }, "A color may repeat"));
    match toggled {
        Ok(toggled) if checkbox.clicked() => *rules = toggled,
        Ok(_) => {}
        Err(why) => _ = checkbox.on_disabled_hover_text(why.to_string()),
    }
}

fn stepper(
    ui: &mut Ui,
    rules: &mut Rules,
    name: &str,
    value: usize,
    with: impl Fn(usize) -> Option<Rules>,
) {
    ui.horizontal(|ui| {
        let mut step = |ui: &mut Ui, glyph, word, value| {
            let next = with(value);
            if icon_button(
                ui,
                Icon::Glyph(glyph),
                &format!("{word} {}", name.to_lowercase()),
                None,
                next.is_some(),
            )
            .clicked()
            {
                *rules = next.unwrap_or(*rules);
            }
        };
        step(ui, '−', "Fewer", value - 1);
        ui.add_sized(vec2(28.0, 34.0), Label::new(value.to_string()))
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
        step(ui, '+', "More", value + 1);
        ui.label(name);
    });
}

fn title(preset: Preset) -> &'static str {
    match preset {
        Preset::Standard => "Standard",
        Preset::Classic => "Classic",
        Preset::Super => "Super",
        Preset::BullsAndCows => "Bulls and Cows",
    }
}
