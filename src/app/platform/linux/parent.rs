//! Names our window to the portal, which then keeps its dialog above it.

use std::marker::PhantomData;

use wayland_backend::sys::client::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::xdg::foreign::zv2::client::zxdg_exported_v2::{self, ZxdgExportedV2};
use wayland_protocols::xdg::foreign::zv2::client::zxdg_exporter_v2::ZxdgExporterV2;
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use winit::window::Window;

pub struct ParentWindow<'a> {
    name: String,
    /// Under Wayland a window has a name only while it is exported.
    export: Option<(ZxdgExportedV2, Connection)>,
    window: PhantomData<&'a Window>,
}

impl<'a> ParentWindow<'a> {
    /// `None` under a compositor that cannot export windows.
    pub fn of(window: &'a Window) -> Option<Self> {
        match window.window_handle().ok()?.as_raw() {
            RawWindowHandle::Xlib(handle) => {
                let name = format!("x11:{:x}", handle.window);
                Some(Self { name, export: None, window: PhantomData })
            }
            _ => Self::exported(window),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    #[allow(unsafe_code)]
    fn exported(window: &'a Window) -> Option<Self> {
        let RawDisplayHandle::Wayland(display) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let RawWindowHandle::Wayland(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: a window keeps its display open, and the connection does not outlive the borrow.
        let backend = unsafe { Backend::from_foreign_display(display.display.as_ptr().cast()) };
        // SAFETY: likewise for its surface, which is used only within this call.
        let id =
            unsafe { ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let surface = WlSurface::from_id(&connection, id.ok()?).ok()?;

        let (globals, mut queue) = registry_queue_init(&connection).ok()?;
        let exporter: ZxdgExporterV2 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let exported = exporter.export_toplevel(&surface, &queue.handle(), ());
        exporter.destroy();
        let mut handle = ExportHandle(None);
        queue.roundtrip(&mut handle).ok()?;
        let name = format!("wayland:{}", handle.0?);
        Some(Self { name, export: Some((exported, connection)), window: PhantomData })
    }
}

impl Drop for ParentWindow<'_> {
    fn drop(&mut self) {
        if let Some((exported, _)) = &self.export {
            exported.destroy();
        }
    }
}

/// What the compositor calls the export, once it has said.
struct ExportHandle(Option<String>);

impl Dispatch<ZxdgExportedV2, ()> for ExportHandle {
    fn event(
        state: &mut Self,
        _: &ZxdgExportedV2,
        event: zxdg_exported_v2::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zxdg_exported_v2::Event::Handle { handle } = event {
            state.0 = Some(handle);
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for ExportHandle {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(ExportHandle: ZxdgExporterV2);
