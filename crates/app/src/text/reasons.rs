//! Why a move is good or bad. Each sentence follows the move's name, and suits whoever played it.

use super::Lang;

// Othello
messages! {
    wipes_out(other: &str) => "It flips the last of {other}'s discs, and wins at once.", "{other}の石をすべて返して、その場で勝ちになります。";
    takes_corner() => "It takes a corner, which can never be flipped.", "隅を取る手です。隅の石は最後まで返されません。";
    forces_pass(mover: &str, other: &str) =>
        "It leaves {other} no move, so {mover} plays again.",
        "{other}をパスに追い込み、{mover}が続けて打てます。";
    wins_corner(mover: &str, other: &str, corner: &str) =>
        "Whatever {other} replies, {mover} can take the corner {corner} next.",
        "{other}がどう応じても、{mover}は次に {corner} の隅を取れます。";
    guards_corner(other: &str, corner: &str) =>
        "It stops {other} from taking the corner {corner} next.",
        "{other}が次に {corner} の隅を取るのを防ぎます。";
    secures_edge(discs: usize) =>
        "It gains {discs} edge discs that can never be flipped.",
        "辺に確定石（もう返されない石）が{discs}個増えます。";
    last_in_region(other: &str) =>
        "It takes the last square of its region before {other} can.",
        "この一帯の最後の空きマスに{other}より先に打ち、手止まりを確保します。";
    limits_moves(other: &str, moves: &str) =>
        "It leaves {other} {moves}, and no other move leaves fewer.",
        "{other}の打てる場所を{moves}に抑えます。これより少なくできる手はありません。";
    quiet_move(other: &str) =>
        "It flips only inside discs, and gives {other} no new move.",
        "内側の石だけを返す中割りで、{other}の打てる場所を増やしません。";
    ends_exactly(mover: &str, result: &str) =>
        "With best play on both sides, it ends in {result} for {mover}.",
        "双方が最善を尽くすと、{mover}から見て{result}になります。";

    misses_wipe_out(other: &str, better: &str) =>
        "It misses {better}, which flips all of {other}'s discs and wins at once.",
        "{better} に打てば、{other}の石をすべて返して勝ちでした。";
    allows_wipe_out(mover: &str, other: &str, reply: &str) =>
        "It lets {other} flip all of {mover}'s discs with {reply}.",
        "{other}に {reply} と打たれると、{mover}の石が全滅します。";
    misses_forced_wipe_out(other: &str, better: &str) =>
        "It misses {better}, after which {other} cannot help losing every disc.",
        "{better} に打てば、どう応じられても{other}を全滅させることができました。";
    allows_forced_wipe_out(mover: &str, other: &str, reply: &str) =>
        "After {other}'s {reply}, {mover} cannot help losing every disc.",
        "{other}に {reply} と打たれると、{mover}はどう応じても全滅します。";
    gives_corner(other: &str, corner: &str) => "It lets {other} take the corner {corner}.", "{other}に {corner} の隅を取られてしまいます。";
    misses_corner(corner: &str) => "It passes up the corner {corner}.", "{corner} の隅を取る機会を逃しています。";
    loses_corner(mover: &str, other: &str, reply: &str, corner: &str) =>
        "After {other}'s {reply}, {mover} cannot keep {other} out of the corner {corner}.",
        "{other}に {reply} と打たれると、{mover}は {corner} の隅を守れません。";
    misses_pass(other: &str, better: &str) =>
        "It misses {better}, which makes {other} pass.",
        "{better} に打てば、{other}をパスに追い込めました。";
    allows_pass(mover: &str, other: &str, reply: &str) =>
        "After {other}'s {reply}, {mover} has no move and must pass.",
        "{other}に {reply} と打たれると、{mover}は打てる場所がなくパスになります。";
    misses_edge(better: &str, discs: usize) =>
        "It misses {better}, which gains {discs} edge discs that can never be flipped.",
        "{better} に打てば、辺の確定石（もう返されない石）を{discs}個増やせました。";
    gives_edge(other: &str, reply: &str, discs: usize) =>
        "It lets {other} play {reply}, and gain {discs} edge discs that can never be flipped.",
        "{other}に {reply} と打たれ、辺に確定石（もう返されない石）を{discs}個作られます。";
    loses_region(other: &str, last: &str) =>
        "It gives {other} the last move in that region, at {last}.",
        "この一帯の手止まり（最後の一手、{last}）を{other}に打たれてしまいます。";
    turns_result(from: &str, to: &str) =>
        "With best play on both sides, it turns {from} into {to}.",
        "双方最善なら{from}だった局面が、{to}になります。";
    x_square(corner: &str) =>
        "It is an X-square, diagonally next to the empty corner {corner}, and puts that corner at risk.",
        "空いている隅 {corner} の斜め隣に打つX打ちで、隅を取られる危険があります。";
    c_square(corner: &str) =>
        "It is a C-square, on the edge next to the empty corner {corner}, and puts that corner at risk.",
        "空いている隅 {corner} の隣に打つC打ちで、隅をねらわれやすくなります。";
    few_moves(mover: &str, other: &str, reply: &str, left: &str, better: &str, kept: usize) =>
        "If {other} replies {reply}, {mover} has only {left} to choose from; {better} keeps at least {kept}.",
        "{other}に {reply} と打たれると、{mover}の打てる場所は{left}だけです（{better} なら{kept}か所以上）。";
    few_moves_unless_first(mover: &str, other: &str, reply: &str, left: &str, kept: usize) =>
        "If {other} replies {reply}, {mover} has only {left} to choose from; playing there first keeps at least {kept}.",
        "{other}に {reply} と打たれると、{mover}の打てる場所は{left}だけです（先にそこへ打てば{kept}か所以上）。";
    opens_moves(other: &str, given: usize, better: &str, instead: usize) =>
        "It gives {other} {given} moves to choose from, against {instead} after {better}.",
        "{other}に打てる場所を{given}か所も与えます（{better} なら{instead}か所）。";
    builds_wall(flipped: usize, better: &str, instead: usize) =>
        "It builds a wall, flipping {flipped} discs that touch empty squares, against {instead} for {better}.",
        "空きマスに接する石を{flipped}個返して、壁を作ってしまいます（{better} なら{instead}個）。";
    builds_needless_wall(flipped: usize, better: &str) =>
        "It builds a wall, flipping {flipped} discs that touch empty squares, where {better} flips only inner discs.",
        "空きマスに接する石を{flipped}個返して、壁を作ってしまいます（{better} なら内側の石だけを返します）。";

    corner_falls(other: &str, corner: &str, better: &str) =>
        "In the expected play, {other} gets the corner {corner}. After {better}, {other} does not.",
        "予想される進行では、{other}に {corner} の隅を取られます（{better} なら取られません）。";
    forgoes_corner(mover: &str, corner: &str, better: &str) =>
        "In the expected play, {mover} does not get the corner {corner}. After {better}, {mover} does.",
        "予想される進行では、{mover}は {corner} の隅を取れません（{better} なら取れます）。";
    moves_on(moves: usize, state: &str, better: &str, instead: usize) =>
        "In the expected play, {moves} move{s} later {state}, against {instead} after {better}." by moves,
        "予想される進行では、{moves}手先で{state}になります（{better} なら{instead}）。";
    at_once(state: &str, better: &str, instead: usize) =>
        "After it {state}, against {instead} after {better}.",
        "この手では、{state}になります（{better} なら{instead}）。";
    has_places(side: &str, count: usize) => "{side} has {count} square{s} to play on" by count, "{side}の打てる場所が{count}か所";
    has_safe_places(side: &str, count: usize) =>
        "{side} has {count} safe square{s} to play on (not next to an empty corner)" by count,
        "{side}の安全な手（空いた隅の隣以外）が{count}か所";
    has_quiet_moves(side: &str, count: usize) =>
        "{side} has {count} quiet move{s} (safe, and flipping only inner discs)" by count,
        "{side}の中割り（内側の石だけを返す安全な手）が{count}か所";
    has_odd_regions(side: &str, count: usize) =>
        "{side} has {count} odd region{s} in reserve (with an odd number of empty squares, where only {side} can play)" by count,
        "{side}だけが打てる奇数空き（空きマスが奇数個の一帯）が{count}か所";
    has_wall(side: &str, count: usize) =>
        "{side} has a wall of {count} discs that touch empty squares",
        "{side}の壁（空きマスに接する石）が{count}個";
    has_anchored(side: &str, count: usize) =>
        "{side} has {count} stable disc{s} in rows from a corner" by count,
        "{side}の隅から辺に連なる確定石が{count}個";
    has_stable(side: &str, count: usize) =>
        "{side} has {count} stable disc{s} (shielded in every direction)" by count,
        "{side}の確定石（どの方向からも挟めない石）が{count}個";
    has_corners(side: &str, count: usize) =>
        "{side} holds or has access to {count} corner{s}" by count,
        "{side}の取った隅と打てる隅が合わせて{count}か所";
    passes_later(mover: &str, better: &str) =>
        "In the expected play, {mover} runs out of moves and has to pass. After {better}, {mover} does not.",
        "予想される進行では、{mover}は打てる場所がなくなり、パスになります（{better} ならパスになりません）。";
    spares_pass(other: &str, better: &str) =>
        "In the expected play, {other} always has a move. After {better}, {other} runs out of moves and has to pass.",
        "予想される進行では、{other}をパスに追い込めません（{better} なら追い込めます）。";
    loses_edge(mover: &str, discs: usize, from: &str, to: &str, better: &str, instead: usize) =>
        "In the expected play, {mover} ends with {discs} disc{s} on the edge from {from} to {to}, against {instead} after {better}." by discs,
        "予想される進行では、{from}〜{to} の辺に残る{mover}の石は{discs}個です（{better} なら{instead}個）。";
    loses_last_move(mover: &str, other: &str, better: &str) =>
        "In the expected play, {other} gets the last move of the game. After {better}, {mover} does.",
        "予想される進行では、最後の一手（手止まり）を{other}に打たれます（{better} なら{mover}が打てます）。";
    loses_parity(mover: &str, own: usize, other: &str, others: usize, better: &str, instead: &str) =>
        "In the expected play, {mover} gets the last move in {own} region{s} and {other} in {others}, against {instead} after {better}." by own,
        "予想される進行では、手止まり（一帯の最後の一手）を打つ回数が{mover}{own}回、{other}{others}回になります（{better} なら{instead}）。";
    and_counts(first: usize, second: usize) => "{first} and {second}", "{first}回と{second}回";

    win_by_discs(discs: u16) => "a win by {discs}", "{discs}石勝ち";
    loss_by_discs(discs: u16) => "a loss by {discs}", "{discs}石負け";
}

