//! Writes the probes that the outline's plan asks for. They call the recorder that JavaScript
//! programs use. Inside a recursive function, `call` is the record of the running call, or is
//! undefined while nothing is recorded.

use super::flow::Flow;
use super::scope::{FunctionKind, LocalKind};
use super::site::Site;
use super::{Compiler, Value};
use crate::declare::parameters_of;
use crate::refusal::Checked;
use crate::script::{joined, quoted_text};
use crate::syntax::Node;
use crate::table::{BOOLEAN, CHAR, MethodId, Type};
use serde::Deserialize;

/// These methods of the library call a function for each item, so a lambda given to one is a loop.
const LOOP_METHODS: [&str; 11] = [
    "forEach",
    "map",
    "mapToObj",
    "mapToInt",
    "mapToLong",
    "flatMap",
    "filter",
    "anyMatch",
    "allMatch",
    "noneMatch",
    "forEachOrdered",
];

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Probe,
    Enter,
    Skip,
}

#[derive(Deserialize)]
pub struct Plan {
    roles: Vec<Role>,
    /// The fields that the search and its helpers use.
    names: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The function or loop that holds the current code.
    pub parent: Option<usize>,
    /// If that code is a recursive function's own, the first of that function's locals.
    search: Option<usize>,
    /// Whether each statement here is followed by a look at the variables.
    looks: bool,
}

#[derive(Default)]
pub struct Probes<'a> {
    pub plan: Option<&'a Plan>,
    pub sites: Vec<Site>,
    pub position: Position,
    /// The loop whose body is the lambda that is about to be translated.
    lambda_loop: Option<usize>,
}

impl<'a> Probes<'a> {
    pub fn new(plan: Option<&'a Plan>) -> Self {
        Self { plan, ..Self::default() }
    }

    fn role(&self, site: usize) -> Role {
        self.plan.and_then(|it| it.roles.get(site).copied()).unwrap_or(Role::Skip)
    }

    /// Lets the runtime enforce the time limit.
    fn tick(&self, line: u32) -> String {
        self.plan.map(|_| format!("P.tick({line});")).unwrap_or_default()
    }

    fn record(&self) -> &'static str {
        if self.position.search.is_some() { "call" } else { "P.outside" }
    }
}

/// The code of a value as the recorder takes it. Only its type tells a `char` from a number.
pub fn shown(Value { code, of, .. }: Value) -> String {
    if of == CHAR { format!("$.letter({code})") } else { code }
}

