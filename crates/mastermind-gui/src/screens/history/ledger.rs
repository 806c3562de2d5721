//! The stored games with their figures, which are worked out when games change and not per frame.

use std::cmp::Reverse;

use mastermind_app::{Dailies, GameNumber, History, Player, Progress, Record, Stats, StoreError};
use mastermind_core::Rules;

/// Points in the line of costs: few enough that a trend shows through single games.
const POINTS: usize = 20;
/// While grades keep arriving, the progress is worked out at most this often.
const REFRESH_AFTER: f64 = 1.0;

pub(super) struct Ledger {
    pub(super) history: History,
    pub(super) progress: Progress,
    /// These two follow from `progress`, but take a pass over all its games.
    pub(super) progress_figures: [(&'static str, String); 3],
    pub(super) line: Vec<f64>,
    pub(super) stats: Vec<(Rules, Stats)>,
    pub(super) dailies: Dailies,
    is_stale: bool,
    next_refresh: f64,
}

impl Ledger {
    pub(super) fn read(player: &Player) -> Result<Self, StoreError> {
        let history = player.history()?;
        let progress = Progress::of(&history.records);
        Ok(Self {
            progress_figures: progress.figures(),
            line: progress.line(POINTS),
            progress,
            stats: Stats::by_rules(&history.records),
            dailies: Dailies::of(&history.records, player.clock().today()),
            history,
            is_stale: false,
            next_refresh: 0.0,
        })
    }

    /// Takes in a game's new grades or mark. The progress follows at the next refresh.
    pub(super) fn update(&mut self, record: Record) {
        if let Some(place) = self.place(record.number) {
            self.is_stale |= self.history.records[place] != record;
            self.history.records[place] = record;
        }
    }

    pub(super) fn remove(&mut self, number: GameNumber) {
        let Some(place) = self.place(Some(number)) else { return };
        self.history.records.remove(place);
        self.stats = Stats::by_rules(&self.history.records);
        self.dailies = Dailies::of(&self.history.records, self.dailies.today);
        (self.is_stale, self.next_refresh) = (true, 0.0);
    }

    /// Brings the progress up to date, or returns the time at which it will.
    pub(super) fn refresh(&mut self, now: f64) -> Option<f64> {
        if self.is_stale && now >= self.next_refresh {
            self.progress = Progress::of(&self.history.records);
            self.progress_figures = self.progress.figures();
            self.line = self.progress.line(POINTS);
            (self.is_stale, self.next_refresh) = (false, now + REFRESH_AFTER);
        }
        self.is_stale.then_some(self.next_refresh)
    }

    fn place(&self, number: Option<GameNumber>) -> Option<usize> {
        self.history.records.binary_search_by_key(&Reverse(number), |it| Reverse(it.number)).ok()
    }
}
