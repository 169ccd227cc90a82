//! The sketch pad in hand, and its tools: scraps are slid together, written and drawn on, and rubbed out.

use engine::Seat;
use engine::games::labyrinth::{Event, Labyrinth, Note, Pad, Point, spot_of};
use icondata_lu::{LuZoomIn, LuZoomOut};
use leptos::prelude::*;

use super::chart::Camera;
use super::surface;
use crate::contract::Play;
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Round, Segments};
use crate::ui::sheet::Sheet;

const SIGNS: [&str; 10] = ["↑", "→", "↓", "←", "1", "2", "3", "?", "!", "×"];
/// How many cells the window can show across.
pub const SPANS: (f64, f64) = (2.5, 40.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Slide,
    Write,
    Erase,
}

const MODES: [Mode; 3] = [Mode::Slide, Mode::Write, Mode::Erase];

/// The open pad, with the tool and the camera that it is edited through.
#[derive(Clone, Copy)]
pub struct PadEditor {
    pub play: Play<Labyrinth>,
    owner: Seat,
    pub pad: Memo<Pad>,
    /// The note as it would be if the finger lifted now.
    pub draft: RwSignal<Option<Note>>,
    pub camera: RwSignal<Camera>,
    pub mode: RwSignal<Mode>,
    sign: RwSignal<&'static str>,
    /// What is typed in the text field.
    word: RwSignal<String>,
}

impl PadEditor {
    pub fn note(self) -> Note {
        untrack(|| self.play.note_of(self.owner))
    }

    pub fn change(self, change: impl FnOnce(&mut Note, &Pad)) {
        let mut note = self.note();
        change(&mut note, &self.pad.get_untracked());
        self.play.set_note_of(self.owner, note);
    }

    pub fn keep_draft(self) {
        if let Some(note) = self.draft.try_update(Option::take).flatten() {
            self.play.set_note_of(self.owner, note);
        }
    }

    pub fn tap(self, point: Point) {
        let spot = spot_of(point);
        match self.mode.get_untracked() {
            Mode::Slide => {}
            Mode::Write => self.change(|note, pad| note.write(pad, spot, &untrack(|| self.text()))),
            Mode::Erase => self.change(|note, pad| _ = note.erase_lines(pad, point, point) || note.erase(pad, spot)),
        }
    }

    /// What a tap writes: the word in the field, or with none there the sign that was picked.
    fn text(self) -> String {
        Some(self.word.get()).filter(|word| !word.trim().is_empty()).unwrap_or_else(|| self.sign.get().into())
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
    let editor =
        PadEditor { play, owner, pad, draft, camera, mode, sign: RwSignal::new(SIGNS[7]), word: RwSignal::default() };
    editor.show_all();
    let zoom = move |by: f64| {
        let span = &mut camera.write().span;
        *span = ((span.0 * by).clamp(SPANS.0, SPANS.1), (span.1 * by).clamp(SPANS.0, SPANS.1));
    };
    let tools = move || {
        match mode.get() {
        Mode::Slide => lenders(editor),
        Mode::Write => signs(editor),
        Mode::Erase => view! {
            <small>{t!("labyrinth-pad-erase-hint")}</small>
            <button type="button" class="chip" disabled=move || pad.read().hidden == 0 on:click=move |_| (editor.change(|note, _| note.restore()), editor.show_all()).1>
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
                    {surface::surface(editor)}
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

/// When reports are public, a player may lay what the others were told beside their own.
fn lenders(editor: PadEditor) -> AnyView {
    let (play, board) = (editor.play, editor.play.view.get_untracked().board);
    let lender = move |seat: Seat| {
        let lends = move || play.note_of(editor.owner).borrowed.contains(&seat);
        let flip = move |_| {
            editor.change(|note, _| match note.borrowed.iter().position(|&other| other == seat) {
                Some(index) => _ = note.borrowed.remove(index),
                None => note.borrowed.push(seat),
            });
            editor.show_all();
        };
        let players = play.players.get_untracked();
        view! {
            <button type="button" class="chip lab-who" aria-pressed=move || lends().to_string() aria-label=t!("labyrinth-pad-borrow", name = players.name(seat)) on:click=flip>
                "+" <Avatar player=players.get(seat) />
            </button>
        }
    };
    let others = Seat::all(board.status.len()).filter(|&seat| seat != editor.owner && !board.options.private);
    view! {
        <small>{t!("labyrinth-pad-slide-hint")} " " {(!board.options.private).then(|| t!("labyrinth-pad-borrow-hint"))}</small>
        <div class="chips">{others.map(lender).collect_view()}</div>
    }
    .into_any()
}

fn signs(editor: PadEditor) -> AnyView {
    let one = move |sign: &'static str| {
        let pick = move |_| {
            editor.sign.set(sign);
            editor.word.set(String::new());
        };
        view! { <button type="button" class="chip" aria-pressed=move || (editor.text() == sign).to_string() on:click=pick>{sign}</button> }
    };
    let is_full = move || editor.play.note_of(editor.owner).is_full();
    // Android's keyboards pay no heed to `maxlength` until a word is finished.
    let typed = move |event| editor.word.set(event_target_value(&event).chars().take(Note::LONGEST_MARK).collect());
    view! {
        <small role="status">{move || if is_full() { t!("labyrinth-pad-full") } else { t!("labyrinth-pad-write-hint") }}</small>
        <div class="lab-stamps">{SIGNS.map(one).collect_view()}</div>
        <input
            class="field"
            autocomplete="off"
            maxlength=Note::LONGEST_MARK
            aria-label=t!("labyrinth-pad-word")
            placeholder=t!("labyrinth-pad-word")
            prop:value=move || editor.word.get()
            on:input=typed
        />
    }
    .into_any()
}
