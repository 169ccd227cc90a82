//! What the host says at each point of the game, and which buttons go with it.

use engine::Seat;
use engine::games::mafia::{Action, Board, Event, Phase, View};
use engine::kit::crowd::Crowd;
use engine::kit::night::{Calling, Hosting, Lap};

use super::words::tell;
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;
use crate::ui::night::names;
use crate::ui::night::table::{Choices, Scene, deal};

/// What the table is in the middle of entering.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Errand {
    #[default]
    None,
    /// Picking a player who looks at their card, or leaves.
    Visit,
    /// Picking whom lightning strikes.
    Strike,
    /// Picking a will's author, and then whom it names.
    Will(Option<Seat>),
    /// One more tap does this.
    Confirm(Action),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tap {
    Act(Action),
    Begin(Errand),
}

pub fn scene(view: &View, errand: Errand, players: &Players) -> Scene {
    let (board, name) = (&view.board, |seat| players.name(seat));
    let needed = || t!("mafia-needed", count = board.majority(), living = board.living.len());
    match errand {
        Errand::None => {}
        Errand::Visit => return Scene::new(t!("night-visit"), String::new()),
        Errand::Strike => return Scene::new(t!("mafia-strike"), t!("mafia-strike-hint")).with("lightning"),
        Errand::Will(None) => return Scene::new(t!("mafia-will-whose"), String::new()),
        Errand::Will(Some(by)) => return Scene::new(t!("mafia-will-about", name = name(by)), String::new()),
        Errand::Confirm(Action::Strike(seat)) => {
            let when = if board.is_dark() { t!("mafia-strike-at-dawn") } else { t!("mafia-strike-final") };
            return Scene::new(t!("mafia-strike-sure", name = name(seat)), when).with("lightning");
        }
        Errand::Confirm(Action::Declare) => return Scene::new(t!("mafia-declare-sure"), needed()),
        Errand::Confirm(_) => return Scene::new(t!("mafia-draw-sure"), needed()).with("draw"),
    }
    match board.phase {
        Phase::SoundCheck => Scene::new(t!("night-sound-check"), t!("mafia-sound-check-hint")),
        Phase::Deal(lap) => deal(lap, board.hosting),
        Phase::Meeting(calling) => meeting(calling),
        Phase::Morning => morning(board, players),
        Phase::Talk if board.offers_draw() => Scene::new(t!("mafia-talk"), t!("mafia-draw-offer")),
        Phase::Talk => Scene::new(t!("mafia-talk"), needed()),
        Phase::Vote(_) | Phase::Round(_) => {
            Scene::new(t!("mafia-vote", name = board.accused().map(name).unwrap_or_default()), needed())
        }
        Phase::Night(lap) => shooting(board, lap, None, players).with("night"),
        Phase::Eclipse(lap, eclipse) => {
            shooting(board, lap, Some(eclipse.candidates).filter(|_| eclipse.ties > 0), players).with("eclipse")
        }
        Phase::Evening(Some(victim)) => Scene::new(t!("night-last-word", name = name(victim)), t!("mafia-wills-hint")),
        Phase::Evening(None) | Phase::Over(_) => Scene::new(t!("mafia-deadlock"), String::new()).with("eclipse"),
    }
}

fn meeting(calling: Calling) -> Scene {
    match (calling.call, calling.awake) {
        (_, true) => Scene::new(t!("mafia-meeting"), t!("mafia-meeting-hint")).with("awake").aloud(Tone::Wake),
        (0, _) => Scene::new(t!("mafia-dusk"), String::new()).with("night").aloud(Tone::Dusk),
        _ => Scene::new(t!("night-close-eyes"), String::new()).with("sleep").aloud(Tone::Sleep),
    }
}

