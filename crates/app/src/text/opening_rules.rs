//! Opening rules and handicaps: their names, what each step asks, and what was done.

use sanban_core::{Colour, GameKind, Opening, Rules, Seat};
use sanban_rules::{OpeningName, RuleOptions};

use super::Lang;
use crate::games;

messages! {
    yamaguchi() => "Yamaguchi", "題数指定打ち";
    soosorv8() => "Soosorv-8", "四珠交替打ち";
    taraguchi10() => "Taraguchi-10", "五珠交替打ち";
    handicap_field() => "Handicap", "ハンデ";
    corners(count: u8) => "{count} corner{s}" by count, "{count}子";
    about_handicap() => "Black, the weaker side, starts with so many corners.", "下手が黒を持ち、隅に石を置いて始めます。";
    about_free_opening() => "An opening rule or a set start makes the game fairer or more varied.", "開局規定や決まった序盤で、より公平な対局や、変化に富んだ対局にできます。";
    about_pro(side: u8) => "Black starts on the centre, and its second stone goes outside the central {side}x{side}.", "黒は天元から始め、3手目を中央の{side}x{side}の外に打ちます。";
    about_swap() => "One side sets out three stones, and the other picks a colour.", "一方が石を3つ置き、もう一方が色を選びます。";
    about_swap2() => "One side sets out three stones. The other picks a colour, or adds two.", "一方が石を3つ置き、もう一方は色を選ぶか2つ足します。";
    about_rif() => "One of 26 openings, a swap, and two fifths for White to pick from.", "珠型の提示と交替のあと、黒が5手目を2か所示し、白が選びます。";
    about_yamaguchi() => "One of 26 openings with a number of fifths, a swap, and White's pick.", "珠型と題数を提示し、交替のあと、黒の示す5手目から白が選びます。";
    about_soosorv8() => "Swaps after stones 3 and 4, and up to eight fifths for White to pick from.", "3手目と4手目のあとに交替でき、8題までの5手目から白が選びます。";
    about_taraguchi10() => "A swap after each of five stones, or ten fifths for White to pick from.", "5手目まで1手ごとに交替できます。10題の提示も選べます。";
    about_xot() => "The game starts after eight random moves that leave it even.", "ランダムな8手で進めた互角の局面から始めます。";
    about_named_opening() => "The game starts after the three stones of this opening.", "この珠型の3手を置いた局面から始めます。";

    declare(fifths: u8) => "{fifths} fifth{s}" by fifths, "{fifths}題";
    offer_ten() => "Offer ten", "10題を提示";

    place_anywhere(colour: &str) => "Put down a stone for {colour}.", "{colour}石を置きます。";
    place_on_centre(colour: &str) => "Put {colour}'s stone on the centre.", "{colour}石を天元に置きます。";
    place_within(colour: &str, side: u8) => "Put {colour}'s stone within the central {side}x{side}.", "{colour}石を中央の{side}x{side}の中に置きます。";
    place_outside(colour: &str, side: u8) => "Put {colour}'s stone outside the central {side}x{side}.", "{colour}石を中央の{side}x{side}の外に置きます。";
    aim_for_even() => "Aim for an even game: the other side may swap.", "相手は交替できるので、互角の形を目指しましょう。";
    ask_declare(most: u8) => "Declare how many fifths Black must offer: 1 to {most}.", "黒が提示する5手目の数（題数）を1〜{most}で宣言します。";
    ask_offer(number: usize, fifths: u8) => "Offer Black's fifth stone {number} of {fifths}.", "黒の5手目の候補を示します（{fifths}題中{number}題目）。";
    ask_pick() => "Pick the fifth stone that Black must play.", "提示された5手目から、黒に打たせる1つを選びます。";
    or_swap(colour: &str) => "Or swap, and take {colour}.", "swap で交替して{colour}を持つこともできます。";
    or_add_two() => "Or add two stones, and leave the choice.", "add で石を2つ足し、相手に選ばせることもできます。";
    or_offer_ten() => "Or offer ten fifths (declare10), with no more swaps.", "declare10 で、交替なしの10題提示も選べます。";
    fifths_to_come(fifths: u8) => "Black will offer {fifths} fifth{s}." by fifths, "5手目は{fifths}題です。";
    offers_are(points: &str) => "Offered: {points}.", "提示済み: {points}。";
    symmetric_are(points: &str) => "Symmetric with those, so barred: {points}.", "同形のため提示できない点: {points}。";

    placed(side: &str, colour: &str, name: &str) => "{side} put {colour}'s stone on {name}.", "{side}が{colour}石を {name} に置きました。";
    swapped(seat: Seat, colour: &str) => "Player {seat} swaps, and takes {colour}.", "プレイヤー{seat}が交替して{colour}を持ちました。";
    adds_two(side: &str) => "{side} adds two stones, and leaves the choice.", "{side}は石を2つ足して、色の選択を相手に任せます。";
    declared_fifths(side: &str, fifths: u8) => "{side} declares {fifths} fifth{s}." by fifths, "{side}が{fifths}題を宣言しました。";
    offered(side: &str, name: &str) => "{side} offers {name}.", "{side}が {name} を提示しました。";
    picked(side: &str, name: &str) => "{side} picks {name} as the fifth stone.", "{side}が5手目に {name} を選びました。";
}

impl Lang {
    pub fn colour(self, colour: Colour) -> String {
        if colour == Colour::BLACK { self.black() } else { self.white() }
    }

    pub fn opening_name(self, name: OpeningName) -> String {
        match name {
            OpeningName::Rule(Opening::Pro) => "Pro".to_owned(),
            OpeningName::Rule(Opening::LongPro) => "Long Pro".to_owned(),
            OpeningName::Rule(Opening::Swap) => "Swap".to_owned(),
            OpeningName::Rule(Opening::Swap2) => "Swap2".to_owned(),
            OpeningName::Rule(Opening::Rif) => "RIF".to_owned(),
            OpeningName::Rule(Opening::Yamaguchi) => self.yamaguchi(),
            OpeningName::Rule(Opening::Soosorv8) => self.soosorv8(),
            OpeningName::Rule(Opening::Taraguchi10) => self.taraguchi10(),
            OpeningName::Xot => "XOT".to_owned(),
            OpeningName::Named(named) => {
                let (_, english, japanese) =
                    games::profile(GameKind::Gomoku).openings[named.index()];
                self.either(english, japanese).to_owned()
            }
        }
    }

    pub fn about_opening(self, name: Option<OpeningName>) -> String {
        name.map_or(self.about_free_opening(), |name| match name {
            OpeningName::Rule(Opening::Pro) => self.about_pro(5),
            OpeningName::Rule(Opening::LongPro) => self.about_pro(7),
            OpeningName::Rule(Opening::Swap) => self.about_swap(),
            OpeningName::Rule(Opening::Swap2) => self.about_swap2(),
            OpeningName::Rule(Opening::Rif) => self.about_rif(),
            OpeningName::Rule(Opening::Yamaguchi) => self.about_yamaguchi(),
            OpeningName::Rule(Opening::Soosorv8) => self.about_soosorv8(),
            OpeningName::Rule(Opening::Taraguchi10) => self.about_taraguchi10(),
            OpeningName::Xot => self.about_xot(),
            OpeningName::Named(_) => self.about_named_opening(),
        })
    }

    /// The opening or the handicap, if the rules have either.
    pub fn start_name(self, rules: &Rules) -> Option<String> {
        let RuleOptions { opening, handicap, .. } = RuleOptions::of(rules);
        opening.map(|name| self.opening_name(name)).or(handicap.map(|count| self.corners(count)))
    }
}
