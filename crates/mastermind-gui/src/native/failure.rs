//! Why no window could be opened.

use std::fmt;

/// Libraries that are loaded at run time: words in the error when one is missing, and the Debian
/// packages that have it.
const LIBRARIES: [(&str, &str); 4] = [
    ("xkbcommon-x11", "libxkbcommon-x11-0"),
    ("xkbcommon", "libxkbcommon0"),
    ("xlib's shared libraries", "libx11-6, libx11-xcb1, libxcursor1 and libxi6"),
    ("wayland library could not be loaded", "libwayland-client0 and libwayland-egl1"),
];

#[derive(Debug, PartialEq)]
pub(super) enum Failure {
    MissingLibrary(&'static str),
    NoDisplay(String),
    NoOpenGl(String),
    Other(String),
}

impl Failure {
    /// Some libraries panic when they can't be loaded, so this takes any message.
    pub(super) fn missing_library(message: &str) -> Option<Self> {
        let found = LIBRARIES.iter().find(|(words, _)| message.contains(words));
        found.map(|&(_, packages)| Self::MissingLibrary(packages))
    }
}

impl From<eframe::Error> for Failure {
    fn from(error: eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
        let message = error.to_string();
        // What comes before is a place in the library's source, or a dump of its settings.
        let cause = message.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
        Self::missing_library(&message).unwrap_or_else(|| match error {
            WinitEventLoop(winit::error::EventLoopError::ExitFailure(_)) => {
                Self::Other("the connection to the display was lost".to_owned())
            }
            WinitEventLoop(_) => Self::NoDisplay(cause.to_owned()),
            Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => Self::NoOpenGl(cause.to_owned()),
            _ => Self::Other(cause.to_owned()),
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingLibrary(packages) => {
                write!(f, "A system library is missing. On Debian or Ubuntu, install {packages}.")
            }
            Self::NoDisplay(cause) => {
                write!(f, "There is no display to open a window on ({cause}).")
            }
            Self::NoOpenGl(cause) => write!(
                f,
                "The window needs OpenGL 2, which this display doesn't offer ({cause}). Its \
                 driver may be missing: on Debian or Ubuntu, libgl1, libegl1 and libgl1-mesa-dri."
            ),
            Self::Other(cause) => write!(f, "The window failed: {cause}."),
        }?;
        f.write_str(" To play in the terminal, run: mastermind")
    }
}

impl std::error::Error for Failure {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_blamed_on_its_own_cause() {
        let old_driver = eframe::Error::OpenGL("egui_glow requires opengl 2.0+".to_owned().into());
        assert!(matches!(old_driver.into(), Failure::NoOpenGl(_)));
        let lost = eframe::Error::WinitEventLoop(winit::error::EventLoopError::ExitFailure(1));
        assert!(matches!(lost.into(), Failure::Other(_)));
        assert_eq!(
            Failure::missing_library("Library libxkbcommon-x11.so could not be loaded."),
            Some(Failure::MissingLibrary("libxkbcommon-x11-0"))
        );
    }
}
