//! Assignments, `++` and `--`.

use super::variable::{Place, Qualifier, Storage};
use super::{Compiler, Value};
use crate::constant::Constant;
use crate::refusal::{Checked, invalid, require};
use crate::syntax::Node;
use crate::table::{INT, Primitive, Type};

impl<'a> Compiler<'a> {
    fn place(&mut self, node: &'a Node) -> Checked<Place> {
        match self.qualifier(node.without_parentheses())? {
            Qualifier::Place(place) => Ok(place),
            other => {
                self.read(other, node)?;
                invalid(node.line, "unexpected type: a variable is required here, not a value")
            }
        }
    }

    pub(super) fn assignment(&mut self, node: &'a Node) -> Checked<Value> {
        let Place { value: Value { of, .. }, storage, setup, target } =
            self.place(node.get("left"))?;
        let operator = node.get("operator").text.strip_suffix('=').unwrap_or_default();
        let code = if operator.is_empty() {
            let value = self.assigned(node.get("right"), &of)?.code;
            if let Storage::Element = storage {
                // Java checks the index only after it has worked out the value.
                let held = self.temporary();
                format!("({setup}{held}={value},{target}={held})")
            } else {
                format!("({setup}{target}={value})")
            }
        } else {
            self.check_has_value(&storage, node.line)?;
            let right = self.value(node.get("right"))?;
            let result = self.binary(node, operator, Value::new(&target, of.clone()), right)?;
            format!("({setup}{target}={})", self.cast(result, &of, node)?.code)
        };
        self.note_assignment(&storage, node.line)?;
        Ok(Value::new(code, of))
    }

    pub(super) fn increment(&mut self, node: &'a Node) -> Checked<Value> {
        let Place { value: Value { of, .. }, storage, setup, target } =
            self.place(node.first_part())?;
        let operator = if node.has("++") { "+" } else { "-" };
        let primitive = self.table().unboxed(&of).unwrap_or(Primitive::Boolean);
        require(primitive != Primitive::Boolean, node.line, || {
            format!(
                "bad operand type {} for unary operator '{operator}{operator}'",
                self.written(&of)
            )
        })?;
        self.check_has_value(&storage, node.line)?;
        self.note_assignment(&storage, node.line)?;
        let (old, one) = (self.temporary(), self.constant(Constant::Whole(1), INT));
        let sum = self.binary(node, operator, Value::new(&old, of.clone()), one)?;
        let narrowed = self.cast(sum, &Type::Primitive(primitive), node)?;
        let new = self.converted(narrowed, &of, node)?.code;
        let is_postfix = node.children[0].start == node.first_part().start;
        let result = if is_postfix { format!(",{old}") } else { String::new() };
        Ok(Value::new(format!("({setup}{old}={target},{target}={new}{result})"), of))
    }
}