fn morning(board: &Board, players: &Players) -> Scene {
    let deaths = board.today().iter().filter(|event| matches!(event, Event::Killed(_) | Event::Struck(_)));
    let news: Vec<String> = deaths.clone().filter_map(|&event| Some(tell(event, players)? + ".")).collect();
    let will = |event: &Event| matches!(event, Event::Will { by, .. } if deaths.clone().any(|death| *death == Event::Killed(*by)));
    let last_will = board.record.iter().rfind(|event| will(event)).and_then(|&event| tell(event, players));

    let headline = match board.day {
        _ if !news.is_empty() => t!("mafia-morning", news = news.join(" ")),
        1 => t!("mafia-morning-first"),
        _ => t!("mafia-morning", news = t!("mafia-morning-calm")),
    };
    let scene = Scene::new(
        headline,
        last_will.unwrap_or_else(|| if news.is_empty() { String::new() } else { t!("mafia-dead-are-silent") }),
    );
    match deaths.clone().any(|event| matches!(event, Event::Struck(_))) {
        true => scene.with("lightning").aloud(Tone::Thunder),
        false => scene.with("day").aloud(Tone::Dawn),
    }
}

/// `tied` are the candidates of an eclipse that is being shot again.
fn shooting(board: &Board, lap: Lap, tied: Option<Crowd>, players: &Players) -> Scene {
    let (night, hosted) = (board.is_dark(), board.hosting == Hosting::Host);
    let opening = match (tied, night, hosted) {
        (Some(tied), ..) => t!("mafia-tie", names = names(players, tied)),
        (None, true, true) => t!("mafia-dusk"),
        (None, true, false) => t!("mafia-night"),
        (None, false, true) => t!("mafia-eclipse-blind"),
        (None, false, false) => t!("mafia-eclipse"),
    };
    match lap.current() {
        Some(seat) if hosted => {
            let first = lap.left == tied.unwrap_or(board.living);
            let hint = if first { t!("mafia-call-first-hint", opening = opening) } else { t!("mafia-call-hint") };
            Scene::new(t!("mafia-call", name = players.name(seat)), hint)
        }
        Some(_) => Scene::new(opening, t!("night-lap-left", count = lap.left.len())).aloud(Tone::Dusk),
        None => Scene::new(t!("mafia-all-shot"), if hosted { String::new() } else { t!("night-lay-down") }),
    }
}

pub fn choices(view: &View, errand: Errand, hands: Crowd) -> Choices<Tap> {
    let (board, act, cancel) = (&view.board, Tap::Act, Tap::Begin(Errand::None));
    let next =
        |label| if view.allows(Action::Next) { Choices::main("next", label, act(Action::Next)) } else { Choices::NONE };
    let ask = |choices: Choices<Tap>| choices.aside(view.allows(Action::Ask), t!("mafia-ask"), act(Action::Ask));
    let offer = |choices: Choices<Tap>, action, label| {
        choices.aside(view.allows(action), label, Tap::Begin(Errand::Confirm(action)))
    };
    match (errand, board.phase) {
        (Errand::Confirm(action), _) => {
            Choices::main("confirm", t!("night-yes"), act(action)).or("cancel", t!("cancel"), cancel)
        }
        (Errand::Visit | Errand::Strike | Errand::Will(_), _) => {
            Choices::advice(t!("night-tap-player")).or("cancel", t!("cancel"), cancel)
        }
        _ if view.viewer != board.hosting.clerk() => Choices::NONE,

        (_, Phase::SoundCheck) => Choices::hearing(act(Action::Next), act(Action::Quiet)),
        (_, Phase::Deal(_)) if board.cards_name_mafia => next(t!("night-first-day")),
        (_, Phase::Deal(_)) => next(t!("night-first-night")).aside(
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
            Choices::main("hands", t!("mafia-hands", count = hands.len()), act(Action::Hands(hands)))
        }
        (_, Phase::Night(_)) => next(t!("night-morning")),
        (_, Phase::Eclipse(..)) => next(t!("mafia-eclipse-ends")),
        (_, Phase::Evening(victim)) => {
            next(t!("mafia-nightfall")).aside(victim.is_some(), t!("mafia-will"), Tap::Begin(Errand::Will(None)))
        }
        (_, Phase::Over(_)) => Choices::NONE,
    }
}
