//! The words and pictures about a game and its selected move.

use egui::{Label, RichText, Sides, Ui};
use mastermind_app::coach::{Debrief, Insight, MoveReport, REVIEW_KEY, Split};
use mastermind_core::counted;

use super::{Action, ReviewView, Scene};
use crate::layout::{Form, control_height};
use crate::screens::Env;
use crate::theme::{self, shades};
use crate::widgets::{
    Icon, PushButton, button_row, code, game_clock, icon_button, link, open_grid, section, soft,
    split_bar, warning, working,
};

/// The room that two splits take on a phone.
const SPLITS_HEIGHT: f32 = 140.0;
/// The height of a line of pegs.
const LINE: f32 = 27.0;

impl ReviewView {
    pub(super) fn panel(&self, ui: &mut Ui, env: &Env, scene: &Scene) -> Option<Action> {
        let is_wide = Form::of(ui.ctx()) == Form::Wide;
        let is_whole = is_wide || self.shows_more;
        ui.spacing_mut().item_spacing.y = if is_whole { 8.0 } else { 4.0 };
        if is_whole {
            heading(ui, env, scene);
        }
        let Some(debrief) = scene.debrief else {
            match scene.session.debrief() {
                Some(Err(failure)) => _ = warning(ui, failure.to_string()),
                _ => working(ui),
            }
            return None;
        };
        overview(ui, debrief, is_whole);
        let report = scene.report?;
        if is_whole {
            ui.separator();
        }
        let mut action = move_heading(ui, scene, report);
        let insight = self.insight.as_ref().and_then(|(_, job)| job.result());
        // For a guess that fits, the fault can only lie in how it splits the codes.
        let split = insight.and_then(|it| it.as_ref().ok()?.comparison(debrief.palette()));
        let reason =
            [report.reason(debrief.palette())].into_iter().chain(split.filter(|_| report.fits()));
        ui.label(reason.collect::<Vec<_>>().join(" "));
        match insight {
            Some(Ok(insight)) => {
                action = action.or(pictures(ui, scene, debrief, insight, is_whole));
            }
            Some(Err(failure)) => _ = warning(ui, failure.to_string()),
            None => working(ui),
        }
        if is_whole {
            ui.add_space(4.0);
            let next = self.next(scene).filter(|_| is_wide);
            let next = next.as_ref().map(|next| {
                (PushButton::new(&next.label, "").primary(true), Action::Start(next.start.clone()))
            });
            let list = PushButton::new("List the codes", "The codes that fit before this move");
            action = action.or(button_row(ui, next.into_iter().chain([(list, Action::ListCodes)])));
            former_moves(ui, scene, debrief);
            debrief.footnote().map(|note| soft(ui, note));
        }
        if self.shows_more {
            soft(ui, REVIEW_KEY.join("\n"));
        }
        action
    }
}

/// The result, with the verdict and the time.
pub(super) fn heading(ui: &mut Ui, env: &Env, scene: &Scene) {
    let record = scene.session.record();
    let time = |ui: &mut Ui| {
        if env.settings.clock && !record.time.is_zero() {
            game_clock(ui, scene.session);
        }
    };
    let verdict = |ui: &mut Ui| _ = record.verdict().map(|verdict| ui.weak(verdict));
    let right = |ui: &mut Ui| {
        time(ui);
        verdict(ui);
    };
    if Form::of(ui.ctx()) == Form::Wide {
        Sides::new().height(28.0).shrink_right().truncate().show(
            ui,
            |ui| ui.heading(record.result()),
            right,
        );
    } else {
        // The top bar has the result.
        Sides::new().show(ui, verdict, time);
    }
}

/// What to take away from the game as a whole.
fn overview(ui: &mut Ui, debrief: &Debrief, is_whole: bool) {
    let comparison = debrief.comparison().map(|comparison| comparison.sentence);
    let lesson = comparison.or_else(|| debrief.takeaway());
    if is_whole || lesson.is_none() {
        lesson.map(|lesson| ui.label(lesson));
        soft(ui, debrief.summary()).on_hover_text(REVIEW_KEY.join("\n"));
    } else {
        lesson.map(|lesson| soft(ui, lesson));
    }
}

