use yew::prelude::*;

/// The bee's estimated chances through a round, with the move on show and the
/// slip marked. The header gives the same figure in words.
pub fn chart(chances: &[u8], shown: usize, slip: Option<usize>) -> Html {
    if chances.len() < 2 {
        return Html::default();
    }
    let last = chances.len() - 1;
    let curve: String =
        chances.iter().enumerate().map(|(ply, chance)| format!("L{ply} {}", 100 - chance)).collect();
    let marker = |class: &'static str, ply: usize| html! { <path {class} d={format!("M{ply} 0v100")} /> };
    html! {
        <svg class="chart" viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true">
            <path class="share" d={format!("M0 100{curve}V100z")} />
            { for slip.map(|ply| marker("turning", ply)) }
            { marker("shown", shown) }
        </svg>
    }
}
