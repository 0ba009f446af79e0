//! The line along the foot of the window. Notices appear in it, and so never cover the picture.

use super::font::Face;
use super::rect::Rect;
use super::scene::{OPAQUE, Scene, Target};
use super::theme;
use crate::picture::Rgb;
use crate::play::{Badge, Notice, Status};

pub const HEIGHT: i32 = 26;

const GAP: i32 = 16;
const LONGEST_NAME: i32 = 170;

pub fn lay_out(scene: &mut Scene, line: Rect, status: &Status) {
    scene.fill(line, theme::BAR);
    let mut rest = line.inset(scene.px(12), 0);
    lay_out_badges(scene, &mut rest, &status.badges);
    lay_out_standing(scene, &mut rest, status);
    if let Some(notice) = &status.notice {
        return lay_out_notice(scene, rest, notice);
    }
    if status.is_locked {
        pill(scene, &mut rest, "LOCK", theme::EDGE, theme::TEXT);
    }
    scene.write(&mut rest, &status.machine, Face::Small, theme::TEXT);
    if let Some(percent) = status.speed {
        let ink = if percent < 100 { theme::WARNING } else { theme::FAINT };
        rest.cut_left(scene.px(GAP / 2));
        scene.write(&mut rest, &format!("{percent}%"), Face::Small, ink);
    }
    for (place, name) in &status.media {
        rest.cut_left(scene.px(GAP));
        scene.write(&mut rest, &format!("{place}: "), Face::Small, theme::FAINT);
        let name = scene.fonts.shortened(Face::Small, name, scene.px(LONGEST_NAME));
        scene.write(&mut rest, &name, Face::Small, theme::TEXT);
    }
    // What is only a reminder gives way in a narrow window.
    for reminder in ["F1: help".into(), format!("Arrows: {}", status.arrows)] {
        if scene.fonts.width(Face::Small, &reminder) + scene.px(GAP) <= rest.width {
            scene.write_right(&mut rest, &reminder, Face::Small, theme::FAINT);
            rest.cut_right(scene.px(GAP));
        }
    }
}

/// With the status line hidden, what cannot wait goes in the spare end of the menu bar.
pub fn lay_out_briefly(scene: &mut Scene, room: Rect, status: &Status) {
    let mut rest = room.inset(scene.px(12), 0);
    lay_out_badges(scene, &mut rest, &status.badges);
    lay_out_standing(scene, &mut rest, status);
    status.notice.iter().for_each(|notice| lay_out_notice(scene, rest, notice));
}

fn lay_out_badges(scene: &mut Scene, room: &mut Rect, badges: &[Badge]) {
    for badge in badges {
        let area = pill(scene, room, badge.text, theme::ACCENT, theme::BAR);
        badge.action.inspect(|&action| _ = scene.target(area, Target::Action(action)));
    }
}

fn lay_out_standing(scene: &mut Scene, room: &mut Rect, status: &Status) {
    let Some(standing) = &status.standing else { return };
    let paper = if standing.is_won { theme::SELECTION } else { theme::EDGE };
    let text = standing.to_string();
    if !text.is_empty() {
        pill(scene, room, &text, paper, theme::TEXT);
    }
}

/// A word on a rounded ground, cut off the right of the room.
fn pill(scene: &mut Scene, room: &mut Rect, text: &str, paper: Rgb, ink: Rgb) -> Rect {
    let area = room.cut_right(scene.fonts.width(Face::Small, text) + scene.px(16));
    room.cut_right(scene.px(8));
    let ground = area.centre(area.width, scene.px(18));
    scene.tint(ground, ground.height, paper, OPAQUE);
    scene.write_centred(area, text, Face::Small, ink);
    area
}

/// A notice that is too long for the room is shown a line at a time.
fn lay_out_notice(scene: &mut Scene, mut room: Rect, notice: &Notice) {
    let width = room.width - scene.fonts.width(Face::Small, " …");
    let lines = scene.fonts.wrapped(Face::Small, &notice.text, width);
    let index = ((notice.age * lines.len() as f32) as usize).min(lines.len() - 1);
    let more = if index + 1 < lines.len() { " …" } else { "" };
    scene.write(&mut room, &format!("{}{more}", lines[index]), Face::Small, theme::ACCENT);
    if let Some(share) = notice.progress {
        room.cut_left(scene.px(GAP));
        let strip = room.cut_left(scene.px(220));
        let track = strip.centre(strip.width, scene.px(6));
        scene.fill_rounded(track, theme::EDGE);
        scene.fill_rounded(
            Rect { width: (track.width as f32 * share) as i32, ..track },
            theme::ACCENT,
        );
    }
}
