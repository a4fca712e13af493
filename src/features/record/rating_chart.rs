//! The shape of a rating's chart.

use model::skill::Skill;
use rules::Rating;

/// The chart's size, in its own units.
pub const WIDTH: usize = 200;
pub const HEIGHT: u32 = 60;
/// The least range of ratings that fills the height, so that a small change looks small.
const LEAST_RANGE: u32 = 200;
/// In milliseconds.
const THIRTY_DAYS: u64 = 30 * 24 * 60 * 60 * 1000;

/// An SVG path through a newcomer's rating, and then that after each round. A long history is thinned out.
pub fn curve(skill: &Skill) -> String {
    let mut ratings = vec![Rating::default().points()];
    ratings.extend(skill.history.iter().map(|&(_, points)| points));
    let lowest = ratings.iter().copied().min().unwrap_or(0);
    let spread = ratings.iter().copied().max().unwrap_or(0) - lowest;
    let range = spread.max(LEAST_RANGE);
    let steps = skill.history.len().clamp(1, WIDTH / 2);
    let point = |step: usize| {
        let above_foot = ratings[step * skill.history.len() / steps] - lowest + (range - spread) / 2;
        format!("{} {}", step * WIDTH / steps, HEIGHT - above_foot * HEIGHT / range)
    };
    format!("M{}", Vec::from_iter((0..=steps).map(point)).join("L"))
}

/// The last time of play that is a month or more before the latest, and how far the rating has risen since, if it has.
pub fn recent_rise(skill: &Skill) -> Option<(u64, u32)> {
    let &(latest, now) = skill.history.last()?;
    let &(since, before) =
        skill.history.iter().rfind(|&&(at, _)| at.saturating_add(THIRTY_DAYS) <= latest)?;
    (now > before).then(|| (since, now - before))
}
