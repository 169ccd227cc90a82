//! The screen of play, on the table or in one player's hands: the pad, the host's words and the controls.

use engine::Seat;
use engine::games::labyrinth::{Event, Item, Kit, Labyrinth, Pad, Status, View};
use icondata_lu::{LuBandage, LuDoorOpen, LuGem, LuHandshake, LuPencil, LuSkull, LuThermometer};
use leptos::prelude::*;

use super::chart::{self, Camera};
use super::host::{self, Moment};
use super::{controls, ink, pad, sheets, words};
use crate::contract::{Actions, Play};
use crate::ui::art;
use crate::ui::controls::{Icon, MenuButton, Round};
use crate::ui::screen::keyed;
use crate::ui::seats::{SeatLook, Seats};

/// The most cells that the window takes in before it follows the player instead.
const WIDEST_VIEW: (f64, f64) = (8.5, 7.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Pad(Seat),
    Things,
    Log,
    Menu,
}

pub fn screen(play: Play<Labyrinth>, moment: Moment) -> AnyView {
    let View { board, seat: viewer, .. } = play.view.get_untracked();
    let history = host::history(play);
    let (panel, armed) = (RwSignal::new(None), RwSignal::new(None));
    let is_person = move |seat| play.players.read().is_person(seat);
    let people = move || Seat::all(board.status.len()).filter(|&seat| is_person(seat)).count();
    let people = Memo::new(move |_| people());
    let blind = viewer.is_none() && board.options.private;

    // While bots move, the table keeps the last person's pad.
    let owner = Memo::new(move |was: Option<&Seat>| {
        let turn = play.view.read().board.turn;
        let kept = was.copied().filter(|&seat| !is_person(turn) && is_person(seat));
        viewer.or(moment.answered.get()).or(kept).unwrap_or(turn)
    });
    play.address(owner.into());
    let has_controls = Memo::new(move |_| {
        let board = &play.view.read().board;
        match viewer {
            None => !(blind || (board.is_naming() && is_person(board.turn))),
            Some(seat) => board.status(seat) != Status::Dead && (play.asked.get() || people.get() == 1),
        }
    });
    let has_pad = !blind && !board.options.paper;
    let drawn = Memo::new(move |_| {
        Some(owner.get()).filter(|&owner| has_pad && play.view.read().board.status(owner) != Status::Arriving)
    });
    let desk = move |owner| match owner {
        Some(owner) => window(play, history, owner),
        None => view! { <div class="lab-gate">{art::picture("scenes", "labyrinth")}</div> }.into_any(),
    };
    let close = Callback::new(move |()| _ = panel.try_set(None));
    let sheet = move || {
        panel.get().map(|open| match open {
            Panel::Pad(owner) => pad::sheet(play, history, owner, close),
            Panel::Things => sheets::things(play, close),
            Panel::Log => sheets::log(play, history, close),
            Panel::Menu => sheets::menu(play, panel, close),
        })
    };
    let is_movers = move || owner.get() == play.view.read().board.turn;
    let prompt = Memo::new(move |_| controls::prompt(play, armed.get()).filter(|_| is_movers()));
    let open_pad = move || panel.set(drawn.get().map(Panel::Pad));
    let is_laden = move || play.view.read().kit(owner.get()).is_some_and(|kit| kit.load == Some(Item::Treasure));
    let look = Callback::new(move |seat| seat_look(&play.view.read(), seat));

    view! {
        <Seats players=play.players look on_tap=play.seat_opener() />
        <section class="board lab-board" class:laden=is_laden data-secret=viewer.is_some()>
            <div class="lab-desk">
                <div class="lab-window" on:click=move |_| open_pad()>{keyed(move || drawn.get(), desk)}</div>
                {(!blind).then(|| tags(play, owner))}
                <p class="lab-prompt" role="status">{prompt}</p>
                <div class="lab-corner">
                    <Show when=move || drawn.read().is_some()>
                        <Round icon=LuPencil label=t!("labyrinth-pad") testid="pad" on_tap=open_pad />
                    </Show>
                    <MenuButton on_tap=move || panel.set(Some(Panel::Menu)) />
                </div>
                {keyed(move || moment.chest.get(), move |chest| chest.map(|event| host::chest(play, event)).into_any())}
                <Show when=move || play.view.read().board.offers_draw()>
                    <button type="button" class="chip lab-offer" on:click=move |_| panel.set(Some(Panel::Menu))>
                        <Icon icon=LuHandshake /> {t!("labyrinth-draw-offer")}
                    </button>
                </Show>
            </div>
            {(!blind).then(|| host::caption(play, history, owner))}
        </section>
        <Actions>{move || has_controls.get().then(|| controls::panel(play, panel, owner, armed, moment))}</Actions>
        {sheet}
    }
    .into_any()
}

