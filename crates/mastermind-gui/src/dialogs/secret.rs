//! Laying a secret with pegs: for a friend, or for the computer.

use egui::{Label, RichText, Ui, vec2};
use mastermind_app::Start;
use mastermind_core::{GameId, Notes, Palette, Position, Rules};

use super::frame::sole_button;
use super::{Choice, Contents};
use crate::draft::{Draft, Edit, NoCode};
use crate::keys::{Keyboard, Press};
use crate::screens::{Env, Request};
use crate::theme;
use crate::widgets::{PegStyle, Pick, announce, answer, palette, secret_row, soft, warning};

/// Who is to break the secret.
pub(super) enum Purpose {
    /// A friend somewhere else, by its ID.
    Challenge,
    /// A friend at this screen.
    PassAndPlay,
    /// The computer, on this empty board.
    Watch(Position),
}

pub(super) struct LaySecret {
    purpose: Purpose,
    palette: Palette,
    draft: Draft,
    keyboard: Keyboard,
    /// What was copied for the friend, while the pegs are still those.
    sent: Option<String>,
}

impl LaySecret {
    pub(super) fn new(purpose: Purpose, rules: Rules, palette: Palette) -> Self {
        let (draft, keyboard) = (Draft::new(rules), Keyboard::default());
        Self { purpose, palette: palette.under(rules), draft, keyboard, sent: None }
    }

    fn edit(&mut self, edit: Edit) {
        if !matches!(edit, Edit::Hold(_)) {
            let before = self.draft.code().ok();
            self.draft.apply(edit);
            self.sent.take_if(|_| self.draft.code().ok() != before);
        }
    }
}

impl Contents for LaySecret {
    fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Challenge => "Challenge a friend",
            Purpose::PassAndPlay => "Pass and play",
            Purpose::Watch(_) => "Watch the computer",
        }
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let rules = self.draft.rules();
        let style = PegStyle::new(&self.palette, rules, env.settings.digits);
        let typed = self.keyboard.read(ui, &style).into_iter();
        let mut edits: Vec<_> = typed
            .filter_map(|press| if let Press::Edit(edit) = press { Some(edit) } else { None })
            .collect();
        ui.label(match self.purpose {
            Purpose::Challenge => "Lay a secret for your friend to break.",
            Purpose::PassAndPlay => "Lay a secret while your friend looks away. Then pass it on.",
            Purpose::Watch(_) => "Lay a secret. The computer sees only the pins.",
        });
        edits.extend(secret_row(ui, &style, &self.draft));
        let height = (ui.available_width() / rules.colors().len() as f32).min(52.0);
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        if let Some(Pick::Edit(edit)) = palette(ui, area, &style, rules, &Notes::default()) {
            edits.push(edit);
        }
        match (&self.sent, self.draft.code()) {
            (Some(sent), _) => answer(ui, "sent", |ui| {
                let size = if sent.len() > 20 { 14.5 } else { 22.0 };
                let text = RichText::new(sent).font(theme::semibold(size));
                ui.add(Label::new(text).wrap().selectable(true));
                soft(ui, "Copied. Your friend pastes it under New game.");
            }),
            (None, Err(NoCode::Illegal(illegal))) => _ = warning(ui, self.palette.explain(illegal)),
            (None, _) => match &self.purpose {
                Purpose::Watch(board) => _ = soft(ui, board.rule_phrases().join(", ")),
                _ => _ = soft(ui, rules.to_string()),
            },
        }
        for edit in edits {
            self.edit(edit);
            ui.ctx().request_repaint();
        }
        None
    }

    fn footer(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let secret = self.draft.code().ok();
        let text = match self.purpose {
            Purpose::Challenge => "Copy the challenge",
            Purpose::PassAndPlay => "Cover it and start",
            Purpose::Watch(_) => "Break it",
        };
        if !sole_button(ui, text, secret.is_some()) {
            return None;
        }
        let (secret, palette) = (secret?, self.palette.clone());
        let id = GameId::new(self.draft.rules(), secret).ok()?;
        Some(match &self.purpose {
            Purpose::Watch(board) => Choice::start(Start::Watch(board.clone(), secret), palette),
            Purpose::PassAndPlay => Choice::start(Start::Chosen(id), palette),
            Purpose::Challenge => {
                let sent = env.host.link(&id).unwrap_or_else(|| id.to_string());
                announce(ui.ctx(), format!("Copied {sent}"));
                ui.ctx().copy_text(self.sent.insert(sent).clone());
                Choice::Ask(Request::Challenge(id))
            }
        })
    }
}
