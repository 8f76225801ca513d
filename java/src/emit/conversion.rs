//! Converts values between types: by widening, boxing and casting, and to text.

use super::{Compiler, Operand, Value};
use crate::constant::{Constant, wrapped};
use crate::refusal::{Checked, invalid};
use crate::script::{from_line, quoted_text};
use crate::syntax::Node;
use crate::table::Primitive::{self, *};
use crate::table::Type;

/// The code that converts a number of one type to another.
fn renumbered(code: &str, from: Primitive, to: Primitive) -> String {
    match (from, to) {
        _ if from == to => code.into(),
        (Long, Double) => format!("Number({code})"),
        (Long, Float) => format!("Math.fround(Number({code}))"),
        (Long, _) => renumbered(&format!("Number(BigInt.asIntN(32,{code}))"), Int, to),
        (_, Double) => code.into(),
        (_, Float) => format!("Math.fround({code})"),
        (Float | Double, Long) => format!("$.toLong({code})"),
        (Float | Double, _) => renumbered(&format!("$.toInt({code})"), Int, to),
        (_, Long) => format!("BigInt({code})"),
        (_, Byte) => format!("({code}<<24>>24)"),
        (_, Short) => format!("({code}<<16>>16)"),
        (_, Char) => format!("({code}&65535)"),
        (_, Int | Boolean) => code.into(),
    }
}

