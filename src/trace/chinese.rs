//! Simplified Chinese. Its words become the tokens of English ones, and are put in English order.

use super::tokens::{Label, Spanned, Token, Verb};
use logos::{Filter, Lexer};

/// The bytes of one character.
const WIDTH: usize = '一'.len_utf8();

/// The characters of the longest word in [`meaning`].
const LONGEST: usize = 5;

pub fn is_chinese(sign: char) -> bool {
    matches!(sign, '一'..='鿿')
}

/// Chinese keyboards type their own forms of ASCII signs, and no space after them.
pub fn narrow(text: &str) -> String {
    let mut narrowed = String::with_capacity(text.len());
    for sign in text.chars() {
        match sign {
            '，' | '、' => narrowed.push_str(", "),
            '。' => narrowed.push_str(". "),
            '【' => narrowed.push('['),
            '】' => narrowed.push(']'),
            '！'..='～' => narrowed.push(char::from((u32::from(sign) - 0xFEE0) as u8)),
            // Without 第 it is seldom a number: 同一列 is "the same column".
            _ if narrowed.ends_with('第') => {
                let digit = "一二三四五六七八九".chars().zip('1'..='9').find(|it| it.0 == sign);
                narrowed.push(digit.map_or(sign, |(_, digit)| digit));
            }
            _ => narrowed.push(sign),
        }
    }
    narrowed
}

/// Reads on from one character. No spaces divide words, so the longest known word is taken, or else
/// all up to the next known one.
pub fn word(lexer: &mut Lexer<Token>) -> Filter<Token> {
    if let Some((length, token)) = known(&lexer.source()[lexer.span().start..]) {
        lexer.bump(length - WIDTH);
        return token.map_or(Filter::Skip, Filter::Emit);
    }
    while lexer.remainder().starts_with(is_chinese) && known(lexer.remainder()).is_none() {
        lexer.bump(WIDTH);
    }
    Filter::Emit(Token::Word)
}

/// The length and token of the word that starts `text`. A particle has no token.
fn known(text: &str) -> Option<(usize, Option<Token>)> {
    if text.starts_with(['第', '个', '号', '的', '了']) {
        return Some((WIDTH, None));
    }
    let mut lengths = (1..=LONGEST).rev().map(|characters| characters * WIDTH);
    lengths.find_map(|length| Some((length, Some(meaning(text.get(..length)?)?))))
}

fn meaning(word: &str) -> Option<Token> {
    Some(match word {
        "放" | "放置" | "放入" | "放下" | "摆" | "摆放" | "安放" => {
            Token::Verb(Verb::Place)
        }
        "撤销" | "撤消" | "撤回" | "撤掉" | "撤下" | "取消" | "回溯" | "回退" | "退回" | "移除"
        | "移走" | "拿走" | "拿掉" | "删除" => Token::Verb(Verb::Undo),
        "排除" | "跳过" | "剪枝" | "拒绝" | "放不下" | "放不了" => {
            Token::Verb(Verb::Reject)
        }
        "冲突" | "攻击" | "不安全" | "不合法" | "非法" | "不行" | "不可行" | "失败"
        | "放置失败" => Token::Unsafe,
        "安全" | "合法" | "可行" | "成功" | "可以" | "可放" | "可放置" | "可以放" | "可以放置" => {
            Token::Safe
        }
        "可放在" | "可以放在" | "可放置在" | "可以放置在" => Token::Goes,
        "是" => Token::Answer(true),
        "否" => Token::Answer(false),
        "移" | "移动" => Token::Shift,
        "到" | "至" => Token::To,
        "在" | "位于" | "把" | "将" | "格子" | "位置" => Token::Filler,
        "和" | "或" => Token::And,
        "所以" | "因此" | "于是" | "然后" | "但" | "但是" | "否则" => Token::Stop,
        "吗" => Token::Question,
        "不" | "不是" | "不能" | "不可" | "不可以" | "无" | "没" | "未" | "禁止" => {
            Token::Not
        }
        "尝试" | "试探" | "试图" | "检查" | "测试" | "判断" => Token::Try,
        "如果" | "若" | "是否" | "能否" => Token::If,
        "受" | "受到" | "被" | "与" | "跟" | "因为" | "由于" | "棋盘" | "状态" => {
            Token::Reason
        }
        "行" => Token::Label(Label::Row),
        "列" => Token::Label(Label::Column),
        "皇后" => Token::Label(Label::Queen),
        "步" | "步骤" | "层" | "深度" => Token::Label(Label::Other),
        // Each holds a shorter word that it does not mean. 放置的皇后 is a queen that stands.
        "放的" | "放置的" | "放弃" | "放满" | "释放" | "执行" | "进行" | "运行" | "排列"
        | "找到" => Token::Word,
        // These head an answer, as in 放置方案 and 摆放方法.
        "放法" | "摆法" | "放置方" | "摆放方" | "放置位置" | "摆放位置" | "放置结果" => {
            Token::Word
        }
        // A sentence about the rules is no table's header.
        "同行" | "同列" | "同一行" | "同一列" | "每行" | "每列" => Token::Word,
        _ => return None,
    })
}

