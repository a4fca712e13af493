use std::{fs, process::Command};

use browser_tests::{Page, Quirk, Server, project};

use super::copy::{await_offline_copy, reload_offline, use_every_part};

fn works_offline_too(quirk: Quirk, entrance: &str) {
    let page = Page::with_service_worker();
    page.server.with(|site| {
        site.base = "/game/";
        site.quirk = Some(quirk);
    });
    page.visit(entrance);
    use_every_part(&page);
    await_offline_copy(&page);
    reload_offline(&page);
    page.visit("");
    page.visit("index.html");
    use_every_part(&page);
}

#[test]
fn a_host_may_redirect_the_folder_to_the_index() {
    works_offline_too(Quirk::RedirectsFolderToIndex, "");
}

#[test]
fn a_host_may_redirect_the_index_to_the_folder_in_any_browser() {
    works_offline_too(Quirk::IndexForMissing, "");
}

#[test]
fn a_host_may_refuse_the_folder() {
    works_offline_too(Quirk::RefusesFolder, "index.html");
}

#[test]
fn a_host_may_not_know_wasm() {
    works_offline_too(Quirk::UnknownWasm, "");
}

#[test]
fn the_index_page_is_never_kept_in_place_of_a_missing_file() {
    let page = Page::with_service_worker();
    page.server.with(|site| {
        site.quirk = Some(Quirk::IndexForMissing);
        site.missing = Some("worker_bg");
    });
    page.visit("");
    page.js("window.worker = (await navigator.serviceWorker.register('service-worker.js')).installing, 0");
    page.expect("worker.state", "redundant");

    page.server.with(|site| site.missing = None);
    await_offline_copy(&page);
    reload_offline(&page);
    use_every_part(&page);
}

#[test]
fn renaming_works_in_a_frame_that_allows_no_forms() {
    let page = Page::blank();
    page.go("blank.html");
    page.enter_sandbox("allow-scripts allow-same-origin");
    page.expect_count("[data-phase]", 1);
    page.rename("bee", "Ann");
    page.expect_text("[data-seat=bee]", "Ann");
}

#[test]
fn the_zip_archive_plays_when_unpacked() {
    let (page, folder) = (Page::blank(), tempfile::tempdir().unwrap());
    let archive = folder.path().join("site.zip");
    let site = page.server.with(|site| std::mem::replace(&mut site.folder, folder.path().into()));
    let packed = Command::new(project("scripts/lib/site-packer")).arg("zip").args([&site, &archive]).status();
    assert!(packed.unwrap().success());
    zip::ZipArchive::new(fs::File::open(archive).unwrap()).unwrap().extract(&folder).unwrap();
    page.visit("index.html");
    use_every_part(&page);
}

#[test]
fn the_policy_blocks_inline_scripts_and_other_origins_in_any_browser() {
    let page = Page::open("");
    page.js("document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })), 0");
    page.expect_error("blocked inline");
    page.expect("typeof ran", "undefined");
    let elsewhere = Server::start();
    page.js(&format!("await fetch('{}', {{ mode: 'no-cors' }}).catch(() => 0), 0", elsewhere.url("")));
    page.expect_error("blocked http");
    assert!(!elsewhere.has_served(""));
}

#[test]
fn no_file_names_the_builders_folders() {
    let home = std::env::home_dir().unwrap();
    let folders = [home.join(".cargo"), home.join(".rustup"), home.join(".cache"), project("src")];
    for file in fs::read_dir(Server::start().with(|site| site.folder.clone())).unwrap() {
        let path = file.unwrap().path();
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        assert_eq!(folders.iter().find(|folder| text.contains(folder.to_str().unwrap())), None, "{path:?}");
    }
}