/// The value that a field or an element has before it is assigned to.
pub fn default_of(of: &Type) -> &'static str {
    match of.primitive() {
        None => "null",
        Some(Boolean) => "false",
        Some(Long) => "0n",
        Some(_) => "0",
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn constant(&mut self, constant: Constant, of: Type) -> Value {
        let code = match &constant {
            Constant::Truth(truth) => truth.to_string(),
            Constant::Whole(number) if of.primitive() == Some(Long) => format!("({number}n)"),
            Constant::Whole(number) => format!("({number})"),
            Constant::Real(number) => format!("({number:e})"),
            Constant::Text(units) => {
                let at = self.literals.iter().position(|it| it == units).unwrap_or_else(|| {
                    self.literals.push(units.clone());
                    self.literals.len() - 1
                });
                self.literal_name(at)
            }
        };
        Value { constant: Some(constant), ..Value::new(code, of) }
    }

    /// Converts a number, a boolean or a box of either to a primitive type.
    pub(super) fn primitive(&mut self, value: Value, to: Primitive) -> Value {
        let (from, of) = (self.table().unboxed(&value.of).unwrap_or(to), Type::Primitive(to));
        match value.constant {
            _ if value.of == of => value,
            Some(Constant::Whole(number)) if to.is_integral() => {
                self.constant(Constant::Whole(wrapped(number, to)), of)
            }
            Some(Constant::Whole(number)) if to == Double => {
                self.constant(Constant::Real(number as f64), of)
            }
            Some(Constant::Real(number)) if to.is_integral() => {
                let whole = if to == Long { number as i64 } else { (number as i32).into() };
                self.constant(Constant::Whole(wrapped(whole, to)), of)
            }
            _ if value.of.is_reference() => {
                let unboxed = format!("{}.{}Value$()", value.code, from.keyword());
                Value::new(renumbered(&unboxed, from, to), of)
            }
            _ => Value::new(renumbered(&value.code, from, to), of),
        }
    }

    /// Boxes a primitive value, and leaves any other as it is.
    pub(super) fn boxed(&self, value: Value) -> Value {
        let Some(primitive) = value.of.primitive() else { return value };
        let (table, of) = (self.table(), self.table().core_type(primitive.box_name()));
        let makers = table.methods_of(&of, Some("valueOf"));
        let maker = makers.iter().find(|it| it.parameters == [value.of.clone()]);
        let maker = maker.expect("each box of the library has valueOf").method;
        Value::new(format!("{}({})", table.method_in_script(maker), value.code), of)
    }

    /// Whether a value of one type can be passed where another is wanted.
    pub(super) fn fits(&mut self, found: &Type, wanted: &Type, may_box: bool) -> bool {
        match (found, wanted) {
            (Type::Void, _) => false,
            (Type::Primitive(found), Type::Primitive(wanted)) => found.widens_to(*wanted),
            (Type::Primitive(found), _) => {
                may_box && self.is_subtype(&self.table().core_type(found.box_name()), wanted)
            }
            (_, Type::Primitive(wanted)) if may_box => {
                let found = self.settled(found);
                self.table().unboxed(&found).is_some_and(|it| it.widens_to(*wanted))
            }
            _ => self.is_subtype(found, wanted),
        }
    }

    /// Translates an expression that is assigned to a variable of type `wanted`, or returned as one.
    pub(super) fn assigned(&mut self, node: &'a Node, wanted: &Type) -> Checked<Value> {
        let operand = match &*node.kind {
            "array_initializer" => Operand::Value(self.array_literal(node, wanted)?),

            _ => self.operand(node)?,
        };
        self.passed(operand, wanted, node)
    }

    pub(super) fn passed(
        &mut self,
        operand: Operand<'a>,
        wanted: &Type,
        node: &Node,
    ) -> Checked<Value> {
        let value = match operand {
            Operand::Value(value) => value,
            Operand::Function(function) => return self.function_object(function, wanted),
            Operand::Call(call) => {
                let table = &*self.declared.table;
                self.inference.attempt(|it| it.is_subtype(table, &call.result, wanted));
                self.finish(*call)?
            }
        };
        self.converted(value, wanted, node)
    }

    /// Whether a type such as `List<?>` is taken for one such as `List<Object>`. Inference lets that
    /// pass, and the library makes use of it.
    fn loses_wildcard(&self, found: &Type, wanted: &Type) -> bool {
        let found = wanted
            .class()
            .and_then(|it| self.table().as_instance_of(found, it))
            .filter(|_| !self.declared.is_library);
        let mut pairs = found.iter().flat_map(Type::arguments).zip(wanted.arguments());
        pairs.any(|pair| matches!(pair, (Type::Extends(_) | Type::Super(_), Type::Class(..))))
    }

    /// Applies the conversions that Java makes without a cast.
    pub(super) fn converted(
        &mut self,
        mut value: Value,
        wanted: &Type,
        node: &Node,
    ) -> Checked<Value> {
        // A constant that is small enough may be given to a narrower variable.
        if let (Some(Constant::Whole(number)), Some(to)) =
            (&value.constant, self.table().unboxed(wanted))
            && (Char..Int).contains(&to)
            && value.of.primitive() != Some(Long)
            && wrapped(*number, to) == *number
        {
            value = self.primitive(value, to);
        }
        let (found, written) = (self.inference.known(&value.of), self.written(wanted));
        if self.loses_wildcard(&found, wanted) || !self.fits(&found, wanted, true) {
            let error = match (found.primitive(), wanted.primitive()) {
                (Some(from), Some(to)) if from != Boolean && to != Boolean => {
                    format!("possible lossy conversion from {} to {written}", from.keyword())
                }
                _ => format!("{} cannot be converted to {written}", self.table().written(&found)),
            };
            let doubted =
                [Some(found), Some(wanted.clone()).filter(|it| matches!(it, Type::Variable(_)))];
            let doubted = Vec::from_iter(doubted.into_iter().flatten());
            return self.mismatch(node, &doubted, format!("incompatible types: {error}"));
        }
        value.of = self.inference.known(&found);
        Ok(match wanted.primitive() {
            Some(to) => self.primitive(value, to),
            None => self.boxed(value),
        })
    }

    pub(super) fn cast(&mut self, value: Value, to: &Type, node: &Node) -> Checked<Value> {
        let table = self.table();
        let is_allowed = match (table.unboxed(&value.of), to.primitive()) {
            _ if value.of == Type::Void => false,
            (Some(from), Some(to)) if value.of.is_reference() => from.widens_to(to),
            (Some(from), Some(to)) => (from == Boolean) == (to == Boolean),
            (None, Some(primitive)) => {
                let as_box = self.cast(value, &table.core_type(primitive.box_name()), node)?;
                return Ok(self.primitive(as_box, primitive));
            }
            (Some(from), None) => table.may_overlap(&table.core_type(from.box_name()), to),
            (None, None) => table.may_overlap(&value.of, to),
        };
        if !is_allowed {
            let (found, wanted) = (self.written(&value.of), self.written(to));
            let error = format!("incompatible types: {found} cannot be converted to {wanted}");
            return self.mismatch(node, &[value.of], error);
        }
        if let Some(primitive) = to.primitive() {
            return Ok(self.primitive(value, primitive));
        }
        let value = self.boxed(value);
        if self.table().is_erased_subtype(&value.of, to) {
            return Ok(Value {
                constant: value.constant.filter(|_| value.of == *to),
                of: to.clone(),
                ..value
            });
        }
        let code =
            format!("{}$.cast({},{})", from_line(node.line), value.code, self.runtime_type(to));
        Ok(Value::new(format!("({code})"), to.clone()))
    }

    /// What the runtime tests a value against: a class, or the name of an array's class.
    pub(super) fn runtime_type(&self, of: &Type) -> String {
        match self.table().erased(of) {
            Type::Class(class, _) => self.table().class_in_script(class),
            array => quoted_text(&self.table().descriptor(&array)),
        }
    }

    /// The code of something that JavaScript's `+` writes as Java's would write the value.
    pub(super) fn text_of(&self, value: Value, line: u32) -> Checked<String> {
        let convert = |function: &str| format!("$.{function}({})", value.code);
        Ok(match (value.text.clone(), &value.of) {
            (Some(text), _) => text,
            (_, Type::Void) => return invalid(line, "'void' type not allowed here"),
            (_, Type::Primitive(Char)) => convert("letter"),
            (_, Type::Primitive(Float)) => convert("floatText"),
            (_, Type::Primitive(Double)) => convert("doubleText"),
            (_, Type::Primitive(_)) => value.code,
            _ => convert("textOf"),
        })
    }
}
