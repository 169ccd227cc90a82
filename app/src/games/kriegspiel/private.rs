//! A player's own board: tries, markers, and giving up.

use engine::Game;
use engine::games::kriegspiel::{Action, Kriegspiel, Taken};
use engine::kit::chess::{Colour, Kind, Move, Piece, Square, Squares};
use icondata_lu::LuMapPin;
use leptos::prelude::*;

use super::parts;
use crate::contract::{Actions, Play};
use crate::ui::chess::{Board, BoardInput, Gesture, Offer, Picture, guess_drawing, kind_word};
use crate::ui::controls::{Confirm, MenuButton, Move as MoveButton};
use crate::ui::sheet::Sheet;

pub fn screen(play: Play<Kriegspiel>, colour: Colour) -> AnyView {
    let (marking, marker, in_menu) = (RwSignal::new(false), RwSignal::new(Kind::Pawn), RwSignal::new(false));
    let moved = RwSignal::new(false);
    play.stop_clock_while(in_menu);
    let picture = Memo::new(move |_| picture(play, colour));
    let offer = Memo::new(move |_| match marking.get() {
        true => Offer::Squares(Squares::NONE),
        false if play.live.get() => Offer::Moves(colour, hints(play)),
        false => Offer::Nothing,
    });
    let report = Callback::new(move |gesture| match gesture {
        Gesture::Move(tried) => _ = moved.try_set(play.try_act(action(play, tried))),
        Gesture::Square(square) if picture.read_untracked().pieces[square.index()].is_some() => {}
        Gesture::Square(square) => mark(play, square, marker.get_untracked()),
    });

    // A move with no capture and no check leaves its player nothing to read, so their screen can close at once.
    Effect::new(move || {
        let is_quiet = play.view.with(|view| {
            view.board.turn != colour && view.board.report.taken.is_none() && view.board.report.checks.is_empty()
        });
        let has_company = play.players.read().0.iter().all(|player| player.bot.is_none());
        if moved.get() && is_quiet && has_company && play.steady.get() && !marking.get() && !in_menu.get() {
            play.put_down();
        }
    });

    let (log, log_sheet) = parts::log(play);
    let may_ask = move || play.asked.get() && play.view.read().judge(Action::AskAny).is_ok();
    view! {
        {parts::players(play)}
        <section class="board blind" data-secret=!play.is_replay>
            <Board input=BoardInput::new(picture, offer, report) label=t!("kriegspiel-board-own") />
        </section>
        {parts::calls(play)}
        <Show when=move || marking.get()>{palette(!colour, marker)}</Show>
        <Actions>
            {parts::tool(LuMapPin, t!("kriegspiel-markers"), marking)}
            {log}
            <MenuButton on_tap=move || in_menu.set(true) />
            <Show when=may_ask>
                <MoveButton name="any" main=true enabled=play.live on_tap=move || play.act(Action::AskAny)>{t!("kriegspiel-any")}</MoveButton>
            </Show>
        </Actions>
        {log_sheet}
        <Show when=move || in_menu.get()>{menu(play, colour, in_menu)}</Show>
    }
    .into_any()
}

fn picture(play: Play<Kriegspiel>, colour: Colour) -> Picture {
    let (view, (last, refused)) = (play.view.get(), parts::known_moves(play));
    let Some(army) = view.army() else { return Picture::empty(colour) };
    let (board, mut picture) = (&view.board, Picture { last, refused, ..Picture::empty(colour) });
    for square in army.occupied().iter() {
        picture.pieces[square.index()] = army.at(square);
    }
    picture.guesses =
        play.note.get().into_iter().map(|(square, kind)| (square, Piece { colour: !colour, kind })).collect();
    picture.capture = board.report.taken.map(Taken::square).or_else(|| parts::lost(play));
    if board.turn == colour && !board.report.checks.is_empty() {
        picture.checks = army.pieces(Kind::King);
    }
    picture
}

/// The tries, without the other promotions of a pawn that has been refused one.
fn hints(play: Play<Kriegspiel>) -> Vec<Move> {
    let view = play.view.read();
    let is_new = |tried: &Move| !view.refused().iter().any(|no| (no.from, no.to) == (tried.from, tried.to));
    let tries = Kriegspiel::actions(&view).into_iter();
    tries.filter_map(|action| if let Action::Try(tried) = action { Some(tried) } else { None }).filter(is_new).collect()
}

/// The action for a try. A promotion that isn't among the hints comes with no piece chosen, so it is given one,
/// to be refused for the right reason.
fn action(play: Play<Kriegspiel>, tried: Move) -> Action {
    let view = play.view.read_untracked();
    let pawns = view.army().map(|army| army.pieces(Kind::Pawn)).unwrap_or_default();
    let refused = view.refused().iter().copied().find(|no| (no.from, no.to) == (tried.from, tried.to));
    let unchosen = tried.promotes(pawns) && tried.promotion.is_none();
    Action::Try(if unchosen { refused.unwrap_or(tried.promoting(Kind::Queen)) } else { tried })
}

/// Puts a marker on a square, or takes it off if the same one is there.
fn mark(play: Play<Kriegspiel>, square: Square, kind: Kind) {
    play.change_note(|markers| {
        let was_there = markers.contains(&(square, kind));
        markers.retain(|&(at, _)| at != square);
        markers.extend((!was_there).then_some((square, kind)));
    });
}

fn palette(colour: Colour, marker: RwSignal<Kind>) -> AnyView {
    let one = move |kind: Kind| {
        view! {
            <button
                type="button"
                aria-label=kind_word(kind)
                aria-pressed=move || (marker.get() == kind).to_string()
                inner_html=guess_drawing(Piece { colour, kind })
                on:click=move |_| marker.set(kind)
            />
        }
    };
    view! {
        <div class="markers" role="group" aria-label=t!("kriegspiel-markers")>
            <div>{Kind::ALL.into_iter().map(one).collect_view()}</div>
            <small>{t!("kriegspiel-markers-hint")}</small>
        </div>
    }
    .into_any()
}

fn menu(play: Play<Kriegspiel>, colour: Colour, open: RwSignal<bool>) -> AnyView {
    let act = move |action| {
        open.set(false);
        play.act(action);
    };
    let draw = match play.view.read_untracked().board.offer == Some(!colour) {
        true => t!("chessboard-accept-draw"),
        false => t!("chessboard-offer-draw"),
    };
    view! {
        <Sheet title=t!("menu") on_close=move || _ = open.try_set(false)>
            <Confirm label=draw question=t!("chessboard-draw-sure") on_confirm=move || act(Action::Draw) />
            <Confirm label=t!("chessboard-resign") question=t!("chessboard-resign-sure") on_confirm=move || act(Action::Resign) />
        </Sheet>
    }
    .into_any()
}
