//! Lambdas and method references. Each becomes an object of its interface's class.

use super::call::Receiver;
use super::scope::{Function, FunctionKind};
use super::{Compiler, Operand, Value};
use crate::declare::parameters_of;
use crate::refusal::{Checked, invalid, require};
use crate::syntax::Node;
use crate::table::{INT, Type};

/// Whether an expression is a lambda or a method reference, or a `?:` that may choose one.
pub fn is_function(node: &Node) -> bool {
    let node = node.without_parentheses();
    match &*node.kind {
        "ternary_expression" => node.parts().skip(1).any(is_function),
        kind => ["lambda_expression", "method_reference"].contains(&kind),
    }
}

fn parameter_count(lambda: &Node) -> usize {
    match lambda.get("parameters") {
        single if single.kind == "identifier" => 1,
        list => list.parts().count(),
    }
}

impl<'a> Compiler<'a> {
    /// Whether a lambda or a method reference has the right number of parameters for a type.
    pub(super) fn may_implement(&self, node: &Node, wanted: &Type) -> bool {
        let wanted = self.inference.known(wanted);
        let Some(function) = self.table().function_of(&wanted) else {
            return matches!(wanted, Type::Unknown(_));
        };
        let count = function.parameters.len();
        if node.kind == "lambda_expression" {
            return parameter_count(node) == count;
        }
        if node.kind == "ternary_expression" {
            return true;
        }
        // Only a reference through a class's name can be looked up without translating anything.
        let Ok(class) = self.type_of(node.first_part()) else { return true };
        let methods = self.visible_methods(&class, &node.last_part().text);
        let mut methods = methods.iter().map(|it| &self.table().methods[it.method]).peekable();
        methods.peek().is_none()
            || methods.any(|it| {
                it.is_varargs || it.parameters.len() + usize::from(!it.is_static) == count
            })
    }

    pub(super) fn function_object(&mut self, node: &'a Node, wanted: &Type) -> Checked<Value> {
        if node.kind == "ternary_expression" {
            return self.conditional(node, Some(wanted));
        }
        let wanted = match self.inference.known(wanted) {
            unknown @ Type::Unknown(_) => self.settled(&unknown),
            known => known,
        };
        let Some((interface, signature)) = wanted.class().zip(self.table().function_of(&wanted))
        else {
            let error = format!(
                "incompatible types: {} is not a functional interface",
                self.written(&wanted)
            );
            return self.mismatch(node, &[wanted], error);
        };
        let function = Function {
            kind: FunctionKind::Lambda,
            result: Some(signature.result).filter(|it| *it != Type::Void),
            handled: self.table().methods[signature.method].throws.clone(),
            ..Function::default()
        };
        let code = match &*node.kind {
            "lambda_expression" => self.lambda(node, &signature.parameters, function)?,
            _ => self.method_reference(node, &signature.parameters, function)?,
        };
        let (held, table) = (self.temporary(), self.table());
        let (class, method) =
            (table.class_in_script(interface), table.method_in_script(signature.method));
        Ok(Value::new(format!("({held}=new {class}(),{held}.{method}={code},{held})"), wanted))
    }

    fn lambda(&mut self, node: &'a Node, types: &[Type], function: Function) -> Checked<String> {
        require(parameter_count(node) == types.len(), node.line, || {
            "incompatible types: incompatible parameter types in lambda expression".into()
        })?;
        let (written, body) = (node.get("parameters"), node.get("body"));
        let (parameters, body) = self.in_function(function, |this| {
            let mut names = Vec::new();
            let listed = parameters_of(node);
            for (at, of) in types.iter().enumerate() {
                let parameter = listed.get(at).map_or(written, |it| it.node);
                if parameter.optional("type").is_some_and(|it| it.text != "var") {
                    let declared = this.declared.parameter_type(&listed[at], this.class())?;
                    if !this.inference.is_same(this.declared.table, &declared, of) {
                        return this.unsupported(parameter);
                    }
                }
                let of = this.settled(of);
                names.push(this.declare_given(
                    parameter,
                    parameter.optional("name").unwrap_or(parameter),
                    of,
                )?);
            }
            let start = this.lambda_start(node)?;
            let code = this.scoped(|this| match this.function.result.clone() {
                _ if body.kind == "block" => this.function_body(body),
                Some(result) => Ok(format!("return({});", this.assigned(body, &result)?.code)),
                None => this.expression_statement(body),
            })?;
            Ok((names, start + &code))
        })?;
        Ok(format!("{parameters}=>{body}"))
    }

