use rules::Seat;
use yew::prelude::*;

use super::{glyph::glyph, name::player_name, scores::scores, token::Token};
use crate::{
    hooks::{Appearance, use_appearance},
    table::view::{Icon, PanelView, Spotlight, narration},
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct PlayerPanelProps {
    pub seat: Seat,
    pub panel: PanelView,
    pub on_rename: Callback<Seat>,
    /// Its clock, and the rename form while that is open.
    #[prop_or_default]
    pub children: Html,
}

/// One seat's token, name and scores. It lights up while that seat is to move.
#[component]
pub fn PlayerPanel(
    &PlayerPanelProps { seat, ref panel, ref on_rename, ref children }: &PlayerPanelProps,
) -> Html {
    let Appearance { words, letters } = use_appearance();
    let about = |key: &'static str| {
        words.say(&say(key).with("name", panel.name.clone()).with("mark", narration::mark(seat, letters)))
    };
    let spotlight = match panel.spotlight {
        Spotlight::Off => None,
        Spotlight::ToMove => Some("active"),
        Spotlight::WonRound => Some("active cheering"),
        Spotlight::Champion => Some("active cheering crowned"),
    };
    let length = length_class(&words.bare(panel.name.clone()));
    html! {
        <section class={classes!("panel", seat.word(), spotlight, length)} data-seat={seat.word()} aria-label={about("panel.label")}>
            <div class="portrait">
                <Token {seat} />
                if panel.spotlight == Spotlight::Champion {
                    { glyph(Icon::CROWN) }
                }
            </div>
            if panel.can_rename {
                <button type="button" class="who rename" aria-label={about("button.rename")} onclick={on_rename.reform(move |_| seat)}>
                    { player_name(&panel.name) }
                    { glyph(Icon::PENCIL) }
                </button>
            } else {
                <div class="who">
                    { player_name(&panel.name) }
                    if let Some(animal) = panel.animal {
                        <span class="animal" aria-hidden="true" translate="no">{ animal }</span>
                    }
                </div>
            }
            { children.clone() }
            { scores(panel) }
        </section>
    }
}

/// A longer name is set smaller, so that it takes two lines at most and no word is split.
fn length_class(name: &str) -> Option<&'static str> {
    let longest_word = name.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
    match longest_word.max(name.chars().count() * 3 / 5) {
        ..=8 => None,
        9..=10 => Some("long"),
        _ => Some("longest"),
    }
}
