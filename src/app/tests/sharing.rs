//! Links, backups, and what a page asks of the window.

use eframe::egui::OutputCommand;

use super::*;
use crate::store::Theme;

const SITE: &str = "https://example.org/play/";

impl Window {
    fn on_page(launch: Launch) -> Self {
        let page =
            Platform { can_watch: false, site: Some(SITE.into()), ..Platform::fixed(Seed(0)) };
        Self::with(page, launch)
    }

    fn receive(&mut self, arrival: Arrival) {
        self.0.state_mut().receive(arrival);
        self.settle();
    }

    fn link(&mut self, what: Shareable) -> String {
        self.0.state_mut().request(Request::File(FileRequest::CopyLink(what)));
        self.0.step();
        match &self.0.output().platform_output.commands[..] {
            [OutputCommand::CopyText(link)] => link.clone(),
            other => panic!("{what:?} gave {other:?}"),
        }
    }
}

#[test]
fn each_link_that_a_page_makes_opens_when_it_is_pasted() {
    let mut page = Window::on_page(on_board("beginner"));
    page.click(4, 4);
    let position = page.link(Shareable::Position);
    assert!(position.starts_with(SITE) && !page.session().origin().familiar);
    assert_eq!(Window::pasted(&position).scene().unwrap().position, page.game().position());
    assert_eq!(Window::pasted(&page.link(Shareable::Board)).game().layout(), page.game().layout());
    assert!(page.session().origin().familiar);
    page.win();
    assert!(Window::pasted(&page.link(Shareable::Game)).shows("Accuracy"));

    page.receive(Arrival::Link("#day=2027-01-11".into()));
    let day = page.link(Shareable::Day);
    assert_eq!(day, format!("{SITE}#day=2027-01-11"));
    assert_eq!(Window::pasted(&day).game().layout(), page.game().layout());

    page.request(Route::Practice(Purpose::Puzzles).into());
    let friend = Window::pasted(&page.link(Shareable::Puzzle));
    assert_eq!(friend.scene().unwrap().position, page.scene().unwrap().position);
    friend.assert_shows(&["A shared puzzle"]);
}

#[test]
fn a_bad_link_is_told_and_leaves_the_game_alone() {
    let mut page = Window::on_page(board(".*..*."));
    page.click(0, 0);
    for (link, told) in [
        ("#board=AAAA", "part of it is missing or mistyped"),
        ("#<img src=x>", "it is mistyped, or for a newer Minewise"),
        ("#day=2030-01-01", "2030-01-01"),
    ] {
        page.receive(Arrival::Link(link.into()));
        page.assert_shows(&[told]);
        assert_eq!(page.game().moves().len(), 1);
    }
}

#[test]
fn the_desktop_offers_links_once_it_has_an_address() {
    let mut window = Window::started(".*..*.", 0);
    window.request(Request::Open(Dialog::Share(Shareable::Position)));
    assert!(!window.shows("Copy a link"));
    window.press("Share it as a link…");
    window.0.get_by_role(eframe::egui::accesskit::Role::TextInput).focus();
    window.settle();
    window.send([Event::Text("example.org/play/".into())]);
    window.key(Key::Escape);
    window.request(Request::Open(Dialog::Share(Shareable::Position)));
    window.assert_shows(&["Copy a link"]);
    assert!(window.link(Shareable::Position).starts_with(SITE));
}

#[test]
fn back_leaves_one_dialog_or_screen_at_a_time_and_a_page_offers_no_watching() {
    let mut page = Window::on_page(Launch::default());
    page.request(Route::Today.into());
    page.request(Route::Progress(None).into());
    page.press("Menu");
    assert!(page.shows("Add recordings…") && !page.shows("Watch a folder"));
    assert_eq!(page.0.state().depth(), 3);
    page.receive(Arrival::Back);
    assert!(!page.shows("Add recordings…"));
    page.open_settings(SettingsPage::Data);
    for depth in [3, 2, 1] {
        assert_eq!(page.0.state().depth(), depth);
        page.receive(Arrival::Back);
    }
    assert!(page.0.state().depth() == 0 && page.0.state().screen.is_for_play());
}

#[test]
fn a_backup_carries_games_progress_and_settings_and_deletes_nothing() {
    let mut desk = Window::stored(on_board("beginner"));
    desk.click(4, 4);
    desk.win();
    desk.configure(|own| (own.theme, own.volume) = (Theme::Classic, 10));
    desk.0.state_mut().shared.learn([crate::coach::profile::Event::Mistake("a".into())]);
    desk.request(Request::NewGame);
    desk.click(4, 4);
    desk.restart(Launch::default());
    let file = desk.file("all.minewise");
    desk.request(Request::File(FileRequest::Save(Export::Backup)));
    desk.request(Request::File(FileRequest::Typed(file.clone())));

    let mut phone = Window::stored(board(".*..*."));
    phone.click(0, 0);
    phone.win();
    phone.configure(|own| own.volume = 90);
    phone.request(Request::NewGame);
    for added in ["1 more game.", "here already."] {
        phone.open_file(file.clone());
        phone.assert_shows(&[added]);
        phone.restart(Launch::default());
        let shared = phone.shared();
        assert_eq!((shared.records().len(), shared.games.all().count()), (2, 1));
        assert_eq!(phone.session().game().moves(), desk.session().game().moves());
        assert_eq!((shared.settings().theme, shared.settings().volume), (Theme::Classic, 90));
        assert_eq!(shared.profile.mistakes, desk.shared().profile.mistakes);
    }
}
