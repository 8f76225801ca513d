//! Unary and binary operators.

use super::{Compiler, Value};
use crate::constant::{Constant, fold, whole_literal};
use crate::refusal::{Checked, invalid};
use crate::script::from_line;
use crate::syntax::Node;
use crate::table::Primitive::{self, *};
use crate::table::{BOOLEAN, CHAR, Type};

/// The code of an operator whose operands have the type `primitive`, but for a shift's distance,
/// which is an `int`.
fn operation(operator: &str, primitive: Primitive, a: &str, b: &str, line: u32) -> String {
    let mark = from_line(line);
    match (operator, primitive) {
        ("==" | "!=", _) => format!("({a}{operator}={b})"),
        ("<" | "<=" | ">" | ">=", _) => format!("({a}{operator}{b})"),
        (_, Boolean) => format!("(({a}{operator}{b})===1)"),
        ("&" | "|" | "^", _) | (_, Double) | ("<<" | ">>", Int) => format!("({a}{operator}{b})"),
        (_, Float) => format!("Math.fround({a}{operator}{b})"),
        ("*", Int) => format!("Math.imul({a},{b})"),
        ("/" | "%", Int) => format!("({a}{operator}{mark}$.divisor({b})|0)"),
        ("/" | "%", _) => format!("BigInt.asIntN(64,{a}{operator}{mark}$.divisor({b}))"),
        (_, Int) => format!("({a}{operator}{b}|0)"),
        (">>>", _) => format!("BigInt.asIntN(64,BigInt.asUintN(64,{a})>>BigInt({b}&63))"),
        ("<<" | ">>", _) => format!("BigInt.asIntN(64,{a}{operator}BigInt({b}&63))"),
        _ => format!("BigInt.asIntN(64,{a}{operator}{b})"),
    }
}

fn constant_text(value: &Value) -> Option<Vec<u16>> {
    Some(match value.constant.as_ref()? {
        Constant::Text(units) => units.clone(),
        Constant::Whole(unit) if value.of == CHAR => vec![*unit as u16],
        Constant::Whole(number) => number.to_string().encode_utf16().collect(),
        Constant::Real(_) => return None,
        Constant::Truth(truth) => truth.to_string().encode_utf16().collect(),
    })
}

impl<'a> Compiler<'a> {
    pub(super) fn unary(&mut self, node: &'a Node) -> Checked<Value> {
        let (operator, operand) = (&*node.get("operator").text, node.get("operand"));
        if operator == "-" && operand.kind == "decimal_integer_literal" {
            let (number, primitive) = whole_literal(operand, true)?;
            let negated = crate::constant::wrapped(number.wrapping_neg(), primitive);
            return Ok(self.constant(Constant::Whole(negated), Type::Primitive(primitive)));
        }
        let value = self.value(operand)?;
        match (
            operator,
            self.table().unboxed(&value.of).map(|it| if it == Boolean { it } else { it.max(Int) }),
        ) {
            ("!", Some(Boolean)) => {
                let [when_true, when_false] = self.outcomes(&value);
                let negated = match self.primitive(value, Boolean) {
                    Value { constant: Some(Constant::Truth(it)), .. } => {
                        self.constant(Constant::Truth(!it), BOOLEAN)
                    }
                    Value { code, .. } => Value::new(format!("(!{code})"), BOOLEAN),
                };
                Ok(self.with_outcomes(negated, [when_false, when_true]))
            }
            ("+", Some(primitive)) if primitive != Boolean => Ok(self.primitive(value, primitive)),
            ("-", Some(primitive @ (Float | Double))) => {
                let value = self.primitive(value, primitive);
                Ok(Value::new(format!("(-{})", value.code), value.of))
            }
            ("-" | "~", Some(primitive @ (Int | Long))) => {
                let (operator, other) = if operator == "-" { ("-", 0) } else { ("^", -1) };
                let other = self.constant(Constant::Whole(other), Type::Primitive(primitive));
                self.binary(node, operator, other, value)
            }
            _ => {
                let error = format!(
                    "bad operand type {} for unary operator '{operator}'",
                    self.written(&value.of)
                );
                self.mismatch(node, &[value.of], error)
            }
        }
    }

