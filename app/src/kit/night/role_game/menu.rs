//! What the table or the host needs only now and then, and the public record.

use engine::Viewer;
use engine::kit::night::role_game::Action;
use icondata_lu::LuEye;
use leptos::prelude::*;

use super::play::RolePlay;
use super::{story, words};
use crate::kit::night::story::{Chapters, cast};
use crate::kit::night::table::MenuItem;
use crate::ui::hold::HoldToSee;
use crate::ui::sheet::Sheet;

#[component]
pub fn Menu(play: RolePlay, open: RwSignal<bool>, #[prop(into)] on_visit: Callback<()>) -> impl IntoView {
    let (view, players) = (play.view.get_untracked(), play.players.get_untracked());
    let hosts = view.viewer == Viewer::Host;
    let visit = move || {
        open.set(false);
        if hosts { play.put_down() } else { on_visit.run(()) }
    };
    let record = words::record(&view.board, &players, Chapters::default(), |_| Vec::new()).latest_first().view();
    let dealt = cast(words::dealt(&view.board));

    let unblind = move || play.act(Action::ShowRoles);
    let roles = move || {
        story::roles(&play.view.read(), &play.players.read())
            .into_iter()
            .map(|line| view! { <p>{line}</p> })
            .collect_view()
    };
    view! {
        <Sheet title=t!("menu") on_close=move || _ = open.try_set(false)>
            {hosts.then(|| view! {
                <HoldToSee label=t!("night-roles") on_open=unblind><div class="roll">{roles}</div></HoldToSee>
                <small>{t!("night-roles-hint")}</small>
            })}
            <MenuItem icon=LuEye label=t!("night-visit-item") on_tap=visit />
            {record}
            {dealt}
        </Sheet>
    }
}
