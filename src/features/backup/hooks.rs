use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::{effects::read_file, restoring::BackupIntent};
use crate::browser::{self, focus};

/// The file input's `change` handler, which reads the chosen file.
#[hook]
pub fn use_file_input(send: Callback<BackupIntent>) -> Callback<Event> {
    use_callback(send, |event: Event, send| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let send = send.clone();
        spawn_local(async move {
            send.emit(read_file(&file).await);
            // Otherwise choosing the same file again would fire no event.
            input.set_value("");
        });
    })
}

/// Scrolls to the preview and focuses its heading, when it appears.
#[hook]
pub fn use_preview_in_view() {
    use_effect_with((), |()| {
        if let Some(preview) = browser::find(".preview") {
            preview.scroll_into_view();
        }
        focus::on(".preview h4");
    });
}
