//! The site's files, and naming them after the build so that two builds never mix.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use eyre::{Result, WrapErr, eyre};
use serde_json::Value;
use sha2::{Digest, Sha256};

/// Each file's bytes by its name. The order is that of the names' bytes, on every machine.
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// Reads a folder, and leaves it empty.
    pub fn take(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for path in list(folder)?.into_iter().filter(|path| path.is_file()) {
            files.insert(path.strip_prefix(folder)?.display().to_string(), fs::read(&path)?);
        }
        fs::remove_dir_all(folder)?;
        fs::create_dir(folder)?;
        Ok(Self(files))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        self.0.iter().try_for_each(|(name, bytes)| Ok(fs::write(folder.join(name), bytes)?))
    }

    pub fn insert(&mut self, name: &str, text: String) {
        self.0.insert(name.into(), text.into());
    }

    pub fn remove_text(&mut self, name: &str) -> Result<String> {
        Ok(String::from_utf8(self.0.remove(name).ok_or_else(|| eyre!("Trunk wrote no {name}"))?)?)
    }

    /// Eight hexadecimal digits that change with any file, or with any of `more`.
    pub fn id(&self, more: &[&str]) -> String {
        let mut hash = Sha256::new();
        self.0.iter().for_each(|(name, bytes)| hash.update([name.as_bytes(), bytes].concat()));
        more.iter().for_each(|text| hash.update(text));
        hash.finalize().iter().take(4).map(|byte| format!("{byte:02x}")).collect()
    }

    /// Puts the build's id in the scripts, and in every name but the icons' and the manifest's.
    pub fn stamped(self, build: &str) -> Self {
        let stamped = self.0.into_iter().map(|(name, bytes)| match name.rsplit_once('.') {
            Some((stem, "js")) => {
                (format!("{stem}-{build}.js"), stamp(&String::from_utf8_lossy(&bytes), build).into())
            }
            Some((_, "png" | "svg" | "webmanifest")) | None => (name, bytes),
            Some((stem, kind)) => (format!("{stem}-{build}.{kind}"), bytes),
        });
        Self(stamped.collect())
    }

    /// What the service worker checks each file against. Pictures go unchecked, as hosts recompress them.
    pub fn digests(&self) -> Value {
        let is_picture = |name: &str| name.ends_with(".png") || name.ends_with(".svg");
        let checked = |name, bytes| if is_picture(name) { String::new() } else { digest(bytes) };
        self.0.iter().map(|(name, bytes)| (name, checked(name, bytes))).collect()
    }
}

/// Fills in the build's id wherever a text asks for it.
pub fn stamp(text: &str, build: &str) -> String {
    text.replace("{build}", build)
}

/// A hash, as a security policy or an integrity check writes it.
pub fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// The files of one kind in a folder, in order. A folder that is absent has none.
pub fn of_kind(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let paths = if folder.exists() { list(folder)? } else { Vec::new() };
    Ok(paths.into_iter().filter(|path| path.extension().is_some_and(|kind| kind == extension)).collect())
}

pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).wrap_err_with(|| format!("Cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
