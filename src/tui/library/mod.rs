//! The library on the full screen: one list of filters, of the moves from a position, and of games.

mod draw;

use sanban_api::Home;
use sanban_api::library::{Opened, engine_values, open_record, trouble};
use sanban_app::text::quoted;
use sanban_core::{Colour, Engine, Game, GameKind, GomokuRule, Move, Rules};
use sanban_library::{Explored, Filter, GameId, Library};

use super::context::{Context, Leave};
use super::key::Key;
use super::list::turn;
use super::long_list::LongList;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Player,
    Side,
    Board,
    Move(Move),
    Game(GameId),
}

/// What is yet to be worked out. Typing comes first, and the engine's values after the list is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pending {
    Search,
    Drawing,
    Values,
    Nothing,
}

pub struct LibraryScreen {
    library: Library,
    filter: Filter,
    /// The position that is explored.
    game: Option<Game>,
    explored: Explored,
    values: Vec<Option<String>>,
    novelty: Option<String>,
    items: Vec<Item>,
    pending: Pending,
    list: LongList,
}

/// The rows before the first move or game.
const FILTERS: [Item; 3] = [Item::Board, Item::Player, Item::Side];

impl LibraryScreen {
    /// Leaves a warning if there is no library to be had.
    pub fn open(game: Option<Game>, context: &mut Context) -> Option<Self> {
        let library = context.store().library(context.lang());
        let mut screen = Self {
            library: context.or_warn(library)?,
            filter: Filter::default(),
            game,
            explored: Explored::default(),
            values: Vec::new(),
            novelty: None,
            items: Vec::new(),
            pending: Pending::Search,
            list: LongList::default(),
        };
        screen.list.selected = FILTERS.len();
        screen.search(context);
        Some(screen)
    }

    /// Takes in what has been saved since it was last shown.
    pub fn reopen(self, context: &mut Context) -> Option<Self> {
        let library = context.store().library(context.lang()).ok()?;
        Some(Self { library, pending: Pending::Search, ..self })
    }

    pub const fn is_busy(&self) -> bool {
        !matches!(self.pending, Pending::Nothing)
    }

    pub fn advance(&mut self, context: &mut Context) {
        match (self.pending, &self.game) {
            (Pending::Search, _) => self.search(context),
            (Pending::Values, Some(game)) => {
                self.values = engine_values(&mut Engine::new(), game.position(), &self.explored);
                self.pending = Pending::Nothing;
            }
            (Pending::Values, None) => self.pending = Pending::Nothing,
            (Pending::Drawing | Pending::Nothing, _) => {}
        }
    }

    fn search(&mut self, context: &mut Context) {
        (self.explored, self.values, self.novelty) = Default::default();
        (self.items, self.pending) = (FILTERS.into(), Pending::Drawing);
        let mut find = || {
            if let Some(game) = &self.game {
                self.explored = self.library.explore(game.position(), &self.filter)?;
                self.items.extend(self.explored.rows().into_iter().map(|row| Item::Move(row.0)));
                let known = self.library.known_plies(game, &self.filter)?;
                self.novelty = context.lang().left_known_play(game, known);
            }
            self.library.find(&self.filter, self.game.as_ref().map(Game::position))
        };
        match find() {
            Ok(games) => self.items.extend(games.into_iter().rev().map(Item::Game)),
            Err(error) => context.warning = Some(trouble(&error, context.lang())),
        }
        self.list.selected = self.list.selected.min(self.items.len() - 1);
    }