/// Puts the tokens of a line in the order that `items` reads. English ones stay as they are.
pub fn reorder(text: &str, tokens: &mut Vec<Spanned>) {
    put_labels_first(text, tokens);
    for index in 0..tokens.len() {
        let span = tokens[index].1.clone();
        let (verb, place) = match tokens[index].0 {
            // 受到 (0, 0) 攻击 becomes "attacked by (0, 0)".
            Token::Reason if text[span.start..].starts_with(['受', '被', '与', '跟']) => {
                (Token::Unsafe, index)
            }
            // 不能在 (1, 0) 放置 becomes "cannot place at (1, 0)".
            Token::Not | Token::Try | Token::If if starts_phrase(text, &tokens[index + 1..]) => {
                (Token::Verb(Verb::Place), index + 1)
            }
            _ => continue,
        };
        let end = index + 1 + phrase_length(&tokens[index + 1..]);
        if tokens.get(end).is_some_and(|spanned| spanned.0 == verb) {
            (place..end).rev().for_each(|at| tokens.swap(at, at + 1));
        }
    }
}

/// 第 1 行 and 1 行 2 列 have the number before its label, but 行 1 列 2 does not. Going backwards
/// tells them apart, since the last label has a number on one side only.
fn put_labels_first(text: &str, tokens: &mut Vec<Spanned>) {
    let is_label = |(token, span): &Spanned| {
        matches!(token, Token::Label(_)) && text[span.start..].starts_with(is_chinese)
    };
    let mut index = tokens.len();
    while let Some(at) = tokens[..index].iter().rposition(is_label) {
        index = at;
        let is_queen = tokens[at].0 == Token::Label(Label::Queen);
        let has_own = matches!(
            tokens[at + 1..],
            [(Token::Number, _), ..] | [(Token::Colon, _), (Token::Number, _), ..]
        );
        let follows_own = matches!(&tokens[..at], [.., (Token::Number, span)]
            if text[..span.start].trim_end().ends_with('第')
                || text[span.end..].trim_start().starts_with('号')
                || !has_own && !is_queen);
        if follows_own {
            index -= 1;
            tokens.swap(index, at);
        }
    }
    // In 可以放置皇后, a queen with no number adds nothing.
    let mut kept = 0;
    for at in 0..tokens.len() {
        let is_queen = tokens[at].0 == Token::Label(Label::Queen) && is_label(&tokens[at]);
        if !is_queen || matches!(tokens.get(at + 1), Some((Token::Number, _))) {
            tokens.swap(kept, at);
            kept += 1;
        }
    }
    tokens.truncate(kept);
}

/// Whether a preposition comes next, perhaps after one word, as in 无法在.
fn starts_phrase(text: &str, tokens: &[Spanned]) -> bool {
    let ([(Token::Word, _), (_, span), ..] | [(_, span), ..]) = tokens else { return false };
    text[span.start..].starts_with(['在', '把', '将'])
}

/// How many tokens name queens and squares, before a verb or the next clause.
fn phrase_length(tokens: &[Spanned]) -> usize {
    let starts_square = |token| matches!(token, Token::Number | Token::Open | Token::Label(_));
    let belongs = |index: &usize| match tokens[*index].0 {
        Token::Comma => tokens.get(index + 1).is_some_and(|next| starts_square(next.0)),
        Token::Close | Token::And => true,
        token => starts_square(token) || token.is_plain_word(),
    };
    (0..tokens.len()).take_while(belongs).count()
}