impl<'a> Compiler<'a> {
    fn at_position<T>(&mut self, position: Position, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.probes.position, position);
        let result = emit(self);
        self.probes.position = outer;
        result
    }

    pub(super) fn outside_search<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        self.at_position(
            Position { parent: self.probes.position.parent, ..Position::default() },
            emit,
        )
    }

    /// The code of an object with the recursive function's locals that have a value here.
    fn recorded_locals(&self) -> String {
        let locals = self.probes.position.search.map_or(&[][..], |first| &self.locals[first..]);
        let locals = locals
            .iter()
            .filter(|it| it.kind != LocalKind::Hidden && self.flow.has_assigned(it.number));
        let entries = locals.map(|it| {
            format!(
                "{}:{}",
                quoted_text(&it.name),
                shown(Value::new(format!("_{}", it.name), it.of.clone()))
            )
        });
        format!("{{{}}}", joined(entries))
    }

    /// The code of an object with a function for each field that the search uses, which reads it.
    fn recorded_fields(&mut self, function: &Node) -> String {
        let mut entries = Vec::new();
        let around = self.enclosing().into_iter().map(|it| (it.context.class, it.instance));
        let classes =
            Vec::from_iter(around.chain(self.declared.classes.keys().map(|&it| (it, None))));
        for name in self.probes.plan.map_or(&[][..], |it| &it.names) {
            let found = classes.iter().find_map(|(class, instance)| {
                let (owner, at, of) =
                    self.table().field_of(&self.table().own_type(*class), name)?;
                let (class, own) =
                    (&self.table().classes[owner], self.table().field_in_script(owner, at));
                let code = match class.fields[at].is_static {
                    true => own,
                    false => format!("{}.{own}", instance.as_ref()?),
                };
                (!class.is_library).then(|| (code, of, class.fields[at].constant.clone()))
            });
            let Some((code, of, constant)) = found else { continue };
            let value = match constant {
                Some(constant) => self.constant(constant, of),
                None => Value::new(code, of),
            };
            let is_declaration =
                |it: &Node| it.kind != "method_invocation" && it.get("name").text == *name;
            let is_hidden = function.children.iter().any(|it| it.contains(&is_declaration));
            let label = if is_hidden { format!("this.{name}") } else { name.clone() };
            entries.push(format!("{}:()=>{}", quoted_text(&label), shown(value)));
        }
        format!("{{{}}}", joined(entries))
    }

    pub(super) fn probed_function(
        &mut self,
        id: MethodId,
        node: &Node,
        emit: impl FnOnce(&mut Self) -> Checked<String>,
    ) -> Checked<String> {
        let (method, first) = (self.table().methods[id].clone(), self.function.first_local);
        let parameters = Vec::from_iter(
            parameters_of(node).iter().map(|it| it.declarator.get("name").text.clone()),
        );
        let detail = self.table().classes[method.owner].name.clone();
        let more = Site {
            required: parameters.len(),
            parameters,
            detail,
            method: Some(id),
            ..Site::default()
        };
        let line = node.get("name").line;
        let site = self.probes.add("function", &method.name, (line, node.last_line), more);
        let (is_search, tick) = (self.probes.role(site) == Role::Probe, self.probes.tick(line));
        let position =
            Position { parent: Some(site), search: is_search.then_some(first), looks: is_search };
        self.at_position(position, |this| {
            if !is_search {
                return Ok(tick + &emit(this)?);
            }
            let values = this.locals[first..].iter().map(|it| shown(Value::new(format!("_{}", it.name), it.of.clone())));
            let (values, locals, fields) = (joined(values), this.recorded_locals(), this.recorded_fields(node));
            let owner = if method.is_static { "" } else { ",this" };
            let enter = format!("P.isCounting?P.enter({site},[{values}],{locals},()=>({fields}){owner}):undefined");
            let body = emit(this)?;
            Ok(format!("{tick}const call={enter};try{{{body}}}catch(thrown){{call?.raises();throw thrown}}finally{{call?.leave()}}"))
        })
    }

    /// The probe that follows a statement which may have changed a variable.
    pub(super) fn look(&self, line: u32) -> String {
        if self.probes.position.looks {
            format!("call?.look({line},{});", self.recorded_locals())
        } else {
            String::new()
        }
    }

    /// A loop that makes no choice counts as one statement.
    pub(super) fn look_after_loop(&self, site: usize, line: u32) -> String {
        if self.probes.role(site) == Role::Skip { self.look(line) } else { String::new() }
    }

    pub(super) fn returning(&self, value: Option<Value>, line: u32) -> String {
        if self.probes.position.search.is_none() || self.function.kind == FunctionKind::Lambda {
            return String::new();
        }
        format!(
            "call?.returns({line},{},{});",
            value.map_or("undefined".into(), shown),
            self.recorded_locals()
        )
    }

    pub(super) fn probed_call(&mut self, method: MethodId, code: String, node: &Node) -> String {
        let declared = &self.table().methods[method];
        if self.table().classes[declared.owner].is_library {
            return code;
        }
        let site = self.add_call(method, (node.line, node.last_line));
        if self.probes.role(site) != Role::Probe || self.probes.position.search.is_none() {
            return code;
        }
        format!("(call?.beforeCall({},{}),{code})", node.line, self.recorded_locals())
    }

    /// Translates the condition of an `if` or a `?:`, and returns it with its two flows.
    pub(super) fn branch_test(&mut self, node: &'a Node) -> Checked<(Value, [Flow; 2])> {
        let text = self.declared.source.quote(if node.has("(") { node.first_part() } else { node });
        let site = self.probes.add("test", &text, (node.line, node.last_line), Site::default());
        let (locals, mut test) = (self.recorded_locals(), self.assigned(node, &BOOLEAN)?);
        let outcomes = self.outcomes(&test);
        if self.probes.role(site) == Role::Probe {
            // A test that calls something may change a variable or print.
            let may_act = self.probes.position.search.is_some()
                && node.contains(&|it| it.kind == "method_invocation");
            let look =
                if may_act { format!(",{},call&&{locals}", node.line) } else { String::new() };
            test.code = format!("P.test({},{site},{}{look})", self.probes.record(), test.code);
        }
        Ok((test, outcomes))
    }

    pub(super) fn in_loop<T>(&mut self, site: usize, emit: impl FnOnce(&mut Self) -> T) -> T {
        let Position { search, looks, .. } = self.probes.position;
        let looks = looks && self.probes.role(site) != Role::Skip;
        self.at_position(Position { parent: Some(site), search, looks }, emit)
    }

    pub(super) fn turn_probe(&mut self, site: usize) -> Checked<String> {
        let Site { line, name, .. } = &self.probes.sites[site];
        let (tick, name, line) = (self.probes.tick(*line), name.clone(), *line);
        if self.probes.role(site) != Role::Probe {
            return Ok(tick);
        }
        let variable = self.without_sites(|this| this.variable(&name, line))?;
        let value = variable.map(|it| format!(",[{}]", shown(it.value))).unwrap_or_default();
        Ok(format!(
            "{tick}{}?.turn({site},{}{value});",
            self.probes.record(),
            self.recorded_locals()
        ))
    }

    pub(super) fn is_loop_method(&self, id: MethodId) -> bool {
        let method = &self.table().methods[id];
        self.table().classes[method.owner].is_library && LOOP_METHODS.contains(&&*method.name)
    }

    pub(super) fn lambda_as_loop(
        &mut self,
        lambda: &'a Node,
        wanted: &Type,
        call: &Node,
    ) -> Checked<Value> {
        let first = lambda.get("parameters").parts().next().unwrap_or(lambda.get("parameters"));
        let variable = &first.optional("name").unwrap_or(first).text;
        let site = self.add_loop(lambda, variable, self.declared.source.quote(call.get("object")));
        self.probes.lambda_loop = Some(site).filter(|_| lambda.kind == "lambda_expression");
        self.in_loop(site, |this| this.function_object(lambda, wanted))
    }

    /// The probe at the start of a lambda's body.
    pub(super) fn lambda_start(&mut self, node: &Node) -> Checked<String> {
        match self.probes.lambda_loop.take() {
            Some(site) => self.turn_probe(site),
            None => Ok(self.probes.tick(node.line)),
        }
    }
}
