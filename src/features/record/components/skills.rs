use std::rc::Rc;

use model::skill::Skill;
use rules::Level;
use yew::prelude::*;

use crate::{
    components::{animal::Animal, text::Text},
    features::record::rating_chart::{HEIGHT, WIDTH, curve, recent_rise},
    hooks::use_words,
    table::view::narration,
    words::{say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct SkillsProps {
    pub skills: Rc<Vec<Skill>>,
}

/// How a person does against the computer, with a card for each rule set.
#[component]
pub fn Skills(SkillsProps { skills }: &SkillsProps) -> Html {
    html! {
        if !skills.is_empty() {
            <section class="skills">
                <h3><Text of={say("person.against-computer")} /></h3>
                for skill in skills.iter() {
                    <SkillCard skill={skill.clone()} />
                }
                <p class="quiet"><Text of={say("skill.how")} /></p>
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
struct SkillCardProps {
    skill: Skill,
}

#[component]
fn SkillCard(SkillCardProps { skill }: &SkillCardProps) -> Html {
    let words = use_words();
    let points = skill.rating.points();
    let curve = curve(skill);
    let rise = recent_rise(skill);
    html! {
        <div class="skill" data-rating={points.to_string()} data-rules={skill.rules.word()}>
            <h4><Text of={narration::rules(skill.rules)} /></h4>
            <p class="rating">
                <Text class="quiet" of={say("skill.rating")} />
                <Text class="points" of={points} />
            </p>
            if let Some(&(since, _)) = skill.history.first() {
                <svg class="mirrored" viewBox={format!("0 0 {WIDTH} {HEIGHT}")} preserveAspectRatio="none" aria-hidden="true">
                    <path class="under" d={format!("{curve}V{HEIGHT}H0z")} />
                    <path class="curve" d={curve} />
                </svg>
                <p class="span">
                    <Text class="quiet" of={say("skill.since").with("date", words.date(since).as_str())} />
                    if let Some((since, rise)) = rise {
                        <Text class="rise" of={say("skill.rise").with("points", rise).with("date", words.date(since).as_str())} />
                    }
                </p>
            }
            <ul class="animals">
                for &level in Level::ALL {
                    <li class={classes!(skill.levels.contains_key(&level).then_some("met"))}>
                        <Animal {level} is_beaten={skill.has_beaten(level)} />
                        <Text of={say_one_of("level.", level.word())} />
                        if let Some(record) = skill.levels.get(&level) {
                            <span class="quiet" aria-hidden="true">
                                <Text of={say("skill.score").with("won", record.won).with("lost", record.lost)} />
                            </span>
                            <Text class="unseen" of={say("person.won-lost").with("won", record.won).with("lost", record.lost)} />
                        }
                    </li>
                }
            </ul>
        </div>
    }
}