// Gomoku
messages! {
    makes_five() => "It makes five in a row.", "5つ並んで勝ちです。";
    makes_open_four(other: &str) =>
        "It makes an open four: {other} cannot block both ends.",
        "達四（両端の空いた四）ができ、{other}は止めきれません。";
    makes_double_four(other: &str) =>
        "It makes two fours at once, and {other} can block only one.",
        "四が同時に2つできる四四で、{other}は片方しか止められません。";
    makes_forbidden_block(block: &str) =>
        "It makes a four that Black cannot block, because {block} is a forbidden point.",
        "この四を止める {block} は禁手なので、黒は止められません。";
    makes_four_three(other: &str) =>
        "It makes a four and an open three at once: {other} must block the four, and the three wins.",
        "四と三が同時にできる四三で、{other}が四を止めても三が残って勝ちです。";
    starts_fours(fours: usize) =>
        "It starts a run of {fours} fours: each must be blocked, and the last cannot be.",
        "ここから四を{fours}回続けて打つ四追いで勝てます。";
    makes_double_three() => "It makes two open threes at once.", "両端の空いた三が同時に2つできる三三です。";
    wins_by_force(other: &str) => "It wins by force, whatever {other} does.", "{other}がどう受けても勝ちになる手です。";
    makes_four(five: &str) => "It makes a four, which threatens five at {five}.", "四を作り、次に {five} の五をねらいます。";
    buys_time(other: &str, block: &str) =>
        "It makes a four, so {other} must block at {block} before using the open three.",
        "先に四を打つ手で、{other}は三を伸ばす前に {block} を止めなければなりません。";
    blocks_too_late(other: &str, five: &str) =>
        "It blocks one five, but too late: {other} makes another at {five}.",
        "片方を止めても、{other}に {five} で5つ並べられてしまいます。";
    makes_open_three() =>
        "It makes an open three, which threatens an open four.",
        "三を作り、次に達四（両端の空いた四）をねらいます。";
    prevents_three(other: &str) =>
        "It takes the point where {other} could make an open three.",
        "{other}が三を作れる点を、先に押さえます。";
    prepares_threes(lines: usize) =>
        "It prepares open threes in {lines} directions.",
        "次に{lines}方向で三を作れる形になります。";
    leaves_three(other: &str, reply: &str) =>
        "It leaves {reply} to {other}, who can make an open three there.",
        "{other}に {reply} の三で攻められます（先にそこへ打てば防げました）。";
    allows_three(other: &str, reply: &str, better: &str) =>
        "It lets {other} attack with an open three at {reply}, which {better} prevents.",
        "{other}に {reply} の三で攻められます（{better} なら防げました）。";
    misses_three(better: &str) =>
        "It makes no three or four, where {better} attacks with an open three.",
        "三にも四にもならない手です。{better} なら三を作って攻めることができました。";
    far_away() =>
        "It is away from the fight: no other stone is within two points.",
        "周囲2路に石がなく、戦いの場から離れています。";
    blocks_four(other: &str) => "It blocks {other}'s four.", "{other}の四を止めます。";
    blocks_open_three(other: &str) =>
        "It stops {other}'s open three from becoming an open four.",
        "{other}の三を止めて、達四（両端の空いた四）を防ぎます。";
    ignores_four(other: &str, five: &str) =>
        "It ignores {other}'s four, which makes five at {five}.",
        "{other}の四を止めていないので、{five} で5つ並べられてしまいます。";
    ignores_open_three(other: &str, at: &str) =>
        "It ignores {other}'s open three, which becomes an open four at {at}.",
        "{other}の三を止めていないので、{at} で達四（両端の空いた四）を作られてしまいます。";
    wastes_four(other: &str, block: &str) =>
        "It uses up a four, which {other} simply blocks at {block}.",
        "{other}に {block} で止められるだけの、無駄な四ノビです。";
    wastes_three(other: &str, block: &str, better: &str) =>
        "It uses up an open three, which {other} simply blocks at {block}, where {better} keeps it in hand.",
        "{other}に {block} で止められるだけの三で、攻めの種を使ってしまいます（{better} なら残せました）。";
    has_footholds(side: &str, count: usize) =>
        "{side} has {count} point{s} where a three or a four would also build another line" by count,
        "{side}の攻めがつながる点（三や四を作りながら別の筋も伸ばせる点）が{count}か所";
    has_threes(side: &str, count: usize) =>
        "{side} has {count} point{s} on which to make an open three" by count,
        "{side}が三を作れる点が{count}か所";
    has_fours(side: &str, count: usize) =>
        "{side} has {count} point{s} on which to make a four" by count,
        "{side}が四を作れる点が{count}か所";
    has_crossings(side: &str, count: usize) =>
        "{side} has {count} point{s} where one stone would build two lines at once" by count,
        "{side}が一手で2つの筋を伸ばせる点が{count}か所";
    makes_threats(side: &str, count: usize, moves: usize, better: &str, instead: usize) =>
        "In the next {moves} moves of the expected play, {side} attacks with an open three or a four {count} time{s}, against {instead} after {better}." by count,
        "予想される進行では、続く{moves}手の間に{side}が三や四で攻める回数は{count}回です（{better} なら{instead}回）。";
    allows_attack(other: &str, moves: usize, shape: &str, better: &str) =>
        "In the expected play, {moves} move{s} later {other} has {shape}. After {better}, no such win is in sight." by moves,
        "予想される進行では、{moves}手先で{other}に {shape}が生じます（{better} ならそのような勝ち筋は見当たりません）。";
    misses_attack(mover: &str, moves: usize, shape: &str, better: &str) =>
        "In the play expected after {better}, {moves} move{s} later {mover} has {shape}. After this move, no such win is in sight." by moves,
        "{better} からの予想進行では、{moves}手先で{mover}に {shape}が生じます。この手では、そのような勝ち筋は見当たりません。";
    idle_overline() =>
        "It makes six or more in a row, and under this rule only exactly five wins.",
        "6つ以上並ぶ長連で、このルールでは勝ちになりません。";
    loses_by_foul(foul: &str) => "It is forbidden to Black, as {foul}, and loses at once.", "黒の禁手（{foul}）なので、その場で負けになります。";

    threatens_shape(shape: &str) => "It threatens {shape}.", "次に {shape}をねらいます。";
    stops_shape(other: &str, shape: &str) => "It stops {other}'s threat of {shape}.", "{other}がねらっていた {shape}を防ぎます。";
    misses_shape(shape: &str) => "It misses {shape}.", "{shape}を逃しています。";
    allows_shape(other: &str, shape: &str) => "It allows {other} {shape}.", "{other}に {shape}を許してしまいます。";
    five_at(at: &str) => "five in a row at {at}", "{at} で5つ並べる勝ち";
    open_four_at(at: &str) => "an open four at {at}, which wins", "{at} で達四（両端の空いた四）を作る勝ち";
    double_four_at(at: &str) => "two fours at once at {at}", "{at} の四四";
    forbidden_block_at(at: &str, block: &str) =>
        "a four at {at} whose block, {block}, is forbidden to Black",
        "{at} の四（止める {block} が黒の禁手）";
    four_three_at(at: &str) => "a four-three (a four and an open three at once) at {at}", "{at} の四三";
    fours_from(at: &str) => "a win by continuous fours, starting at {at}", "{at} から四を打ち続ける四追い勝ち";
    double_three_at(at: &str) => "two open threes at once at {at}", "{at} の三三";
    forced_win_from(at: &str) => "a forced win, starting at {at}", "{at} からの追い詰め（必勝手順）";

    outnumbers(fives: usize) =>
        "It threatens five on {fives} points, more than the other players can block.",
        "五になる点が{fives}か所になり、ほかの全員でも止めきれません。";
    misses_outnumbering(at: &str) =>
        "It misses {at}, which threatens five on more points than the other players can block.",
        "{at} に打てば、ほかの全員でも止めきれない数の四ができました。";
    leaves_fives(side: &str, fives: usize) =>
        "It leaves {side} {fives} points that make five, more than the players in between can block.",
        "{side}に五になる点が{fives}か所残り、その手番までに止めきれません。";
}

