//! Writes a method or a constructor.
//!
//! A constructor is a method that returns `this`, because a JavaScript class has only one
//! constructor and cannot set a field before its superclass's has run.

use super::Compiler;
use super::call::{Call, Callee};
use super::scope::{Function, FunctionKind};
use crate::declare::{is_class, parameters_of};
use crate::refusal::{Checked, require};
use crate::script::{from_line, joined, quoted_text};
use crate::syntax::Node;
use crate::table::{CONSTRUCTOR, ClassKind, Method, MethodId, Type};

impl<'a> Compiler<'a> {
    pub(super) fn method(&mut self, id: MethodId, node: &'a Node) -> Checked<String> {
        let (method, name) = (self.table().methods[id].clone(), self.table().method_in_script(id));
        let bridges = self.bridges(id, node.line)?;
        if node.has_modifier("marker_annotation") {
            self.check_overrides(id, node.line)?;
        }
        if method.is_abstract || method.is_native {
            return Ok(bridges);
        }
        let (is_constructor, outer_types) =
            (method.name == CONSTRUCTOR, self.declared.local_types.len());
        self.declared.show_type_parameters(&method.type_parameters);
        self.set_static(method.is_static);
        if self.locals.is_empty()
            && !self.table().nesting(method.owner).any(|it| self.table().classes[it].is_local)
        {
            self.inference.forget_unknowns();
        }
        let function = Function {
            kind: if is_constructor { FunctionKind::Constructor } else { FunctionKind::Method },
            result: Some(method.result.clone()).filter(|it| *it != Type::Void),
            handled: method.throws.clone(),
            ..Function::default()
        };
        let is_supplied = is_class(node) || node.kind == "program";
        // A record's canonical constructor has the parameters that the record's head lists.
        let head = if node.optional("parameters").is_some() {
            node
        } else {
            self.declared.classes[&method.owner].node
        };
        let (parameters, body) = self.in_function(function, |this| {
            let mut names = Vec::new();
            for (parameter, of) in parameters_of(head).iter().zip(&method.parameters) {
                names.push(this.declare_given(
                    parameter.node,
                    parameter.declarator.get("name"),
                    of.clone(),
                )?);
            }
            let body = |this: &mut Self| match () {
                () if is_constructor => {
                    this.scoped(|this| this.constructor_body(&method, node, is_supplied))
                }
                () if is_supplied => Ok(this.supplied_body(&method)),
                () => this.scoped(|this| this.function_body(node.get("body"))),
            };
            let body = if is_supplied {
                this.outside_search(body)?
            } else {
                this.probed_function(id, node, body)?
            };
            let first_use =
                this.first_use(method.owner).filter(|_| method.is_static || is_constructor);
            Ok((names, format!("{}{};{body}", from_line(node.line), first_use.unwrap_or_default())))
        })?;
        self.declared.local_types.truncate(outer_types);
        Ok(format!(
            "{}{name}{parameters}{body}{bridges}",
            if method.is_static { "function " } else { "" }
        ))
    }

    /// Checks a method that is marked `@Override`. A record's accessor may be marked so too.
    fn check_overrides(&self, id: MethodId, line: u32) -> Checked<()> {
        let (table, method) = (self.table(), &self.table().methods[id]);
        let overrides = !table.overridden_by(id).is_empty()
            || table.classes[method.owner].kind == ClassKind::Record
            || table.has_absent_member(
                &table.own_type(method.owner),
                &method.name,
                Some(method.parameters.len()),
            );
        require(overrides, line, || {
            "method does not override or implement a method from a supertype".into()
        })
    }

