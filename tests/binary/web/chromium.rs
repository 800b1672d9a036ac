//! Real Chromium at a phone's width and with scripts off, driven over WebDriver.

use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use super::client::agent;
use crate::harness::{peer, wait_for};

pub struct Chromium {
    driver: Child,
    session: String,
    profile: TempDir,
}

fn call(url: &str, body: Option<Value>) -> Value {
    let response = match body {
        Some(body) => agent()
            .post(url)
            .header("content-type", "application/json")
            .send(body.to_string()),
        None => agent().get(url).call(),
    };
    serde_json::from_str::<Value>(&response.unwrap().body_mut().read_to_string().unwrap()).unwrap()
        ["value"]
        .take()
}

impl Chromium {
    pub fn start() -> Option<Self> {
        Self::launch(false)
    }

    /// axe-core needs timers, which stop when scripts are off.
    pub fn with_scripts() -> Option<Self> {
        Self::launch(true)
    }

    fn launch(has_scripts: bool) -> Option<Self> {
        let (browser, driver) = (peer("chromium")?, peer("chromedriver")?);
        let (log, profile) = (NamedTempFile::new().unwrap(), TempDir::new().unwrap());
        let start_driver = || {
            Command::new(&driver)
                .arg("--port=0")
                .stdout(std::fs::File::create(&log).unwrap())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        let mut chromium = Self {
            driver: start_driver(),
            session: String::new(),
            profile,
        };
        let port: u16 = wait_for("chromedriver", || {
            // It picks a port for one address family, and exits if another test has that port in the other.
            if chromium.driver.try_wait().unwrap().is_some() {
                chromium.driver = start_driver();
            }
            std::fs::read_to_string(&log)
                .unwrap()
                .split_once("successfully on port ")?
                .1
                .split_once('.')?
                .0
                .parse()
                .ok()
        });
        let mut args = vec![format!(
            "--user-data-dir={}",
            chromium.profile.path().display()
        )];
        args.extend(
            [
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-first-run",
                "--no-proxy-server",
                "--lang=en-US",
            ]
            .map(str::to_owned),
        );
        args.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1".to_owned());
        // Chromium's sandbox cannot be used by root.
        let is_root = std::os::unix::fs::MetadataExt::uid(&log.as_file().metadata().unwrap()) == 0;
        if is_root {
            args.push("--no-sandbox".to_owned());
        }
        let options = json!({
            "binary": browser,
            "args": args,
            // The driver turns the back/forward cache off, which no member's browser does.
            "excludeSwitches": ["disable-back-forward-cache"],
            "mobileEmulation": { "deviceMetrics": { "width": 360, "height": 740, "pixelRatio": 1, "touch": false } },
            "prefs": { "profile.managed_default_content_settings.javascript": if has_scripts { 1 } else { 2 } },
        });
        let url = format!("http://127.0.0.1:{port}/session");
        let session = call(
            &url,
            Some(json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options } } })),
        );
        chromium.session = format!(
            "{url}/{}",
            session["sessionId"]
                .as_str()
                .unwrap_or_else(|| panic!("{session}"))
        );
        Some(chromium)
    }

    fn call(&self, path: &str, body: Option<Value>) -> Value {
        call(&format!("{}/{path}", self.session), body)
    }

    #[track_caller]
    fn act(&self, path: &str, body: Value) -> &Self {
        let outcome = self.call(path, Some(body));
        assert!(outcome.is_null(), "{outcome}");
        self
    }

    #[track_caller]
    pub fn open(&self, url: &str) -> &Self {
        self.act("url", json!({ "url": url }))
    }

    /// It waits, since a click may still be loading the page.
    #[track_caller]
    fn find(&self, xpath: &str) -> String {
        wait_for(xpath, || {
            let found = self.call("element", Some(json!({ "using": "xpath", "value": xpath })));
            Some(format!(
                "element/{}",
                found["element-6066-11e4-a52e-4f735466cecf"].as_str()?
            ))
        })
    }

    /// A link, a button or a fold by its text, or a part of the board by what a screen reader calls it.
    #[track_caller]
    fn control(&self, name: &str) -> String {
        self.find(&format!("//*[self::a or self::button or self::summary or self::input][normalize-space()='{name}' or @aria-label='{name}'][not(ancestor::details[not(@open)]) or self::summary]"))
    }

    #[track_caller]
    pub fn click(&self, name: &str) -> &Self {
        self.act(&format!("{}/click", self.control(name)), json!({}))
    }

    #[track_caller]
    fn field(&self, label: &str) -> String {
        self.find(&format!(
            "//label[contains(., '{label}')][not(ancestor::details[not(@open)])]/*"
        ))
    }

    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) -> &Self {
        self.act(
            &format!("{}/value", self.field(label)),
            json!({ "text": text }),
        )
    }

    /// Gives a control the focus, and presses keys one after another.
    #[track_caller]
    pub fn keys_from(&self, name: &str, keys: &str) -> &Self {
        self.act(
            &format!("{}/value", self.control(name)),
            json!({ "text": "" }),
        );
        let presses = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.act(
            "actions",
            json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": presses.collect::<Value>() }] }),
        )
    }

    /// Runs the body of a function in the page, and waits for what it promises.
    pub fn run(&self, script: &str) -> Value {
        self.call(
            "execute/sync",
            Some(json!({ "script": script, "args": [] })),
        )
    }

    /// As the browser's own setting does. The usual size is 16.
    pub fn set_text_size(&self, pixels: u32) {
        let sizes = json!({ "fontSizes": { "standard": pixels, "fixed": pixels } });
        self.call(
            "goog/cdp/execute",
            Some(json!({ "cmd": "Page.setFontSizes", "params": sizes })),
        );
    }

    pub fn back(&self) -> &Self {
        self.act("back", json!({}))
    }

    /// From now on every answer takes a while, as on a poor line.
    pub fn slow_down(&self) -> &Self {
        let line = json!({ "latency": 400, "throughput": 1_000_000 });
        self.act(
            "chromium/network_conditions",
            json!({ "network_conditions": line }),
        )
    }

    /// Presses a control twice, the second time before the answer to the first has come.
    #[track_caller]
    pub fn tap_twice(&self, name: &str) -> &Self {
        let control = self.control(name);
        let element = json!({ "element-6066-11e4-a52e-4f735466cecf": control.trim_start_matches("element/") });
        let (down, up) = (
            json!({ "type": "pointerDown", "button": 0 }),
            json!({ "type": "pointerUp", "button": 0 }),
        );
        let steps = json!([
            { "type": "pointerMove", "origin": element, "x": 0, "y": 0 },
            down, up, { "type": "pause", "duration": 150 }, down, up,
        ]);
        self.act(
            "actions",
            json!({ "actions": [{ "type": "pointer", "id": "finger", "actions": steps }] }),
        )
    }

    /// Checks that a control is on the first screen.
    #[track_caller]
    pub fn has_in_view(&self, name: &str) -> &Self {
        let place = self.call(&format!("{}/rect", self.control(name)), None);
        let bottom = place["y"].as_f64().unwrap() + place["height"].as_f64().unwrap();
        assert!(bottom <= 740.0, "{name} ends at {bottom}");
        self
    }

    #[track_caller]
    pub fn refill(&self, label: &str, text: &str) -> &Self {
        self.act(&format!("{}/clear", self.field(label)), json!({}))
            .fill(label, text)
    }

    /// Waits for a page with these words, and checks that it needs no scrolling sideways.
    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        self.find(&format!("//main[contains(normalize-space(), '{words}')]"));
        let layout = self.call(
            "goog/cdp/execute",
            Some(json!({ "cmd": "Page.getLayoutMetrics", "params": {} })),
        );
        assert_eq!(
            layout["cssContentSize"]["width"], 360,
            "the page with {words:?} is too wide"
        );
        self
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        drop((
            agent().delete(&self.session).call(),
            self.driver.kill(),
            self.driver.wait(),
        ));
    }
}
