//! The accessibility tree cut down to what a web page needs, since a canvas tells a screen reader nothing.

use eframe::egui::accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::i18n::{Lang, View, folded, without_backticks};

/// What a screen reader is told that an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemRole {
    Text,
    /// Only announced; what it says is also on the page as text, or on the board.
    Status,
    Button,
    Link,
    Field,
    Board,
    Dialog,
}

/// One thing on screen, as the web page repeats it for a screen reader.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MirrorItem {
    /// A string, because JavaScript's numbers are too short for it.
    pub id: String,
    pub kind: ItemRole,
    /// Each part of its name, after the code of its language.
    pub name: Vec<(&'static str, String)>,
    /// A field's text, a tile's caption or a board's position.
    pub detail: String,
    /// Left, top, width and height in the page's pixels.
    pub rect: [i32; 4],
    pub live: bool,
    pub disabled: bool,
    pub focused: bool,
    pub pressed: Option<bool>,
    pub children: Vec<MirrorItem>,
}

struct TreeReader<'a> {
    nodes: FxHashMap<NodeId, &'a Node>,
    focus: NodeId,
    view: View,
    zoom: f64,
}

/// What is on screen in reading order; under a dialog, only the dialog.
pub fn items(tree: &TreeUpdate, view: View, zoom: f32) -> Vec<MirrorItem> {
    let nodes = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let reader = TreeReader {
        nodes,
        focus: tree.focus,
        view,
        zoom: zoom.into(),
    };
    let mut items: Vec<MirrorItem> = tree
        .tree
        .iter()
        .flat_map(|tree| reader.read(tree.root))
        .collect();
    match items.iter().rposition(|item| item.kind == ItemRole::Dialog) {
        Some(dialog) => vec![items.swap_remove(dialog)],
        None => items,
    }
}

impl TreeReader<'_> {
    fn read(&self, id: NodeId) -> Vec<MirrorItem> {
        let Some(node) = self.nodes.get(&id) else {
            return Vec::new();
        };
        let children = || {
            node.children()
                .iter()
                .flat_map(|child| self.read(*child))
                .collect()
        };
        let kind = match node.role() {
            Role::Tooltip => return Vec::new(),
            Role::Dialog => ItemRole::Dialog,
            Role::Group if node.supports_action(Action::SetValue) => ItemRole::Board,
            Role::Label => ItemRole::Text,
            Role::Status => ItemRole::Status,
            Role::Link => ItemRole::Link,
            Role::TextInput | Role::MultilineTextInput => ItemRole::Field,
            Role::Button => ItemRole::Button,
            _ if node.label().is_none() => return children(),
            _ if node.supports_action(Action::Click) => ItemRole::Button,
            Role::Image => ItemRole::Text,
            _ => return children(),
        };
        let detail = if kind == ItemRole::Field {
            node.value()
        } else {
            node.description()
        };
        let bounds = node.bounds().unwrap_or_default();
        vec![MirrorItem {
            id: id.0.to_string(),
            kind,
            name: self.name(node, kind),
            detail: detail.unwrap_or_default().to_owned(),
            rect: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
                .map(|n| (n * self.zoom).round() as i32),
            live: node.live().is_some_and(|live| live != Live::Off),
            disabled: node.is_disabled(),
            focused: id == self.focus,
            pressed: node.toggled().map(|toggled| toggled == Toggled::True),
            children: if matches!(kind, ItemRole::Board | ItemRole::Dialog) {
                children()
            } else {
                Vec::new()
            },
        }]
    }

    fn name(&self, node: &Node, kind: ItemRole) -> Vec<(&'static str, String)> {
        let name = node
            .label()
            .or(node.value().filter(|_| kind == ItemRole::Text))
            .unwrap_or_default();
        let name = without_backticks(name);
        let marked = Lang::ALL
            .into_iter()
            .find(|lang| node.language() == Some(lang.code()));
        match name
            .split_once(" / ")
            .filter(|_| self.view == View::Both && marked.is_none())
        {
            Some((irish, english)) => {
                vec![
                    (Lang::Ga.code(), irish.into()),
                    (Lang::En.code(), english.into()),
                ]
            }
            None => vec![(marked.unwrap_or(self.view.first()).code(), name)],
        }
    }
}

pub fn request(id: &str, action: Action, value: Option<&str>) -> Option<ActionRequest> {
    let data = value.map(|value| ActionData::Value(value.into()));
    Some(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().ok()?),
        data,
    })
}

/// What a typed line asks for: the button that it names or alone begins, or else something of the board.
pub fn typed(items: &[MirrorItem], line: &str) -> Option<ActionRequest> {
    let items = match items {
        [
            MirrorItem {
                kind: ItemRole::Dialog,
                children,
                ..
            },
        ] => children,
        _ => items,
    };
    let words = |text: &str| -> String {
        folded(text)
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let asked = words(line);
    let board = items.iter().find(|item| item.kind == ItemRole::Board);
    // A board's children are its squares and, after them, the pieces that a pawn may become.
    let pieces = board
        .into_iter()
        .flat_map(|board| board.children.iter().filter(|item| item.pressed.is_none()));
    let buttons: Vec<&MirrorItem> = pieces
        .chain(items)
        .filter(|item| item.kind == ItemRole::Button && !item.disabled)
        .collect();
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<&MirrorItem> {
        buttons
            .iter()
            .copied()
            .filter(|item| item.name.iter().any(|(_, name)| fits(&words(name))))
            .collect()
    };
    // Two letters would be a square.
    let begun = named(&|name| asked.chars().count() > 2 && name.starts_with(&asked));
    match (named(&|name| name == asked).first(), begun.as_slice()) {
        (Some(button), _) | (None, [button]) => request(&button.id, Action::Click, None),
        _ => request(&board?.id, Action::SetValue, Some(line)),
    }
}
