//! A second build to deploy over the first, without the minutes that building one takes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use browser_tests::Server;
use sha2::{Digest, Sha256};

const NEXT: &str = "0123abcd";

/// The site under test with another build id, so that the two share no script, style or wasm by name.
pub fn next_site() -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("next-site");
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        copy_renamed(&Server::start().with(|site| site.folder.clone()), &folder);
        folder
    });
    FOLDER.clone()
}

fn copy_renamed(from: &Path, to: &Path) {
    let page = fs::read_to_string(from.join("index.html")).unwrap();
    let build = between(&page, "worker-", ".js");
    let renamed = |text: &str| text.replace(build, NEXT);

    // The page's policy has a digest of its loader, and the service worker one of each script.
    let mut scripts = vec![between(&page, "<script>", "</script>").to_owned()];
    for file in fs::read_dir(from).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        let mut bytes = fs::read(file.path()).unwrap();
        if name.ends_with(".js") || name.ends_with(".html") {
            let text = String::from_utf8(bytes).unwrap();
            bytes = renamed(&text).into();
            scripts.push(text);
        }
        fs::write(to.join(renamed(&name)), bytes).unwrap();
    }
    for path in ["index.html", "service-worker.js"].map(|name| to.join(name)) {
        let renew = |text: String, script: &String| text.replace(&digest(script), &digest(&renamed(script)));
        fs::write(&path, scripts.iter().fold(fs::read_to_string(&path).unwrap(), renew)).unwrap();
    }
}

fn between<'a>(text: &'a str, opening: &str, closing: &str) -> &'a str {
    text.split_once(opening).and_then(|(_, rest)| rest.split_once(closing)).unwrap().0
}

fn digest(script: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(script))
}
