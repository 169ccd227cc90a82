//! A game described as data, from which the catalogue and the set-up form are drawn.

use std::ops::RangeInclusive;

use crate::pack::Pack;
use crate::{Joining, Level, OptionValue, OptionValues, Passing, Plan, Request};

/// What is known of a game before it starts.
#[derive(Debug)]
#[non_exhaustive]
pub struct Meta {
    /// The game's name in routes, storage keys and message keys.
    pub id: &'static str,
    /// Goes up, with a step in [`Upgrades`](crate::Upgrades), when old saves would no
    /// longer parse.
    pub version: u32,
    /// How many can play, bots included.
    pub seats: RangeInclusive<usize>,
    /// With how many people it is at its best. The catalogue leads with it for a company of that size.
    pub best_with: RangeInclusive<usize>,
    /// How long a game is likely to take. `docs/choosing.md` says what the estimates rest on.
    pub minutes: fn(&Plan) -> f32,
    /// The options that say how long it lasts, each with its shortest value first. A company in a hurry is offered less.
    pub length_options: &'static [&'static str],
    /// How much the phone changes hands, if the game has [secrets](Meta::secrets).
    pub passing: fn(&Plan) -> Passing,
    /// From what age it is likely to be enjoyed, with a grown-up's help.
    pub age: u8,
    /// Whether it can be played without disturbing a carriage.
    pub quiet: bool,
    /// Whether somebody who isn't playing may look at the host's screen. The table is told when they do.
    pub spectators: bool,
    /// When a latecomer begins to play; see [`Latecomers`](crate::Latecomers).
    pub joining: Joining,
    /// Whether screens or bots need every event since the deal, as for a map. If not, a long match
    /// forgets all but the latest 750 or so. If they do, its older events are packed instead, which
    /// keeps the save small as long as the same ones keep coming.
    pub whole_history: bool,
    /// Whether a match keeps a [journal](crate::Journal), so that it can be replayed once it is over.
    pub replays: bool,
    /// Whether anybody ever has anything to hide. If not, it is all played on the table.
    pub secrets: bool,
    /// Its bots, weakest first.
    pub bots: &'static [Level],
    /// The content packs that it asks for.
    pub packs: &'static [&'static Pack],
    /// Whether one of them is played with under these options, so that its themes and players' lists matter.
    pub uses_pack: fn(&OptionValues, &Pack) -> bool,
    /// The most that it asks of a pack at once under these options, if a list of one entry might not do.
    pub largest_request: fn(&OptionValues) -> Option<Request>,
    /// Its switches.
    pub options: &'static [OptionSpec],
    /// Its named sets of options. The first is the default.
    pub presets: &'static [Preset],
    /// Whether its folder has a picture for each preset. If not, set-up shows the game's tile beside each.
    pub illustrated: bool,
}

impl Meta {
    /// A quiet quarter-hour game for ages 7 and up, with no bots or options.
    pub const fn new(id: &'static str, seats: RangeInclusive<usize>) -> Meta {
        Meta {
            id,
            version: 1,
            best_with: *seats.start()..=*seats.end(),
            seats,
            minutes: |_| 15.0,
            length_options: &[],
            passing: |_| Passing::EachTurn,
            age: 7,
            quiet: true,
            spectators: false,
            joining: Joining::NextGame,
            whole_history: false,
            replays: false,
            secrets: true,
            bots: &[],
            packs: &[],
            uses_pack: |_, _| true,
            largest_request: |_| None,
            options: &[],
            presets: &[],
            illustrated: false,
        }
    }

    /// The preset with this id.
    pub fn preset(&self, id: &str) -> Option<&'static Preset> {
        self.presets.iter().find(|preset| preset.id == id)
    }

    /// The packs that are played with under these options.
    pub fn packs_in_use(&self, options: &OptionValues) -> Vec<&'static Pack> {
        self.packs.iter().copied().filter(|pack| (self.uses_pack)(options, pack)).collect()
    }

    /// The value of every option under a preset; the defaults if there is no such preset.
    pub fn values(&self, preset: &str) -> OptionValues {
        let defaults = self.options.iter().map(|option| (option.id, option.default_value()));
        let chosen = self.preset(preset).map_or(&[][..], |preset| preset.values).iter().cloned();
        let mut values = OptionValues::new();
        values.extend(defaults.chain(chosen).map(|(id, value)| (id.to_owned(), value)));
        values
    }
}

