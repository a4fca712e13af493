use qrcodegen::QrCodeEcc;

use crate::QrCode;

const MARGIN: i32 = 4;

impl QrCode {
    /// `None` if the text is too long for a QR code.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
        Some(Self { size: code.size() + 2 * MARGIN, path })
    }
}
