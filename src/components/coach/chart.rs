use bee_and_sunflower::rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{hooks::use_words, text::Text, token::Token},
    page::{coach::review::Chart, message::say},
};

#[derive(PartialEq, Properties)]
pub struct ChanceChartProps {
    pub chart: Chart,
    /// DisplayName with a number of moves.
    pub on_seek: Callback<usize>,
}

/// The line rises towards the bee and falls towards the sunflower. A slider lies unseen over it.
#[component]
pub fn ChanceChart(ChanceChartProps { chart, on_seek }: &ChanceChartProps) -> Html {
    let words = use_words();
    let moves = chart.chances.len().saturating_sub(1);
    let point = |ply: usize| format!("{ply} {}", 100 - chart.chances.get(ply).copied().unwrap_or(50));
    let curve = Vec::from_iter((0..=moves).map(point)).join("L");
    let width = moves.max(1);
    let oninput = on_seek.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div class="chart">
            <div class="sides" aria-hidden="true">
                for seat in Seat::ALL {
                    <Token {seat} />
                }
            </div>
            <div class="plot">
                <svg viewBox={format!("0 0 {width} 100")} preserveAspectRatio="none" aria-hidden="true">
                    // Each half clips the same shape to its own side of the middle.
                    for (seat, top) in Seat::ALL.into_iter().zip(["0", "50"]) {
                        <svg class={seat.word()} y={top} height="50" viewBox={format!("0 {top} {width} 50")} preserveAspectRatio="none">
                            <path class="ground" d={format!("M0 0H{width}V100H0z")} />
                            <path class="lead" d={format!("M0 50L{curve}V50z")} />
                        </svg>
                    }
                    <path class="curve" d={format!("M{curve}")} />
                    <path class="shown" d={format!("M{} 0v100", chart.shown)} />
                    if let Some(ply) = chart.turning {
                        <path class="turning" d={format!("M{}h0", point(ply))} />
                    }
                </svg>
                <input
                    type="range"
                    max={moves.to_string()}
                    value={chart.shown.to_string()}
                    aria-label={words.say(&say("review.chart.slider"))}
                    data-repeats=""
                    {oninput}
                />
            </div>
            <div class="axis">
                <Text of={say("review.chart.start")} />
                <Text class="caption" of={say("review.chart.caption")} />
                <Text of={say("review.chart.end").with("move", moves)} />
            </div>
        </div>
    }
}
