//! The 64 squares, and the choice of a promotion.

use engine::kit::chess::{Move, Origin, Piece, Square, Squares};
use icondata_lu::LuX;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{BoardInput, Offer, Picture, Tap, drawing, guess_drawing, is_echo, kind_word, piece_words};
use crate::ui::controls::Icon;

/// The squares that are marked for the player's next tap.
#[derive(Clone, Copy, Default, PartialEq)]
struct Hints {
    held: Squares,
    /// Where the held piece may go, or what may be pointed at.
    targets: Squares,
    /// The pieces that have a move, while none is held.
    movable: Squares,
}

/// All that one square shows.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    square: Square,
    piece: Option<Piece>,
    guess: Option<Piece>,
    last: bool,
    /// How many columns and rows away the piece has just come from; none, if from a reserve.
    arrived: Option<(i8, i8)>,
    check: bool,
    capture: bool,
    promoted: bool,
    held: bool,
    target: bool,
    movable: bool,
}

/// A board that takes no input.
#[component]
pub fn Diagram(picture: Memo<Picture>, label: String) -> impl IntoView {
    view! { <Board input=BoardInput::new(picture, Memo::new(|_| Offer::Nothing), Callback::new(|_| ())) label /> }
}

#[component]
pub fn Board(input: BoardInput, label: String) -> impl IntoView {
    // The column and row of the one square that Tab stops at.
    let cursor = RwSignal::new((4, 6));
    let hints = Memo::new(move |_| hints(input));
    let square_of = |event: &web_sys::Event| -> Option<Square> {
        event.target()?.dyn_into::<Element>().ok()?.get_attribute("data-square")?.parse().ok()
    };
    let focus = move |(column, row): (i8, i8)| {
        let square = input.picture.read_untracked().square(column, row)?;
        cursor.set((column, row));
        let cell = input.grid.get_untracked()?.query_selector(&format!("[data-square={square}]")).ok()??;
        cell.unchecked_into::<HtmlElement>().focus().ok()
    };
    let key = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event) else { return };
        let (column, row) = input.picture.read_untracked().place(square);
        match event.key().as_str() {
            "ArrowLeft" => _ = focus((column - 1, row)),
            "ArrowRight" => _ = focus((column + 1, row)),
            "ArrowUp" => _ = focus((column, row - 1)),
            "ArrowDown" => _ = focus((column, row + 1)),
            "Enter" | " " => input.tap(Origin::Square(square)),
            "Escape" => return input.deselect(),
            _ => return,
        }
        event.prevent_default();
    };
    let press =
        move |event: PointerEvent| _ = input.square_under(&event).map(|at| input.press(Origin::Square(at), &event));
    let click = move |event: MouseEvent| {
        _ = square_of(&event).filter(|_| !is_echo(&event)).map(|at| input.tap(Origin::Square(at)))
    };
    let row = move |row| {
        let cells: Vec<_> = (0..8).filter_map(|column| cell(input, hints, cursor, (column, row))).collect();
        view! { <div role="row">{cells}</div> }
    };
    let choices = Memo::new(move |_| input.choices());
    // The promotion chooser takes the keyboard's focus, so the board takes it back when the chooser closes.
    Effect::new(move |was_open: Option<bool>| {
        let open = !choices.read().is_empty();
        if was_open == Some(true) && !open {
            input.focus();
        }
        open
    });
    let crossings = Memo::new(move |_| input.picture.read().crossings());

    view! {
        <div class="chessboard" class:live=move || *input.offer.read() != Offer::Nothing>
            <div
                node_ref=input.grid
                role="grid"
                aria-label=label
                on:pointerdown=press
                on:pointermove=move |event| input.follow(&event)
                on:pointerup=move |event| input.release(&event)
                on:pointercancel=move |event| input.cancel(&event)
                on:click=click
                on:keydown=key
            >
                {(0..8).map(row).collect_view()}
            </div>
            <div class="crossings" aria-hidden="true" inner_html=crossings />
            {move || chooser(input, choices.get())}
        </div>
    }
    .into_any()
}

fn hints(input: BoardInput) -> Hints {
    let none = Hints::default();
    match (input.offer.get(), input.held()) {
        _ if !input.choices().is_empty() => none,
        (Offer::Nothing, _) => none,
        (Offer::Squares(targets), _) => Hints { targets, ..none },
        (Offer::Moves(_, moves), held) => {
            let targets = held.map(|held| input.targets(held)).unwrap_or_default();
            Hints {
                held: if let Some(Origin::Square(square)) = held { square.alone() } else { Squares::NONE },
                targets,
                movable: moves.iter().filter_map(|hint| hint.source()).filter(|_| targets.is_empty()).collect(),
            }
        }
    }
}

