//! `throw` and `try`, and the check that each checked exception is caught or declared.

use super::scope::LocalKind;
use super::{Compiler, Value};
use crate::refusal::{Checked, require};
use crate::script::from_line;
use crate::syntax::Node;
use crate::table::Type;

impl<'a> Compiler<'a> {
    pub(super) fn check_handled(&mut self, thrown: &Type, line: u32) -> Checked<()> {
        self.function.thrown.push(self.table().erased(thrown));
        let table = self.table();
        let unchecked = ["RuntimeException", "Error"].map(|it| table.core_type(it));
        let mut allowed = unchecked.iter().chain(&self.function.handled);
        require(
            thrown.class().is_none() || allowed.any(|it| table.is_erased_subtype(thrown, it)),
            line,
            || {
                format!(
                    "unreported exception {}; must be caught or declared to be thrown",
                    self.written(thrown)
                )
            },
        )
    }

    /// An exception is reported at its `new`, and not inside the program's own constructor.
    pub(super) fn with_own_trace(&self, value: Value, node: &Node) -> Value {
        let table = self.table();
        let is_own = node.kind == "object_creation_expression"
            && value.of.class().is_some_and(|it| !table.classes[it].is_library);
        if !is_own || !table.is_erased_subtype(&value.of, &table.core_type("Throwable")) {
            return value;
        }
        Value {
            code: format!(
                "Object.assign({},{{$trace:{}$.stackTrace()}})",
                value.code,
                from_line(node.line)
            ),
            ..value
        }
    }

    pub(super) fn throw_statement(&mut self, node: &'a Node) -> Checked<String> {
        let thrown = self.assigned(node.first_part(), &self.table().core_type("Throwable"))?;
        // A caught exception that is thrown again counts only as what its `try` could throw.
        let is_caught = |it: &super::scope::Local| {
            it.kind == LocalKind::Caught && it.name == node.first_part().text
        };
        if self.locals.iter().any(is_caught) {
            self.function.thrown.push(thrown.of);
        } else {
            self.check_handled(&thrown.of, node.line)?;
        }
        self.leave();
        Ok(format!("throw $.present({});", thrown.code))
    }

    pub(super) fn try_statement(&mut self, node: &'a Node) -> Checked<String> {
        let clauses = Vec::from_iter(node.parts().filter(|it| it.kind == "catch_clause"));
        let caught = clauses.iter().map(|it| {
            self.declared
                .types_in(it.of_kind("catch_formal_parameter").of_kind("catch_type"), self.class())
        });
        let caught = caught.collect::<Checked<Vec<_>>>()?;
        let (before, outer_count) = (self.flow.clone(), self.function.handled.len());
        self.function.handled.extend(caught.concat());
        let thrown_before = self.function.thrown.len();
        let resources = Vec::from_iter(node.get("resources").parts());
        let body = self.scoped(|this| this.with_resources(&resources, node.get("body")))?;
        self.function.handled.truncate(outer_count);

        let (mut handlers, mut after) = (String::new(), self.leave());
        let thrown = self.function.thrown[thrown_before..].to_vec();
        for (at, (clause, types)) in clauses.iter().zip(&caught).enumerate() {
            types.iter().try_for_each(|it| {
                self.check_catchable(it, &thrown, &caught[..at].concat(), clause.line)
            })?;
            self.flow = before.clone();
            handlers += &self.handler(clause, types)?;
            after.merge(self.leave());
        }
        let mut code = format!(
            "try{body}catch(thrown){{const caught=$.caught(thrown);{handlers}throw caught}}"
        );
        if node.has("finally_clause") {
            self.flow = before;
            code += &format!(
                "finally{{if(!$.isHalted()){}}}",
                self.nested(node.of_kind("finally_clause").first_part())?
            );
            after.pass_through(self.leave());
        }
        self.flow = after;
        Ok(code)
    }

    /// A `catch` must be reachable, given what its `try` may throw and the `earlier` ones catch.
    fn check_catchable(
        &self,
        caught: &Type,
        thrown: &[Type],
        earlier: &[Type],
        line: u32,
    ) -> Checked<()> {
        let (table, name) = (self.table(), self.written(caught));
        let unchecked = ["RuntimeException", "Error"].map(|it| table.core_type(it));
        let is_possible = thrown.iter().chain(&unchecked).any(|it| table.may_overlap(it, caught));
        require(is_possible, line, || {
            format!("exception {name} is never thrown in body of corresponding try statement")
        })?;
        require(!earlier.iter().any(|it| table.is_erased_subtype(caught, it)), line, || {
            format!("exception {name} has already been caught")
        })
    }

    fn handler(&mut self, clause: &'a Node, types: &[Type]) -> Checked<String> {
        let table = self.table();
        let is_common = |of: &Type| types.iter().all(|it| table.is_erased_subtype(it, of));
        let of = table.ancestry(&types[0]).into_iter().find(is_common).unwrap_or(Type::Void);
        self.converted(Value::new("", of.clone()), &table.core_type("Throwable"), clause)?;
        let tests = Vec::from_iter(
            types.iter().map(|it| format!("caught instanceof {}", self.runtime_type(it))),
        );
        let parameter = clause.of_kind("catch_formal_parameter");
        let body = self.scoped(|this| {
            let variable = this.declare_given(parameter, parameter.get("name"), of)?;
            Ok(format!("{variable}=caught;{}", this.nested(clause.get("body"))?))
        })?;
        Ok(format!("if({}){body}else ", tests.join("||")))
    }

    fn with_resources(&mut self, resources: &[&'a Node], body: &'a Node) -> Checked<String> {
        let [resource, rest @ ..] = resources else { return self.nested(body) };
        let (opening, opened) = match resource.optional("name") {
            Some(name) => (self.local_variable(resource, resource)?, self.value(name)?),
            None => (String::new(), self.value(resource.first_part())?),
        };
        self.converted(opened.clone(), &self.table().core_type("AutoCloseable"), resource)?;
        let (variable, closing) =
            (opened.code.clone(), self.plain_call(opened, "close", resource)?.code);
        let inner = self.with_resources(rest, body)?;
        Ok(format!(
            "{opening}{{let failed=false;try{{{inner}}}catch(thrown){{failed=true;throw thrown}}finally{{$.closing({variable},failed,()=>{closing})}}}}"
        ))
    }
}
