//! Contact's screens.

mod table;

use std::sync::Arc;

use engine::games::contact::{Action, Contact, End, Event, Phase, Round, View};
use engine::kit::talk::Refusal;
use engine::{Outcome, Seat, Viewer};
use icondata_lu::{LuKeyboard, LuRefreshCw};
use leptos::prelude::*;

use crate::contract::{Coaching, Play, ScreenExtras, Screens};
use crate::kit::talk::{self, Field, Revealed, Scene, tap};
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Players;

impl Screens for Contact {
    const SCREEN_EXTRAS: ScreenExtras<Self> = ScreenExtras::NONE.ending_on_a_verdict().with_coaching();

    fn diagram() -> AnyView {
        let known = t!("contact-diagram-word");
        let first: String = known.chars().take(1).collect();
        talk::diagram(vec![
            (table::letters(&first), t!("contact-diagram-clue")),
            (view! { <b class="contact-dial">"10"</b> }.into_any(), t!("contact-diagram-count")),
            (table::letters(&known), t!("contact-diagram-letter")),
        ])
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(|events, _| match events.last() {
            Some(Event::Broken | Event::Differed | Event::Ended(Round { end: End::GivenUp, .. })) => {
                sound::hush();
                sound::play(Tone::Wrong);
            }
            Some(Event::Matched(..) | Event::Ended(_)) => sound::play(Tone::Right),
            _ => {}
        });
        let key = |View { board, .. }: &View| {
            talk::key((board.phase, &board.known, board.circle.lead, board.circle.played, &board.circle.present))
        };
        let has_left = |event: &Event| matches!(event, Event::Left(_));
        talk::scenes(play, key, has_left, |play, scene, view| match view.viewer {
            Viewer::Table => table::scene(play, scene, &view.board),
            viewer if viewer == Viewer::Seat(view.board.circle.lead) && view.board.phase == Phase::Choose => {
                choosing(play, scene)
            }
            _ => scene.reminder(t!("talk-your-word"), view.word.clone()),
        })
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        Some(match event {
            _ if !later.is_empty() => return None,
            Event::Word(_) => return None,
            Event::Began(seat) => t!("contact-began", name = players.name(*seat)),
            Event::Called => t!("contact-call"),
            Event::Broken => t!("contact-broken"),
            Event::Recounted => t!("contact-recounted"),
            Event::Matched(seat, known) => {
                t!("contact-matched", name = players.name(*seat), known = known.to_uppercase())
            }
            Event::Differed => t!("contact-differed"),
            Event::Ended(round) => t!("talk-word-was", word = &round.word),
            Event::Left(seat) => t!("news-left", name = players.name(*seat)),
        })
    }

    fn explain(refusal: &Refusal) -> String {
        talk::explain(refusal)
    }

    fn progress(table: &View) -> String {
        talk::progress(&table.board.circle)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        let podium = talk::podium("contact", players, &outcome.winners, None);
        (podium, table.board.last.as_ref().map(|round| talk::revealed(last_word(round, players), players))).into_any()
    }

    fn verdict(table: &View, _: &Outcome, seat: Seat) -> Option<String> {
        Some(t!("points", count = table.board.circle.points[seat.index()]))
    }
}

impl Coaching for Contact {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        match table.board.phase {
            Phase::Clues if viewer == Viewer::Table => Some("contact-coach-clues"),
            Phase::Count(_) if viewer == Viewer::Table => Some("contact-coach-count"),
            _ => None,
        }
    }
}

fn last_word(Round { word, end }: &Round, players: &Players) -> Revealed {
    let caption = match end {
        End::Hit(seat) => t!("contact-end-hit", name = players.name(*seat)),
        End::Guessed(seat) => t!("talk-guessed-by", name = players.name(*seat)),
        End::Spelt => t!("contact-end-spelt"),
        End::GivenUp => t!("talk-nobody-guessed"),
        End::Dropped => t!("contact-end-dropped"),
    };
    Revealed { caption, text: word.clone(), long: false }
}

/// The host takes the app's word, or types one.
fn choosing(play: Play<Contact>, scene: Scene) -> AnyView {
    let word = Signal::derive(move || play.view.read().word.clone());
    let (card, ready) = scene.hold(t!("talk-your-word"), word, move || word.get().map(|word| talk::big(&word)));
    let own = scene.question(move |scene| {
        let field = Field { label: t!("contact-field"), long: false };
        let submit = Arc::new(move |typed: Vec<String>| play.try_act(Action::Type(typed.concat())));
        scene.typing(t!("contact-type"), &[field], t!("contact-take"), submit, Some(scene.back_button()))
    });
    let buttons = vec![
        ready.extra("swap", LuRefreshCw, t!("talk-swap-word"), tap(play, Action::Swap)),
        scene.extra("own", LuKeyboard, t!("contact-own"), own),
        ready.main("start", t!("contact-take"), tap(play, Action::Start)),
    ];
    scene.show("reading", vec![talk::heading(t!("contact-choose"), Some(t!("contact-choose-hint"))), card], buttons)
}
