use bee_and_sunflower::game::{Change, Regret};
use yew::prelude::*;

use crate::{
    components::{button::Button, hooks::use_runtime, text::Text},
    page::{
        Intent,
        message::say,
        view::{Icon, narration},
    },
};

#[derive(PartialEq, Properties)]
pub struct WayBackProps {
    pub regret: Option<Regret>,
}

/// What has just been done to the record, and `Bring back`. It stays in view at the dialog's foot.
#[component]
pub fn WayBack(WayBackProps { regret }: &WayBackProps) -> Html {
    let bring_back = use_runtime().send.reform(|()| Intent::Change(Change::BringBack));
    let news = regret.map(|regret| match regret {
        Regret::Rename => say("record.renamed"),
        Regret::Join => say("record.joined"),
        Regret::Result => say("record.removed"),
        other => narration::regret(other),
    });
    html! {
        <div class={classes!("amended", regret.is_none().then_some("unseen"))}>
            <p role="status">
                if let Some(news) = news {
                    <Text of={news} />
                }
            </p>
            if regret.is_some() {
                <Button label={say("button.bring-back")} icon={Icon::BRING_BACK} on_press={bring_back} />
            }
        </div>
    }
}
