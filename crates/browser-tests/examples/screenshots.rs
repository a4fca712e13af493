//! Saves screens to `target/screenshots/`, from Chromium. Arguments choose sizes, themes and
//! languages, as in `phone desktop dark ar`; `SCREENS=hint,review` chooses screens.

use std::{env, fs};

use browser_tests::{Page, project, tour::screens};

const SIZES: [(&str, (u32, u32)); 7] = [
    ("phone", (390, 700)),
    ("desktop", (1280, 800)),
    ("tablet", (820, 1100)),
    ("small", (320, 454)),
    ("sideways", (568, 260)),
    ("squat", (480, 320)),
    ("zoomed", (320, 164)),
];

/// Those that the arguments name, or else the first.
fn chosen<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<T> {
    let named =
        Vec::from_iter(all.iter().copied().filter(|&each| env::args().any(|word| word == name(each))));
    if named.is_empty() { all[..1].to_vec() } else { named }
}

fn main() {
    let folder = project("target/screenshots");
    fs::create_dir_all(&folder).unwrap();
    let page = Page::animated();
    for screen in screens() {
        page.emulate_screen(SIZES[1].1, 1);
        screen.show(&page);
        for language in chosen(&["en", "es", "ar", "long"], |name| name) {
            page.speak(language);
            for (size, pixels) in chosen(&SIZES, |(name, _)| name) {
                page.emulate_screen(pixels, 1);
                for theme in chosen(&["light", "dark"], |name| name) {
                    page.emulate_media("prefers-color-scheme", theme);
                    let name = format!("{size}-{theme}-{language}-{}.png", screen.name);
                    fs::write(folder.join(name), page.screenshot()).unwrap();
                }
            }
        }
    }
}
