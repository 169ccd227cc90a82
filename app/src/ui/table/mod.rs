//! The card table: people round its edge in their real order, each behind a fan of backs, and a game's cards in
//! the middle. It fills the `.board` that it is put in.

mod fan;
mod places;

use engine::Seat;
use icondata_lu::LuArrowUp;
use leptos::prelude::*;

use super::avatar::{Avatar, Players};
use super::controls::Icon;
use super::motion::Spot;
use super::reveal::Reveal;
use super::screen::keyed;
use super::seats::{SeatLook, badges};
use places::{Edge, Place};

/// Who sits at the table, who is looking at it, and what a finger on a face does.
#[derive(Clone, Copy)]
pub struct Seating {
    pub players: Memo<Players>,
    /// Whose private screen this is. They sit at the bottom.
    pub viewer: Option<Seat>,
    /// Face to face, who has the near end and who the far one. Their faces and fans are left out.
    pub ends: Option<[Seat; 2]>,
    /// Without this callback the seats can't be tapped. A bot's seat never can.
    pub on_tap: Option<Callback<Seat>>,
    pub window: Memo<Option<Window>>,
    /// Whether the window's faces can be opened yet.
    pub live: Signal<bool>,
    pub on_step_in: Callback<Seat>,
}

/// A chance to step in. The faces of those who have it open their hands.
#[derive(Clone, PartialEq)]
pub struct Window {
    /// Empty if the chance is only that of the player who is called to the phone.
    pub seats: Vec<Seat>,
    /// What they may step in with.
    pub invitation: String,
}

/// What is shown of one hand. All of it is public.
#[derive(Clone, PartialEq)]
pub struct Sitter {
    /// Its caption, if it has one, takes the place of the fan when there are no cards.
    pub look: SeatLook,
    pub cards: usize,
    /// Whether the game lays these cards out itself, in place of the fan.
    pub laid_out: bool,
}

/// A hand that is nobody's. It has the seat after the last player's.
#[derive(Clone)]
pub struct Spare {
    pub name: String,
    pub picture: fn() -> AnyView,
}

impl Seating {
    /// The style that tells the stylesheet where `seat` is, for a card that lies in front of them.
    pub fn place_of(self, seat: Seat) -> String {
        self.place(seat, self.players.read_untracked().0.len()).style()
    }

    fn place(self, seat: Seat, count: usize) -> Place {
        match self.ends {
            Some(ends) => Place::between(ends, seat, count),
            None => Place::round(self.viewer, seat, count),
        }
    }
}

#[component]
pub fn CardTable(
    seating: Seating,
    sitter: Callback<Seat, Sitter>,
    #[prop(default = None)] spare: Option<Spare>,
    /// What a player has on the table in front of them.
    #[prop(optional)]
    belongings: Option<Callback<Seat, AnyView>>,
    /// What lies apart from the play, such as the stock: over the centre on a tall table, and beside it on a short one.
    #[prop(optional)]
    aside: Option<AnyView>,
    /// A line under the centre.
    #[prop(optional)]
    words: Option<AnyView>,
    /// The centre, which is a size container.
    children: Children,
) -> impl IntoView {
    let people = seating.players.read_untracked().0.len();
    let count = people + usize::from(spare.is_some());
    let chair = |seat: Seat| {
        let spare = spare.clone().filter(|_| seat.index() == people);
        let belongings = belongings.map(|belongings| belongings.run(seat));
        chair(seating, seat, seating.place(seat, count), Memo::new(move |_| sitter.run(seat)), spare, belongings)
    };
    let invitation = move || {
        let Window { seats, invitation } = seating.window.get()?;
        let hint = (!seats.is_empty()).then(|| view! { <small>{t!("window-hint")}</small> });
        Some(view! { <p class="window-words"><b>{invitation}</b> {hint}</p> })
    };
    let (near, far) = places::rows(count);
    let layout = match seating.ends {
        Some(_) if count > 2 => "cloth facing flanked",
        Some(_) => "cloth facing",
        None if near == 1 && seating.viewer.is_some() => "cloth near-is-own",
        None => "cloth",
    };
    let in_line = count - usize::from(seating.viewer.is_some());
    view! {
        <div class=layout style=format!("--abreast:{};--in-line:{in_line}", near.max(far))>
            {Seat::all(count).map(chair).collect_view()}
            <div class="middle">
                {aside.map(|aside| view! { <div class="aside">{aside}</div> })}
                <div class="centre">{children()}</div>
                <div class="words">{words} {invitation}</div>
            </div>
        </div>
    }
}

