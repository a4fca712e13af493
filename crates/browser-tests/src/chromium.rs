//! What only Chromium's own controls can do. No test with `any_browser` in its name may use this.

use std::fs;

use fantoccini::wd::WebDriverCompatibleCommand;
use serde_json::{Value, json};
use url::{ParseError, Url};

use crate::{Page, page::until};

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}

impl Page {
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.run(|client| client.issue_cmd(DevTools(json!({ "cmd": command, "params": parameters }))))
    }

    pub fn emulate_screen(&self, (width, height): (u32, u32), scale: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": width < 700 });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn emulate_media(&self, feature: &str, value: &str) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": feature, "value": value }] }),
        );
    }

    /// The name and the text of the file that was downloaded.
    pub fn download(&self) -> (String, String) {
        until(|| {
            let mut files = fs::read_dir(&self.driver.folder).unwrap().flatten();
            let file =
                files.find(|file| file.path().extension().is_some_and(|extension| extension == "json"));
            let file = file.ok_or("nothing was downloaded")?;
            let text = fs::read_to_string(file.path())
                .ok()
                .filter(|text| !text.is_empty())
                .ok_or("an empty download")?;
            Ok((file.file_name().into_string().unwrap(), text))
        })
    }
}
