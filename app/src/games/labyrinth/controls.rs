//! The arrows, with the player's goal on one side and their bag on the other. An arrow is a step, unless a bullet,
//! a grenade or a wall has been taken from the bag first.

use engine::Seat;
use engine::games::labyrinth::{Action, Dir, Item, Kit, Labyrinth};
use icondata_lu::{LuArrowUp, LuBackpack, LuCheck, LuFootprints, LuHand, LuX};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::host::Moment;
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
    moment: Moment,
) -> AnyView {
    let options = play.view.read_untracked().board.options;
    let linger = RwSignal::new(false);
    // While a bot moves, the counts stay those of the person who is watching.
    let holder = Memo::new(move |_| {
        let turn = play.view.read().board.turn;
        if play.players.read().is_person(turn) { turn } else { owner.get() }
    });
    let kit = Memo::new(move |_| play.view.read().kit(holder.get()).unwrap_or_default());
    // The bag is open for one turn. Whoever has kept their turn after a step did so to use it.
    let turn = Memo::new(move |_| play.view.with(|view| (view.board.round, view.board.turn)));
    let opened_in = RwSignal::new(None);
    let is_open = Memo::new(move |_| opened_in.get() == Some(turn.get()) || kit.read().stepped);
    let toggle_bag = move |_| {
        opened_in.set((!is_open.get()).then(|| turn.get()));
        armed.set(None);
        linger.set(false);
        // The last player's pad gives way, since this one has begun their turn.
        moment.answered.set(None);
    };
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
    let badge = move || underfoot().map(|count| view! { <b class="found">{count}</b> });
    let has_things = Signal::derive(move || play.live.get() && kit.read().outside.is_none());
    let weapons = move || {
        view! {
            {(!options.peaceful).then(|| tool(Tool::Bullet, t!("labyrinth-shoot")))}
            {tool(Tool::Grenade, t!("labyrinth-throw"))}
            {options.building.then(|| tool(Tool::Wall, t!("labyrinth-build")))}
        }
    };
    let others = move || {
        let keep_turn = Callback::new(move |()| linger.update(|on| *on = !*on));
        let (things, open_things) =
            ((icon(LuHand), badge).into_any(), Callback::new(move |()| sheet.set(Some(Panel::Things))));
        view! {
            {(!options.peaceful).then(|| key(icon(LuFootprints), t!("labyrinth-linger"), may_linger, Some(linger.into()), keep_turn))}
            {key(things, t!("labyrinth-things"), has_things, None, open_things)}
        }
    };
    let bag_face = move || match is_open.get() {
        true => icon(LuX),
        false => (icon(LuBackpack), badge).into_any(),
    };
    let is_waiting = move || !play.asked.get() || owner.get() != holder.get();

    view! {
        <div class="lab-controls" class:armed=move || armed.read().is_some() class:waiting=is_waiting class:open=is_open>
            <div class="lab-keys">
                <Show when=move || is_open.get() fallback=move || goal(play, owner)>{weapons()}</Show>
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
                <Show when=move || is_open.get()>{others()}</Show>
                <button
                    type="button"
                    class="lab-key lab-bag"
                    data-testid="bag"
                    disabled=move || !play.asked.get() || stepped.get()
                    aria-expanded=move || is_open.get().to_string()
                    on:click=toggle_bag
                >
                    <span>{bag_face}</span>
                    <small>{t!("labyrinth-bag")}</small>
                </button>
            </div>
        </div>
    }
    .into_any()
}

/// What the owner of the pad on show has to do next, as a picture and a few words.
fn goal(play: Play<Labyrinth>, owner: Memo<Seat>) -> AnyView {
    let kit = Memo::new(move |_| play.view.read().kit(owner.get()).unwrap_or_default());
    let shown = Memo::new(move |_| match kit.get() {
        Kit { fever: Some(turns), .. } => ("hospital", "urgent", t!("labyrinth-state-fever", count = turns)),
        Kit { wounded: true, .. } => ("hospital", "urgent", t!("labyrinth-goal-hospital")),
        Kit { load: Some(Item::Treasure), .. } => ("treasure", "held", t!("labyrinth-goal-exit")),
        Kit { load: Some(_), .. } => ("body", "burden", t!("labyrinth-state-body")),
        _ => ("treasure", "sought", t!("labyrinth-goal-treasure")),
    });
    let face = move || {
        let (picture, _, words) = shown.get();
        view! { {chart::sprite(picture)} <small>{words}</small> }
    };
    view! { <p class="lab-goal" data-goal=move || shown.read().1>{face}</p> }.into_any()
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
