use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Theme};
use futures_lite::StreamExt;
use futures_lite::future::block_on;
use tempfile::TempDir;
use winit::event::MouseButton;
use zbus::zvariant::{ObjectPath, OwnedValue, Value};
use zbus::{Connection, Message, MessageStream};

use super::shortcuts::Shortcuts;
use super::{event_loop, file_chooser, portal, theme, zenity};
use crate::app::platform::dialogs::{Browsed, FileFilter, FileQuestion, Target};
use crate::app::platform::{Work, Workers};

/// A session bus on which no service can be started.
struct PrivateBus {
    daemon: Child,
    address: String,
    _folder: TempDir,
}

impl PrivateBus {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let config = folder.path().join("bus.conf");
        let listen = format!("<listen>unix:path={}/bus</listen>", folder.path().display());
        let rules = r#"<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>"#;
        let policy = format!(r#"<policy context="default">{rules}</policy>"#);
        std::fs::write(&config, format!("<busconfig>{listen}{policy}</busconfig>")).unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--print-address", "--config-file"]).arg(config).stdout(Stdio::piped());
        let mut daemon = daemon.spawn().unwrap();
        let address = BufReader::new(daemon.stdout.take().unwrap()).lines().next().unwrap();
        Self { daemon, address: address.unwrap(), _folder: folder }
    }

    fn connect(&self) -> Connection {
        block_on(zbus::connection::Builder::address(&*self.address).unwrap().build()).unwrap()
    }

    fn start_portal(&self) -> MockPortal {
        let bus = self.connect();
        let inbox = MessageStream::from(&bus);
        block_on(bus.request_name(portal::NAME)).unwrap();
        MockPortal { bus, inbox }
    }

    /// What the dialog answers when the portal acts as `serve` does.
    fn browse(&self, serve: impl FnOnce(&mut MockPortal, &Message)) -> Option<Browsed> {
        let mut portal = self.start_portal();
        let client = self.connect();
        let asking = thread::spawn(move || block_on(file_chooser::ask(&client, &question(), "")));
        let call = portal.await_call("SaveFile");
        serve(&mut portal, &call);
        asking.join().unwrap().ok()
    }
}

impl Drop for PrivateBus {
    fn drop(&mut self) {
        let _ = self.daemon.kill();
        let _ = self.daemon.wait();
    }
}

struct MockPortal {
    bus: Connection,
    inbox: MessageStream,
}

const REQUEST: &str = "/org/freedesktop/portal/desktop/request/1_1/t";

impl MockPortal {
    fn await_call(&mut self, method: &str) -> Message {
        let is_it = |call: &Message| call.header().member().is_some_and(|name| name == method);
        block_on((&mut self.inbox).map(Result::unwrap).find(is_it)).unwrap()
    }

    fn tell_scheme(&mut self, scheme: u32) {
        let call = self.await_call("Read");
        let wrapped = Value::Value(Box::new(scheme.into()));
        block_on(self.bus.reply(&call.header(), &wrapped)).unwrap();
    }

    fn change(&self, key: &str, value: u32) {
        let body = ("org.freedesktop.appearance", key, Value::from(value));
        let settings = "org.freedesktop.portal.Settings";
        let signal =
            self.bus.emit_signal(None::<&str>, portal::PATH, settings, "SettingChanged", &body);
        block_on(signal).unwrap();
    }

    fn accept(&self, call: &Message) {
        let request = ObjectPath::try_from(REQUEST).unwrap();
        block_on(self.bus.reply(&call.header(), &request)).unwrap();
    }

    fn respond(&self, request: &str, code: u32, uris: &[&str]) {
        let body = (code, HashMap::from([("uris", Value::from(uris.to_vec()))]));
        let interface = "org.freedesktop.portal.Request";
        block_on(self.bus.emit_signal(None::<&str>, request, interface, "Response", &body))
            .unwrap();
    }
}

fn question() -> FileQuestion {
    let filters = vec![FileFilter { name: "Boards".into(), extensions: vec!["mbf"] }];
    FileQuestion { title: "Save".into(), filters, target: Target::NewFile("a.mbf".into()) }
}

fn folder_question() -> FileQuestion {
    FileQuestion { title: "Add".into(), filters: Vec::new(), target: Target::Folder }
}

#[test]
#[ignore = "needs dbus-daemon"]
fn the_portal_is_asked_for_a_folder_above_our_window() {
    let bus = PrivateBus::start();
    let mut portal = bus.start_portal();
    let client = bus.connect();
    let asking =
        thread::spawn(move || block_on(file_chooser::ask(&client, &folder_question(), "x11:2a")));
    let call = portal.await_call("OpenFile");
    let (parent, _, options): (String, String, HashMap<String, OwnedValue>) =
        call.body().deserialize().unwrap();
    assert_eq!(parent, "x11:2a");
    assert_eq!(*options["directory"], Value::from(true));
    portal.accept(&call);
    portal.respond(REQUEST, 0, &["file:///games"]);
    assert_eq!(asking.join().unwrap().unwrap(), Browsed::Chosen("/games".into()));
}

#[test]
fn zenity_is_asked_for_a_folder_and_to_confirm_a_replacement() {
    let has = |question, flag| zenity::command(&question).get_args().any(|given| given == flag);
    assert!(has(folder_question(), "--directory") && !has(question(), "--directory"));
    assert!(has(question(), "--confirm-overwrite"));
}

