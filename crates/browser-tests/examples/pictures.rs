//! Makes the README's pictures and the one for link previews, from real play in Chromium.

use std::{fs, path::PathBuf, process::Command};

use browser_tests::{PHASE, Page, project, saves};

fn main() {
    let page = Page::animated();
    let open = |size, scale, store| {
        page.go("blank.html");
        page.js("localStorage.clear(), 0");
        page.emulate_screen(size, scale);
        page.visit_with_store(&store, "");
    };

    open((1280, 800), 1, saves::table("ultimate", &saves::ultimate_round()[..36]));
    Film::of(&page).shoot(1500, 0).save("docs/screenshot.webp", &["-quality", "85"]);

    open((1200, 630), 1, saves::table("classic", &[5, 2, 1, 3, 9]));
    page.js("$$('.talk, .controls, .toolbar, .rule-tabs, .rename .icon').forEach((each) => each.style.display = 'none'),
        $('.header').innerHTML = '<h1>Bee &amp; Sunflower</h1>',
        $('h1').style.fontSize = '3rem', $('.header').style.translate = '0 -0.9rem'");
    Film::of(&page).shoot(3000, 0).save("assets/preview.png", &["-strip", "-colors", "255"]);

    open((390, 700), 1, saves::rounds("classic", &["1 4 2 5 3", "4 1 5 2 9 3", ""]));
    page.await_lazy_parts();
    let mut film = Film::of(&page).shoot(0, 800);
    for square in ["5", "2", "1", "9", "7", "3"] {
        page.play(square);
        film = film.shoot(40, 60).shoot(110, 60).shoot(290, 550);
        page.finish_animations();
    }
    page.play("4");
    page.expect(PHASE, "champion");
    film = (1..26).fold(film, |film, frame| film.shoot(frame * 90, 90));
    film.shoot(2400, 2000).save("docs/play.webp", &["-quality", "60", "-loop", "0"]);
}

/// Frames, each with the milliseconds for which it is shown.
struct Film<'a> {
    page: &'a Page,
    frames: Vec<(PathBuf, u32)>,
}

impl<'a> Film<'a> {
    fn of(page: &'a Page) -> Self {
        fs::create_dir_all(project("target/frames")).unwrap();
        Self { page, frames: Vec::new() }
    }

    /// Adds the page as it looks so many milliseconds into the animations that have just begun.
    fn shoot(mut self, moment: u32, shown_for: u32) -> Self {
        let path = project(&format!("target/frames/{}.png", self.frames.len()));
        fs::write(&path, self.page.screenshot_at(moment)).unwrap();
        self.frames.push((path, shown_for));
        self
    }

    fn save(self, path: &str, options: &[&str]) {
        let mut command = Command::new("convert");
        for (frame, shown_for) in &self.frames {
            command.args(["-delay", &(shown_for / 10).to_string()]).arg(frame);
        }
        assert!(command.args(options).arg(project(path)).status().expect("ImageMagick").success());
    }
}
