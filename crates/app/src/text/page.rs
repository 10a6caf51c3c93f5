//! The page's own labels. The page asks for one as `say("name")`, and puts any detail in place of `{}`.

use std::collections::BTreeMap;

use super::Lang;

/// Lists the messages that the page borrows from the terminal, and then declares its own.
macro_rules! labels {
    (borrowed: $($borrowed:ident),*; $($name:ident => $english:literal, $japanese:literal;)*) => {
        impl Lang {
            pub fn page_words(self) -> BTreeMap<&'static str, String> {
                let borrowed = [$((stringify!($borrowed), self.$borrowed()),)*];
                const OWN: &[[&str; 3]] = &[$([stringify!($name), $english, $japanese],)*];
                let own = OWN.iter().map(|&[name, en, ja]| (name, self.either(en, ja).to_owned()));
                own.chain(borrowed).collect()
            }
        }
    };
}

labels! {
    borrowed: backup_cut_short, host, presets, saved_games, how_to_play, start, none, undo, hint, resign, you, person, black, white,
        lessons, about_lessons, drills, puzzles, grade, any_grade, puzzle_theme, own_mistakes, accuracy, turning_point,
        to_first_move, one_move_back, one_move_on, to_last_move, previous_error, next_error,
        library, about_library, library_player, played_as, either_colour, explore, open_record, insights, reviewing_games;

    first_game => "Play a game", "しょうぶ する";
    lesson_game => "Game", "ゲーム";
    study_board => "Study board", "研究盤";
    about_study_board => "Keep variations and notes, from any position.", "好きな局面から、変化やコメントを書き残します。";
    about_drills => "Repeat openings and mistakes until they stay.", "定石とミスを、身につくまでくり返します。";
    whats_due => "What is due", "今日の練習";
    drill_opening => "Opening", "定石";
    drill_side => "Your side", "持つ側";
    tools => "Tools", "ツール";
    tools_lines => "Lines", "手順";
    tools_marks => "Marks", "印";
    tools_position => "Position", "局面";
    tools_search => "Search", "解析";
    next_moves => "Next", "次の手";
    other_moves => "Instead", "別の手";
    more_moves => "{} more here", "ほかに{}手";
    write_comment => "Comment", "コメント";
    save_comment => "Save", "保存";
    comment_too_long => "That is too long for one comment.", "1つのコメントには長すぎます。";
    mark_circle => "Circle", "丸";
    mark_cross => "Cross", "バツ";
    mark_square => "Square", "四角";
    mark_triangle => "Triangle", "三角";
    mark_label => "Label", "文字";
    label_text => "The label's text", "置く文字";
    remove_piece => "Remove", "取り除く";
    only_points => "Only these", "この点だけ";
    without_points => "Leave out", "この点を除く";
    score_sheet => "Score sheet", "棋譜用紙";
    about_score_sheet => "Write the number of each move on its point.", "それぞれの点に手数を書いてください。";
    copy_position => "Copy position", "局面をコピー";
    copy_moves => "Copy moves", "手順をコピー";
    on_the_clipboard => "Copied.", "コピーしました。";
    other_language => "日本語", "English";
    light => "Light theme", "ライトテーマにする";
    dark => "Dark theme", "ダークテーマにする";
    sound_on => "Turn sound on", "音を出す";
    sound_off => "Turn sound off", "音を消す";
    close => "Close", "閉じる";
    cancel => "Cancel", "キャンセル";
    home => "All games", "ホームへ";
    offline => "The server is not responding. Is sanban serve still running?", "サーバーが応答しません。sanban serve が動いているか確かめてください。";
    reconnecting => "Reconnecting…", "再接続しています…";
    still_reconnecting =>
        "The server is not answering. The game is saved. Check the network, and that sanban serve is still running.",
        "サーバーが応答しません。対局は保存されていて、つながり次第再開します。ネットワークと、sanban serve が動いているかを確かめてください。";
    try_again => "Try again", "もう一度試す";
    room_closed => "The room is closed", "部屋は閉じられました";
    room_left => "You have left the room", "部屋から退出しました";
    game_unavailable => "This game cannot be opened", "この対局は開けません";
    room_unavailable => "This room is not open", "この部屋には入れません";

    welcome => "Welcome to Sanban", "Sanban へようこそ";
    needs_address =>
        "To join friends, scan the code that your host shows. If you are the host, open the whole address that sanban serve printed.",
        "友達の対局に参加するには、ホストの QR コードを読み取ってください。ホストの方は、sanban serve が表示したアドレスを最後まで含めて開いてください。";
    headline => "Three boards. Pick one.", "今日は、どの盤で。";
    subhead => "Play the computer, the person beside you, or a whole roomful.", "コンピューターと、隣の人と、部屋じゅうのみんなと。";
    with_friends => "Play with friends", "みんなで遊ぶ";
    about_friends => "Open a room that they join from their phones.", "部屋を開いて、友達はスマホから参加。";
    about_puzzles => "Find the winning move, or fix your own mistakes.", "勝ちの一手を探す。自分のミスの復習も。";
    about_records => "Paste moves or drop a file, then analyse or review it.", "貼り付けかドロップで、検討や振り返りを。";
    paste_here => "Paste moves or a record here", "ここに着手や棋譜を貼り付けます";
    choose_file => "Choose a file", "ファイルを選ぶ";
    detect => "Detect automatically", "自動判別";
    open => "Open", "開く";
    leave_text_out => "None of these: leave that text out", "どれでもない（その文字を省く）";
    library_is_empty => "Your finished games and studies come here. Add files of games too, such as WTHOR's with their .JOU and .TRN.",
        "終わった対局と研究はここに入ります。棋譜のファイル（WTHOR なら .JOU と .TRN も一緒に）も追加できます。";
    library_words => "Name, event or year", "名前・大会・年";
    freestyle_board => "Gomoku, freestyle", "五目並べ（フリースタイル）";
    standard_board => "Gomoku, standard", "五目並べ（スタンダード）";
    renju_board => "Renju", "連珠";
    named_opening => "Opening", "定石・珠型";
    your_side => "Your side", "自分の側";
    by_your_names => "By your names in the library", "ライブラリの「自分の名前」で判定";
    your_names => "Your names, set apart by ;", "自分の名前（; で区切る）";
    about_your_names => "When you review a game of yours, its mistakes become your exercises.",
        "自分の対局を振り返ると、そのミスが練習問題になります。";
    a_study => "Study", "研究";
    about_insights => "What your games say, and what to practise.", "対局の傾向を調べ、練習することを見つけます。";
    whose_games => "Player (empty for you)", "対局者（空欄なら自分）";
    show_insights => "Show", "表示";
    review_games => "Review the other {}", "残りの{}局を振り返る";
    reviews_go_on => "This goes on while you play, as long as a page is open.", "ページを開いていれば、対局中も続きます。";
    add_files => "Add files", "ファイルを追加";
    stop_adding => "Stop", "中止";
    games_added => "Added: {}.", "{}局を追加しました。";
    games_known => "Already here: {}.", "登録済みは{}局です。";
    export_found => "Export these", "書き出す";
    open_anyway => "Open anyway", "このまま開く";
    find_game => "Find a player or an event", "対局者や大会名で絞り込む";
    games_found => "Games: {}", "{}局";
    backup => "Backup", "バックアップ";
    about_backup => "Everything in one file, to keep or to move", "すべてを1つのファイルに。保管や引っ越しに";
    what_backup_holds =>
        "A backup holds your games, studies, library and progress. The site and the program both read it. Restoring adds to what is here, and replaces nothing.",
        "対局、研究、棋譜ライブラリ、成績をまとめて保存します。サイトでもプログラムでも読み込めます。復元は今あるものへの追加で、何も置き換えません。";
    save_backup => "Save a backup", "バックアップを保存";
    restore_backup => "Restore", "復元";
    as_link => "Copy a link", "リンクをコピー";
    whole_game => "The whole game", "棋譜全体";
    this_position => "Up to this position", "この局面まで";
    link_copied => "Copied. The game is in the link itself.", "コピーしました。棋譜はリンクそのものに入っています。";
    too_large_for_link => "The whole record is too large for a link.", "棋譜全体は大きすぎて、リンクにできません。";
    link_unavailable => "This link cannot be opened", "このリンクは開けません";
    needs_program => "Rooms need the Sanban program.", "部屋を開くにはプログラム版が必要です。";
    rooms_need_program =>
        "A room that friends join from their phones needs the Sanban program, run as “sanban serve --lan”. Here, several people can share this screen: pick a game and set the number of people. You can also send a game as a link, under Download.",
        "友達がスマホから参加する部屋を開くには、プログラム版の Sanban で「sanban serve --lan」を実行します。このサイトでも、ゲームを選んで人数を設定すれば1つの画面で対局できます。「棋譜を保存」から、対局をリンクで送ることもできます。";
    engines_need_program => "To play an outside engine, use the Sanban program.", "外部エンジンとの対局には、プログラム版の Sanban を使います。";
    in_another_tab => "Open in another tab", "別のタブで開いています";
    play_here => "Go on here", "このタブで続ける";
    store_full =>
        "This browser has no room left, so nothing new is being saved. Free some space on the device, or save a backup.",
        "ブラウザーの保存領域がいっぱいで、新しい内容を保存できません。端末の空きを増やすか、バックアップを保存してください。";
    store_refused =>
        "This browser does not let Sanban store anything, and games need that. Allow site data here, or leave private browsing.",
        "ブラウザーがデータの保存を許可していないため、対局を保存できません。このサイトのデータ保存を許可するか、プライベートブラウズを終了してください。";
    in_this_browser => "Kept in this browser", "このブラウザーへの保存";
    store_is_kept =>
        "The browser has agreed to keep your games until you clear this site's data.",
        "このサイトのデータを自分で消さないかぎり、ブラウザーは対局を保持します。";
    store_may_be_cleared =>
        "The browser may clear your games when it is short of space or after long disuse. Installing Sanban as an app usually prevents that.",
        "空き容量が少ないときや長く使わなかったときに、ブラウザーが対局を消すことがあります。アプリとしてインストールすると、たいてい防げます。";
    ask_to_keep => "Ask it to keep them", "保持を要求する";
    offline_play => "Playing offline", "オフラインで遊ぶ";
    some_games_offline => "Each game works offline once you have opened it.", "一度開いたゲームは、オフラインでも遊べます。";
    all_games_offline => "Every game works offline.", "すべてのゲームをオフラインで遊べます。";
    fetch_engines => "Fetch them all ({} MB)", "すべて取得する（{} MB）";
    fetching_engine => "Fetching the engine", "エンジンを取得中";
    engine_not_fetched =>
        "This game's engine cannot be fetched. It will start once you are online.",
        "このゲームのエンジンを取得できません。オンラインになると動き始めます。";
    fetching_library => "Fetching the tools for records", "棋譜用の機能を取得中";
    not_fetched =>
        "This needs a part of Sanban that could not be fetched. Check the connection, and reload.",
        "必要な機能を取得できませんでした。接続を確かめて、再読み込みしてください。";
    download => "Download", "棋譜を保存";
    transcript => "The moves as text", "棋譜（テキスト）";
    as_file => "As a file", "ファイルに保存";
    finished_games => "Finished games", "終わった対局";
    hush => "Turn remarks off", "おしゃべりをオフにする";
    talk => "Turn remarks on", "おしゃべりをオンにする";
    graph => "Graph of the game", "形勢グラフ";
    rooms => "Rooms", "部屋";
    unknown_game => "Saved game", "保存した対局";
    show_more => "Show more ({})", "さらに表示（残り{}件）";
    opened_records => "Opened records", "開いた棋譜";
    deleted_games => "Recently deleted", "最近削除した項目";
    delete => "Delete: {}", "削除: {}";
    was_deleted => "Deleted. It is kept for 30 days.", "削除しました。30日間は元に戻せます。";
    restore => "Bring it back", "元に戻す";
    was_restored => "It is back.", "元に戻しました。";
    game => "Game", "ゲーム";
    choose_game => "Choose this game", "このゲームにする";

    join => "Join the room", "部屋に参加する";
    your_name => "Your name", "あなたの名前";
    take_seat => "Take a seat", "席に着く";
    watch => "Just watch", "観戦する";
    sit_here => "Sit here", "この席に着く";
    leave_seat => "Leave my seat", "席を立つ";
    take_back_seat => "Take my seat back", "自分の席に戻る";
    room => "Room", "部屋";
    seats => "Seats", "席";
    open_seat => "Open seat", "空席";
    away => "away", "離席中";
    stands_in => "{} is standing in", "{}が代打ち中";
    watching => "Watching", "観戦中";
    who_plays => "Who plays {}?", "{}の担当";
    change_players => "Change players", "対局者を交代";
    change_game => "Change game", "ゲームを変更";
    remove => "Remove {}", "{}さんを退出させる";
    remove_question => "Remove {} from the room?", "{}さんを退出させますか？";
    close_room => "Close the room", "部屋を閉じる";
    close_room_question => "Close this room for everybody?", "全員を退出させて、部屋を閉じますか？";
    invite => "Invite friends", "友達を招待";
    qr_code => "QR code of the room's address", "部屋のアドレスの QR コード";
    room_address => "The room's address", "部屋のアドレス";
    scan_or_send => "Scan it with a phone, or send the address.", "スマホで読み取るか、アドレスを送ってください。";
    scan => "Scan it with a phone on the same Wi-Fi.", "同じ Wi-Fi のスマホで読み取ります。";
    needs_lan =>
        "Only this computer can reach the room. For phones, start the server with sanban serve --lan.",
        "今はこのコンピューターからしか入れません。スマホから参加するには sanban serve --lan で起動してください。";
    copy => "Copy the address", "アドレスをコピー";
    copied => "Address copied.", "アドレスをコピーしました。";
    empty_seats => "Empty seats", "空席の扱い";
    leave_out => "Leave them out", "詰めて始める";
    stand_in => "Stand-in", "代打ち";
    usual_computer => "The usual computer", "標準のコンピューター";
    turn_timer => "Turn timer", "1手の制限時間";
    about_timer => "When it runs out, a computer plays until the person is back.", "時間切れになると、本人が戻るまでコンピューターが代わりに打ちます。";
    guest_hints => "Hints for guests", "ゲストのヒント";
    allowed => "Allowed", "使える";
    not_allowed => "Off", "使えない";
    ask_undo => "Ask to undo", "待ったを頼む";
    allow => "Allow", "認める";
    decline => "Decline", "断る";
    withdraw => "Never mind", "取り下げる";
    leave_seat_question => "Leave your seat to a computer?", "席を立って、コンピューターに任せますか？";
    rematch_question => "Leave this game unfinished, and start another?", "この対局を途中でやめて、新しい対局を始めますか？";
    removed_people => "Removed", "退出させた人";
    readmit => "Let {} back in", "{}さんの再入室を許可";
    number_of_fifths => "Number of fifths", "題数";
    declare_them => "Declare", "宣言する";
    names => "Names", "名前";
    about_names => "In seat order, with commas between. They can be left out.", "手番順に「、」で区切ります。空欄でもかまいません。";
    name => "Name", "名前";
    set_name => "Use this name", "この名前にする";

    board => "Board", "盤";
    empty => "empty", "空き";
    playable => "playable", "着手できます";
    picked => "picked up", "選択中";
    last_move => "last move", "直前の手";
    recent_move => "played since your last turn", "前回の自分の手番以降の着手";
    going_move => "would be taken back", "待ったで戻る手";
    offered_fifth => "offered fifth", "提示された5手目";
    barred_point => "not allowed now", "今は打てない点";
    forbidden => "forbidden", "禁手";
    winning => "winning line", "五連";
    place_at => "Play {}", "{} に打つ";
    moves => "Moves", "棋譜";
    no_moves => "No moves yet", "まだ着手はありません";
    resign_question => "Resign this game?", "投了しますか？";
    keyboard => "With a keyboard", "キーボードで遊ぶ";
    about_keyboard =>
        "Tab reaches the board. There the arrows move, N goes to the next legal move, Enter or Space plays or picks a piece up, and Esc puts it down. Away from the board, the left and right arrows step through the moves.",
        "Tab で盤に移り、矢印キーで移動します。N で次の打てる場所へ、Enter か Space で着手または駒の選択、Esc で選択を取り消します。盤の外では、左右の矢印キーで棋譜を前後にたどれます。";
}
