//! `--help` in Japanese, and what is said of a command line that cannot be parsed.
//! The English help is the doc comments in `cli/`; a test there finds any that is missing here.

messages! {
    unknown_argument(argument: &str) => "there is no option or command {argument}", "{argument} というオプションやコマンドはありません";
    bad_value(value: &str, argument: &str) => "{argument} cannot be \"{value}\"", "{argument} に「{value}」は指定できません";
    missing_value(argument: &str) => "{argument} needs a value", "{argument} には値が必要です";
    missing_arguments(arguments: &str) => "{arguments} must be given", "{arguments} を指定してください";
    clashing_arguments(argument: &str, other: &str) =>
        "{argument} cannot be used with {other}",
        "{argument} と {other} は同時に指定できません";
    option_before_command(option: &str) =>
        "Put --{option} after the command",
        "--{option} はコマンドの後に指定してください";
    possible_values(values: &str) => "Possible values: {values}", "指定できる値: {values}";
    time_out_of_range() => "a time is from 1ms to a year", "時間は 1ms から1年までです";
    time_needs_unit() =>
        "a time is a number and a unit, such as 100ms, 2s or 5m",
        "時間は 100ms、2s、5m のように、数と単位で指定してください";
    memory_needs_unit() =>
        "a size is a whole number of megabytes or gigabytes, such as 64MB or 2GB",
        "メモリの量は 64MB や 2GB のように、整数と単位で指定してください";
    board_sizes() =>
        "a size is 4, 6, 8 or 10 in Othello, and 5 to 26 in Gomoku",
        "盤の大きさは、オセロでは 4、6、8、10 のどれか、五目並べでは5〜26です";
    seat_counts() => "there are 1 to 400 seats", "対局者は1〜400人です";
    game_numbers() => "games are numbered from 1, as in 3 or 1,5-8", "対局の番号は1からで、3 や 1,5-8 のように指定します";
    player_before_equals() => "before = goes a player's number, from 1", "= の前には対局者の番号（1から）を書きます";
    whole_number() => "give a whole number, not too large", "0以上の整数で、大きすぎないものを指定してください";
    whole_number_from(least: &str) => "give a whole number from {least}", "{least}以上の整数を指定してください";
    whole_number_between(least: &str, most: &str) =>
        "give a whole number from {least} to {most}",
        "{least}〜{most}の整数を指定してください";
    sprt_figures() =>
        "give two rising Elo figures, such as 0,10, and perhaps two risks below 0.5",
        "0,10 のように Elo を小さい順に2つ指定してください。続けて0.5未満の危険率を2つ指定できます";
    shard_figures() => "give K/N with K from 1 to N, such as 3/8", "3/8 のように K/N の形で指定してください（K は1〜N）";
    needs_no_value(argument: &str) => "{argument} takes no value", "{argument} に値は指定できません";
    not_unicode_argument() => "an argument is not UTF-8 text", "UTF-8 の文字として読めない引数があります";
    see_help() => "--help tells more.", "詳しくは --help をご覧ください。";

    man_synopsis() => "SYNOPSIS", "書式";
    man_examples() => "EXAMPLES", "例";
    man_environment() => "ENVIRONMENT", "環境変数";
    man_home() =>
        "The folder for settings, saved games and progress, in place of the system's usual ones.",
        "設定、保存した対局、学習の記録を置くフォルダー。システム標準の場所の代わりに使います。";
    man_no_colour() => "If it is set, nothing is drawn in colour.", "設定されていると、色を使わずに表示します。";
    man_exit_status() => "EXIT STATUS", "終了ステータス";
    man_success() => "Success, which includes leaving a game unfinished.", "成功。対局を途中でやめた場合も含みます。";
    man_failure() => "Any failure but a wrong command line.", "コマンドラインの誤り以外の失敗。";
    man_wrong_usage() => "A wrong command line.", "コマンドラインの誤り。";
}

