//! The prompts and replies of line mode.

messages! {
    which_game() => "Which game?", "どのゲームで遊びますか？";
    which_side(starter: &str) => "Which side will you take? {starter} starts.", "どちらの側で遊びますか？（{starter}が先手）";
    who_starts() => "Who starts?", "どちらを先手にしますか？";
    how_many_play(least: u16, most: u16) => "How many will play? ({least}-{most}): ", "何人で遊びますか？（{least}〜{most}）: ";
    how_many_computers(seats: u16) =>
        "How many of them are computers? (0-{seats}): ",
        "そのうちコンピューターは何人ですか？（0〜{seats}）: ";
    number_between(least: u16, most: u16) => "Type a number from {least} to {most}.", "{least}〜{most}の数字を入力してください。";

    ask_move(side: &str) => "{side} to move: ", "{side} の番です: ";
    ask_column(side: &str, least: u8, most: u8) =>
        "{side} to move. Column x ({least}-{most}), or x and y: ",
        "{side} の番です。列 x（{least}〜{most}）、または x y: ";
    ask_row(least: u8, most: u8) => "Row y ({least}-{most}): ", "行 y（{least}〜{most}）: ";
    ask_hound(side: &str) => "{side} to move. Which hound? (1-3): ", "{side}の番です。どの猟犬を動かしますか？（1〜3）: ";
    ask_destination(points: &str) =>
        "To which point? ({points}; Enter to pick again): ",
        "どの点へ動かしますか？（{points}。Enter で選び直し）: ";
    ask_step(side: &str, points: &str) => "{side} to move. To which point? ({points}): ", "{side}の番です。どの点へ動かしますか？（{points}）: ";
    after_the_game() =>
        "Type review, rematch or undo, or press Enter to leave: ",
        "review で振り返り、rematch で再戦、undo で待った、Enter で終了します: ";
    after_the_review() =>
        "Type mistake for the next mistake, retry to try yours again, or help.",
        "mistake で次のミスへ、retry でミスをやり直します。help で一覧を表示します。";
    ask_command() => "Type a command, or help: ", "コマンドを入力してください（help で一覧）: ";
    after_the_exercise() => "Press Enter for the next, or type quit: ", "Enter で次の問題へ、quit で終了します: ";
    study_commands() =>
        "prev, next   one move back, or on; in exercises, next skips\n\
         first, last  go to the start, or the end\n\
         go N         go to move N\n\
         mistake      go to the next mistake\n\
         played       at a mistake, step into the play expected after it\n\
         better       or into the better line\n\
         values       switch the value of each move on or off\n\
         main         leave a branch, which any other move starts\n\
         review       judge every move of the game\n\
         retry        try your mistakes again\n\
         lesson       take the lesson on this mistake\n\
         hint         in exercises, show the solution\n\
         play         play from here, as the side to move\n\
         close        go back to the game\n\
         quit         leave",
        "prev（前）、next（次）      1手戻る、1手進む（問題では次の問題へ）\n\
         first（最初）、last（最後） 最初へ、最後へ\n\
         go N（移動）                N 手目へ\n\
         mistake（ミス）             次のミスへ\n\
         played（実際の手）          ミスの後に予想される進行を見る\n\
         better（良い手）            良い手の進行を見る\n\
         values（評価値）            評価値の表示を切り替える\n\
         main（本譜）                変化手順から本譜に戻る\n\
         review（振り返り）          すべての手を解析する\n\
         retry（やり直し）           ミスをやり直す\n\
         lesson（レッスン）          このミスに関連するレッスンを開く\n\
         hint（ヒント）              問題の答えを見る\n\
         play（対局）                手番の側を持って、ここから対局する\n\
         close（閉じる）             対局に戻る\n\
         quit（終了）                終了する";

    how_to_type_point(example: &str) => "Type a point, such as {example}.", "打つ場所を {example} のように入力してください。";
    how_to_type_numbers(column: &str, row: &str) =>
        "Type the column and then the row, such as {column} {row}.",
        "列、行の順に {column} {row} のように入力してください。";
    how_to_step() =>
        "Answer with numbers, or type a whole move from point to point, such as 1-4.",
        "番号で答えるか、1-4 のように「移動元-移動先」を入力してください。";
    type_help() => "Type help for the commands.", "help と入力するとコマンドの一覧を表示します。";
    line_commands() =>
        "undo      take back your last move\n\
         redo      play it again\n\
         hint      ask for a good move\n\
         analyse   step through the game and try other moves\n\
         review    judge every move, after the game or in analysis\n\
         remarks   switch the computer's remarks off or on\n\
         pass      pass, where the rules allow it\n\
         swap, add exchange colours, or add two stones, in an opening; declare3 asks for three fifths\n\
         legal     list the legal moves\n\
         history   list the moves so far\n\
         board     show the board again\n\
         seats     list who holds each seat\n\
         seat N P  give seat N to player P, as in: seat 1 level5\n\
         name N X  call the person in seat N by the name X\n\
         resign    give up the game\n\
         rematch   start again with the seats changed\n\
         quit      save and leave",
        "undo（待った）    直前の自分の手を戻す\n\
         redo（進める）    戻した手を進める\n\
         hint（ヒント）    良い手を教えてもらう\n\
         analyse（検討）   局面を行き来して、ほかの手を試す\n\
         review（振り返り）終局後や検討中に、すべての手を解析する\n\
         remarks           コンピューターのおしゃべりを切り替える\n\
         pass（パス）      パスする（ルールで認められる場合）\n\
         swap、add         開局規定で交替する、石を2つ足す（declare3 で3題を宣言）\n\
         legal（候補）     可能な手を表示する\n\
         history（棋譜）   これまでの手を表示する\n\
         board（盤面）     盤をもう一度表示する\n\
         seats             対局者を表示する\n\
         seat N P（交代）  N 番の対局者を P に替える（例: seat 1 level5）\n\
         name N X（名前）  N 番の人の名前を X にする\n\
         resign（投了）    負けを認める\n\
         rematch（再戦）   手番を入れ替えてもう一局\n\
         quit（終了）      保存して終了する";

    legal_moves(moves: &str) => "Legal moves: {moves}", "可能な手: {moves}";
    moves_so_far(moves: &str) => "Moves so far: {moves}", "棋譜: {moves}";
    forbidden_points(points: &str) => "Forbidden to Black (!): {points}", "黒の禁手（!）: {points}";
    hound_is_stuck() => "That hound cannot move. Pick another.", "その猟犬は動けません。ほかの猟犬を選んでください。";
    line_too_long() => "That line is too long.", "入力が長すぎます。";
    not_text() => "That line is not UTF-8 text.", "入力を UTF-8 の文字として読めません。";

    heading(title: &str, rule: &str) => "{title} ({rule})", "{title}　{rule}";
    comma() => ", ", "、";
    board_heading() => "Board", "盤面";
    map_heading() => "Point numbers", "点の番号";
    piece_on(piece: &str, point: &str) => "{piece} on point {point}", "{piece}＝{point}番";
}
