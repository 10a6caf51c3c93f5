//! The screen that opens a record.

messages! {
    open_record() => "Open a record", "棋譜を開く";
    about_open_record() =>
        "Look through a game from a file, or one that you paste.",
        "ファイルや貼り付けた棋譜の対局を並べて調べます。";
    file_or_moves() => "File or moves: ", "ファイルか着手: ";
    how_to_open() =>
        "Choose a file, type its path, or paste a record. Moves, boards, GGF, PGN, SGF, WTHOR, PSQ, RenLib, RenjuNet XML and JSON all open.",
        "ファイルを選ぶか、パスを入力するか、棋譜を貼り付けてください。着手の列、盤面、GGF、PGN、SGF、WTHOR、PSQ、RenLib、RenjuNet の XML、JSON を開けます。";
    open_it() => "Open", "開く";
    complete_name() => "Complete", "補完";
    no_such_file() => "There is no such file.", "そのファイルはありません。";
    given_text() => "Your text", "入力された棋譜";
    ask_which_encoding() =>
        "Some names or comments in this file are not UTF-8. Choose the line that reads right.",
        "このファイルの名前やコメントは UTF-8 ではありません。正しく読める行を選んでください。";
    without_that_text() => "None of these: leave that text out", "どれでもない（その文字を省く）";
    ask_which_game() => "This record does not tell its game. Which is it?", "この棋譜からはゲームを判別できません。どのゲームですか？";
    games_listed(name: &str, shown: usize, all: usize) => "{name}: {shown} of {all}", "{name}: 全{all}局中{shown}局";
    find_games() => "Player, event or year: ", "対局者・大会・年で絞り込む: ";
    unreadable_game() => "(cannot be read)", "（読み込めません）";
    too_many_to_list(most: usize) =>
        "Only the first {most} games are listed. sanban convert --by NAME takes a player's games from all of them.",
        "一覧に出るのは最初の{most}局までです。sanban convert --by NAME なら、全体から対局者で選び出せます。";
}
