# Drives the real window on the current X display. Scripts source this file and pass the folder
# that holds the programs as their first argument.

programs=$1
MASTERMIND_HOME=$(mktemp -d)
export MASTERMIND_HOME
trap 'close_window; rm -r "$MASTERMIND_HOME"' EXIT

open_window() {
    "$programs/mastermind-gui" "$@" &
    process=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Mastermind$')
    # With no window manager, keys arrive only after this.
    xdotool windowfocus --sync "$window" mousemove 1270 1000
    sleep 1
}

close_window() {
    if [[ -n ${process:-} ]]; then
        kill "$process"
        wait "$process" || true
        process=
    fi
}

press() {
    xdotool key --delay 150 "$@"
}

guess() {
    for code in "$@"; do
        xdotool type --delay 40 "$code"
        press Return
    done
}