/// One switch in set-up.
#[derive(Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    /// The field of [`Game::Options`](crate::Game::Options) that it fills, in kebab case.
    pub id: &'static str,
    /// The values it takes.
    pub kind: OptionKind,
    /// Another option, and the values of it under which this one means something.
    pub needs: Option<(&'static str, &'static [OptionValue])>,
    /// From how many players on set-up suggests another value than the default, and that value's position.
    pub suggested: Option<(usize, usize)>,
}

/// The values that an option takes.
#[derive(Debug)]
#[non_exhaustive]
pub enum OptionKind {
    /// On or off; off by default.
    Switch,
    /// One of a few values.
    Choice {
        /// In the order they are shown.
        values: &'static [OptionValue],
        /// The position of the default.
        default: usize,
    },
}

impl OptionSpec {
    /// An option that is on or off.
    pub(crate) const fn switch(id: &'static str) -> OptionSpec {
        OptionSpec { id, kind: OptionKind::Switch, needs: None, suggested: None }
    }

    /// An option that is one of `values`, and by default the one at position `default`.
    pub const fn choice(id: &'static str, values: &'static [OptionValue], default: usize) -> OptionSpec {
        OptionSpec { id, kind: OptionKind::Choice { values, default }, needs: None, suggested: None }
    }

    /// Hides this option unless `other` has one of `values`.
    pub(crate) const fn needing(mut self, other: &'static str, values: &'static [OptionValue]) -> OptionSpec {
        self.needs = Some((other, values));
        self
    }

    /// Suggests the value at `position` to a table of at least `seats`.
    pub(crate) const fn suggesting(mut self, seats: usize, position: usize) -> OptionSpec {
        self.suggested = Some((seats, position));
        self
    }

    /// The value to suggest to a table of `seats`, unless `current` is neither that nor the default.
    pub fn suggestion(&self, seats: usize, current: &OptionValue) -> Option<&'static OptionValue> {
        let (_, position) = self.suggested.filter(|&(fewest, _)| seats >= fewest)?;
        self.values().get(position).filter(|&value| current == value || *current == self.default_value())
    }

    /// Every value it takes.
    pub fn values(&self) -> &'static [OptionValue] {
        match self.kind {
            OptionKind::Switch => &[OptionValue::OFF, OptionValue::ON],
            OptionKind::Choice { values, .. } => values,
        }
    }

    /// Its value when nobody has chosen one.
    pub fn default_value(&self) -> OptionValue {
        match self.kind {
            OptionKind::Switch => OptionValue::OFF,
            OptionKind::Choice { values, default } => values[default].clone(),
        }
    }

    /// Whether it means anything beside these values of `meta`'s other options.
    pub fn applies(&self, meta: &Meta, values: &OptionValues) -> bool {
        self.needs.is_none_or(|(other, wanted)| {
            values.get(other).is_some_and(|value| wanted.contains(value))
                && meta.options.iter().any(|option| option.id == other && option.applies(meta, values))
        })
    }
}

/// A named set of options.
#[derive(Debug)]
#[non_exhaustive]
pub struct Preset {
    /// Its name in saves and message keys.
    pub id: &'static str,
    /// Where it differs from the defaults.
    pub values: &'static [(&'static str, OptionValue)],
    /// Options that set-up shows once it is chosen, rather than folded away. The first preset has none.
    pub featured: &'static [&'static str],
    /// How many players set-up seats for it, where that is more than the game's fewest.
    pub fewest: usize,
    /// Whether it would disturb a carriage, in a game that can be [quiet](Meta::quiet).
    pub loud: bool,
    /// Whether a company that has never played the game starts on it.
    pub teaches: bool,
    /// The age that it suits, if it is made for children too young for the rest of the game. They are offered it first.
    pub age: Option<u8>,
}

impl Preset {
    /// A preset that features no options.
    pub const fn new(id: &'static str, values: &'static [(&'static str, OptionValue)]) -> Preset {
        Preset { id, values, featured: &[], fewest: 0, loud: false, teaches: false, age: None }
    }

    /// Takes at least this many players.
    pub(crate) const fn seating(mut self, fewest: usize) -> Preset {
        self.fewest = fewest;
        self
    }

    /// Is passed over when the players must be quiet.
    pub(crate) const fn aloud(mut self) -> Preset {
        self.loud = true;
        self
    }

    /// Is what newcomers start on.
    pub const fn teaching(mut self) -> Preset {
        self.teaches = true;
        self
    }

    /// Is what children start on, and suits them from this age.
    pub const fn for_children(mut self, age: u8) -> Preset {
        self.age = Some(age);
        self
    }

    /// Shows these options beside the preset.
    pub(crate) const fn featuring(mut self, options: &'static [&'static str]) -> Preset {
        self.featured = options;
        self
    }
}
