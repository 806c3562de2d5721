//! Choosing the colors of one's own box.

use egui::{TextEdit, Ui, vec2};
use mastermind_core::{Look, Palette, Rules};

use crate::layout::control_height;
use crate::widgets::{PegStyle, all_pegs, look_picker, one_of, soft};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Standard,
    SixColorBox,
    Own,
}

pub(super) struct ColorPicker {
    palette: Palette,
    /// The player's own list as typed, while it is being made.
    own: Option<String>,
    refusal: Option<String>,
}

impl ColorPicker {
    pub(super) fn new(palette: Palette) -> Self {
        Self { palette, own: None, refusal: None }
    }

    pub(super) fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Why the player's own list can't be used as it stands.
    pub(super) fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// Goes back to the last list that made a palette.
    pub(super) fn drop_unfinished(&mut self) {
        (self.own, self.refusal) = (None, None);
    }

    pub(super) fn summary(&self, rules: Rules) -> &'static str {
        match self.source(rules) {
            Source::Standard if rules.is_digit_game() => "digits",
            Source::Standard => "the usual colors",
            Source::SixColorBox => "the six-color box",
            Source::Own => "your own",
        }
    }

    /// A palette sets the number of colors in the `rules`.
    pub(super) fn show(&mut self, ui: &mut Ui, rules: &mut Rules) {
        let sources = [
            (Source::Standard, "Usual"),
            (Source::SixColorBox, "Box of six"),
            (Source::Own, "Your own"),
        ];
        let source = self.source(*rules);
        match one_of(ui, source, sources) {
            Some(Source::Own) => self.read(self.list(), rules),
            Some(ready) => {
                self.own = None;
                let is_box = ready == Source::SixColorBox;
                self.choose(
                    if is_box { Palette::six_color_box() } else { Palette::default() },
                    rules,
                );
            }
            None => {}
        }
        if source == Source::Own
            && let Some(list) = own_list(ui, self.list())
        {
            self.read(list, rules);
        }
        if self.refusal.is_none() {
            all_pegs(ui, &PegStyle::new(&self.palette, *rules, true), *rules);
        }
    }

    fn source(&self, rules: Rules) -> Source {
        match self.palette.under(rules) {
            _ if self.own.is_some() => Source::Own,
            shown if shown.color_count().is_none() => Source::Standard,
            shown if shown == Palette::six_color_box() => Source::SixColorBox,
            _ => Source::Own,
        }
    }

    fn list(&self) -> String {
        let chosen = || self.palette.color_count().map(|_| self.palette.to_string());
        self.own.clone().or_else(chosen).unwrap_or_default()
    }

    fn read(&mut self, list: String, rules: &mut Rules) {
        let is_begun = list.contains([',', ' ', '-', '–']);
        match list.parse() {
            Ok(palette) => self.choose(palette, rules),
            Err(_) if !is_begun => self.refusal = Some("Choose at least two colors.".to_owned()),
            Err(error) => self.refusal = Some(error.to_string()),
        }
        self.own = Some(list);
    }

    fn choose(&mut self, palette: Palette, rules: &mut Rules) {
        let colors = palette.color_count().unwrap_or(rules.colors().len());
        let resized = Rules::new(rules.pegs(), colors, rules.turns(), rules.repeats());
        self.refusal = resized.as_ref().err().map(ToString::to_string);
        if let Ok(resized) = resized {
            (self.palette, *rules) = (palette, resized.with_hard(rules.is_hard()));
        }
    }
}

/// Returns the list if a peg or a key has changed it.
fn own_list(ui: &mut Ui, mut list: String) -> Option<String> {
    const NAME: &str = "Your colors";
    soft(ui, "Pick your box's colors in order, or type their names or a range such as A-F.");
    let items: Vec<&str> = list.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
    let place = |look: Look| {
        let names = items.iter().map(|item| item.split_once('=').map_or(*item, |(_, name)| name));
        names.into_iter().position(|name| name.eq_ignore_ascii_case(look.name()))
    };
    let picked = look_picker(ui, place).map(|look| {
        let mut items = items.clone();
        match place(look) {
            Some(place) => _ = items.remove(place),
            // A range has no place for a name.
            None if list.parse().is_ok_and(|it: Palette| !it.has_names()) => {
                items = vec![look.name()];
            }
            None => items.push(look.name()),
        }
        items.join(", ")
    });
    let field = TextEdit::singleline(&mut list)
        .hint_text(NAME)
        .char_limit(300)
        .desired_width(f32::INFINITY)
        .margin(vec2(10.0, (control_height(ui.ctx()) - 18.0) / 2.0));
    let is_typed = ui.add(field).accessible_name(NAME).changed();
    picked.or(is_typed.then_some(list))
}
