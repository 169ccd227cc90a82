//! The foot of the result screen: another game or the rematch, and whether those who left are back for it.

use engine::{Seat, Setup};
use icondata_lu::{LuBot, LuCheck, LuX};
use leptos::prelude::*;
use records::rematch::{self, Absentee};
use records::{choosing, leavers};

use super::company;
use crate::contract::Entry;
use crate::shell::route::Route;
use crate::shell::{deal, setup};
use crate::store::roster;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::Icon;

/// How the next game differs from the one that has ended.
#[derive(Clone, Copy)]
enum Again {
    Same,
    WithoutBrought,
    /// It is the game that this one taught.
    ForReal,
}

/// `next` is the table as it was dealt, which some have `left`, and after its `seats` any latecomers.
/// Tonight's `leader` is named here, where a long result can't push it out of sight.
/// `dealt` is called once the new game is saved.
pub fn footer(
    game: &'static Entry,
    mut next: Setup,
    left: &[Seat],
    seats: usize,
    leader: Option<AnyView>,
    label: String,
    dealt: Callback<()>,
) -> AnyView {
    let (roster, has_bots) = (roster::stored_or(0), !game.meta.bots.is_empty());
    roster.refresh(&mut next.players);
    let absentees = RwSignal::new(rematch::absentees(&roster, &next, left, seats, has_bots));
    let players = Players::new(next.players.clone());

    let chip = |(index, Absentee { seat, is_late, .. }): (usize, Absentee)| {
        let (mut player, name) = (players.get(seat), players.name(seat));
        player.bot = None;
        let is_back = move || absentees.read()[index].is_back;
        let answer = move || {
            let (icon, how) = match (is_back(), has_bots) {
                (true, _) => (LuCheck, if is_late { "late" } else { "back" }),
                (false, true) if !is_late => (LuBot, "bot"),
                (false, _) => (LuX, "out"),
            };
            view! { <span>{t!("rematch-seat", name = &name, how = how)}</span> <Icon icon /> }
        };
        view! {
            <button type="button" class="chip person" aria-pressed=move || is_back().to_string() on:click=move |_| absentees.write()[index].is_back ^= true>
                <Avatar player />
                {answer}
            </button>
        }
    };
    // The row scrolls, and a new face is what most needs to be seen.
    let mut chips: Vec<_> = absentees.get_untracked().into_iter().enumerate().collect();
    chips.sort_by_key(|(_, absentee)| !absentee.is_late);
    let chips: Vec<_> = chips.into_iter().map(chip).collect();

    let brought = game.brought_to(&next);
    let for_real = choosing::real_game(&game.meta, &next).is_some();
    let deal = Callback::new(move |again: Again| {
        let absentees = absentees.get();
        company::change(&|roster| {
            let back = absentees.iter().filter(|absentee| absentee.is_back);
            back.for_each(|absentee| leavers::bring_back(roster, &next.players, absentee.seat));
        });
        let mut table = rematch::seat(next.clone(), &absentees, has_bots);
        match again {
            Again::Same => {}
            Again::WithoutBrought => brought.into_iter().for_each(|brought| (brought.leave_out)(&mut table)),
            Again::ForReal => table = choosing::real_game(&game.meta, &table).unwrap_or(table),
        }
        match deal::begin(game, table) {
            Ok(()) => dealt.run(()),
            // Too few are left, and set-up says what can be done about that.
            Err(_) => {
                let out = absentees.iter().filter(|absentee| !absentee.is_back);
                setup::open_without(game, out.map(|absentee| next.players[absentee.seat.index()].id.clone()).collect());
            }
        }
    });
    let other = |testid: &'static str, again: Again, label: String| {
        view! { <button type="button" class="button" data-testid=testid on:click=move |_| deal.run(again)>{label}</button> }
    };
    let without = brought.map(|brought| other("rematch-afresh", Again::WithoutBrought, (brought.without)()));
    let for_real = for_real.then(|| other("for-real", Again::ForReal, t!("play-for-real")));
    view! {
        <footer>
            {leader}
            {(!chips.is_empty()).then(|| view! { <div class="chips absentees">{chips}</div> })}
            {without}
            {for_real}
            <div class="buttons">
                <a class="button" href=Route::Catalog.href() data-testid="next-game">{t!("next-game")}</a>
                <button type="button" class="button main" data-testid="rematch" on:click=move |_| deal.run(Again::Same)>
                    {label}
                    {brought.map(|brought| view! { " " <small>{(brought.again)()}</small> })}
                </button>
            </div>
        </footer>
    }
    .into_any()
}
