//! The sketch pad in hand: scraps are slid together, written on and rubbed out.

use engine::Seat;
use engine::games::labyrinth::{Event, Labyrinth, Note, Pad, ScrapId, Spot};
use icondata_lu::{LuZoomIn, LuZoomOut};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::chart::{self, Camera};
use super::{ink, words};
use crate::shell::Play;
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Round, Segments};
use crate::ui::finger::Finger;
use crate::ui::sheet::Sheet;

const STAMPS: [&str; 10] = ["↑", "→", "↓", "←", "1", "2", "3", "?", "!", "×"];
/// A finger that moves less than this many pixels has tapped.
const TAP: f64 = 8.0;
/// How many cells the window can show across.
const SPANS: (f64, f64) = (4.0, 40.0);

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Slide,
    Write,
    Erase,
}

const MODES: [Mode; 3] = [Mode::Slide, Mode::Write, Mode::Erase];

/// A finger on the pad. It slides the scrap that it came down on, or else the whole pad.
#[derive(Clone)]
struct Grip {
    finger: Finger,
    from: (f64, f64),
    camera: Camera,
    scrap: Option<ScrapId>,
    pad: Pad,
    moved: bool,
}

#[derive(Clone, Copy)]
struct Desk {
    play: Play<Labyrinth>,
    owner: Seat,
    pad: Memo<Pad>,
    /// The note as it would be if the finger lifted now.
    draft: RwSignal<Option<Note>>,
    camera: RwSignal<Camera>,
    mode: RwSignal<Mode>,
    stamp: RwSignal<String>,
}

impl Desk {
    fn changed(self, change: impl FnOnce(&mut Note)) -> Note {
        let mut note = untrack(|| self.play.note_of(self.owner));
        change(&mut note);
        note
    }

    fn change(self, change: impl FnOnce(&mut Note, &Pad)) {
        let pad = self.pad.get_untracked();
        self.play.set_note_of(self.owner, self.changed(|note| change(note, &pad)));
    }

    fn tap(self, spot: Spot) {
        match self.mode.get_untracked() {
            Mode::Slide => {}
            Mode::Write => self.change(|note, pad| note.write(pad, spot, &self.stamp.get_untracked())),
            Mode::Erase => self.change(|note, pad| _ = note.erase(pad, spot)),
        }
    }

    fn show_all(self) {
        let Camera { middle, span } = Camera::over(&self.pad.get_untracked(), 1.0);
        self.camera.set(Camera { middle, span: (span.0.clamp(6.0, SPANS.1), span.1.clamp(5.0, SPANS.1)) });
    }
}

pub fn sheet(play: Play<Labyrinth>, history: Memo<Vec<Event>>, owner: Seat, close: Callback<()>) -> AnyView {
    let draft = RwSignal::new(None::<Note>);
    let pad = Memo::new(move |_| draft.get().unwrap_or_else(|| play.note_of(owner)).lay_out(owner, &history.read()));
    let (camera, mode) = (RwSignal::new(Camera::around(Default::default(), 1.0)), RwSignal::new(Mode::Slide));
    let desk = Desk { play, owner, pad, draft, camera, mode, stamp: RwSignal::new(STAMPS[7].into()) };
    desk.show_all();
    let zoom = move |by: f64| {
        let span = &mut camera.write().span;
        *span = ((span.0 * by).clamp(SPANS.0, SPANS.1), (span.1 * by).clamp(SPANS.0, SPANS.1));
    };
    let tools = move || {
        match mode.get() {
        Mode::Slide => lenders(desk),
        Mode::Write => stamps(desk),
        Mode::Erase => view! {
            <small>{t!("labyrinth-pad-erase-hint")}</small>
            <button type="button" class="chip" disabled=move || pad.read().hidden == 0 on:click=move |_| (desk.change(|note, _| note.restore()), desk.show_all()).1>
                {move || t!("labyrinth-pad-restore", count = pad.read().hidden)}
            </button>
        }
        .into_any(),
    }
    };
    view! {
        <Sheet title=t!("labyrinth-pad-of", name = play.players.read_untracked().name(owner)) on_close=close>
            <div class="lab-workshop" data-secret=play.view.read_untracked().seat.is_some()>
                <div class="lab-desk">
                    {surface(desk)}
                    <div class="lab-zoom">
                        <Round icon=LuZoomIn label=t!("labyrinth-zoom-in") on_tap=move || zoom(0.75) />
                        <Round icon=LuZoomOut label=t!("labyrinth-zoom-out") on_tap=move || zoom(1.0 / 0.75) />
                    </div>
                </div>
                <div class="lab-tools">
                    <Segments
                        label=t!("labyrinth-tool")
                        choices=vec![t!("labyrinth-pad-slide"), t!("labyrinth-pad-write"), t!("labyrinth-pad-erase")]
                        chosen=Signal::derive(move || Some(mode.get() as usize))
                        on_choose=move |index: usize| mode.set(MODES[index])
                    />
                    {tools}
                </div>
            </div>
        </Sheet>
    }
    .into_any()
}

