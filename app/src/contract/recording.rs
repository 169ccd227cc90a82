//! A finished match as a source of frames, from any seat and at any of its stops. It takes no commands.

use std::cell::RefCell;
use std::rc::Rc;

use conductor::Moment;
use engine::{Referee, Replay, Seat, Viewer};

use super::feed::Feed;
use super::{Frames, Reviewing, Screens, news};
use crate::platform::sound;
use crate::ui::avatar::Players;
use crate::ui::card::Shown;

/// A [`Replay`] with its game's types erased.
pub trait Recording {
    /// See [`Replay::stops`].
    fn stops(&self) -> &[usize];
    /// Goes to a stop, as one seat saw it or with everything open. Cards fly and sound only if it `is_next`.
    fn show(&self, stop: usize, seat: Option<Seat>, is_next: bool) -> Scene;
    /// `None` in a game that has no review.
    fn reviewing(&self) -> Option<&dyn Reviewing>;
}

/// What is on show at one stop.
pub struct Scene {
    pub layout: Layout,
    /// The same source for as long as the layout is the same.
    pub frames: Rc<dyn Frames>,
    /// What has just happened.
    pub caption: Vec<String>,
    /// In a card game with everything open, each seat's cards.
    pub hands: Vec<Vec<Shown>>,
}

/// A game's screen is made for one viewer, and for so many seats.
type Layout = (Viewer, usize);

struct Source<G: Screens> {
    replay: Replay<G>,
    feed: RefCell<Option<(Layout, Rc<Feed<G>>)>>,
}

pub fn of<G: Screens>(finished: &Referee<G>) -> Option<Rc<dyn Recording>> {
    if const { G::META.replays } {
        Some(Rc::new(Source { replay: Replay::of(finished)?, feed: RefCell::new(None) }))
    } else {
        None
    }
}

impl<G: Screens> Recording for Source<G> {
    fn stops(&self) -> &[usize] {
        self.replay.stops()
    }

    fn reviewing(&self) -> Option<&dyn Reviewing> {
        if const { G::EXTRAS.has_reviews } { Some(&self.replay) } else { None }
    }

    fn show(&self, stop: usize, seat: Option<Seat>, is_next: bool) -> Scene {
        let open_hand = G::SCREEN_EXTRAS.open_hand.filter(|_| seat.is_none());
        let all_seeing = if open_hand.is_some() { Viewer::Table } else { Viewer::Host };
        let Moment { mut frame, views } = Moment::of(&self.replay, stop, seat.map_or(all_seeing, Viewer::Seat));
        let (layout, players) = ((frame.status.viewer, views.len()), Players::new(frame.status.setup.players.clone()));

        let mut caption = news::lines::<G>(&frame.recap, &[], &players);
        if caption.is_empty() {
            caption = news::lines::<G>(&[], &frame.public_news, &players);
        }
        if let (Some(tell_all), None) = (G::SCREEN_EXTRAS.tell_all, seat) {
            caption = tell_all(&frame.history, &frame.events, &players).unwrap_or(caption);
        }
        match is_next {
            true => frame.announced.iter().rev().find_map(G::SCREEN_EXTRAS.tone).into_iter().for_each(sound::play),
            false => frame.events.clear(),
        }
        let feed = match self.feed.take().filter(|(before, _)| *before == layout) {
            Some((_, feed)) => {
                feed.push(frame);
                feed
            }
            None => Feed::new(frame, None),
        };
        self.feed.replace(Some((layout, feed.clone())));
        let hands = open_hand.map(|hand| views.iter().map(hand).collect()).unwrap_or_default();
        Scene { layout, frames: feed, caption, hands }
    }
}
