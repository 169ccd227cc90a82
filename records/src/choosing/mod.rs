//! Choosing a game: how each would be played by this company, which to show first, and which to propose.
//! The catalogue and set-up both ask [`Offer::new`], so a tile promises what set-up then opens on.

mod draft;
mod order;

use engine::{Meta, OptionSpec, Passing, Plan, Preset, Setup};

pub use draft::Draft;
pub use order::{shortlist, sort};

/// The longest game that counts as short.
pub const SHORT_MINUTES: u16 = 15;
/// With children, a game for older players than this is tucked away.
pub const CHILD_AGE: u8 = 8;
/// The guess at how many people there are, until they have said.
pub const FIRST_COMPANY: usize = 3;

/// How many people there are, and how that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum People {
    /// Nobody has said.
    #[default]
    Unknown,
    /// The current company has this many. Somebody may have come or gone since, so no game is hidden for it.
    Company(usize),
    /// They have just said so, in the catalogue.
    Counted(usize),
}

impl People {
    /// The number, however it is known.
    pub fn count(self) -> Option<usize> {
        match self {
            People::Unknown => None,
            People::Company(count) | People::Counted(count) => Some(count),
        }
    }
}

/// Who is here, and what they have asked of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    /// How many they are.
    pub people: People,
    /// They have [`SHORT_MINUTES`].
    pub short: bool,
    /// They mustn't disturb anybody.
    pub quiet: bool,
    /// There are children among them.
    pub children: bool,
}

/// What the phone knows of this company and one game.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// How the game was last set up by hand.
    pub draft: Option<Draft>,
    /// Whether they should be taught it: none of them has played it, or chose that set-up.
    pub are_newcomers: bool,
}

/// How a game takes a company of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It is at its best with so many.
    Best,
    /// It takes them, or their number isn't known.
    Suits,
    /// This many bots make up the number.
    WithBots(usize),
    /// It needs this many more people.
    Short(usize),
    /// This many would sit out.
    Over(usize),
}

impl Fit {
    /// For `people`, under a preset or under whichever takes the fewest.
    pub fn of(meta: &Meta, preset: Option<&Preset>, people: usize) -> Fit {
        let (fewest, most) = (fewest_seats(meta, preset), *meta.seats.end());
        match people {
            _ if people > most => Fit::Over(people - most),
            _ if people < fewest && meta.bots.is_empty() => Fit::Short(fewest - people),
            _ if people < fewest => Fit::WithBots(fewest - people),
            _ if meta.best_with.contains(&people) => Fit::Best,
            _ => Fit::Suits,
        }
    }

    /// Whether all of them can play, with nobody else.
    pub fn is_playable(self) -> bool {
        !matches!(self, Fit::Short(_) | Fit::Over(_))
    }

    /// Whether the game is listed for people who have counted themselves: one more may well be found.
    pub fn is_within_reach(self) -> bool {
        self.is_playable() || self == Fit::Short(1)
    }
}

/// How an offer differs from the way that the game is usually set up on this phone.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// It is this other preset.
    Preset(&'static Preset),
    /// An option is lower, so that the game is short.
    Length,
}

/// A game as this company would play it.
#[derive(Clone, Debug)]
pub struct Offer<'a> {
    /// The game.
    pub meta: &'a Meta,
    /// Its options, with no players yet.
    pub setup: Setup,
    /// What was changed to suit the company.
    pub change: Option<Change>,
    /// How it takes their number.
    pub fit: Fit,
    /// How long it will take them.
    pub minutes: u16,
    /// How much the phone will be passed.
    pub passing: Passing,
}

impl<'a> Offer<'a> {
    /// The usual set-up if it meets the `wishes`; or else a shorter game of it, or another preset, that does.
    /// If none does, quiet counts for most, then the company's size, and then time.
    ///
    /// Children start on a preset that is made for them, and on a short game of it, unless it was set up with them.
    pub fn new(meta: &'a Meta, wishes: Wishes, past: &Past) -> Offer<'a> {
        let usual = past.draft.as_ref().map_or_else(|| Setup::new(meta, Vec::new()), |draft| draft.setup(meta));
        let offer = |setup, change| Offer::of(meta, wishes, setup, change);
        let switched = |preset: &'static Preset| {
            let mut setup = usual.clone();
            setup.choose(meta, preset.id);
            offer(setup, Some(Change::Preset(preset)))
        };

        let presets = || meta.presets.iter();
        let teaching = presets().find(|preset| preset.teaches && past.are_newcomers && preset.id != usual.preset);
        let suit_children = wishes.children && !past.draft.as_ref().is_some_and(|draft| draft.children);
        let gentle = presets().find(|preset| suit_children && preset.age.is_some() && preset.id != usual.preset);
        let mut ways: Vec<_> = gentle.into_iter().chain(teaching).map(switched).collect();
        ways.push(offer(usual.clone(), None));
        ways.extend(presets().filter(|preset| preset.id != usual.preset && !preset.teaches).map(switched));

        // A preset that was picked by hand stays for a company that is too small for it, which is offered guests.
        let stands = past.draft.is_some() && !matches!(wishes.people, People::Counted(_));
        let faults = |way: &Offer| {
            let missing = match way.fit {
                Fit::Short(missing) if !(stands && way.setup.preset == usual.preset) => missing,
                _ => 0,
            };
            (way.is_too_loud(wishes), missing, way.is_too_long(wishes))
        };
        // Time alone doesn't move children to another preset, which might be chess with clocks.
        let hurried = Wishes { short: wishes.short || suit_children, ..wishes };
        let best = ways.into_iter().map(|way| way.shortened(hurried)).min_by_key(faults);
        best.unwrap_or_else(|| offer(usual.clone(), None))
    }

