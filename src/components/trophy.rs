use yew::prelude::*;

/// The cup itself, with a sunflower on its bowl.
#[component]
pub fn TrophyArt() -> Html {
    html! {
        <svg class="trophy" viewBox="0 0 100 100" aria-hidden="true">
            <path class="handles" d="M27 18H11q-2 26 22 30m40-30h16q2 26-22 30" />
            <path d="M45 58h10q-1 14 9 20H36q10-6 9-20" />
            <path d="M25 10h50v20q0 28-25 32-25-4-25-32z" />
            <path class="gleam" d="M32 18v12q0 11 5 18" />
            <rect x="21" y="5" width="58" height="8" rx="4" />
            <rect class="plinth" x="28" y="78" width="44" height="16" rx="3" />
            <rect x="40" y="83" width="20" height="6" rx="1" />
            <circle class="bloom" cx="51" cy="34" r="9" pathLength="10" />
            <circle class="plinth" cx="51" cy="34" r="6" />
        </svg>
    }
}
