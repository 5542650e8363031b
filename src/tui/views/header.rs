//! The top row: the name, the tabs and the game in play. It keeps the tabs when room is short.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Tabs, Widget};

use crate::game::Choice;
use crate::store::Kind;
use crate::text::{self, Notation, setup};
use crate::tui::screens::GameScreen;
use crate::tui::theme::Theme;
use crate::tui::widgets::cells;

const NAME: &str = " numguess  ";

/// The program's name, a tab for each view, and as much of the game's title as fits.
pub struct Header {
    /// The spaces are part of a tab's title, so that the highlight covers them.
    tabs: Vec<String>,
    selected: Option<usize>,
    /// From the longest to the shortest. The first that fits is shown.
    titles: Vec<String>,
    theme: Theme,
}

impl Header {
    pub fn for_game(screen: &GameScreen, theme: Theme) -> Self {
        let session = screen.session();
        let view = screen.view();
        let settings = session.settings();
        let views = session.profile().views;
        let game = setup::title(Kind::of(settings), Notation::Screen);
        let mode = session.profile().title;
        let number = text::grouped(session.round_number());
        let numbered = |title: &str| format!("{title} · round {number}");
        let titles = match settings.daily {
            Some(today) => {
                let name = Choice::Daily.words().0;
                let range = text::range(today.range());
                let day = format!("{name} · {}", today.date);
                vec![format!("{day} · {range}"), day, name.into()]
            }
            None if screen.shows_round_numbers => {
                let round = format!("Round {number}");
                vec![numbered(&game), numbered(mode), round, format!("#{number}")]
            }
            None => vec![game, mode.into()],
        };
        let tabs = views.iter().map(|view| format!(" {view} ")).collect();
        let selected = views.iter().position(|&other| other == view);
        Self { tabs, selected, titles, theme }
    }

    pub fn for_practice(theme: Theme) -> Self {
        Self { tabs: vec![" Practice ".into()], selected: Some(0), titles: Vec::new(), theme }
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let tabs_width = cells(self.tabs.iter().map(String::len).sum());
        let name_width = if self.theme.is_roomy { cells(NAME.len()) } else { 0 };
        let [name, tabs, title] =
            area.layout(&Layout::horizontal([Length(name_width), Length(tabs_width), Fill(1)]));

        Span::styled(NAME, self.theme.accent().bold()).render(name, buf);
        Tabs::new(self.tabs)
            .select(self.selected)
            .highlight_style(self.theme.selected())
            .padding("", "")
            .divider("")
            .render(tabs, buf);
        let mut titles =
            self.titles.into_iter().map(|title| Line::from(title + " ").right_aligned());
        titles.find(|line| line.width() < title.width.into()).render(title, buf);
    }
}
