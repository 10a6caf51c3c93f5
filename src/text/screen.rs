//! The labels of the full screen during a game.

messages! {
    undo() => "Undo", "待った";
    redo() => "Redo", "進める";
    hint() => "Hint", "ヒント";
    pass_action() => "Pass", "パス";
    resign() => "Resign", "投了";
    rematch() => "Rematch", "再戦";
    pause() => "Pause", "一時停止";
    unpause() => "Go on", "再開";
    play_here() => "Play", "決定";
    seats_key() => "Seats", "交代";
    menu() => "Menu", "メニュー";
    keys() => "Keys", "操作";
    quit() => "Quit", "終了";
    confirm() => "OK", "決定";

    back_to_game() => "Back to the game", "対局に戻る";
    change_seats() => "Change who plays", "担当を替える";
    main_menu() => "Main menu", "メインメニューへ";
    moves_heading() => "Moves", "棋譜";
    pick_a_hound() => "First pick the hound that is to move.", "先に、動かす猟犬を選んでください。";
    window_too_small() => "The window is too small. q quits.", "画面が小さすぎます。q で終了します。";

    key_list() =>
        "Arrows, h j k l   Move the cursor; it wraps at the edges\n\
         Tab               Go to the next legal move\n\
         Enter, Space      Play here, or pick a hound; so does a click\n\
         f5 Enter          Type a point. Where its letter is a key, use\n\
         \u{20}                 a capital: Q10\n\
         u / y             Undo / redo\n\
         v                 Hint\n\
         .                 Pass (Renju)\n\
         x                 Resign; undo takes it back\n\
         r                 Rematch, once the game is over\n\
         w                 Change who plays each seat\n\
         z                 Pause the clocks and the computers\n\
         PgUp, PgDn        Scroll the moves\n\
         :                 Type a command, such as :seat 2 level7\n\
         Esc               Menu\n\
         q, Ctrl-C         Quit; the game is saved\n\
         \n\
         [ ] cursor  ( ) last move  < > hint  = = winning line  ! forbidden",
        "矢印、h j k l     カーソルを動かす（端から反対側へ回ります）\n\
         Tab               次の打てる場所へ\n\
         Enter、Space      ここに打つ、猟犬を選ぶ（クリックでも可）\n\
         f5 Enter          座標で打つ。操作キーと重なる列は\n\
         \u{20}                 Q10 のように大文字で入力\n\
         u / y             待った / 戻した手を進める\n\
         v                 ヒント\n\
         .                 パス（連珠）\n\
         x                 投了（待ったで取り消せます）\n\
         r                 再戦（終局後）\n\
         w                 各席の担当を替える\n\
         z                 時計とコンピューターを一時停止\n\
         PgUp、PgDn        棋譜をスクロール\n\
         :                 コマンドを入力（例 :seat 2 level7）\n\
         Esc               メニュー\n\
         q、Ctrl-C         終了（対局は保存されます）\n\
         \n\
         [ ] カーソル  ( ) 直前の手  < > ヒント  = = 勝ちの列  ! 禁手";
}
