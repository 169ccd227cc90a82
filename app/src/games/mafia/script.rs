//! What the host says at each point of the game, and which buttons go with it.

use engine::Seat;
use engine::games::mafia::{Action, Board, Event, Phase, View};
use engine::kit::night::{Calling, Hosting, Lap};
use engine::kit::seat_set::SeatSet;

use super::words::tell;
use crate::kit::night::exhibit::Exhibit;
use crate::kit::night::names_or_count;
use crate::kit::night::table::{Choices, HostScene, deal};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;

/// What the table is in the middle of entering.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InputMode {
    #[default]
    None,
    /// Picking a player who looks at their card.
    Visit,
    /// Picking whom lightning strikes.
    Strike,
    /// Picking a will's author, and then whom it names.
    Will(Option<Seat>),
    /// The host has yet to tell everybody to close their eyes.
    Dusk,
    /// The host is correcting the hands raised at this name.
    Mend(Seat),
    /// One more tap does this.
    Confirm(Action),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tap {
    Act(Action),
    Begin(InputMode),
    /// Eyes are closed, so the host starts calling names.
    StartCalling,
    /// Opens the host's list of hands.
    ListHands,
}

/// Whether a host is about to call the first name of a night, or of a round of an eclipse.
pub fn is_dusk(view: &View) -> bool {
    view.allows(Action::Hands(SeatSet::NONE)) && view.board.called().is_empty()
}

pub fn scene(view: &View, mode: InputMode, players: &Players) -> HostScene {
    let (board, name) = (&view.board, |seat| players.name(seat));
    let needed = || t!("mafia-needed", count = board.majority(), living = board.living.len());
    match mode {
        InputMode::None => {}
        InputMode::Visit => return HostScene::new(t!("night-visit"), String::new()),
        InputMode::Strike => return HostScene::new(t!("mafia-strike"), t!("mafia-strike-hint")).with("lightning"),
        InputMode::Will(None) => return HostScene::new(t!("mafia-will-whose"), String::new()),
        InputMode::Will(Some(by)) => return HostScene::new(t!("mafia-will-about", name = name(by)), String::new()),
        InputMode::Dusk => return dusk(board, players).wide(),
        InputMode::Mend(at) => return HostScene::new(t!("mafia-mend", name = name(at)), t!("mafia-mend-hint")),
        InputMode::Confirm(Action::Pardon(seat)) => {
            return HostScene::new(t!("mafia-pardon-sure", name = name(seat)), String::new()).with("lightning");
        }
        InputMode::Confirm(Action::Strike(seat)) => {
            let when = if board.eyes_are_closed() { t!("mafia-strike-later") } else { t!("mafia-strike-final") };
            return HostScene::new(t!("mafia-strike-sure", name = name(seat)), when).with("lightning");
        }
        InputMode::Confirm(Action::Declare) => return HostScene::new(t!("mafia-declare-sure"), needed()),
        InputMode::Confirm(_) => return HostScene::new(t!("mafia-draw-sure"), needed()).with("draw"),
    }
    match board.phase {
        Phase::SoundCheck => HostScene::new(t!("night-sound-check"), t!("mafia-sound-check-hint")),
        Phase::Deal(lap) => deal(lap, board.hosting, t!("mafia-tone-wake")),
        Phase::Meeting(calling) => meeting(calling),
        Phase::Morning => morning(board, players),
        Phase::Talk if board.offers_draw() => HostScene::new(t!("mafia-talk"), t!("mafia-draw-offer")),
        // One card, however many there are: that is never told.
        Phase::Talk => HostScene::new(t!("mafia-talk"), needed()).showing(Exhibit::Wanted(vec!["mafia"])),
        Phase::Vote(_) | Phase::Round(_) => {
            let accused = board.accused().unwrap_or(board.starter);
            HostScene::new(t!("mafia-vote", name = name(accused)), needed())
                .showing(Exhibit::Dock(accused, board.majority()))
        }
        Phase::Night(lap) => shooting(board, lap, players).with("night"),
        Phase::Eclipse(_, eclipse) if eclipse.candidates.len() < 2 => {
            HostScene::new(t!("mafia-called-off"), String::new()).with("eclipse")
        }
        Phase::Eclipse(lap, _) => shooting(board, lap, players).with("eclipse"),
        Phase::Evening(Some(victim)) => {
            HostScene::new(t!("night-last-word", name = name(victim)), t!("mafia-wills-hint"))
                .showing(Exhibit::Spotlight(victim))
        }
        Phase::Evening(None) | Phase::Over(_) => {
            let why = if board.today().contains(&Event::CalledOff) { Event::CalledOff } else { Event::Deadlock };
            HostScene::new(tell(why, players).unwrap_or_default(), String::new()).with("eclipse")
        }
    }
}

fn meeting(calling: Calling) -> HostScene {
    match (calling.call, calling.awake) {
        (_, true) => HostScene::new(t!("mafia-meeting"), t!("mafia-meeting-hint")).with("awake").aloud(Tone::Wake),
        (0, _) => HostScene::new(t!("mafia-dusk"), String::new()).with("night").aloud(Tone::Dusk).wide(),
        _ => HostScene::new(t!("night-close-eyes"), String::new()).with("sleep").aloud(Tone::Sleep).wide(),
    }
}

