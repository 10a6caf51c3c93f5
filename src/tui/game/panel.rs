//! The column beside the board: the seats, what has just happened, and the moves.

use anstyle::Style;
use sanban_app::session::{SeatView, View};
use sanban_app::setup::{Theme, minutes};
use sanban_app::text::Lang;
use sanban_core::Seat;

use super::moves;
use crate::look::Look;
use crate::tui::board::{draw_stone, write_stone};
use crate::tui::canvas::{Area, Canvas};
use crate::tui::context::Context;
use crate::tui::widgets::on;

/// The rows kept for notes, so that the move list does not jump as they come and go.
const NOTE_ROWS: usize = 4;
const ROOM_FOR_CARDS: usize = 17;
/// A pointer and a stone.
const NARROWEST_SEAT: usize = 4;

pub fn draw(
    canvas: &mut Canvas,
    mut area: Area,
    view: &View,
    look: Look,
    context: &Context,
    scroll: &mut usize,
) {
    let (lang, palette) = (context.lang(), look.palette());
    if let ([first, second], true) = (&view.seats[..], area.height >= ROOM_FOR_CARDS) {
        seat_card(canvas, area.take_top(2), first, view, look);
        share_bar(canvas, area.take_top(1).inset(1, 0), view, look);
        seat_card(canvas, area.take_top(2), second, view, look);
    } else if view.seats.len() <= (area.height / 3).max(2) {
        for seat in &view.seats {
            seat_line(canvas, area.take_top(1), seat, view, look);
        }
    } else {
        let shown = crowd(canvas, &mut area, view, look, lang);
        if shown < view.seats.len() {
            let count = format!("{} ", lang.seat_count(view.seats.len()));
            canvas.write_right(&mut area.row(0), &count, palette.faint);
        }
    }
    area = area.inset(1, 0);
    area.take_top(1);

    let top = area.y;
    if let Some(warning) = &context.warning {
        canvas.paragraph(&mut area, warning, palette.alert);
    }
    if view.is_over {
        let banner = area.take_top(if area.height > 10 { 3 } else { 1 });
        canvas.fill(banner, palette.selected);
        canvas.write_centred(banner, &view.status, palette.selected);
        area.take_top(1);
    }
    if let Some(remark) = view.remark {
        let remark = remark.quoted(lang, look.theme == Theme::Retro);
        canvas.paragraph(&mut area, &remark, palette.accent);
    }
    for (index, note) in view.notes.iter().enumerate() {
        let style = if index + 1 == view.notes.len() { palette.text } else { palette.faint };
        canvas.paragraph(&mut area, note, style);
    }
    area.take_top((top + NOTE_ROWS).saturating_sub(area.y) + 1);
    moves::draw(canvas, area, view, look, lang, scroll);
}

/// Lays the ground of a seat's entry, points at it if it is the active one, and returns the ground.
pub fn seat_ground(canvas: &mut Canvas, area: &mut Area, is_active: bool, look: Look) -> Style {
    let palette = look.palette();
    let ground = if is_active { palette.card } else { palette.text };
    let pointer = if is_active { look.either("▸", ">") } else { " " };
    canvas.write(&mut area.take_left(1), pointer, palette.accent);
    canvas.fill(*area, ground);
    ground
}

fn write_clock(canvas: &mut Canvas, line: &mut Area, seat: &SeatView, look: Look, ground: Style) {
    if let Some(left) = seat.time_left {
        let style = if left.as_secs() < 10 { look.palette().alert } else { ground };
        canvas.write_right(line, &format!(" {} ", minutes(left)), on(style, ground));
    }
}

fn seat_card(canvas: &mut Canvas, mut card: Area, seat: &SeatView, view: &View, look: Look) {
    let ground = seat_ground(canvas, &mut card, view.active == Some(seat.seat), look);
    draw_stone(canvas, card.take_left(4), &view.board, look, seat.seat);
    let (mut upper, mut lower) = (card.row(0), card.row(1));
    if let Some(count) = seat.count {
        canvas.write_right(&mut upper, &format!("{count} "), on(look.palette().accent, ground));
    }
    write_clock(canvas, &mut lower, seat, look, ground);
    canvas.write(&mut upper, &format!(" {}", seat.side), ground.bold());
    canvas.write(&mut lower, &format!(" {}", seat.holder), on(look.palette().faint, ground));
}

fn seat_line(canvas: &mut Canvas, mut line: Area, seat: &SeatView, view: &View, look: Look) {
    let ground = seat_ground(canvas, &mut line, view.active == Some(seat.seat), look);
    write_stone(canvas, &mut line, &view.board, look, seat.seat);
    if let Some(count) = seat.count {
        canvas.write_right(&mut line, &format!(" {count:>2} "), on(look.palette().accent, ground));
    }
    write_clock(canvas, &mut line, seat, look, ground);
    let side =
        if view.seats.len() > 2 { format!("{:>3}", seat.seat.number()) } else { seat.side.clone() };
    canvas.write(&mut line, &format!(" {side} "), ground.bold());
    canvas.write(&mut line, &seat.holder, on(look.palette().faint, ground));
}

/// The active seat in full, and under it every seat in columns. Where even that does not fit, people
/// and those who move next come first. Tells how many seats are shown.
fn crowd(canvas: &mut Canvas, area: &mut Area, view: &View, look: Look, lang: Lang) -> usize {
    let (active, count) = (view.active.map_or(0, Seat::index), view.seats.len());
    let most_rows = (area.height / 2).max(1);
    seat_line(canvas, area.take_top(1), &view.seats[active], view, look);
    let columns = count.div_ceil(most_rows).max(2).min(area.width / NARROWEST_SEAT).max(1);
    let mut seats: Vec<_> = view.seats.iter().collect();
    seats.sort_by_key(|it| (!it.is_person, (it.seat.index() + count - active) % count));
    seats.truncate(columns * most_rows);
    seats.sort_by_key(|it| it.seat.index());
    for row in seats.chunks(columns) {
        let (mut line, width) = (area.take_top(1), area.width / columns);
        for seat in row {
            let mut cell = line.take_left(width);
            let ground = seat_ground(canvas, &mut cell, view.active == Some(seat.seat), look);
            write_stone(canvas, &mut cell, &view.board, look, seat.seat);
            let style =
                if seat.is_person { ground.bold() } else { on(look.palette().faint, ground) };
            // The start of a name says more than a number, and the start of "Level 3" says less.
            let is_named = seat.is_person && seat.holder != lang.person();
            let is_told = is_named || look.ruler.width(&seat.holder) < cell.width;
            let label = if is_told { seat.holder.clone() } else { seat.seat.to_string() };
            if is_told || label.len() < cell.width {
                canvas.write(&mut cell, &format!(" {label}"), style);
            }
        }
    }
    seats.len()
}

/// Each side's share of the discs.
fn share_bar(canvas: &mut Canvas, line: Area, view: &View, look: Look) {
    let (Some(first), Some(second)) = (view.seats[0].count, view.seats[1].count) else { return };
    if look.is_painted() {
        let split = line.x + line.width * first / (first + second).max(1);
        let (grey, white) =
            (look.depth.colour(0x4a505c, 239, None), look.black_or_white(false).colour);
        for (x, y) in line.cells() {
            let style = look.palette().text.fg_color(if x < split { grey } else { white });
            canvas.write_at(x, y, look.either("━", "╍"), style);
        }
    }
}
