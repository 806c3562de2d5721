//! Statistics, and the list of past games.

use egui::{
    Align2, ComboBox, CursorIcon, Rect, RichText, Role, ScrollArea, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};
use mastermind_app::{GameNumber, History, Record, Stats};
use mastermind_core::Rules;

use super::{Env, Request};
use crate::layout::{card, is_narrow};
use crate::theme::{self, shades};
use crate::widgets::{bar_chart, soft, warning};

const ENTRY_HEIGHT: f32 = 52.0;

struct Loaded {
    history: History,
    stats: Vec<(Rules, Stats)>,
}

/// Reads the store when it is first shown.
pub(crate) struct HistoryScreen {
    loading: Option<Result<Loaded, String>>,
    /// Which set of rules the statistics are for.
    chosen: Rules,
}

impl HistoryScreen {
    pub(crate) fn new(chosen: Rules) -> Self {
        Self { loading: None, chosen }
    }

    pub(crate) fn delete(&mut self, number: GameNumber, env: &mut Env) {
        self.loading = None;
        if let Err(error) = env.player.delete(number) {
            env.request(Request::Warn(error.to_string()));
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let loaded = self.loading.get_or_insert_with(|| {
            let history = env.player.history().map_err(|error| error.to_string());
            history.map(|history| Loaded { stats: Stats::by_rules(&history.records), history })
        });
        let all = ui.available_rect_before_wrap();
        match loaded {
            Err(error) => _ = card(ui, all, "error", |ui| warning(ui, &*error)),
            Ok(Loaded { history, stats }) => {
                let (figures, list) = if is_narrow(ui) {
                    let (above, below) =
                        all.split_top_bottom_at_y(all.top() + (all.height() * 0.65).min(400.0));
                    (above, below.with_min_y(below.top() + 6.0))
                } else {
                    let (left, right) = all.split_left_right_at_fraction(0.46);
                    (left, right.with_min_x(right.left() + 16.0))
                };
                card(ui, figures, "statistics", |ui| {
                    history.warning().map(|text| warning(ui, text));
                    statistics(ui, stats, &mut self.chosen);
                });
                if let Some(record) = games(ui, list, &history.records) {
                    env.request(Request::Show(Box::new(record.clone())));
                }
            }
        }
    }
}

fn statistics(ui: &mut Ui, all: &[(Rules, Stats)], chosen: &mut Rules) {
    ui.heading("Your record");
    let mut index = all.iter().position(|(rules, _)| rules == chosen).unwrap_or(0);
    if all.len() > 1 {
        let choices = ComboBox::from_id_salt("rules").width(ui.available_width()).truncate();
        choices
            .show_index(ui, &mut index, all.len(), |index| all[index].0.to_string())
            .accessible_name("Rules");
    }
    let Some((rules, stats)) = all.get(index) else {
        soft(ui, "Finish a game, and it shows here.");
        return;
    };
    *chosen = *rules;
    if all.len() == 1 {
        soft(ui, rules.to_string());
    }
    for figures in stats.figures().chunks(3) {
        ui.columns(3, |columns| {
            for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(figure).font(theme::semibold(24.0))).widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{name}: {figure}"))
                });
                soft(ui, *name);
            }
        });
    }
    if !stats.histogram.is_empty() {
        let mut counts = stats.histogram.clone();
        counts.resize(rules.turns(), 0);
        ui.add_space(4.0);
        bar_chart(ui, "Wins by number of guesses", &counts);
    }
    stats.footnote().map(|note| soft(ui, note));
}

/// Lays out only the entries in view, and returns the one that was clicked.
fn games<'a>(ui: &mut Ui, area: Rect, records: &'a [Record]) -> Option<&'a Record> {
    ui.painter().rect_filled(area, 16, shades(ui).card);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("games").max_rect(area.shrink(8.0)));
    if records.is_empty() {
        ui.centered_and_justified(|ui| ui.weak("No game yet."));
        return None;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ENTRY_HEIGHT,
        records.len(),
        |ui, visible| {
            records[visible]
                .iter()
                .fold(None, |clicked, record| entry(ui, record).then_some(record).or(clicked))
        },
    );
    list.inner
}

fn entry(ui: &mut Ui, record: &Record) -> bool {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ENTRY_HEIGHT));
    let response = ui
        .interact(area, ui.scope_id().with(record.number), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    let (number, result, notes) = (
        record.number.map(|it| it.to_string()).unwrap_or_default(),
        record.result(),
        record.labels(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!(
                "Game {number}: {result}, {} {notes}",
                record.when(&jiff::tz::TimeZone::system())
            ),
        )
    });
    if response.gained_focus() {
        ui.scroll_to_rect(area.expand(ENTRY_HEIGHT), None);
    }
    let (painter, shades, text) = (ui.painter(), shades(ui), area.shrink2(vec2(12.0, 8.0)));
    if response.hovered() {
        painter.rect_filled(area, 10, shades.control);
    }
    let small = |at, anchor, words: String| {
        painter.text(at, anchor, words, theme::regular(12.5), shades.soft)
    };
    let ink = if record.game.outcome().is_some() { shades.text } else { shades.accent };
    let title = painter.text(text.left_top(), Align2::LEFT_TOP, result, theme::semibold(14.5), ink);
    small(title.right_top() + vec2(8.0, 2.0), Align2::LEFT_TOP, notes);
    small(text.right_top() + vec2(0.0, 2.0), Align2::RIGHT_TOP, format!("#{number}"));
    small(text.left_bottom(), Align2::LEFT_BOTTOM, record.game.rules().to_string());
    small(text.right_bottom(), Align2::RIGHT_BOTTOM, record.when(&jiff::tz::TimeZone::system()));
    response.clicked()
}