fn morning(board: &Board, players: &Players) -> HostScene {
    let deaths = board.today().iter().filter(|event| matches!(event, Event::Killed(_) | Event::Struck(_)));
    let news: Vec<String> = deaths.clone().filter_map(|&event| Some(tell(event, players)? + ".")).collect();
    let last_will = board.last_will().and_then(|will| tell(will, players));

    let headline = match board.day {
        _ if !news.is_empty() => t!("mafia-morning", news = news.join(" ")),
        1 => t!("mafia-morning-first"),
        _ => t!("mafia-morning", news = t!("mafia-morning-calm")),
    };
    let scene = HostScene::new(
        headline,
        last_will.unwrap_or_else(|| if news.is_empty() { String::new() } else { t!("mafia-dead-are-silent") }),
    );
    let scene = if news.len() > 2 { scene.wide() } else { scene };
    match deaths.clone().any(|event| matches!(event, Event::Struck(_))) {
        true => scene.with("lightning").aloud(Tone::Thunder),
        false => scene.with("day").aloud(Tone::Dawn),
    }
}

/// The candidates of an eclipse that is being shot again.
fn tied(board: &Board) -> Option<SeatSet> {
    match board.phase {
        Phase::Eclipse(_, eclipse) if eclipse.ties > 0 => Some(eclipse.candidates),
        _ => None,
    }
}

/// What a host says before calling any name.
fn dusk(board: &Board, players: &Players) -> HostScene {
    match tied(board) {
        Some(tied) => HostScene::new(t!("mafia-tie-blind"), names_or_count(players, tied)).with("eclipse"),
        None if board.is_dark() => HostScene::new(t!("mafia-dusk"), t!("mafia-dusk-hint")).with("night"),
        None => HostScene::new(t!("mafia-eclipse-blind"), t!("mafia-dusk-hint")).with("eclipse"),
    }
}

fn shooting(board: &Board, lap: Lap, players: &Players) -> HostScene {
    match (lap.current(), board.hosting == Hosting::Host) {
        (Some(seat), true) => HostScene::new(t!("mafia-call", name = players.name(seat)), t!("mafia-call-hint")),
        (None, true) => HostScene::new(t!("mafia-all-shot"), t!("mafia-all-shot-hint")),
        (None, false) => HostScene::new(t!("mafia-all-shot"), t!("night-lay-down")),
        (Some(_), false) => {
            let opening = match tied(board) {
                Some(tied) => t!("mafia-tie", names = names_or_count(players, tied)),
                None if board.is_dark() => t!("mafia-night"),
                None => t!("mafia-eclipse"),
            };
            HostScene::new(opening, t!("night-lap-left", count = lap.left.len())).aloud(Tone::Dusk)
        }
    }
}

pub fn choices(view: &View, mode: InputMode, hands: SeatSet) -> Choices<Tap> {
    let (board, act, cancel) = (&view.board, Tap::Act, Tap::Begin(InputMode::None));
    let next =
        |label| if view.allows(Action::Next) { Choices::main("next", label, act(Action::Next)) } else { Choices::NONE };
    let ask = |choices: Choices<Tap>| choices.secondary(view.allows(Action::Ask), t!("mafia-ask"), act(Action::Ask));
    let offer = |choices: Choices<Tap>, action, label| {
        choices.secondary(view.allows(action), label, Tap::Begin(InputMode::Confirm(action)))
    };
    let check =
        |choices: Choices<Tap>| choices.secondary(!board.called().is_empty(), t!("mafia-hands-list"), Tap::ListHands);
    match (mode, board.phase) {
        (InputMode::Dusk, _) => Choices::main("next", t!("mafia-eyes-closed"), Tap::StartCalling),
        (InputMode::Mend(at), _) => {
            Choices::main("confirm", t!("done"), act(Action::Mend { at, hands })).or("cancel", t!("cancel"), cancel)
        }
        (InputMode::Confirm(action), _) => {
            Choices::main("confirm", t!("night-yes"), act(action)).or("cancel", t!("cancel"), cancel)
        }
        (InputMode::Visit | InputMode::Strike | InputMode::Will(_), _) => {
            Choices::advice(t!("night-tap-player")).or("cancel", t!("cancel"), cancel)
        }
        _ if view.viewer != board.hosting.clerk() => Choices::NONE,

        (_, Phase::SoundCheck) => Choices::hearing(act(Action::Next), act(Action::Quiet)),
        (_, Phase::Deal(_)) if board.cards_name_mafia => next(t!("night-first-day")),
        (_, Phase::Deal(_)) => next(t!("night-first-night")).secondary(
            view.allows(Action::Quiet),
            t!("night-pass-instead"),
            act(Action::Quiet),
        ),
        (_, Phase::Meeting(_)) => next(t!("night-next")),
        (_, Phase::Morning) => ask(next(t!("night-begin-day"))),
        (_, Phase::Talk) => {
            let choices = offer(ask(Choices::advice(t!("mafia-talk-hint"))), Action::Declare, t!("mafia-declare"));
            offer(choices, Action::Draw, t!("night-draw")).or("round", t!("mafia-undecided"), act(Action::Round))
        }
        (_, Phase::Vote(_) | Phase::Round(_)) => Choices::main(
            "carried",
            t!("mafia-carried"),
            act(Action::Verdict(true)),
        )
        .or("not-carried", t!("mafia-not-carried"), act(Action::Verdict(false))),
        (_, Phase::Night(_) | Phase::Eclipse(..)) if view.allows(Action::Hands(hands)) => {
            check(Choices::main("hands", t!("mafia-hands", count = hands.len()), act(Action::Hands(hands))))
        }
        (_, Phase::Night(_)) => check(next(t!("night-morning"))),
        (_, Phase::Eclipse(..)) => check(next(t!("mafia-eclipse-ends"))),
        (_, Phase::Evening(victim)) => {
            next(t!("mafia-nightfall")).secondary(victim.is_some(), t!("mafia-will"), Tap::Begin(InputMode::Will(None)))
        }
        (_, Phase::Over(_)) => Choices::NONE,
    }
}
