//! What a screen reader is given. A canvas tells it nothing, so `access.js` mirrors egui's controls
//! and words in the page, once that has been asked for.

use std::collections::HashMap;

use eframe::egui::Event;
use eframe::egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./access.js")]
extern "C" {
    #[wasm_bindgen(js_name = mirror)]
    fn show(items: &str);
}

/// `zoom` is the pixels of the page to a point.
pub fn mirror(update: &TreeUpdate, zoom: f32) {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, it)| (*id, it)).collect();
    let mut unvisited = Vec::from_iter(update.tree.iter().map(|tree| tree.root));
    let mut items = Vec::new();
    while let Some(id) = unvisited.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        unvisited.extend(node.children().iter().rev());
        let mut labels = node.labelled_by().iter().filter_map(|label| nodes.get(label)?.value());
        if let Some(name) = node.label().or(labels.next()).or(node.value()) {
            items.extend(item(id, node, name, zoom.into()));
        }
    }
    show(&Value::Array(items).to_string());
}

fn item(id: NodeId, node: &Node, name: &str, zoom: f64) -> Option<Value> {
    let role = match node.role() {
        Role::TextRun | Role::Window => return None,
        Role::CheckBox | Role::Switch => Some("checkbox"),
        Role::RadioButton | Role::Tab => Some("radio"),
        Role::Label => None,
        _ => node.supports_action(Action::Click).then_some("button"),
    };
    let bounds = node.bounds()?;
    Some(json!({
        "id": id.0.to_string(),
        "role": role,
        "name": name,
        "box": ([bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|it| it * zoom)),
        "isOn": node.toggled().map(|it| it == Toggled::True).or(node.is_selected()),
        "isDisabled": node.is_disabled(),
        "isLive": node.live() == Some(Live::Polite),
    }))
}

pub fn click(id: &str) -> Option<Event> {
    Some(Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().ok()?),
        data: None,
    }))
}
