//! The tab's title.

/// Renames the tab, until dropped.
pub struct Title(String);

impl Title {
    pub fn show(title: &str) -> Option<Self> {
        let document = super::document()?;
        let usual = Self(document.title());
        document.set_title(title);
        Some(usual)
    }
}

impl Drop for Title {
    fn drop(&mut self) {
        if let Some(document) = super::document() {
            document.set_title(&self.0);
        }
    }
}