/// In a retry or a drill, what the player once did from the same rows.
fn former_moves(ui: &mut Ui, scene: &Scene, debrief: &Debrief) {
    let Some(comparison) = debrief.comparison() else { return };
    section(ui, "Your moves before", |_| ());
    for report in comparison.former {
        ui.horizontal_wrapped(|ui| {
            let name = format!("Former move {}", report.row + 1);
            ui.add_sized(
                [20.0, LINE],
                Label::new(RichText::new((report.row + 1).to_string()).weak()),
            );
            code(ui, scene.style, &name, report.graded.clue.guess, LINE);
            ui.label(verdict(ui, report));
        });
    }
}

fn verdict(ui: &Ui, report: &MoveReport) -> RichText {
    let ink = theme::verdict_ink(report.graded.grade.verdict, ui.visuals().dark_mode);
    let ink = if report.hinted { shades(ui).soft } else { ink };
    RichText::new(report.heading()).font(theme::semibold(13.5)).color(ink)
}

fn move_heading(ui: &mut Ui, scene: &Scene, report: &MoveReport) -> Option<Action> {
    let title = |ui: &mut Ui| {
        ui.label(RichText::new(format!("Move {}", report.row + 1)).font(theme::semibold(17.0)));
        ui.label(verdict(ui, report));
    };
    let arrows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let arrows =
            [(1, Icon::Next, "Next move", "Right"), (-1, Icon::Previous, "Previous move", "Left")];
        arrows.into_iter().fold(None, |chosen, (step, icon, name, key)| {
            let row = scene.neighbor(step);
            let is_clicked = icon_button(ui, icon, name, Some(key), row.is_some()).clicked();
            chosen.or(row.filter(|_| is_clicked))
        })
    };
    let sides = Sides::new().height(control_height(ui.ctx())).shrink_left().wrap();
    sides.show(ui, title, arrows).1.map(Action::Choose)
}

fn pictures(
    ui: &mut Ui,
    scene: &Scene,
    debrief: &Debrief,
    insight: &Insight,
    is_whole: bool,
) -> Option<Action> {
    let rules = debrief.position().rules();
    let room = ui.clip_rect().bottom() - ui.cursor().top() - LINE * (rules.pegs() + 1) as f32;
    let has_bars = insight.remaining > 1 && (is_whole || room > SPLITS_HEIGHT);
    let best = |ui: &mut Ui| {
        let title = debrief.better_guess_title();
        insight.best.iter().for_each(|best| split(ui, scene, title, best, has_bars));
    };
    // Where the grid may be cut off, the best guess is not.
    if !has_bars {
        best(ui);
    }
    ui.add_space(2.0);
    let why = format!("{} · Why?", counted(insight.remaining, "code"));
    let asks_why = section(ui, &insight.title, |ui| link(ui, &why).clicked());
    open_grid(ui, scene.style, rules, &insight.open);
    if has_bars {
        ui.add_space(2.0);
        section(ui, &insight.split_title(), |_| ());
        split(ui, scene, "Yours", &insight.yours, true);
        best(ui);
    }
    asks_why.then_some(Action::Why)
}

/// A guess, and `with_bar` the groups that its pins make.
fn split(ui: &mut Ui, scene: &Scene, name: &str, split: &Split, with_bar: bool) {
    let caption = RichText::new(split.caption()).small().color(shades(ui).soft);
    let pegs_width = LINE * split.guess.pegs().len() as f32;
    let is_one_line = ui.available_width() > pegs_width + 190.0;
    let guess = |ui: &mut Ui| {
        let label = ui.label(RichText::new(name).font(theme::semibold(14.0)));
        ui.add_space((44.0 - label.rect.width()).max(0.0));
        code(ui, scene.style, name, split.guess, LINE);
    };
    Sides::new().height(LINE).show(ui, guess, |ui| is_one_line.then(|| ui.label(caption.clone())));
    if with_bar {
        if !is_one_line {
            ui.label(caption);
        }
        let sizes: Vec<usize> = split.groups.iter().map(|group| group.codes).collect();
        let earned = split.groups.iter().position(|group| Some(group.pins) == split.earned);
        split_bar(ui, &format!("Groups of {}", name.to_lowercase()), &sizes, earned);
    }
}
