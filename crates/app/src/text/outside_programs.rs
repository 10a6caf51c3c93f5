//! What can go wrong with an outside program.

use std::process::ExitStatus;

messages! {
    program_stopped() => "The program was stopped.", "プログラムを止めました。";
    protocol_for_othello(protocol: &str) =>
        "{protocol}: engines play only Othello. A bot: plays every game.",
        "{protocol}: のエンジンはオセロ専用です。bot: ならどのゲームでも使えます。";
    protocol_for_gomoku() =>
        "gomocup: engines play only five in a row for two seats, and no opening rule but Swap2. A bot: plays every game.",
        "gomocup: のエンジンは2人対局の五目並べ専用で、開局規定は Swap2 だけに対応します。bot: ならどのゲームでも使えます。";
    gomocup_mid_swap2() =>
        "A Gomocup engine cannot take over in the middle of a turn of Swap2.",
        "Gomocup のエンジンは、Swap2 の手番の途中からは引き継げません。";
    gtp_has_no_set_up() =>
        "GTP cannot start from a set-up position. nboard: and bot: can.",
        "GTP では途中の局面を配置して始めることができません。nboard: か bot: を使ってください。";
    program_missing(program: &str) =>
        "The program \"{program}\" was not found. Check the path, and put it in quotes if it has blanks.",
        "プログラム「{program}」が見つかりません。パスを確認してください。空白を含むパスは引用符で囲みます。";
    program_not_in_path(program: &str) =>
        "\"{program}\" is not in PATH. For the file in this folder, write ./{program}, or put its interpreter first, as in \"python3 bot.py\".",
        "「{program}」は PATH にありません。このフォルダーのファイルなら ./{program} と書くか、「python3 bot.py」のようにインタープリターを前に付けてください。";
    program_without_interpreter(program: &str) =>
        "\"{program}\" needs an interpreter that was not found. Check its #! line, and that its lines do not end in CRLF.",
        "「{program}」の実行に必要なインタープリターが見つかりません。#! の行と、改行が CRLF になっていないかを確認してください。";
    program_not_executable(program: &str) =>
        "\"{program}\" is not executable. If it is a script, put its interpreter first, as in \"python3 bot.py\".",
        "「{program}」は実行できません。スクリプトなら「python3 bot.py」のようにインタープリターを前に付けてください。";
    program_not_started(program: &str, cause: &str) =>
        "\"{program}\" could not be started: {cause}",
        "「{program}」を起動できません: {cause}";
    program_refused(request: &str, reply: &str) =>
        "The engine does not play on this board: it answered \"{request}\" with \"{reply}\".",
        "エンジンがこの盤に対応していません。「{request}」への応答は「{reply}」でした。";
    program_closed_output() =>
        "The program closed its output.",
        "プログラムが出力を閉じました。";
    program_finished() =>
        "The program exited without answering. It should keep reading until its input ends.",
        "プログラムが応答せずに終了しました。入力が終わるまで読み続ける必要があります。";
    program_crashed(status: ExitStatus) =>
        "The program crashed ({status}).",
        "プログラムが異常終了しました（{status}）。";
    program_late(took: f64, allowed: f64) =>
        "The program answered after {took:.2}s, and was allowed {allowed:.2}s.",
        "プログラムの応答に{took:.2}秒かかりました（上限は{allowed:.2}秒）。";
    program_held_back(allowed: f64) =>
        "No answer came in {allowed:.2}s, but one came when the program's input was closed. Read one line at a time, end each answer with a newline, and flush it: in Python, print(move, flush=True).",
        "{allowed:.2}秒待っても応答がなく、入力を閉じると応答が届きました。入力は1行ずつ読み、応答は改行を付けて毎回フラッシュしてください（Python なら print(move, flush=True)）。";
    program_silent(request: &str, allowed: f64) =>
        "The program did not answer \"{request}\" in {allowed:.2}s. It hangs, needs more time, or speaks another protocol.",
        "「{request}」に{allowed:.2}秒待っても応答がありません。処理が止まっているか、時間が足りないか、プロトコルが違います。";
    bot_silent(allowed: f64) =>
        "The bot gave no move in {allowed:.2}s. It hangs, needs more time, or does not flush its standard output.",
        "{allowed:.2}秒待ってもボットから着手がありません。処理が止まっているか、時間が足りないか、標準出力をフラッシュしていません。";
    program_flooded() =>
        "The program flooded its output.",
        "プログラムの出力が多すぎます。";
    program_complained(request: &str, reply: &str) =>
        "The engine rejected \"{request}\": \"{reply}\".",
        "エンジンが「{request}」を受け付けませんでした（応答は「{reply}」）。";
    program_unreadable(answer: &str) =>
        "The engine answered \"{answer}\", which is not a move.",
        "エンジンの応答「{answer}」は着手として読み取れません。";
    bot_chattered(line: &str) =>
        "The bot wrote \"{line}\", which is not a move. Write one entry of \"legal\", without quotes, and send anything else to standard error.",
        "ボットの出力「{line}」は着手として読み取れません。\"legal\" の中の1つを引用符なしで出力し、それ以外は標準エラー出力に書いてください。";
    bot_spoke_unasked(line: &str) =>
        "The bot wrote \"{line}\" when it was not its turn. Write one line for each state, and send anything else to standard error.",
        "ボットが手番でないときに「{line}」と出力しました。局面1つにつき1行だけ出力し、それ以外は標準エラー出力に書いてください。";
    program_illegal(answer: &str, cause: &str) =>
        "The program played {answer}, which is illegal. {cause}",
        "プログラムの着手 {answer} は反則です。{cause}";
    program_passed() =>
        "The program passed, which the rules do not allow here.",
        "プログラムがパスしましたが、この局面ではパスできません。";
    program_resigned() => "The program resigned.", "プログラムが投了しました。";
    program_last_words() => "Its last output:", "最後の出力:";
}
