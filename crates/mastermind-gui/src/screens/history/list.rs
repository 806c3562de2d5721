//! The list of games. Only the entries in view cost anything, and Tab stops at just one of them.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, CursorIcon, FocusDirection, Id, Key, Memory, Modifiers, Pos2, Rect, Response, Role,
    ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};
use jiff::tz::TimeZone;
use mastermind_app::{Clock, Record};

use crate::keys;
use crate::theme::{self, shades};

const HEIGHT: f32 = 54.0;

#[derive(Default)]
pub(super) struct GameList {
    /// The entry that has the focus, or would get it.
    cursor: usize,
    /// Whether a key has moved the cursor, so that the view has to follow.
    has_moved: bool,
    offset: f32,
}

/// The entry at the cursor keeps this while the cursor moves.
fn cursor_id() -> Id {
    Id::unique("game at the cursor")
}

impl GameList {
    /// Moves the cursor by Up and Down. With the focus, or if the list `is_alone` on the screen, it
    /// takes the other keys for scrolling too.
    pub(super) fn take_keys(&mut self, ui: &Ui, games: usize, area: Option<Rect>, is_alone: bool) {
        let focused = ui.memory(Memory::focused);
        let has_focus = focused == Some(cursor_id());
        let Some(area) = area.filter(|_| games > 0 && (has_focus || focused.is_none())) else {
            return;
        };
        let page = ((area.height() / HEIGHT) as isize - 3).max(1);
        let line = isize::from(has_focus);
        let moves = [
            (Key::ArrowUp, -line),
            (Key::ArrowDown, line),
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        for (key, step) in moves.into_iter().take(if has_focus || is_alone { 6 } else { 2 }) {
            if keys::pressed(ui, Modifiers::NONE, key) {
                self.cursor = self.cursor.saturating_add_signed(step).min(games - 1);
                self.has_moved = true;
                // egui would move the focus by the same key.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
    }

    /// Returns the place of the game that was chosen.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        records: &[Record],
        clock: &dyn Clock,
    ) -> Option<usize> {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("games").max_rect(area));
        if records.is_empty() {
            ui.centered_and_justified(|ui| ui.weak("No game yet."));
            return None;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let has_moved = std::mem::take(&mut self.has_moved);
        if has_moved {
            let top = HEIGHT * self.cursor as f32;
            scroll = scroll
                .vertical_scroll_offset(self.offset.max(top + HEIGHT - area.height()).min(top));
        }
        let zone = clock.zone();
        let list = scroll.show_rows(ui, HEIGHT, records.len(), |ui, visible| {
            // A list that is scrolled by other means drags its cursor along.
            self.cursor = self.cursor.min(visible.end.saturating_sub(1)).max(visible.start);
            visible.fold(None, |chosen, place| {
                let response = entry(ui, &records[place], place == self.cursor, &zone);
                if place == self.cursor && has_moved {
                    response.request_focus();
                }
                response.clicked().then_some(place).or(chosen)
            })
        });
        self.offset = list.state.clamped_offset().y;
        self.cursor = list.inner.unwrap_or(self.cursor);
        list.inner
    }
}

fn entry(ui: &mut Ui, record: &Record, is_at_cursor: bool, zone: &TimeZone) -> Response {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let response = if is_at_cursor {
        ui.interact(area, cursor_id(), Sense::click())
    } else {
        ui.interact(area, ui.scope_id().with(record.number), Sense::CLICK)
    };
    let number = record.number.map(|number| number.to_string()).unwrap_or_default();
    let (result, labels, when) = (record.result(), record.labels(), record.when(zone));
    response.widget_info(|| {
        let name = format!("Game {number}: {result}, {when}, {labels}");
        WidgetInfo::labeled(Role::Button, true, name.trim_end_matches([',', ' ']))
    });
    let (painter, shades, text) = (ui.painter(), shades(ui), area.shrink2(vec2(10.0, 9.0)));
    if response.hovered() {
        painter.rect_filled(area, 10, shades.control);
    }
    let font = theme::regular(12.5);
    let at_right = |at, anchor, words| painter.text(at, anchor, words, font.clone(), shades.soft);
    let number =
        at_right(text.right_top() + vec2(0.0, 2.0), Align2::RIGHT_TOP, format!("#{number}"));
    let when = at_right(text.right_bottom(), Align2::RIGHT_BOTTOM, when);
    let ink = if record.game.is_over() { shades.text } else { shades.accent };
    let title = painter.text(text.left_top(), Align2::LEFT_TOP, result, theme::semibold(14.5), ink);
    let up_to = |corner: Pos2, limit: Rect, words: String| {
        let mut job = LayoutJob::simple_singleline(words, font.clone(), shades.soft);
        job.wrap = TextWrapping::truncate_at_width((limit.left() - 8.0 - corner.x).max(0.0));
        painter.galley(corner, painter.layout_job(job), shades.soft);
    };
    up_to(title.right_top() + vec2(8.0, 2.0), number, labels);
    up_to(
        Pos2::new(text.left(), when.top()),
        when,
        record.game.position().rule_phrases().join(", "),
    );
    response.on_hover_cursor(CursorIcon::PointingHand)
}
