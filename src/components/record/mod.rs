use std::rc::Rc;

use bee_and_sunflower::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RecordDialogProps {
    pub game: Rc<Game>,
}

#[component]
pub fn RecordDialog(props: &RecordDialogProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub game: Rc<Game>,
}

#[component]
pub fn Backup(props: &BackupProps) -> Html {
    let runtime = super::hooks::use_runtime();
    let _ = (props, &runtime);
    Html::default()
}
