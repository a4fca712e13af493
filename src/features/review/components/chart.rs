use rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{text::Text, token::Token},
    features::review::Chart,
    hooks::use_words,
    words::say,
};

#[derive(PartialEq, Properties)]
pub struct ChanceChartProps {
    pub chart: Chart,
    /// Called with a number of moves.
    pub on_seek: Callback<usize>,
}

/// The line rises towards the bee and falls towards the sunflower. An invisible slider covers it.
#[component]
pub fn ChanceChart(ChanceChartProps { chart, on_seek }: &ChanceChartProps) -> Html {
    let words = use_words();
    let point = |ply: usize| format!("{ply} {}", 100 - chart.chances.get(ply).copied().unwrap_or(50));
    let curve = Vec::from_iter((0..chart.chances.len().max(1)).map(point)).join("L");
    let marks: String = chart.marked.iter().map(|&ply| format!("M{}h0", point(ply))).collect();
    let width = chart.moves.max(1);
    let oninput = on_seek.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div class="chart">
            for seat in Seat::ALL {
                <p class={classes!("side", seat.word())} data-accuracy={chart.accuracy[seat].map(|percent| percent.to_string())}>
                    <Token {seat} />
                    <Text class="name" of={chart.names[seat].clone()} />
                    if let Some(percent) = chart.accuracy[seat] {
                        <span class="accuracy" title={words.say(&say("review.accuracy"))}>
                            <Text class="unit" of={say("review.accuracy")} />
                            <Text of={say("review.percent").with("percent", percent)} />
                        </span>
                    }
                </p>
            }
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
                    <path class="marked" d={marks} />
                </svg>
                <input
                    type="range"
                    max={chart.moves.to_string()}
                    value={chart.shown.to_string()}
                    aria-label={words.say(&say("review.chart.slider"))}
                    data-repeats=""
                    {oninput}
                />
            </div>
            if chart.accuracy.0.iter().any(Option::is_some) {
                <p class="accuracy-label" aria-hidden="true"><Text of={say("review.accuracy")} /></p>
            }
            if chart.progress < 100 {
                <label class="caption">
                    <Text of={say("review.progress").with("percent", chart.progress)} />
                    <progress max="100" value={chart.progress.to_string()} />
                </label>
            } else {
                <p class="caption"><Text of={say("review.chart.caption")} /></p>
            }
        </div>
    }
}
