//! Whether the latest moves lost ground. Nothing is claimed that has not been proved.

use flipbee_puzzles::hidden_path::{Answer, Answers, Square};

use super::puzzle::Finding;

pub struct Verdict {
    pub text: String,
    pub lost_ground: bool,
}

fn fair(text: impl Into<String>) -> Verdict {
    Verdict { text: text.into(), lost_ground: false }
}

fn lost(how: impl AsRef<str>) -> Verdict {
    Verdict { text: format!("lost ground: {}", how.as_ref()), lost_ground: true }
}

pub fn on_moves(before: &Finding, after: &Finding, made: usize) -> Verdict {
    match (before, after) {
        (Finding::Plan(before), Finding::Plan(after)) => {
            let least = (after.at_least + made).saturating_sub(before.at_most);
            let most = (after.at_most + made).saturating_sub(before.at_least);
            match least {
                0 if most == 0 => fair("best"),
                0 if after.at_most + made <= before.at_most => fair("as good as any found"),
                0 => fair("may have lost ground"),
                _ if least == most => lost(format!("cost {least}")),
                _ => lost(format!("cost at least {least}")),
            }
        }
        (Finding::Plan(_), Finding::Impossible) => lost("no win is left"),
        (Finding::Impossible, _) => fair("no win was left"),
        _ => fair("cannot tell"),
    }
}

/// Luck is not judged: a guess is bad only if it could neither find a point nor teach anything.
pub fn on_guesses(before: &Answers, after: &Answers) -> Verdict {
    let (paths, left) = (before.paths(), after.paths());
    if left.len() < paths.len() {
        fair(format!("left {} of {} paths", left.len(), paths.len()))
    } else if points_found(after) > points_found(before) {
        fair("found a point")
    } else {
        lost("nothing learnt")
    }
}

fn points_found(answers: &Answers) -> usize {
    Square::all().filter(|&square| answers.at(square) == Some(Answer::OnPath)).count()
}
