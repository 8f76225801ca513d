//! Edits of one operator.

use crate::edit::Edit;
use crate::language::Language;
use crate::parts::{EQUALITIES, ORDERINGS};
use crate::program::Program;
use crate::tree::{Kind, Node};

fn partner(pairs: &[(&'static str, &'static str)], sign: &str) -> Option<&'static str> {
    pairs.iter().find_map(|&(a, b)| if sign == a { Some(b) } else { (sign == b).then_some(a) })
}

const LOGIC: [(&str, &str); 3] = [("and", "or"), ("&&", "||"), ("&", "|")];

pub fn comparison<'a>(program: &Program<'a>, node: Node<'a>, edits: &mut Vec<Edit>) {
    let (whole, sign) = (node.parent(), node.text());
    if !node.is(Kind::Token) || !whole.is(Kind::Binary) {
        return;
    }
    // Dropping a `not` reads better than reversing the comparison inside it.
    let doubt = 2 * u8::from(whole.holder().is(Kind::Not));
    let mut add =
        |cost: u8, new| edits.push(Edit::replace_in("comparison", cost + doubt, whole, node, new));
    let nearest = [("<", "<="), (">", ">="), ("==", "!="), ("===", "!=="), ("in", "not in")];
    partner(&nearest, sign).into_iter().for_each(|it| add(1, it));
    let is_ordering = ORDERINGS.contains(&sign);
    if is_ordering
        || EQUALITIES.contains(&sign) && whole.parts().all(|it| program.may_be_number(it))
    {
        ORDERINGS.into_iter().for_each(|it| add(if is_ordering { 3 } else { 4 }, it));
    }
    if is_ordering {
        let is_strict = program.language == Language::JavaScript;
        EQUALITIES.into_iter().skip(2 * usize::from(is_strict)).take(2).for_each(|it| add(4, it));
    }
}

/// `=` in a condition, or `==` as a statement.
pub fn equals_sign<'a>(_: &Program<'a>, node: Node<'a>, edits: &mut Vec<Edit>) {
    let Some((left, sign, _)) = node.operands() else { return };
    let is_tested = [node].into_iter().chain(node.ancestors()).any(|it| it.field() == "condition");
    match sign.text() {
        "=" if is_tested => edits.push(Edit::replace_in("assigns", 1, node, sign, "==")),
        "==" | "===" if node.parent().is(Kind::Expression) => {
            // In Python, assigning to a name makes it local in the whole function, whatever a switch says.
            let is_declaration = node.language() == Language::Python && left.is(Kind::Name);
            edits.push(Edit { is_declaration, ..Edit::replace_in("compares", 0, node, sign, "=") });
        }
        _ => {}
    }
}

pub fn logic<'a>(_: &Program<'a>, node: Node<'a>, edits: &mut Vec<Edit>) {
    if node.name() == "comma_expression" && node.field() == "condition" {
        let tests = Vec::from_iter(node.parts().map(Node::text));
        edits.push(Edit::replace("logic", 1, node, tests.join(" && ")));
    }
    let Some((left, sign, right)) = node.operands() else { return };
    let Some(other) = partner(&LOGIC, sign.text()) else { return };
    edits.push(Edit::replace_in("logic", 2, node, sign, other));
    for kept in [left, right] {
        edits.push(Edit::replace("extra-test", 6, node, kept.unindented()));
    }
    if left.operator() == sign.text() && node.parent().operator() != sign.text() {
        let chain = std::iter::successors(node.operands(), |it| it.0.operands());
        let mut signs = Vec::from_iter(
            chain.take_while(|it| it.1.text() == sign.text()).map(|it| (it.1, other)),
        );
        signs.reverse();
        let each = signs.iter().map(|it| Edit::replace_in("logic", 2, node, it.0, other));
        edits.extend(each.reduce(Edit::and).map(|it| it.quoting(node.text(), &node.with(&signs))));
    }
}

