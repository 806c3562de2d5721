//! The window's UI pass, with no display.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use egui::epaint::ClippedShape;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Shape, vec2};
use mastermind_app::{Player, Start};
use mastermind_core::{GameId, Palette, Rules, grouped};
use mastermind_gui::{App, Host};

use crate::store::{GAMES, filled_folder};

struct NoDisplay;

impl Host for NoDisplay {}

struct Window(Context, App);

impl Window {
    /// Runs a frame tall enough for 30 rows, and returns what it painted.
    fn frame(&mut self, key: Option<(Modifiers, Key)>) -> Vec<ClippedShape> {
        let press = |(modifiers, key), pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        let events =
            key.into_iter().flat_map(|key| [press(key, true), press(key, false)]).collect();
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1200.0, 1400.0)));
        let mut output = self
            .0
            .run_ui(RawInput { screen_rect, events, ..Default::default() }, |ui| self.1.show(ui));
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();
        shapes
    }

    fn shows(&mut self, text: &str) -> bool {
        self.frame(None).iter().any(
            |clipped| matches!(&clipped.shape, Shape::Text(shape) if shape.galley.text() == text),
        )
    }

    fn report(&mut self, screen: &str) {
        let mut times: Vec<Duration> = (0..500).map(|_| time(|| self.frame(None))).collect();
        times.sort();
        println!("{screen:44} median {:>8.1?}  99th percentile {:>8.1?}", times[250], times[494]);
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub(crate) fn frames() -> Result<()> {
    let (folder, largest) = (filled_folder()?, Rules::new(8, 10, 30, true)?);
    let player = Player::in_folder(folder.path());
    println!(
        "{:44} {:.1?}",
        "find the game to open among 100,000",
        time(|| App::new(player.clone(), NoDisplay, None))
    );
    let start = Start::Chosen(GameId::new(largest, largest.nth_code(12_345_678))?);
    let session = player.start(start, &Palette::default()).wait()?;
    let mut window = Window(Context::default(), App::new(player, NoDisplay, Some(session)));
    window.frame(None);
    for key in [Key::F, Key::Num3, Key::Enter].repeat(29) {
        window.frame(Some((Modifiers::NONE, key)));
    }
    ensure!(window.shows("Turn 30 of 30"));
    window.report("frame: 8 pegs, 29 of 30 rows played");

    let opened = Instant::now();
    window.frame(Some((Modifiers::COMMAND, Key::Num4)));
    while !window.shows(&grouped(GAMES)) {
        ensure!(opened.elapsed().as_secs() < 60, "History never showed its games");
        std::thread::sleep(Duration::from_millis(2));
    }
    println!("{:44} {:.1?}", "open History with 100,000 games", opened.elapsed());
    window.report("frame: History");
    Ok(())
}