fn surface(desk: Desk) -> AnyView {
    let Desk { pad, draft, camera, mode, .. } = desk;
    let (world, surface, grip) = (NodeRef::<Div>::new(), NodeRef::<Div>::new(), StoredValue::new(None::<Grip>));
    let here = pad.read_untracked().scraps.last().map(|laid| laid.on_pad(laid.scrap.here()));
    let cursor = RwSignal::new(here.unwrap_or_default());
    let point = |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));
    let cell = move || world.get_untracked().map(|world| world.get_bounding_client_rect());
    let spot = move |(x, y): (f64, f64)| {
        cell().map(|cell| {
            (((x - cell.left()) / cell.width()).floor() as i16, ((y - cell.top()) / cell.width()).floor() as i16)
        })
    };
    let held = move |event: &PointerEvent| grip.get_value().filter(|grip| grip.finger.made(event));

    // A new finger takes over from one that only rests on the pad.
    let press = move |event: PointerEvent| {
        let resting = grip.get_value().map(|grip| grip.finger);
        if resting.is_some_and(|finger| finger.is_busy()) {
            return;
        }
        if let Some(note) = draft.try_update(Option::take).flatten()
            && resting.is_some_and(|finger| finger.has_travelled())
        {
            desk.play.set_note_of(desk.owner, note);
        }
        surface.get().map(|surface| surface.set_pointer_capture(event.pointer_id()));
        let (from, pad) = (point(&event), pad.get());
        let scrap = spot(from).filter(|_| mode.get() == Mode::Slide).and_then(|spot| Some(pad.under(spot)?.id));
        grip.set_value(Some(Grip {
            finger: Finger::new(&event),
            from,
            camera: camera.get(),
            scrap,
            pad,
            moved: false,
        }));
    };
    let drag = move |event: PointerEvent| {
        let (Some(mut held), Some(cell)) = (held(&event), cell()) else { return };
        held.finger.follow(&event);
        let (x, y) = (point(&event).0 - held.from.0, point(&event).1 - held.from.1);
        if !held.moved && x.abs().max(y.abs()) < TAP {
            return;
        }
        let (across, down) = (x / cell.width(), y / cell.width());
        match held.scrap {
            Some(id) => draft.set(Some(
                desk.changed(|note| note.slide(&held.pad, id, (across.round() as i16, down.round() as i16))),
            )),
            None => camera.write().middle = (held.camera.middle.0 - across, held.camera.middle.1 - down),
        }
        grip.set_value(Some(Grip { moved: true, ..held }));
    };
    let lift = move |event: PointerEvent| {
        let Some(held) = held(&event) else { return };
        grip.set_value(None);
        if let Some(note) = draft.try_update(Option::take).flatten() {
            desk.play.set_note_of(desk.owner, note);
        } else if let Some(spot) = spot(held.from).filter(|_| !held.moved && event.type_() == "pointerup") {
            desk.tap(spot);
        }
    };
    let key = move |event: KeyboardEvent| {
        let (x, y) = cursor.get();
        if let Some((dx, dy)) = chart::arrow(&event).map(|dir| dir.delta()) {
            if let Some(id) = pad.with(|pad| pad.under((x, y)).map(|laid| laid.id)).filter(|_| event.shift_key()) {
                desk.change(|note, pad| note.slide(pad, id, (dx, dy)));
            }
            let next = (x.saturating_add(dx), y.saturating_add(dy));
            cursor.set(next);
            camera.write().middle = Camera::around((next, next), 0.0).middle;
            event.prevent_default();
        } else if event.key() == "Enter" {
            desk.tap((x, y));
        }
    };
    let under_cursor = move || {
        let (pad, spot) = (pad.read(), cursor.get());
        let patch =
            pad.under(spot).and_then(|laid| laid.scrap.patches.iter().find(|patch| laid.on_pad(patch.spot) == spot));
        let mark = pad.marks.iter().find(|mark| mark.0 == spot).map_or("", |mark| &mark.1);
        format!("{} {mark}", patch.map_or_else(|| t!("labyrinth-pad-blank"), words::patch))
    };
    let over = view! {
        {chart::on_pad(pad, desk.play.players)}
        <span class="lab-cursor" role="status" style=move || chart::at(cursor.get())><span>{under_cursor}</span></span>
    };
    view! {
        <div
            node_ref=surface
            class="lab-pad lab-surface"
            class:sliding=move || draft.read().is_some()
            role="application"
            tabindex="0"
            aria-label=t!("labyrinth-pad-keys")
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=lift
            on:pointercancel=lift
            on:keydown=key
        >
            {chart::window(camera.into(), Signal::derive(move || ink::pad(&pad.read())), world, over.into_any())}
        </div>
    }
    .into_any()
}

