//! The standings: on the screen, as a cross table and as a spreadsheet.

use model::{
    event::{Attendance, Entrant, EventKind, Pairing, Standing, Tiebreak, Verdict, spreadsheet::Field},
    people::DisplayName,
};

use super::{NamedEvent, words::round_title};
use crate::words::{Locale, Message, Phrase, say};

#[derive(Clone, PartialEq)]
pub struct StandingRow {
    pub name: DisplayName,
    pub standing: Standing,
}

impl StandingRow {
    /// Its points as a program reads them: `2.5`.
    pub fn decimal_points(&self) -> String {
        decimal(self.standing.half_points)
    }
}

fn decimal(half_points: u32) -> String {
    format!("{}{}", half_points / 2, if half_points % 2 == 1 { ".5" } else { "" })
}

/// One entrant's round.
#[derive(Clone, Copy)]
enum Outing {
    Bye,
    MissedBye,
    Match(Entrant, Fate),
}

#[derive(Clone, Copy)]
enum Fate {
    Undecided,
    Won,
    Drew,
    Lost,
    WonByWalkover,
    LostByWalkover,
    BothAway,
}

impl Outing {
    fn of(entrant: Entrant, pairing: &Pairing) -> Option<Self> {
        let seat = pairing.seat_of(entrant)?;
        let fate = match (pairing.verdict, pairing.winning_seat() == Some(seat)) {
            (None, true) => return Some(Self::Bye),
            (Some(_), _) if pairing.is_bye() => return Some(Self::MissedBye),
            (Some(Verdict::NoShow), _) => Fate::BothAway,
            (None, _) => Fate::Undecided,
            (Some(Verdict::Draw), _) => Fate::Drew,
            (Some(Verdict::Walkover(_)), true) => Fate::WonByWalkover,
            (Some(Verdict::Walkover(_)), false) => Fate::LostByWalkover,
            (_, true) => Fate::Won,
            (_, false) => Fate::Lost,
        };
        Some(Self::Match(pairing.slots[seat.other()].entrant()?, fate))
    }
}

/// The best first, and those who share a place by name.
pub fn rows(named: &NamedEvent) -> Vec<StandingRow> {
    let row = |standing: Standing| StandingRow { name: named.name(standing.entrant), standing };
    let mut rows = Vec::from_iter(named.event.standings().into_iter().map(row));
    rows.sort_by_cached_key(|row| (row.standing.place.unwrap_or(usize::MAX), alphabetical(&row.name)));
    rows
}

/// The last place that shows when only the top does. At the end those are the first three.
pub fn top_places(named: &NamedEvent) -> usize {
    const PODIUM: usize = 3;
    const MOST: usize = 8;
    if named.event.is_over() { PODIUM } else { (named.names.len() / 3).clamp(PODIUM, MOST) }
}

/// Everyone, by name.
pub fn register(named: &NamedEvent) -> Vec<(Entrant, DisplayName, Attendance)> {
    let entry = |entrant| (entrant, named.name(entrant), named.event.attendance(entrant));
    let mut register = Vec::from_iter(named.event.entrants().map(entry));
    register.sort_by_cached_key(|(_, name, _)| alphabetical(name));
    register
}

/// For each row of the standings, each round's result against the number of the opponent's row.
pub fn cross_table(named: &NamedEvent) -> Vec<(StandingRow, Vec<Option<Message>>)> {
    let rows = rows(named);
    let number = |entrant| rows.iter().position(|row| row.standing.entrant == entrant).map_or(0, |at| at + 1);
    let cell = |outing| match outing {
        Outing::Bye => say("event.bye"),
        Outing::MissedBye => say("event.absent"),
        Outing::Match(opponent, fate) => say(match fate {
            Fate::Undecided => "cross-table.undecided",
            Fate::Won => "cross-table.won",
            Fate::WonByWalkover => "cross-table.given",
            Fate::Drew => "cross-table.drew",
            Fate::Lost => "cross-table.lost",
            Fate::LostByWalkover | Fate::BothAway => "cross-table.missed",
        })
        .with("row", number(opponent)),
    };
    let outings = outings(named);
    let cells =
        |row: &StandingRow| outings[row.standing.entrant.index()].iter().map(|each| each.map(cell)).collect();
    rows.iter().map(|row| (row.clone(), cells(row))).collect()
}

/// The standings with each round's result, under a row of headings.
pub fn spreadsheet(named: &NamedEvent, locale: &dyn Locale) -> Vec<Vec<Field>> {
    let text = |value: Phrase| Field::Text(value.bare(locale));
    let figure = |number: &dyn ToString| Field::Figure(number.to_string());
    let is_league = named.event.kind() == EventKind::League;
    let outing = |outing| match outing {
        Outing::Bye => say("event.bye"),
        Outing::MissedBye => say("event.absent"),
        Outing::Match(opponent, fate) => say(match fate {
            Fate::Undecided => "sheet.undecided",
            Fate::Won => "sheet.won",
            Fate::Drew => "sheet.drew",
            Fate::Lost => "sheet.lost",
            Fate::WonByWalkover => "sheet.won-by-walkover",
            Fate::LostByWalkover => "sheet.lost-by-walkover",
            Fate::BothAway => "sheet.both-away",
        })
        .with("name", named.name(opponent)),
    };

    let tiebreak = match named.event.tiebreak() {
        Some(Tiebreak::HeadToHead) => "league.head-to-head",
        Some(Tiebreak::Opponents | Tiebreak::OpponentsPlayed) | None => "league.opponents-points",
    };
    let scores: &[_] = if is_league {
        &[
            "league.points",
            tiebreak,
            "event.won",
            "league.drawn",
            "event.lost",
            "sheet.byes",
            "sheet.walkovers",
        ]
    } else {
        &["event.won", "event.lost", "sheet.byes", "sheet.walkovers"]
    };
    let headings = ["event.place", "event.name"].iter().chain(scores).copied();
    let rounds = (0..named.event.rounds() as u8).map(|round| round_title(&named.event, round));
    let headings = headings.map(say).chain(rounds).map(|heading| text(heading.into())).collect();

    let outings = outings(named);
    let row = |StandingRow { name, standing, .. }| {
        let place =
            standing.place.map_or_else(|| text(say("event.withdrawn").into()), |place| figure(&place));
        let mut cells = vec![place, text(Phrase::from(name))];
        if is_league {
            cells.extend([standing.half_points, standing.tiebreak].map(|half| figure(&decimal(half))));
        }
        cells.push(figure(&standing.won));
        if is_league {
            cells.push(figure(&standing.drawn));
        }
        cells.extend([standing.lost, standing.byes, standing.walkovers].map(|count| figure(&count)));
        let rounds = outings[standing.entrant.index()].iter();
        cells.extend(rounds.map(|each| text(each.map_or("".into(), |each| outing(each).into()))));
        cells
    };
    [headings].into_iter().chain(rows(named).into_iter().map(row)).collect()
}

/// By entrant, and then by round.
fn outings(named: &NamedEvent) -> Vec<Vec<Option<Outing>>> {
    let mut outings = vec![vec![None; named.event.rounds()]; named.names.len()];
    for pairing in named.event.pairings() {
        for entrant in pairing.entrants() {
            outings[entrant.index()][usize::from(pairing.id.round)] = Outing::of(entrant, &pairing);
        }
    }
    outings
}

fn alphabetical(name: &DisplayName) -> Option<String> {
    if let DisplayName::Name(name) = name { Some(name.to_lowercase()) } else { None }
}
