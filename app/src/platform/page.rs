//! The window and the document. Where the browser refuses something, there is nothing better to do
//! than carry on, so errors are dropped.

use std::borrow::Cow;

use engine::Millis;
use gloo_events::EventListener;
use js_sys::{Promise, Reflect};
use leptos::prelude::{document, window};
use records::daily::Day;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, CustomEventInit, Event, HtmlDialogElement, Response};

/// Listens on the window until the result is dropped.
pub fn listen(event: impl Into<Cow<'static, str>>, listener: impl FnMut(&Event) + 'static) -> EventListener {
    EventListener::new(&window(), event, listener)
}

pub fn on_visibility(mut listener: impl FnMut() + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| listener())
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// A clock that never goes back.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |clock| clock.now()) as Millis
}

/// The phone's date, as `2026.12.31`.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}.{:02}.{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// The same as a [`Day`]. A clock from before 1970 stands at the first.
pub fn local_day() -> Day {
    let now = js_sys::Date::new_0();
    Day::of(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Day(0))
}

/// The [`date`] at noon of a day, in the phone's time zone.
pub fn noon(day: Day) -> u64 {
    let (year, month, day) = day.date();
    js_sys::Date::new_with_year_month_day_hr(year, month as i32 - 1, day as i32, 12).get_time() as u64
}

/// A [`date`] as `December 2026`, or however that `locale` has it.
pub fn month(date: u64, locale: &str) -> String {
    let parts = js_sys::JSON::parse(r#"{"month":"long","year":"numeric"}"#).unwrap_or_default();
    js_sys::Date::new(&(date as f64).into()).to_locale_date_string(locale, &parts).into()
}

/// The phone's clock, in milliseconds since 1970.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

/// A [`date`] as `31.12, 21:40`. Both languages put the day first.
pub fn moment(date: u64) -> String {
    let date = js_sys::Date::new(&(date as f64).into());
    format!("{}.{:02}, {}:{:02}", date.get_date(), date.get_month() + 1, date.get_hours(), date.get_minutes())
}

/// A [`date`] as `30 December`, or however that `locale` has it, with the year unless it is this one.
pub fn day(date: u64, locale: &str) -> String {
    let date = js_sys::Date::new(&(date as f64).into());
    let year = if date.get_full_year() == js_sys::Date::new_0().get_full_year() { "" } else { r#","year":"numeric""# };
    let parts = js_sys::JSON::parse(&format!(r#"{{"day":"numeric","month":"long"{year}}}"#)).unwrap_or_default();
    date.to_locale_date_string(locale, &parts).into()
}

/// A [`date`] as `21:40`.
pub fn time_of_day(date: u64) -> String {
    let date = js_sys::Date::new(&(date as f64).into());
    format!("{}:{:02}", date.get_hours(), date.get_minutes())
}

pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

/// Whether a media query holds.
pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// An attribute of `<html>`.
pub fn attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn set_attribute(name: &str, value: Option<&str>) {
    let Some(html) = document().document_element().filter(|_| attribute(name).as_deref() != value) else { return };
    let _ = match value {
        Some(value) => html.set_attribute(name, value),
        None => html.remove_attribute(name),
    };
}

/// Gives the phone's status bar the colour that the stylesheet names in `--bar`.
pub fn match_status_bar(screen: &web_sys::Element) {
    let style = window().get_computed_style(screen).ok().flatten();
    let colour = style.and_then(|style| style.get_property_value("--bar").ok()).unwrap_or_default();
    if let Ok(Some(meta)) = document().query_selector("meta[name=theme-color]") {
        let _ = meta.set_attribute("content", &colour);
    }
}

/// Tells the scripts in `public/js` that something happened.
pub fn signal(name: &str) {
    let _ = Event::new(&format!("igroteka:{name}")).and_then(|event| window().dispatch_event(&event));
}

/// Like [`signal`], with a text as the event's detail.
pub fn signal_with(name: &str, detail: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&detail.into());
    let event = CustomEvent::new_with_event_init_dict(&format!("igroteka:{name}"), &init);
    let _ = event.and_then(|event| window().dispatch_event(&event));
}

/// One of the site's own text files.
pub async fn fetch(path: String) -> Option<String> {
    fetch_body(&path, Response::text).await?.as_string()
}

/// One of the JSON files that the build collects small texts into, as a way to look a text up by its name.
pub async fn fetch_texts(path: String) -> impl Fn(&str) -> Option<String> {
    let texts = fetch_body(&path, Response::json).await;
    move |name: &str| Reflect::get(texts.as_ref()?, &name.into()).ok()?.as_string()
}

async fn fetch_body(path: &str, read: fn(&Response) -> Result<Promise, JsValue>) -> Option<JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.dyn_into().ok()?;
    JsFuture::from(read(&response).ok().filter(|_| response.ok())?).await.ok()
}

/// Whether a sheet is over the screen.
pub fn has_dialog() -> bool {
    document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some())
}

/// Whether the whole screen is turned round, toward the far one of two people who sit face to face.
pub fn is_turned() -> bool {
    document().query_selector("[data-turned=screen]").is_ok_and(|screen| screen.is_some())
}

/// Closes the sheet on top. Returns whether there was one.
pub fn close_dialog() -> bool {
    let open = document().query_selector_all("dialog[open]").ok();
    let top = open.and_then(|open| open.item(open.length().checked_sub(1)?));
    top.map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close()).is_some()
}

/// The words in the first match.
pub fn text(selector: &str) -> Option<String> {
    document().query_selector(selector).ok()??.text_content()
}

/// Clicks the first match, as a key would.
pub fn click(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_ref::<web_sys::HtmlElement>().click();
    }
}

/// Moves the focus to the first match, which also scrolls it into view.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
    }
}