pub fn negation<'a>(program: &Program<'a>, node: Node<'a>, edits: &mut Vec<Edit>) {
    let (holder, language) = (node.holder(), program.language);
    if node.is(Kind::Truth) && !holder.is(Kind::Loop) {
        let opposite = if node.text().eq_ignore_ascii_case("true") { "false" } else { "true" };
        let new = if language == Language::Python {
            language.truth(opposite == "true")
        } else {
            opposite
        };
        edits.push(Edit::replace_in("truth", 3, node.context(), node, new));
    }
    if node.is(Kind::Not) {
        edits.extend(
            node.parts().next().map(|it| Edit::replace("negation", 2, node, it.unindented())),
        );
    }
    let is_logic = |it: Node| partner(&LOGIC[..2], it.operator()).is_some();
    let is_result = holder.is(Kind::Return) && (is_logic(node) || program.type_of(node) == "bool");
    let is_test = holder.condition() == Some(node) || is_logic(holder) || is_result;
    let is_plain = matches!(node.kind(), Kind::Call | Kind::Index | Kind::Name | Kind::Member);
    if is_test
        && (is_plain || is_logic(node) && !is_logic(holder) || node.is_chain_of_comparisons())
    {
        let operand = if is_plain { node.unindented() } else { format!("({})", node.unindented()) };
        edits.push(Edit::replace("negation", 3, node, language.negated(&operand)));
    }
}

pub fn arithmetic<'a>(program: &Program<'a>, node: Node<'a>, edits: &mut Vec<Edit>) {
    if node.is(Kind::Update) {
        let (Some(sign), Some(counter)) =
            (node.children().find(|it| it.is(Kind::Token)), node.parts().next())
        else {
            return;
        };
        let is_up = sign.text() == "++";
        edits.push(Edit::replace_in("arithmetic", 3, node, sign, if is_up { "--" } else { "++" }));
        if node.parent().is(Kind::Arguments) {
            edits.push(Edit::replace(
                "changes-argument",
                1,
                node,
                format!("{} {} 1", counter.text(), &sign.text()[1..]),
            ));
        }
    }
    let Some((left, sign, right)) = node.operands().filter(|_| !node.is_in_output()) else {
        return;
    };
    let is_number = |it: Node| program.may_be_number(it) || program.type_of(it) == "char";
    let is_changed =
        node.is(Kind::Assignment) && program.variable_at(left).is_some_and(|it| it.node != left);
    let is_python = program.language == Language::Python;
    let others: &[(u8, &str)] = match sign.text() {
        "-" => &[(2, "+")],
        "-=" => &[(2, "+=")],
        "+" if is_number(left) && is_number(right) => &[(2, "-"), (6, "*")],
        "+=" if is_number(left) && is_number(right) => &[(2, "-="), (5, "=")],
        "=" if is_changed && is_number(left) && !node.parent().is(Kind::Loop) => &[(4, "+=")],
        "*" if is_number(left) && is_number(right) => &[(5, "+")],
        "/" | "%" if is_python => &[(2, "//"), (4, "%")],
        "/" | "//" => &[(4, "%"), (5, "*")],
        "%" => &[(3, "/")],
        "<<" if is_number(left) => &[(3, ">>")],
        ">>" if is_number(left) => &[(3, "<<")],
        _ => &[],
    };
    let whole = if node.holder().is(Kind::Index) { node.holder() } else { node };
    edits.extend(
        others.iter().map(|&(cost, new)| Edit::replace_in("arithmetic", cost, whole, sign, new)),
    );
}

/// A test of the diagonals that compares two differences covers only one diagonal.
pub fn absolute_value<'a>(program: &Program<'a>, node: Node<'a>, edits: &mut Vec<Edit>) {
    if !EQUALITIES.contains(&node.operator()) && !node.operator().ends_with("in") {
        return;
    }
    let differences = node.parts().filter(|it| it.without_brackets().operator() == "-");
    let wrapped = Vec::from_iter(
        differences.map(|it| (it, program.language.absolute(it.without_brackets().text()))),
    );
    edits.extend(
        wrapped.iter().map(|(part, new)| Edit::replace_in("absolute", 3, node, *part, new)),
    );
    if let [(first, a), (second, b)] = &wrapped[..] {
        edits.push(Edit::replace("absolute", 4, node, node.with(&[(*first, a), (*second, b)])));
    }
}
