//! Whether the desktop is dark or light, which winit does not report on Linux.

use eframe::egui::Theme;
use futures_lite::{StreamExt, future};
use zbus::Connection;
use zbus::zvariant::{OwnedValue, Value};

use super::portal;

const SETTINGS: &str = "org.freedesktop.portal.Settings";
const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";

/// Reports the desktop's preference and each change of it, from a thread that sleeps in between.
pub fn watch(report: impl Fn(Option<Theme>) + Send + 'static) {
    // A desktop with no bus has no preference.
    std::thread::spawn(|| {
        future::block_on(async { follow(&Connection::session().await?, report).await })
    });
}

/// Returns when the bus closes.
pub(super) async fn follow(bus: &Connection, report: impl Fn(Option<Theme>)) -> zbus::Result<()> {
    let changes = portal::signals(bus, SETTINGS, "SettingChanged", &[NAMESPACE, KEY]).await?;
    let changes = changes.filter_map(|signal| {
        let (_, _, scheme): (String, String, OwnedValue) =
            signal.ok()?.body().deserialize().ok()?;
        Some(preference(&scheme))
    });
    let starts = portal::owners(bus).await?.filter(|change| {
        // Asking a portal that has just ended would start it again.
        change.args().is_ok_and(|change| change.new_owner().is_some())
    });
    // The scheme as it has become, or `None` where it must be asked for.
    let mut news = changes.map(Some).or(starts.map(|_| None));
    report(read(bus).await);
    while let Some(scheme) = news.next().await {
        report(match scheme {
            Some(scheme) => scheme,
            None => read(bus).await,
        });
    }
    Ok(())
}

async fn read(bus: &Connection) -> Option<Theme> {
    // Portals before 1.17 lack `ReadOne`.
    let reply = portal::call(bus, SETTINGS, "Read", &(NAMESPACE, KEY)).await.ok()?;
    let scheme: OwnedValue = reply.body().deserialize().ok()?;
    preference(&scheme)
}

fn preference(scheme: &Value) -> Option<Theme> {
    match scheme {
        // `Read` wraps its answer twice.
        Value::Value(inner) => preference(inner),
        Value::U32(1) => Some(Theme::Dark),
        Value::U32(2) => Some(Theme::Light),
        _ => None,
    }
}
