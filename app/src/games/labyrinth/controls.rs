//! The direction pad. An arrow is a step, unless a bullet, a grenade or a wall has been picked first.

use engine::Seat;
use engine::games::labyrinth::{Action, Dir, Labyrinth};
use icondata_lu::{LuArrowUp, LuBackpack, LuCheck, LuFootprints, LuMap};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::walk::Panel;
use super::{chart, words};
use crate::contract::Play;
use crate::platform::page;
use crate::ui::avatar::Avatar;
use crate::ui::controls::Icon;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Bullet,
    Grenade,
    Wall,
}

impl Tool {
    fn aimed(self, dir: Dir) -> Action {
        match self {
            Tool::Bullet => Action::Shoot(dir),
            Tool::Grenade => Action::Throw(dir),
            Tool::Wall => Action::Build(dir),
        }
    }

    fn sprite(self) -> &'static str {
        ["bullet", "grenade", "wall"][self as usize]
    }
}

/// What to tap: for a step in the first round, and whenever a tool is picked.
pub fn prompt(play: Play<Labyrinth>, armed: Option<Tool>) -> Option<String> {
    let view = play.view.read();
    let is_first_step = view.board.round == 1 && view.allows(Action::step(Dir::Up)).is_ok();
    match armed {
        _ if !play.asked.get() => None,
        Some(_) => Some(t!("labyrinth-prompt-aim")),
        None => is_first_step.then(|| t!("labyrinth-prompt-step", name = play.players.read().name(view.board.turn))),
    }
}

/// `owner` is whose pad is on show.
pub fn panel(
    play: Play<Labyrinth>,
    sheet: RwSignal<Option<Panel>>,
    owner: Memo<Seat>,
    armed: RwSignal<Option<Tool>>,
) -> AnyView {
    let options = play.view.read_untracked().board.options;
    let linger = RwSignal::new(false);
    // While a bot moves, the counts stay those of the person who is watching.
    let holder = Memo::new(move |_| {
        let turn = play.view.read().board.turn;
        if play.players.read().is_person(turn) { turn } else { owner.get() }
    });
    let kit = Memo::new(move |_| play.view.read().kit(holder.get()).unwrap_or_default());
    let allows = move |action| play.live.get() && play.view.read().allows(action).is_ok();
    let act = move |action| {
        if untrack(|| allows(action)) {
            armed.set(None);
            linger.update(|linger| *linger &= !matches!(action, Action::Go { .. }));
            play.act_as(holder.get_untracked(), action);
        }
    };
    let go = move |way| Action::Go { way, linger: linger.get() };
    let aimed = move |dir| armed.get().map_or(go(Some(dir)), |tool| tool.aimed(dir));

    // Arrow keys are ignored when held, which would take the next player's turn too, and with a modifier, which
    // makes them the browser's.
    let is_plain = |key: &&KeyboardEvent| !(key.repeat() || key.alt_key() || key.ctrl_key() || key.meta_key());
    let keys = page::listen("keydown", move |event| {
        if let Some(dir) = event.dyn_ref().filter(is_plain).and_then(chart::arrow).filter(|_| !page::has_dialog()) {
            act(untrack(|| aimed(dir)));
        }
    });
    StoredValue::new_local(keys);

    let arrow = move |dir: Dir| {
        let enabled = Memo::new(move |_| allows(aimed(dir)));
        let tool = move || armed.get().map_or("step", Tool::sprite);
        view! {
            <button
                type="button"
                class="lab-arrow"
                data-dir=words::id(dir)
                data-move=move || enabled.get().then(|| words::id(dir))
                disabled=move || !enabled.get()
                aria-label=move || t!("labyrinth-aim", tool = tool(), dir = words::dir(dir))
                on:click=move |_| act(aimed(dir))
            >
                <Icon icon=LuArrowUp />
            </button>
        }
    };
    let stepped = Memo::new(move |_| kit.read().stepped);
    let middle = move || if stepped.get() { Action::End } else { go(None) };
    let middle_face = move || match stepped.get() {
        true => view! { <Icon icon=LuCheck /> <small>{t!("labyrinth-end-turn")}</small> }.into_any(),
        false => {
            view! { <Avatar player=play.players.read().get(holder.get()) /> <small>{t!("labyrinth-stay")}</small> }
                .into_any()
        }
    };
    let tool = move |tool: Tool, label: String| {
        let count = move || kit.with(|kit| [kit.bullets, kit.grenades, kit.bricks][tool as usize]);
        let pick = move || armed.update(|armed| *armed = Some(tool).filter(|_| *armed != Some(tool)));
        let face = view! { {chart::sprite(tool.sprite())} <b>{count}</b> }.into_any();
        let on = Signal::derive(move || armed.get() == Some(tool));
        key(face, label, Signal::derive(move || allows(tool.aimed(Dir::Up))), Some(on), Callback::new(move |()| pick()))
    };
    let icon = |icon| view! { <Icon icon /> }.into_any();
    let may_linger = Signal::derive(move || allows(go(None)) && kit.read().is_fit());
    let underfoot = move || {
        Some(kit.read().underfoot.items().map(|(_, count)| usize::from(count)).sum::<usize>())
            .filter(|&count| count > 0)
    };
    let things =
        view! { <Icon icon=LuBackpack /> {move || underfoot().map(|count| view! { <b class="found">{count}</b> })} };
    let has_things = Signal::derive(move || play.live.get() && kit.read().outside.is_none());
    let open = move |panel: fn(Seat) -> Panel| Callback::new(move |()| sheet.set(Some(panel(holder.get()))));

    view! {
        <div class="lab-controls" class:armed=move || armed.read().is_some() class:waiting=move || !play.asked.get()>
            <div class="lab-keys">
                {(!options.peaceful).then(|| tool(Tool::Bullet, t!("labyrinth-shoot")))}
                {tool(Tool::Grenade, t!("labyrinth-throw"))}
                {options.building.then(|| tool(Tool::Wall, t!("labyrinth-build")))}
            </div>
            <div class="lab-cross" role="group" aria-label=move || t!("labyrinth-turn-of", name = play.players.read().name(holder.get()))>
                {Dir::ALL.map(arrow).collect_view()}
                <button
                    type="button"
                    class="lab-middle"
                    class:stepped=stepped
                    data-move=move || allows(middle()).then(|| if stepped.get() { "end" } else { "stay" })
                    disabled=move || !allows(middle())
                    on:click=move |_| act(middle())
                >
                    {middle_face}
                </button>
            </div>
            <div class="lab-keys">
                {(!options.peaceful).then(|| key(icon(LuFootprints), t!("labyrinth-linger"), may_linger, Some(linger.into()), Callback::new(move |()| linger.update(|on| *on = !*on))))}
                {key(things.into_any(), t!("labyrinth-things"), has_things, None, open(|_| Panel::Things))}
                {(!options.paper).then(|| key(icon(LuMap), t!("labyrinth-pad"), Signal::stored(true), None, open(Panel::Pad)))}
            </div>
        </div>
    }
    .into_any()
}

/// One of the buttons beside the cross. `pressed` makes it a switch.
fn key(
    face: AnyView,
    label: String,
    enabled: Signal<bool>,
    pressed: Option<Signal<bool>>,
    on_tap: Callback<()>,
) -> AnyView {
    view! {
        <button
            type="button"
            class="lab-key"
            disabled=move || !enabled.get()
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            on:click=move |_| on_tap.run(())
        >
            <span>{face}</span>
            <small>{label}</small>
        </button>
    }
    .into_any()
}
