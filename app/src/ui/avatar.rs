//! Players' pictures and names.

use engine::{Player, Seat};
use leptos::prelude::*;

use crate::text;

/// Each has a picture in `public/avatars` and a name in `shell.ftl`.
pub const AVATARS: [&str; 30] = [
    "fox", "bear", "owl", "frog", "tiger", "wolf", "penguin", "rabbit", "panda", "cat", "lion", "hedgehog", "dog",
    "koala", "raccoon", "zebra", "dolphin", "hamster", "parrot", "elephant", "crab", "giraffe", "bee", "dragon",
    "mouse", "shark", "octopus", "swan", "beaver", "eagle",
];
const TINTS: [&str; 6] = ["#fbe0c3", "#9db8d9", "#c9b3dd", "#f3c969", "#a9cf9f", "#f2b8b5"];

/// The players of a match, by seat.
#[derive(Clone, PartialEq)]
pub struct Players(pub Vec<Player>);

impl Players {
    /// A damaged log may name a seat that isn't there, so this never fails.
    pub fn get(&self, seat: Seat) -> Player {
        self.0.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn name(&self, seat: Seat) -> String {
        name(&self.get(seat))
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.0.get(seat.index()).is_none_or(|player| player.bot.is_none())
    }

    /// "Anna, Boris and Vera".
    pub fn names(&self, seats: &[Seat]) -> String {
        text::listed(seats.iter().map(|&seat| self.name(seat)).collect())
    }
}

/// What was typed, or else the animal in the picture.
pub fn name(player: &Player) -> String {
    match player.name.trim() {
        "" => animal(player),
        name => name.into(),
    }
}

pub fn animal(player: &Player) -> String {
    t!(format!("avatar-{}", AVATARS[picture(player)]))
}

fn picture(player: &Player) -> usize {
    AVATARS.iter().position(|avatar| *avatar == player.avatar).unwrap_or(0)
}

#[component]
pub fn Avatar(player: Player) -> impl IntoView {
    let picture = picture(&player);
    view! {
        <span class="avatar" style:background-color=TINTS[picture % TINTS.len()]>
            <img src=format!("avatars/{}.svg", AVATARS[picture]) alt="" draggable="false" />
            {player.bot.map(|_| view! { <img class="robot" src="avatars/robot.svg" alt=t!("bot") /> })}
        </span>
    }
}
