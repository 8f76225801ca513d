//! What surrounds the code that is being translated: classes, a function, and blocks with locals.
//!
//! An inner class keeps what it uses of its surroundings in one object, its property `$inN`, where
//! N is its number. That object has the outer instance as `self`, and for a local class also the
//! local variables. A local class may use only variables that never change, so copies will do.

use super::Compiler;
use super::statement::Jump;
use crate::constant::Constant;
use crate::refusal::{Checked, invalid, require};
use crate::script::joined;
use crate::syntax::Node;
use crate::table::{ClassId, Type};

#[derive(Clone, Copy)]
pub struct Context {
    pub class: ClassId,
    /// Whether the member that is being translated is static.
    pub is_static: bool,
    /// The locals from this one on are declared in this class.
    pub first_local: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LocalKind {
    Plain,
    Final,
    /// The variable of an `instanceof`. It is in scope only where it has a value.
    Pattern,
    /// The parameter of a `catch`.
    Caught,
    /// A variable of the translation's own.
    Hidden,
}

pub struct Local {
    pub name: String,
    pub of: Type,
    pub kind: LocalKind,
    pub number: usize,
    pub constant: Option<Constant>,
    pub is_reassigned: bool,
    /// The line on which a lambda or a local class first uses it.
    pub captured_at: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FunctionKind {
    #[default]
    Initializer,
    Constructor,
    Method,
    Lambda,
}

#[derive(Default)]
pub struct Function {
    pub kind: FunctionKind,
    /// The type of the value that it returns, if it returns one.
    pub result: Option<Type>,
    /// The exceptions that it declares, and those that a `try` around the current code catches.
    pub handled: Vec<Type>,
    /// The exceptions that its code so far may throw.
    pub thrown: Vec<Type>,
    pub jumps: Vec<Jump>,
    pub first_local: usize,
    pub temporaries_in_use: usize,
    pub temporary_count: usize,
}

/// An instance that the current code can reach: `this`, or one around it.
pub struct Enclosing {
    pub context: Context,
    /// Its code, unless a static method or class lies on the way to it.
    pub instance: Option<String>,
    /// What comes before the name of one of its class's locals. `None` if they cannot be reached.
    pub locals_prefix: Option<String>,
    pub locals_end: usize,
}

impl Compiler<'_> {
    /// The classes around the current code, the innermost first.
    pub(super) fn enclosing(&self) -> Vec<Enclosing> {
        let mut found: Vec<Enclosing> = Vec::new();
        for &context in self.contexts.iter().rev() {
            let (instance, locals_prefix, locals_end) = match found.last() {
                None => (Some("this".into()), Some(String::new()), self.locals.len()),
                Some(Enclosing { context: inner, instance, .. }) => {
                    let instance =
                        instance.as_ref().filter(|_| self.table().classes[inner.class].is_inner);
                    let prefix = instance.map(|it| format!("{it}.$in{}.", inner.class));
                    (prefix.clone().map(|it| it + "self"), prefix, inner.first_local)
                }
            };
            let instance = instance.filter(|_| !context.is_static);
            found.push(Enclosing { context, instance, locals_prefix, locals_end });
        }
        found
    }

    /// The code of the nearest instance of `class` or of a subclass.
    pub(super) fn instance_of(&self, class: ClassId, line: u32) -> Checked<String> {
        let table = self.table();
        let is_one = |it: &Enclosing| {
            table.as_instance_of(&table.own_type(it.context.class), class).is_some()
        };
        match self.enclosing().into_iter().find(is_one) {
            Some(Enclosing { instance: Some(code), .. }) => Ok(code),
            Some(_) => {
                invalid(line, "non-static variable this cannot be referenced from a static context")
            }
            None => {
                let name = &table.classes[class].name;
                invalid(line, format!("an enclosing instance of {name} is required"))
            }
        }
    }

