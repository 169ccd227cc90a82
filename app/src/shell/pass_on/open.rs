//! "Open a file": one place that tells a list, a map and a backup apart by their contents.

use engine::pack::Pack;
use icondata_lu::{LuArchive, LuListChecks, LuMap};
use leptos::prelude::*;
use list_text::Sent;
use records::backup::{self, LARGEST};

use crate::contract::{Entry, registry};
use crate::platform::files::{self, File};
use crate::shell::content::editor::{self, EditorSheet};
use crate::shell::route::Route;
use crate::store::lists;
use crate::ui::art;
use crate::ui::controls::Icon;
use crate::ui::picker::picker;
use crate::ui::screen::{Bar, Screen, keyed};

/// What a file has turned out to be.
#[derive(Clone)]
enum Opened {
    Backup(File),
    /// It has been kept for this game, as the words say.
    Brought(&'static Entry, String),
    /// A plain text doesn't say which pack it is for.
    List {
        pack: Option<&'static Pack>,
        file_name: String,
        text: String,
    },
    Refused(String),
}

pub fn page() -> AnyView {
    // Each file has a number, so that a slow one doesn't overtake a later one.
    let (picked, opened) = (StoredValue::new(0_u32), RwSignal::new((0, None::<Opened>)));
    let pick = Callback::new(move |file: File| {
        picked.update_value(|number| *number += 1);
        let number = picked.get_value();
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = recognise(file).await;
            if picked.try_get_value() == Some(number) {
                opened.set((number, Some(outcome)));
            }
        });
    });
    StoredValue::new_local(files::on_received(LARGEST, pick));

    let show = move |_| {
        untrack(|| match opened.get().1 {
            None => kinds(),
            Some(Opened::Backup(file)) => crate::shell::backup::panel(Some(file)),
            Some(Opened::Brought(game, words)) => kept(words, vec![game]),
            Some(Opened::List { pack, file_name, text }) => list(pack, file_name, text),
            Some(Opened::Refused(why)) => view! { <p class="problem" role="alert">{why}</p> {kinds()} }.into_any(),
        })
    };
    view! {
        <Screen name="settings" class="menu open-file">
            <Bar title=t!("open-title") back=Route::previous().href() />
            {keyed(move || opened.read().0, show)}
            {picker(t!("open-pick"), LARGEST, pick)}
            <small>{t!("open-how")}</small>
        </Screen>
    }
    .into_any()
}

async fn recognise(file: File) -> Opened {
    let Some(bytes) = &file.bytes else { return Opened::Refused(t!("file-unreadable")) };
    if backup::claims_to_be_one(bytes) {
        return Opened::Backup(file);
    }
    for game in registry::all().iter().filter(|game| game.record.is_some()) {
        if !registry::fetch(game).await {
            return Opened::Refused(t!("fetch-failed"));
        }
        if let Some(outcome) = game.code().brought.as_ref().and_then(|brought| (brought.receive)(bytes)) {
            return outcome.map_or_else(Opened::Refused, |words| Opened::Brought(game, words));
        }
    }
    let text = match editor::text_of(&file, Some(t!("open-foreign"))).await {
        Ok(text) => text,
        Err(why) => return Opened::Refused(why),
    };
    let pack = Sent::read(&text).map(|sent| packs().into_iter().find(|pack| pack.id == sent.pack));
    match pack {
        Some(None) => Opened::Refused(t!("open-newer")),
        _ => Opened::List { pack: pack.flatten(), file_name: file.name, text },
    }
}

/// Every pack that some game deals from, once.
fn packs() -> Vec<&'static Pack> {
    let mut packs: Vec<&Pack> = Vec::new();
    for pack in registry::all().iter().flat_map(|game| game.meta.packs) {
        if packs.iter().all(|other| other.id != pack.id) {
            packs.push(pack);
        }
    }
    packs
}

/// The games that deal from a pack.
fn games(pack: &Pack) -> Vec<&'static Entry> {
    registry::all().iter().filter(|game| game.meta.packs.iter().any(|its| its.id == pack.id)).collect()
}

fn art(game: &'static Entry) -> AnyView {
    view! { <span class="file-art" aria-hidden="true">{art::tile(game.meta.id)}</span> }.into_any()
}

fn kinds() -> AnyView {
    let kind = |icon, label: String| view! { <li><Icon icon /> {label}</li> };
    view! {
        <ul class="file-kinds">
            {kind(LuListChecks, t!("open-kind-list"))}
            {kind(LuMap, t!("open-kind-map"))}
            {kind(LuArchive, t!("backup-title"))}
        </ul>
    }
    .into_any()
}

/// A list goes through the editor, whose preview shows what would be saved.
fn list(pack: Option<&'static Pack>, file_name: String, text: String) -> AnyView {
    if let Some((pack, sent)) = pack.zip(Sent::read(&text)) {
        let lists = lists::get();
        if let Some((_, same)) = lists.of(pack).find(|(_, list)| list_text::write(pack, &list.items) == sent.text) {
            return kept(t!("open-list-here", name = &same.name), games(pack));
        }
    }
    let (editor, before) = (EditorSheet::new(), lists::get().lists.len());
    let open = Callback::new(move |pack| editor.open_file(pack, &file_name, text.clone()));
    pack.into_iter().for_each(|pack| open.run(pack));
    let choice = move |pack: &'static Pack| {
        let (games, title) = (games(pack), t!("lists-title", pack = pack.id));
        let names: Vec<String> = games.iter().map(|game| game.word("name")).collect();
        view! {
            <button type="button" aria-label=title.clone() on:click=move |_| open.run(pack)>
                {games.first().map(|game| art(game))}
                <span><b>{title.clone()}</b> " " <small>{names.join(" · ")}</small></span>
            </button>
        }
    };
    let state = move || {
        let saved = lists::get().lists.get(before).map(|list| (list.name.clone(), list.pack.clone()));
        match saved.and_then(|(name, id)| Some((name, packs().into_iter().find(|pack| pack.id == id)?))) {
            Some((name, pack)) => kept(t!("open-list-saved", name = name), games(pack)),
            None => view! {
                <section class="panel file-uses">
                    <h2>{t!("open-which")}</h2>
                    {pack.map_or_else(packs, |pack| vec![pack]).into_iter().map(choice).collect_view()}
                </section>
            }
            .into_any(),
        }
    };
    (state, editor.view()).into_any()
}

/// Says that the file's contents are on the phone, and leads to the games that use them.
fn kept(words: String, games: Vec<&'static Entry>) -> AnyView {
    let link = |game: &'static Entry| {
        view! {
            <a href=Route::New(game).href()>
                {art(game)}
                <b>{game.word("name")}</b>
            </a>
        }
    };
    view! {
        <section class="panel file-uses">
            <h2 role="status">{words}</h2>
            {games.into_iter().map(link).collect_view()}
        </section>
    }
    .into_any()
}
