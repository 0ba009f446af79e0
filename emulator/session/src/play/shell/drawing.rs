//! Shares out the window among the shell's parts, and keeps its pixels up to date.

use std::time::Duration;

use super::font::Fonts;
use super::rect::{Point, Rect};
use super::scene::{Scene, Shape, Target};
use super::sheet::Sheet;
use super::{Front, Shell, coach_pane, markers, menu_bar, status_line};
use crate::picture::{Canvas, Placement, Rgb, Scaler, Size, Spot};
use crate::play::Player;

/// The largest window in which the shell has its plain size, and the narrowest that holds its bar.
const PLAIN_WINDOW: (f32, f32) = (900.0, 730.0);
const NARROWEST: f32 = 560.0;
const LEAST_ZOOM: f32 = 0.7;

/// The black border around a picture that fills its room.
const BORDER: i32 = 10;

/// With no input and a still picture, the shell is laid out only this often, to spare the CPU.
const IDLE_INTERVAL: Duration = Duration::from_millis(60);

pub struct Drawing {
    canvas: Canvas,
    fonts: Fonts,
    scaler: Option<Scaler>,
    /// What is painted over the picture.
    shapes: Vec<Shape>,
    /// When that was laid out, unless there has been input since.
    laid_out: Option<Duration>,
}

impl Drawing {
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width as f32, size.height as f32);
        let growth = (width / PLAIN_WINDOW.0).min(height / PLAIN_WINDOW.1);
        let fonts = Fonts::new(growth.max((width / NARROWEST).clamp(LEAST_ZOOM, 1.0)));
        Self { canvas: Canvas::new(size), fonts, scaler: None, shapes: Vec::new(), laid_out: None }
    }

    pub fn invalidate(&mut self) {
        self.laid_out = None;
    }

    fn is_fresh(&self, player: &Player) -> bool {
        self.laid_out.is_some_and(|then| player.now() < then + IDLE_INTERVAL)
            && self.scaler.as_ref().is_some_and(|scaler| scaler.shows(player.frame()))
    }
}

impl Shell {
    /// Brings the canvas up to date for a window of this size, and says whether that changed it.
    pub fn draw(&mut self, player: &Player, size: Size) -> bool {
        if size != self.drawing.canvas.size() {
            self.drawing = Drawing::new(size);
        }
        if self.drawing.is_fresh(player) {
            return false;
        }
        self.drawing.laid_out = Some(player.now());
        let (Scene { shapes, .. }, placement) = self.lay_out(player);
        let Drawing { canvas, fonts, scaler, shapes: old_shapes, .. } = &mut self.drawing;
        scaler.take_if(|scaler| !scaler.is_for(placement, player.phosphor()));
        let is_rearranged = scaler.is_none() || shapes != *old_shapes;
        let scaler = scaler.get_or_insert_with(|| Scaler::new(placement, player.phosphor()));
        if !scaler.take(player.frame()) && !is_rearranged {
            return false;
        }
        let picture = area_of(placement);
        if is_rearranged || shapes.iter().any(|shape| shape.area().overlap(picture).is_some()) {
            canvas.rows(0, size.height).for_each(|row| row.fill(Rgb::BLACK.0));
            scaler.invalidate();
            scaler.draw(canvas);
            shapes.iter().for_each(|shape| shape.paint(canvas, fonts));
        } else {
            scaler.draw(canvas);
        }
        *old_shapes = shapes;
        true
    }

    pub fn canvas(&self) -> &Canvas {
        &self.drawing.canvas
    }

    /// The part of the shell at a pixel, or else the dot of the picture.
    pub(super) fn find(&mut self, point: Point, player: &Player) -> (Option<Target>, Option<Spot>) {
        let (scene, placement) = self.lay_out(player);
        let target = scene.target_at(point);
        (target, placement.spot_at(point.x, point.y).filter(|_| target.is_none()))
    }

    pub(super) fn lay_out(&mut self, player: &Player) -> (Scene<'_>, Placement) {
        self.follow_trouble(player);
        let window = Rect::of(self.drawing.canvas.size());
        let mut scene = Scene::new(&mut self.drawing.fonts, self.mouse.hovered);
        let mut room = window;
        let bar = room.cut_top(scene.px(menu_bar::HEIGHT));
        let status = player.status();
        if player.settings().status_line {
            let line = room.cut_bottom(scene.px(status_line::HEIGHT));
            status_line::lay_out(&mut scene, line, &status);
        }
        let stage = room;
        if let Some(advice) = player.advice() {
            let pane = room.cut_right(scene.px(coach_pane::WIDTH));
            coach_pane::lay_out(&mut scene, pane, &advice);
        }
        let placement = place(player, room, scene.px(BORDER));
        markers::lay_out(&mut scene, placement, &player.markers());

        let mut menus = None;
        match (&mut self.front, &mut self.failure) {
            (Some(Front::Menus(open)), _) => menus = Some(&*open),
            (Some(Front::List(list)), _) => list.lay_out(&mut scene, stage),
            (Some(Front::Deal(dialog)), _) => dialog.lay_out(&mut scene, stage),
            (Some(Front::Sheet(sheet)), _) | (None, Some(sheet)) => {
                sheet.lay_out(&mut scene, stage)
            }
            (None, None) => {}
        }
        menu_bar::lay_out(&mut scene, window, bar, menus, |scene, spare| {
            if !player.settings().status_line {
                status_line::lay_out_briefly(scene, spare, &status);
            }
        });
        (scene, placement)
    }

    fn follow_trouble(&mut self, player: &Player) {
        let trouble = player.trouble();
        self.failure.take_if(|sheet| !trouble.is_some_and(|trouble| sheet.tells_of(trouble)));
        if self.failure.is_none() {
            self.failure = trouble.cloned().map(Sheet::failure);
        }
    }
}

fn place(player: &Player, room: Rect, border: i32) -> Placement {
    let (room, fit): (_, fn(_, _) -> _) = match player.settings().whole_dots {
        true => (room, Placement::whole),
        false => {
            (room.centre(room.width - 2 * border, room.height - 2 * border), Placement::filling)
        }
    };
    let placement: Placement = fit(player.frame(), room.size());
    let (left, top) = (placement.left + room.left as usize, placement.top + room.top as usize);
    Placement { left, top, ..placement }
}

fn area_of(Placement { left, top, size, .. }: Placement) -> Rect {
    Rect { left: left as i32, top: top as i32, ..Rect::of(size) }
}
