//! Compresses the finished site, for hosts and for handing over. It is apart from `site-builder` so that
//! `scripts/serve` need not compile the compressors.

use std::{
    env,
    fs::{self, File},
    io::Write,
    path::Path,
};

use brotli::enc::BrotliEncoderParams;
use eyre::{Result, WrapErr, bail};
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

fn main() -> Result<()> {
    match Vec::from_iter(env::args().skip(1)).as_slice() {
        [verb, folder] if verb == "compress" => compress(Path::new(folder)),
        [verb, folder, archive] if verb == "zip" => zip(Path::new(folder), Path::new(archive)),
        _ => bail!("Usage: site-packer compress FOLDER | zip FOLDER ARCHIVE"),
    }
}

/// Adds a `.gz` and a `.br` beside each file but the PNGs, for hosts that look for them.
fn compress(folder: &Path) -> Result<()> {
    for name in file_names(folder)?.into_iter().filter(|name| !name.ends_with(".png")) {
        let bytes = fs::read(folder.join(&name))?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        fs::write(folder.join(format!("{name}.gz")), gzip.finish()?)?;

        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut bytes.as_slice(), &mut brotli, &BrotliEncoderParams::default())?;
        fs::write(folder.join(format!("{name}.br")), brotli)?;
    }
    Ok(())
}

/// Packs a site with `index.html` at the top. Hosts that take a zip do their own compressing.
fn zip(folder: &Path, archive: &Path) -> Result<()> {
    let names = file_names(folder)?;
    let mut zip = ZipWriter::new(File::create(archive)?);
    for name in names {
        zip.start_file(&name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(folder.join(name))?)?;
    }
    zip.finish()?;
    Ok(())
}

/// The site's files in order, without their compressed copies.
fn file_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).wrap_err_with(|| format!("Cannot read {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if entry.path().is_file() && !name.ends_with(".gz") && !name.ends_with(".br") {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
