//! What the host says at each point of the game, and which buttons go with it.

use engine::kit::night::role_game::{Action, Board, Event, Phase, Role, Setting, View};
use engine::kit::night::{Calling, Hosting};
use engine::kit::seat_set::SeatSet;
use engine::{Seat, Viewer};

use super::words::{answer, question, tell};
use crate::kit::night::exhibit::Exhibit;
use crate::kit::night::table::{Choices, HostScene, deal};
use crate::platform::sound::Tone;
use crate::ui::avatar::Players;

/// What the table is in the middle of entering.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entering {
    /// Raised hands, a nominator, or whom the role that is awake points at.
    pub marked: SeatSet,
    /// The next tap picks a player who looks at their card.
    pub visit: bool,
}

#[derive(Clone, PartialEq)]
pub enum Tap {
    Act(Action),
    Cancel,
}

pub fn scene(view: &View, entering: Entering, players: &Players) -> HostScene {
    let (board, name) = (&view.board, |seat| players.name(seat));
    let speaker = || board.speaker().map(name).unwrap_or_default();
    let spotlit = |scene: HostScene| match board.speaker() {
        Some(seat) => scene.showing(Exhibit::Spotlight(seat)),
        None => scene,
    };
    match board.phase {
        _ if entering.visit => HostScene::new(t!("night-visit"), t!("night-tap-player")),
        Phase::SoundCheck => HostScene::new(t!("night-sound-check"), t!("night-sound-check-hint")),
        Phase::Deal(lap) => deal(lap, board.hosting, t!("night-tone-wake")),
        Phase::Night(lap) if lap.current().is_none() => {
            HostScene::new(own!(board.setting(), "all-done"), t!("night-lay-down")).with("night")
        }
        Phase::Night(lap) => {
            HostScene::new(own!(board.setting(), "night"), t!("night-lap-left", count = lap.left.len())).with("night")
        }
        Phase::Calls(calling) => call(view, calling, players),
        Phase::Morning => morning(board, players),
        Phase::Talk(_) => HostScene::new(t!("night-talk"), own!(board.setting(), "talk-hint")).showing(wanted(board)),
        Phase::Nominations => match entering.marked.only() {
            Some(by) => HostScene::new(t!("night-nominee", name = name(by)), t!("night-tap-player"))
                .showing(Exhibit::Spotlight(by)),
            None => HostScene::new(own!(board.setting(), "nominations"), t!("night-nominations-hint"))
                .showing(wanted(board)),
        },
        Phase::LastWords(_) => spotlit(HostScene::new(t!("night-last-word", name = speaker()), String::new())),
        Phase::Vote(ballot) => {
            let hint = match (ballot.reopened, ballot.second) {
                (true, _) => t!("night-vote-reopened-hint"),
                (false, true) => t!("night-vote-again-hint"),
                (false, false) => t!("night-vote-hint"),
            };
            spotlit(HostScene::new(own!(board.setting(), "vote", name = speaker()), hint))
        }
        Phase::Verdict(seat) => {
            let picture = if board.setting() == Setting::Office { "dismissed" } else { "gavel" };
            HostScene::new(t!("night-verdict", name = name(seat)), t!("night-verdict-hint")).with(picture)
        }
        Phase::Evening | Phase::Over(_) => {
            let outcome = board.record.last().map(|&event| tell(board.setting(), event, players));
            HostScene::new(outcome.unwrap_or_default(), String::new())
        }
    }
}

/// The hostile cards of the deal that haven't been shown.
fn wanted(board: &Board) -> Exhibit {
    let mut roles: Vec<Role> = board.cast.iter().copied().filter(|role| role.clan().is_some()).collect();
    for shown in Seat::all(board.cast.len()).filter_map(|seat| board.shown(seat)) {
        if let Some(index) = roles.iter().position(|&role| role == shown) {
            roles.remove(index);
        }
    }
    Exhibit::Wanted(roles.into_iter().map(Role::id).collect())
}

/// The cards that are turned over in the middle of the ring.
pub fn cards(board: &Board) -> Vec<Role> {
    let shown = match board.phase {
        Phase::Morning => board.today(),
        Phase::Evening => &board.record[board.record.len().saturating_sub(1)..],
        _ => &[],
    };
    let card = |event: &Event| match *event {
        Event::Dismissed(_, role) | Event::Left(_, role) => Some(role),
        _ => None,
    };
    shown.iter().filter_map(card).collect()
}

