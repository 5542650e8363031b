//! The menu: the games, and each command by name, since some terminals take Ctrl keys.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, HighlightSpacing, List, ListState};

use crate::game::{Choice, Mode};
use crate::store::{Puzzle, Recorder};
use crate::text::{daily, setup};
use crate::tui::action::{Action, GameAction, OverlayAction, Screen};
use crate::tui::keymap::{self, Binding, Context};
use crate::tui::theme::{Chip, Theme};
use crate::tui::widgets::cells;

const WIDTH: u16 = 68;
const PRACTICE: Item =
    Item::Game { name: "Practice", summary: "Fill in a trace table, and have it marked." };
const LEAVE_PRACTICE: Item = Item::Command { name: "Leave practice", keys: "" };
const NAME_WIDTH: usize = "Practice  ".len();

enum Item {
    Command { name: &'static str, keys: &'static str },
    Game { name: &'static str, summary: &'static str },
    Unfinished(Puzzle),
}

/// The games and commands that were on offer when it was opened.
pub struct Menu {
    items: Vec<(Item, Action)>,
    list: ListState,
    is_lost_by_leaving: bool,
}

impl Menu {
    pub fn new(screen: Screen, contexts: &[Context], recorder: &Recorder) -> Self {
        let session = recorder.session();
        let command = |binding: &Binding| {
            (Item::Command { name: binding.menu, keys: binding.label }, binding.action())
        };
        let commands = || keymap::bindings(contexts).filter(|binding| !binding.menu.is_empty());
        let start = |choice: Choice| {
            let action = match choice {
                Choice::Mode(mode) => GameAction::Start(session.settings().for_mode(mode)),
                Choice::Daily => GameAction::StartDaily,
            };
            let (name, summary) = choice.words();
            (Item::Game { name, summary }, Action::Game(action))
        };
        let back = match screen {
            Screen::Game => "Back to the game",
            Screen::Practice => "Back to the table",
        };

        // The first item is harmless, so a stray Esc and Enter lose nothing.
        let close = Action::Overlay(OverlayAction::Close);
        let mut items = vec![(Item::Command { name: back, keys: keymap::label(close) }, close)];
        items.extend(commands().filter(|binding| binding.is_about_play()).map(command));
        items.extend(Choice::all().into_iter().map(start));
        let finish =
            |it: Puzzle| (Item::Unfinished(it), Action::Game(GameAction::FinishDaily(it.date)));
        items.extend(recorder.unfinished().map(finish));
        items.push(match screen {
            Screen::Game => (PRACTICE, Action::Show(Screen::Practice)),
            Screen::Practice => (LEAVE_PRACTICE, Action::Show(Screen::Game)),
        });
        items.extend(commands().filter(|binding| !binding.is_about_play()).map(command));
        let list = ListState::default().with_selected(Some(0));
        Self { items, list, is_lost_by_leaving: session.is_lost_by_leaving() }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        let selected = self.list.selected().unwrap_or(0);
        match action {
            Action::Overlay(OverlayAction::Move(motion)) => {
                self.list.select(Some(motion.step(selected, self.items.len())));
            }
            Action::Overlay(OverlayAction::Choose) => return Some(self.items[selected].1),
            _ => return Some(action),
        }
        None
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, theme: Theme) {
        let width = theme.inner_width(theme.popup_area(area, WIDTH, 0).width);
        let mut warning = Vec::new();
        if self.is_lost_by_leaving {
            if theme.is_roomy {
                warning.push(Line::default());
            }
            warning.extend(theme.say(Chip::Warning, setup::LEAVING, width));
        }
        let area = theme.popup_area(area, WIDTH, self.items.len() + warning.len());
        let block = theme.popup("Menu");
        frame.render_widget(Clear, area);
        frame.render_widget(&block, area);
        let parts = Layout::vertical([Fill(1), Length(cells(warning.len()))]);
        let [list, note] = block.inner(area).layout(&parts);

        let width = usize::from(width).saturating_sub(2);
        let fits = |summary: &str| NAME_WIDTH + summary.len() <= width;
        let has_summaries = Mode::ALL.iter().all(|mode| fits(mode.profile().summary));
        let row = |(item, _): &(Item, Action)| match item {
            Item::Game { name, summary } => {
                Span::styled(format!("{name:NAME_WIDTH$}"), theme.accent().bold())
                    + Span::raw(if has_summaries { summary } else { "" })
            }
            Item::Unfinished(puzzle) => {
                let finish = format!("Finish {}", daily::name(*puzzle));
                let in_full = format!("{finish}.{}", daily::stake(puzzle.streak));
                let says_it = puzzle.streak.is_some() && in_full.len() <= width;
                if says_it { in_full.into() } else { finish.into() }
            }
            Item::Command { name, keys } => {
                format!("{name:0$}{keys}", width.saturating_sub(keys.len() + 1)).into()
            }
        };
        let rows = List::new(self.items.iter().map(row))
            .highlight_symbol("► ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme.selected())
            .scroll_padding(1);
        // `List` wouldn't scroll back to fill a window that has grown.
        let last_top = self.items.len().saturating_sub(list.height.into());
        *self.list.offset_mut() = self.list.offset().min(last_top);
        frame.render_stateful_widget(rows, list, &mut self.list);
        frame.render_widget(Text::from(warning), note);
    }
}
