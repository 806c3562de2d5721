# Fetches the tools that the page and the license lists need, once each. Scripts source this file.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/mastermind-build
wasm=wasm32-unknown-unknown

# Runs a program of a crate: crate_tool CRATE VERSION PROGRAM [ARGUMENT...]
crate_tool() {
    local crate=$1 version=$2 program=$3 features=(--no-default-features)
    shift 3
    [[ $crate == cargo-about ]] && features=(--features cli)
    if [[ $("$tools/bin/$program" --version 2> /dev/null) != *" $version" ]]; then
        # They run for seconds, so full optimization would cost more time than it saves.
        CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off cargo install --locked \
            --root "$tools" --version "$version" --bin "$program" "${features[@]}" "$crate" >&2
    fi
    "$tools/bin/$program" "$@"
}

# Runs a command of fontTools.
fonttools() {
    local version=4.69.1
    local folder=$tools/fonttools-$version
    [[ -d $folder ]] || python3 -m pip install --quiet --target "$folder" fonttools==$version >&2
    PYTHONPATH=$folder python3 -m fontTools "$@"
}

# Runs a cargo command on the page's crate, with a compiler that has the wasm target.
wasm_cargo() (
    if [[ -d $(rustc --print target-libdir --target $wasm) ]]; then
        :
    elif [[ -d $tools/rust/lib/rustlib/$wasm ]]; then
        PATH=$tools/rust/bin:$PATH
    elif command -v rustup > /dev/null && rustup target add $wasm; then
        :
    elif command -v micromamba > /dev/null; then
        micromamba create -q -y -p "$tools/rust" -c conda-forge rust=1.96 "rust-std-$wasm=1.96"
        PATH=$tools/rust/bin:$PATH
    else
        echo "error: Rust's $wasm target is missing. Install it with your system's packages," \
            "or install rustup or micromamba and try again." >&2
        exit 1
    fi
    cargo "$1" --locked -p mastermind-web --profile wasm --target $wasm "${@:2}"
)