    pub(super) fn binary_expression(&mut self, node: &'a Node) -> Checked<Value> {
        let (operator, left) = (&*node.get("operator").text, self.value(node.get("left"))?);
        if !["&&", "||"].contains(&operator) {
            let right = self.value(node.get("right"))?;
            return self.binary(node, operator, left, right);
        }
        // `&&` reaches its right side if the left is true, and `||` if it is false.
        let (going_on, decided) = if operator == "&&" { (0, 1) } else { (1, 0) };
        let first = self.outcomes(&left);
        self.flow = first[going_on].clone();
        let right = self.value(node.get("right"))?;
        let mut outcomes = self.outcomes(&right);
        outcomes[decided].merge(first[decided].clone());
        if [&left, &right].iter().any(|it| self.table().unboxed(&it.of) != Some(Boolean)) {
            return self.bad_operands(node, operator, [left.of, right.of]);
        }
        let [left, right] = [left, right].map(|it| self.primitive(it, Boolean));
        let value = self.folded(operator, [&left, &right], Boolean, BOOLEAN);
        let value = value.unwrap_or_else(|| {
            Value::new(format!("({}{operator}{})", left.code, right.code), BOOLEAN)
        });
        Ok(self.with_outcomes(value, outcomes))
    }

    fn folded(
        &mut self,
        operator: &str,
        [a, b]: [&Value; 2],
        primitive: Primitive,
        of: Type,
    ) -> Option<Value> {
        let constant = fold(operator, a.constant.as_ref()?, b.constant.as_ref()?, primitive)?;
        Some(self.constant(constant, of))
    }

    fn bad_operands<T>(&self, node: &Node, operator: &str, types: [Type; 2]) -> Checked<T> {
        let [a, b] = [0, 1].map(|it| self.written(&types[it]));
        self.mismatch(
            node,
            &types,
            format!("bad operand types for binary operator '{operator}': {a} and {b}"),
        )
    }

    pub(super) fn binary(
        &mut self,
        node: &Node,
        operator: &str,
        left: Value,
        right: Value,
    ) -> Checked<Value> {
        let (table, line) = (self.table(), node.optional("operator").unwrap_or(node).line);
        if operator == "+"
            && [&left, &right].iter().any(|it| table.is_core(&table.erased(&it.of), "String"))
        {
            return self.concatenation(left, right, line);
        }
        let (types, is_equality) =
            ([left.of.clone(), right.of.clone()], ["==", "!="].contains(&operator));
        if is_equality && types.iter().all(Type::is_reference) {
            if !table.may_overlap(&left.of, &right.of) {
                let [a, b] = [0, 1].map(|it| self.written(&types[it]));
                return self.mismatch(node, &types, format!("incomparable types: {a} and {b}"));
            }
            let same = Value::new(operation(operator, Int, &left.code, &right.code, line), BOOLEAN);
            return Ok(self.folded(operator, [&left, &right], Int, BOOLEAN).unwrap_or(same));
        }
        let (Some(a), Some(b)) = (table.unboxed(&left.of), table.unboxed(&right.of)) else {
            return self.bad_operands(node, operator, types);
        };
        let (is_bitwise, is_shift) =
            (["&", "|", "^"].contains(&operator), ["<<", ">>", ">>>"].contains(&operator));
        let primitive = match (a, b) {
            (Boolean, Boolean) if is_equality || is_bitwise => Boolean,
            (Boolean, _) | (_, Boolean) => return self.bad_operands(node, operator, types),
            _ if (is_bitwise || is_shift) && !a.max(b).is_integral() => {
                return self.bad_operands(node, operator, types);
            }
            _ if is_shift => a.max(Int),
            _ => a.max(b).max(Int),
        };
        let left = self.primitive(left, primitive);
        let right = self.primitive(right, if is_shift { Int } else { primitive });
        let is_comparison = is_equality || ["<", "<=", ">", ">="].contains(&operator);
        let of = if is_comparison { BOOLEAN } else { Type::Primitive(primitive) };
        let value =
            Value::new(operation(operator, primitive, &left.code, &right.code, line), of.clone());
        Ok(self.folded(operator, [&left, &right], primitive, of).unwrap_or(value))
    }

    fn concatenation(&mut self, left: Value, right: Value, line: u32) -> Checked<Value> {
        let string = self.table().core_type("String");
        if let (Some(a), Some(b)) = (constant_text(&left), constant_text(&right)) {
            if a.len() + b.len() > usize::from(u16::MAX) {
                return invalid(line, "constant string too long");
            }
            return Ok(self.constant(Constant::Text([a, b].concat()), string));
        }
        let text = format!("({}+{})", self.text_of(left, line)?, self.text_of(right, line)?);
        Ok(Value { text: Some(text.clone()), ..Value::new(format!("$.string{text}"), string) })
    }
}