/// The pad as it lies, drawn in as far as it can be while the player's surroundings fit.
pub fn window(play: Play<Labyrinth>, history: Memo<Vec<Event>>, owner: Seat) -> AnyView {
    let pad = Memo::new(move |_| play.note_of(owner).lay_out(owner, &history.read()));
    let camera = Signal::derive(move || camera(&pad.read()));
    let drawing = Signal::derive(move || ink::pad(&pad.read()));
    let label = move || {
        let pad = pad.read();
        let here = pad.scraps.last().and_then(|laid| laid.scrap.patch(laid.scrap.here())).map(words::patch);
        t!("labyrinth-pad-label", name = play.players.read().name(owner), here = here.unwrap_or_default())
    };
    view! {
        <div class="lab-pad" role="img" aria-label=label>
            {chart::window(camera, drawing, NodeRef::new(), chart::on_pad(pad, play.players))}
        </div>
    }
    .into_any()
}

fn camera(pad: &Pad) -> Camera {
    let fits = |camera: &Camera| camera.span.0 <= WIDEST_VIEW.0 && camera.span.1 <= WIDEST_VIEW.1;
    let whole = Camera::over(pad, 1.0);
    let Some(current) = pad.scraps.last().filter(|_| !fits(&whole)) else { return whole };
    let here = current.on_pad(current.scrap.here());
    Some(Camera::around(current.bounds(), 1.0)).filter(fits).unwrap_or(Camera::around((here, here), 2.75))
}

/// Whose pad it is, or on their own screen the cell that they named.
fn tags(play: Play<Labyrinth>, owner: Memo<Seat>) -> AnyView {
    let tags = move || {
        let (view, owner) = (play.view.read(), owner.get());
        let name = view.seat.is_none().then(|| play.players.read().name(owner));
        let is_called = view.board.turn == owner && play.players.read().is_person(owner);
        let name = name.map(|name| if is_called { t!("turn", name = name) } else { name });
        let named = view.named.map(|cell| match view.board.status.len() {
            1 => t!("labyrinth-given", cell = words::cell(cell), size = view.board.options.size),
            _ => t!("labyrinth-named", cell = words::cell(cell)),
        });
        name.or(named).map(|text| view! { <span>{text}</span> })
    };
    view! { <div class="lab-tags">{tags}</div> }.into_any()
}

pub fn seat_look(view: &View, seat: Seat) -> SeatLook {
    let status = view.board.status(seat);
    let role = condition(status, view.kit(seat));
    SeatLook { caption: String::new(), role, team: None, active: view.board.turn == seat, out: status == Status::Dead }
}

fn condition(status: Status, kit: Option<Kit>) -> Option<(icondata_core::Icon, String)> {
    let kit = kit.unwrap_or_default();
    Some(match (kit.fever, kit.load) {
        _ if status == Status::Dead => (LuSkull, t!("labyrinth-state-dead")),
        (Some(turns), _) => (LuThermometer, t!("labyrinth-state-fever", count = turns)),
        _ if kit.wounded || status == Status::Fleeing => (LuBandage, t!("labyrinth-state-wounded")),
        (_, Some(Item::Treasure)) => (LuGem, t!("labyrinth-state-treasure")),
        _ if kit.outside.is_some() => (LuDoorOpen, t!("labyrinth-state-outside")),
        (_, Some(_)) => (LuSkull, t!("labyrinth-state-body")),
        _ => return None,
    })
}
