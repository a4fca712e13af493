use bee_and_sunflower::Trouble;
use yew::prelude::*;

use super::{
    button::Button,
    parts::{Icon, tag},
};
use crate::page::{Intent, Notice};

pub fn notices(notices: &[Notice], send: &Callback<Intent>) -> Html {
    let row = |&notice: &Notice| {
        let button = match notice {
            Notice::EngineFailed => Button::new("Retry", Intent::Dismiss(notice)),
            _ => Button::new("Dismiss", Intent::Dismiss(notice)).icon(Icon::CLOSE),
        };
        html! { <div class="notice">{ tag("p", "", &wording(notice)) }{ button.view(send) }</div> }
    };
    html! { <div class="notices" role="alert">{ for notices.iter().map(row) }</div> }
}

fn wording(notice: Notice) -> String {
    match notice {
        Notice::EngineFailed => "The computer could not start or stopped thinking. Your game is kept.",
        Notice::NotSaving(Trouble::Blocked) => "Not saving: this browser blocks storage. You can still play.",
        Notice::NotSaving(Trouble::Full) => {
            "Not saving: storage is full. Play on; it saves once there is room."
        }
        Notice::NotSaving(Trouble::Newer) => {
            "Not saving: the save is from a newer version. Reload online to update."
        }
        Notice::Damaged(1) => "One saved entry was damaged and is set aside. The rest is here.",
        Notice::Damaged(count) => {
            return format!("{count} saved entries were damaged and are set aside. The rest is here.");
        }
        Notice::LinkWaits => "A tournament is under way. The link’s set-up starts with the next one.",
    }
    .into()
}
