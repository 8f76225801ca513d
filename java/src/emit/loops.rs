//! The four kinds of loop.

use super::call::Receiver;
use super::flow::Flow;
use super::scope::LocalKind;
use super::statement::JumpKind;
use super::{Compiler, Operand, Value};
use crate::constant::Constant;
use crate::refusal::Checked;
use crate::script::{from_line, joined};
use crate::syntax::Node;
use crate::table::{BOOLEAN, Type};

/// The name of the variable that holds what a turn tries, or an empty text.
fn variable_of(node: &Node) -> &str {
    let names = node.all("update").chain(node.all("init")).map(|it| match &*it.kind {
        "local_variable_declaration" => it.get("declarator").get("name"),
        _ => it.first_part(),
    });
    let mut names = node.optional("name").into_iter().chain(names);
    names.find(|it| it.kind == "identifier").map_or("", |it| &it.text)
}

impl<'a> Compiler<'a> {
    pub(super) fn loop_statement(
        &mut self,
        node: &'a Node,
        labels: Vec<String>,
    ) -> Checked<String> {
        let head = self.declared.source.quote_range(node.start, node.get("body").start);
        let site = self.add_loop(node, variable_of(node), head);
        let emit = |this: &mut Self| {
            let (mut start, mut exit) = (String::new(), Flow::default());
            let (code, jump) = this.with_jump(JumpKind::Loop, labels, |this| {
                let code;
                (start, code, exit) = match &*node.kind {
                    "do_statement" => this.do_loop(node, site)?,
                    "enhanced_for_statement" => this.each_loop(node, site)?,
                    _ => this.for_loop(node, site)?,
                };
                Ok(code)
            })?;
            this.flow = exit;
            this.flow.merge(jump.breaks);
            Ok(start + &code)
        };
        // The variable of an `instanceof` in the condition of a `while` may be used after the loop.
        let code = if node.kind == "while_statement" { emit(self)? } else { self.scoped(emit)? };
        Ok(code + &self.look_after_loop(site, node.line))
    }

    /// Translates a loop's condition. Returns its code, and the flow that leaves the loop.
    fn loop_test(&mut self, node: Option<&'a Node>) -> Checked<(String, Flow)> {
        let Some(node) = node else { return Ok(("true".into(), Flow::default())) };
        let test = self.assigned(node, &BOOLEAN)?;
        let [when_true, when_false] = self.outcomes(&test);
        self.flow = when_true;
        let is_endless = test.constant == Some(Constant::Truth(true));
        Ok((
            from_line(node.line) + &test.code,
            if is_endless { Flow::default() } else { when_false },
        ))
    }

    /// Translates a turn, and goes on with every flow that reaches the next one.
    fn turn(&mut self, node: &'a Node, site: usize) -> Checked<String> {
        let code = self
            .in_loop(site, |this| Ok(this.turn_probe(site)? + &this.nested(node.get("body"))?))?;
        let continues = self.function.jumps.last().map(|it| it.continues.clone());
        self.flow.merge(continues.unwrap_or_default());
        Ok(code)
    }

    /// Each of these three returns the code before the loop, the loop, and the flow that leaves it.
    fn for_loop(&mut self, node: &'a Node, site: usize) -> Checked<(String, String, Flow)> {
        let start = node.all("init").map(|it| match &*it.kind {
            "local_variable_declaration" => self.local_variables(it),
            _ => self.expression_statement(it),
        });
        let start = start.collect::<Checked<String>>()?;
        let (test, exit) = self.loop_test(node.optional("condition"))?;
        let turn = self.turn(node, site)?;
        let updates = node.all("update").map(|it| {
            Ok(from_line(it.line) + self.expression_statement(it)?.trim_end_matches(';'))
        });
        let updates = joined(updates.collect::<Checked<Vec<_>>>()?);
        Ok((start, format!("for(;{test};{updates}){{{turn}}}"), exit))
    }

    fn do_loop(&mut self, node: &'a Node, site: usize) -> Checked<(String, String, Flow)> {
        let turn = self.turn(node, site)?;
        let (test, exit) = self.loop_test(node.optional("condition"))?;
        Ok((String::new(), format!("do{{{turn}}}while({test});"), exit))
    }

    fn each_loop(&mut self, node: &'a Node, site: usize) -> Checked<(String, String, Flow)> {
        let (items, exit) = (self.value(node.get("value"))?, self.flow.clone());
        let held = self.declare("_", Type::Null, LocalKind::Hidden, node.line)?;
        let (start, head, item) = if let Some(element) = items.of.element() {
            let item = Value::new(format!("{held}[at]"), element.clone());
            (items.code, format!("let at=0;at<{held}.length;at++"), item)
        } else if self.table().is_erased_subtype(&items.of, &self.table().core_type("Iterable")) {
            let iterator = self.plain_call(items, "iterator", node)?;
            let [test, item] = ["hasNext", "next"]
                .map(|it| self.plain_call(Value::new(&held, iterator.of.clone()), it, node));
            (iterator.code, format!(";{};", test?.code), item?)
        } else {
            let error =
                format!("for-each not applicable to expression type {}", self.written(&items.of));
            return self.mismatch(node, &[items.of], error);
        };
        let of = match &*node.get("type").text {
            "var" => item.of.clone(),
            _ => self.declared.declared_type(node.get("type"), node, self.class())?,
        };
        let item = self.converted(item, &of, node)?.code;
        let turn = self.scoped(|this| {
            let variable = this.declare_given(node, node.get("name"), of)?;
            Ok(format!("{variable}={item};{}", this.turn(node, site)?))
        })?;
        Ok((format!("{held}={start};"), format!("for({head}){turn}"), exit))
    }

    /// A call with no arguments that the language makes by itself.
    pub(super) fn plain_call(
        &mut self,
        object: Value,
        name: &str,
        node: &'a Node,
    ) -> Checked<Value> {
        match self.invoke(Receiver::Instance(object), name, Vec::new(), node)? {
            Operand::Value(value) => Ok(value),
            _ => self.unsupported(node),
        }
    }
}
