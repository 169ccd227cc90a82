//! The teams: their signs, their scores and the line-up.

use engine::Seat;
use engine::kit::word_game::{Action, Badge, Board, LONGEST_NAME, Team};
use icondata_lu::{LuArrowUpToLine, LuShuffle};
use leptos::prelude::*;

use super::Moves;
use crate::kit::talk::{self, Scene, heading};
use crate::ui::controls::Round;

pub fn name(badge: &Badge) -> String {
    if badge.name.is_empty() { t!("word-game-team", colour = badge.colour) } else { badge.name.clone() }
}

/// A team's sign, which has a shape as well as a colour.
pub fn sign(badge: &Badge) -> AnyView {
    view! { <i class="team-sign" data-colour=badge.colour /> }.into_any()
}

pub fn scores(board: &Board, on_turn: Option<u8>) -> AnyView {
    let tile = |sign: Option<AnyView>, label: String, cards: u16, is_on: bool| {
        view! { <li aria-current=is_on.then_some("true")><b>{sign} {cards}</b> <small>{label}</small></li> }
    };
    let mut tiles = Vec::new();
    if board.options.together {
        // One team gets all of the Hat's words, so what counts there is the turns.
        tiles.push(match (board.options.has_rounds() && !board.merged && !board.is_cut_short(), board.emptied_in) {
            (true, Some(turns)) => tile(None, t!("word-game-turns-taken", count = turns), turns, true),
            (true, None) => tile(None, t!("word-game-turn-number"), board.turns.saturating_add(1), true),
            (false, _) => tile(None, t!("word-game-score"), board.team().cards, true),
        });
        tiles.extend(board.record_at_stake().map(|record| tile(None, t!("word-game-record"), record, false)));
    } else {
        let team = |(index, team): (u8, &Team)| {
            tile(Some(sign(&team.badge)), name(&team.badge), team.cards, on_turn == Some(index))
        };
        tiles.extend((0..).zip(&board.teams).map(team));
    }
    view! { <ul class="team-scores">{tiles}</ul> }.into_any()
}

pub fn line_up(play: Moves, scene: Scene, board: &Board) -> AnyView {
    let panels = (0..board.teams.len() as u8).map(|index| panel(play, scene, index)).collect_view();
    let parts = vec![
        heading(t!("word-game-line-up"), Some(t!("word-game-line-up-hint"))),
        view! { <div class="teams">{panels}</div> }.into_any(),
    ];
    let buttons = vec![
        scene.extra("shuffle", LuShuffle, t!("word-game-shuffle"), play.tap(Action::Shuffle)),
        scene.main("begin", t!("word-game-begin"), play.tap(Action::Begin)),
    ];
    scene.show("line-up", parts, buttons)
}

fn panel(play: Moves, scene: Scene, index: u8) -> AnyView {
    let team = move || play.view.read().board.teams.get(usize::from(index)).cloned();
    let badge = Memo::new(move |_| team().map_or(Badge { colour: index, name: String::new() }, |team| team.badge));
    // The members have a memo apart from the badge's, so that naming a team doesn't replace the button under a finger.
    let members = Memo::new(move |_| team().map(|team| team.members).unwrap_or_default());
    let member = move |seat: Seat| {
        view! {
            <button type="button" class="chip person" on:click=move |_| play.act(Action::Move(seat))>
                {scene.portrait(seat)}
                <span>{scene.players.read_untracked().short_name(seat)}</span>
            </button>
        }
    };
    let order = match index {
        0 => view! { <small>{t!("word-game-starts")}</small> }.into_any(),
        _ => {
            let label = Signal::derive(move || t!("word-game-let-start", team = name(&badge.read())));
            view! { <Round icon=LuArrowUpToLine label on_tap=move || play.act(Action::First(index)) /> }.into_any()
        }
    };
    view! {
        <section class="team-panel">
            <header>
                {move || sign(&badge.read())}
                <input
                    class="field"
                    autocomplete="off"
                    maxlength=LONGEST_NAME
                    aria-label=t!("word-game-team-name", number = index + 1)
                    placeholder=move || t!("word-game-team", colour = badge.read().colour)
                    prop:value=move || badge.get().name
                    on:change=move |event| play.act_without_tap(Action::Name(index, talk::composed(&event_target_value(&event))))
                />
                {order}
            </header>
            <div class="chips">{move || members.get().into_iter().map(member).collect_view()}</div>
        </section>
    }
    .into_any()
}
