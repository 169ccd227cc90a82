//! The board between its two players, and the buttons that are neither's own.

use engine::Seat;
use engine::games::chess::{Action, Chess, Claim, Table};
use engine::kit::chess::Colour;
use icondata_lu::{LuArrowUpDown, LuPause};
use leptos::prelude::*;

use super::side;
use crate::contract::{Actions, Play};
use crate::ui::avatar::Players;
use crate::ui::chess::{Board, BoardInput, Gesture, Offer, Picture, ending_words, move_words};
use crate::ui::controls::{Confirm, Round};

/// What the parts of the screen share.
#[derive(Clone, Copy)]
pub struct Room {
    pub play: Play<Chess>,
    pub table: Memo<Table>,
    /// The side whose first rank is at the bottom of the screen.
    pub bottom: RwSignal<Colour>,
    /// Who has their menu open.
    pub in_menu: RwSignal<Option<Seat>>,
}

impl Room {
    pub fn is_person(self, seat: Seat) -> bool {
        self.play.players.read().is_person(seat)
    }

    /// The person who may move now.
    fn mover(self) -> Option<Seat> {
        Some(self.table.read().mover()).filter(|&seat| self.is_person(seat) && self.play.live.get())
    }
}

/// White, unless only Black is a person.
pub fn nearest(table: &Table, players: &Players) -> Colour {
    Colour::BOTH.into_iter().find(|&colour| players.is_person(table.seat(colour))).unwrap_or(Colour::White)
}

pub fn screen(play: Play<Chess>) -> AnyView {
    let (table, in_menu) = (Memo::new(move |_| play.view.read().table.clone()), RwSignal::new(None));
    let bottom = RwSignal::new(untrack(|| match play.face_to_face.map(|[near, _]| near).or(play.followed()) {
        Some(near) => table.read().colour(near),
        None => nearest(&table.read(), &play.players.read()),
    }));
    let room = Room { play, table, bottom, in_menu };
    play.address(Signal::derive(move || in_menu.get().unwrap_or_else(|| table.read().mover())));
    Effect::new(move || table.with(Table::deadline).into_iter().for_each(|at| play.clock.set_alarm.run(at)));

    let picture = Memo::new(move |_| {
        let line = &table.read().line;
        Picture::of(line.position(), bottom.get(), line.moves().last().copied())
    });
    let offer = Memo::new(move |_| match (room.mover(), *table.read().line.position()) {
        (Some(_), position) => Offer::Moves(position.turn(), position.moves()),
        (None, _) => Offer::Nothing,
    });
    let on_gesture = Callback::new(move |gesture| {
        if let (Gesture::Move(played), Some(seat)) = (gesture, untrack(|| room.mover())) {
            play.act_as(seat, Action::Move(played));
        }
    });
    let facing = move || play.face_to_face.map(|_| ["black", "white"][bottom.get().index()]);
    let claim = Memo::new(move |_| room.mover().zip(table.read().line.claim()));
    let has_clock = table.read_untracked().clock.is_some();
    let pause = has_clock.then(|| {
        let is_stopped = Signal::derive(move || table.read().deadline().is_none() || play.clock.is_paused());
        view! { <Round icon=LuPause label=t!("timer-pause") disabled=is_stopped on_tap=move || play.clock.pause.run(true) /> }
    });
    let flip = play.face_to_face.is_none().then(|| {
        view! { <Round icon=LuArrowUpDown label=t!("chessboard-flip") on_tap=move || bottom.update(|side| *side = !*side) /> }
    });

    view! {
        {side::side(room, Colour::White)}
        <section class="board" data-opposite=facing>
            <Board input=BoardInput::new(picture, offer, on_gesture) label=t!("chess-board") />
        </section>
        {side::side(room, Colour::Black)}
        <Actions>
            {pause}
            {flip}
            {move || claim.get().map(|(seat, claim)| claim_button(room, seat, claim))}
        </Actions>
    }
    .into_any()
}

fn claim_button(room: Room, seat: Seat, Claim { ending, by_playing }: Claim) -> AnyView {
    let position = *room.table.read_untracked().line.position();
    let question = match by_playing.and_then(|played| Some((position.at(played.source()?)?.kind, played))) {
        Some((kind, played)) => t!("chess-claim-by-move", played = move_words(kind, played)),
        None => t!("chess-claim-sure", why = ending_words(ending)),
    };
    view! { <Confirm label=t!("chess-claim") question on_confirm=move || room.play.act_as(seat, Action::Claim) /> }
        .into_any()
}
