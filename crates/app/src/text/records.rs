//! What is said about game records: their faults, what a format leaves out, and lists of them.

use sanban_core::{Format, GameKind, Omission, Record, RecordError, RecordErrorKind};

use super::{Lang, quoted};

messages! {
    in_game(number: usize, cause: &str) => "game {number}: {cause}", "{number}局目: {cause}";
    unreadable_input(cause: &str) => "it cannot be read: {cause}", "読み込めません: {cause}";
    unknown_encoding(name: &str) =>
        "\"{name}\" is not an encoding. Use one such as utf-8, utf-16le, shift_jis, gb2312 or latin1",
        "「{name}」という文字コードはありません。utf-8、utf-16le、shift_jis、gb2312、latin1 などを指定してください";
    no_game_found() =>
        "no game was found. Sanban reads moves, Othello boards, GGF, PGN, SGF, WTHOR, PSQ, RenLib, RenjuNet XML and JSON",
        "棋譜が見つかりません。読めるのは、着手の列、オセロの盤面、GGF、PGN、SGF、WTHOR、PSQ、RenLib、RenjuNet の XML、JSON です";
    is_name_file() =>
        "it is a WTHOR list of names. Open a .wtb file beside it, and the names are taken from here",
        "WTHOR の名前の一覧です。同じフォルダーの .wtb ファイルを開くと、ここから名前を読み込みます";
    foreign_number(mark: &str) =>
        "{mark} is not the number of Othello or Gomoku, and may be Go. If it is one of ours, name it first, as othello or gomoku",
        "{mark} はオセロや五目並べの番号ではなく、囲碁の棋譜かもしれません。オセロか五目並べなら、先に othello または gomoku を指定してください";
    past_limit(limit: &str) => "it is longer than the limit of {limit}", "上限の {limit} を超えています";
    too_deep(most: usize) => "it has more than {most} nested variations", "変化の入れ子が上限の{most}を超えています";
    too_many_moves(most: usize) => "it has more than {most} moves", "着手の数が上限の{most}を超えています";
    unexpected_text(text: &str) => "the syntax is broken at \"{text}\"", "「{text}」の書式が正しくありません";
    cut_short() => "it is damaged: the game is cut short", "内容が壊れています: 棋譜が途中で切れています";
    variant_not_played(name: &str) => "it is {name}, which Sanban does not play", "Sanban が対応していない種類の対局です（{name}）";
    edited_in_play() =>
        "pieces are added or removed after the first move, which only a starting position may do",
        "対局の途中で石が追加または削除されています（石を並べられるのは開始局面だけです）";
    out_of_turn() => "It is the other side's turn.", "手番が違います。";
    or_other_rule(cause: &str) =>
        "{cause} Under another rule, give --rule standard or --rule renju.",
        "{cause}別のルールの対局なら、--rule standard または --rule renju を指定してください。";
    or_rule_option(cause: &str) => "{cause}; --rule names another", "{cause}。--rule で指定できます";
    or_encoding_option(cause: &str) =>
        "{cause}. Name the encoding with --encoding, such as shift_jis, gbk, big5, latin1 or utf-16le",
        "{cause}。--encoding で文字コード（shift_jis、gbk、big5、latin1、utf-16le など）を指定してください";
    field_is_wrong(field: &str) => "{field} is missing or wrong", "項目 {field} がないか、値が正しくありません";
    two_lists() =>
        "A slash may set Black's stones apart from White's. Write Black: and White: before the lists, or remove it from moves.",
        "スラッシュは黒と白の石の区切りかもしれません。石の配置なら 黒: と 白: を付け、着手の列ならスラッシュを除いてください。";
    skipped_rule(name: &str, rule: &str) =>
        "the text mentions {name}, but {rule} is used",
        "文中に {name} とありますが、{rule}として読みました";
    other_json() => "it is JSON, but not a record of a game", "JSON ですが、棋譜ではありません";
    not_in_encoding(name: &str) =>
        "it is not text in {name}",
        "{name} のテキストではありません";
    board_not_for_two() =>
        "a printed board is read only for two players; --json prints any game in full",
        "テキストの盤面図を読み込めるのは2人の対局だけです。--json ならどの対局も完全に出力できます";
    hexadecimal(text: &str) =>
        "\"{text}\" looks like points in hexadecimal, which programs number in different ways. Write them as h8 i9",
        "「{text}」は16進数の座標のようですが、数え方がプログラムごとに違うため読めません。h8 i9 のように書いてください";

    wrong_encoding(name: &str) =>
        "some text is not {name}, so names and comments that would be garbled are left out",
        "{name} として読めない文字があるため、文字化けする名前やコメントを省きました";
    stale_encoding(name: &str) =>
        "the file says that it is {name}, but it is UTF-8 and was read so",
        "{name} と宣言されていますが、内容は UTF-8 なので UTF-8 として読みました";
    skipped_result(text: &str) =>
        "\"{text}\" may tell the result, but was not read as one",
        "「{text}」は結果かもしれませんが、結果としては読みませんでした";
    two_results(text: &str) =>
        "the moves end with {text}, but the Result tag, which is used, says otherwise",
        "着手の最後には {text} とありますが、Result タグと食い違います。タグに従います";
    unknown_rule(text: &str, rule: &str) =>
        "\"{text}\" is no rule of winning that Sanban knows, so {rule} is used",
        "「{text}」からは勝敗のルールが分からないため、{rule}として読みました";
    rule_decides(rule: &str) =>
        "no rule is named, so {rule} is used, and the game would not end so under every rule",
        "ルールの指定がないため{rule}として読みましたが、ルールによって結果が変わります";
    foul_unclaimed(point: &str) =>
        "White did not claim the foul at {point}, and play went on",
        "{point} は禁手ですが、白が指摘せずに対局が続いています";
    lost_by_illegal_move(point: &str) =>
        "the last move, {point}, is on a point that was taken, and loses the game",
        "最後の着手 {point} はすでに石のある点で、反則負けです";
    unknown_properties(keys: &str) =>
        "these properties hold points but are not known, so any stones that they place are missing: {keys}",
        "座標を含む未知のプロパティがあり、そこで置かれた石は盤上にありません: {keys}";
    side_assumed(side: &str) =>
        "the board has no side to move; by the count of discs it is {side}, unless someone has passed",
        "手番の記載がありません。パスがなかったものとして、石の数から{side}の番としました";
    may_be_several_games() =>
        "the lines are read as one game, since together they end in a win. If each is a game, number its moves from 1",
        "続けて読むと勝負がつくため、複数の行を1局として読みました。1行が1局なら、各行に1から手数を付けてください";
    result_differs(recorded: &str, board: &str) =>
        "the file gives the result as {recorded}, but the board gives {board}, which is used",
        "記録された結果は {recorded} ですが、盤面では {board} です。盤面に従います";
    result_unreached(recorded: &str) =>
        "the file gives the result as {recorded}, but the moves stop before the end of the game",
        "記録された結果は {recorded} ですが、棋譜は終局の前で止まっています";
    rule_guessed(rule: &str) =>
        "the file names no rule, and its moves are legal under {rule}, which is used",
        "ルールの記載がないため、着手と矛盾しない{rule}として読みました";
    skipped_move(text: &str) =>
        "{text} stands among words, and was not read as a move",
        "{text} は文中にあるため、着手としては読みませんでした";
    may_be_one_game() =>
        "each line is read as a game. If they are one game, put it on one line or number its moves",
        "1行を1局として読みました。全体で1局なら、1行にまとめるか手数を付けてください";
    variation_cut(cause: &str) => "a variation is dropped from here on: {cause}", "変化の途中から先を省きました: {cause}";
    more_warnings(count: usize) => "further warnings not shown: {count}", "ほかに{count}件の警告があります";

    cannot_hold_game(format: &str, game: &str, size: u8, seats: u16) =>
        "{format} cannot hold {game} on size {size} for {seats} seat{s}; JSON holds every game" by seats,
        "{format} 形式では、この{game}（大きさ{size}、{seats}人）を保存できません。JSON ならどの対局も保存できます";
    cannot_hold(format: &str, what: &str) =>
        "{format} cannot hold {what}; JSON holds every game",
        "{format} 形式では{what}を保存できません。JSON ならどの対局も保存できます";
    plain_text() => "text", "テキスト";
    set_up_game() => "a game from a set-up position", "途中の局面から始まる対局";
    game_with_pass() => "a game with a pass", "パスのある対局";
    game_without_moves() => "a game without moves", "着手のない対局";
    one_game_only(format: &str) =>
        "{format} holds one game, and there are more: choose one with --pick N (--list numbers them)",
        "{format} 形式に入るのは1局だけです。--pick N で1局を選んでください（番号は --list で確認できます）";
    left_out(format: &str, what: &str) => "{format} cannot hold {what}", "{format} 形式には{what}を保存できません";
    in_games(warning: &str, count: usize) => "{warning} ({count} games)", "{warning}（{count}局）";
    lost_names() => "the players' names in full", "対局者名（またはその一部）";
    lost_details() => "all of the event, date, place, round, ratings and name of the rule", "大会名、日付、場所、回戦、レーティング、ルール名の一部";
    lost_rules() => "the rules, so give the same options to read it again", "ルール（読み込むときは同じオプションが必要です）";
    lost_swap2() => "the swaps and offers of the opening rule", "開局規定による交替や5手目の提示";
    lost_ending() => "how the game ended, or that it has not", "終局の理由や、終局していないこと";
    lost_comments() => "comments", "コメント";
    lost_labels() => "labels and marks on points", "盤上のラベルや印";
    lost_variations() => "variations", "変化";
    lost_set_moves() => "which opening moves were set", "どこまでが指定された序盤手順か";
    lost_times() => "clocks and times", "持ち時間や消費時間";
    lost_answers() => "the answers to a problem", "問題の解答";
    lost_evaluations() => "the evaluations of moves", "着手の評価値";
    lost_properties() => "the tags and properties that only the source's format has", "元の形式だけにあるタグやプロパティ";
    cannot_write(path: &str) => "cannot write {path}", "{path} に書き込めません";
    would_overwrite(path: &str) =>
        "{path} is part of the input, and is left as it is: give -o another name",
        "{path} は入力に使っているため上書きしません。-o に別の名前を指定してください";
    names_in_the_way(path: &str) =>
        "{path} would name the players of other games too, so nothing is written: give -o another name",
        "{path} はほかの棋譜の名前の一覧としても使われるため、書き込みません。-o に別の名前を指定してください";
    which_format() =>
        "give the format, as --to FORMAT or by the ending of -o FILE",
        "形式を --to FORMAT、または -o FILE の拡張子で指定してください";
    not_on_terminal(format: &str) => "{format} is not text: give -o FILE, or a pipe", "{format} はテキストではありません。-o FILE かパイプを使ってください";
    games_not_written(count: usize) => "games that could not be written: {count}", "書き出せなかった対局: {count}局";

    no_such_game(number: usize, count: usize) =>
        "there is no game {number}: the last is {count}",
        "{number}局目はありません（全{count}局です）";
    no_game_by(name: &str) => "no game has a player named \"{name}\"", "「{name}」の対局はありません";
    no_names_in_input() =>
        "no game names its players (WTHOR needs its .JOU file in the same folder)",
        "対局者名のある対局がありません（WTHOR では同じフォルダーに .JOU ファイルが必要です）";
    moves_long(count: usize) => "{count} move{s}" by count, "{count}手";
}

