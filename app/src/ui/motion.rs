//! Cards in flight. The screen is always drawn as it is now; a flight only shows where a card came
//! from or went, so nothing waits for one, and skipping them all loses nothing.

use engine::Seat;
use engine::kit::cards::Card;
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};

use super::card::Drawn;
use crate::platform::page;

/// How long a flight takes, as in `cards.css`.
const FLIGHT_MS: u32 = 380;
/// However many cards fly, the last leaves within this time of the first.
const SPREAD_MS: u32 = 600;
/// Enough face-down cards to each player to look like a deal.
pub const DEALT_IN_SIGHT: usize = 3;

/// A place that cards come from or go to, marked on the screen by `data-spot`.
#[derive(Clone, Copy)]
pub enum Spot {
    Seat(Seat),
    Stock,
    Discard,
}

impl Spot {
    pub fn name(self) -> String {
        match self {
            Spot::Seat(seat) => format!("seat-{}", seat.0),
            Spot::Stock => "stock".into(),
            Spot::Discard => "discard".into(),
        }
    }

    fn find(self, screen: &Element) -> Option<DomRect> {
        Some(select(screen, &format!("[data-spot='{}']", self.name()))?.get_bounding_client_rect())
    }
}

/// A card flies from where it vanishes to where it appears; the spots stand in for an end that isn't
/// on the screen. A copy of it that stays where it was takes no part.
#[derive(Clone, Copy)]
pub struct Flight<C = Card> {
    /// `None` flies face down.
    pub card: Option<C>,
    pub from: Spot,
    pub to: Spot,
}

pub fn face_up<C>(cards: impl IntoIterator<Item = C>, from: Spot, to: Spot) -> Vec<Flight<C>> {
    cards.into_iter().map(|card| Flight { card: Some(card), from, to }).collect()
}

pub fn face_down<C: Copy>(count: usize, from: Spot, to: Spot) -> Vec<Flight<C>> {
    vec![Flight { card: None, from, to }; count]
}

/// A face-up card on the screen. Its looks are copied, since a redraw may reuse the element.
struct CardSnapshot {
    element: HtmlElement,
    name: String,
    rect: DomRect,
    class: String,
    markup: String,
}

/// A flight's two ends, and the card as it is seen at each.
struct FlightPath {
    from: DomRect,
    to: DomRect,
    departed: Option<CardSnapshot>,
    arrived: Option<CardSnapshot>,
}

/// Animates flights. Call it before the screen is redrawn: it notes where the cards are, and animates after.
pub fn fly<C: Drawn>(flights: Vec<Flight<C>>) {
    let by_name = |Flight { card, from, to }: Flight<C>| Flight { card: card.map(C::name), from, to };
    fly_by_name(flights.into_iter().map(by_name).collect(), C::BACK);
}

fn fly_by_name(flights: Vec<Flight<String>>, back: &'static str) {
    if flights.is_empty() || page::prefers_reduced_motion() {
        return;
    }
    let before = screen().map(|screen| snapshot_cards(&screen, &flights)).unwrap_or_default();
    let was_on = screen().filter(|_| !before.is_empty());
    request_animation_frame(move || {
        // A card seen on one screen must never be carried over to the next.
        let Some(screen) = screen().filter(|screen| was_on.as_ref().is_none_or(|was_on| was_on == screen)) else {
            return;
        };
        let (mut departed, mut arrived) = (before, snapshot_cards(&screen, &flights));
        arrived.retain(|now| {
            let stayed = departed.iter().position(|was| was.element == now.element && was.name == now.name);
            stayed.map(|index| departed.remove(index)).is_none()
        });
        let gap = (SPREAD_MS / flights.len() as u32).min(50);
        let plot = |flight: &Flight<String>| {
            let claim = |cards: &mut Vec<CardSnapshot>| {
                cards.iter().position(|seen| Some(&seen.name) == flight.card.as_ref()).map(|index| cards.remove(index))
            };
            let (departed, arrived) = (claim(&mut departed), claim(&mut arrived));
            let end = |seen: &Option<CardSnapshot>, spot: Spot| {
                seen.as_ref().map(|seen| seen.rect.clone()).or_else(|| spot.find(&screen))
            };
            Some(FlightPath { from: end(&departed, flight.from)?, to: end(&arrived, flight.to)?, departed, arrived })
        };
        // All flights are measured before any starts, or the browser would lay the page out again for each.
        let paths: Vec<FlightPath> = flights.iter().filter_map(plot).collect();
        for (index, path) in paths.into_iter().enumerate() {
            let delay = index as u32 * gap;
            if delay > 0 && path.departed.is_none() && path.arrived.is_none() {
                // A card that is seen at neither end is made only as it leaves, so that a deal is painted sooner.
                let screen = screen.clone();
                Timeout::new(delay, move || _ = launch(&screen, path, back, 0)).forget();
            } else {
                launch(&screen, path, back, delay);
            }
        }
    });
}

