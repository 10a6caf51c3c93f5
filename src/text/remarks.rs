//! The retro opponent's lines: capitals and half-width katakana, as on an old text screen.

use super::Lang;

const THINKING: [[&str; 2]; 7] = [
    ["HMM, LET ME THINK...", "ｳｰﾝ､ ｶﾝｶﾞｴﾁｭｳ..."],
    ["SO THAT IS YOUR MOVE...", "ｿｳ ｷﾏｼﾀｶ..."],
    ["ONE MOMENT, PLEASE...", "ｼｮｳｼｮｳ ｵﾏﾁｸﾀﾞｻｲ..."],
    ["IF I GO HERE, YOU GO THERE...", "ｺｳ ｳﾂﾄ､ ｱｱ ｷﾃ..."],
    ["NOW, WHAT TO DO...", "ｻﾃ､ ﾄﾞｳｼﾀ ﾓﾉｶ..."],
    ["COMPUTING AT FULL SPEED...", "ｾﾞﾝﾘｮｸﾃﾞ ｹｲｻﾝﾁｭｳ..."],
    ["I SEE, I SEE...", "ﾅﾙﾎﾄﾞ､ ﾅﾙﾎﾄﾞ..."],
];

const MOVED: [[&str; 2]; 5] = [
    ["THERE. YOUR TURN.", "ｺｺﾆ ｼﾏｽ｡ ﾄﾞｳｿﾞ｡"],
    ["HMM... THIS ONE, I THINK.", "ｳｰﾝ... ｺｺｶﾅ｡"],
    ["LET ME SEE... HOW ABOUT THIS?", "ｴｰﾄ... ｺﾚﾃﾞ ﾄﾞｳﾃﾞｽ?"],
    ["MY MIND IS MADE UP.", "ﾖｼ､ ｷﾒﾏｼﾀ｡"],
    ["WELL NOW... OVER TO YOU.", "ｻﾃｻﾃ... ｱﾅﾀﾉ ﾊﾞﾝﾃﾞｽ｡"],
];

messages! {
    greeting() => "HELLO. SHALL WE PLAY?", "ｺﾝﾆﾁﾊ｡ ﾖﾛｼｸ ｵﾈｶﾞｲｼﾏｽ｡";
    i_won() => "I WIN. THANK YOU FOR THE GAME.", "ﾜﾀｼﾉ ｶﾁﾃﾞｽ｡ ｱﾘｶﾞﾄｳ ｺﾞｻﾞｲﾏｼﾀ｡";
    i_lost() => "YOU WIN. WELL PLAYED!", "ﾏｲﾘﾏｼﾀ｡ ｵﾐｺﾞﾄﾃﾞｽ!";
    we_drew() => "NO WINNER. A GOOD GAME.", "ﾋｷﾜｹﾃﾞｽ｡ ｲｲ ｼｮｳﾌﾞﾃﾞｼﾀ｡";
    farewell() => "GOODBYE. COME AND PLAY AGAIN.", "ｻﾖｳﾅﾗ｡ ﾏﾀ ｱｿﾝﾃﾞ ｸﾀﾞｻｲﾈ｡";
}

impl Lang {
    pub fn musing(self, turn: usize) -> String {
        THINKING[turn % THINKING.len()][usize::from(self == Self::Ja)].to_owned()
    }

    pub fn over_to_you(self, turn: usize) -> String {
        MOVED[turn % MOVED.len()][usize::from(self == Self::Ja)].to_owned()
    }
}