fn look(input: BoardInput, hints: Hints, square: Square) -> Look {
    let picture = input.picture.read();
    let arrival = picture.last.filter(|last| last.to == square && Some(*last) != input.dragged.get_untracked());
    let ((x, y), from) = (picture.place(square), |last: Move| picture.place(last.source().unwrap_or(square)));
    Look {
        square,
        piece: picture.pieces[square.index()],
        guess: picture.guesses.iter().find(|(at, _)| *at == square).map(|&(_, guess)| guess),
        last: picture.last.is_some_and(|last| last.to == square || last.source() == Some(square)),
        arrived: arrival.map(from).map(|(from_x, from_y)| (from_x - x, from_y - y)),
        check: picture.checks.has(square),
        capture: picture.capture == Some(square),
        promoted: picture.promoted.has(square),
        held: hints.held.has(square),
        target: hints.targets.has(square),
        movable: hints.movable.has(square),
    }
}

fn cell(input: BoardInput, hints: Memo<Hints>, cursor: RwSignal<(i8, i8)>, place: (i8, i8)) -> Option<AnyView> {
    let first = input.picture.read_untracked().square(place.0, place.1)?;
    let look = Memo::new(move |_| {
        let square = input.picture.read().square(place.0, place.1).unwrap_or(first);
        look(input, hints.get(), square)
    });
    // New markup makes new elements, which is what starts their animations.
    let markup = Memo::new(move |_| look.get().markup());
    let pull =
        move || look.get().held.then(|| input.pull.get()).flatten().map(|(dx, dy)| format!("--pull:{dx}px {dy}px"));
    let cell = view! {
        <div
            role="gridcell"
            class=move || look.get().class()
            style=pull
            tabindex=move || if cursor.get() == place { "0" } else { "-1" }
            aria-label=move || look.get().words()
            aria-selected=move || look.get().held.to_string()
            data-square=move || look.get().square.to_string()
            data-move=move || (look.get().target || look.get().movable).then_some("square")
            inner_html=markup
        />
    };
    Some(cell.into_any())
}

impl Look {
    fn class(self) -> String {
        let flags = [
            (Squares::DARK.has(self.square), " dark"),
            (self.last, " last"),
            (self.check, " check"),
            (self.promoted, " promoted"),
            (self.target, " aim"),
            (self.piece.is_some(), " full"),
        ];
        ["square"].into_iter().chain(flags.into_iter().filter(|(on, _)| *on).map(|(_, class)| class)).collect()
    }

    fn markup(self) -> String {
        let name = self.square.to_string();
        let mut markup = format!(r#"<i data-file="{}" data-rank="{}"></i>"#, &name[..1], &name[1..]);
        if self.capture {
            markup += r##"<svg class="burst" aria-hidden="true"><use href="#chess-burst"/></svg>"##;
        }
        match (self.piece, self.arrived) {
            (Some(piece), Some((0, 0))) => markup + &format!(r#"<span class="dropped">{}</span>"#, drawing(piece)),
            (Some(piece), Some((x, y))) => {
                markup + &format!(r#"<span class="slid" style="--from:{x}00% {y}00%">{}</span>"#, drawing(piece))
            }
            (Some(piece), None) => markup + &format!("<span>{}</span>", drawing(piece)),
            (None, _) => markup + &self.guess.map(guess_drawing).unwrap_or_default(),
        }
    }

    fn words(self) -> String {
        let parts = [
            Some(self.square.to_string()),
            self.piece.map(piece_words),
            self.promoted.then(|| t!("chessboard-was-pawn")),
            self.guess.map(|guess| t!("chessboard-guess", piece = kind_word(guess.kind))),
            self.check.then(|| t!("chessboard-in-check")),
            self.capture.then(|| t!("chessboard-capture-here")),
            self.last.then(|| t!("chessboard-last-move")),
            self.target.then(|| t!("chessboard-target")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

fn chooser(input: BoardInput, choices: Vec<Move>) -> Option<AnyView> {
    let colour = untrack(|| input.mover()).filter(|_| !choices.is_empty())?;
    let choice = move |choice: Move| {
        let piece = Piece { colour, kind: choice.promotion? };
        Some(view! {
            <Tap on_tap=move || input.choose(Some(choice)) name="promote" label=kind_word(piece.kind)>
                <span inner_html=drawing(piece) />
            </Tap>
        })
    };
    let panel = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || _ = panel.get().map(|panel| panel.focus()));
    let escape = move |event: KeyboardEvent| _ = (event.key() == "Escape").then(|| input.deselect());
    let chooser = view! {
        <div node_ref=panel class="promotion" role="group" tabindex="-1" aria-label=t!("chessboard-promote") on:keydown=escape>
            <div>{choices.into_iter().filter_map(choice).collect_view()}</div>
            <Tap on_tap=move || input.choose(None) class="round" label=t!("cancel")>
                <Icon icon=LuX />
            </Tap>
        </div>
    };
    Some(chooser.into_any())
}
