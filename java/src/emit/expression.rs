//! Translates an expression by its kind.

use super::lambda::is_function;
use super::scope::LocalKind;
use super::{Compiler, Operand, Value};
use crate::constant::{Constant, floating_literal, text_literal, whole_literal, wrapped};
use crate::refusal::{Checked, invalid, require};
use crate::syntax::Node;
use crate::table::Primitive::{self, *};
use crate::table::{BOOLEAN, CHAR, INT, Type};

impl<'a> Compiler<'a> {
    /// Translates an expression of which no type is expected.
    pub(super) fn value(&mut self, node: &'a Node) -> Checked<Value> {
        let value = self.unsettled_value(node)?;
        Ok(Value { of: self.settled(&value.of), ..value })
    }

    /// The same, but its type arguments may still be inferred from where it is used.
    pub(super) fn unsettled_value(&mut self, node: &'a Node) -> Checked<Value> {
        match self.operand(node)? {
            Operand::Value(value) => Ok(value),
            Operand::Call(call) => self.finish(*call),
            Operand::Function(_) => self.unsupported(node),
        }
    }

    pub(super) fn operand(&mut self, node: &'a Node) -> Checked<Operand<'a>> {
        let value = match &*node.kind {
            "parenthesized_expression" => return self.operand(node.first_part()),
            _ if is_function(node) => return Ok(Operand::Function(node)),
            "method_invocation" => return self.invocation(node),
            "object_creation_expression" => return self.creation(node),
            "identifier" | "field_access" | "array_access" => {
                let qualifier = self.qualifier(node)?;
                self.read(qualifier, node)?
            }
            "this" | "super" => {
                let (code, own) = (
                    self.instance_of(self.class(), node.line)?,
                    self.table().own_type(self.class()),
                );
                let superclass = self.table().classes[self.class()].supertypes.first();
                Value::new(
                    code,
                    superclass.filter(|_| node.kind == "super").cloned().unwrap_or(own),
                )
            }
            "assignment_expression" => self.assignment(node)?,
            "update_expression" => self.increment(node)?,
            "unary_expression" => self.unary(node)?,
            "binary_expression" => self.binary_expression(node)?,
            "ternary_expression" => self.conditional(node, None)?,
            "switch_expression" => self.switch_expression(node)?,
            "instanceof_expression" => self.instance_test(node)?,
            "cast_expression" => self.cast_expression(node)?,
            "array_creation_expression" => self.array_creation(node)?,
            "array_initializer" => {
                return invalid(node.line, "array initializer needs an explicit target-type");
            }
            _ => self.literal(node)?,
        };
        Ok(Operand::Value(value))
    }

    fn literal(&mut self, node: &Node) -> Checked<Value> {
        Ok(match &*node.kind {
            "null_literal" => Value::new("null", Type::Null),
            "true" | "false" => self.constant(Constant::Truth(node.kind == "true"), BOOLEAN),
            "string_literal" => {
                self.constant(Constant::Text(text_literal(node)?), self.table().core_type("String"))
            }
            "character_literal" => match text_literal(node)?[..] {
                [unit] => self.constant(Constant::Whole(unit.into()), CHAR),
                _ => return invalid(node.line, "unclosed character literal"),
            },
            "decimal_floating_point_literal" => {
                let (number, primitive) = floating_literal(node)?;
                let value = self.constant(Constant::Real(number), Type::Primitive(primitive));
                Value { constant: value.constant.filter(|_| primitive == Double), ..value }
            }
            kind if kind.ends_with("integer_literal") => {
                let (number, primitive) = whole_literal(node, false)?;
                self.constant(Constant::Whole(number), Type::Primitive(primitive))
            }
            _ => return self.unsupported(node),
        })
    }

    fn cast_expression(&mut self, node: &'a Node) -> Checked<Value> {
        if node.all("type").count() > 1 {
            return self.unsupported(node);
        }
        let (to, operand) = (self.type_of(node.get("type"))?, node.get("value"));
        if is_function(operand) {
            return self.assigned(operand, &to);
        }
        let value = self.value(operand)?;
        self.cast(value, &to, node)
    }

    fn instance_test(&mut self, node: &'a Node) -> Checked<Value> {
        let Some(right) = node.optional("right") else { return self.unsupported(node) };
        let (value, of) = (self.value(node.get("left"))?, self.type_of(right)?);
        require(value.of.is_reference() && of.is_reference(), node.line, || {
            "unexpected type: instanceof needs a class or an array".into()
        })?;
        self.cast(value.clone(), &of, node)?;
        let (table, tested) = (self.table(), self.runtime_type(&of));
        // JavaScript's own test is much faster, but it knows no interfaces, and takes no array for an `Object`.
        let is_class =
            of.class().is_some_and(|it| !table.is_interface(it)) && !table.is_core(&of, "Object");
        let test_of = |object: String| {
            let code = if is_class {
                format!("({object} instanceof {tested})")
            } else {
                format!("$.isInstance({object},{tested})")
            };
            Value::new(code, BOOLEAN)
        };
        let Some(name) = node.optional("name") else {
            return Ok(test_of(value.code));
        };
        let variable = self.declare(&name.text, of, LocalKind::Pattern, name.line)?;
        let mut outcomes = [self.flow.clone(), self.flow.clone()];
        outcomes[0].assign(self.local_count);
        let test = test_of(format!("({variable}={})", value.code));
        Ok(self.with_outcomes(test, outcomes))
    }

    /// With `wanted`, each branch is translated as a value of that type, which a lambda needs.
    pub(super) fn conditional(&mut self, node: &'a Node, wanted: Option<&Type>) -> Checked<Value> {
        let (test, [when_true, when_false]) = self.branch_test(node.get("condition"))?;
        let (mut branches, mut outcomes) = (Vec::new(), Vec::new());
        for (field, flow) in [("consequence", when_true), ("alternative", when_false)] {
            self.flow = flow;
            branches.push(match wanted {
                Some(wanted) => {
                    Value { of: wanted.clone(), ..self.assigned(node.get(field), wanted)? }
                }
                None => self.unsettled_value(node.get(field))?,
            });
            outcomes.push(self.outcomes(&branches[outcomes.len()]));
        }
        let outcomes = [0, 1].map(|truth| {
            let mut flow = outcomes[0][truth].clone();
            flow.merge(outcomes[1][truth].clone());
            flow
        });
        let (of, branches) = self.unified(branches, node)?;
        let value = match test.constant {
            Some(Constant::Truth(truth)) if branches.iter().all(|it| it.constant.is_some()) => {
                branches[usize::from(!truth)].clone()
            }
            _ => {
                Value::new(format!("({}?{}:{})", test.code, branches[0].code, branches[1].code), of)
            }
        };
        Ok(self.with_outcomes(value, outcomes))
    }

    /// Finds the type of a `?:` or a `switch` that gives one of `values`, and converts each to it.
    pub(super) fn unified(
        &mut self,
        mut values: Vec<Value>,
        node: &Node,
    ) -> Checked<(Type, Vec<Value>)> {
        let has_primitive = values.iter().any(|it| it.of.primitive().is_some());
        for value in &mut values {
            require(value.of != Type::Void, node.line, || "'void' type not allowed here".into())?;
            value.of = if has_primitive {
                self.settled(&value.of)
            } else {
                self.inference.known(&value.of)
            };
        }
        let primitives: Option<Vec<_>> =
            values.iter().map(|it| self.table().unboxed(&it.of)).collect();
        let is_uniform =
            |all: &Vec<Primitive>| all.iter().all(|&it| (it == Boolean) == (all[0] == Boolean));
        let mut references = values.iter().map(|it| &it.of).filter(|it| **it != Type::Null);
        let first = references.next().cloned().unwrap_or(Type::Null);
        let is_one_type = references.all(|it| *it == first);
        let of = match primitives.filter(is_uniform) {
            Some(_) if is_one_type => first,
            Some(primitives) => {
                // A small `int` constant takes the type of the other values, as in `c ? 'a' : 0`.
                let holds =
                    |to: Primitive, (value, from): (&Value, &Primitive)| match value.constant {
                        Some(Constant::Whole(number)) if value.of == INT && to < Int => {
                            wrapped(number, to) == number
                        }
                        _ => from.widens_to(to),
                    };
                let mut candidates = primitives.clone();
                candidates.sort();
                let holds_all =
                    |&to: &Primitive| values.iter().zip(&primitives).all(|it| holds(to, it));
                Type::Primitive(candidates.into_iter().find(holds_all).unwrap_or(Int))
            }
            None if is_one_type && first.is_reference() => first,
            None => self.inference.unknown(),
        };
        let converted = values.into_iter().map(|it| self.converted(it, &of, node));
        Ok((of.clone(), converted.collect::<Checked<_>>()?))
    }
}