// Gomoku, where another length than five wins
messages! {
    makes_line(win: u8) => "It makes {win} in a row.", "{win}個並んで勝ちです。";
    blocks_line(other: &str, win: u8) => "It stops {other} from making {win} in a row.", "{other}が{win}個並べるのを防ぎます。";
    ignores_line(other: &str, win: u8, at: &str) =>
        "It lets {other} make {win} in a row at {at}.",
        "{other}に {at} で{win}個並べられてしまいます。";
    blocks_line_too_late(other: &str, win: u8, at: &str) =>
        "It blocks one line, but too late: {other} makes {win} in a row at {at}.",
        "片方を止めても、{other}に {at} で{win}個並べられてしまいます。";
    makes_shape(shape: &str) => "It makes {shape}.", "{shape}になります。";
    line_at(win: u8, at: &str) => "{win} in a row at {at}", "{at} で{win}個並べる勝ち";
    two_threats_at(win: u8, at: &str) =>
        "two ways to get {win} in a row, by playing {at}",
        "{at} から2通りに{win}個並びをねらう勝ち";
    threats_from(win: u8, at: &str) =>
        "a win that threatens {win} in a row on every move, starting at {at}",
        "{at} から毎回{win}個並びをねらい続ける勝ち";
    two_open_lines_at(length: u8, at: &str) => "two open lines of {length} at once at {at}", "{at} で両端の空いた{length}個の並びを2つ作る攻め";
    open_line_at(length: u8, at: &str) => "an open line of {length} at {at}", "{at} で両端の空いた{length}個の並びを作る攻め";
    makes_open_line(length: u8) => "It makes an open line of {length}, which must be answered.", "両端の空いた{length}個の並びを作り、相手に受けを迫ります。";
    prevents_open_line(other: &str, length: u8) =>
        "It takes the point where {other} could make an open line of {length}.",
        "{other}が両端の空いた{length}個の並びを作れる点を、先に押さえます。";
    prepares_open_lines(length: u8, lines: usize) =>
        "It prepares open lines of {length} in {lines} directions.",
        "次に{lines}方向で、両端の空いた{length}個の並びを作れる形になります。";
    wastes_threat(other: &str, block: &str) =>
        "It uses up a threat, which {other} simply blocks at {block}.",
        "{other}に {block} で止められるだけの、無駄な攻めです。";
    too_many_in_a_row(win: u8) =>
        "It makes more than {win} in a row, and under this rule only exactly {win} wins.",
        "{win}個より長く並ぶので、このルールでは勝ちになりません。";
    outnumbers_with(win: u8, points: usize) =>
        "It threatens {win} in a row on {points} points, more than the other players can block.",
        "{win}個並ぶ点が{points}か所になり、ほかの全員でも止めきれません。";
    misses_outnumbering_with(win: u8, at: &str) =>
        "It misses {at}, which threatens {win} in a row on more points than the other players can block.",
        "{at} に打てば、{win}個並ぶ点がほかの全員でも止めきれない数になりました。";
    leaves_lines(side: &str, win: u8, points: usize) =>
        "It leaves {side} {points} points that make {win} in a row, more than the players in between can block.",
        "{side}に{win}個並ぶ点が{points}か所残り、その手番までに止めきれません。";
}

