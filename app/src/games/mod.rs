//! The games' screens, and what the shell asks of them.

mod cheat;
mod contact;
mod durak;
mod kriegspiel;
mod labyrinth;
mod mafia;
mod merchant;
mod office_mafia;
mod pantomime;
mod situations;
mod swedish_chess;
mod tower;
mod training;
mod uno;
mod whist;
mod word_cards;

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::LazyLock;

use engine::{BadSetup, Game, LoadError, Meta, Millis, Outcome, Seat, Setup, Viewer};
use leptos::prelude::{AnyView, RwSignal};

use crate::shell::{self, Play, Session};
use crate::ui::avatar::Players;

/// Every game, in the catalogue's order.
pub fn all() -> &'static [Entry] {
    static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let entries = [
            Entry::of::<engine::games::durak::Durak>(),
            Entry::of::<engine::games::mafia::Mafia>(),
            Entry::of::<engine::games::office_mafia::OfficeMafia>(),
            Entry::of::<engine::games::word_cards::WordCards>(),
            Entry::of::<engine::games::contact::Contact>(),
            Entry::of::<engine::games::pantomime::Pantomime>(),
            Entry::of::<engine::games::situations::Situations>(),
            Entry::of::<engine::games::training::Training>(),
            Entry::of::<engine::games::uno::Uno>(),
            Entry::of::<engine::games::whist::Whist>(),
            Entry::of::<engine::games::cheat::Cheat>(),
            Entry::of::<engine::games::merchant::Merchant>(),
            Entry::of::<engine::games::kriegspiel::Kriegspiel>(),
            Entry::of::<engine::games::swedish_chess::SwedishChess>(),
            Entry::of::<engine::games::tower::Tower>(),
            Entry::of::<engine::games::labyrinth::Labyrinth>(),
        ];
        entries.into_iter().flatten().collect()
    });
    &ALL
}

/// A game's looks and words. Nothing here can reach its state.
pub trait Screens: Game {
    /// Whether it ends on the table's verdict, which the result screen then offers to take back.
    const ENDS_ON_A_VERDICT: bool = false;

    /// The picture on its catalogue tile.
    fn art() -> AnyView;

    /// The picture at the top of its rules page.
    fn diagram() -> AnyView;

    /// The table, or one viewer's private screen.
    fn screen(play: Play<Self>) -> AnyView;

    /// An event as a line of news, unless it needs none or `later` events have put it out of sight.
    fn tell(event: &Self::Event, later: &[Self::Event], players: &Players) -> Option<String>;

    /// The news that a player has looked at their screen out of turn.
    fn looked(name: &str) -> String {
        t!("news-looked", name = name)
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

    /// Whether the players' notes hold no secret, so that any screen may show and change them.
    fn open_notes(_table: &Self::View) -> bool {
        false
    }

    /// The words of an open window, whose first right is `first`'s.
    fn window(_table: &Self::View, _first: &str) -> WindowWords {
        WindowWords::default()
    }

    /// The game time before which a bot holds its move, where the usual beat would be too quick.
    fn bot_due(_table: &Self::View, _seat: Seat) -> Millis {
        0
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

type Opened<E> = Result<Rc<dyn Session>, E>;

/// A game with its types erased, so that the shell is compiled once.
pub struct Entry {
    pub meta: Meta,
    pub ends_on_a_verdict: bool,
    pub art: fn() -> AnyView,
    pub diagram: fn() -> AnyView,
    pub bring: fn(RwSignal<Setup>) -> Option<AnyView>,
    pub deal: fn(Setup, u64) -> Opened<BadSetup>,
    pub load: fn(&str) -> Opened<LoadError>,
}

impl Entry {
    fn of<G: Screens>() -> Option<Entry> {
        if const { !engine::catalog::is_built(G::META.id) } {
            return None;
        }
        Some(Entry {
            meta: G::META,
            ends_on_a_verdict: G::ENDS_ON_A_VERDICT,
            art: G::art,
            diagram: G::diagram,
            bring: G::bring,
            deal: shell::deal::<G>,
            load: shell::load::<G>,
        })
    }

    /// One of the game's own messages: `name` gives `durak-name`.
    pub fn word(&self, key: &str) -> String {
        t!(format!("{}-{key}", self.meta.id))
    }

    /// Its name with the preset's, such as "Transfer Durak".
    pub fn title(&self, preset: &str) -> String {
        t!(format!("{}-title", self.meta.id), preset = preset)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.meta.id == other.meta.id
    }
}

impl Eq for Entry {}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.meta.id.hash(state);
    }
}
