//! Mends the places where tree-sitter's grammar accepts or groups text otherwise than Java does.

use crate::refusal::{Checked, require, unsupported};
use crate::syntax::Node;

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do \
    double else enum extends false final finally float for goto if implements import instanceof int interface \
    long native new null package private protected public return short static super switch synchronized this \
    throw throws transient true try void volatile while";

/// Refuses a node that only the grammar accepts.
pub fn check(node: &Node) -> Checked<()> {
    let is_keyword = node.kind == "identifier" && KEYWORDS.split(' ').any(|it| it == node.text);
    require(!is_keyword, node.line, || {
        format!("<identifier> expected, and {} is a keyword", node.text)
    })?;
    // Any other annotation is misspelt, or comes from a library that may change what the class does.
    let known =
        ["Override", "SuppressWarnings", "FunctionalInterface", "Deprecated", "SafeVarargs"];
    if node.kind.ends_with("annotation") && !known.contains(&&*node.get("name").text) {
        return unsupported(node.line, format!("@{}", node.get("name").dotted()));
    }
    if node.kind == "modifiers" {
        let kinds = node.children.iter().map(|it| match &*it.kind {
            "public" | "protected" | "private" => "access",
            other => other,
        });
        let kinds = Vec::from_iter(kinds);
        let is_repeated = (1..kinds.len()).any(|at| kinds[..at].contains(&kinds[at]));
        require(!is_repeated, node.line, || "illegal combination of modifiers".into())?;
    }
    let is_diamond = |it: &Node| it.of_kind("type_arguments").children.len() == 2;
    let is_misplaced = node.kind != "object_creation_expression"
        && node.children.iter().any(|it| it.kind == "generic_type" && is_diamond(it));
    require(!is_misplaced, node.line, || "illegal start of type: <> may only follow new".into())
}

/// The grammar reads `-i++` as `(-i)++`, and Java reads it as `-(i++)`.
pub fn regrouped(mut node: Node) -> Node {
    if node.kind != "update_expression" || node.children[0].kind != "unary_expression" {
        return node;
    }
    let mut unary = node.children.remove(0);
    node.children.splice(0..0, unary.children.pop());
    unary.field = std::mem::replace(&mut node.field, "operand".into());
    unary.end = node.end;
    unary.children.push(regrouped(node));
    unary
}