    fn method_reference(
        &mut self,
        node: &'a Node,
        types: &[Type],
        function: Function,
    ) -> Checked<String> {
        let (name, receiver) =
            (&node.children[node.children.len() - 1].text, self.receiver(node.first_part())?);
        if let Receiver::Class(class) = &receiver {
            self.learn_from_method(class, name, types);
        }
        let types = Vec::from_iter(types.iter().map(|it| self.settled(it)));
        let names = Vec::from_iter((0..types.len()).map(|it| format!("p{it}")));
        let values = Vec::from_iter(names.iter().zip(types).map(|(name, of)| Value::new(name, of)));
        // The object before `::` is worked out once, when the reference is made.
        let (receiver, bound) = match receiver {
            Receiver::Instance(Value { code, of, .. }) => {
                (Receiver::Instance(Value::new("bound", of)), Some(code))
            }
            other => (other, None),
        };
        let (parameters, body) = self.in_function(function, |this| {
            let call = this.referenced_call(receiver, name, values, node)?;
            let result = match (this.function.result.clone(), call) {
                (Some(result), call) => this.passed(call, &result, node)?,
                (None, Operand::Value(value)) => value,
                (None, _) => return this.unsupported(node),
            };
            Ok((names, format!("return({});", result.code)))
        })?;
        Ok(match bound {
            Some(object) => format!("(bound=>{parameters}=>{body})($.present({object}))"),
            None => format!("{parameters}=>{body}"),
        })
    }

    /// A method that has no overloads tells what it will be given, as `String::length` does.
    fn learn_from_method(&mut self, class: &Type, name: &str, types: &[Type]) {
        let [only] = &self.visible_methods(class, name)[..] else { return };
        let table = &*self.declared.table;
        let object = Some(class).filter(|_| !table.methods[only.method].is_static);
        for (given, taken) in types.iter().zip(object.into_iter().chain(&only.parameters)) {
            let taken = taken
                .primitive()
                .map_or(if taken == class { class.clone() } else { table.erased(taken) }, |it| {
                    table.core_type(it.box_name())
                });
            self.inference.attempt(|it| it.is_subtype(table, given, &taken));
        }
    }

    /// The call that a method reference makes with the values that it is given.
    fn referenced_call(
        &mut self,
        receiver: Receiver,
        name: &str,
        mut values: Vec<Value>,
        node: &'a Node,
    ) -> Checked<Operand<'a>> {
        let operands = |values: Vec<Value>| Vec::from_iter(values.into_iter().map(Operand::Value));
        let Receiver::Class(class) = &receiver else {
            return self.invoke(receiver, name, operands(values), node);
        };
        if name == "new" {
            let Some(element) = class.element() else {
                let of = self.with_unknown_arguments(class.clone());
                return self.construct(of, None, operands(values), node);
            };
            let Ok([length]) = <[Value; 1]>::try_from(values) else {
                return invalid(node.line, "incompatible types: invalid constructor reference");
            };
            let length = self.converted(length, &INT, node)?.code;
            return Ok(Operand::Value(self.new_array(element.clone(), vec![length], node.line)));
        }
        let mut statics = self.visible_methods(class, name);
        statics.retain(|it| self.table().methods[it.method].is_static);
        let is_instance =
            values.first().is_some_and(|it| self.table().is_erased_subtype(&it.of, class));
        if !is_instance || self.choose(&statics, &operands(values.clone()), &[], node)?.is_some() {
            return self.invoke(receiver, name, operands(values), node);
        }
        let is_absent = self.table().has_absent_member(class, name, Some(values.len()));
        if is_absent && self.visible_methods(class, name).is_empty() {
            return self.unsupported(node);
        }
        let object = values.remove(0);
        self.invoke(Receiver::Instance(object), name, operands(values), node)
    }
}
