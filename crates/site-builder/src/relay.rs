//! `RELAY`: the broker for remote play.

use std::env;

use eyre::{OptionExt, Result, ensure};

/// It leaves the value out, which may hold a password.
const ADVICE: &str = "RELAY must be like wss://host:port/path, wss://user:password@host:port/path or /path. \
    In a login, write all but letters and digits as in a URL, such as %2F for a slash";

pub struct RelaySetting {
    /// As it was given. The page takes it apart.
    pub address: String,
    /// What the security policy must allow besides `'self'`, which covers a socket to the page's own host.
    pub origin: Option<String>,
}

impl RelaySetting {
    pub fn from_environment() -> Result<Option<Self>> {
        env::var("RELAY").ok().filter(|address| !address.is_empty()).map(Self::new).transpose()
    }

    pub fn new(address: String) -> Result<Self> {
        // A browser reads a backslash as a slash, and `//host` as another host.
        let is_plain = !address.contains(|c: char| c.is_whitespace() || c.is_control() || "#\\".contains(c));
        ensure!(is_plain && !address.starts_with("//"), ADVICE);
        let origin = if address.starts_with('/') { None } else { Some(origin(&address).ok_or_eyre(ADVICE)?) };
        Ok(Self { address, origin })
    }
}

fn origin(address: &str) -> Option<String> {
    let (scheme, rest) = address.split_once("://")?;
    let (authority, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let server = authority.rsplit('@').next()?;
    let (host, port) = server.split_once(':').unwrap_or((server, "0"));
    // A policy can name a host in no other characters. The page reads `*` as its own host.
    let is_name = !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let is_port = !port.starts_with('+') && port.parse::<u16>().is_ok();
    // An `@` after the host means that a slash in the login has cut it short.
    let is_sound =
        ["ws", "wss"].contains(&scheme) && (is_name || host == "*") && is_port && !path.contains('@');
    if !is_sound {
        return None;
    }
    Some(format!("{scheme}://{server}"))
}

#[cfg(test)]
mod tests {
    use super::RelaySetting;

    #[test]
    fn a_relay_is_allowed_by_its_origin_without_its_login() {
        for (address, origin) in [
            ("wss://example.org:8884/mqtt?a=b", Some("wss://example.org:8884")),
            ("ws://127.0.0.1:9001", Some("ws://127.0.0.1:9001")),
            ("ws://*:9001/mqtt", Some("ws://*:9001")),
            ("wss://ann:p%2Fw@example.org:8884/mqtt", Some("wss://example.org:8884")),
            ("wss://ann@example.com:a:b;c@example.org", Some("wss://example.org")),
            ("wss://token@example.org/mqtt", Some("wss://example.org")),
            ("/games/mqtt", None),
            ("/", None),
        ] {
            let relay = RelaySetting::new(address.into()).expect(address);
            assert_eq!((&*relay.address, relay.origin.as_deref()), (address, origin));
        }
    }

    #[test]
    fn any_other_form_is_refused_without_showing_the_password() {
        let hosts = ["ws://", "ws://:1", "ws://a b", "ws://a;b", "ws://a:b", "ws://a:+1", "ws://a:70000"];
        let logins =
            ["ws://ann:secret@", "ws://ann:1/secret@a", "ws://ann:secret#@a", "https://ann:secret@a"];
        let paths = ["mqtt", "example.org/mqtt", "//example.org", "/\\example.org", "/mqtt#a", "/mqtt\n"];
        for address in [&hosts[..], &logins, &paths].concat() {
            let refusal = RelaySetting::new(address.into()).err().expect(address).to_string();
            assert!(refusal.contains("wss://host:port/path") && !refusal.contains("secret"), "{refusal}");
        }
    }
}