// Hare and Hounds
messages! {
    traps_hare() => "It leaves the hare nowhere to go.", "うさぎの逃げ場がなくなります。";
    traps_in(moves: u16) =>
        "It traps the hare in {moves} moves, counting this one, however the hare runs.",
        "うさぎがどう逃げても、この手を含めて{moves}手で追い詰められます。";
    only_trap(moves: u16) =>
        "It is the only move that still traps the hare: in {moves} moves, counting this one.",
        "うさぎを逃がさない唯一の手で、この手を含めて{moves}手で追い詰められます。";
    no_trap() =>
        "No move forces a trap any more, so the hounds must hope for a slip.",
        "どの手でも、もう追い詰められません。うさぎのミスを待ちましょう。";
    hare_escapes() => "It takes the hare past all three hounds.", "3匹の猟犬をすべてすり抜けて勝ちです。";
    slips_through(gap: &str) =>
        "The hare slips through {gap}, and the hounds cannot stop it.",
        "{gap}番から抜け出すうさぎを、猟犬はもう止められません。";
    stays_free() => "From there the hounds cannot force a trap.", "ここへ動けば、あとは間違えないかぎり捕まりません。";
    holds_out(moves: &str) =>
        "It holds out longest: the hounds still need {moves}.",
        "いちばん長く粘れる手で、猟犬は捕まえるまでにあと{moves}かかります。";

    stalls_now() => "It is the tenth vertical move in a row, which loses.", "縦の動きが10回続いたので、猟犬の負けになります。";
    will_stall() =>
        "It is one vertical move too many: the hounds must now stall, or let the hare go.",
        "縦の動きを使いすぎて、足踏みで負けるか、うさぎを逃がすしかなくなります。";
    too_slow_to_trap() =>
        "It is too slow: the hounds can no longer force a trap within the move limit.",
        "遠回りの手で、制限の手数までに追い詰められなくなります。";
    opens_way(gap: &str) => "It opens the hare's way through {gap}.", "うさぎに{gap}番からの抜け道を与えてしまいます。";
    loses_hold(refuge: &str) =>
        "Once the hare steps to {refuge}, the hounds can no longer force a trap.",
        "うさぎに{refuge}番へ動かれると、もう追い詰められません。";
    misses_trap(point: &str) =>
        "It misses the step to {point}, which traps the hare at once.",
        "{point}番へ動けば、その場でうさぎを追い詰められました。";
    slower_trap(moves: u16, instead: u16) =>
        "It takes {moves} moves to trap the hare, where {instead} were enough.",
        "最短なら{instead}手のところ、追い詰めるのに{moves}手かかります。";
    misses_escape(point: &str) =>
        "It misses the step to {point}, which escapes at once.",
        "{point}番へ動けば、その場で逃げ切れました。";
    misses_way(gap: &str) => "It misses the way past the hounds through {gap}.", "{gap}番からの抜け道を見逃しています。";
    the_step_to(point: &str) => "the step to {point}", "{point}番";
    gets_trapped(moves: &str, better: &str) =>
        "It lets the hounds trap the hare in {moves}, where {better} stays free.",
        "あと{moves}で追い詰められてしまいます（{better}なら逃げ切れました）。";
    trapped_sooner(moves: &str, better: &str, instead: u16) =>
        "It lets the hounds trap the hare in {moves}, against {instead} after {better}.",
        "あと{moves}で追い詰められてしまいます（{better}なら{instead}手かかりました）。";
}

impl Lang {
    pub fn final_margin(self, margin: i16) -> String {
        match margin {
            1.. => self.win_by_discs(margin.unsigned_abs()),
            0 => self.a_draw(),
            _ => self.loss_by_discs(margin.unsigned_abs()),
        }
    }

    pub fn squares_to_play(self, count: usize) -> String {
        match (self, count) {
            (Self::En, 1) => "one move".to_owned(),
            (Self::En, _) => format!("{count} moves"),
            (Self::Ja, _) => format!("{count}か所"),
        }
    }

    pub fn hound_moves(self, count: u16) -> String {
        self.either(self.squares_to_play(count.into()), format!("{count}手"))
    }
}