impl Lang {
    pub fn too_large(self, bytes: u64) -> String {
        let limit = if bytes >> 20 > 0 {
            format!("{} MB", bytes >> 20)
        } else {
            format!("{} KB", bytes >> 10)
        };
        self.past_limit(&limit)
    }

    pub fn format_name(self, format: Format) -> String {
        match format {
            Format::Text => self.plain_text(),
            Format::RenLib => "RenLib".to_owned(),
            _ => format.to_string().to_ascii_uppercase(),
        }
    }

    /// `cause` is serde's, which is English and names the field first or in backticks.
    fn wrong_field(self, cause: &str) -> String {
        let field = cause.split_once(": ").map(|(path, _)| path).or(cause.split('`').nth(1));
        self.either(cause.to_owned(), self.field_is_wrong(field.unwrap_or(cause)))
    }

    /// Where and why a record cannot be read.
    pub fn record_error(self, error: &RecordError) -> String {
        let text = &quoted(error.text());
        let cause = match error.kind() {
            RecordErrorKind::Io(kind) => {
                self.unreadable_input(self.io_reason(kind).as_ref().unwrap_or(text))
            }
            RecordErrorKind::UnknownEncoding => self.unknown_encoding(text),
            RecordErrorKind::Empty => self.no_game(),
            RecordErrorKind::NoGame => self.no_game_found(),
            RecordErrorKind::NameFile => self.is_name_file(),
            RecordErrorKind::WhichGame if text.is_empty() => self.name_the_game(),
            RecordErrorKind::WhichGame => self.foreign_number(text),
            RecordErrorKind::TooLarge(bytes) => self.too_large(bytes),
            RecordErrorKind::TooDeep(most) => self.too_deep(most),
            RecordErrorKind::TooManyMoves(most) => self.too_many_moves(most),
            RecordErrorKind::Syntax => self.damaged(&self.unexpected_text(text)),
            RecordErrorKind::BadField => self.damaged(&self.wrong_field(error.text())),
            RecordErrorKind::Truncated => self.cut_short(),
            RecordErrorKind::NewerVersion { found, known, .. } => self.newer_save(found, known),
            RecordErrorKind::OtherVariant => self.variant_not_played(text),
            RecordErrorKind::Rules(error) => self.rules_error(error),
            RecordErrorKind::BadStart => self.impossible_start(),
            RecordErrorKind::CellCount(count) => self.wrong_cell_count(count),
            RecordErrorKind::BadCell => self.not_a_cell(text),
            RecordErrorKind::NoSide => self.no_side_to_move(),
            RecordErrorKind::BadAnswer => self.not_an_answer(text),
            RecordErrorKind::BoardEdited => self.edited_in_play(),
            RecordErrorKind::Move(cause) => self.move_error(cause),
            RecordErrorKind::OutOfTurn => self.out_of_turn(),
            RecordErrorKind::BadEncoding => self.wrong_encoding(text),
            RecordErrorKind::TwoLists => self.two_lists(),
            RecordErrorKind::OtherJson => self.other_json(),
            RecordErrorKind::WrongEncoding => self.not_in_encoding(text),
            RecordErrorKind::NotTwoSeats => self.board_not_for_two(),
            RecordErrorKind::Hexadecimal => self.hexadecimal(text),
            RecordErrorKind::StaleEncoding => self.stale_encoding(text),
            RecordErrorKind::ResultSkipped => self.skipped_result(text),
            RecordErrorKind::TwoResults => self.two_results(text),
            RecordErrorKind::FoulUnclaimed => self.foul_unclaimed(text),
            RecordErrorKind::LostByIllegalMove => self.lost_by_illegal_move(text),
            RecordErrorKind::UnknownProperties => self.unknown_properties(text),
            RecordErrorKind::MayBeSeveralGames => self.may_be_several_games(),
            RecordErrorKind::MoveSkipped => self.skipped_move(text),
            RecordErrorKind::MayBeOneGame => self.may_be_one_game(),
            kind => kind.to_string(),
        };
        let cause =
            error.move_number().map_or(cause.clone(), |number| self.bad_move(number, text, &cause));
        error.line().map_or(cause.clone(), |line| self.on_line(line, &cause))
    }

