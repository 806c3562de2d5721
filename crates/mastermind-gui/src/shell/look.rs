//! What the settings and the screen make of egui's style.

use egui::style::ScrollAnimation;
use egui::{Context, ThemePreference};
use mastermind_app::{Settings, Theme};

use crate::Host;
use crate::layout::is_touch;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    theme: ThemePreference,
    animations: bool,
    is_touch: bool,
    has_touch_screen: bool,
}

impl Look {
    pub(super) fn new(context: &Context, settings: &Settings, host: &dyn Host) -> Self {
        Self {
            theme: match settings.theme {
                Theme::System => host.system_theme().map_or(ThemePreference::System, Into::into),
                Theme::Light => ThemePreference::Light,
                Theme::Dark => ThemePreference::Dark,
            },
            animations: settings.animations,
            is_touch: is_touch(context),
            has_touch_screen: context.input(|input| input.has_touch_screen()),
        }
    }

    pub(super) fn apply(self, context: &Context) {
        context.set_theme(self.theme);
        context.all_styles_mut(|style| {
            (style.animation_time, style.scroll_animation) = if self.animations {
                (0.12, ScrollAnimation::default())
            } else {
                (0.0, ScrollAnimation::none())
            };
            style.spacing.button_padding.y = if self.is_touch { 13.0 } else { 7.0 };
        });
        if self.has_touch_screen {
            // A finger wobbles more than a mouse, and a long press should be as long as a phone's.
            context.options_mut(|options| {
                options.input_options.max_click_dist = 12.0;
                options.input_options.max_click_duration = 0.5;
            });
        }
        context.request_repaint();
    }
}