    /// Whether the catalogue lists it.
    pub fn meets(&self, wishes: Wishes) -> bool {
        let is_wrong_size = matches!(wishes.people, People::Counted(_)) && !self.fit.is_within_reach();
        !(is_wrong_size || self.is_too_loud(wishes) || self.is_too_long(wishes))
    }

    /// From what age it is likely to be enjoyed, with a grown-up's help.
    pub fn age(&self) -> u8 {
        self.meta.preset(&self.setup.preset).and_then(|preset| preset.age).unwrap_or(self.meta.age)
    }

    /// Whether the catalogue tucks it away, and doesn't pick it.
    pub fn is_too_old(&self, wishes: Wishes) -> bool {
        wishes.children && self.age() > CHILD_AGE
    }

    fn of(meta: &'a Meta, wishes: Wishes, setup: Setup, change: Option<Change>) -> Offer<'a> {
        let (preset, people) = (meta.preset(&setup.preset), wishes.people.count());
        let seats = people.unwrap_or(FIRST_COMPANY).max(fewest_seats(meta, preset)).min(*meta.seats.end());
        let fit = people.map_or(Fit::Suits, |people| Fit::of(meta, preset, people));
        let (minutes, passing) = (minutes(meta, &setup, seats), passing(meta, &setup, seats));
        Offer { meta, setup, change, fit, minutes, passing }
    }

    /// The longest game of this preset that is short enough. What the preset itself sets is left alone.
    fn shortened(self, wishes: Wishes) -> Offer<'a> {
        if !self.is_too_long(wishes) {
            return self;
        }
        let (meta, preset) = (self.meta, self.meta.preset(&self.setup.preset));
        let is_free = |option: &&OptionSpec| {
            meta.length_options.contains(&option.id)
                && option.applies(meta, &self.setup.options)
                && !preset.is_some_and(|preset| preset.values.iter().any(|(id, _)| *id == option.id))
        };
        for option in meta.options.iter().filter(is_free) {
            for value in option.values().iter().rev() {
                let mut setup = self.setup.clone();
                setup.options.insert(option.id.into(), value.clone());
                let shorter = Offer::of(meta, wishes, setup, self.change.or(Some(Change::Length)));
                if !shorter.is_too_long(wishes) {
                    return shorter;
                }
            }
        }
        self
    }

    fn is_too_loud(&self, wishes: Wishes) -> bool {
        wishes.quiet && (!self.meta.quiet || self.meta.preset(&self.setup.preset).is_some_and(|preset| preset.loud))
    }

    fn is_too_long(&self, wishes: Wishes) -> bool {
        wishes.short && self.minutes > SHORT_MINUTES
    }
}

/// `setup` made as long as `other`; or nothing, if it is already or their presets differ.
pub fn with_length_of(meta: &Meta, setup: &Setup, other: &Setup) -> Option<Setup> {
    let mut changed = setup.clone();
    for &id in meta.length_options {
        if let Some(value) = other.options.get(id) {
            changed.options.insert(id.into(), value.clone());
        }
    }
    (setup.preset == other.preset && changed.options != setup.options).then_some(changed)
}

/// The game that `lesson` teaches, with the same players and house rules; or nothing, if it is no lesson.
pub fn real_game(meta: &Meta, lesson: &Setup) -> Option<Setup> {
    meta.preset(&lesson.preset).filter(|preset| preset.teaches)?;
    let mut setup = lesson.clone();
    setup.choose(meta, meta.presets.iter().find(|preset| !preset.teaches)?.id);
    Some(setup)
}

/// The fewest seats under a preset, or under whichever takes the fewest.
pub fn fewest_seats(meta: &Meta, preset: Option<&Preset>) -> usize {
    preset.map_or(0, |preset| preset.fewest).max(*meta.seats.start())
}

/// How long a game of so many `seats` will take, rounded so as not to look surer than it is.
pub fn minutes(meta: &Meta, setup: &Setup, seats: usize) -> u16 {
    let exact = (meta.minutes)(&plan(setup, seats));
    let step = if exact < 60.0 { 5.0 } else { 15.0 };
    ((exact / step).round().max(1.0) * step) as u16
}

/// How much the phone will be passed in it.
pub fn passing(meta: &Meta, setup: &Setup, seats: usize) -> Passing {
    if meta.secrets { (meta.passing)(&plan(setup, seats)) } else { Passing::Never }
}

fn plan(setup: &Setup, seats: usize) -> Plan<'_> {
    Plan { seats, preset: &setup.preset, options: &setup.options }
}
