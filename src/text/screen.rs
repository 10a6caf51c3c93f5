//! The labels of the full screen during a game.

messages! {
    undo() => "Undo", "待った";
    redo() => "Redo", "進める";
    hint() => "Hint", "ヒント";
    pass_action() => "Pass", "パス";
    swap() => "Swap", "swap（黒を持つ）";
    add_two() => "Add two", "add（2つ足す）";
    resign() => "Resign", "投了";
    rematch() => "Rematch", "再戦";
    pause() => "Pause", "一時停止";
    unpause() => "Resume", "再開";
    play_here() => "Play", "決定";
    seats_key() => "Seats", "交代";
    menu() => "Menu", "メニュー";
    keys() => "Keys", "操作";
    quit() => "Quit", "終了";
    confirm() => "OK", "決定";

    back_to_game() => "Back to the game", "対局に戻る";
    change_seats() => "Change who plays", "対局者を交代する";
    main_menu() => "Main menu", "メインメニュー";
    moves_heading() => "Moves", "棋譜";
    pick_a_hound() => "Pick a hound first.", "先に、動かす猟犬を選んでください。";
    window_too_small() => "The window is too small. q quits.", "画面が小さすぎます。q で終了します。";

    resign_again() => "Press x again to resign.", "投了するには、もう一度 x を押してください。";
    hound_picked(number: u8) => "Hound {number}: choose a point", "猟犬{number}の行き先を選んでください";

    key_list() =>
        "Arrows, h j k l\tMove the cursor; it wraps at the edges\n\
         Tab\tGo to the next legal move\n\
         Enter, Space\tPlay here, or pick a hound; so does a click\n\
         f5 Enter\tType a point as its column is labelled: f5, Q10\n\
         u / y\tUndo / redo\n\
         v\tHint\n\
         .  =  +\tPass (Renju); swap, add two (Swap2)\n\
         x x\tResign\n\
         r\tRematch, once the game is over\n\
         w\tChange who plays each seat\n\
         z\tPause the clocks and the computers\n\
         PgUp, PgDn\tScroll the moves\n\
         :\tType a command, such as :seat 2 level7\n\
         Esc\tMenu\n\
         q, Ctrl-C\tQuit; the game is saved\n\
         \n\
         On small stones\t[cursor]  (last move)  <hint>  =winning line=",
        "矢印、h j k l\tカーソルを動かす（端まで行くと反対側へ）\n\
         Tab\t次の打てる場所へ\n\
         Enter、Space\tここに打つ、猟犬を選ぶ（クリックでも可）\n\
         f5 Enter\t座標で打つ（大文字の列は Q10 のように大文字で）\n\
         u / y\t待った / 戻した手を進める\n\
         v\tヒント\n\
         .  =  +\tパス（連珠）、黒を持つ、2つ足す（Swap2）\n\
         x x\t投了\n\
         r\t再戦（終局後）\n\
         w\t対局者を交代する\n\
         z\t時計とコンピューターを一時停止\n\
         PgUp、PgDn\t棋譜をスクロール\n\
         :\tコマンドを入力（例 :seat 2 level7）\n\
         Esc\tメニュー\n\
         q、Ctrl-C\t終了（対局は保存されます）\n\
         \n\
         小さい石の印\t[カーソル]  (直前の手)  <ヒント>  =五連=";
}
