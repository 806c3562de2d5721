//! Opens the window, or says in one line why it can't be opened.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;
use clap::error::ErrorKind;
use egui::{Ui, Vec2, ViewportBuilder, vec2};
use mastermind_app::{GameOptions, Start, Store};

use crate::App;

const SIZE: Vec2 = vec2(880.0, 780.0);
const MIN_SIZE: Vec2 = vec2(420.0, 600.0);

/// Libraries that are loaded at run time: a word in the error when one is missing, and the Debian
/// packages that have it.
const LIBRARIES: [(&str, &str); 4] = [
    ("xkbcommon-x11", "libxkbcommon-x11-0"),
    ("xkbcommon", "libxkbcommon0"),
    ("xlib's shared libraries", "libx11-6, libx11-xcb1, libxcursor1 and libxi6"),
    ("glutin", "libgl1, libglx-mesa0 and libgl1-mesa-dri"),
];

/// Break the secret code in a window, with a coach that plays perfectly
#[derive(Parser)]
#[command(name = "mastermind-gui", version, after_help = "Example:\n  mastermind-gui --daily")]
struct Args {
    #[command(flatten)]
    game: GameOptions,
}

/// Runs the game with this process's arguments and the user's store.
pub fn launch() -> ExitCode {
    let start = Args::parse().game.start();
    let start = start.unwrap_or_else(|error| {
        clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")).exit()
    });
    match open_window(start) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn open_window(start: Option<Start>) -> Result<()> {
    let app = App::new(Store::of_user(), start)?;
    let viewport = ViewportBuilder::default()
        .with_app_id("mastermind")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("icon.png"))?)
        .with_inner_size(SIZE)
        .with_min_inner_size(MIN_SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The windowing library panics if a system library is missing. That gets a line of its own.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().and_then(package_for).is_none() {
            usual_hook(panic);
        }
    }));
    let run = || eframe::run_native("Mastermind", options, Box::new(|_| Ok(Box::new(app))));
    let cause = match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) => match panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
        {
            Some(message) if package_for(message).is_some() => message.to_owned(),
            _ => panic::resume_unwind(panic),
        },
    };
    let problem = match package_for(&cause) {
        Some(package) => {
            format!("A system library is missing. On Debian or Ubuntu, install {package}.")
        }
        // The rest of the message is a place in the library's source.
        None => format!(
            "There is no display to open a window on ({}).",
            cause.rsplit(": ").next().unwrap_or_default().trim_end_matches('.')
        ),
    };
    Err(anyhow!("{problem} To play in the terminal, run: mastermind"))
}

fn package_for(message: &str) -> Option<&'static str> {
    LIBRARIES.iter().find(|(word, _)| message.contains(word)).map(|&(_, package)| package)
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // A large window magnifies everything, in steps so that few font sizes are needed.
        let room = ui.ctx().content_rect().size() * ui.ctx().zoom_factor() / SIZE;
        ui.ctx().set_zoom_factor(((room.min_elem() * 8.0 + 0.01).floor() / 8.0).max(1.0));
        self.show(ui);
    }
}