    pub fn record_warning(self, warning: &RecordError, record: &Record) -> String {
        let game = record.game();
        let rule = &self.rule_name(game.rules().gomoku_rule().unwrap_or_default());
        match (warning.kind(), game.outcome().and(record.result())) {
            (RecordErrorKind::ResultDiffers, Some(board)) => {
                self.result_differs(warning.text(), &board)
            }
            (RecordErrorKind::ResultDiffers, None) => self.result_unreached(warning.text()),
            (RecordErrorKind::RuleGuessed, _) => self.rule_guessed(rule),
            (RecordErrorKind::RuleSkipped, _) => self.skipped_rule(warning.text(), rule),
            (RecordErrorKind::RuleDecides, _) => self.rule_decides(rule),
            (RecordErrorKind::UnknownRule, _) => self.unknown_rule(&quoted(warning.text()), rule),
            (RecordErrorKind::SideAssumed, _) => {
                self.side_assumed(&self.side(game.start(), game.start().turn()))
            }
            _ if warning.move_number().is_some() => self.variation_cut(&self.record_error(warning)),
            _ => self.record_error(warning),
        }
    }

    /// Why `record` cannot be written in `format`.
    pub fn write_error(self, error: &RecordError, format: Format, record: &Record) -> String {
        let format = &self.format_name(format);
        let rules = record.game().rules();
        let game = &self.game_name(rules.kind());
        match error.kind() {
            RecordErrorKind::CannotHoldGame if rules.kind() == GameKind::Hounds => {
                self.cannot_hold(format, game)
            }
            RecordErrorKind::CannotHoldGame => {
                self.cannot_hold_game(format, game, rules.size(), rules.seats())
            }
            RecordErrorKind::CannotHoldStart => self.cannot_hold(format, &self.set_up_game()),
            RecordErrorKind::CannotHoldPass => self.cannot_hold(format, &self.game_with_pass()),
            RecordErrorKind::CannotHoldEmpty => {
                self.cannot_hold(format, &self.game_without_moves())
            }
            RecordErrorKind::OneGameOnly => self.one_game_only(format),
            _ => self.record_error(error),
        }
    }

