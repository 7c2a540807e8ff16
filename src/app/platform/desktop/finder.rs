//! The files that the Finder opens. macOS sends them as an event, never as arguments, and winit
//! does not pass it on.

// Each call follows the signature in Apple's headers.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::{AnyThread, DefinedClass, define_class, msg_send, sel};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter, NSObject,
    ns_string,
};

use crate::app::platform::Waker;

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

pub struct Inbox {
    paths: RefCell<Vec<PathBuf>>,
    waker: Waker,
}

define_class!(
    #[unsafe(super(NSObject))]
    #[name = "MinewiseFinder"]
    #[ivars = Inbox]
    pub struct Finder;

    impl Finder {
        /// AppKit has just put its own handler there, and the first event is yet to come.
        #[unsafe(method(willLaunch:))]
        fn will_launch(&self, _: &NSNotification) {
            let manager = NSAppleEventManager::sharedAppleEventManager();
            unsafe {
                msg_send![&manager, setEventHandler: self, andSelector: sel!(open:reply:),
                    forEventClass: CORE_EVENTS, andEventID: OPEN_DOCUMENTS]
            }
        }

        #[unsafe(method(open:reply:))]
        fn open(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            let list: Option<Retained<NSAppleEventDescriptor>> =
                unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
            let Some(list) = list else { return };
            let path = |index| list.descriptorAtIndex(index)?.fileURLValue()?.path();
            let paths = (1..=list.numberOfItems()).filter_map(path);
            self.ivars().paths.borrow_mut().extend(paths.map(|it| PathBuf::from(it.to_string())));
            (self.ivars().waker)();
        }
    }
);

impl Finder {
    /// Call it before the event loop runs.
    pub fn listen(waker: Waker) -> Retained<Self> {
        let finder = Self::alloc().set_ivars(Inbox { paths: RefCell::default(), waker });
        let finder: Retained<Self> = unsafe { msg_send![super(finder), init] };
        let name = Some(ns_string!("NSApplicationWillFinishLaunchingNotification"));
        let centre = NSNotificationCenter::defaultCenter();
        unsafe { centre.addObserver_selector_name_object(&finder, sel!(willLaunch:), name, None) };
        // AppKit does not keep its handlers alive.
        std::mem::forget(finder.clone());
        finder
    }

    pub fn take(&self) -> Vec<PathBuf> {
        self.ivars().paths.take()
    }
}
