//! Translates a statement by its kind. Loops, `switch` and `try` have files of their own.

use super::flow::Flow;
use super::scope::{FunctionKind, LocalKind};
use super::{Compiler, Value};
use crate::declare::is_class;
use crate::refusal::{Checked, invalid, require};
use crate::script::from_line;
use crate::syntax::Node;
use crate::table::{BOOLEAN, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum JumpKind {
    Loop,
    Switch,
    SwitchExpression,
    Labelled,
}

/// A statement that `break`, `continue` or `yield` can leave. Its label in the script is `jN`, where
/// N is its place among the jumps of its function.
pub struct Jump {
    pub kind: JumpKind,
    pub labels: Vec<String>,
    pub breaks: Flow,
    pub continues: Flow,
    pub yields: Vec<Value>,
}

const STATEMENT_EXPRESSIONS: [&str; 4] = [
    "assignment_expression",
    "update_expression",
    "method_invocation",
    "object_creation_expression",
];

impl<'a> Compiler<'a> {
    pub(super) fn statements(&mut self, nodes: impl Iterator<Item = &'a Node>) -> Checked<String> {
        nodes.map(|it| self.statement(it, Vec::new())).collect()
    }

    /// The statements of a method or a lambda.
    pub(super) fn function_body(&mut self, block: &'a Node) -> Checked<String> {
        let code = self.statements(block.parts())?;
        let is_missing = self.function.result.is_some() && self.flow.is_reachable;
        require(!is_missing, block.last_line, || "missing return statement".into())?;
        Ok(code)
    }

    /// The body of an `if` or a loop.
    pub(super) fn nested(&mut self, node: &'a Node) -> Checked<String> {
        require(node.kind != "local_variable_declaration", node.line, || {
            "variable declaration not allowed here".into()
        })?;
        self.scoped(|this| this.statement(node, Vec::new()))
    }

    fn statement(&mut self, node: &'a Node, labels: Vec<String>) -> Checked<String> {
        require(self.flow.is_reachable, node.line, || "unreachable statement".into())?;
        let in_use = self.function.temporaries_in_use;
        let code = match &*node.kind {
            "labeled_statement" => {
                let (label, body) = (node.first_part(), &node.children[2]);
                self.statement(body, [labels, vec![label.text.clone()]].concat())?
            }
            "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
                self.loop_statement(node, labels)?
            }
            _ if !labels.is_empty() => {
                let (code, jump) =
                    self.with_jump(JumpKind::Labelled, labels, |this| this.nested(node))?;
                self.flow.merge(jump.breaks);
                code
            }
            ";" => String::new(),
            "block" => self.scoped(|this| this.statements(node.parts()))?,
            "expression_statement" if node.has("switch_expression") => {
                self.switch_statement(node.first_part())?
            }
            "expression_statement" => {
                self.expression_statement(node.first_part())? + &self.look(node.line)
            }
            "local_variable_declaration" => self.local_variables(node)? + &self.look(node.line),
            "if_statement" => self.if_statement(node)?,
            "switch_expression" => self.switch_statement(node)?,
            "break_statement" | "continue_statement" => self.jump_statement(node)?,
            "yield_statement" => self.yield_statement(node.first_part())?,
            "return_statement" => self.return_statement(node)?,
            "throw_statement" => self.throw_statement(node)?,
            "try_statement" | "try_with_resources_statement" => self.try_statement(node)?,
            "synchronized_statement" => {
                format!(
                    "$.present({});{}",
                    self.value(node.first_part())?.code,
                    self.nested(node.get("body"))?
                )
            }
            // Java skips assertions unless it is told otherwise, but they must still compile.
            "assert_statement" => {
                let before = self.flow.clone();
                self.assigned(node.first_part(), &BOOLEAN)?;
                node.parts().skip(1).try_for_each(|it| self.value(it).map(drop))?;
                self.flow = before;
                String::new()
            }
            _ if is_class(node) => self.local_class(node)?,
            _ => return invalid(node.line, "illegal start of expression"),
        };
        self.function.temporaries_in_use = in_use;
        Ok(from_line(node.line) + &code)
    }

    pub(super) fn expression_statement(&mut self, node: &'a Node) -> Checked<String> {
        require(STATEMENT_EXPRESSIONS.contains(&&*node.kind), node.line, || {
            "not a statement".into()
        })?;
        Ok(self.unsettled_value(node)?.code + ";")
    }

    pub(super) fn local_variables(&mut self, node: &'a Node) -> Checked<String> {
        let modifiers = &node.of_kind("modifiers").children;
        if let Some(other) = modifiers.iter().find(|it| it.kind != "final") {
            return invalid(
                node.line,
                format!("illegal start of expression: a local variable cannot be {}", other.text),
            );
        }
        node.all("declarator").map(|it| self.local_variable(node, it)).collect()
    }

    /// `node` has the variable's type and modifiers, and `declarator` its name and value.
    pub(super) fn local_variable(
        &mut self,
        node: &'a Node,
        declarator: &'a Node,
    ) -> Checked<String> {
        let (name, given) = (declarator.get("name"), declarator.optional("value"));
        let kind = if node.has_modifier("final") { LocalKind::Final } else { LocalKind::Plain };
        let (of, inferred) = if node.get("type").text == "var" {
            let value =
                given.map(|it| self.value(it)).transpose()?.filter(|it| it.of != Type::Null);
            let Some(value) = value else {
                return invalid(
                    node.line,
                    format!("cannot infer type for local variable {}", name.text),
                );
            };
            (value.of.clone(), Some(value))
        } else {
            (self.declared.declared_type(node.get("type"), declarator, self.class())?, None)
        };
        let (variable, at) =
            (self.declare(&name.text, of.clone(), kind, name.line)?, self.locals.len() - 1);
        let value = match (inferred, given) {
            (Some(value), _) => value,
            (None, Some(given)) => self.assigned(given, &of)?,
            (None, None) => return Ok(String::new()),
        };
        self.locals[at].constant =
            value.constant.filter(|_| kind == LocalKind::Final && value.of == of);
        self.flow.assign(self.locals[at].number);
        Ok(format!("{variable}={};", value.code))
    }

    fn local_class(&mut self, node: &'a Node) -> Checked<String> {
        let class = self.declared.declare_local(node, self.class(), None)?;
        let surroundings = self.surroundings();
        let variable =
            self.declare(&format!("$in{class}"), Type::Null, LocalKind::Hidden, node.line)?;
        self.flow.assign(self.local_count);
        self.define_classes(&[class])?;
        // The class's own code may create more of its objects, so its surroundings hold themselves.
        Ok(format!("{variable}={surroundings};{variable}.{variable}={variable};"))
    }

    fn if_statement(&mut self, node: &'a Node) -> Checked<String> {
        let (test, [when_true, when_false]) = self.branch_test(node.get("condition"))?;
        self.flow = when_true;
        let mut code = format!("if({}){}", test.code, self.nested(node.get("consequence"))?);
        let after = std::mem::replace(&mut self.flow, when_false);
        if let Some(alternative) = node.optional("alternative") {
            code += &format!("else{}", self.nested(alternative)?);
        }
        self.flow.merge(after);
        Ok(code)
    }

    /// Translates a statement that can be jumped out of, and puts its label before it.
    pub(super) fn with_jump(
        &mut self,
        kind: JumpKind,
        labels: Vec<String>,
        emit: impl FnOnce(&mut Self) -> Checked<String>,
    ) -> Checked<(String, Jump)> {
        let (breaks, continues, yields) = Default::default();
        self.function.jumps.push(Jump { kind, labels, breaks, continues, yields });
        let code = emit(self)?;
        let jump = self.function.jumps.pop().expect("it was pushed above");
        Ok((format!("j{}:{code}", self.function.jumps.len()), jump))
    }

    fn jump_statement(&mut self, node: &Node) -> Checked<String> {
        let (word, label) = (&*node.children[0].text, &node.first_part().text);
        let is_meant = |it: &Jump| match (label.is_empty(), it.kind) {
            (_, JumpKind::SwitchExpression) => true,
            (true, kind) => kind == JumpKind::Loop || kind == JumpKind::Switch && word == "break",
            (false, kind) => {
                it.labels.contains(label) && (kind == JumpKind::Loop || word == "break")
            }
        };
        let (flow, jumps) = (self.leave(), &mut self.function.jumps);
        match jumps
            .iter()
            .rposition(is_meant)
            .filter(|&at| jumps[at].kind != JumpKind::SwitchExpression)
        {
            Some(at) => {
                let Jump { breaks, continues, .. } = &mut jumps[at];
                (if word == "break" { breaks } else { continues }).merge(flow);
                Ok(format!("{word} j{at};"))
            }
            None if !label.is_empty() => invalid(node.line, format!("undefined label: {label}")),
            None if word == "break" => invalid(node.line, "break outside switch or loop"),
            None => invalid(node.line, "continue outside of loop"),
        }
    }

    fn return_statement(&mut self, node: &'a Node) -> Checked<String> {
        let is_in_switch =
            self.function.jumps.iter().any(|it| it.kind == JumpKind::SwitchExpression);
        require(!is_in_switch, node.line, || {
            "attempt to return out of a switch expression".into()
        })?;
        let code = match (node.parts().next(), self.function.result.clone(), self.function.kind) {
            (.., FunctionKind::Initializer) => return invalid(node.line, "return outside method"),
            (Some(_), None, _) => {
                return invalid(node.line, "incompatible types: unexpected return value");
            }
            (None, Some(_), _) => {
                return invalid(node.line, "incompatible types: missing return value");
            }
            (None, None, kind) => {
                let object = if kind == FunctionKind::Constructor { " this" } else { "" };
                format!("{}return{object};", self.returning(None, node.line))
            }
            (Some(value), Some(result), _) => {
                let (value, held) = (self.assigned(value, &result)?, self.temporary());
                match self.returning(Some(Value::new(&held, result)), node.line) {
                    probe if probe.is_empty() => format!("return({});", value.code),
                    probe => format!("{held}={};{probe}return {held};", value.code),
                }
            }
        };
        self.leave();
        Ok(code)
    }
}