fn launch(
    screen: &Element,
    FlightPath { from, to, departed, arrived }: FlightPath,
    back: &str,
    delay: u32,
) -> Option<()> {
    if let Some(arrived) = arrived {
        return animate(&arrived.element, "arriving", &to, &from, delay);
    }

    let ghost: HtmlElement = document().create_element("span").ok()?.unchecked_into();
    let (class, markup) = departed.as_ref().map_or(("card", back), |departed| (&departed.class, &departed.markup));
    ghost.set_class_name(&format!("{class} ghost"));
    ghost.set_inner_html(markup);
    ghost.set_attribute("aria-hidden", "true").ok()?;
    ghost.style().set_css_text(&format!("left:{}px;top:{}px;--w:{}px", from.left(), from.top(), from.width()));
    screen.append_child(&ghost).ok()?;
    animate(&ghost, "leaving", &from, &to, delay);
    Timeout::new(delay + FLIGHT_MS, move || ghost.remove()).forget();
    Some(())
}

/// Starts a CSS animation between the card's own place, `here`, and `there`.
fn animate(card: &HtmlElement, class: &str, here: &DomRect, there: &DomRect, delay: u32) -> Option<()> {
    let centre = |rect: &DomRect| (rect.left() + rect.width() / 2.0, rect.top() + rect.height() / 2.0);
    let ((x, y), (far_x, far_y)) = (centre(here), centre(there));
    let style = card.style();
    style.set_property("--far", &format!("{}px {}px", far_x - x, far_y - y)).ok()?;
    style.set_property("--far-scale", &(there.height() / here.height().max(1.0)).to_string()).ok()?;
    style.set_property("animation-delay", &format!("{delay}ms")).ok()?;
    card.class_list().add_1(class).ok()
}

fn screen() -> Option<Element> {
    document().query_selector("[data-screen]").ok()?
}

/// Every copy of the cards that are flying. One in a hand that is lifted face to face takes no part, since its
/// flight would show where it lay.
fn snapshot_cards(screen: &Element, flights: &[Flight<String>]) -> Vec<CardSnapshot> {
    let Ok(cards) = screen.query_selector_all(":is(.hand.fanned, .board) [data-card]") else { return Vec::new() };
    let snapshot = |index| {
        let element: HtmlElement = cards.get(index)?.dyn_into().ok()?;
        let name = element.get_attribute("data-card")?;
        flights.iter().any(|flight| flight.card.as_ref() == Some(&name)).then(|| CardSnapshot {
            rect: element.get_bounding_client_rect(),
            class: element.class_name(),
            markup: element.inner_html(),
            name,
            element,
        })
    };
    (0..cards.length()).filter_map(snapshot).collect()
}

fn select(within: &Element, selector: &str) -> Option<HtmlElement> {
    within.query_selector(selector).ok()??.dyn_into().ok()
}
