//! The desktop portal: a service on the session bus that speaks for the desktop.

use zbus::fdo::{DBusProxy, NameOwnerChangedStream};
use zbus::message::Type;
use zbus::{Connection, MatchRule, Message, MessageStream};

pub const NAME: &str = "org.freedesktop.portal.Desktop";
pub const PATH: &str = "/org/freedesktop/portal/desktop";

/// The bus starts the portal if it is not running.
pub async fn call(
    bus: &Connection,
    interface: &str,
    method: &str,
    arguments: &(impl serde::Serialize + zbus::zvariant::DynamicType),
) -> zbus::Result<Message> {
    bus.call_method(Some(NAME), PATH, Some(interface), method, arguments).await
}

/// The portal's signals of this name whose arguments begin with these.
pub async fn signals(
    bus: &Connection,
    interface: &str,
    name: &str,
    arguments: &[&str],
) -> zbus::Result<MessageStream> {
    let mut rule = MatchRule::builder().msg_type(Type::Signal).sender(NAME)?;
    for &argument in arguments {
        rule = rule.add_arg(argument)?;
    }
    MessageStream::for_match_rule(rule.interface(interface)?.member(name)?.build(), bus, None).await
}

/// An item each time that the portal starts or ends.
pub async fn owners(bus: &Connection) -> zbus::Result<NameOwnerChangedStream> {
    DBusProxy::new(bus).await?.receive_name_owner_changed_with_args(&[(0, NAME)]).await
}
