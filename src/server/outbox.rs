//! From a room to one socket. The room leaves its latest scene here and never waits, so a slow
//! browser misses scenes and holds nobody up.

use std::collections::HashMap;
use std::sync::Arc;

use sanban_app::room::{Page, Part, to_message};
use serde_json::Value as Json;
use tokio::sync::{mpsc, watch};

/// The room's end of a socket. Dropping it closes the socket.
pub struct Outbox {
    scene: watch::Sender<Vec<Part>>,
    replies: mpsc::Sender<Json>,
}

impl Outbox {
    /// With the socket's ends: the scenes, and the replies.
    pub fn open() -> (Self, watch::Receiver<Vec<Part>>, mpsc::Receiver<Json>) {
        let ((scene, scenes), (replies, unread)) = (watch::channel(Vec::new()), mpsc::channel(8));
        (Self { scene, replies }, scenes, unread)
    }
}

impl Page for Outbox {
    fn show(&self, scene: Vec<Part>) {
        self.scene.send_replace(scene);
    }

    /// A browser that asks without reading the answers loses them.
    fn reply(&self, reply: Json) {
        let _ = self.replies.try_send(reply);
    }
}

/// One JSON object of the parts that differ from those `shown`, if any do.
pub fn changes(scene: &[Part], shown: &mut HashMap<&'static str, Arc<str>>) -> Option<String> {
    let is_new = |(name, json): &&Part| {
        shown.insert(name, json.clone()).is_none_or(|old| !Arc::ptr_eq(&old, json) && old != *json)
    };
    let changed: Vec<_> = scene.iter().filter(is_new).collect();
    (!changed.is_empty()).then(|| to_message(changed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_that_falls_behind_gets_one_message_with_all_that_it_missed() {
        let ((outbox, scenes, unread), mut shown) = (Outbox::open(), HashMap::new());
        let show = |seats: u32, turn: u32| {
            let part = |name, number: u32| (name, number.to_string().into());
            outbox.show(vec![part("layout", 0), part("seats", seats), part("turn", turn)]);
        };
        show(0, 0);
        assert_eq!(
            changes(&scenes.borrow(), &mut shown).unwrap(),
            r#"{"layout":0,"seats":0,"turn":0}"#
        );
        for turn in 0..1000 {
            show(turn.min(3), turn);
            outbox.reply(Json::Null);
        }
        assert_eq!(changes(&scenes.borrow(), &mut shown).unwrap(), r#"{"seats":3,"turn":999}"#);
        assert_eq!((changes(&scenes.borrow(), &mut shown), unread.len()), (None, 8));
    }
}
