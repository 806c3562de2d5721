//! Tests that cross crates. They are in `tests/`, and their cases in `cases/`.