#[test]
#[ignore = "needs dbus-daemon"]
fn the_theme_follows_the_portal_through_changes_and_a_restart() {
    let bus = PrivateBus::start();
    let client = bus.connect();
    let (report, reports) = mpsc::channel();
    thread::spawn(move || block_on(theme::follow(&client, |theme| _ = report.send(theme))));
    let next = || reports.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(next(), None);

    let mut portal = bus.start_portal();
    portal.tell_scheme(1);
    assert_eq!(next(), Some(Theme::Dark));
    portal.change("contrast", 1);
    for (scheme, theme) in [(2, Some(Theme::Light)), (0, None), (7, None)] {
        portal.change("color-scheme", scheme);
        assert_eq!(next(), theme);
    }
    block_on(portal.bus.release_name(portal::NAME)).unwrap();
    let mut portal = bus.start_portal();
    portal.tell_scheme(1);
    assert_eq!(next(), Some(Theme::Dark));
}

#[test]
#[ignore = "needs dbus-daemon"]
fn each_response_of_the_file_portal_has_its_own_meaning() {
    let odd_name = OsStr::from_bytes(b"/a b/\xE9\x9B\xB7\xFF.mbf");
    for (code, uris, expected) in [
        (0, &["file:///a%20b/%E9%9B%B7%FF.mbf"][..], Browsed::Chosen(odd_name.into())),
        (0, &["trash:///a.mbf"], Browsed::Unavailable),
        (0, &[], Browsed::Unavailable),
        (1, &[], Browsed::Cancelled),
        (2, &[], Browsed::Interrupted),
    ] {
        let browsed = PrivateBus::start().browse(|portal, call| {
            let (_, title, options): (String, String, HashMap<String, OwnedValue>) =
                call.body().deserialize().unwrap();
            assert_eq!(title, "Save");
            assert_eq!(options["filters"].value_signature().to_string(), "a(sa(us))");
            assert_eq!(*options["current_name"], Value::from("a.mbf"));
            portal.respond("/another/request", 0, &["file:///other"]);
            portal.respond(REQUEST, code, uris);
            portal.accept(call);
        });
        assert_eq!(browsed, Some(expected));
    }
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_file_portal_that_is_absent_refuses_or_dies_has_not_been_cancelled() {
    let bus = PrivateBus::start();
    assert!(block_on(file_chooser::ask(&bus.connect(), &question(), "")).is_err());
    let refused = bus.browse(|portal, call| {
        let error = "org.freedesktop.DBus.Error.Failed";
        block_on(portal.bus.reply_error(&call.header(), error, &"no")).unwrap();
    });
    assert_eq!(refused, None);
    let died = PrivateBus::start().browse(|portal, call| {
        portal.accept(call);
        block_on(portal.bus.clone().close()).unwrap();
    });
    assert_eq!(died, Some(Browsed::Unavailable));
}

#[test]
fn only_status_1_of_zenity_is_cancel() {
    let answer = |status, stdout: &str| {
        let status = ExitStatus::from_raw(status);
        zenity::answer(&Output { status, stdout: stdout.into(), stderr: Vec::new() })
    };
    assert_eq!(answer(0, "/a b \n"), Browsed::Chosen("/a b ".into()));
    assert_eq!(answer(1 << 8, ""), Browsed::Cancelled);
    let segmentation_fault = 11;
    for status in [0, 127 << 8, 255 << 8, segmentation_fault] {
        assert_eq!(answer(status, ""), Browsed::Unavailable);
    }
}

#[test]
fn the_middle_button_and_no_other_comes_out_as_middle() {
    assert_eq!(event_loop::mask(MouseButton::Middle), Some(MouseButton::Forward));
    assert_eq!(event_loop::mask(MouseButton::Forward), None);
    let press = |button| Event::PointerButton {
        pos: Pos2::ZERO,
        button,
        pressed: true,
        modifiers: Modifiers::NONE,
    };
    let mut events = [PointerButton::Extra2, PointerButton::Extra1].map(press);
    event_loop::unmask(&mut events);
    assert_eq!(events, [PointerButton::Middle, PointerButton::Extra1].map(press));
}

#[test]
fn input_goes_on_while_the_clipboard_is_read_and_the_last_paste_arrives_once() {
    let backlog = Arc::new(Mutex::new(Vec::<Work>::new()));
    let queue = Arc::clone(&backlog);
    let workers = Workers::run_by(move |work| queue.lock().unwrap().push(work));
    let mut shortcuts = Shortcuts::new(workers, || Some(Event::Paste("1H".into())));
    let mut translate = |events: &[Event]| {
        let mut events = events.to_vec();
        shortcuts.translate(&mut events);
        events
    };
    let key = |key, pressed, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    };
    let ctrl = |letter| key(letter, true, Modifiers::COMMAND);
    let release = key(Key::V, false, Modifiers::NONE);
    let plain = key(Key::X, true, Modifiers::NONE);

    assert_eq!(translate(&[ctrl(Key::V), ctrl(Key::V)]), []);
    assert_eq!(backlog.lock().unwrap().len(), 1);
    assert_eq!(
        translate(&[release.clone(), ctrl(Key::C), plain.clone(), ctrl(Key::X), ctrl(Key::V)]),
        [release, Event::Copy, plain, Event::Cut]
    );
    for work in backlog.lock().unwrap().drain(..) {
        work();
    }
    assert_eq!(translate(&[]), [Event::Paste("1H".into())]);
    assert_eq!(translate(&[]), []);
}
