use model::event::list::{List, ListRow};
use yew::prelude::*;

use super::list_entry::ListEntryItem;
use crate::{
    components::text::Text,
    features::new_game::event_draft::{EventDraftIntent, ListEntry},
    hooks::use_words,
    words::say,
};

// A table that is larger than any class's is shown in part, so that it is drawn at once.
const MOST_ROWS: usize = 300;
const MOST_COLUMNS: usize = 16;
const MOST_LETTERS: usize = 40;

#[derive(PartialEq, Properties)]
pub struct ListTableProps {
    pub list: List,
    pub entries: Vec<ListEntry>,
    /// One for each entry.
    pub is_known: Vec<Option<bool>>,
    pub on_intent: Callback<EventDraftIntent>,
}

/// The list as it was read. One press takes a row or a column in or out.
#[component]
pub fn ListTable(ListTableProps { list, entries, is_known, on_intent }: &ListTableProps) -> Html {
    let words = use_words();
    let mut columns = list.columns();
    columns.truncate(MOST_COLUMNS);
    if let [(_, true)] = columns[..] {
        columns.clear();
    }
    let shortened = |text: &str| String::from_iter(text.chars().take(MOST_LETTERS));
    let row = |(at, row): (usize, &ListRow)| {
        let text = shortened(&row.text());
        html! {
            <tr class={classes!((!row.is_person).then_some("out"), row.is_doubtful.then_some("doubtful"))}>
                <th scope="row">
                    <div>
                        <label>
                            <input
                                type="checkbox"
                                checked={row.is_person}
                                aria-label={words.say(&say("list.row").with("row", text.as_str()))}
                                onchange={on_intent.reform(move |_| EventDraftIntent::ToggleRow(at))}
                            />
                            if columns.is_empty() && (!row.is_person || entries.is_empty()) {
                                <bdi>{ text }</bdi>
                            }
                        </label>
                        for (entry, &is_known) in entries.iter().zip(is_known).filter(|(entry, _)| entry.row == at) {
                            <ListEntryItem entry={entry.clone()} {is_known} on_intent={on_intent.clone()} />
                        }
                    </div>
                </th>
                for &(column, is_chosen) in &columns {
                    <td class={(!is_chosen).then_some("out")} dir="auto">{ row.cells.get(column).map(|cell| shortened(cell)) }</td>
                }
            </tr>
        }
    };
    html! {
        <div class={classes!("list-table", columns.is_empty().then_some("plain"))}>
            <table aria-label={words.say(&say("list.table"))}>
                if !columns.is_empty() {
                    <thead>
                        <tr>
                            <th scope="col"><Text of={say("event.name")} /></th>
                            for &(column, is_chosen) in &columns {
                                <th scope="col">
                                    <label>
                                        <input
                                            type="checkbox"
                                            checked={is_chosen}
                                            aria-label={words.say(&say("list.column").with("number", column + 1))}
                                            onchange={on_intent.reform(move |_| EventDraftIntent::ToggleColumn(column))}
                                        />
                                        <Text of={column + 1} />
                                    </label>
                                </th>
                            }
                        </tr>
                    </thead>
                }
                // Its cells are bare text, which no translator may touch.
                <tbody translate="no">{ for list.rows().iter().take(MOST_ROWS).enumerate().map(row) }</tbody>
            </table>
        </div>
    }
}
