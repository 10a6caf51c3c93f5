//! The retro opponent's lines: capitals and half-width katakana, as on an old text screen.

use super::Lang;
use crate::coach::Remark;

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

impl Lang {
    pub fn remark(self, remark: Remark) -> &'static str {
        let [english, japanese] = match remark {
            Remark::Greeting => ["HELLO. SHALL WE PLAY?", "ｺﾝﾆﾁﾊ｡ ﾖﾛｼｸ ｵﾈｶﾞｲｼﾏｽ｡"],
            Remark::Thinking(turn) => THINKING[turn % THINKING.len()],
            Remark::Moved(turn) => MOVED[turn % MOVED.len()],
            Remark::Won => ["I WIN. THANK YOU FOR THE GAME.", "ﾜﾀｼﾉ ｶﾁﾃﾞｽ｡ ｱﾘｶﾞﾄｳ ｺﾞｻﾞｲﾏｼﾀ｡"],
            Remark::Lost => ["YOU WIN. WELL PLAYED!", "ﾏｲﾘﾏｼﾀ｡ ｵﾐｺﾞﾄﾃﾞｽ!"],
            Remark::Drew => ["NO WINNER. A GOOD GAME.", "ﾋｷﾜｹﾃﾞｽ｡ ｲｲ ｼｮｳﾌﾞﾃﾞｼﾀ｡"],
            Remark::Farewell => ["GOODBYE. COME AND PLAY AGAIN.", "ｻﾖｳﾅﾗ｡ ﾏﾀ ｱｿﾝﾃﾞﾈ｡"],
        };
        if self == Self::Ja { japanese } else { english }
    }
}
