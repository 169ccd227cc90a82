//! Cards in flight. The screen is always drawn as it is now; a flight only shows where a card came
//! from or went, so nothing waits for one, and skipping them all loses nothing.

use engine::Seat;
use engine::kit::cards::Card;
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};

use super::card::BACK;
use crate::platform::page;

/// As in `cards.css`.
const FLIGHT_MS: u32 = 380;
/// However many cards fly, the last has left by then.
const SPREAD_MS: u32 = 600;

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

/// A card that is on the screen flies from or to its own place; the spots stand in when it isn't.
#[derive(Clone, Copy)]
pub struct Flight {
    /// `None` flies face down.
    pub card: Option<Card>,
    pub from: Spot,
    pub to: Spot,
}

/// Call this before the screen is redrawn: it notes where the cards are, and animates after.
pub fn fly(flights: Vec<Flight>) {
    if flights.is_empty() || page::prefers_still() {
        return;
    }
    let before: Vec<_> = flights.iter().map(|flight| find_card(&screen()?, flight.card?)).collect();
    let was_on = screen().filter(|_| before.iter().any(Option::is_some));
    request_animation_frame(move || {
        // A card seen on one screen must never be carried over to the next.
        let Some(screen) = screen().filter(|screen| was_on.as_ref().is_none_or(|was_on| was_on == screen)) else {
            return;
        };
        let gap = (SPREAD_MS / flights.len() as u32).min(50);
        for (index, (flight, before)) in flights.into_iter().zip(before).enumerate() {
            launch(&screen, flight, before, index as u32 * gap);
        }
    });
}

fn launch(screen: &Element, flight: Flight, before: Option<(HtmlElement, DomRect)>, delay: u32) -> Option<()> {
    let from = before.as_ref().map(|(_, rect)| rect.clone()).or_else(|| flight.from.find(screen))?;
    if let Some((card, here)) = flight.card.and_then(|card| find_card(screen, card)) {
        return animate(&card, "arriving", &here, &from, delay);
    }

    let ghost: HtmlElement = document().create_element("span").ok()?.unchecked_into();
    let face = before.map(|(card, _)| card);
    ghost.set_class_name(if face.is_some() && flight.card?.is_red() { "card ghost red" } else { "card ghost" });
    ghost.set_inner_html(&face.map_or(BACK.into(), |face| face.inner_html()));
    ghost.set_attribute("aria-hidden", "true").ok()?;
    ghost.style().set_css_text(&format!("left:{}px;top:{}px;--w:{}px", from.left(), from.top(), from.width()));
    let to = flight.to.find(screen)?;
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

fn find_card(screen: &Element, card: Card) -> Option<(HtmlElement, DomRect)> {
    let element = select(screen, &format!(":is(.hand, .board) [data-card='{card}']"))?;
    let rect = element.get_bounding_client_rect();
    Some((element, rect))
}

fn select(within: &Element, selector: &str) -> Option<HtmlElement> {
    within.query_selector(selector).ok()??.dyn_into().ok()
}
