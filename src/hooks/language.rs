use model::settings::Language;
use yew::{platform::spawn_local, prelude::*};

use crate::{browser::language, words::Words};

/// The language that the page is in. It follows a change of the setting, as in another tab.
#[hook]
pub fn use_language(setting: Option<Language>) -> Words {
    let redraw = use_force_update();
    let followed = use_mut_ref(|| setting);
    if followed.replace(setting) != setting {
        spawn_local(async move {
            language::switch(setting.as_ref().map(Language::as_str)).await;
            redraw.force_update();
        });
    }
    Words::clone(&use_memo(language::tag(), |_| language::words()))
}