    pub fn press(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        let is_typing = matches!(key, Key::Char(_) | Key::Backspace | Key::Paste(_));
        if self.pending == Pending::Search && !is_typing {
            self.search(context);
        }
        if !matches!(key, Key::OverRow(_) | Key::OverPoint(_)) {
            context.warning = None;
        }
        self.list.press(&key, self.items.len());
        let item = self.items[self.list.selected];
        match (key, item) {
            (Key::Escape, _) => return Some(Leave::Back),
            (Key::Tab, _) => {
                let kind = std::mem::discriminant(&item);
                let is_next_part =
                    |index: &usize| std::mem::discriminant(&self.items[*index]) != kind;
                self.list.selected =
                    (self.list.selected..self.items.len()).find(is_next_part).unwrap_or(0);
            }
            (Key::Left, Item::Board | Item::Side) => self.turn(item, -1),
            (Key::Turn(_, steps), _) => self.turn(item, steps),
            (Key::Right | Key::Enter | Key::Row(_), Item::Board | Item::Side) => self.turn(item, 1),
            (Key::Left, _) => self.walk(|game| game.undo().is_some()),
            (Key::Right | Key::Enter | Key::Row(_), Item::Move(played)) => self.play(played),
            (Key::Point(point), _) => self.play(Move::Place(point)),
            (Key::Enter | Key::Row(_), Item::Game(id)) => {
                let opened = self.session(id, context);
                return context.or_warn(opened);
            }
            (Key::Backspace, _) => _ = self.typed(item).pop(),
            (Key::Char(letter), _) => self.typed(item).push(letter),
            (Key::Paste(text), _) => self.typed(item).push_str(&quoted(text.trim())),
            _ => {}
        }
        if self.pending == Pending::Search && !is_typing {
            self.search(context);
        }
        None
    }

    /// What typing changes: the player's name on its own row, and elsewhere the words.
    fn typed(&mut self, item: Item) -> &mut String {
        self.pending = Pending::Search;
        if item == Item::Player {
            return &mut self.filter.player;
        }
        self.list.selected = self.list.selected.min(FILTERS.len());
        &mut self.filter.words
    }

    fn turn(&mut self, item: Item, steps: i32) {
        if item == Item::Side {
            let sides = [None, Some(Colour::BLACK), Some(Colour::WHITE)];
            self.filter.colour = turn(sides, &self.filter.colour, steps);
        } else {
            let gomoku = GomokuRule::ALL.iter().map(|&rule| Rules::gomoku(15, rule, 2).ok());
            let boards = [None, Some(Rules::usual(GameKind::Othello))].into_iter().chain(gomoku);
            self.game =
                turn(boards, &self.game.as_ref().map(|it| *it.rules()), steps).map(Game::new);
        }
        self.pending = Pending::Search;
    }

    fn play(&mut self, played: Move) {
        self.walk(|game| game.referee(played).is_ok());
    }

    fn walk(&mut self, change: impl FnOnce(&mut Game) -> bool) {
        if self.game.as_mut().is_some_and(change) {
            (self.pending, self.list.selected) = (Pending::Search, FILTERS.len());
        }
    }

    fn session(&self, id: GameId, context: &Context) -> Result<Leave, String> {
        let (store, lang) = (context.store(), context.lang());
        Ok(match open_record(store, &self.library, id, lang)? {
            Opened::Saved(saved) => Leave::to_session(store.resume(&store.path(&saved), lang)?),
            Opened::New(session) => context.open_new(*session),
        })
    }
}

#[cfg(test)]
mod tests {
    use sanban_api::Home;
    use sanban_app::text::Lang;
    use sanban_core::{GameKind, Record, Rules};

    use crate::tui::key::Key;
    use crate::tui::testing::{LOOKS, Screen, USUAL, with_screen};

    fn fill(screen: &Screen) {
        let mut library = screen.store.library(Lang::En).unwrap();
        let mut import = library.import();
        for (black, moves) in [("Émile", "f5 d6 c3 1-0"), ("Bo", "d3 c5 0-1"), ("Cy", "f5 f6 0-1")]
        {
            let text = format!("[Black \"{black}\"][White \"Di\"]\n1. {moves}");
            import.add(Record::read(text.as_bytes()).unwrap()).unwrap();
        }
        import.finish().unwrap();
    }

    #[test]
    fn a_position_is_explored_and_a_game_opened_from_the_list_leads_back_to_it() {
        with_screen(Lang::En, LOOKS[4], |screen| {
            fill(screen);
            screen.open(Rules::usual(GameKind::Othello), "f5");
            screen.keys(":analyse\n:explore\n");
            screen.shows("3 found");
            screen.shows("d6        2    50%    0%    50%");
            screen.keys("\n");
            screen.shows("2 found");
            screen.app.press(Key::Left);
            screen.keys("ｅｍｉ\t");
            screen.shows("1 found");
            screen.keys("\n");
            screen.shows("Move 3 of 3");
            screen.keys("\x1b");
            screen.app.press(Key::Up);
            screen.app.press(Key::Up);
            screen.keys("\n");
            screen.shows("1 found");
            for size in [(24, 8), (40, 12), USUAL, (200, 60)] {
                assert!(screen.text(size).contains("Library"));
            }
        });
    }
}
