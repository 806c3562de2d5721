//! What follows a game: the board with one move selected, and beside it why.

mod detail;
mod panel;
mod puzzle;

use std::time::Duration;

use egui::{Key, Memory, Modifiers, Rect, Ui};
use mastermind_app::coach::{Debrief, Insight, MoveReport};
use mastermind_app::{FollowUp, Job, Kind, Session, Start};

use self::detail::Detail;
use super::{Env, Request};
use crate::keys;
use crate::layout::{Areas, Form, bar, card_with_footer, is_narrow};
use crate::widgets::{BoardView, PegStyle, PushButton, Remark, Touch, WIN_SECONDS, button_row};

/// Draws the buttons that the screen around a review adds to it.
pub(super) type Extras = fn(&mut Ui, &mut Env, &Session);

#[derive(Default)]
pub(super) struct ReviewView {
    /// The row that the player chose, if any.
    chosen: Option<usize>,
    /// What was open before a row.
    insight: Option<(usize, Job<Insight>)>,
    detail: Option<Detail>,
    /// On a small screen, whether the panel shows all that it has.
    shows_more: bool,
    follow_ups: Option<Vec<FollowUp>>,
    moment: Moment,
}

/// The winning row has its moment before the review dims it.
#[derive(Clone, Copy, Default)]
enum Moment {
    Due,
    Until(f64),
    #[default]
    Over,
}

enum Action {
    Choose(usize),
    Why,
    ListCodes,
    CloseDetail,
    More,
    Start(Start),
}

/// What the parts of the view draw from.
struct Scene<'a> {
    session: &'a Session,
    style: &'a PegStyle,
    debrief: Option<&'a Debrief>,
    /// The selected move.
    report: Option<&'a MoveReport>,
}

impl ReviewView {
    /// For a game that has ended in front of the player.
    pub(super) fn after_last_move() -> Self {
        Self { moment: Moment::Due, ..Self::default() }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        session: &mut Session,
        extras: Extras,
    ) {
        let style = env.peg_style(session);
        self.follow_ups.get_or_insert_with(|| session.follow_ups());
        let debrief = session.debrief().and_then(|result| result.as_ref().ok());
        let report =
            debrief.and_then(|it| self.chosen.and_then(|row| it.at(row)).or(it.costliest()));
        if let Some((debrief, report)) = debrief.zip(report) {
            self.insight.take_if(|(row, _)| *row != report.row);
            let start = || (report.row, env.player.insight(debrief, report));
            self.insight.get_or_insert_with(start).1.poll();
        }
        let scene = Scene { session, style: &style, debrief, report };
        let Some(action) = self.draw(ui, env, &scene, extras) else { return };
        ui.ctx().request_repaint();
        let before = report.map(|report| session.game().position().after(report.row));
        match (action, before) {
            (Action::Choose(row), _) => {
                (self.chosen, self.detail, self.moment) = (Some(row), None, Moment::Over);
            }
            (Action::Why, Some(before)) => {
                self.detail = Some(Detail::steps(env.player.explain(&before, &session.palette())));
            }
            (Action::Why, None) => self.detail = Some(Detail::steps(session.solution())),
            (Action::ListCodes, before) => {
                self.detail = before.map(|it| Detail::codes(env.player, &it, &session.palette()));
            }
            (Action::CloseDetail, _) => self.detail = None,
            (Action::More, _) => self.shows_more ^= true,
            (Action::Start(start), _) => env.request(Request::Start(start)),
        }
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        scene: &Scene,
        extras: Extras,
    ) -> Option<Action> {
        let game = scene.session.game();
        let areas = Areas::reading(ui, game.rules(), game.clues().len());
        let covers_board = is_narrow(ui) && self.shows_more && self.detail.is_none();
        let touched = if covers_board { None } else { self.board(ui, areas.board, scene) };
        let area = if covers_board { areas.panel.union(areas.board) } else { areas.panel };

        let is_wide = Form::of(ui.ctx()) == Form::Wide;
        let name = format!("review {} {}", self.detail.is_some(), self.shows_more);
        let (clicked, footer) = card_with_footer(ui, area, &name, |ui| {
            if let Some(detail) = &mut self.detail {
                return detail.show(ui, scene.style).then_some(Action::CloseDetail);
            }
            let action = match scene.session.record().kind() {
                Kind::Puzzle(_) => self.puzzle(ui, env, scene),
                _ => self.panel(ui, env, scene),
            };
            if !is_wide && self.shows_more {
                ui.separator();
                extras(ui, env, scene.session);
            }
            action
        });
        let pressed = bar(ui, footer, "footer", |ui| {
            if is_wide {
                extras(ui, env, scene.session);
                return None;
            }
            let other = match (&self.detail, self.shows_more) {
                (Some(_), _) => (PushButton::new("Back", ""), Action::CloseDetail),
                (None, true) => (PushButton::new("Less", ""), Action::More),
                (None, false) => (PushButton::new("More", ""), Action::More),
            };
            let next = self.next(scene);
            let next = next.as_ref().map(|next| {
                (PushButton::new(&next.label, "").primary(true), Action::Start(next.start.clone()))
            });
            button_row(ui, next.into_iter().chain([other]))
        });
        touched.or(clicked).or(pressed).or_else(|| self.key(ui, scene))
    }

