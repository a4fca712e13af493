//! The desk while a finished round is being reviewed.

use bee_and_sunflower::{Outcome, Round, Seat, engine::Slip};

use super::{Desk, chart::chart, go_on};
use crate::{
    components::{button::Button, parts::Icon, turn_header::Headline, words},
    page::{Intent, Mode, Page, Step},
};

fn to(step: Step) -> Intent {
    Intent::Enter(Mode::Review(step))
}

pub fn desk(page: &Page, step: Step) -> Desk {
    let (round, plies) = (page.game.tournament().round(), page.plies_at(step));
    let total = round.moves().len();
    let done = Button::new("Done", Intent::Enter(Mode::Play));
    let buttons = vec![
        Button::new("Previous move", plies.checked_sub(1).map(Step::After).map(to)).icon(Icon::BACK),
        Button::new("Next move", (plies < total).then(|| to(Step::After(plies + 1)))).icon(Icon::FORWARD),
        // For a try, the focus goes to the board.
        if step == Step::Trying { done } else { done.takes_focus() },
        go_on(page),
    ];
    let chances = page.review().map_or(&[][..], |review| &review.chances);
    let estimate = chances.get(plies).map(|&bee| {
        let (seat, chance) = if bee >= 50 { (Seat::Bee, bee) } else { (Seat::Sunflower, 100 - bee) };
        format!("Estimated chance: {chance}% for {}", words::who(&page.game, seat))
    });
    let headline = Headline {
        player: None,
        words: if plies == 0 {
            "Review: the start".into()
        } else {
            format!("Review: move {plies} of {total}")
        },
        detail: estimate.clone().unwrap_or_else(|| "Nothing here changes the score".into()),
    };
    let mut desk = Desk::new(headline, buttons);
    desk.narration = estimate.map(|estimate| estimate + ". ").unwrap_or_default();
    desk.chart = chart(chances, plies, page.slip().map(|slip| slip.ply + 1));
    match page.slip() {
        Some(slip) if !matches!(step, Step::After(after) if after != slip.ply + 1) => {
            coach(&mut desk, page, step, slip, round);
        }
        slip => {
            desk.message = match (step, page.review()) {
                (Step::Start, None) => "Looking through the round…".into(),
                (Step::Start, Some(_)) => no_slip(round).into(),
                _ if plies == 0 => format!("{} opened.", words::who(&page.game, round.opener())),
                _ => words::last_move(&page.game, &page.shown_round()),
            };
            desk.offer = slip.map(|_| Button::new("Key move", to(Step::Start)));
        }
    }
    desk
}

/// Marks the slip, lets the player try again, and only then shows the better move.
fn coach(desk: &mut Desk, page: &Page, step: Step, slip: &Slip, round: &Round) {
    let player = words::who(&page.game, round.rewound(slip.ply).position().turn());
    let better = words::advice(slip.better);
    let try_again = Button::new("Try again", to(Step::Trying)).takes_focus();
    (desk.message, desk.offer) = match step {
        Step::Start | Step::After(_) => {
            desk.slip = round.moves().get(slip.ply).copied();
            let estimated = page.review().is_some_and(|review| !review.chances.is_empty());
            let harm = match round.outcome() {
                _ if estimated => "cost the most, by estimate",
                Some(Outcome::Draw) => "let a win slip away",
                _ => "gave the round away",
            };
            (format!("This move by {player} {harm}."), Some(try_again))
        }
        Step::Trying => {
            (format!("Find a better move for {player}."), Some(Button::new("Show me", to(Step::Tried(None)))))
        }
        Step::Tried(tried) => {
            desk.advised = Some(slip.better.square);
            let message = match tried {
                Some(square) if square == slip.better.square => format!("Yes, {better}"),
                Some(square) if slip.sound.contains(&square) => format!("That works! So does {better}"),
                Some(_) => format!("Not quite. Better is {better}"),
                None => format!("Better is {better}"),
            };
            (message, Some(try_again))
        }
    };
}

fn no_slip(round: &Round) -> &'static str {
    match round.outcome() {
        Some(Outcome::Draw) => "Nobody gave this round away. Well played!",
        _ if round.resigned().is_some() => "No move gave this round away before it was resigned.",
        _ => "No single move gave this round away. The winner played well.",
    }
}
