//! The window as a whole: the screen in view, and all that lies around and over it.

mod look;
mod menu;
mod requests;
mod screens;
mod toast;
mod top_bar;

use egui::{Context, Ui, UiBuilder, Vec2, vec2};
use mastermind_app::{Link, Player, Session, Settings, Start, Starting};
use mastermind_core::{GameId, Palette};

use self::look::Look;
use self::screens::{Screens, Tab};
use self::toast::Toasts;
use self::top_bar::DailyLabel;
use crate::dialogs::{Choice, Dialog};
use crate::layout::Page;
use crate::screens::{Env, Request};
use crate::theme::{self, shades};
use crate::widgets::{LiveRegion, focus_ring};
use crate::{Host, keys};

/// The whole game.
pub struct App {
    player: Player,
    host: Box<dyn Host>,
    settings: Settings,
    saved_settings: Settings,
    /// What the context has been given, once it has the fonts.
    look: Option<Look>,
    screens: Screens,
    /// The game that is about to start.
    starting: Option<Starting>,
    requests: Vec<Request>,
    dialog: Option<Dialog>,
    menu_is_open: bool,
    daily: DailyLabel,
    toasts: Toasts,
    live_region: LiveRegion,
}

impl App {
    /// The size that the layout is made for. Any from 320 points up will do.
    pub const SIZE: Vec2 = vec2(880.0, 780.0);

    /// Shows `session`. With none, it reopens the unfinished game or starts a new one.
    ///
    /// The player's solver has to ask egui for a repaint whenever it has an answer.
    pub fn new(player: Player, host: impl Host + 'static, session: Option<Session>) -> Self {
        player.never_wait();
        let settings = player.settings();
        Self {
            screens: Screens::new(&player, &settings, session),
            player,
            host: Box::new(host),
            saved_settings: settings.clone(),
            settings,
            look: None,
            starting: None,
            requests: Vec::new(),
            dialog: None,
            menu_is_open: false,
            daily: DailyLabel::default(),
            toasts: Toasts::default(),
            live_region: LiveRegion::default(),
        }
    }

    /// Goes to the game that a link or an ID names, in the next frame. A bad one gets a message,
    /// and the game on the board stays.
    pub fn open_link(&mut self, link: &str) {
        self.requests.push(match link.parse::<Link>() {
            Ok(link) => Request::Start(link.into()),
            Err(error) => Request::Warn(format!("That link can't be opened. {error}")),
        });
    }

    /// The ID of the game or puzzle in view, if it has one.
    pub fn game_in_view(&self) -> Option<GameId> {
        self.screens.session()?.game().id()
    }

    /// Zooms a large window in, by steps so that few font sizes are needed. Call it in each frame.
    pub fn magnify(context: &Context) {
        let room = context.content_rect().size() * context.zoom_factor() / Self::SIZE;
        context.set_zoom_factor(((room.min_elem() * 8.0 + 0.01).floor() / 8.0).max(1.0));
    }

    /// Stops the game's clock until the next frame, for when the window is out of sight.
    pub fn pause(&mut self) {
        self.screens.poll(true).into_iter().for_each(|notice| self.toasts.warn(notice));
    }

    /// Draws a frame and acts on its input.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        if self.look.is_none() {
            theme::install(context, self.host.font());
            self.keep_settings(context);
            return context.request_discard("the fonts and the style apply from the next pass");
        }
        keys::normalize(context);
        self.catch_up(context);
        ui.painter().rect_filled(context.viewport_rect(), 0, shades(ui).page);
        let page = Page::of(context);
        let command = self.top_bar(ui, page.top_bar).or(self.menu(context));

        let is_starting = self.starting.is_some();
        let (mut env, screens, dialog) = self.parts();
        let body = &mut ui.new_child(UiBuilder::new().id_salt("body").max_rect(page.body));
        screens.show(body, &mut env, is_starting);
        if let Some(choice) = dialog.as_mut().and_then(|dialog| dialog.show(context, &mut env)) {
            dialog.take_if(|_| !matches!(choice, Choice::Ask(_)));
            context.request_repaint();
            match choice {
                Choice::Close => {}
                Choice::GiveUp => screens.give_up(context, &mut env),
                Choice::Ask(request) => env.request(request),
            }
        }
        if let Some(command) = command {
            self.obey(command);
            context.request_repaint();
        }
        self.catch_up(context);
        self.requests.extend(self.toasts.show(context).map(Request::Start));
        self.serve(context);
        self.keep_settings(context);
        if let Some(words) = self.live_region.show(ui) {
            self.host.announce(words);
        }
        focus_ring(ui);
    }

    /// The screens and the dialog, beside what they work with.
    fn parts(&mut self) -> (Env<'_>, &mut Screens, &mut Option<Dialog>) {
        let Self { player, host, settings, requests, screens, dialog, .. } = self;
        (Env { player, host: &**host, settings, requests }, screens, dialog)
    }

    /// Takes in what the solver, the store and the host have to tell.
    fn catch_up(&mut self, context: &Context) {
        self.serve(context);
        let is_covered = self.dialog.is_some() || self.menu_is_open;
        let notices = self.screens.poll(is_covered).into_iter().chain(self.player.take_notice());
        notices.for_each(|notice| self.toasts.warn(notice));
        if let Some(delay) = self.player.poll() {
            context.request_repaint_after(delay);
        }
        while let Some(event) = self.host.take_file_event() {
            self.file_event(context, event);
        }
    }

    /// Saves and applies the settings if they have changed.
    fn keep_settings(&mut self, context: &Context) {
        self.settings.game = self.screens.play.session().record().number.or(self.settings.game);
        if self.settings != self.saved_settings {
            let before = std::mem::replace(&mut self.saved_settings, self.settings.clone());
            let result = self.player.save_settings(&self.settings, &before);
            // A game that isn't saved says so itself.
            if let Err(error) = result
                && self.dialog.as_ref().is_some_and(Dialog::is_settings)
            {
                self.toasts.warn(format!("Settings aren't being saved. {error}"));
            }
        }
        let look = Look::new(context, &self.settings, &*self.host);
        if self.look.replace(look) != Some(look) {
            look.apply(context);
        }
    }

    fn go_to(&mut self, tab: Tab) {
        // A puzzle that is still being made would take the player back.
        self.starting = None;
        self.screens.go_to(tab);
        if tab == Tab::Puzzles && self.screens.puzzles.game.is_none() {
            self.starting = Some(self.player.reopen_puzzle(&self.settings));
        } else if tab == Tab::Assist && self.screens.assist.is_none() {
            self.reopen_assist();
        }
    }

    fn start(&mut self, start: Start) {
        // A game that goes on keeps its colors.
        let is_resumed = matches!(start, Start::Resume(_) | Start::ResumeAssist(_));
        let palette = if is_resumed { Palette::default() } else { self.settings.palette.clone() };
        self.starting = Some(self.player.start(start, &palette));
    }
}