    pub fn omission(self, omission: Omission, format: Format) -> String {
        let what = match omission {
            Omission::Names => self.lost_names(),
            Omission::Rules => self.lost_rules(),
            Omission::Swap2 => self.lost_swap2(),
            Omission::Ending => self.lost_ending(),
            Omission::Comments => self.lost_comments(),
            Omission::Labels => self.lost_labels(),
            Omission::Variations => self.lost_variations(),
            Omission::PresetMoves => self.lost_set_moves(),
            Omission::Times => self.lost_times(),
            Omission::Answers => self.lost_answers(),
            Omission::Evaluations => self.lost_evaluations(),
            Omission::Properties => self.lost_properties(),
            _ => self.lost_details(),
        };
        self.left_out(&self.format_name(format), &what)
    }

    /// Who played, if the record tells.
    pub fn record_players(self, record: &Record) -> Option<String> {
        let names: Vec<_> =
            record.game().rules().all_seats().map(|seat| record.name(seat)).collect();
        let shown: Vec<_> = names.iter().map(|name| quoted(name.unwrap_or("?"))).collect();
        names.iter().any(Option::is_some).then(|| match &shown[..] {
            [first, second] => self.versus(first, second),
            _ => quoted(&shown.join(", ")),
        })
    }

    /// A record in one line: who played, the result or else the length, and where and when.
    pub fn record_summary(self, record: &Record) -> String {
        let game = record.game();
        let players =
            self.record_players(record).unwrap_or_else(|| self.game_name(game.rules().kind()));
        let result = record.result().unwrap_or_else(|| self.moves_long(game.moves().len()));
        let occasion = [record.event(), record.date()].into_iter().flatten().map(quoted);
        [players, result].into_iter().chain(occasion).collect::<Vec<_>>().join("  ")
    }
}
