use model::{
    event::{Attendance, Entrant, EventKind},
    people::DisplayName,
};
use yew::prelude::*;

use super::fitted_name::FittedName;
use crate::{
    components::{
        alert::Alert,
        button::Button,
        dialog::{Modal, NameField},
        text::Text,
    },
    features::event::{OverviewDialog, OverviewIntent},
    hooks::use_words,
    table::view::Icon,
    words::{Message, say, say_one_of},
};

#[derive(PartialEq, Properties)]
pub struct AttendanceDialogProps {
    pub kind: EventKind,
    pub register: Vec<(Entrant, DisplayName, Attendance)>,
    /// The name being typed.
    pub latecomer: AttrValue,
    pub remark: Option<Message>,
    pub serial: u32,
    pub on_intent: Callback<OverviewIntent>,
}

/// Who is here: a latecomer is added, and anyone is marked as gone or back.
#[component]
pub fn AttendanceDialog(props: &AttendanceDialogProps) -> Html {
    let AttendanceDialogProps { kind, register, latecomer, remark, serial, on_intent } = props;
    let words = use_words();
    let choices: &[_] = match kind {
        EventKind::Cup => &[(Attendance::Present, "event.here"), (Attendance::Absent, "event.absent")],
        EventKind::League => &[
            (Attendance::Present, "event.here"),
            (Attendance::Absent, "event.paused"),
            (Attendance::Withdrawn, "event.withdrawn"),
        ],
    };
    let on_add = on_intent.reform(|()| OverviewIntent::AddLatecomer);
    html! {
        <Modal title={say("event.people")} on_close={on_intent.reform(|()| OverviewIntent::CloseDialog)}>
            <div class="latecomer">
                <NameField
                    name="latecomer"
                    label={say("event.latecomer")}
                    value={DisplayName::Name(latecomer.as_str().into())}
                    on_input={on_intent.reform(OverviewIntent::TypeLatecomer)}
                    on_enter={on_add.clone()}
                />
                <Button label={say("event.add")} icon={Icon::PLUS} on_press={on_add} />
            </div>
            <Alert class="note" message={remark.clone()} serial={*serial} />
            <p class="quiet"><Text of={say_one_of("event.attendance.", kind.word())} /></p>
            <div class="register">
                for (entrant, name, now) in register.iter().cloned() {
                    <div key={entrant.index()} role="group" aria-label={words.bare(name.clone())}>
                        <FittedName name={name.clone()} />
                        <div>
                            for &(attendance, label) in choices {
                                <Button
                                    label={say(label)}
                                    pressed={attendance == now}
                                    on_press={on_intent.reform(move |()| OverviewIntent::Mark(entrant, attendance))}
                                />
                            }
                        </div>
                    </div>
                }
            </div>
            <Button label={say("button.someone-else")} icon={Icon::PENCIL} on_press={on_intent.reform(|()| OverviewIntent::Open(OverviewDialog::SomeoneElse))} />
        </Modal>
    }
}
