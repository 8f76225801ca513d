//! `switch`, as a statement and as an expression.

use super::flow::Flow;
use super::statement::JumpKind;
use super::{Compiler, Value};
use crate::constant::Constant;
use crate::refusal::{Checked, invalid, require};
use crate::script::quoted;
use crate::syntax::Node;
use crate::table::{ClassKind, Primitive, Type};

/// Stands for the value of a `yield` until the type of all of them is known.
const YIELDED: char = '\u{2}';

impl<'a> Compiler<'a> {
    pub(super) fn switch_statement(&mut self, node: &'a Node) -> Checked<String> {
        let mut unmatched = Flow::default();
        let (code, jump) =
            self.with_jump(JumpKind::Switch, Vec::new(), |this| this.cases(node, &mut unmatched))?;
        self.flow.merge(jump.breaks);
        self.flow.merge(unmatched);
        Ok(code)
    }

    pub(super) fn switch_expression(&mut self, node: &'a Node) -> Checked<Value> {
        let mut unmatched = Flow::default();
        let (code, jump) = self.with_jump(JumpKind::SwitchExpression, Vec::new(), |this| {
            this.cases(node, &mut unmatched)
        })?;
        require(!unmatched.is_reachable, node.line, || {
            "the switch expression does not cover all possible input values".into()
        })?;
        require(!jump.yields.is_empty(), node.line, || {
            "switch expression does not have any result expressions".into()
        })?;
        self.check_yielded(node)?;
        self.flow = jump.breaks;
        let (of, values) = self.unified(jump.yields, node)?;
        let ends = values.iter().map(|it| &*it.code).chain([""]);
        let code =
            String::from_iter(code.split(YIELDED).zip(ends).flat_map(|(start, end)| [start, end]));
        Ok(Value::new(format!("(()=>{{{code}}})()"), of))
    }

    fn check_yielded(&self, node: &Node) -> Checked<()> {
        require(!self.flow.is_reachable, node.last_line, || {
            "switch expression completes without providing a value".into()
        })
    }

    pub(super) fn yield_statement(&mut self, node: &'a Node) -> Checked<String> {
        let (value, flow) = (self.unsettled_value(node)?, self.leave());
        let Some(jump) =
            self.function.jumps.iter_mut().rfind(|it| it.kind == JumpKind::SwitchExpression)
        else {
            return invalid(node.line, "yield outside of switch expression");
        };
        jump.yields.push(value);
        jump.breaks.merge(flow);
        Ok(format!("return({YIELDED});"))
    }

    /// Translates the selector and the cases. `unmatched` gets the flow on which no case applies.
    fn cases(&mut self, node: &'a Node, unmatched: &mut Flow) -> Checked<String> {
        let at = self.function.jumps.len() - 1;
        let is_expression = self.function.jumps[at].kind == JumpKind::SwitchExpression;
        let selector = self.value(node.get("condition"))?;
        let (table, of) = (self.table(), selector.of.clone());
        let enum_class =
            of.class().map(|it| &table.classes[it]).filter(|it| it.kind == ClassKind::Enum);
        let constant_count = enum_class.and_then(|_| Some(self.enum_constants(of.class()?).len()));
        let selected = match table.unboxed(&of) {
            Some(primitive) if primitive.is_integral() && primitive != Primitive::Long => {
                self.primitive(selector, primitive).code
            }
            _ if table.is_core(&of, "String") => selector.code + ".text",
            _ if constant_count.is_some() => selector.code + ".$ordinal",
            _ => return self.unsupported(node.get("condition")),
        };
        let (start, mut seen) = (self.leave(), Vec::new());
        let code = self.scoped(|this| {
            let mut code = String::new();
            for case in node.get("body").parts() {
                for label in case.parts().filter(|it| it.kind == "switch_label") {
                    for test in this.case_tests(label, &of)? {
                        require(!seen.contains(&test), label.line, || {
                            "duplicate case label".into()
                        })?;
                        code += &format!("{test}:");
                        seen.push(test);
                    }
                }
                this.flow.merge(start.clone());
                let body = case.last_part();
                code += &match (&*case.kind, is_expression) {
                    ("switch_rule", true) if body.kind == "expression_statement" => {
                        this.yield_statement(body.first_part())?
                    }
                    ("switch_rule", true) => {
                        this.nested(body).and_then(|it| this.check_yielded(body).map(|()| it))?
                    }
                    ("switch_rule", false) => {
                        let (code, flow) = (this.nested(body)?, this.leave());
                        this.function.jumps[at].breaks.merge(flow);
                        code + "break;"
                    }
                    _ => this.statements(case.parts().filter(|it| it.kind != "switch_label"))?,
                };
            }
            Ok(format!("switch({selected}){{{code}}}"))
        })?;
        let has_every_constant = is_expression && constant_count == Some(seen.len());
        if !has_every_constant && !seen.iter().any(|it| it == "default") {
            *unmatched = start;
        }
        Ok(code)
    }

    /// The labels that one of Java's becomes, for a selector of the type `of`.
    fn case_tests(&mut self, label: &'a Node, of: &Type) -> Checked<Vec<String>> {
        if label.has("default") {
            return Ok(vec!["default".into()]);
        }
        let is_enum = of.class().is_some_and(|it| self.table().classes[it].kind == ClassKind::Enum);
        let wanted = self.table().unboxed(of).map_or(of.clone(), Type::Primitive);
        let test = |node: &'a Node| {
            if is_enum {
                let name = node.optional("field").unwrap_or(node);
                return match self.table().field_of(of, &name.text) {
                    Some((_, ordinal, _)) => Ok(format!("case {ordinal}")),
                    None if name.kind == "identifier" => {
                        invalid(node.line, format!("cannot find symbol: variable {}", name.text))
                    }
                    None => self.unsupported(label),
                };
            }
            match self.assigned(node, &wanted)?.constant {
                Some(Constant::Whole(number)) => Ok(format!("case {number}")),
                Some(Constant::Text(units)) => Ok(format!("case {}", quoted(units))),
                _ => self.unsupported(label),
            }
        };
        label.parts().map(test).collect()
    }
}
