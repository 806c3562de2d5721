//! The `console` examples in the manual. `TRYCMD=overwrite` brings their output up to date.

#[test]
fn the_examples_print_what_the_manual_shows() {
    let home = tempfile::tempdir().unwrap();
    trycmd::TestCases::new()
        .env("MASTERMIND_HOME", home.path().to_str().unwrap())
        .case("../../docs/cli.md")
        .case("../../docs/playing.md")
        .case("../../docs/solver.md")
        .run();
}
