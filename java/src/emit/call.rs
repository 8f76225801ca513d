//! Calls of methods.

use super::overload::Choice;
use super::variable::Qualifier;
use super::{Compiler, Operand, Value};
use crate::refusal::{Checked, invalid, require, unsupported};
use crate::script::{from_line, joined, quoted_text};
use crate::syntax::Node;
use crate::table::{Access, Signature, Type};

pub enum Callee<'a> {
    /// The code that comes before the parenthesis of the arguments.
    Code(String),
    /// The constructor of an anonymous class's superclass, with the creation that has the class's body.
    Anonymous(&'a Node),
}

/// A call whose method has been chosen, and whose arguments have yet to be converted.
pub struct Call<'a> {
    pub node: &'a Node,
    pub callee: Callee<'a>,
    pub choice: Choice,
    pub arguments: Vec<Operand<'a>>,
    pub result: Type,
}

pub enum Receiver {
    Instance(Value),
    Class(Type),
    Super(Type),
    /// A class around the call, with its instance if the call can reach one.
    Implicit(Type, Option<String>),
}

impl<'a> Compiler<'a> {
    pub(super) fn arguments(&mut self, node: &'a Node) -> Checked<Vec<Operand<'a>>> {
        node.get("arguments").parts().map(|it| self.operand(it)).collect()
    }

    pub(super) fn visible_methods(&self, of: &Type, name: &str) -> Vec<Signature> {
        let (table, mut methods) = (self.table(), self.table().methods_of(of, Some(name)));
        // Neither a private method nor the static method of an interface is inherited.
        methods.retain(|it| {
            let method = &table.methods[it.method];
            let is_inherited = method.access != Access::Private
                && !(method.is_static && table.is_interface(method.owner));
            is_inherited || table.erased(of).class() == Some(method.owner)
        });
        self.visible(methods)
    }

    pub(super) fn visible(&self, mut methods: Vec<Signature>) -> Vec<Signature> {
        methods.retain(|it| {
            let method = &self.table().methods[it.method];
            self.declared.is_visible(method.owner, method.access)
        });
        methods
    }

    pub(super) fn receiver(&mut self, node: &'a Node) -> Checked<Receiver> {
        Ok(match self.qualifier(node)? {
            Qualifier::Class(class) => Receiver::Class(class),
            Qualifier::Value(value) if node.kind == "super" => Receiver::Super(value.of),
            other => Receiver::Instance(self.read(other, node)?),
        })
    }

    /// Finds the class whose method a simple name means.
    fn implicit_receiver(&self, name: &str, node: &Node) -> Checked<Receiver> {
        let own = self
            .enclosing()
            .into_iter()
            .map(|it| (self.table().own_type(it.context.class), it.instance));
        let mut all = own.chain(self.imported_from(name).into_iter().map(|it| (it, None)));
        let count = Some(node.get("arguments").parts().count());
        match all.find(|it| {
            !self.visible_methods(&it.0, name).is_empty()
                || self.table().has_absent_member(&it.0, name, count)
        }) {
            Some((class, instance)) => Ok(Receiver::Implicit(class, instance)),
            None => self.declared.missing(name, "method", node.line),
        }
    }

    pub(super) fn invocation(&mut self, node: &'a Node) -> Checked<Operand<'a>> {
        let name = &node.get("name").text;
        let receiver = match node.optional("object") {
            Some(object) if object.kind != "super" && node.has("super") => {
                return self.unsupported(node);
            }
            Some(object) => self.receiver(object)?,
            None => self.implicit_receiver(name, node)?,
        };
        let arguments = self.arguments(node)?;
        self.invoke(receiver, name, arguments, node)
    }

    pub(super) fn invoke(
        &mut self,
        receiver: Receiver,
        name: &str,
        arguments: Vec<Operand<'a>>,
        node: &'a Node,
    ) -> Checked<Operand<'a>> {
        let line = node.optional("name").unwrap_or(node).line;
        let (of, instance) = match &receiver {
            Receiver::Instance(value) => (&value.of, Some(&*value.code)),
            Receiver::Class(class) => (class, None),
            Receiver::Super(class) => (class, Some("super")),
            Receiver::Implicit(class, instance) => (class, instance.as_deref()),
        };
        require(of.is_reference(), line, || {
            format!("{} cannot be dereferenced", self.written(of))
        })?;
        if let (Some(_), "clone", Some(array), []) = (of.element(), name, instance, &arguments[..])
        {
            return Ok(Operand::Value(Value::new(format!("{array}.clone()"), of.clone())));
        }
        let candidates = self.visible_methods(of, name);
        let given = self.declared.types_in(node.get("type_arguments"), self.class())?;
        let Some(choice) = self.choose(&candidates, &arguments, &given, node)? else {
            return self.no_method((of, name), &candidates, &arguments, node);
        };
        let (table, id) = (self.table(), choice.signature.method);
        let (method, script_name, mark) =
            (&table.methods[id], table.method_in_script(id), from_line(line));
        let callee = match instance {
            // The expression before a static method's name still runs.
            Some(object) if method.is_static && matches!(receiver, Receiver::Instance(_)) => {
                format!("({object},{script_name}){mark}")
            }
            _ if method.is_static => format!("{mark}{script_name}"),
            Some("super") if method.is_abstract => {
                return unsupported(line, format!("super.{name}"));
            }
            Some(object) => format!("{object}{mark}.{script_name}"),
            None => {
                let method = table.written_method(id);
                return invalid(
                    line,
                    format!(
                        "non-static method {method} cannot be referenced from a static context"
                    ),
                );
            }
        };
        let result = self.through_wildcards(of, &choice, &arguments, node)?;
        self.begin(Call { node, callee: Callee::Code(callee), choice, arguments, result })
    }

    /// Returns the type of a call's result. Nothing but null can be passed as a `? extends` type, and
    /// what comes back as a `? super` type is only known to be an `Object`.
    fn through_wildcards(
        &self,
        object: &Type,
        choice: &Choice,
        arguments: &[Operand],
        node: &Node,
    ) -> Checked<Type> {
        let (table, method) = (self.table(), &self.table().methods[choice.signature.method]);
        let through =
            table.as_instance_of(object, method.owner).filter(|_| !self.declared.is_library);
        let seen = |declared: &Type| through.as_ref().map(|it| table.seen_through(declared, it));
        for (parameter, argument) in method.parameters.iter().zip(arguments) {
            let is_null = matches!(argument, Operand::Value(Value { of: Type::Null, .. }));
            if !is_null && matches!(seen(parameter), Some(Type::Extends(_))) {
                return self.unsupported(node);
            }
        }
        let is_object = matches!(seen(&method.result), Some(Type::Super(_)));
        Ok(if is_object { table.core_type("Object") } else { choice.signature.result.clone() })
    }

    /// Finishes a call now, unless the type that is expected of it may tell the parameter types of
    /// a lambda, or the type arguments of an anonymous class.
    pub(super) fn begin(&mut self, call: Call<'a>) -> Checked<Operand<'a>> {
        let is_waiting = matches!(call.callee, Callee::Anonymous(_))
            || call.arguments.iter().any(|it| !matches!(it, Operand::Value(_)));
        let is_open = |it: &Type| it.find(&|it| matches!(it, Type::Unknown(_))).is_some();
        if is_waiting && call.result.arguments().iter().any(|it| is_open(&self.inference.known(it)))
        {
            return Ok(Operand::Call(Box::new(call)));
        }
        self.finish(call).map(Operand::Value)
    }

    pub(super) fn finish(
        &mut self,
        Call { node, callee, choice, arguments, result }: Call<'a>,
    ) -> Checked<Value> {
        let Choice { signature: Signature { method: id, parameters, .. }, packing, .. } = choice;
        let method = self.table().methods[id].clone();
        require(self.may_access(method.owner, method.access), node.line, || {
            let class = &self.table().classes[method.owner].name;
            format!("{} has private access in {class}", self.table().written_method(id))
        })?;
        method.throws.iter().try_for_each(|it| self.check_handled(it, node.line))?;
        let mut codes = Vec::new();
        for (argument, parameter) in arguments.into_iter().zip(&parameters) {
            codes.push(
                match argument {
                    Operand::Function(lambda) if self.is_loop_method(id) => {
                        self.lambda_as_loop(lambda, parameter, node)?
                    }
                    _ => self.passed(argument, parameter, node)?,
                }
                .code,
            );
        }
        if let Some((first, array)) = packing {
            // The array needs a class now, but the inference must stay open for what follows.
            let array = self.inference.clone().settled(self.table(), &array);
            let name = quoted_text(&self.table().descriptor(&array));
            let packed = format!("$.arrayOf({name},[{}])", joined(codes.split_off(first)));
            codes.push(packed);
        }
        let arguments = joined(codes);
        let value = match callee {
            Callee::Code(callee) => {
                Value::new(format!("({callee}({arguments}))"), self.inference.known(&result))
            }
            Callee::Anonymous(creation) => self.anonymous(creation, &result, id, &arguments)?,
        };
        let value = self.with_own_trace(value, node);
        Ok(Value { code: self.probed_call(id, value.code, node), ..value })
    }
}
