//! The words and buttons around the board, which differ between play and review.

mod chart;
mod play;
mod review;

use bee_and_sunflower::{Action, Phase, Square};
use yew::prelude::*;

use super::{button::Button, parts::tag, turn_header::Headline};
use crate::page::{Intent, Mode, Page};

pub struct Desk {
    pub headline: Headline,
    /// The squares for the board to mark.
    pub advised: Option<Square>,
    pub slip: Option<Square>,
    /// Announced but not shown, as the board already shows it.
    narration: String,
    /// Announced and shown, with a button if it offers something.
    message: String,
    offer: Option<Button>,
    buttons: Vec<Button>,
    chart: Html,
}

impl Desk {
    pub fn of(page: &Page) -> Self {
        match page.turn.mode {
            Mode::Review(step) => review::desk(page, step),
            _ => play::desk(page),
        }
    }

    fn new(headline: Headline, buttons: Vec<Button>) -> Self {
        let (narration, message) = (String::new(), String::new());
        Self {
            headline,
            advised: None,
            slip: None,
            narration,
            message,
            offer: None,
            buttons,
            chart: Html::default(),
        }
    }

    /// One live region serves every mode. A new `count` announces the same words again.
    pub fn view(&self, count: u32, send: &Callback<Intent>) -> Html {
        html! {
            <div class="desk">
                <div class={if self.message.is_empty() { "talk" } else { "talk speaking" }}>
                    <div role="status">
                        { tag("p", "unseen", &self.narration) }
                        if !self.message.is_empty() {
                            <div key={count}>{ tag("p", "message", &self.message) }</div>
                        }
                    </div>
                    { Button::row(self.offer.as_slice(), send) }
                </div>
                <div class="controls">
                    { self.chart.clone() }
                    { Button::row(&self.buttons, send) }
                </div>
            </div>
        }
    }
}

/// The way on from a finished round.
fn go_on(page: &Page) -> Button {
    let (label, action) = match page.phase() {
        Phase::Champion(_) => ("New tournament", Action::NewTournament),
        _ => ("Next round", Action::NextRound(page.game.moment())),
    };
    Button::new(label, Intent::Act(action)).class(if page.is_clearing() {
        "primary countdown"
    } else {
        "primary"
    })
}