fn chair(
    seating: Seating,
    seat: Seat,
    place: Place,
    sitter: Memo<Sitter>,
    spare: Option<Spare>,
    belongings: Option<AnyView>,
) -> AnyView {
    let is_own = seating.viewer == Some(seat);
    let is_end = seating.ends.is_some_and(|ends| ends.contains(&seat));
    let backs = Memo::new(move |_| sitter.with(|it| if it.laid_out || is_own || is_end { 0 } else { it.cards }));
    let class = move || {
        let Sitter { look, cards, .. } = &*sitter.read();
        let states = [
            ("far", place.edge == Edge::Far),
            ("own", is_own),
            ("end", is_end),
            ("active", look.active),
            ("out", look.out),
            ("no-fan", backs.get() == 0),
            ("captioned", *cards == 0 && !look.caption.is_empty()),
        ];
        states.iter().filter(|(_, is)| *is).fold("chair".to_owned(), |all, (name, _)| all + " " + name)
    };
    let person = match spare {
        _ if is_end => None,
        Some(Spare { name, picture }) => {
            Some(view! { <div class="spare-seat">{portrait(picture(), name.into(), sitter)}</div> }.into_any())
        }
        None => Some(face(seating, seat, sitter)),
    };
    view! {
        <div class=class style=place.style()>
            <span class="backs" aria-hidden="true">
                <span inner_html=move || fan::markup(backs.get()) />
                <b data-spot=(!is_end).then(|| Spot::Seat(seat).name())>{backs}</b>
            </span>
            {person}
            {belongings}
        </div>
    }
    .into_any()
}

/// A seat's one control. In a window it opens their hand, and otherwise their sheet.
fn face(seating: Seating, seat: Seat, sitter: Memo<Sitter>) -> AnyView {
    let Seating { players, on_tap, window, live, on_step_in, .. } = seating;
    let is_invited = Memo::new(move |_| window.read().as_ref().is_some_and(|window| window.seats.contains(&seat)));
    let content = move || {
        let picture = move || view! { <Avatar player=players.read().get(seat) /> };
        portrait(picture.into_any(), Signal::derive(move || players.read().short_name(seat)), sitter)
    };
    keyed(
        move || is_invited.get(),
        move |is_invited| match is_invited {
            true => view! {
                <Reveal class="seat" testid="reveal" seat=Some(seat) enabled=live on_open=move || on_step_in.run(seat)>
                    {content()}
                    <Icon icon=LuArrowUp />
                </Reveal>
            }
            .into_any(),
            false => view! {
                <button
                    type="button"
                    class="seat"
                    disabled=move || on_tap.is_none() || !players.read().is_person(seat)
                    on:click=move |_| on_tap.map_or((), |on_tap| on_tap.run(seat))
                >
                    {content()}
                </button>
            }
            .into_any(),
        },
    )
}

fn portrait(picture: AnyView, name: Signal<String>, sitter: Memo<Sitter>) -> AnyView {
    let marks = Memo::new(move |_| SeatLook { caption: String::new(), active: false, ..sitter.get().look });
    let caption = move || match sitter.get() {
        Sitter { look, cards, .. } if look.caption.is_empty() => t!("cards", count = cards),
        Sitter { look, .. } => look.caption,
    };
    view! {
        <span class="portrait">{picture} {move || badges(marks.get())}</span>
        <b>{name}</b>
        <small>{caption}</small>
    }
    .into_any()
}
