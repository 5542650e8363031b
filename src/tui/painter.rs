//! Puts the app on the terminal: a whole frame, or only the row that is being typed in.

use std::mem::ManuallyDrop;

use ratatui::Terminal;
use ratatui::backend::Backend;
use ratatui::buffer::Buffer;

use super::app::App;
use super::theme::Charset;
use super::ui;

pub struct Painter<B: Backend> {
    /// Never dropped: that would print, and so panic, if the terminal has gone.
    terminal: ManuallyDrop<Terminal<B>>,
    charset: Charset,
    entry: Option<EntryRow>,
}

/// The cells of the input box, which `paint_entry` changes behind the `Terminal`'s back.
struct EntryRow {
    in_last_frame: Buffer,
    on_screen: Buffer,
}

impl<B: Backend> Painter<B> {
    pub fn new(backend: B, charset: Charset) -> Result<Self, B::Error> {
        Ok(Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), charset, entry: None })
    }

    /// Paints on a blank screen, and tells the app that screen's size.
    pub fn refresh(&mut self, app: &mut App) -> Result<(), B::Error> {
        app.size = self.terminal.size()?;
        self.entry = None;
        // `Terminal::clear` would ask where the cursor is, and the reader would eat the reply.
        self.terminal.resize(app.size.into())?;
        self.paint(app)
    }

    pub fn paint(&mut self, app: &App) -> Result<(), B::Error> {
        // `Terminal` sends only what differs from its last frame, so make that frame true again.
        if let Some(EntryRow { in_last_frame, on_screen }) = self.entry.take() {
            self.terminal.backend_mut().draw(on_screen.diff_iter(&in_last_frame))?;
        }
        let mut entry_area = None;
        let frame = self.terminal.draw(|frame| {
            entry_area = ui::draw(app, frame);
            self.charset.apply(frame.buffer_mut());
        })?;
        self.entry = entry_area.map(|area| {
            let content = area.positions().map(|position| frame.buffer[position].clone()).collect();
            let row = Buffer { area, content };
            EntryRow { in_last_frame: row.clone(), on_screen: row }
        });
        Ok(())
    }

    /// Most keys change one cell, and drawing a whole frame to find it would triple their cost.
    pub fn paint_entry(&mut self, app: &App) -> Result<(), B::Error> {
        let Some(entry) = &mut self.entry else { return self.paint(app) };
        let mut row = Buffer::empty(entry.on_screen.area);
        let cursor = app.entry.render(row.area, &mut row);
        self.charset.apply(&mut row);

        let backend = self.terminal.backend_mut();
        backend.draw(entry.on_screen.diff_iter(&row))?;
        backend.set_cursor_position(cursor)?;
        entry.on_screen = row;
        backend.flush()
    }

    #[cfg(test)]
    pub fn backend(&mut self) -> &mut B {
        self.terminal.backend_mut()
    }
}
