//! The ring, as the table or the host sees it.

use engine::games::mafia::{Action, Event, Mafia, Phase, View};
use engine::kit::seat_set::SeatSet;
use engine::{Seat, Viewer};
use icondata_lu::{LuCrosshair, LuZap};
use leptos::prelude::*;

use super::menu::{Hands, Menu};
use super::script::{self, InputMode, Tap};
use super::words::side;
use crate::contract::Play;
use crate::kit::night::table::{Buttons, Table};
use crate::kit::night::toggle;
use crate::ui::ring::{Badge, RingLook};

pub fn screen(play: Play<Mafia>) -> AnyView {
    let (begun, hands) = (RwSignal::new(InputMode::None), RwSignal::new(SeatSet::NONE));
    let (menu, listing) = (RwSignal::new(false), RwSignal::new(false));
    let phase = Memo::new(move |_| play.view.read().board.phase);
    let hosting = Memo::new(move |_| play.view.read().board.hosting);
    // The last volley for which the host has had everybody close their eyes.
    let hushed = RwSignal::new(0);
    let mode = Memo::new(move |_| match (begun.get(), play.view.read()) {
        (InputMode::None, view) if script::is_dusk(&view) && hushed.get() != view.board.volleys => InputMode::Dusk,
        (mode, _) => mode,
    });
    // An entry that has been begun can be finished even while the phone waits for a player.
    let live = Signal::derive(move || play.live.get() || begun.get() != InputMode::None);

    let scene = Memo::new(move |_| {
        let view = play.view.read();
        let dealing = matches!(view.board.phase, Phase::Deal(_));
        script::scene(&view, mode.get(), &play.players.read()).for_visitors(view.viewer, view.board.hosting, dealing)
    });
    let choices = Memo::new(move |_| {
        let view = play.view.read();
        script::choices(&view, mode.get(), hands.get() & view.board.living)
    });
    // The hands for the name being called, while an earlier name's are mended.
    let put_aside = StoredValue::new(SeatSet::NONE);
    let begin = move |next| {
        let was_mending = matches!(begun.get(), InputMode::Mend(_));
        if !was_mending {
            put_aside.set_value(hands.get());
        }
        match next {
            InputMode::Mend(at) => hands.set(play.view.read().hands_at(at)),
            _ if was_mending => hands.set(put_aside.get_value()),
            _ => {}
        }
        begun.set(next);
    };
    // Somebody who leaves changes the lap, but not the hands that are up for the name being called.
    let calling = move |phase: &Phase| match phase {
        Phase::Night(lap) => lap.current().map(|seat| (seat, None)),
        Phase::Eclipse(lap, eclipse) => lap.current().map(|seat| (seat, Some(eclipse.ties))),
        _ => None,
    };
    let move_on = move |now: &Phase, before: Option<&Phase>| {
        begin(InputMode::None);
        if calling(now).is_none() || calling(now) != before.and_then(calling) {
            hands.set(SeatSet::NONE);
        }
    };
    Effect::watch(move || phase.get(), move |now, before, _| untrack(|| move_on(now, before)), false);
    let on_choice = Callback::new(move |tap| match tap {
        Tap::Begin(next) => begin(next),
        Tap::StartCalling => hushed.set(play.view.read().board.volleys),
        Tap::ListHands => listing.set(true),
        Tap::Act(action) => {
            begin(InputMode::None);
            play.act(action);
        }
    });

    let opener = play.seat_opener();
    let purpose = move |seat| purpose(&play.view.read(), mode.get(), seat);
    let look = Callback::new(move |seat| {
        let (view, purpose) = (play.view.read(), purpose(seat));
        let enabled = if purpose == Purpose::Visit { opener.is_some() } else { live.get() };
        let enabled = enabled && view.board.living.contains(seat);
        RingLook {
            enabled,
            is_move: enabled && view.board.phase == Phase::Talk && mode.get() == InputMode::None,
            picked: hands.get().contains(seat) || mode.get() == InputMode::Will(Some(seat)),
            active: in_question(&view, mode.get()) == Some(seat),
            dimmed: false,
            out: !view.board.living.contains(seat),
            badge: badge(&view, seat),
        }
    });
    let on_seat = Callback::new(move |seat| match purpose(seat) {
        Purpose::Tap(tap) => on_choice.run(tap),
        Purpose::Hand => hands.update(|hands| toggle(hands, seat)),
        Purpose::Visit => {
            begin(InputMode::None);
            opener.inspect(|opener| opener.run(seat));
        }
    });

    let step = Memo::new(move |_| match phase.get() {
        Phase::Meeting(calling) => Some((calling.until, calling.awake)),
        _ => None,
    });
    let timed = Memo::new(move |_| match phase.get() {
        Phase::Meeting(calling) if calling.awake => Some((calling.until, true)),
        Phase::Talk => play.view.read().board.talk_until.map(|until| (until, false)),
        _ => None,
    });
    let dark = Memo::new(move |_| play.view.read().board.eyes_are_closed());
    let sample = Memo::new(move |_| (phase.get() == Phase::SoundCheck).then(|| t!("mafia-meeting")));
    let again = move || play.act(Action::Again);
    view! {
        <Table players=play.players clock=play.clock hosting scene step again timed dark sample look on_seat>
            <Buttons choices live on_tap=on_choice menu />
        </Table>
        <Show when=move || menu.get()><Menu play open=menu on_choice /></Show>
        <Show when=move || listing.get()><Hands play open=listing on_choice /></Show>
    }
    .into_any()
}

