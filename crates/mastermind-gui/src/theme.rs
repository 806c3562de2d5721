//! Colors and type.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    Theme, Ui, vec2,
};
use mastermind_core::Look;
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
pub(crate) const CITED_EDGE: Color32 = rgb(0xffb84d);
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

/// A peg's paint, and the ink for its symbol. A peg with no look is a plain digit.
pub(crate) const fn peg_colors(look: Option<Look>) -> (Color32, Color32) {
    match look {
        Some(Look::Blue) => (rgb(0x2563d9), WHITE),
        Some(Look::Green) => (rgb(0x137a39), WHITE),
        Some(Look::Orange) => (rgb(0xf28c28), BLACK),
        Some(Look::Pink) => (rgb(0xf7a8d0), BLACK),
        Some(Look::Purple) => (rgb(0x8a3fc4), WHITE),
        Some(Look::Red) => (rgb(0xc62424), WHITE),
        Some(Look::Turquoise) => (rgb(0x45d4cf), BLACK),
        Some(Look::Yellow) => (rgb(0xf9dc3c), BLACK),
        Some(Look::Silver) | None => (rgb(0xd3d7de), BLACK),
        Some(Look::Maroon) => (rgb(0x741f2e), WHITE),
        Some(Look::White) => (rgb(0xfffaf0), BLACK),
        Some(Look::Black) => (rgb(0x1a1b20), WHITE),
        Some(Look::Brown) => (rgb(0x7d4e24), WHITE),
    }
}

/// The ink of a verdict, on a dark ground or a light one.
pub(crate) const fn verdict_ink(verdict: Verdict, on_dark: bool) -> Color32 {
    let (bright, deep) = match verdict {
        Verdict::Best => (0x74dd96, 0x11692f),
        Verdict::Good => (0x5fdcd7, 0x0a6a6a),
        Verdict::Inaccuracy => (0xf9dc3c, 0x7a6200),
        Verdict::Mistake => (0xffb066, 0xa04a00),
        Verdict::Blunder => (0xffa3a3, 0xb91c1c),
    };
    rgb(if on_dark { bright } else { deep })
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn semibold(size: f32) -> FontId {
    FontId::new(size, SEMIBOLD.clone())
}

static SEMIBOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("semibold".into()));

/// Gives a context the game's fonts, from its next pass on, and both themes.
pub(crate) fn install(context: &Context, inter: &'static [u8]) {
    let mut fonts = FontDefinitions::empty();
    for (family, weight) in [
        (FontFamily::Proportional, 420.0),
        (FontFamily::Monospace, 420.0),
        (SEMIBOLD.clone(), 610.0),
    ] {
        let mut font = FontData::from_static(inter);
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        fonts.font_data.insert(family.to_string(), Arc::new(font));
        fonts.families.insert(family.clone(), vec![family.to_string()]);
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    context.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
}

fn restyle(style: &mut Style, shades: &Shades) {
    style.text_styles.extend([
        (TextStyle::Heading, semibold(22.0)),
        (TextStyle::Body, regular(14.5)),
        (TextStyle::Button, regular(14.5)),
        (TextStyle::Small, regular(13.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(14.0, 7.0);
    style.spacing.extra_text_line_spacing = 1.0;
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
        use Verdict::{Best, Blunder, Good, Inaccuracy, Mistake};
        for verdict in [Best, Good, Inaccuracy, Mistake, Blunder] {
            let (bright, deep) = (verdict_ink(verdict, true), verdict_ink(verdict, false));
            pairs.extend([(bright, BOARD), (bright, DARK.card), (deep, LIGHT.card)]);
        }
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
            for (paint, ink) in Look::ALL.map(Some).map(peg_colors) {
                assert!(contrast(ink, paint, eyes) >= 4.5, "{ink:?} on {paint:?} for {eyes:?}");
            }
            assert!(contrast(BLACK, TRAY, eyes) >= 3.0 && contrast(WHITE, TRAY, eyes) >= 3.0);
        }
    }
}