fn call(view: &View, calling: Calling, players: &Players) -> HostScene {
    let board = &view.board;
    let Some(duty) = board.called() else {
        return match calling.call {
            0 => HostScene::new(own!(board.setting(), "dusk"), String::new()).with("night").aloud(Tone::Dusk).wide(),
            _ => HostScene::new(t!("night-close-eyes"), String::new()).with("sleep").aloud(Tone::Sleep).wide(),
        };
    };
    let (greeting, hosts) =
        (board.day == 0 && duty != Role::Intern, view.viewer == Viewer::Host && board.hosting == Hosting::Host);
    let headline = match hosts && calling.call > 0 {
        true => own!(board.setting(), "call-next", role = duty.id()),
        false => own!(board.setting(), "call", role = duty.id()),
    };
    let hint = match view.deeds.iter().find(|deed| deed.answer.is_some()) {
        _ if greeting && duty.is_clan() && board.members(duty) > 1 => t!("night-meet"),
        _ if greeting => t!("night-greet"),
        Some(deed) if hosts => t!("night-signal", answer = answer(deed, board, players)),
        _ if hosts && view.asks.is_empty() => t!("night-host-waits"),
        _ if duty == Role::Intern && board.day > 0 => t!("office-mafia-intern-call"),
        _ => question(duty),
    };
    let scene = HostScene::new(headline, hint).aloud(Tone::Wake);
    if hosts { scene } else { scene.with("awake") }
}

fn morning(board: &Board, players: &Players) -> HostScene {
    let mut news: Vec<String> =
        board.today().iter().map(|&event| tell(board.setting(), event, players) + ".").collect();
    let calm = !board.today().iter().any(|event| matches!(event, Event::Dismissed(..) | Event::DismissedUnseen(_)));
    if calm && board.day > 1 {
        news.insert(0, own!(board.setting(), "morning-calm"));
    }
    let scene = HostScene::new(own!(board.setting(), "morning"), news.join(" ")).aloud(Tone::Dawn).with_hint_aloud();
    match cards(board).len() {
        0 => scene.with("day"),
        1 if board.cast.len() <= 10 => scene,
        _ => scene.wide(),
    }
}

pub fn choices(view: &View, Entering { marked, visit }: Entering) -> Choices<Tap> {
    let (board, act) = (&view.board, Tap::Act);
    let next = |label| {
        if view.allows(&Action::Next) { Choices::main("next", label, act(Action::Next)) } else { Choices::NONE }
    };
    let quiet = |choices: Choices<Tap>| {
        choices.secondary(view.allows(&Action::Quiet), t!("night-pass-instead"), act(Action::Quiet))
    };
    match board.phase {
        _ if visit => Choices::NONE.or("cancel", t!("cancel"), Tap::Cancel),
        _ if view.viewer != board.hosting.clerk() => Choices::NONE,
        Phase::SoundCheck => Choices::hearing(act(Action::Next), act(Action::Quiet)),
        Phase::Deal(_) if board.cards_name_clan => next(t!("night-first-day")),
        Phase::Deal(_) => quiet(next(t!("night-first-night"))),
        Phase::Night(_) => next(t!("night-morning")),
        Phase::Calls(_) if view.asks.is_empty() => next(t!("night-next")),
        Phase::Calls(_) => {
            let picks: Vec<Option<Seat>> =
                if marked.is_empty() { vec![None] } else { marked.iter().map(Some).collect() };
            let (pick, label) =
                (Action::Pick(picks), if marked.is_empty() { t!("night-pick-nobody") } else { t!("done") });
            if view.allows(&pick) {
                Choices::main("confirm", label, act(pick))
            } else {
                Choices::advice(t!("night-host-taps"))
            }
        }
        Phase::Morning => next(t!("night-begin-day")),
        Phase::Talk(_) => next(t!("night-to-nominations")).secondary(
            view.allows(&Action::Extend),
            t!("night-extend"),
            act(Action::Extend),
        ),
        Phase::Nominations => next(t!("night-close-nominations", count = board.nominees().len())),
        Phase::LastWords(left) => next(if left.len() > 1 { t!("night-next") } else { t!("night-to-vote") }),
        Phase::Vote(_) => Choices::main("hands", t!("night-hands", count = marked.len()), act(Action::Hands(marked))),
        Phase::Verdict(_) => next(own!(board.setting(), "confirm-verdict")),
        Phase::Evening => quiet(next(own!(board.setting(), "nightfall"))),
        Phase::Over(_) => Choices::NONE,
    }
}
