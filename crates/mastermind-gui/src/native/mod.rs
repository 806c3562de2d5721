//! The desktop program: it opens the window, or says in one line why it can't.

mod desktop;
mod failure;

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use clap::Parser;
use clap::error::ErrorKind;
use egui::{Context, Ui, Vec2, ViewportBuilder, vec2};
use mastermind_app::desktop::{GameOptions, Threads};
use mastermind_app::{Player, Start};
use mastermind_core::Palette;

use self::desktop::Desktop;
use self::failure::Failure;
use crate::App;

const MIN_SIZE: Vec2 = vec2(320.0, 320.0);

/// Break the secret code in a window, with a coach that explains
#[derive(Parser)]
#[command(name = "mastermind-gui", version, after_help = "Example:\n  mastermind-gui --daily")]
struct Args {
    #[command(flatten)]
    game: GameOptions,
}

/// Runs the game with this process's arguments and the user's store.
pub fn launch() -> ExitCode {
    let options = Args::parse().game;
    let start = options.start().unwrap_or_else(|error| {
        clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")).exit()
    });
    match open_window(start, &options.palette()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn open_window(start: Option<Start>, palette: &Palette) -> Result<()> {
    // A game that can't be started opens no window, so the solver comes before the context.
    let context = Arc::new(OnceLock::<Context>::new());
    let to_wake = context.clone();
    let player = Player::of_user(Threads::waking(move || {
        to_wake.get().into_iter().for_each(Context::request_repaint);
    }));
    let session = start.map(|start| player.start(start, palette).wait()).transpose()?;
    let create: eframe::AppCreator = Box::new(move |creation| {
        let desktop = Desktop::new(context.get_or_init(|| creation.egui_ctx.clone()));
        Ok(Box::new(App::new(player, desktop, session)))
    });
    let viewport = ViewportBuilder::default()
        .with_app_id("mastermind")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("icon.png"))?)
        .with_inner_size(App::SIZE)
        .with_min_inner_size(MIN_SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The windowing library panics if a system library is missing. That gets a line of its own.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().and_then(Failure::missing_library).is_none() {
            usual_hook(panic);
        }
    }));
    let run = || eframe::run_native("Mastermind", options, create);
    let failure = match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => Failure::from(error),
        Err(panic) => {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            let message = owned.or(panic.downcast_ref::<&str>().copied());
            message
                .and_then(Failure::missing_library)
                .unwrap_or_else(|| panic::resume_unwind(panic))
        }
    };
    Err(failure.into())
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        Self::magnify(ui.ctx());
        self.show(ui);
    }
}
