//! The ring, as the table or the host sees it.

use engine::kit::night::role_game::{Action, Phase, Setting, View};
use engine::kit::seat_set::SeatSet;
use engine::{Millis, Seat, Viewer};
use icondata_lu::{LuMicOff, LuTarget};
use leptos::prelude::*;

use super::menu::Menu;
use super::play::RolePlay;
use super::script::{self, Entering, Tap};
use super::words::title;
use crate::kit::night::table::{Buttons, Table};
use crate::kit::night::toggle;
use crate::ui::art;
use crate::ui::ring::{Badge, RingLook};

pub fn screen(play: RolePlay) -> AnyView {
    let (entering, menu) = (RwSignal::new(Entering::default()), RwSignal::new(false));
    let phase = Memo::new(move |_| play.view.read().board.phase);
    // The hands that are ticked for a nominee stay when another nominee leaves.
    let occasion = Memo::new(move |_| match phase.get() {
        Phase::Vote(ballot) => (None, play.view.read().board.speaker(), ballot.second),
        phase => (Some(phase), None, false),
    });
    Effect::watch(move || occasion.get(), move |_, _, _| entering.set(Entering::default()), false);
    let present = Memo::new(move |_| play.view.read().board.present);
    let drop_leavers = move |present| entering.update(|now| now.marked = now.marked & present);
    Effect::watch(move || present.get(), move |&present, _, _| drop_leavers(present), false);

    let scene = Memo::new(move |_| {
        let view = play.view.read();
        let dealing = matches!(view.board.phase, Phase::Deal(_));
        script::scene(&view, entering.get(), &play.players.read()).for_visitors(
            view.viewer,
            view.board.hosting,
            dealing,
        )
    });
    let choices = Memo::new(move |_| script::choices(&play.view.read(), entering.get()));
    let on_choice = Callback::new(move |tap| {
        entering.set(Entering::default());
        if let Tap::Act(action) = tap {
            play.act(action);
        }
    });

    let opener = play.seat_opener;
    let targets = Memo::new(move |_| targets(&play.view.read(), entering.get()));
    let look = Callback::new(move |seat| {
        let (view, marked) = (play.view.read(), entering.get().marked);
        let (present, wanted) =
            (view.board.present.contains(seat), targets.get().map(|targets| targets.contains(seat)));
        let enabled = wanted.map_or(present && opener.is_some(), |wanted| wanted && play.live.get());
        RingLook {
            enabled,
            is_move: enabled && wanted.is_some() && !marked.contains(seat),
            picked: marked.contains(seat),
            active: in_question(&view) == Some(seat),
            dimmed: present && wanted == Some(false),
            out: !present,
            badge: badge(&view, seat),
        }
    });
    let on_seat = Callback::new(move |seat: Seat| {
        let (mut marked, names) = (entering.get().marked, play.view.read().asks.len());
        match (phase.get(), marked.only()) {
            _ if targets.get().is_none() => {
                opener.inspect(|opener| opener.run(seat));
            }
            (Phase::Nominations, Some(by)) if by != seat => {
                return on_choice.run(Tap::Act(Action::Nominate { by, nominee: seat }));
            }
            (Phase::Calls(_), _) if marked.len() == names && !marked.contains(seat) => marked = seat.into(),
            _ => toggle(&mut marked, seat),
        }
        entering.set(Entering { marked, visit: false });
    });

    let step = step(play);
    let timed = Memo::new(move |_| match phase.get() {
        Phase::Calls(calling) if calling.awake => Some((calling.until, true)),
        Phase::Talk(until) if play.view.read().board.talk_minutes > 0 => Some((until, false)),
        _ => None,
    });
    let cards = Memo::new(move |_| script::cards(&play.view.read().board));
    let faces = move || cards.get().into_iter().map(|role| art::picture("roles", role.id())).collect_view();
    let shown = move || view! { <div class="turned">{faces}</div> };
    let hosting = Memo::new(move |_| play.view.read().board.hosting);
    let dark = Memo::new(move |_| matches!(phase.get(), Phase::Night(_) | Phase::Calls(_)));
    let setting = play.view.read_untracked().board.setting();
    let sleuth = if setting == Setting::Office { "security" } else { "detective" };
    let sample = Memo::new(move |_| (phase.get() == Phase::SoundCheck).then(|| own!(setting, "call", role = sleuth)));
    let again = move || play.act(Action::Again);
    view! {
        <Table players=play.players clock=play.clock hosting scene step again timed dark sample look on_seat shown>
            <Buttons choices live=play.live on_tap=on_choice menu />
        </Table>
        <Show when=move || menu.get()><Menu play open=menu on_visit=move || entering.write().visit = true /></Show>
    }
    .into_any()
}

/// The step of a called night, for its narration.
pub fn step(play: RolePlay) -> Memo<Option<(Millis, bool)>> {
    Memo::new(move |_| match play.view.read().board.phase {
        Phase::Calls(calling) => Some((calling.until, calling.awake)),
        _ => None,
    })
}

/// Who can be tapped for the game's sake. With `None`, a tap opens that player's sheet.
fn targets(view: &View, entering: Entering) -> Option<SeatSet> {
    let board = &view.board;
    match board.phase {
        _ if entering.visit || view.viewer != board.hosting.clerk() => None,
        Phase::Nominations if entering.marked.is_empty() => Some(board.nominators()),
        Phase::Nominations => Some((board.present - board.nominees()) | entering.marked),
        Phase::Vote(_) => Some(board.voters()),
        Phase::Calls(_) if view.viewer == Viewer::Host => view.asks.first().map(|ask| ask.allowed),
        _ => None,
    }
}

fn in_question(view: &View) -> Option<Seat> {
    match view.board.phase {
        Phase::Deal(lap) | Phase::Night(lap) => lap.current(),
        Phase::Verdict(seat) => Some(seat),
        _ => view.board.speaker(),
    }
}

fn badge(view: &View, seat: Seat) -> Option<Badge> {
    let board = &view.board;
    if let Some(role) = board.shown(seat) {
        return Some(Badge::Role(role.id(), title(role)));
    }
    let nominees = if let Phase::Vote(ballot) = board.phase { ballot.nominees } else { board.nominees() };
    match (board.phase, board.hands(seat)) {
        (Phase::Night(_) | Phase::Calls(_) | Phase::Evening, _) => None,
        (_, Some(count)) => Some(Badge::Count(count, t!("night-hands", count = count))),
        _ if nominees.contains(seat) => Some(Badge::Icon(LuTarget, own!(view.board.setting(), "is-nominee"))),
        _ => (board.silenced() == Some(seat)).then(|| Badge::Icon(LuMicOff, t!("office-mafia-is-silenced"))),
    }
}