/// What a tap on a player does.
#[derive(PartialEq)]
enum Purpose {
    Tap(Tap),
    /// Marks a raised hand.
    Hand,
    /// Opens their sheet.
    Visit,
}

fn purpose(view: &View, mode: InputMode, seat: Seat) -> Purpose {
    match mode {
        InputMode::Strike | InputMode::Confirm(Action::Strike(_) | Action::Pardon(_)) => {
            let pardons = view.caught.contains(seat) && view.allows(Action::Pardon(seat));
            Purpose::Tap(Tap::Begin(InputMode::Confirm(if pardons {
                Action::Pardon(seat)
            } else {
                Action::Strike(seat)
            })))
        }
        InputMode::Mend(_) => Purpose::Hand,
        InputMode::Will(Some(by)) if by != seat => Purpose::Tap(Tap::Act(Action::Will { by, about: seat })),
        InputMode::Will(by) => Purpose::Tap(Tap::Begin(InputMode::Will(by.is_none().then_some(seat)))),
        InputMode::None if view.allows(Action::Propose(seat)) => Purpose::Tap(Tap::Act(Action::Propose(seat))),
        InputMode::None if view.allows(Action::Hands(seat.into())) => Purpose::Hand,
        InputMode::None if view.viewer == Viewer::Host && view.board.called().contains(seat) => {
            Purpose::Tap(Tap::Begin(InputMode::Mend(seat)))
        }
        _ => Purpose::Visit,
    }
}

fn in_question(view: &View, mode: InputMode) -> Option<Seat> {
    match (mode, view.board.phase) {
        (InputMode::Confirm(Action::Strike(seat) | Action::Pardon(seat)) | InputMode::Mend(seat), _) => Some(seat),
        (_, Phase::Deal(lap) | Phase::Night(lap) | Phase::Eclipse(lap, _)) => lap.current(),
        (_, Phase::Evening(victim)) => victim,
        _ => view.board.accused(),
    }
}

fn badge(view: &View, seat: Seat) -> Option<Badge> {
    let shown = view.board.record.iter().rev().find_map(|event| match *event {
        Event::Unmasked { seat: dead, mafia } if dead == seat => {
            Some(Badge::Role(side(mafia), t!("mafia-role", side = side(mafia))))
        }
        Event::Struck(dead) if dead == seat => Some(Badge::Icon(LuZap, t!("mafia-strike"))),
        _ => None,
    });
    let tied =
        matches!(view.board.phase, Phase::Eclipse(_, eclipse) if eclipse.ties > 0 && eclipse.candidates.contains(seat));
    let hands = view.hands_at(seat).len();
    shown
        .or_else(|| view.caught.contains(seat).then(|| Badge::Icon(LuZap, t!("mafia-strike"))))
        .or_else(|| (hands > 0).then(|| Badge::Count(hands, t!("mafia-shot-at", count = hands))))
        .or_else(|| tied.then(|| Badge::Icon(LuCrosshair, t!("mafia-candidate"))))
}
