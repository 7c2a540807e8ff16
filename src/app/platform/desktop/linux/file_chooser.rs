//! The portal's file dialog.

use std::collections::HashMap;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use futures_lite::{StreamExt, future};
use percent_encoding::percent_decode_str;
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Value};
use zbus::{Connection, Message};

use super::portal;
use crate::app::platform::dialogs::{Browsed, FileFilter, FileQuestion, Target};

/// Blocks until the dialog closes. `parent` names the window that it belongs to, or is empty.
pub fn browse(question: &FileQuestion, parent: &str) -> Browsed {
    future::block_on(async { ask(&Connection::session().await?, question, parent).await })
        .unwrap_or(Browsed::Unavailable)
}

pub(super) async fn ask(
    bus: &Connection,
    question: &FileQuestion,
    parent: &str,
) -> zbus::Result<Browsed> {
    // The response can come before the reply that says which request it belongs to.
    let responses = portal::signals(bus, "org.freedesktop.portal.Request", "Response", &[]).await?;
    let owners = portal::owners(bus).await?;

    let filters: Vec<_> = question.filters.iter().map(filter).collect();
    let mut options = HashMap::from([("filters", Value::from(filters))]);
    let method = match &question.target {
        Target::File => "OpenFile",
        Target::Folder => {
            options.insert("directory", true.into());
            "OpenFile"
        }
        Target::NewFile(name) => {
            options.insert("current_name", name.into());
            "SaveFile"
        }
    };
    let arguments = (parent, &question.title, options);
    let reply = portal::call(bus, "org.freedesktop.portal.FileChooser", method, &arguments).await?;
    let request: OwnedObjectPath = reply.body().deserialize()?;

    let answers = responses
        .filter_map(Result::ok)
        .filter(|response| response.header().path() == Some(&request))
        .map(|response| answer(&response));
    let ends = owners
        .filter(|change| {
            change.args().is_ok_and(|change| change.old_owner().as_ref() == reply.header().sender())
        })
        .map(|_| Ok(Browsed::Unavailable));
    answers.or(ends).next().await.unwrap_or(Ok(Browsed::Unavailable))
}

fn filter(filter: &FileFilter) -> (String, Vec<(u32, String)>) {
    const GLOB: u32 = 0;
    (filter.name.clone(), filter.globs().map(|glob| (GLOB, glob)).collect())
}

fn answer(response: &Message) -> zbus::Result<Browsed> {
    let (code, mut results): (u32, HashMap<String, OwnedValue>) = response.body().deserialize()?;
    Ok(match code {
        0 => {
            let uris = results.remove("uris").and_then(|uris| Vec::<String>::try_from(uris).ok());
            let path = uris.and_then(|uris| local_path(uris.first()?));
            path.map_or(Browsed::Unavailable, Browsed::Chosen)
        }
        1 => Browsed::Cancelled,
        _ => Browsed::Interrupted,
    })
}

fn local_path(uri: &str) -> Option<PathBuf> {
    let path = uri.strip_prefix("file://").filter(|path| path.starts_with('/'))?;
    Some(OsString::from_vec(percent_decode_str(path).collect()).into())
}
