# List the recipes
default:
    @just --list --unsorted

# Play in the terminal
play *args:
    cargo run --release -- {{ args }}

# Play in a window
gui *args:
    cargo run --release -p mastermind-gui -- {{ args }}

# Run every test; no display is needed
test:
    cargo test --workspace

# Check formatting, lints and documentation
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps

# Time the programs and check their answers (sections: see docs/solver.md)
bench *sections:
    cargo build --release --workspace
    "${CARGO_TARGET_DIR:-target}/release/mastermind-bench" {{ sections }}

# Retake the pictures in assets/ (needs xvfb, xdotool and imagemagick)
screenshots:
    cargo build --workspace
    xvfb-run -a -s "-screen 0 1280x1024x24" scripts/screenshots "${CARGO_TARGET_DIR:-target}/debug"

# Pack both programs, manual pages, completions, icon and desktop entry into target/dist
dist:
    cargo build --release --locked -p mastermind-cli -p mastermind-gui
    scripts/dist "${CARGO_TARGET_DIR:-target}"
