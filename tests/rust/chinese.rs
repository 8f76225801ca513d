//! Traces in simplified Chinese. The texts are model-written.

use crate::pasting::output;
use queenstep::paste::{Content, PasteVerdict};
use queenstep::*;

fn first() -> Setup {
    Options { stop: Stop::First, ..Options::new(4) }.validate().unwrap()
}

fn difference(text: &str, numbering: Numbering) -> Option<(u32, Cause, [u8; 2])> {
    let found = check_trace(text, &first(), numbering).expect(text).difference?;
    Some((found.line, found.cause, found.square.into()))
}

/// A header, and a placement, a rejection and an undo, with `@` for the row and `#` for the column.
const FORMS: &[(&str, [&str; 3])] = &[
    ("", ["放置 (@, #)。", "排除 (@, #)。", "第 3 行没有安全的格子：撤销 (@, #)。"]),
    ("", ["在(@,#)放置皇后", "不能在(@,#)放置皇后", "从(@,#)移除皇后"]),
    ("", ["在（@，#）摆放皇后", "（@，#）不能放", "回溯：拿走（@，#）的皇后"]),
    ("", ["第@行第#列放皇后", "第@行第#列冲突", "撤回第@行第#列的皇后"]),
    ("", ["第 7 步：在第 @ 行，第 # 列放入皇后", "第 @ 行，第 # 列不安全", "回溯 第#列第@行"]),
    ("", ["放置皇后@行#列", "@行#列剪枝", "@行#列撤销"]),
    ("", ["步骤7 行@ 列# 放置", "跳过 行=@，列=#", "移除 行：@ 列：#"]),
    ("", ["将第@个皇后放在第#列", "无法把第@个皇后放在第#列", "拿走第#列的@号皇后"]),
    ("", ["皇后@放到第#列", "皇后@不可以放在第#列", "取消皇后@，第#列"]),
    ("", ["把皇后移到【@，#】", "无法在第@行第#列放置皇后", "回退【@，#】"]),
    ("", ["(@,#)可以放置皇后", "(@,#)放不下", "撤销(@,#)"]),
    ("", ["(@,#)是安全的，放置", "(@,#)受到(3,3)和(3,0)攻击", "(@,#)被移除"]),
    ("", ["(@,#)没有冲突", "(@,#)与已放置的皇后(3,3)冲突，跳过", "撤销(@,#)"]),
    ("", ["成功放置(@,#)", "放置(@,#)，被(3,3)的皇后攻击", "撤销(@,#)"]),
    ("", ["尝试在(@,#)放置皇后：成功", "尝试在(@,#)放置皇后：失败", "撤销(@,#)"]),
    ("", ["检查(@,#)是否安全？是", "(@,#)安全吗？否", "撤销(@,#)"]),
    ("", ["(@,#) √", "(@,#) ×", "撤销(@,#)"]),
    ("", ["皇后可以放在(@,#)", "(@,#)放置失败", "撤销(@,#)"]),
    ("步骤,列号,行号,操作", ["7,#,@,放置", "7,#,@,排除", "7,#,@,撤销"]),
    ("行\t列\t是否冲突\t操作", ["@\t#\t否\t", "@\t#\t是\t", "@\t#\t\t回溯"]),
    (
        "# 4 个皇后，前向检查，第一个解\n| 步 | 位置 | 选择 | 操作 | 状态 |",
        [
            "| 7 | (@, #) | 0 之后首个安全的列 | 放置 | 列 0 2，sum 0 3，diff 2 3 |",
            "| 7 | (@, #) | 首个待试的列 | 排除：受到 (3, 3)、(3, 0) 攻击 | Q 位于 (3, 3) |",
            "| 7 | (@, #) | 最近的皇后 | 撤销：下一层没有安全的格子 | 可用：第 2 行 1 3; 第 3 行无 |",
        ],
    ),
];

#[test]
fn each_way_of_writing_a_move_is_read() {
    for (header, [place, reject, undo]) in FORMS {
        let line = |form: &str, row: u8, col: u8| {
            form.replace('@', &row.to_string()).replace('#', &col.to_string()) + "\n"
        };
        let written = |event: Event| match event.kind {
            EventKind::Place { row, col } => Some(line(place, row, col)),
            EventKind::Reject { row, col, .. } => Some(line(reject, row, col)),
            EventKind::Undo { row, col } => Some(line(undo, row, col)),
            _ => None,
        };
        let check = |opening: &str, moves: String| {
            let found = difference(&format!("{header}\n{opening}{moves}"), Numbering::FromZero);
            found.map(|(_, cause, square)| (cause, square))
        };
        assert_eq!(check("", Search::new(&first()).filter_map(written).collect()), None, "{place}");
        // A false move shows that its form is read, and not passed over.
        for (form, col, cause) in
            [(place, 1, Cause::Attacked), (reject, 2, Cause::Skipped), (undo, 2, Cause::NotPlaced)]
        {
            assert_eq!(
                check(&line(place, 0, 0), line(form, 1, col)),
                Some((cause, [1, col])),
                "{form}"
            );
        }
    }
}

