//! The time, which tests can set.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use web_time::Instant;

/// Where the time comes from.
pub trait Clock {
    /// The moment, as a calendar has it.
    fn now(&self) -> Timestamp;
    /// The player's time zone.
    fn zone(&self) -> TimeZone;
    /// The time since some fixed moment. Setting the calendar doesn't move it.
    fn elapsed(&self) -> Duration;

    /// The local date of a moment.
    fn date_of(&self, moment: Timestamp) -> Date {
        moment.to_zoned_datetime(self.zone()).date()
    }

    /// The local date.
    fn today(&self) -> Date {
        self.date_of(self.now())
    }
}

/// The device's own clock.
#[derive(Clone, Debug)]
pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn zone(&self) -> TimeZone {
        // `TZ=CET-1CEST` names summer time but not its dates. The C library then takes those of
        // the United States, and so does this.
        let with_dates = || TimeZone::posix(&(std::env::var("TZ").ok()? + ",M3.2.0,M11.1.0")).ok();
        TimeZone::try_system().ok().or_else(with_dates).unwrap_or(TimeZone::UTC)
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// A time as a clock shows it: "1:05" or "2:01:05".
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}
