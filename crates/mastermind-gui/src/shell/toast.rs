//! A message that lies over the screen until it has been read.

use std::time::Duration;

use egui::{Align2, Area, Context, Frame, Id, Label, Order, RichText, Sides, vec2};
use mastermind_app::{FollowUp, Start};

use crate::layout::{Page, control_height};
use crate::theme::shades;
use crate::widgets::{Icon, announce, icon_button, primary};

const SECONDS: f64 = 2.0;

#[derive(Default)]
pub(super) struct Toasts {
    /// Each stays until the player closes it.
    warnings: Vec<String>,
    brief: Option<Brief>,
    announced: Option<String>,
}

/// A message that goes away by itself.
struct Brief {
    text: String,
    until: f64,
    offer: Option<FollowUp>,
}

impl Toasts {
    pub(super) fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    pub(super) fn tell(&mut self, context: &Context, text: String, offer: Option<FollowUp>) {
        let seconds =
            (SECONDS + text.len() as f64 / 25.0) * if offer.is_some() { 3.0 } else { 1.0 };
        self.brief =
            Some(Brief { text, until: context.input(|input| input.time) + seconds, offer });
    }

    /// Returns the offer that the player took up.
    pub(super) fn show(&mut self, context: &Context) -> Option<Start> {
        let now = context.input(|input| input.time);
        self.brief.take_if(|brief| brief.until <= now);
        if let Some(brief) = &self.brief {
            context.request_repaint_after(Duration::from_secs_f64(brief.until - now + 0.05));
        }
        let text = self.brief.as_ref().map(|brief| &brief.text).or(self.warnings.first());
        let before = std::mem::replace(&mut self.announced, text.cloned());
        let text = text?;
        if before.as_ref() != Some(text) {
            announce(context, text);
        }
        let (body, is_brief) = (Page::of(context).body, self.brief.is_some());
        let offer = self.brief.as_ref().and_then(|brief| brief.offer.as_ref());
        // An area keeps the size of its first contents.
        let area = Area::new(Id::unique(("toast", text)))
            .order(Order::Foreground)
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(body.center_top() + vec2(0.0, 4.0));
        let closed = area.show(context, |ui| {
            let ink = if is_brief { shades(ui).text } else { shades(ui).warning };
            let edge = if is_brief { shades(ui).accent } else { ink };
            let frame = Frame::popup(ui.style()).stroke((1.5, edge)).corner_radius(12);
            let shown = frame.inner_margin(egui::Margin::symmetric(14, 8)).show(ui, |ui| {
                ui.set_width((body.width() - 40.0).min(440.0));
                let sides = Sides::new().height(control_height(context)).shrink_left().wrap();
                let (_, close) = sides.show(
                    ui,
                    |ui| ui.add(Label::new(RichText::new(text).color(ink)).wrap()),
                    |ui| icon_button(ui, Icon::Glyph('×'), "Dismiss", None, true),
                );
                let taken = offer.filter(|offer| primary(ui, &offer.label, "", true).clicked());
                (close.clicked(), taken.map(|offer| offer.start.clone()))
            });
            shown.inner
        });
        let (is_closed, taken) = closed.inner;
        if (is_closed || taken.is_some()) && self.brief.take().is_none() {
            self.warnings.remove(0);
        }
        taken
    }
}
