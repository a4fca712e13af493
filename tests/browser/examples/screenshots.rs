//! Saves every screen to `target/screenshots/`, from Chromium. Arguments narrow
//! the set: `phone`, `small`, `landscape`, `desktop`, `light` or `dark`.

use std::{env, fs};

use browser_tests::{Page, project, tour};

const SCREENS: [(&str, (u32, u32)); 4] =
    [("small", (320, 568)), ("phone", (390, 780)), ("landscape", (667, 375)), ("desktop", (1280, 760))];

fn main() {
    let folder = project("target/screenshots");
    fs::create_dir_all(&folder).unwrap();
    for (screen, size) in SCREENS {
        for scheme in ["light", "dark"] {
            if env::args().skip(1).all(|word| word == screen || word == scheme) {
                let page = Page::blank();
                page.emulate_screen(size, 1);
                page.emulate_media("prefers-color-scheme", scheme);
                tour(&page, &|| page.visit(""), &mut |name| {
                    fs::write(folder.join(format!("{screen}-{scheme}-{name}.png")), page.screenshot())
                        .unwrap();
                });
            }
        }
    }
}
