use std::rc::Rc;

use bee_and_sunflower::game::Game;
use yew::prelude::*;

use super::{tie_card::TieCard, trophy::Trophy};
use crate::{
    browser,
    components::{dialogs::Modal, hooks::use_runtime, record::PrintButton, text::Text},
    page::{
        Intent,
        cup::{Stage, stages},
        message::say,
    },
};

#[derive(PartialEq, Properties)]
pub struct BracketDialogProps {
    pub game: Rc<Game>,
}

/// A list of matches for each stage, which the stylesheet draws as a tree.
#[component]
pub fn BracketDialog(BracketDialogProps { game }: &BracketDialogProps) -> Html {
    let close = use_runtime().send.reform(|()| Intent::CloseDialog);
    use_effect_with((), |()| {
        browser::find("[aria-current] > .tie").inspect(|tie| tie.scroll_into_view_with_bool(false));
    });
    let stages = stages(game);
    let depth = format!("depth-{}", stages.len());
    let news = match game.cup_winner() {
        Some(winner) => Some(say("header.cup-won").with("name", game.name_of(winner))),
        // Another tab has ended it.
        None => stages.is_empty().then(|| say("cup.over")),
    };
    html! {
        <Modal title={say("cup.bracket")} class="wide" on_close={close}>
            if let Some(news) = news {
                <p class="cup-news"><Trophy /><Text of={news} /></p>
            }
            <div class={classes!("bracket", depth)}>
                for Stage { title, ties } in stages {
                    <div>
                        <h3><Text of={title} /></h3>
                        <ol role="list">
                            for tie in ties {
                                <TieCard {tie} />
                            }
                        </ol>
                    </div>
                }
            </div>
            <div class="record-foot"><PrintButton /></div>
        </Modal>
    }
}
