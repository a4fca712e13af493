use model::{changes::Action, record::Removed};
use yew::prelude::*;

use super::item::GameItem;
use crate::{
    components::{button::Button, dialog::Modal, removals::Removals, text::Text},
    features::games::GameRow,
    table::{
        Dialog, Intent, Reviewed,
        view::{Icon, RemovalRow},
    },
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct GamesDialogProps {
    pub rows: Vec<GameRow>,
    pub removals: Vec<RemovalRow>,
    pub on_intent: Callback<Intent>,
}

/// A game that is ended here stays in view below, with `Bring back`, until the dialog closes.
#[component]
pub fn GamesDialog(GamesDialogProps { rows, removals, on_intent }: &GamesDialogProps) -> Html {
    let earlier = use_memo((), |()| Vec::from_iter(removals.iter().map(|removal| removal.id)));
    let ended =
        removals.iter().filter(|removal| removal.of == Removed::Game && !earlier.contains(&removal.id));
    let act = on_intent.reform(Intent::Act);
    let on_review = on_intent.reform(|id| Intent::Review(Some(Reviewed::Result(id))));
    html! {
        <Modal title={say("games.title")} class="record" on_close={on_intent.reform(|()| Intent::CloseDialog)}>
            if rows.is_empty() {
                <p class="quiet"><Text of={say("games.none")} /></p>
            } else {
                <ul class="games" role="list">
                    for row in rows {
                        <GameItem key={row.id.0} row={row.clone()} on_resume={act.reform(Action::Resume)} on_end={act.reform(Action::EndGame)} />
                    }
                </ul>
            }
            <Button label={say("friend.paste")} icon={Icon::LINK} class="paste" on_press={on_intent.reform(|()| Intent::Open(Dialog::PasteLink))} />
            <Removals rows={Vec::from_iter(ended.cloned())} on_bring_back={act.reform(Action::BringBack)} {on_review} />
        </Modal>
    }
}