#[test]
fn a_dry_run_in_sentences_is_read() {
    for text in [
        "检查同行、同列、对角线\n在(1,1)放置皇后。不能在(2,1)、(2,2)放置，所以放在(2,3)。第3行无法放置，回溯，把皇后2移到(2,4)。\
         在(3,2)放置皇后，第4行没有安全的位置。回溯到第1行，放在第2列。在(2,4)放置，在(3,1)放置，在(4,3)放置。",
        "第一行第一列放皇后\n第二行第三列放皇后\n第三行都冲突，回溯\n第二行第四列放皇后\n第三行第二列放皇后\n\
         第一行第二列放皇后\n第二行第四列放皇后\n放置(3,1)\n第四行第三列放皇后，找到第一个解",
        "4×4 棋盘\n第1行：第1列√\n第2行：第1列×，第2列×，第3列√\n第2行：第4列√\n第3行：第1列×，第2列√\n\
         第1行：第2列√\n第2行：第4列√\n(3,1)安全\n第4行：第3列√",
        "放置（１，１）；放置（２，３）；撤销（２，３）；放置（２，４）；放置（３，２）\n\
         撤销(3,2)、(2,4)和(1,1)，放置(1,2)\n皇后2在(2,4)，皇后3在(3,1)，皇后4在(4,3)",
    ] {
        assert_eq!(difference(text, Numbering::FromOne), None, "{text}");
        let wrong = text.replace("(3,1)", "(3,3)");
        let (_, cause, square) = difference(&wrong, Numbering::FromOne).expect(text);
        assert_eq!((cause, square), (Cause::Attacked, [2, 2]), "{wrong}");
    }
}

#[test]
fn a_verb_that_is_negated_or_only_tried_places_nothing() {
    for line in [
        "不放置(1,1)",
        "未在(1,1)放置皇后",
        "没有在(1,1)放皇后",
        "(1,1)不可放置",
        "不要把皇后放入(1,1)",
        "不能再在(1,0)或(1,1)摆放",
        "尝试放置(1,1)",
        "如果在(1,1)放置皇后",
        "(1,1)能否放置？",
        "放弃(1,1)",
    ] {
        let found = difference(&format!("放置(0,0)\n{line}\n放置(1,2)"), Numbering::FromZero);
        assert_eq!(found, Some((3, Cause::Unfinished, [1, 3])), "{line}");
    }
}

#[test]
fn a_square_needs_no_space_after_a_word() {
    let text = "放置a4，在c3放置皇后，撤销c3，放置d3，b2可以放，放置b4，放置d3，放置a2，放置c1";
    assert_eq!(difference(text, Numbering::Chess), None);
    assert!(check_trace("放置-1 0", &first(), Numbering::FromZero).is_err());
}

#[test]
fn the_page_reads_its_own_example() {
    let (_, message) =
        include_str!("../../www/features/practise/zh.ftl").split_once("\ntyped-box =").unwrap();
    let lines = message.lines().skip(2).take_while(|line| line.starts_with(' '));
    let text = &lines.collect::<Vec<_>>().join("\n");
    assert_eq!(difference(text, Numbering::FromZero), Some((3, Cause::Unfinished, [1, 3])));
}

#[test]
fn an_answer_is_still_boards_and_no_trace() {
    let boards = "第1种放置方案：\n.Q..\n...Q\nQ...\n..Q.\n第2种放置方案：\n..Q.\nQ...\n...Q\n.Q..";
    let vectors = "4 个皇后，共有 2 种摆放方法\n解 1：2 4 1 3\n解 2：3 1 4 2";
    let pairs = "放置方案：(1,2) (2,4) (3,1) (4,3)\n皇后的摆放位置：(1,3) (2,1) (3,4) (4,2)";
    for text in [boards, vectors, pairs] {
        assert!(check_answer(text, Hints::default()).expect(text).correct, "{text}");
        let paste = output(text, "base=1");
        assert!(matches!(paste.content, Content::Answer { .. }), "{text}");
        assert_eq!(paste.verdict, PasteVerdict::Right, "{text}");
    }
}

#[test]
fn long_lines_end() {
    for piece in ["不在", "受到(1,1)", "第1行", "皇后", "甲", "不在1"] {
        let text = piece.repeat(100_000) + "1放置";
        assert!(check_trace(&text, &first(), Numbering::FromZero).is_err(), "{piece}");
    }
}
