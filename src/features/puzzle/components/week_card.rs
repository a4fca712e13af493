use yew::prelude::*;

use crate::{
    components::{glyph::glyph, text::Text},
    features::puzzle::{Day, Week},
    hooks::use_words,
    table::view::Icon,
    words::{DayFormat, say},
};

const FLAME: Icon = Icon("M12 2q1 4 4.5 7.5A7 7 0 115 14.5Q5 11 8 8q.5 2.5 2 3-.5-5 2-9z");

#[derive(PartialEq, Properties)]
pub struct WeekCardProps {
    pub week: Week,
}

/// The streak, and which of this week's puzzles have been solved.
#[component]
pub fn WeekCard(WeekCardProps { week }: &WeekCardProps) -> Html {
    let Week { today, ref days, streak } = *week;
    let words = use_words();
    let about = |day: &Day| {
        let key = if day.solved { "puzzle.day-solved" } else { "puzzle.day-open" };
        say(key).with("day", words.day(day.day, DayFormat::Weekday).as_str())
    };
    html! {
        <div class="coach-card puzzle-card">
            <p class={classes!("streak", (streak > 0).then_some("alight"))} data-streak={streak.to_string()}>
                { glyph(FLAME) }
                <Text of={if streak == 0 { say("puzzle.no-streak") } else { say("puzzle.streak").count(streak as usize) }} />
            </p>
            <ol class="week" aria-label={words.say(&say("puzzle.week"))}>
                for day in days {
                    <li class={classes!(day.solved.then_some("solved"))} aria-current={(day.day == today).then_some("date")}>
                        <span class="bud" aria-hidden="true">
                            if day.solved {
                                { glyph(Icon::TICK) }
                            }
                        </span>
                        <span aria-hidden="true">
                            <Text class="initial" of={words.day(day.day, DayFormat::Initial).as_str()} />
                            <Text class="weekday" of={words.day(day.day, DayFormat::Weekday).as_str()} />
                        </span>
                        <Text class="unseen" of={about(day)} />
                    </li>
                }
            </ol>
        </div>
    }
}
