//! The players in a row.

use engine::Seat;
use leptos::prelude::*;

use super::avatar::{Avatar, Players};
use super::controls::Icon;
use super::motion::Spot;

/// What is shown of one player. All of it is public.
#[derive(Clone, Default, PartialEq)]
pub struct SeatLook {
    /// Under the name, such as "6 cards".
    pub caption: String,
    /// A badge on the picture, with its words.
    pub role: Option<(icondata_core::Icon, String)>,
    pub team: Option<u8>,
    pub active: bool,
    pub out: bool,
}

#[component]
pub fn Seats(
    #[prop(into)] players: Signal<Players>,
    look: Callback<Seat, SeatLook>,
    /// Without this callback the seats can't be tapped. A bot's seat never can.
    on_tap: Option<Callback<Seat>>,
) -> impl IntoView {
    let one = move |seat: Seat| {
        let look = Memo::new(move |_| look.run(seat));
        view! {
            <button
                type="button"
                class="seat"
                class:active=move || look.read().active
                class:out=move || look.read().out
                disabled=move || on_tap.is_none() || !players.read().is_person(seat)
                on:click=move |_| on_tap.map_or((), |on_tap| on_tap.run(seat))
            >
                <span class="portrait" data-spot=Spot::Seat(seat).name()>
                    {move || view! { <Avatar player=players.read().get(seat) /> }}
                    {move || badges(look.get())}
                </span>
                <b>{move || players.read().short_name(seat)}</b>
                <small>{move || look.get().caption}</small>
            </button>
        }
    };
    let count = players.read_untracked().0.len();
    view! {
        <div class="seats" class:crowded={count > 4}>
            {Seat::all(count).map(one).collect_view()}
        </div>
    }
}

/// The marks on a player's picture: their role and their team.
pub(super) fn badges(SeatLook { role, team, .. }: SeatLook) -> AnyView {
    let role = role.map(|(icon, words)| view! { <span class="role" role="img" aria-label=words><Icon icon /></span> });
    let team = team.map(|team| {
        view! { <span class="team" class:second={team == 1} role="img" aria-label=t!("team", number = team + 1) /> }
    });
    (role, team).into_any()
}
