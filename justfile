# List the recipes
default:
    @just --list --unsorted

# Play in the terminal
play *args:
    cargo run --release -- {{ args }}

# Play in a window
gui *args:
    cargo run --release -p mastermind-gui -- {{ args }}

# Build the web page into target/web; the first run fetches the wasm tools
web:
    scripts/web

# Play in a browser, at http://127.0.0.1:8000
serve port="8000": web
    python3 -m http.server --bind 127.0.0.1 --directory "${CARGO_TARGET_DIR:-target}/web" {{ port }}

# Lint the page and test it in a browser (needs chromium and npm)
test-web *args:
    scripts/test-web {{ args }}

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

# Pack both programs, manual pages, completions, icon, desktop entry and licenses into target/dist
dist:
    cargo build --release --locked -p mastermind-cli -p mastermind-gui
    scripts/dist "${CARGO_TARGET_DIR:-target}"
