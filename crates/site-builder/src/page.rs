//! `index.html`, with all that it needs to paint the board and to explain a failure.

use std::env;

use eyre::{OptionExt, Result, ensure};

use crate::{
    esbuild,
    files::{digest, stamp},
    locales::Locales,
};

/// The broker for remote play.
pub struct Relay {
    address: String,
    origin: String,
}

impl Relay {
    pub fn from_environment() -> Result<Option<Self>> {
        env::var("RELAY").ok().filter(|address| !address.is_empty()).map(Self::new).transpose()
    }

    fn new(address: String) -> Result<Self> {
        let complaint = || eyre::eyre!("RELAY is {address}, but must be like wss://host:port/path");
        let (scheme, rest) = address.split_once("://").ok_or_else(complaint)?;
        let authority = rest.split(['/', '?']).next().unwrap_or_default();
        let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
        // A policy can name a host in no other characters. The page reads `*` as its own host.
        let is_name = !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
        let is_host = (is_name || host == "*") && port.parse::<u16>().is_ok();
        ensure!(["ws", "wss"].contains(&scheme) && is_host && !rest.contains('#'), complaint());
        Ok(Self { origin: format!("{scheme}://{authority}"), address })
    }
}

pub struct Page {
    markup: String,
    loader: String,
    styles: String,
    relay: Option<Relay>,
}

impl Page {
    pub fn new(template: &str, locales: &Locales, relay: Option<Relay>) -> Result<Self> {
        Ok(Self {
            markup: with_words(&without_notes(template), locales)?,
            loader: esbuild::script("loader.js", &[("LANGUAGES", locales.for_loader()?)])?,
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
        let relay = self.relay.as_ref().map(|relay| format!(" {}", relay.origin)).unwrap_or_default();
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
    use super::{Page, Relay};

    #[test]
    fn a_page_names_its_relay_and_allows_that_one_alone() {
        let render = |relay| {
            let markup = "<title></title>".into();
            Page { markup, loader: String::new(), styles: String::new(), relay }.render("").unwrap()
        };
        let alone = render(None);
        assert!(alone.contains("connect-src 'self';") && !alone.contains("relay"), "{alone}");
        let linked = render(Relay::new("wss://relay.example:8884/mqtt".into()).ok());
        assert!(linked.contains("connect-src 'self' wss://relay.example:8884;"), "{linked}");
        assert!(
            linked.contains(r#"<meta name="relay" content="wss://relay.example:8884/mqtt">"#),
            "{linked}"
        );
    }

    #[test]
    fn a_relay_is_allowed_by_its_origin() {
        let origin = |address: &str| Relay::new(address.into()).unwrap().origin;
        assert_eq!(origin("wss://relay.example:8884/mqtt?a=b"), "wss://relay.example:8884");
        assert_eq!(origin("ws://127.0.0.1:9001"), "ws://127.0.0.1:9001");
    }

    #[test]
    fn a_relay_that_a_policy_cannot_name_is_refused() {
        for address in
            ["relay.example", "https://relay.example", "ws://", "ws://:1", "ws://a b", "ws://a;b", "ws://a:b"]
        {
            let refusal = Relay::new(address.into()).err().expect(address).to_string();
            assert!(refusal.contains("wss://host:port/path"), "{refusal}");
        }
    }
}