    /// Checks a method against those that it overrides. One that takes a type variable has another
    /// name in the script, so this returns a method of that name which passes the call on.
    fn bridges(&self, id: MethodId, line: u32) -> Checked<String> {
        let (table, mut bridges) = (self.table(), Vec::new());
        let (method, name) = (&table.methods[id], table.method_in_script(id));
        for overridden in table.overridden_by(id) {
            let other = &table.methods[overridden.method];
            if !self.declared.is_visible(other.owner, other.access) {
                continue;
            }
            let has_result = match &overridden.result {
                result if result.is_reference() => table.is_erased_subtype(&method.result, result),
                result => method.result == *result,
            };
            let fault = match () {
                () if method.is_static => "overriding method is static",
                () if method.access < other.access => {
                    "attempting to assign weaker access privileges"
                }
                () if !has_result => "the return types are not compatible",
                () => "",
            };
            require(fault.is_empty(), line, || {
                let (method, class) = (table.written_method(id), &table.classes[other.owner].name);
                format!("{method} cannot override the method of {class}: {fault}")
            })?;
            let other = table.method_in_script(overridden.method);
            let bridge = format!("{other}(...given){{return this.{name}(...given)}}");
            if other != name && !bridges.contains(&bridge) {
                bridges.push(bridge);
            }
        }
        Ok(bridges.concat())
    }

    fn constructor_body(
        &mut self,
        method: &Method,
        node: &'a Node,
        is_supplied: bool,
    ) -> Checked<String> {
        let (class, statements) =
            (method.owner, Vec::from_iter(node.get("body").parts().filter(|_| !is_supplied)));
        let first =
            statements.first().copied().filter(|it| it.kind == "explicit_constructor_invocation");
        let delegates = first.is_some_and(|it| it.has("this"));
        let superclass = self.table().classes[class].supertypes.first().cloned();
        let mut code = String::new();
        if let Some(of) = if delegates { Some(self.table().own_type(class)) } else { superclass } {
            code += &self.constructor_call(&of, first, node)?;
        }
        if !delegates && self.has_instance_code(class) {
            code += &format!("this.$fields{class}();");
        }
        code += &self.statements(statements.into_iter().skip(usize::from(first.is_some())))?;
        if self.table().classes[class].kind == ClassKind::Record
            && node.kind != "constructor_declaration"
        {
            for (at, field) in
                self.table().classes[class].fields.iter().enumerate().filter(|it| !it.1.is_static)
            {
                code +=
                    &format!("this.{}=_{};", self.table().field_in_script(class, at), field.name);
            }
        }
        Ok(code + "return this;")
    }

    /// `this(…)` or `super(…)`. Without a `written` one, it is `super()`.
    fn constructor_call(
        &mut self,
        of: &Type,
        written: Option<&'a Node>,
        constructor: &'a Node,
    ) -> Checked<String> {
        let node = written.unwrap_or(constructor);
        if node.optional("object").is_some() {
            return self.unsupported(node);
        }
        let arguments = self.arguments(node)?;
        let choice = self.choose_constructor(of, &arguments, node)?;
        let (id, class) = (choice.signature.method, self.class());
        let owner = self.table().methods[id].owner;
        let surroundings =
            if owner == class { None } else { self.surroundings_of(owner, None, node.line)? };
        let object =
            surroundings.map_or("this".into(), |it| format!("Object.assign(this,{{{it}}})"));
        let callee = Callee::Code(format!("{object}.{}", self.table().method_in_script(id)));
        Ok(self.finish(Call { node, callee, choice, arguments, result: Type::Void })?.code + ";")
    }

    /// The body of an enum's `values` or `valueOf`, or of a record's accessor.
    fn supplied_body(&self, method: &Method) -> String {
        let (table, own) = (self.table(), self.table().own_type(method.owner));
        let constants = joined(self.enum_constants(method.owner));
        match (&*method.name, table.field_of(&own, &method.name)) {
            (_, Some((class, at, _))) if !method.is_static => {
                format!("return this.{}", table.field_in_script(class, at))
            }
            ("values", _) => format!(
                "return $.arrayOf({},[{constants}])",
                quoted_text(&table.descriptor(&method.result))
            ),
            _ => {
                let name = quoted_text(&table.classes[method.owner].full_name.replace('$', "."));
                format!("return $.constantNamed([{constants}],arguments[0],{name})")
            }
        }
    }
}
