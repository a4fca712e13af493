//! The builds of the site that tests can serve.

use std::{
    env,
    path::PathBuf,
    process::{Command, Stdio},
    sync::LazyLock,
};

/// A path within the checkout that the tests run in.
pub fn project(path: &str) -> PathBuf {
    let here = env::current_dir().unwrap();
    let root = here.ancestors().find(|folder| folder.join("Trunk.toml").exists());
    root.expect("run the tests from within the project").join(path)
}

/// The build under test.
pub(crate) fn site() -> PathBuf {
    let folder = project(&env::var("SITE").unwrap_or("dist".into()));
    assert!(folder.join("index.html").exists(), "no site in {}: run scripts/build", folder.display());
    folder
}

/// The build that benchmarks compare with. The first call on a machine builds it from the history, which takes minutes.
pub fn baseline_site() -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let output = Command::new(project("scripts/lib/baseline")).stderr(Stdio::inherit()).output().unwrap();
        assert!(output.status.success(), "the baseline did not build");
        String::from_utf8(output.stdout).unwrap().trim_end().into()
    });
    FOLDER.clone()
}
