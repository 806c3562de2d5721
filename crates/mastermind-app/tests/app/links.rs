//! IDs and links, as people paste them.

use mastermind_app::Link;

use crate::id;

#[test]
fn an_id_is_found_in_a_link_a_sentence_or_a_shared_result() {
    for text in [
        " h2hww xkgj6\r\n",
        "#id=H2HWW-XKGJ6",
        "https://example.org/games/?from=chat#ID=h2hww-xkgj6&utm=1",
        "Try this (https://example.org/#id=H2HWW-XKGJ6).",
        "Mastermind 1/12\n⚫⚫⚫⚫\nGame ID: H2HWW-XKGJ6",
        "Mastermind 1/12\n⚫⚫⚫⚫\nhttps://example.org/#id=H2HWW-XKGJ6\n",
    ] {
        assert_eq!(text.parse(), Ok(Link::Game(id("6271"))), "{text}");
    }
    for link in [Link::Daily, Link::Game(id("1111"))] {
        assert_eq!(format!("https://example.org/{}", link.fragment()).parse(), Ok(link));
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    for (text, cause) in [
        ("https://example.org/", "should end in #id="),
        ("https://example.org/#", "should end in #id="),
        ("#id=H2HWW-XKGJ7", "typo"),
        ("#id=H2HWW", "not 5"),
        ("#id=<img>", "no \"<\""),
        ("#dail\u{7}é", r"dail\u{7}"),
    ] {
        let refusal = text.parse::<Link>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn no_cut_or_doubled_link_panics_or_leads_to_another_game() {
    let link: Vec<char> = "é://x#id=B92ZM-AJWTD-MY3AC&é#ID: ⚫".chars().collect();
    let right = "B92ZM-AJWTD-MY3AC".parse().unwrap();
    for from in 0..link.len() {
        for to in 0..link.len() {
            let text: String = link[..from].iter().chain(&link[to..]).collect();
            assert!(text.parse().ok().is_none_or(|link: Link| link == right), "{text}");
        }
    }
}
