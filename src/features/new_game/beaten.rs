use model::{
    changes::{NameMeaning, Setup},
    data::skills,
    people::Name,
    save::Session,
};
use rules::Level;

/// The levels that whoever would play the computer has beaten, under the set-up's rules.
pub fn beaten_levels(session: &Session, setup: &Setup) -> Vec<Level> {
    let (data, platform, side) = (session.data(), session.platform(), setup.side);
    let typed = setup.names[side].as_ref().and_then(|text| Name::typed(text, platform).ok());
    let person = match (typed.map(|name| setup.meaning(side, &name, data, platform)), setup.renames[side]) {
        (None, _) => setup.people(data)[side],
        (Some(NameMeaning::Known(person) | NameMeaning::Respelling(person)), _)
        | (Some(NameMeaning::FirstName(person)), None | Some(true))
        | (Some(NameMeaning::Newcomer(person)), Some(true)) => person,
        (Some(NameMeaning::FirstName(_) | NameMeaning::Newcomer(_)), _) => return Vec::new(),
    };
    let skill = &skills(data, person)[setup.rules as usize];
    Level::ALL.iter().copied().filter(|&level| skill.has_beaten(level)).collect()
}
