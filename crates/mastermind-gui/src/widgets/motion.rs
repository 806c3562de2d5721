//! Short animations. They only ever change how things look, so they can't delay input.

use egui::emath::easing;
use egui::{Id, Ui};

const STEP: f64 = 0.16;
const STAGGER: f64 = 0.05;

/// The time since something changed.
#[derive(Clone, Copy)]
pub(super) struct Motion(f64);

impl Motion {
    pub(super) const STILL: Self = Self(f64::INFINITY);

    /// Starts whenever `state` differs from the one last seen under `id`.
    pub(super) fn on_change<T: Copy + PartialEq + Send + Sync + 'static>(
        ui: &Ui,
        id: Id,
        state: T,
    ) -> Self {
        let now = ui.input(|input| input.time);
        let changed_at = ui.data_mut(|data| {
            let seen = data.get_temp_mut_or(id, (state, f64::NEG_INFINITY));
            if seen.0 != state {
                *seen = (state, now);
            }
            seen.1
        });
        if ui.style().animation_time > 0.0 { Self(now - changed_at) } else { Self::STILL }
    }

    /// How far the thing at `place` in a row has come, from 0 to 1.
    pub(super) fn progress(self, ui: &Ui, place: usize) -> f32 {
        let progress = ((self.0 - place as f64 * STAGGER) / STEP).clamp(0.0, 1.0) as f32;
        if progress < 1.0 {
            ui.ctx().request_repaint();
        }
        easing::cubic_out(progress)
    }

    /// How much of an animation that lasts `seconds` is over, while it runs.
    pub(super) fn during(self, ui: &Ui, seconds: f64) -> Option<f32> {
        (self.0 < seconds).then(|| {
            ui.ctx().request_repaint();
            (self.0 / seconds) as f32
        })
    }
}
