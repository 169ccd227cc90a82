//! Limiting a pack to some of its themes.

use engine::pack::{Pack, THEME};
use icondata_lu::{
    LuApple, LuBriefcase, LuBuilding2, LuCastle, LuEye, LuFlaskConical, LuFootprints, LuGraduationCap, LuHouse, LuLeaf,
    LuLightbulb, LuPalette, LuPawPrint, LuPlane, LuPlug, LuShapes, LuShirt, LuTent, LuTrophy, LuUsers,
};
use leptos::prelude::*;

use crate::store::lists;
use crate::ui::controls::Icon;
use crate::ui::sheet::Sheet;

/// More themes than this are counted, not named.
const MOST_NAMED: usize = 3;

/// The themes that `pack` is limited to, in words; reactive.
pub fn chosen(pack: &Pack) -> Option<String> {
    let lists = lists::get();
    let themes = lists.themes_of(pack);
    match themes.len() {
        _ if lists.stand_alone(pack) => None,
        0 => None,
        1..=MOST_NAMED => Some(themes.into_iter().map(name).collect::<Vec<_>>().join(", ")),
        count => Some(t!("themes-many", count = count)),
    }
}

/// Set-up's button and the sheet that it opens, if `pack` has themes.
pub fn choice(pack: &'static Pack) -> Option<AnyView> {
    pack.tags_of(THEME).first()?;
    let is_open = RwSignal::new(false);
    let row = view! {
        // Players' own entries have no themes.
        <div class="choice" style:display=move || lists::get().stand_alone(pack).then_some("none")>
            <span>{t!("themes-title")}</span>
            <button type="button" class="chip" data-testid="themes" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
                <Icon icon=LuShapes />
                {move || chosen(pack).unwrap_or_else(|| t!("themes-all"))}
            </button>
        </div>
        {move || is_open.get().then(|| sheet(pack, is_open))}
    };
    Some(row.into_any())
}

fn sheet(pack: &'static Pack, is_open: RwSignal<bool>) -> AnyView {
    // `None` is the tile for all the themes.
    let tile = move |theme: Option<&'static str>| {
        let is_on = move || {
            let chosen = lists::get().themes_of(pack);
            theme.map_or(chosen.is_empty(), |theme| chosen.contains(&theme)).to_string()
        };
        let flip = move |_| {
            lists::change(|lists| match theme {
                Some(theme) => lists.flip_theme(theme),
                None => lists.themes.clear(),
            })
        };
        view! {
            <button type="button" class="chip" aria-pressed=is_on on:click=flip>
                <Icon icon=theme.map_or(LuShapes, icon) />
                {theme.map_or_else(|| t!("themes-all"), name)}
            </button>
        }
    };
    let themes = [None].into_iter().chain(pack.tags_of(THEME).iter().copied().map(Some));
    view! {
        <Sheet title=t!("themes-title") on_close=move || is_open.set(false)>
            <small>{t!("themes-hint")}</small>
            <div class="themes">{themes.map(tile).collect_view()}</div>
            <button type="button" class="button main" on:click=move |_| is_open.set(false)>{t!("done")}</button>
        </Sheet>
    }
    .into_any()
}

fn name(theme: &str) -> String {
    t!("themes-name", theme = theme)
}

fn icon(theme: &str) -> icondata_core::Icon {
    match theme {
        "actions" => LuFootprints,
        "animals" => LuPawPrint,
        "arts" => LuPalette,
        "body" => LuEye,
        "city" => LuBuilding2,
        "clothes" => LuShirt,
        "food" => LuApple,
        "home" => LuHouse,
        "ideas" => LuLightbulb,
        "leisure" => LuTent,
        "nature" => LuLeaf,
        "people" => LuUsers,
        "school" => LuGraduationCap,
        "science" => LuFlaskConical,
        "sport" => LuTrophy,
        "tales" => LuCastle,
        "tech" => LuPlug,
        "travel" => LuPlane,
        "work" => LuBriefcase,
        _ => LuShapes,
    }
}
