//! Compressing the site, for hosts and for handing over.

use std::{fs::File, io::Write, path::Path};

use brotli::enc::BrotliEncoderParams;
use eyre::Result;
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::files::Files;

/// Adds a `.gz` and a `.br` beside each file but the PNGs, for hosts that look for them.
pub fn precompress(files: &mut Files) -> Result<()> {
    for (name, bytes) in files.0.clone().into_iter().filter(|(name, _)| !name.ends_with(".png")) {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        files.0.insert(format!("{name}.gz"), gzip.finish()?);

        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut bytes.as_slice(), &mut brotli, &BrotliEncoderParams::default())?;
        files.0.insert(format!("{name}.br"), brotli);
    }
    Ok(())
}

/// Packs a site with `index.html` at the top. Hosts that take a zip do their own compressing.
pub fn zip(folder: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    for (name, bytes) in Files::read(folder)?.0 {
        if !name.ends_with(".gz") && !name.ends_with(".br") {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
    }
    zip.finish()?;
    Ok(())
}
