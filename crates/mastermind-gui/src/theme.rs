//! Colors and type.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    Theme, Ui, vec2,
};
use mastermind_core::Color;
use mastermind_solver::Verdict;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

// The board is the same in both themes, so pegs and pins always look the same.
pub(crate) const BOARD: Color32 = rgb(0x39404d);
pub(crate) const BOARD_TEXT: Color32 = rgb(0xc2c8d4);
pub(crate) const ACTIVE_ROW: Color32 = rgb(0x485061);
pub(crate) const ACTIVE_EDGE: Color32 = rgb(0x7ea6ff);
pub(crate) const SUSPECT_EDGE: Color32 = rgb(0xffb84d);
pub(crate) const HOLE: Color32 = rgb(0x22262e);
pub(crate) const TRAY: Color32 = rgb(0x7d8494);
pub(crate) const TRAY_HOLE: Color32 = rgb(0x5c6372);
pub(crate) const BLACK: Color32 = rgb(0x0b0c0f);
pub(crate) const WHITE: Color32 = Color32::WHITE;
pub(crate) const PRIMARY: Color32 = rgb(0x2f66e0);

/// The colors that differ between the light and the dark theme.
pub(crate) struct Shades {
    pub(crate) page: Color32,
    pub(crate) card: Color32,
    pub(crate) control: Color32,
    pub(crate) hover: Color32,
    pub(crate) text: Color32,
    pub(crate) soft: Color32,
    pub(crate) accent: Color32,
    pub(crate) warning: Color32,
}

const DARK: Shades = Shades {
    page: rgb(0x15181e),
    card: rgb(0x20242d),
    control: rgb(0x2f3542),
    hover: rgb(0x3a4252),
    text: rgb(0xeef0f5),
    soft: rgb(0xaab2c2),
    accent: rgb(0x8cb0ff),
    warning: rgb(0xffb84d),
};

const LIGHT: Shades = Shades {
    page: rgb(0xeff1f5),
    card: rgb(0xffffff),
    control: rgb(0xe2e6ee),
    hover: rgb(0xd6dbe6),
    text: rgb(0x181b22),
    soft: rgb(0x515a6d),
    accent: rgb(0x2254c4),
    warning: rgb(0x8f4400),
};

pub(crate) fn shades(ui: &Ui) -> &'static Shades {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// A peg's paint, and the ink for its digit.
pub(crate) const fn peg_colors(color: Color) -> (Color32, Color32) {
    match color {
        Color::Blue => (rgb(0x2563d9), WHITE),
        Color::Green => (rgb(0x137a39), WHITE),
        Color::Orange => (rgb(0xf28c28), BLACK),
        Color::Pink => (rgb(0xf7a8d0), BLACK),
        Color::Purple => (rgb(0x8a3fc4), WHITE),
        Color::Red => (rgb(0xc62424), WHITE),
        Color::Turquoise => (rgb(0x45d4cf), BLACK),
        Color::Yellow => (rgb(0xf9dc3c), BLACK),
        Color::Silver => (rgb(0xd3d7de), BLACK),
        Color::Maroon => (rgb(0x741f2e), WHITE),
    }
}

/// The paint and the ink of a verdict's badge.
pub(crate) fn verdict_colors(verdict: Option<Verdict>) -> (Color32, Color32) {
    peg_colors(match verdict {
        Some(Verdict::Best) => Color::Green,
        Some(Verdict::Good) => Color::Turquoise,
        Some(Verdict::Inaccuracy) => Color::Yellow,
        Some(Verdict::Mistake) => Color::Orange,
        Some(Verdict::Blunder) => Color::Red,
        None => Color::Silver,
    })
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Nothing here is set in monospace, so that family holds the bold face. Unlike a family of our
/// own, it exists from the first frame on.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::monospace(size)
}

/// Gives a context the game's fonts and both themes.
pub(crate) fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    for (name, weight, family) in
        [("regular", 420.0, FontFamily::Proportional), ("bold", 650.0, FontFamily::Monospace)]
    {
        let mut font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        fonts.families.entry(family).or_default().insert(0, name.to_owned());
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    context.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
}

fn restyle(style: &mut Style, shades: &Shades) {
    style.text_styles.extend([
        (TextStyle::Heading, bold(21.0)),
        (TextStyle::Body, regular(14.5)),
        (TextStyle::Button, regular(14.5)),
        (TextStyle::Small, regular(13.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(14.0, 7.0);
    style.spacing.icon_width = 20.0;
    style.spacing.icon_width_inner = 11.0;
    style.spacing.icon_spacing = 8.0;
    style.spacing.scroll.dormant_handle_opacity = 0.5;

    let visuals = &mut style.visuals;
    visuals.panel_fill = shades.page;
    visuals.window_fill = shades.card;
    visuals.window_stroke = Stroke::new(1.0, shades.hover);
    visuals.extreme_bg_color = shades.page;
    visuals.weak_text_color = Some(shades.soft);
    visuals.selection.bg_fill = PRIMARY;
    visuals.selection.stroke = Stroke::new(1.0, WHITE);
    let widgets = &mut visuals.widgets;
    for (look, fill) in [
        (&mut widgets.noninteractive, shades.control),
        (&mut widgets.inactive, shades.control),
        (&mut widgets.hovered, shades.hover),
        (&mut widgets.active, shades.hover),
        (&mut widgets.open, shades.hover),
    ] {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke) = (fill, fill, Stroke::NONE);
        (look.corner_radius, look.expansion) = (8.into(), 0.0);
        look.fg_stroke = Stroke::new(1.8, shades.text);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, shades.control);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Weights of linear red, green and blue in the brightness that is seen: normally (WCAG), and
    /// with protanopia and deuteranopia (from Machado, Oliveira and Fernandes 2009).
    const EYES: [[f32; 3]; 3] =
        [[0.2126, 0.7152, 0.0722], [0.1140, 0.7826, 0.1034], [0.2775, 0.6670, 0.0555]];

    fn contrast(a: Color32, b: Color32, eyes: [f32; 3]) -> f32 {
        let [a, b] = [a, b].map(|color| {
            let linear = egui::Rgba::from(color).to_array();
            0.05 + eyes.iter().zip(linear).map(|(weight, value)| weight * value).sum::<f32>()
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_enough_contrast_in_both_themes() {
        let mut pairs = vec![
            (BOARD_TEXT, BOARD),
            (BOARD_TEXT, ACTIVE_ROW),
            (BOARD_TEXT, HOLE),
            (WHITE, PRIMARY),
        ];
        for shades in [DARK, LIGHT] {
            for ground in [shades.page, shades.card, shades.control, shades.hover] {
                pairs.extend(
                    [shades.text, shades.soft, shades.accent, shades.warning]
                        .map(|ink| (ink, ground)),
                );
            }
        }
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground, EYES[0]) >= 4.5, "{ink:?} on {ground:?}");
        }
    }

    #[test]
    fn digits_and_pins_stand_out_for_color_blind_eyes_too() {
        for eyes in EYES {
            for (paint, ink) in Color::ALL.map(peg_colors) {
                assert!(contrast(ink, paint, eyes) >= 4.5, "{ink:?} on {paint:?} for {eyes:?}");
            }
            assert!(contrast(BLACK, TRAY, eyes) >= 3.0 && contrast(WHITE, TRAY, eyes) >= 3.0);
        }
    }
}
