//! What the shell asks of a game. `docs/adding-a-game.md` walks through it.

use engine::{Game, Outcome, Seat, Setup, Viewer};
use leptos::prelude::{AnyView, RwSignal};

use super::{Brought, Record};
use crate::platform::sound::Tone;
use crate::shell::Play;
use crate::ui::art;
use crate::ui::avatar::Players;

/// A game's looks and words. Nothing here can reach its state.
pub trait Screens: Game {
    /// Whether it ends on the table's verdict, which the result screen then offers to take back.
    const ENDS_ON_A_VERDICT: bool = false;

    /// What it stores besides its matches, so that backups carry that too.
    const RECORD: Option<Record> = None;

    /// What the shell needs to know of whatever [`Screens::bring`] lets the players bring.
    const BROUGHT: Option<Brought> = None;

    /// The picture on its catalogue tile; by default `public/art/tiles/<id>.svg`.
    fn art() -> AnyView {
        art::tile(Self::META.id)
    }

    /// The picture at the top of its rules page.
    fn diagram() -> AnyView;

    /// The table, or one viewer's private screen.
    fn screen(play: Play<Self>) -> AnyView;

    /// An event as a line of news, unless it needs none or `later` events have put it out of sight.
    fn tell(event: &Self::Event, later: &[Self::Event], players: &Players) -> Option<String>;

    /// News that stays on show while later lines come and go, from the latest events that a viewer was `told`.
    fn headline(_told: &[Self::Event], _players: &Players) -> Option<String> {
        None
    }

    /// The news that a player has looked at their screen out of turn. A game of words has no cards to look at.
    fn looked(name: &str) -> String {
        if Self::META.packs.is_empty() { t!("news-looked", name = name) } else { t!("news-peeked", name = name) }
    }

    /// The sound of an event. It is asked only of what the table is told, so it can't give a secret away.
    fn tone(_event: &Self::Event) -> Option<Tone> {
        None
    }

    /// Why a move was refused.
    fn explain(refusal: &Self::Refusal) -> String;

    /// A strong bot's move as advice, to follow "Hint:". A game with such a bot needs it.
    fn advise(_action: Self::Action, _view: &Self::View, _players: &Players) -> Option<String> {
        None
    }

    /// A few public words on how far the game has got, for the catalogue.
    fn progress(table: &Self::View) -> String;

    /// The title of a viewer's screen and of the button that leads to it, where the usual one won't do.
    fn heading(_table: &Self::View, _viewer: Viewer) -> Option<String> {
        None
    }

    /// What set-up shows of the game that it would deal.
    fn preview(_table: &Self::View) -> Option<AnyView> {
        None
    }

    /// A panel in set-up, for what the players bring to the game as [`Setup::brought`].
    fn bring(_setup: RwSignal<Setup>) -> Option<AnyView> {
        None
    }

    /// Whether a clock or a narrated night will run for half a minute with nobody touching the phone.
    fn is_timed(_setup: &Setup) -> bool {
        false
    }

    /// The words of an open window, whose first right is `first`'s.
    fn window(_table: &Self::View, _first: &str) -> WindowWords {
        WindowWords::default()
    }

    /// The top of the result screen.
    fn ending(table: &Self::View, outcome: &Outcome, players: &Players) -> AnyView;

    /// Under the ending: the game told again from all that the host heard, which is no longer secret.
    fn review(_table: &Self::View, _told: &[Self::Event], _players: &Players) -> Option<AnyView> {
        None
    }

    /// A few words beside a player on the result screen.
    fn verdict(_table: &Self::View, _outcome: &Outcome, _seat: Seat) -> Option<String> {
        None
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct WindowWords {
    /// Above the names.
    pub invitation: String,
    /// On the closing button, and under that.
    pub close: String,
    pub close_hint: String,
}
