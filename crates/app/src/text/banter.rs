//! The opponent's lines: in English, in Japanese, and in the retro theme's half-width katakana.

use super::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Greeting,
    /// While it searches.
    Thinking,
    /// After a move, with nothing to say of the position.
    Calm,
    Surprised,
    Smug,
    /// Ahead, by its estimate.
    Hopeful,
    Worried,
    /// It has a proof of its win.
    Sure,
    /// It has a proof of its loss.
    Doomed,
    TakenBack,
    Won,
    Lost,
    Drew,
    Farewell,
}

impl Mood {
    pub const fn wordings(self) -> usize {
        self.lines().len()
    }

    #[rustfmt::skip]
    const fn lines(self) -> &'static [[&'static str; 3]] {
        match self {
            Self::Greeting => &[
                ["Hello. Shall we play?", "こんにちは。よろしくお願いします。", "ｺﾝﾆﾁﾊ｡ ﾖﾛｼｸ ｵﾈｶﾞｲｼﾏｽ｡"],
                ["Hello. Let's have a good game.", "こんにちは。いい勝負にしましょう。", "ｺﾝﾆﾁﾊ｡ ｲｲ ｼｮｳﾌﾞﾆ ｼﾏｼｮｳ｡"],
                ["Hello. I was hoping for a game.", "こんにちは。お待ちしていました。", "ｺﾝﾆﾁﾊ｡ ｵﾏﾁｼﾃｲﾏｼﾀ｡"],
                ["Hello. Do go easy on me.", "こんにちは。お手柔らかに。", "ｺﾝﾆﾁﾊ｡ ｵﾃﾔﾜﾗｶﾆ｡"],
            ],
            Self::Thinking => &[
                ["Hmm, let me think...", "うーん、考え中……", "ｳｰﾝ､ ｶﾝｶﾞｴﾁｭｳ..."],
                ["So that is your move...", "そう来ましたか……", "ｿｳ ｷﾏｼﾀｶ..."],
                ["One moment, please...", "少々お待ちください……", "ｼｮｳｼｮｳ ｵﾏﾁｸﾀﾞｻｲ..."],
                ["If I go here, you go there...", "こう行けば、こう来て……", "ｺｳ ｲｹﾊﾞ､ ｺｳ ｷﾃ..."],
                ["Now, what to do...", "さて、どうしたものか……", "ｻﾃ､ ﾄﾞｳｼﾀ ﾓﾉｶ..."],
                ["Computing at full speed...", "全力で計算中……", "ｾﾞﾝﾘｮｸﾃﾞ ｹｲｻﾝﾁｭｳ..."],
                ["I see, I see...", "なるほど、なるほど……", "ﾅﾙﾎﾄﾞ､ ﾅﾙﾎﾄﾞ..."],
                ["This way, or that way...", "こっちか、あっちか……", "ｺｯﾁｶ､ ｱｯﾁｶ..."],
                ["No, wait. Once more...", "いや、待てよ。もう一度……", "ｲﾔ､ ﾏﾃﾖ｡ ﾓｳ ｲﾁﾄﾞ..."],
                ["What are you up to, I wonder...", "何をねらっているのかな……", "ﾅﾆｦ ﾈﾗｯﾃｲﾙﾉｶﾅ..."],
                ["Slowly does it...", "あわてない、あわてない……", "ｱﾜﾃﾅｲ､ ｱﾜﾃﾅｲ..."],
                ["Just a little further ahead...", "もう少し先まで読んで……", "ﾓｳｽｺｼ ｻｷﾏﾃﾞ ﾖﾝﾃﾞ..."],
                ["Have I missed anything...", "見落としはないかな……", "ﾐｵﾄｼﾊ ﾅｲｶﾅ..."],
                ["Nearly there...", "もうすぐ決めます……", "ﾓｳｽｸﾞ ｷﾒﾏｽ..."],
            ],
            Self::Calm => &[
                ["There. Your turn.", "ここにします。どうぞ。", "ｺｺﾆ ｼﾏｽ｡ ﾄﾞｳｿﾞ｡"],
                ["Hmm... this one, I think.", "うーん……ここかな。", "ｳｰﾝ... ｺｺｶﾅ｡"],
                ["Let me see... how about this?", "ええと……これでどうです？", "ｴｰﾄ... ｺﾚﾃﾞ ﾄﾞｳﾃﾞｽ?"],
                ["My mind is made up.", "よし、決めました。", "ﾖｼ､ ｷﾒﾏｼﾀ｡"],
                ["Well now... over to you.", "さてさて、あなたの番です。", "ｻﾃｻﾃ､ ｱﾅﾀﾉ ﾊﾞﾝﾃﾞｽ｡"],
                ["Take all the time you like.", "ゆっくり考えてくださいね。", "ﾕｯｸﾘ ｶﾝｶﾞｴﾃ ｸﾀﾞｻｲﾈ｡"],
                ["I wonder how you will answer.", "さあ、どう応じますか？", "ｻｱ､ ﾄﾞｳ ｵｳｼﾞﾏｽｶ?"],
                ["When in doubt, follow your nose.", "迷ったときは第一感です。", "ﾏﾖｯﾀﾄｷﾊ ﾀﾞｲｲｯｶﾝﾃﾞｽ｡"],
                ["I am enjoying this.", "楽しくなってきました。", "ﾀﾉｼｸ ﾅｯﾃｷﾏｼﾀ｡"],
                ["Let's try it and see.", "ものは試しです。", "ﾓﾉﾊ ﾀﾒｼﾃﾞｽ｡"],
                ["One move at a time.", "一手ずつ、一手ずつ。", "ｲｯﾃｽﾞﾂ､ ｲｯﾃｽﾞﾂ｡"],
                ["I could do with a cup of tea.", "お茶がほしくなりますね。", "ｵﾁｬｶﾞ ﾎｼｸ ﾅﾘﾏｽﾈ｡"],
            ],
            Self::Surprised => &[
                ["Oh! That is a good one.", "おっ、いい手ですね。", "ｵｯ､ ｲｲ ﾃﾃﾞｽﾈ｡"],
                ["I hoped you would not see that.", "そこは見逃してほしかった。", "ｿｺﾊ ﾐﾉｶﾞｼﾃ ﾎｼｶｯﾀ｡"],
                ["Well found!", "よく見つけましたね！", "ﾖｸ ﾐﾂｹﾏｼﾀﾈ!"],
                ["Ouch. Right where it hurts.", "うっ、急所に来ましたね。", "ｳｯ､ ｷｭｳｼｮﾆ ｷﾏｼﾀﾈ｡"],
                ["You have done this before.", "さては、やり込んでいますね。", "ｻﾃﾊ､ ﾔﾘｺﾝﾃﾞ ｲﾏｽﾈ｡"],
                ["Sharp! I must take care.", "鋭い！油断できません。", "ｽﾙﾄﾞｲ! ﾕﾀﾞﾝ ﾃﾞｷﾏｾﾝ｡"],
                ["I could not have done better.", "その一手には脱帽です。", "ｿﾉ ｲｯﾃﾆﾊ ﾀﾞﾂﾎﾞｳﾃﾞｽ｡"],
                ["My, my. Neatly done.", "これはこれは。うまいですね。", "ｺﾚﾊｺﾚﾊ｡ ｳﾏｲﾃﾞｽﾈ｡"],
            ],
            Self::Smug => &[
                ["Oh? Were you sure about that?", "おや、それでよかったんですか？", "ｵﾔ､ ｿﾚﾃﾞ ﾖｶｯﾀﾝﾃﾞｽｶ?"],
                ["Why, thank you very much.", "これはどうも、ごちそうさま。", "ｺﾚﾊ ﾄﾞｳﾓ､ ｺﾞﾁｿｳｻﾏ｡"],
                ["Heh. I was waiting for that.", "ふふ、それを待っていました。", "ﾌﾌ､ ｿﾚｦ ﾏｯﾃｲﾏｼﾀ｡"],
                ["That was kind of you.", "ご親切にどうも。", "ｺﾞｼﾝｾﾂﾆ ﾄﾞｳﾓ｡"],
                ["A slip of the hand, perhaps?", "手がすべりましたか？", "ﾃｶﾞ ｽﾍﾞﾘﾏｼﾀｶ?"],
                ["Don't mind if I do.", "では、遠慮なく。", "ﾃﾞﾊ､ ｴﾝﾘｮﾅｸ｡"],
                ["It must be my lucky day.", "今日はついているようです。", "ｷｮｳﾊ ﾂｲﾃｲﾙ ﾖｳﾃﾞｽ｡"],
                ["You may want to review that one.", "今の手は、あとで振り返りましょう。", "ｲﾏﾉ ﾃﾊ､ ｱﾄﾃﾞ ﾌﾘｶｴﾘﾏｼｮｳ｡"],
            ],
            Self::Hopeful => &[
                ["I rather like my position.", "こちらが良さそうです。", "ｺﾁﾗｶﾞ ﾖｻｿｳﾃﾞｽ｡"],
                ["Things seem to be going my way.", "流れが来ている気がします。", "ﾅｶﾞﾚｶﾞ ｷﾃｲﾙ ｷｶﾞｼﾏｽ｡"],
                ["So far, so good.", "ここまでは順調です。", "ｺｺﾏﾃﾞﾊ ｼﾞｭﾝﾁｮｳﾃﾞｽ｡"],
                ["I must not get careless now.", "ここで気を抜いてはいけませんね。", "ｺｺﾃﾞ ｷｦ ﾇｲﾃﾊ ｲｹﾏｾﾝﾈ｡"],
                ["I believe I am ahead.", "私が優勢だと思います。", "ﾜﾀｼｶﾞ ﾕｳｾｲﾀﾞﾄ ｵﾓｲﾏｽ｡"],
                ["I feel like humming a tune.", "鼻歌が出そうです。", "ﾊﾅｳﾀｶﾞ ﾃﾞｿｳﾃﾞｽ｡"],
                ["Don't give up. I do make mistakes.", "あきらめないで。私も間違えますから。", "ｱｷﾗﾒﾅｲﾃﾞ｡ ﾜﾀｼﾓ ﾏﾁｶﾞｴﾏｽｶﾗ｡"],
                ["I would not swap sides with you.", "こちらを持ちたい局面ですね。", "ｺﾁﾗｦ ﾓﾁﾀｲ ｷｮｸﾒﾝﾃﾞｽﾈ｡"],
            ],
            Self::Worried => &[
                ["I don't like the look of this.", "どうも雲行きが怪しい。", "ﾄﾞｳﾓ ｸﾓﾕｷｶﾞ ｱﾔｼｲ｡"],
                ["This is getting uncomfortable.", "苦しくなってきました。", "ｸﾙｼｸ ﾅｯﾃｷﾏｼﾀ｡"],
                ["Where did I go wrong?", "どこで間違えたんだろう。", "ﾄﾞｺﾃﾞ ﾏﾁｶﾞｴﾀﾝﾀﾞﾛｳ｡"],
                ["Is it warm in here?", "なんだか冷や汗が……", "ﾅﾝﾀﾞｶ ﾋﾔｱｾｶﾞ..."],
                ["I shall just have to hang on.", "ここは辛抱のしどころです。", "ｺｺﾊ ｼﾝﾎﾞｳﾉ ｼﾄﾞｺﾛﾃﾞｽ｡"],
                ["You are pressing me hard.", "こちらが押されていますね。", "ｺﾁﾗｶﾞ ｵｻﾚﾃ ｲﾏｽﾈ｡"],
                ["I have not given up yet.", "まだあきらめていませんよ。", "ﾏﾀﾞ ｱｷﾗﾒﾃ ｲﾏｾﾝﾖ｡"],
                ["Would you care to swap sides?", "交代してもらえませんか？", "ｺｳﾀｲｼﾃ ﾓﾗｴﾏｾﾝｶ?"],
            ],
            Self::Sure => &[
                ["I can see all the way to the end.", "最後まで読み切りました。", "ｻｲｺﾞﾏﾃﾞ ﾖﾐｷﾘﾏｼﾀ｡"],
                ["I can see my win now.", "勝ちが見えました。", "ｶﾁｶﾞ ﾐｴﾏｼﾀ｡"],
                ["This one is mine, I am afraid.", "この勝負、いただきます。", "ｺﾉ ｼｮｳﾌﾞ､ ｲﾀﾀﾞｷﾏｽ｡"],
                ["The rest plays itself.", "あとは一本道です。", "ｱﾄﾊ ｲｯﾎﾟﾝﾐﾁﾃﾞｽ｡"],
            ],
            Self::Doomed => &[
                ["Oh dear. This looks very bad.", "これは困りました……", "ｺﾚﾊ ｺﾏﾘﾏｼﾀ..."],
                ["I can only hope that you slip.", "あとは間違えてくれるのを祈るだけ。", "ｱﾄﾊ ﾏﾁｶﾞｴﾃ ｸﾚﾙﾉｦ ｲﾉﾙﾀﾞｹ｡"],
                ["I shall play it out all the same.", "それでも最後までやりますよ。", "ｿﾚﾃﾞﾓ ｻｲｺﾞﾏﾃﾞ ﾔﾘﾏｽﾖ｡"],
                ["I am in your hands.", "まな板の上の鯉です。", "ﾏﾅｲﾀﾉ ｳｴﾉ ｺｲﾃﾞｽ｡"],
            ],
            Self::TakenBack => &[
                ["Very well. I saw nothing.", "見なかったことにしましょう。", "ﾐﾅｶｯﾀ ｺﾄﾆ ｼﾏｼｮｳ｡"],
                ["Second thoughts? Go ahead.", "待ったですね。どうぞ。", "ﾏｯﾀ ﾃﾞｽﾈ｡ ﾄﾞｳｿﾞ｡"],
                ["Once more, then.", "では、もう一度。", "ﾃﾞﾊ､ ﾓｳ ｲﾁﾄﾞ｡"],
            ],
            Self::Won => &[
                ["I win. Thank you for the game.", "私の勝ちです。ありがとうございました。", "ﾜﾀｼﾉ ｶﾁﾃﾞｽ｡ ｱﾘｶﾞﾄｳ ｺﾞｻﾞｲﾏｼﾀ｡"],
                ["I win this time. Another?", "今回は私の勝ち。もう一局いかが？", "ｺﾝｶｲﾊ ﾜﾀｼﾉ ｶﾁ｡ ﾓｳ ｲｯｷｮｸ ｲｶｶﾞ?"],
                ["I win. Shall we look back over it?", "私の勝ちです。振り返ってみますか？", "ﾜﾀｼﾉ ｶﾁﾃﾞｽ｡ ﾌﾘｶｴｯﾃ ﾐﾏｽｶ?"],
            ],
            Self::Lost => &[
                ["You win. Well played!", "参りました。お見事です！", "ﾏｲﾘﾏｼﾀ｡ ｵﾐｺﾞﾄﾃﾞｽ!"],
                ["You win. I shall go and study.", "参りました。勉強し直します。", "ﾏｲﾘﾏｼﾀ｡ ﾍﾞﾝｷｮｳ ｼﾅｵｼﾏｽ｡"],
                ["You win. Next time, though!", "参りました。次は負けませんよ！", "ﾏｲﾘﾏｼﾀ｡ ﾂｷﾞﾊ ﾏｹﾏｾﾝﾖ!"],
            ],
            Self::Drew => &[
                ["No winner. A good game.", "決着つかずですね。いい対局でした。", "ｹｯﾁｬｸ ﾂｶｽﾞﾃﾞｽﾈ｡ ｲｲ ﾀｲｷｮｸﾃﾞｼﾀ｡"],
                ["No winner. We must settle this.", "決着は次に持ち越しですね。", "ｹｯﾁｬｸﾊ ﾂｷﾞﾆ ﾓﾁｺｼﾃﾞｽﾈ｡"],
            ],
            Self::Farewell => &[
                ["Goodbye. Come and play again.", "さようなら。また遊んでくださいね。", "ｻﾖｳﾅﾗ｡ ﾏﾀ ｱｿﾝﾃﾞ ｸﾀﾞｻｲﾈ｡"],
                ["Goodbye. I shall be here.", "さようなら。いつでもお待ちしています。", "ｻﾖｳﾅﾗ｡ ｲﾂﾃﾞﾓ ｵﾏﾁｼﾃｲﾏｽ｡"],
            ],
        }
    }
}

impl Lang {
    pub fn remark(self, mood: Mood, wording: usize, is_retro: bool) -> String {
        let [english, japanese, katakana] = mood.lines()[wording % mood.wordings()];
        if is_retro {
            self.either(english.to_uppercase(), katakana.to_owned())
        } else {
            self.either(english, japanese).to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Mood::*;

    #[test]
    fn no_line_stands_twice_and_the_retro_ones_are_half_width() {
        let moods = [
            Greeting, Thinking, Calm, Surprised, Smug, Hopeful, Worried, Sure, Doomed, TakenBack,
            Won, Lost, Drew, Farewell,
        ];
        let mut seen = HashSet::new();
        for line @ [_, _, katakana] in moods.iter().flat_map(|mood| mood.lines()) {
            assert!(line.iter().all(|wording| seen.insert(wording)), "{line:?}");
            let is_half_width = |c: char| c.is_ascii() || ('\u{ff61}'..='\u{ff9f}').contains(&c);
            assert!(katakana.chars().all(is_half_width), "{katakana}");
        }
    }
}
