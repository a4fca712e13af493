//! `index.html`, with all that it needs to paint the board and to explain a failure.

use std::env;

use eyre::{OptionExt, Result, ensure};
use serde_json::json;

use crate::{
    bundles::ByPart,
    esbuild,
    files::{digest, stamp},
    locales::Locales,
    relay::RelaySetting,
};

pub struct IndexPage {
    markup: String,
    loader: String,
    styles: String,
    relay: Option<RelaySetting>,
}

impl IndexPage {
    pub fn new(
        template: &str,
        locales: &Locales,
        bundles: &ByPart,
        relay: Option<RelaySetting>,
    ) -> Result<Self> {
        let template = with_address(&without_notes(template), &env::var("SITE_URL").unwrap_or_default())?;
        Ok(Self {
            markup: with_words(&template, locales)?,
            loader: esbuild::script(
                "loader.js",
                &[("LANGUAGES", locales.for_loader()?), ("BUNDLES", json!(bundles))],
            )?,
            styles: esbuild::first_styles()?,
            relay,
        })
    }

    /// Whether `trunk serve` has added its script that reloads the page on a change.
    pub fn reloads_live(&self) -> bool {
        self.markup.contains("__TRUNK_ADDRESS__")
    }

    pub fn render(&self, build: &str) -> Result<String> {
        let (loader, styles) = (stamp(&self.loader, build), &self.styles);
        let mut metas = String::new();
        // The policy would block Trunk's script.
        if !self.reloads_live() {
            metas +=
                &format!(r#"<meta http-equiv="Content-Security-Policy" content="{}">"#, self.policy(&loader));
        }
        if let Some(relay) = &self.relay {
            metas += &format!(r#"<meta name="relay" content="{}">"#, escape(&relay.address));
        }
        let markup = stamp(&self.markup, build);
        let (before, rest) = markup.split_once("<title>").ok_or_eyre("index.html has no title")?;
        let (title, after) = rest.split_once("</title>").ok_or_eyre("index.html's title has no end")?;
        Ok(format!(
            "{before}{metas}<title>{title}</title><script>{loader}</script><style>{styles}</style>{after}"
        ))
    }

    fn policy(&self, loader: &str) -> String {
        let (script, style) = (digest(loader.as_bytes()), digest(self.styles.as_bytes()));
        let relay = self.relay.as_ref().and_then(|relay| relay.origin.as_ref());
        let relay = relay.map(|origin| format!(" {origin}")).unwrap_or_default();
        format!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{script}'; style-src 'self' '{style}'; \
             connect-src 'self'{relay}; object-src 'none'; base-uri 'none'; form-action 'none'"
        )
    }
}

/// Drops the comments, the indentation, and a tag of its own that Trunk leaves behind.
fn without_notes(template: &str) -> String {
    let mut markup = template.to_owned();
    for (opening, closing) in [("<!--", "-->"), ("<link data-trunk", ">")] {
        while let Some((before, rest)) = markup.split_once(opening) {
            markup = [before, rest.split_once(closing).map_or("", |(_, after)| after)].concat();
        }
    }
    Vec::from_iter(markup.lines().map(str::trim).filter(|line| !line.is_empty())).join("\n")
}

/// Fills in `{site}`, the address of the site's folder. Without one, what follows it is a relative address.
fn with_address(template: &str, address: &str) -> Result<String> {
    let is_folder = ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme))
        && !address.contains(['?', '#']);
    ensure!(
        address.is_empty() || is_folder,
        "SITE_URL is {address}, but must be like https://example.org/game/"
    );
    let slash = if address.is_empty() || address.ends_with('/') { "" } else { "/" };
    Ok(template.replace("{site}", &(escape(address) + slash)))
}

/// Fills each `{{loading.key}}` in English, marked for the loader to translate. With scripts off nothing
/// can choose, so `{{loading.key in every language}}` gives a paragraph for each.
fn with_words(template: &str, locales: &Locales) -> Result<String> {
    let mut pieces = template.split("{{loading.");
    let mut markup = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").ok_or_eyre("index.html has {{ with no }}")?;
        let key = format!("loading.{name}");
        if let Some(key) = key.strip_suffix(" in every language") {
            for language in &locales.0 {
                let (tag, words) = (&language.tag, escape(language.entry(key)?));
                markup += &format!(r#"<p lang="{tag}" dir="auto">{words}</p>"#);
            }
        } else {
            markup += &format!(r#"<span data-say="{key}">{}</span>"#, escape(locales.english().entry(&key)?));
        }
        markup += rest;
    }
    Ok(markup)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::{IndexPage, RelaySetting, with_address};

    fn render(relay: Option<&str>) -> String {
        let (markup, relay) =
            ("<title></title>".into(), relay.map(|text| RelaySetting::new(text.into()).unwrap()));
        IndexPage { markup, loader: String::new(), styles: String::new(), relay }.render("").unwrap()
    }

    #[test]
    fn the_preview_picture_has_a_full_address_where_the_site_has_one() {
        let picture = |address| with_address("{site}preview.png", address).map_err(|error| error.to_string());
        assert_eq!(picture("").unwrap(), "preview.png");
        for address in ["https://example.org/a", "https://example.org/a/"] {
            assert_eq!(picture(address).unwrap(), "https://example.org/a/preview.png");
        }
        assert!(picture("example.org").unwrap_err().contains("must be like"));
    }

    #[test]
    fn a_page_with_no_relay_names_and_allows_none() {
        let page = render(None);
        assert!(page.contains("connect-src 'self';") && !page.contains("relay"), "{page}");
    }

    #[test]
    fn a_page_names_its_relay_as_given_and_allows_that_one_alone() {
        for (relay, allowed, named) in [
            ("wss://example.org:8884/mqtt", " wss://example.org:8884", "wss://example.org:8884/mqtt"),
            ("wss://a:\"&@example.org", " wss://example.org", "wss://a:&quot;&amp;@example.org"),
            ("/mqtt", "", "/mqtt"),
        ] {
            let page = render(Some(relay));
            assert!(page.contains(&format!("connect-src 'self'{allowed};")), "{page}");
            assert!(page.contains(&format!(r#"<meta name="relay" content="{named}">"#)), "{page}");
        }
    }
}
