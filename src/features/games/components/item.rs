use model::id::Id;
use yew::prelude::*;

use super::picture::BoardPicture;
use crate::{
    components::{button::Button, text::Text},
    features::games::GameRow,
    hooks::use_words,
    table::view::{Icon, Tone},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct GameItemProps {
    pub row: GameRow,
    pub on_resume: Callback<Id>,
    pub on_end: Callback<Id>,
}

#[component]
pub fn GameItem(GameItemProps { row, on_resume, on_end }: &GameItemProps) -> Html {
    let id = row.id;
    let words = use_words();
    let when = if row.is_on_board { words.say(&say("games.on-board")) } else { words.date(row.played_at) };
    html! {
        <li aria-current={row.is_on_board.then_some("true")}>
            <div role="group" aria-label={words.say(&row.title)}>
                <button type="button" data-game={id.to_string()} data-your-turn={row.is_your_turn.then_some("")} onclick={on_resume.reform(move |_| id)}>
                    <BoardPicture position={row.position} />
                    <span class="about">
                        <b><Text of={row.title.clone()} /></b>
                        <Text class="state" of={row.state.clone()} />
                        <Text class="quiet" of={row.detail.clone().with("when", when.as_str())} />
                    </span>
                </button>
                <Button label={say("button.end-game")} icon={Icon::STOP} tone={Tone::Quiet} on_press={on_end.reform(move |()| id)} />
            </div>
        </li>
    }
}
