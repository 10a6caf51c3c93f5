//! What is said about saved games, records and settings.

messages! {
    not_saved(cause: &str) =>
        "The game cannot be saved, but play goes on ({cause}).",
        "対局を保存できませんが、このまま続けられます（{cause}）。";
    saved_for_resume() =>
        "The game is saved. Continue it with: sanban resume",
        "対局を保存しました。続きは sanban resume で再開できます。";
    nothing_to_resume() =>
        "there is no unfinished game to resume (one that is open in another copy does not count)",
        "再開できる対局がありません（ほかの Sanban で開いている対局は除きます）";
    no_such_save(number: usize, count: usize) =>
        "there is no saved game {number}: sanban resume --list shows {count}",
        "{number}番の対局はありません（sanban resume --list に出るのは{count}局です）";
    other_saves() =>
        "sanban resume --list shows the other saved games.",
        "ほかの対局は sanban resume --list で確認できます。";
    open_elsewhere(path: &str) =>
        "{path} is in use by another copy of Sanban",
        "{path} はほかの Sanban が使っています";
    left_as_it_is(path: &str, cause: &str) =>
        "{path} is left as it is: {cause}",
        "{path} は変更せずに残してあります: {cause}";
    damaged(cause: &str) => "it is damaged: {cause}", "内容が壊れています: {cause}";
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
        "the options give other rules than the file's game was played by",
        "オプションのルールが、ファイルの対局のルールと違います";
    several_games(count: usize) => "it holds {count} games, and only one can be played", "対局が{count}局入っていますが、続きを打てるのは1局だけです";
    program_not_run(player: &str) =>
        "a file cannot start a program, so level3 sits in for {player}; name it with --players to play it",
        "ファイルからプログラムは起動しないため、{player} の代わりに level3 が打ちます。使うには --players で指定してください";

    broken_settings(path: &str, cause: &str) =>
        "the settings in {path} are not used, and the file is left as it is: {cause}",
        "設定ファイル {path} に誤りがあるため、使わずにそのまま残します: {cause}";
    settings_not_saved(cause: &str) => "The settings cannot be saved ({cause}).", "設定を保存できません（{cause}）。";
}