    fn board(&mut self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Action> {
        let game = scene.session.game();
        let remark = |row| {
            let report = scene.debrief?.at(row)?;
            let verdict = (!report.hinted).then_some(report.graded.grade.verdict);
            Some(Remark { word: report.word(), verdict })
        };
        // The words have their room before they arrive, so that the board doesn't jump.
        let is_graded = !matches!(scene.session.record().kind(), Kind::Puzzle(_));
        let remarks: Vec<_> = (0..game.clues().len()).filter(|_| is_graded).map(remark).collect();
        let report = scene.report.filter(|_| !self.is_celebrating(ui, scene));
        let objection = scene.session.wrong_answer().map(|misfit| misfit.row);
        let cited = match (&self.detail, report) {
            (Some(detail), _) => detail.cited_rows(),
            // The reason names only the first.
            (None, Some(report)) => report.ruled_out_by.get(..1).unwrap_or_default(),
            (None, None) => objection.as_slice(),
        };
        let board = BoardView {
            secret: scene.session.secret(),
            row_action: scene.debrief.map(|_| "Review this move"),
            selected: report.map(|report| report.row),
            cited,
            remarks: &remarks,
            ..BoardView::finished(ui, game, scene.style)
        };
        let Touch::Row(row) = board.show(ui, area)? else { return None };
        scene.debrief?.at(row).map(|_| Action::Choose(row))
    }

    fn is_celebrating(&mut self, ui: &Ui, scene: &Scene) -> bool {
        let now = ui.input(|input| input.time);
        let is_a_feast =
            scene.session.game().position().is_won() && ui.style().animation_time > 0.0;
        self.moment = match self.moment {
            Moment::Due if is_a_feast => Moment::Until(now + WIN_SECONDS),
            Moment::Until(end) if now < end => Moment::Until(end),
            _ => Moment::Over,
        };
        let Moment::Until(end) = self.moment else { return false };
        ui.ctx().request_repaint_after(Duration::from_secs_f64(end - now));
        true
    }

    /// The most fitting thing to play next.
    fn next(&self, scene: &Scene) -> Option<FollowUp> {
        self.follow_ups.iter().flatten().next().cloned().or_else(|| scene.retry())
    }

    fn key(&self, ui: &Ui, scene: &Scene) -> Option<Action> {
        let pressed = |key| keys::pressed(ui, Modifiers::NONE, key);
        if self.detail.is_some() && pressed(Key::Escape) {
            return Some(Action::CloseDetail);
        } else if pressed(Key::R) {
            return scene.retry().map(|retry| Action::Start(retry.start));
        } else if ui.memory(Memory::focused).is_some() {
            return None;
        }
        let earlier = pressed(Key::ArrowLeft) || pressed(Key::ArrowUp);
        let later = pressed(Key::ArrowRight) || pressed(Key::ArrowDown);
        (earlier != later).then(|| scene.neighbor(if later { 1 } else { -1 }))?.map(Action::Choose)
    }
}

impl Scene<'_> {
    /// The row of the move that is `step` away from the selected one.
    fn neighbor(&self, step: isize) -> Option<usize> {
        let row = self.report?.row.checked_add_signed(step)?;
        self.debrief?.at(row).map(|report| report.row)
    }

    fn retry(&self) -> Option<FollowUp> {
        let record = self.session.record();
        let row = self.report.filter(|_| record.game.is_over())?.row;
        let start = Start::Retry(Box::new(record.clone()), row);
        Some(FollowUp { label: "Retry from here".to_owned(), start })
    }
}
