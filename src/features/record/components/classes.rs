use model::id::Id;
use yew::prelude::*;

use crate::{
    components::{dialog::Choice, print_button::PrintButton, text::Text},
    features::record::class_table::{self, ClassView},
    hooks::use_words,
    table::{Runtime, view::narration},
    words::say,
};

#[derive(Properties)]
pub struct ClassChooserProps {
    pub runtime: Runtime,
    /// What shows for everyone.
    pub children: Html,
}

/// What it reads from the session is not among its props, so it is drawn again whenever its parent is.
impl PartialEq for ClassChooserProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Chooses between everyone and one class, if there are any classes.
#[component]
pub fn ClassChooser(ClassChooserProps { runtime, children }: &ClassChooserProps) -> Html {
    let chosen = use_state(|| None::<Id>);
    let choices = runtime.read(|session| class_table::choices(session.data()));
    let view = chosen.and_then(|id| runtime.read(|session| ClassView::of(session.data(), id)));
    let shown = view.as_ref().map(|view| view.id);
    let everyone = (None, say("class.everyone"));
    let choose = |id: Option<Id>| {
        let chosen = chosen.setter();
        Callback::from(move |()| chosen.set(id))
    };
    html! {
        <>
            if !choices.is_empty() {
                <fieldset class="class-choices">
                    <legend class="unseen"><Text of={say("class.show")} /></legend>
                    for (id, name) in [everyone].into_iter().chain(choices.into_iter().map(|(id, name)| (Some(id), name))) {
                        <Choice group="class" checked={id == shown} on_choose={choose(id)}><Text of={name} /></Choice>
                    }
                </fieldset>
            }
            if let Some(view) = view {
                <ClassTable {view} />
            } else {
                { children.clone() }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ClassTableProps {
    view: ClassView,
}

#[component]
fn ClassTable(ClassTableProps { view }: &ClassTableProps) -> Html {
    let words = use_words();
    let [from, to] = view.span.map(|at| words.date(at));
    let span = say(if from == to { "class.day" } else { "class.span" });
    let span = span.count(view.events).with("from", from.as_str()).with("to", to.as_str());
    html! {
        <section class="class-table">
            <h3><Text of={view.name.clone()} /></h3>
            <p class="quiet"><Text of={span} /></p>
            <table>
                <thead>
                    <tr>
                        for key in ["event.name", "league.points-short", "event.won", "league.drawn", "event.lost", "class.given", "record.cups"] {
                            <th scope="col"><Text of={say(key)} /></th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in &view.rows {
                        <tr data-person={words.bare(row.name.clone())} data-wins={row.won.to_string()}>
                            <th scope="row"><bdi translate="no"><Text of={row.name.clone()} /></bdi></th>
                            <td><Text of={narration::points(row.half_points)} /></td>
                            for figure in [row.won, row.drawn, row.lost, row.given, row.trophies] {
                                <td><Text of={figure} /></td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            <p class="quiet"><Text of={say("class.rule")} /></p>
            <div class="record-foot"><PrintButton /></div>
        </section>
    }
}