/// Each is for one command, or with no command's name for all that have no entry of their own.
/// The key is an option, a positional argument's name, a heading, or nothing for the command itself.
#[rustfmt::skip]
const JAPANESE: &[(&str, &str, &str)] = &[
    ("sanban", "", "オセロ、五目並べ、うさぎと猟犬。コマンドを省くとメニューを開きます"),
    ("play", "", "対局する、またはコンピューターどうしの対局を観戦する"),
    ("resume", "", "途中の対局を再開する"),
    ("review", "", "対局のすべての手を評価し、ミスの理由を説明する"),
    ("puzzle", "", "問題や自分の対局の局面で、勝ちにつながる手を探す"),
    ("serve", "", "ブラウザーで遊ぶ、またはスマホを持った友達と遊ぶ"),
    ("show", "", "ファイルにある各対局の最終局面を表示する"),
    ("convert", "", "棋譜を別の形式や図に書き出す"),
    ("library", "", "棋譜ライブラリに対局を保存し、検索する"),
    ("add", "", "ファイルやフォルダーの対局を追加する。登録済みの対局は重複しません"),
    ("list", "", "対局を1行ずつ一覧にする"),
    ("export", "", "対局を、どのコマンドでも読める JSON で出力する"),
    ("remove", "", "追加した対局をライブラリから削除する"),
    ("remove", "numbers", "対局の番号（list で表示されるもの）"),
    ("mine", "", "棋譜での自分の名前を登録する、または表示する"),
    ("mine", "names", "; で区切った名前。空にすると登録を消します"),
    ("insights", "", "多くの対局から、ある対局者の傾向と練習することを調べる"),
    ("insights", "--by", "ライブラリの対局者。; で区切って複数の名前も指定できます（既定: 自分の対局）"),
    ("insights", "--last", "振り返る対局を、新しいものからこの数までにする"),
    ("insights", "--practise", "続けて、おすすめの練習を始める"),
    ("backup", "", "対局、研究、棋譜ライブラリ、成績を1つのファイルに書き出す"),
    ("backup", "file", "書き出すファイル"),
    ("restore", "", "バックアップの内容を追加する（今あるものは置き換えません）"),
    ("restore", "file", "プログラムかブラウザーで作ったバックアップ"),
    ("explore", "", "ある局面からライブラリの対局で打たれた手を表示する"),
    ("analyze", "", "局面の候補手とその評価を表示する"),
    ("solve", "", "最善を尽くしたときの結果を読み切る"),
    ("perft", "", "指定した手数までの指し方を数え、ルールの正しさと速さを確かめる"),
    ("match", "", "プログラムどうしを対戦させ、強さを測る"),
    ("engine", "", "GUI や大会管理ソフト用のエンジンとして動く"),
    ("help", "", "コマンドの使い方を表示する"),
    ("bench", "", "決まった局面を探索し、ノード数と速さを表示する"),
    ("completions", "", "シェルでコマンドやオプションを補完するスクリプトを出力する"),
    ("man", "", "man 用のマニュアルを出力する"),

    ("", "Usage", "使い方"),
    ("", "Commands", "コマンド"),
    ("", "Arguments", "引数"),
    ("", "Options", "オプション"),
    ("", "Rules", "ルール"),
    ("", "Display", "表示"),
    ("", "Openings", "序盤手順"),
    ("", "Limits", "制限"),
    ("", "Files", "ファイル"),
    ("", "Records", "棋譜"),

    ("", "--help", "使い方を表示する"),
    ("", "--version", "バージョンを表示する"),
    ("", "--lang", "言語（既定: 設定ファイル、なければロケール）"),
    ("", "game", "ゲーム"),
    ("", "--json", "1行に1つの JSON を出力する"),
    ("", "--size", "盤の大きさ。オセロは4、6、8、10（既定 8）、五目並べは5〜26（既定 15）"),
    ("", "--rule", "五目並べ: 勝ちの条件（既定 freestyle）"),
    ("", "--seats", "五目並べ: 人数、1〜400（既定 2）"),
    ("", "--teams", "五目並べ: 席を順に N チームに分け、チームで同じ色の石を使う"),
    ("", "--win", "五目並べ: いくつ並べたら勝ちか。4〜9（既定は5）"),
    ("", "--opening", "始め方。2人の五目並べ: pro、long-pro、swap、swap2、または26珠型の名前（kagetsu など）。連珠: rif、yamaguchi、soosorv8、taraguchi10。オセロ: xot"),
    ("", "--swap2", "--opening swap2 と同じ"),
    ("", "--handicap", "オセロ: 下手（黒）が隅に1〜4子を置いて始める"),
    ("", "--first", "うさぎと猟犬: 先手（既定 hounds）"),
    ("", "--limit", "うさぎと猟犬: 両者合わせて N 手でうさぎの勝ち"),
    ("", "--names", "対局する人の名前。手番順にコンマで区切る（例: あき,べん）"),
    ("", "--players", "手番順のプレイヤー（例: human,3xlevel5）。human, first, random, greedy, minimax, level1〜level10、または bot:, gtp:, nboard:, gomocup: に続くコマンド"),
    ("", "--player", "1人分のプレイヤー。人数分くり返します。コマンドにカンマを含められます"),
    ("", "--time", "1手の最長時間（例: 100ms、2s。level10 の既定は 1s）"),
    ("", "--threads", "探索に使う最大スレッド数"),
    ("", "--hash", "置換表に使うメモリの上限（例: 64MB、2GB。既定 128MB）"),
    ("match", "--weights", "内蔵プレイヤーが使う、学習プログラムが出力した重みファイル。2=FILE ならプレイヤー2だけに適用"),
    ("", "--weights", "学習プログラムが出力した重みファイルで評価する"),
    ("", "--seed", "乱数のシード。同じ値なら同じ対局になります（既定: 毎回変わる）"),
    ("", "--plain", "ラインモード。全画面ではなく1行ずつの入力で遊ぶ（ターミナル以外では既定）"),
    ("", "--full-screen", "プリセットや保存した対局がラインモードでも、全画面で遊ぶ"),
    ("", "--no-remarks", "コンピューターのおしゃべりを止める"),
    ("", "--coords", "座標の表し方。a1 は英字と数字、zero と one は左上を 0 または 1 とする列と行"),
    ("", "--theme", "盤の見た目"),
    ("", "--ambiguous-width", "ターミナルが ○ や罫線を描く幅。auto はターミナルに問い合わせます"),
    ("", "input", "棋譜のファイルやフォルダー（複数可）。形式は内容から判別します。- は標準入力"),
    ("", "--moves", "1局分の着手（例: f5d6c3）、またはオセロの盤面"),
    ("", "--list", "対局を番号つきで一覧にする（ほかには何もしません）"),
    ("", "--by", "名前にこの語を含む対局者の対局だけを選ぶ"),
    ("", "--pick", "--list の番号で対局を選ぶ（例: 3、1,5-8）"),
    ("", "--encoding", "文字コード（例: shift_jis、gb2312、latin1。既定: 内容から判別）"),

    ("play", "--preset", "オプションの組み合わせ。どのオプションも上書きできます"),
    ("play", "--from", "保存した対局や棋譜の続きから始める（ファイルは変更しません）"),
    ("play", "--save", "1手ごとに FILE にも保存する"),
    ("play", "--clock", "持ち時間と、1手ごとの加算（例: 5m、5m+3s）"),
    ("play", "--ask", "対局の前に尋ねること（カンマ区切り）"),
    ("resume", "number", "再開する対局の --list での番号（既定: 最新）"),
    ("resume", "--list", "途中の対局を新しい順に表示する"),
    ("serve", "--port", "ポート番号。0 なら空いているものを使います"),
    ("serve", "--lan", "同じネットワークの友達を招く。部屋を開き、そのアドレスと QR コードを表示します"),
    ("serve", "--public-url", "このアドレスのリバースプロキシーを通して友達を招く（例: https://example.org/sanban）"),
    ("serve", "--bind", "このアドレスだけで待ち受ける（既定: 127.0.0.1。--lan ではこのマシンの全アドレス）"),
    ("serve", "--no-open", "ブラウザーを自動で開かない"),
    ("add", "game", "othello、gomoku、hounds のいずれか。ファイルから分かるときは省略できます"),
    ("explore", "game", "othello、gomoku、hounds のいずれか。ファイルから分かるときは省略できます"),
    ("list", "--opening", "この名前の定石や珠型（虎、花月など）を通った対局だけを選ぶ"),
    ("export", "--opening", "この名前の定石や珠型（虎、花月など）を通った対局だけを選ぶ"),
    ("review", "--mine", "自分の側（black、white、または ; で区切った自分の名前）。その側のミスが練習問題になります（既定: library mine で登録した名前）"),
    ("", "--as", "--by の対局者がこの色を持った対局だけを選ぶ"),
    ("", "--find", "対局者名、大会名、日付、場所にこの語を含む対局だけを選ぶ"),
    ("", "--number", "この番号の対局だけを選ぶ"),
    ("show", "game", "othello、gomoku、hounds のいずれか。ファイルから分かるときは省略できます"),
    ("convert", "--to", "書き出す形式（既定: -o のファイル名の拡張子）"),
    ("convert", "--output", "標準出力ではなくこのファイルに書き出す（書き終えてから置き換えます）"),
    ("review", "--html", "盤面とグラフ入りのページも書き出す。FILE を省くと、テキストの代わりに標準出力へ出します"),
    ("review", "--interactive", "1手ずつ振り返り、ミスをやり直す"),
    ("review", "--set-moves", "最初の N 手は指定された序盤として評価しない（XOT では 8）"),
    ("review", "--time", "1回の探索の時間（例: 1s。既定: 1局を数秒で終える）"),
    ("learn", "", "ルールから考え方まで、盤の上で学ぶ"),
    ("learn", "lesson", "レッスンの名前か番号（既定: 前回の続き）"),
    ("learn", "--list", "レッスンの一覧と進み具合を表示する"),
    ("study", "", "研究盤を開く（変化手順、コメント、局面の編集）"),
    ("drill", "", "今日の分の手順とミスを反復練習する"),
    ("drill", "--line", "この名前の定石を黒で練習する"),
    ("drill", "--white", "白で練習する"),
    ("drill", "--forget", "このゲームの手順をすべて練習から外す"),
    ("puzzle", "file", "このファイルの問題を出す（形式は問いません）"),
    ("", "--only", "この手だけを読む（例: f5,d3）"),
    ("", "--without", "この手を除いて読む"),
    ("solve", "--by-fours", "五目並べ: 四追い勝ちだけを探す"),
    ("puzzle", "--grade", "この難易度の問題だけを出す（1がいちばんやさしく、5まで）"),
    ("puzzle", "--about", "このテーマの問題だけを出す"),
    ("puzzle", "--id", "この名前の問題だけを出す（例: o-036d18）"),
    ("puzzle", "--mistakes", "振り返った対局から、自分のミスを出題する"),
    ("analyze", "--lines", "表示する候補手の数"),
    ("analyze", "--depth", "この手数まで読む（--time がなければ、時間はいくらでも使います）"),
    ("perft", "depth", "手数"),
    ("completions", "shell", "シェル"),

    ("match", "--games", "対局の総数（既定 100。--sprt では判定がつくまで）"),
    ("match", "--sprt", "最初のプレイヤーの Elo 差が ELO0 か ELO1 か判定できたら終える（既定 0,10）"),
    ("match", "--concurrency", "同時に行う対局の数"),
    ("match", "--seed", "序盤手順と内蔵プレイヤーのシード（既定: 結果ファイルの値、なければ新しい値）"),
    ("match", "--json", "対局ごとに1行、最後に集計を1行の JSON で出力する"),
    ("match", "--openings", "1行に1つの序盤手順を書いたファイル（棋譜、XOT、Gomocup の相対座標）"),
    ("match", "--shuffle", "ファイルの序盤手順を、シードで決まる順に使う"),
    ("match", "--opening-plies", "自動で作る序盤手順の手数。0 なら毎回初期局面から"),
    ("match", "--time", "1手の時間（例: 100ms）。2=100ms ならプレイヤー2だけに適用され、個別の時間・ノード数・深さを持つプレイヤーには共通の制限はかかりません"),
    ("match", "--nodes", "探索する局面数の上限"),
    ("match", "--depth", "読む手数の上限"),
    ("match", "--threads", "探索に使うスレッド数（既定 1）"),
    ("match", "--margin", "時間切れ負けにするまでの猶予（既定 1s。時間の指定がなければ 10s、ノード数か深さだけなら 60s）"),
    ("match", "--startup", "プログラムの起動と、各対局の準備を待つ時間"),
    ("match", "--results", "終わった対局をこのファイルに追記し、記録があれば続きから再開する"),
    ("match", "--shard", "対戦を N 等分したうちの K 番目だけを行う"),
    ("match", "--report", "対局はせず、これらの結果ファイルをまとめて集計する"),
    ("match", "--log", "外部プログラムとのやり取りをすべてこのファイルに追記する"),
    ("engine", "game", "ゲーム: othello または gomoku。pbrain- で始まる名前で起動すると、engine gomoku として動きます"),
    ("engine", "--protocol", "プロトコル（既定: 五目並べは gomocup、オセロは最初のコマンドで判別）"),
    ("engine", "--player", "打ち手: first、random、greedy、minimax、level1〜level10"),
];

pub fn japanese_help(command: &str, key: &str) -> Option<&'static str> {
    let entry = |command| JAPANESE.iter().find(|entry| (entry.0, entry.1) == (command, key));
    entry(command).or_else(|| entry("")).map(|entry| entry.2)
}
