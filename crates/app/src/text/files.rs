//! What is said about saved games, records and settings.

messages! {
    not_saved(cause: &str) =>
        "The game cannot be saved, but play goes on ({cause}).",
        "対局を保存できませんが、このまま続けられます（{cause}）。";
    copy_not_saved(cause: &str) =>
        "The file for --save cannot be written, but play goes on ({cause}).",
        "--save のファイルに書き込めませんが、このまま続けられます（{cause}）。";
    replaced_game_kept(path: &str, kept: &str) =>
        "{path} holds another game, which will be replaced; a copy is kept as {kept}",
        "{path} にある別の対局は上書きされます。控えを {kept} に残しました";
    replaced_game_not_kept(path: &str, cause: &str) =>
        "{path} holds another game, and is left as it is because no copy of it can be kept ({cause}); give --save another file",
        "{path} には別の対局があり、その控えを残せないため上書きしません（{cause}）。--save に別のファイルを指定してください";
    copy_dropped(cause: &str) =>
        "The file for --save is no longer kept up to date: {cause}",
        "--save のファイルは今後更新されません: {cause}";
    holds_another_game(path: &str) => "{path} now holds another game", "{path} には別の対局が保存されています";
    unreadable_save() => "This saved game cannot be read. Choose it to see why.", "この対局は読み込めません。選ぶと理由を表示します。";
    minutes_ago(minutes: u64) => "{minutes} min ago", "{minutes}分前";
    hours_ago(hours: u64) => "{hours} hours ago", "{hours}時間前";
    days_ago(days: u64) => "{days} days ago", "{days}日前";
    saved_for_resume() =>
        "The game is saved. Continue it with: sanban resume",
        "対局を保存しました。sanban resume で再開できます。";
    left_unsaved() => "The game's last moves could not be saved.", "この対局の最後の局面は保存できませんでした。";
    nothing_to_resume() => "there is no unfinished game to resume", "再開できる対局がありません";
    no_such_save(number: usize, count: usize) =>
        "there is no saved game {number}: sanban resume --list shows {count}",
        "{number}番の対局はありません（sanban resume --list に出るのは{count}局です）";
    other_saves() =>
        "sanban resume --list shows the other saved games.",
        "ほかの対局は sanban resume --list で確認できます。";
    open_elsewhere(path: &str) =>
        "{path} is in use by another copy of Sanban",
        "{path} はほかの Sanban が使っています";
    game_open_elsewhere(summary: &str) =>
        "this game is open in another copy of Sanban, or on a page of sanban serve: {summary}",
        "この対局は、ほかの Sanban か sanban serve のページで開かれています: {summary}";
    left_as_it_is(path: &str, cause: &str) =>
        "cannot use {path}: {cause} (the file is left as it is)",
        "{path} を使えません: {cause}（ファイルは変更していません）";
    damaged(cause: &str) => "it is damaged: {cause}", "内容が壊れています: {cause}";
    json_cut_short() => "it ends too soon", "途中で切れています";
    json_wrong_at(column: usize) => "something is wrong or missing near character {column}", "{column}文字目のあたりに誤りか不足があります";
    impossible_start() => "its starting position does not fit the board", "開始局面が盤に合いません";
    no_game() => "it is empty", "内容が空です";
    not_a_save() => "it is not a game saved by Sanban", "Sanban の対局ファイルではありません";
    newer_save(version: u64, known: u64) =>
        "it was saved by a newer Sanban, in format version {version}; this one reads up to version {known}",
        "新しい Sanban で保存されたものです（形式のバージョン{version}）。この Sanban が読めるのはバージョン{known}までです";
    bad_move(number: usize, text: &str, cause: &str) => "move {number} ({text}): {cause}", "{number}手目（{text}）: {cause}";
    on_line(number: usize, cause: &str) => "line {number}: {cause}", "{number}行目: {cause}";
    cannot_read(path: &str) => "cannot read {path}", "{path} を読み込めません";
    games_not_read(count: usize) => "games that could not be read: {count}", "読み込めなかった対局: {count}局";
    other_game(found: &str, wanted: &str) => "it holds a game of {found}, not {wanted}", "{wanted}ではなく{found}の対局です";
    other_rules() =>
        "the options do not match the rules of the game in the file",
        "オプションのルールが、ファイルの対局のルールと違います";
    several_games(path: &str) =>
        "{path} holds several games, and only one can be played: choose it with --pick N (--list numbers them)",
        "{path} には複数の対局があります。--pick N で1局を選んでください（番号は --list で確認できます）";
    only_with_from() =>
        "--list, --by, --pick and --encoding are for the file that --from names",
        "--list、--by、--pick、--encoding は、--from で指定したファイルに使うオプションです";
    program_not_run(player: &str) =>
        "a file cannot start a program, so level3 replaces {player}; use --players to bring it back",
        "ファイルからは外部プログラムを起動しないため、{player} の代わりに level3 が担当します。使うには --players で指定してください";

    broken_settings(path: &str, cause: &str) =>
        "ignoring {path}: {cause} (the file is left as it is)",
        "{path} に誤りがあるため使いません: {cause}（ファイルは変更していません）";
    setting_passed_over(key: &str, cause: &str) =>
        "{key} is passed over: {cause}",
        "{key} は読み飛ばします: {cause}";
    bad_setting(value: &str) => "it cannot be {value}", "{value} は指定できません";
    unknown_setting(key: &str) =>
        "{key} is not a setting of this version, and is passed over",
        "{key} はこのバージョンの設定にはないため、読み飛ばします";
    settings_not_saved(cause: &str) => "The settings cannot be saved ({cause}).", "設定を保存できません（{cause}）。";
}

impl super::Lang {
    /// This and the next stand in for a parser's own words, which are only in English.
    pub fn not_toml(self, cause: &str) -> String {
        self.either(cause, "TOML の書き方として正しくありません").to_owned()
    }

    pub fn bad_json(self, error: &serde_json::Error) -> String {
        match self {
            _ if error.is_eof() => self.json_cut_short(),
            Self::En => error.to_string(),
            Self::Ja => self.on_line(error.line(), &self.json_wrong_at(error.column())),
        }
    }

    pub fn ago(self, age: std::time::Duration) -> String {
        match age.as_secs() / 60 {
            minutes @ ..120 => self.minutes_ago(minutes),
            minutes @ ..2880 => self.hours_ago(minutes / 60),
            minutes => self.days_ago(minutes / 1440),
        }
    }
}
