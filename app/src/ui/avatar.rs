//! Players' pictures and names.

use engine::{Player, Seat};
use leptos::prelude::*;
use records::avatars::AVATARS;
use records::names::{self, Label};

use crate::text;

const TINTS: [&str; 6] = ["#fbe0c3", "#9db8d9", "#c9b3dd", "#f3c969", "#a9cf9f", "#f2b8b5"];

/// The players of a match, by seat, with names that tell them apart.
#[derive(Clone, PartialEq)]
pub struct Players(pub Vec<Player>, Vec<Label>);

impl Players {
    pub fn new(players: Vec<Player>) -> Players {
        let labels = names::labels(&players, &animal);
        Players(players, labels)
    }

    /// The player in a seat, or a blank one, since a damaged log may name a seat that isn't there.
    pub fn get(&self, seat: Seat) -> Player {
        self.0.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn name(&self, seat: Seat) -> String {
        self.1.get(seat.index()).map_or_else(|| name(&self.get(seat)), |label| label.full.clone())
    }

    /// The name for a narrow place, where its end may be cut off.
    pub fn short_name(&self, seat: Seat) -> String {
        self.1.get(seat.index()).map_or_else(|| self.name(seat), |label| label.short.clone())
    }

    /// Everybody's names, in seat order.
    pub fn all_names(&self) -> Vec<String> {
        self.1.iter().map(|label| label.full.clone()).collect()
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.0.get(seat.index()).is_none_or(|player| player.bot.is_none())
    }

    /// These seats' names as a list: "Anna, Boris and Vera".
    pub fn names(&self, seats: &[Seat]) -> String {
        text::listed(seats.iter().map(|&seat| self.name(seat)).collect())
    }
}

/// The name that was typed, or else the animal in the picture.
fn name(player: &Player) -> String {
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

/// The address of a player's picture, and the colour behind it.
pub fn look(player: &Player) -> (String, &'static str) {
    let picture = picture(player);
    (format!("avatars/{}.svg", AVATARS[picture]), TINTS[picture % TINTS.len()])
}

#[component]
pub fn Avatar(player: Player) -> impl IntoView {
    let (image, tint) = look(&player);
    view! {
        <span class="avatar" style:background-color=tint>
            // Lazily, since each picture is a document to build, which would hold the screen's paint up.
            <img loading="lazy" src=image alt="" draggable="false" />
            {player.bot.map(|_| view! { <img class="robot" src="avatars/robot.svg" alt=t!("bot") /> })}
        </span>
    }
}

/// A group at a glance: its first few pictures, overlapping.
#[component]
pub fn Faces(players: Vec<Player>) -> impl IntoView {
    let faces = players.into_iter().take(3).map(|player| view! { <Avatar player /> }).collect_view();
    view! { <span class="faces" aria-hidden="true">{faces}</span> }
}
