use engine::coach::Grade;
use model::people::DisplayName;
use rules::Square;
use yew::prelude::*;

use crate::{
    components::text::Text,
    features::review::{ListedMove, grade_name},
    hooks::use_words,
    table::view::narration,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct MoveButtonProps {
    pub listed: ListedMove,
    pub name: DisplayName,
    /// It is the round's last move on the board.
    pub is_current: bool,
    pub is_tab_stop: bool,
    /// Called with the move's number.
    pub on_go: Callback<usize>,
    /// Called with the square that is pointed at, and then with `None`.
    pub on_point: Callback<Option<Square>>,
}

/// One move of the list. Its grade is a sign, so it needs no colour.
#[component]
pub fn MoveButton(props: &MoveButtonProps) -> Html {
    let ListedMove { number, seat, square, grade } = props.listed;
    let label = say("review.list.move")
        .with("move", number)
        .with("number", u8::from(square))
        .with("name", props.name.clone())
        .with("square", narration::square(square));
    let label = use_words().say(&match grade {
        Some(grade) => say("review.list.graded").with("move", label).with("grade", grade_name(grade)),
        None => label,
    });
    let sign = grade.map_or("", |grade| match grade {
        Grade::Neutral => "",
        Grade::Excellent => "★",
        Grade::Good => "✓",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    });
    html! {
        <button
            type="button"
            class={classes!("move", seat.word(), (number % 2 == 0).then_some("second"), grade.map(Grade::word))}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            title={label.clone()}
            aria-current={props.is_current.then_some("step")}
            data-ply={number.to_string()}
            data-mistake={grade.filter(|grade| grade.is_costly()).map(Grade::word)}
            data-repeats=""
            onclick={props.on_go.reform(move |_| number)}
            onpointerenter={props.on_point.reform(move |_| Some(square))}
            onpointerleave={props.on_point.reform(|_| None)}
        >
            <Text class="unseen" of={label.as_str()} />
            <span class="shorthand" aria-hidden="true">
                <Text class="number" of={number} />
                <Text class="where" of={u8::from(square)} />
                <span class="sign" dir="ltr" translate="no">{ sign }</span>
            </span>
        </button>
    }
}
