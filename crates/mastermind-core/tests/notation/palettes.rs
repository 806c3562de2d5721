//! Other people's colors.

use mastermind_core::{Color, Look, Palette, Pins, Rules, counted};

use crate::said;

fn palette(text: &str) -> Palette {
    text.parse().unwrap()
}

#[test]
fn a_name_is_typed_whole_by_its_start_its_letter_or_its_place() {
    let read = |text| Palette::six_color_box().read(text, Rules::CLASSIC);
    for text in ["red blue white black", "re blu wh bla", "rbwk", "1256", "R, 2, White, K"] {
        assert_eq!(said(read(text)), "1256", "{text}");
    }
    assert!(said(read("red red red bl")).contains("could be blue or black"));
    assert!(said(read("1237")).contains("1 to 6"));
    let secret = read("yellow red red green").unwrap();
    assert_eq!(secret.score(read("red red yellow black").unwrap()), Pins { black: 1, white: 2 });
}

#[test]
fn a_shared_initial_stands_for_neither_color() {
    let rules = Rules::new(2, 3, 1, true).unwrap();
    let refusal = said(palette("blue,black,red").read("br", rules));
    assert!(refusal.contains("1 for blue and 2 for black"), "{refusal}");
}

#[test]
fn a_range_is_read_and_written_in_its_own_symbols_only() {
    let from_zero = palette("0-5");
    let code = from_zero.read("0 1 5 5", Rules::CLASSIC).unwrap();
    assert_eq!((code.to_string(), from_zero.write(code)), ("1266".into(), "0155".into()));
    assert!(from_zero.read("1266", Rules::CLASSIC).is_err());
    assert!(palette("A-F").read("1234", Rules::CLASSIC).is_err());
    let no_repeats = Rules::new(4, 6, 1, false).unwrap();
    assert!(said(palette("A-F").read("ABCA", no_repeats)).starts_with("The A is there twice"));
}

#[test]
fn a_palette_reads_back_from_its_text() {
    for text in
        ["standard", "A-F", "0-9", "R,G,B,Y", "b=blue,black,light-green", "x=x,y=yellow,z=yak"]
    {
        assert_eq!(palette(&palette(text).to_string()), palette(text), "{text}");
    }
    assert_eq!(palette(" Red, Blue,green,yellow,white, K=Black,"), Palette::six_color_box());
    assert_eq!(Palette::six_color_box().to_string(), "red,blue,green,yellow,white,k=black");
}

#[test]
fn a_bad_palette_names_its_cause() {
    for (text, cause) in [
        ("red,blue,Red", "\"red\" twice"),
        ("k=black,k=pink", "\"k\" twice"),
        ("aa,bb,cc,dd,ee,ff,gg,hh,ii,jj,kk", "2 to 10 colors, not 11"),
        ("A-Z", "not 26"),
        ("red", "not 1"),
        ("", "not 0"),
        ("F-A", "isn't a range"),
        ("0-F", "isn't a range"),
        ("red,\x1b[2Jblue", "\\u{1b}"),
        ("red,,blue", "can't be a color's name"),
        ("red,2", "can't be a color's name"),
        ("red,bk=black", "one letter"),
    ] {
        let message = said(text.parse::<Palette>());
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn every_name_gets_a_look_of_its_own() {
    let fruit = palette("lemon,light-blue,blue,grey,brown");
    let looks: Vec<Look> = Color::ALL[..5].iter().filter_map(|&color| fruit.look(color)).collect();
    assert_eq!(looks, [Look::Green, Look::Orange, Look::Blue, Look::Silver, Look::Brown]);
}

#[test]
fn a_game_with_other_colors_falls_back_to_the_default() {
    let six = Palette::six_color_box();
    assert_eq!(six.under(Rules::CLASSIC), six);
    assert_eq!(six.under(Rules::STANDARD), Palette::default());
    let digits = six.under(Rules::BULLS_AND_COWS);
    assert_eq!((digits.name(Color::Maroon), digits.look(Color::Maroon)), ("0", None));
}

#[test]
fn a_list_of_colors_has_any_length_but_only_colors_in_play() {
    let read = |text| Palette::default().read_colors(text, Rules::CLASSIC);
    assert_eq!(read("red, 12"), Ok(vec![Color::Red, Color::Blue, Color::Green]));
    assert!(read("yellow").unwrap_err().to_string().contains("isn't in this game"));
}

#[test]
fn large_counts_have_separators() {
    assert_eq!(counted(100_000_050, "code"), "100,000,050 codes");
    assert_eq!(counted(999, "guess"), "999 guesses");
}