/// When reports are public, a player may lay what the others were told beside their own.
fn lenders(desk: Desk) -> AnyView {
    let (play, board) = (desk.play, desk.play.view.get_untracked().board);
    let lender = move |seat: Seat| {
        let lends = move || play.note_of(desk.owner).borrowed.contains(&seat);
        let flip = move |_| {
            desk.change(|note, _| match note.borrowed.iter().position(|&other| other == seat) {
                Some(index) => _ = note.borrowed.remove(index),
                None => note.borrowed.push(seat),
            });
            desk.show_all();
        };
        let players = play.players.get_untracked();
        view! {
            <button type="button" class="chip lab-who" aria-pressed=move || lends().to_string() aria-label=t!("labyrinth-pad-borrow", name = players.name(seat)) on:click=flip>
                "+" <Avatar player=players.get(seat) />
            </button>
        }
    };
    let others = Seat::all(board.status.len()).filter(|&seat| seat != desk.owner && !board.options.private);
    view! {
        <small>{t!("labyrinth-pad-slide-hint")} " " {(!board.options.private).then(|| t!("labyrinth-pad-borrow-hint"))}</small>
        <div class="chips">{others.map(lender).collect_view()}</div>
    }
    .into_any()
}

fn stamps(Desk { stamp, .. }: Desk) -> AnyView {
    let one = move |sign: &'static str| {
        view! {
            <button type="button" class="chip" aria-pressed=move || (*stamp.read() == sign).to_string() on:click=move |_| stamp.set(sign.into())>
                {sign}
            </button>
        }
    };
    view! {
        <small>{t!("labyrinth-pad-write-hint")}</small>
        <div class="lab-stamps">{STAMPS.map(one).collect_view()}</div>
        <input
            class="field"
            autocomplete="off"
            maxlength=Note::LONGEST_MARK
            aria-label=t!("labyrinth-pad-word")
            placeholder=t!("labyrinth-pad-word")
            on:input=move |event| stamp.set(event_target_value(&event))
        />
    }
    .into_any()
}
