//! Getting the app onto the phone, and ready for the road.

use icondata_lu::{LuCheck, LuCloudDownload, LuCloudOff, LuSmartphone};
use leptos::prelude::*;

use super::route::Route;
use crate::platform::pwa::{self, Install};
use crate::ui::controls::Icon;

/// The sign on the catalogue. It leads to the settings, which explain it.
#[component]
pub fn OfflineSign() -> impl IntoView {
    move || {
        let status = pwa::offline_status();
        let icon = match status.as_str() {
            "ready" => LuCheck,
            "loading" => LuCloudDownload,
            _ => LuCloudOff,
        };
        view! {
            <a class=format!("offline {status}") href=Route::Settings.href()>
                <Icon icon />
                {t!("offline-sign", status = status.clone())}
                {pwa::cached_percent().map(|percent| format!(" {percent}%"))}
            </a>
        }
    }
}

#[component]
pub fn InstallCard() -> impl IntoView {
    move || {
        let how = match pwa::install_method() {
            Install::Done => return None,
            Install::Prompt => view! {
                <p>{t!("install-why")}</p>
                <button type="button" class="button" on:click=|_| pwa::install()>{t!("install-now")}</button>
            }
            .into_any(),
            Install::Ios => view! {
                <ol>
                    <li>{t!("install-ios-share")}</li>
                    <li>{t!("install-ios-open")}</li>
                </ol>
                <p>{t!("install-ios-why")}</p>
            }
            .into_any(),
            Install::Manual => view! { <p>{t!("install-why")} " " {t!("install-manual")}</p> }.into_any(),
        };
        Some(view! {
            <section class="panel install">
                <h2><Icon icon=LuSmartphone /> {t!("install-title")}</h2>
                {how}
            </section>
        })
    }
}