    /// Declares a local that has no value yet, and returns its code.
    pub(super) fn declare(
        &mut self,
        name: &str,
        of: Type,
        kind: LocalKind,
        line: u32,
    ) -> Checked<String> {
        self.local_count += 1;
        let name = if name == "_" { format!("${}", self.local_count) } else { name.into() };
        let first = self.contexts.last().map_or(0, |it| it.first_local);
        let is_repeated =
            self.locals[first..].iter().any(|it| it.name == name && it.kind != LocalKind::Pattern);
        require(!is_repeated, line, || format!("variable {name} is already defined"))?;
        require(of != Type::Void, line, || "'void' type not allowed here".into())?;
        let (code, number) = (format!("_{name}"), self.local_count);
        let (constant, is_reassigned, captured_at) = Default::default();
        self.locals.push(Local { name, of, kind, number, constant, is_reassigned, captured_at });
        Ok(code)
    }

    /// Declares a local that starts with a value, such as a parameter. `node` has its modifiers.
    pub(super) fn declare_given(&mut self, node: &Node, name: &Node, of: Type) -> Checked<String> {
        let kind = match &*node.kind {
            _ if node.has_modifier("final") => LocalKind::Final,
            "catch_formal_parameter" => LocalKind::Caught,
            _ => LocalKind::Plain,
        };
        let code = self.declare(&name.text, of, kind, name.line)?;
        self.flow.assign(self.local_count);
        Ok(code)
    }

    /// Translates a block. Its locals are declared at its start, because a Java `case` may use a
    /// variable whose declaration it has jumped over.
    pub(super) fn scoped(
        &mut self,
        emit: impl FnOnce(&mut Self) -> Checked<String>,
    ) -> Checked<String> {
        let (first, types) = (self.locals.len(), self.declared.local_types.len());
        let code = emit(self)?;
        self.declared.local_types.truncate(types);
        let mut names = Vec::new();
        for name in self.locals.drain(first..).map(|it| format!("_{}", it.name)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let declaration =
            if names.is_empty() { String::new() } else { format!("let {};", joined(names)) };
        Ok(format!("{{{declaration}{code}}}"))
    }

    /// Translates a function. `emit` declares the parameters, and returns them with the body.
    pub(super) fn in_function(
        &mut self,
        function: Function,
        emit: impl FnOnce(&mut Self) -> Checked<(Vec<String>, String)>,
    ) -> Checked<(String, String)> {
        let first_local = self.locals.len();
        let outer = std::mem::replace(&mut self.function, Function { first_local, ..function });
        let outer_flow = self.flow.clone();
        self.flow.is_reachable = true;
        let emitted = emit(self);
        self.locals.truncate(first_local);
        self.flow = outer_flow;
        let count = std::mem::replace(&mut self.function, outer).temporary_count;
        let (parameters, body) = emitted?;
        let temporaries = joined((1..=count).map(|it| format!("t{it}")));
        let declaration = if count == 0 { String::new() } else { format!("var {temporaries};") };
        Ok((format!("({})", joined(parameters)), format!("{{{declaration}{body}}}")))
    }

    /// A variable for a value that is needed twice. It is free again after the current statement.
    pub(super) fn temporary(&mut self) -> String {
        let Function { temporaries_in_use, temporary_count, .. } = &mut self.function;
        *temporaries_in_use += 1;
        *temporary_count = (*temporaries_in_use).max(*temporary_count);
        format!("t{temporaries_in_use}")
    }

    /// The object in which a local class keeps its surroundings.
    pub(super) fn surroundings(&self) -> String {
        let Some(context) = self.contexts.last() else { return "{}".into() };
        let locals = self.locals[context.first_local..].iter();
        let locals =
            locals.filter(|it| self.flow.has_assigned(it.number)).map(|it| format!("_{}", it.name));
        format!(
            "{{{}}}",
            joined((!context.is_static).then(|| "self:this".into()).into_iter().chain(locals))
        )
    }
}
