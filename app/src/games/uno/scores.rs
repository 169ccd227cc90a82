//! The score sheet: the round just played with the cards that were left, and all the rounds.

use engine::Seat;
use engine::games::uno::{Board, Phase, Pile, Target, View};
use icondata_lu::{LuClipboardList, LuCrown};
use leptos::prelude::*;

use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::Face;
use crate::ui::controls::{Icon, Round};
use crate::ui::sheet::Sheet;
use crate::ui::winners::Winners;

/// Between rounds: who went out, and then the score.
#[component]
pub fn RoundEnd(view: View, players: Players) -> impl IntoView {
    let winner = view.board.rounds.last()?.winner;
    let is_many = has_many(&view.board);
    let headline = Some(t!("uno-round-winner", name = players.name(winner)));
    Some(view! {
        <div class="uno-winner" class:many=is_many><Winners seats=vec![winner] players=players.clone() headline /></div>
        <Scores view players />
    })
}

/// The round just played, with the leader of the match first.
#[component]
pub fn Scores(view: View, players: Players) -> impl IntoView {
    let board = &view.board;
    let round = board.rounds.last()?;
    let row = |(seat, hand): (Seat, &Pile)| {
        let left = match seat == round.winner {
            true => view! { <small><Icon icon=LuCrown /> " " {t!("uno-went-out")}</small> }.into_any(),
            false if board.is_newcomer(seat) => view! { <p><small>{newcomer(board)}</small></p> }.into_any(),
            false => counted(hand),
        };
        let (total, scored) = (board.total(seat), board.scored(round, seat));
        let (share, added) = match board.options.target {
            Target::OneRound => (0.0, 0),
            Target::Points(target) => (f64::from(total) / f64::from(target), scored),
        };
        view! {
            <li style=format!("--share:{share}")>
                <Avatar player=players.get(seat) />
                <div>
                    <b>{players.name(seat)} {round.is_loser(seat).then(|| view! { <small>{t!("uno-round-loser")}</small> })}</b>
                    {left}
                </div>
                <span class="scored">{(added > 0).then(|| format!("+{added}"))}</span>
                {counting_up(total.saturating_sub(scored), total)}
            </li>
        }
    };
    let mut hands: Vec<_> = board.all().zip(&view.laid_down).collect();
    hands.sort_by_key(|&(seat, _)| -board.merit(seat));
    let rows = hands.into_iter().map(row).collect_view();
    let (title, goal, is_many) = (t!("uno-round", number = board.rounds.len()), goal(board), has_many(board));
    Some(view! {
        <div class="uno-scores" class:many=is_many role="group" aria-label=t!("uno-scores") tabindex="0">
            <header>
                <h3>{title} <small>{goal}</small></h3>
                <ScoresButton view=Signal::stored(view.clone()) players=Signal::stored(players.clone()) />
            </header>
            <ul>{rows}</ul>
        </div>
    })
}

/// Whether the players are more than a short phone has room for at full size.
fn has_many(board: &Board) -> bool {
    board.all().count() > 4
}

/// The cards left in a hand, each with its worth. The stylesheet lays them down one by one.
fn counted(hand: &Pile) -> AnyView {
    let cards = hand.iter().enumerate().map(|(index, &card)| {
        view! { <span style=format!("--index:{index}")><Face card /> <i>{card.points()}</i></span> }
    });
    view! { <span class="uno-fan counted" style=format!("--cards:{}", hand.len().max(1))>{cards.collect_view()}</span> }
        .into_any()
}

/// A total, which the stylesheet counts up to while the cards are laid down.
fn counting_up(from: u32, to: u32) -> AnyView {
    view! { <strong><span>{to}</span><i aria-hidden="true" style=format!("--from:{from};--to:{to}") /></strong> }
        .into_any()
}

/// Opens the sheet of all the rounds.
#[component]
pub fn ScoresButton(#[prop(into)] view: Signal<View>, #[prop(into)] players: Signal<Players>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Round icon=LuClipboardList label=t!("uno-scores") on_tap=move || open.set(true) />
        <Show when=move || open.get()>
            <Sheet title=t!("uno-scores") on_close=move || _ = open.try_set(false)>
                {move || all_rounds(&view.read().board, &players.read())}
            </Sheet>
        </Show>
    }
}

/// The latest round comes first, since a narrow screen scrolls to the others.
fn all_rounds(board: &Board, players: &Players) -> AnyView {
    let row = |seat: Seat| {
        // The total that a latecomer came in on stands in the last round that they missed, so the row adds up.
        let own: u32 = board.rounds.iter().map(|round| board.scored(round, seat)).sum();
        let mut start = Some(format!("({})", board.total(seat).saturating_sub(own)));
        let cells = board.rounds.iter().rev().map(|round| match round.had(seat) {
            true => board.scored(round, seat).to_string(),
            false => start.take().unwrap_or_else(|| "–".into()),
        });
        let rounds = cells.map(|cell| view! { <td>{cell}</td> }).collect_view();
        view! {
            <tr>
                <th scope="row"><Avatar player=players.get(seat) /> {players.short_name(seat)}</th>
                <td>{board.total(seat)}</td>
                {rounds}
            </tr>
        }
    };
    let has_latecomer = board.rounds.first().is_some_and(|round| board.all().any(|seat| !round.had(seat)));
    let number = |number: usize| view! { <th scope="col" aria-label=t!("uno-round", number = number)>{number}</th> };
    view! {
        <p>{goal(board)}</p>
        <div class="uno-rounds" role="group" aria-label=t!("uno-rounds") tabindex="0">
            <table>
                <thead><tr><td /><th scope="col">{t!("uno-total")}</th>{(1..=board.rounds.len()).rev().map(number).collect_view()}</tr></thead>
                <tbody>{board.all().map(row).collect_view()}</tbody>
            </table>
        </div>
        {has_latecomer.then(|| view! { <small>{t!("uno-late-start")}</small> })}
    }
    .into_any()
}

fn newcomer(board: &Board) -> String {
    if board.phase == Phase::Over { t!("uno-not-dealt-in") } else { t!("uno-joins") }
}

fn goal(board: &Board) -> String {
    match board.options.target {
        Target::OneRound => t!("uno-goal-round"),
        Target::Points(target) if board.options.winner_scores => t!("uno-goal-wins", target = target),
        Target::Points(target) => t!("uno-goal-loses", target = target),
    }
}
