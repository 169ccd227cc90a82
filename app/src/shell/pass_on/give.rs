//! "Give it to a friend": the app's address, as a QR code and as text.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::platform::address;
use crate::shell::route::Route;
use crate::ui::screen::{Bar, Screen};

/// The blank margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn page() -> AnyView {
    on_cleanup(address::forget_copying);
    let url = address::of_app();
    let code = qr_code(&url);
    // A long address breaks at its slashes.
    let parts = url.split_inclusive('/').map(|part| view! { {part.to_owned()} <wbr /> }).collect_view();
    let copied = || address::copied().map(|done| if done { t!("give-copied") } else { t!("give-not-copied") });
    view! {
        <Screen name="settings" class="felt give">
            <Bar title=t!("give-title") back=Route::previous().href() />
            <section class="invitation">
                <div class="qr" role="img" aria-label=t!("give-code") data-testid="qr" inner_html=code />
                <p data-testid="address">{parts}</p>
            </section>
            <section class="advice">
                <h2>{t!("give-scan")}</h2>
                <p>{t!("give-install")}</p>
                {address::is_local().then(|| view! { <p class="problem">{t!("give-local")}</p> })}
            </section>
            <footer>
                <p role="status">{copied}</p>
                <div class="buttons">
                    <button type="button" class="button" on:click=|_| address::copy()>{t!("give-copy")}</button>
                    {address::can_send().then(|| view! {
                        <button type="button" class="button main" on:click=|_| address::send()>{t!("give-send")}</button>
                    })}
                </div>
            </footer>
        </Screen>
    }
    .into_any()
}

/// Nothing but numbers goes into this markup.
fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(format!(r#"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path d="{path}"/></svg>"#))
}
