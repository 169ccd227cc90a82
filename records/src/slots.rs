//! The keys under which matches are stored: `<slot>:<game>`, and then perhaps `:<number>`.

/// How many finished and dismissed matches are kept.
pub const MOST_PAST: usize = 20;
/// How many bytes they may take between them: a fifth of Safari's storage.
pub const PAST_BYTES: usize = 500_000;
/// How the key of a [practice](engine::Setup::practice) match starts. It is no slot, so nothing lists or counts it.
pub(crate) const PRACTICE: &str = "practice:";

/// Where a match is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The one that its game opens.
    Open,
    /// It was unfinished when another took its place. Its number is the time of that.
    Previous,
    /// It was over when another took its place. Its number is the time of that.
    Finished,
    /// Somebody dismissed it unfinished. Its number is the time of that.
    Dismissed,
}

impl Slot {
    /// Every slot.
    pub const ALL: [Slot; 4] = [Slot::Open, Slot::Previous, Slot::Finished, Slot::Dismissed];

    /// The slot and the game's id, if `key` is a match's.
    pub fn of(key: &str) -> Option<(Slot, &str)> {
        let mut parts = key.split(':');
        let name = parts.next()?;
        Some((Slot::ALL.into_iter().find(|slot| slot.name() == name)?, parts.next()?))
    }

    /// Whether a match here may be dropped to make room.
    pub fn is_past(self) -> bool {
        matches!(self, Slot::Finished | Slot::Dismissed)
    }

    /// A game's key in this slot. The number 0 is left out.
    pub fn key(self, game: &str, number: u64) -> String {
        if number == 0 { format!("{}:{game}", self.name()) } else { format!("{}:{game}:{number}", self.name()) }
    }

    /// The first of a game's keys in this slot, from `number` on, that is free.
    pub fn vacancy(self, game: &str, number: u64, is_taken: &dyn Fn(&str) -> bool) -> String {
        let mut keys = (0..).map(|step| self.key(game, number.wrapping_add(step)));
        keys.find(|key| !is_taken(key)).unwrap_or_default()
    }

    /// How its keys start.
    pub fn name(self) -> &'static str {
        match self {
            Slot::Open => "save",
            Slot::Previous => "previous",
            Slot::Finished => "finished",
            Slot::Dismissed => "dismissed",
        }
    }
}

/// The number at the end of a match's key.
pub fn number(key: &str) -> u64 {
    key.split(':').nth(2).and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// Those of `keys` that are past matches', latest first.
pub fn past(keys: Vec<String>) -> Vec<String> {
    let mut past: Vec<String> = Vec::new();
    for key in keys.into_iter().filter(|key| Slot::of(key).is_some_and(|(slot, _)| slot.is_past())) {
        past.insert(past.partition_point(|other| number(other) > number(&key)), key);
    }
    past
}

/// Those of `keys` that are past matches' beyond [`MOST_PAST`] or [`PAST_BYTES`]. The latest is never one.
pub fn surplus(keys: Vec<String>, bytes: &dyn Fn(&str) -> usize) -> Vec<String> {
    let (mut past, mut total) = (past(keys), 0);
    let fits = |key: &&String| {
        total += bytes(key);
        total <= PAST_BYTES
    };
    let kept = past.iter().take(MOST_PAST).take_while(fits).count();
    past.split_off(kept.max(1).min(past.len()))
}
