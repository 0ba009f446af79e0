//! What the page shows around the picture.

use flipbee_session::coach;
use flipbee_session::formats::catalogue::{BUILT_INS, Prompt};
use flipbee_session::play::{Action, Advice, Demonstrating, Mark, Tally};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::controls::{BUTTONS, is_on};
use crate::{Emulator, for_script};

#[wasm_bindgen]
impl Emulator {
    /// All that may change from one tick to the next.
    pub fn view(&self) -> String {
        let (player, status) = (&self.player, self.player.status());
        let buttons = BUTTONS.iter().map(|&(name, action)| {
            (
                name,
                json!({ "isEnabled": player.allows(action), "isOn": is_on(player.mark(action)) }),
            )
        });
        let markers = player.markers().into_iter().filter_map(|marker| {
            let area = self.picture.percentages(marker.area)?;
            Some(json!({ "kind": format!("{:?}", marker.kind).to_lowercase(), "area": area }))
        });
        let standing = status.standing.map(|standing| {
            json!({
                "moves": standing.moves,
                "par": standing.par.map(|par| par.to_string()),
                "result": standing.is_won.then(|| standing.to_string()),
                "hint": standing.hint,
                "board": standing.board,
            })
        });
        let media = status.media.iter().map(|(place, name)| format!("{place}: {name}"));
        let details = [status.machine.clone()].into_iter().chain(media);
        let details = details.chain(status.is_locked.then(|| "LOCK".into()));
        json!({
            "title": player.title(),
            "game": coach::running_game(player.session().machine()).map(|game| game.name),
            "details": player.settings().status_line.then(|| Vec::from_iter(details)),
            "badges": Value::from_iter(status.badges.iter().map(|badge| badge.text)),
            "notice": status.notice.as_ref().map(|notice| &notice.text),
            "asksToGoOn": status.notice.as_ref().is_some_and(|notice| notice.asks_to_go_on),
            "progress": status.notice.as_ref().and_then(|notice| notice.progress),
            "trouble": player.trouble().map(|it| json!({ "title": it.title, "text": it.text })),
            "buttons": Value::from_iter(buttons),
            "markers": Value::from_iter(markers),
            "standing": standing,
            "advice": player.advice().map(describe_advice),
        })
        .to_string()
    }

    /// Whether a replay or a GIF is being made, which closing the page would lose.
    #[wasm_bindgen(js_name = isRecording)]
    pub fn is_recording(&self) -> bool {
        [Action::Record, Action::Gif].iter().any(|&it| self.player.mark(it) == Mark::Tick(true))
    }

    #[wasm_bindgen(js_name = screenText)]
    pub fn screen_text(&self) -> String {
        self.player.session().machine().screen_text()
    }

    /// The rows of a table, with its headings first.
    pub fn records(&self) -> Result<String, JsError> {
        let tallies = self.player.records().map_err(for_script)?;
        let rows = tallies.iter().map(|tally| json!(tally.cells()));
        Ok(Value::from_iter([json!(Tally::HEADINGS)].into_iter().chain(rows)).to_string())
    }

    /// The host's keys for those of the MicroBee that it lacks, each after its meaning.
    #[wasm_bindgen(js_name = machineKeys)]
    pub fn machine_keys(&self) -> String {
        json!(self.player.key_groups().first().map(|group| &group.keys)).to_string()
    }
}

/// The built-in games and prompts.
#[wasm_bindgen]
pub fn programs() -> String {
    let games = BUILT_INS.iter().map(|game| (game.name, game.title, Some(game.about)));
    let prompts = Prompt::ALL.iter().map(|prompt| (prompt.name(), prompt.title(), None));
    let describe = |(name, title, goal)| json!({ "name": name, "title": title, "goal": goal });
    Value::from_iter(games.chain(prompts).map(describe)).to_string()
}

fn describe_advice(Advice { report, demonstration }: Advice) -> Value {
    let entry = |entry: &coach::Entry| json!({ "label": entry.label, "text": entry.text, "isWarning": entry.is_warning });
    json!({
        "headline": report.headline,
        "entries": Value::from_iter(report.entries.iter().map(entry)),
        "remark": match demonstration {
            Demonstrating::No => String::new(),
            Demonstrating::Yes => "Any key or tap stops the coach.".into(),
            Demonstrating::Failed(cause) => cause,
        },
    })
}
