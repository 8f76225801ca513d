//! Names, fields and array elements: the expressions that can be assigned to.

use super::scope::{FunctionKind, LocalKind};
use super::{Compiler, Value};
use crate::declare::Member;
use crate::refusal::{Checked, invalid, require, unsupported};
use crate::script::from_line;
use crate::syntax::Node;
use crate::table::{Access, ClassId, INT, Type};

pub enum Storage {
    /// The local's place among those in scope.
    Local(usize),
    Field(ClassId, usize),
    Element,
    Length,
}

pub struct Place {
    pub value: Value,
    pub storage: Storage,
    /// Code that ends with a comma or is empty. After it, `target` can be used any number of times.
    pub setup: String,
    pub target: String,
}

/// What stands before a dot.
pub enum Qualifier {
    Place(Place),
    Value(Value),
    Class(Type),
    /// A name that is not known, which can only be the start of a class's full name.
    Package(String),
}

pub const NOT_EFFECTIVELY_FINAL: &str =
    "local variables referenced from a lambda or an inner class must be final or effectively final";

impl<'a> Compiler<'a> {
    /// Finds the local or field that a simple name means.
    pub(super) fn variable(&mut self, name: &str, line: u32) -> Checked<Option<Place>> {
        let non_static = || {
            invalid(
                line,
                format!("non-static variable {name} cannot be referenced from a static context"),
            )
        };
        for enclosing in self.enclosing() {
            let is_meant = |&at: &usize| {
                let local = &self.locals[at];
                local.name == name
                    && (local.kind != LocalKind::Pattern || self.flow.has_assigned(local.number))
            };
            if let Some(at) = (enclosing.context.first_local..enclosing.locals_end).rfind(is_meant)
            {
                let Some(prefix) = enclosing.locals_prefix else { return non_static() };
                return self.local_place(at, &prefix, line).map(Some);
            }
            let own = self.table().own_type(enclosing.context.class);
            if let Some(found @ (class, at, _)) = self.visible_field(&own, name) {
                if enclosing.instance.is_none() && !self.table().classes[class].fields[at].is_static
                {
                    return non_static();
                }
                let instance = enclosing.instance.unwrap_or_default();
                return self.field_place(found, (&instance, false), line).map(Some);
            }
        }
        let imported = self.imported_from(name).iter().find_map(|it| self.visible_field(it, name));
        imported.map(|it| self.field_place(it, ("", false), line)).transpose()
    }

    /// The classes from which a static import may bring `name`.
    pub(super) fn imported_from(&self, name: &str) -> Vec<Type> {
        let imports = self.declared.imports.members.iter().filter_map(|it| it.rsplit_once('.'));
        let classes = imports.filter(|it| [name, "*"].contains(&it.1));
        let classes = classes.filter_map(|it| self.declared.qualified_class(it.0));
        classes.map(|it| Type::Class(it, Vec::new())).collect()
    }

    pub(super) fn visible_field(&self, of: &Type, name: &str) -> Option<(ClassId, usize, Type)> {
        let access = |class: ClassId, at: usize| self.table().classes[class].fields[at].access;
        self.table()
            .field_of(of, name)
            .filter(|it| self.declared.is_visible(it.0, access(it.0, it.1)))
    }

    /// Whether the current code may use a member. A private one belongs to its outermost class.
    pub(super) fn may_access(&self, owner: ClassId, access: Access) -> bool {
        let outermost = |class| self.table().nesting(class).last();
        access != Access::Private || outermost(owner) == outermost(self.class())
    }

    fn local_place(&mut self, at: usize, prefix: &str, line: u32) -> Checked<Place> {
        let local = &mut self.locals[at];
        if at < self.function.first_local {
            require(!local.is_reassigned, line, || NOT_EFFECTIVELY_FINAL.into())?;
            local.captured_at.get_or_insert(line);
        }
        let target = format!("{prefix}_{}", local.name);
        let value =
            Value { constant: local.constant.clone(), ..Value::new(&target, local.of.clone()) };
        Ok(Place { value, storage: Storage::Local(at), setup: String::new(), target })
    }

    /// `object` is the code of the field's object, and whether that code must run only once.
    pub(super) fn field_place(
        &mut self,
        (class, at, of): (ClassId, usize, Type),
        (object, is_computed): (&str, bool),
        line: u32,
    ) -> Checked<Place> {
        let (field, name) = (
            self.table().classes[class].fields[at].clone(),
            self.table().field_in_script(class, at),
        );
        require(self.may_access(class, field.access), line, || {
            format!("{} has private access in {}", field.name, self.table().classes[class].name)
        })?;
        self.note_use(&field.name, line);
        let storage = Storage::Field(class, at);
        if let Some(constant) = field.constant.filter(|_| !is_computed) {
            return Ok(Place {
                value: self.constant(constant, of),
                storage,
                setup: String::new(),
                target: name,
            });
        }
        let (code, setup, target) = if field.is_static {
            let effects = [is_computed.then(|| object.into()), self.initialisation(class)];
            let setup = String::from_iter(effects.into_iter().flatten().map(|it| it + ","));
            (format!("({setup}{name})"), setup, name)
        } else if is_computed {
            let (held, mark) = (self.temporary(), from_line(line));
            (
                format!("{object}{mark}.{name}"),
                format!("{held}={object},"),
                format!("{held}.{name}"),
            )
        } else {
            (format!("{object}.{name}"), String::new(), format!("{object}.{name}"))
        };
        Ok(Place { value: Value::new(code, of), storage, setup, target })
    }

    fn element_place(&mut self, node: &'a Node) -> Checked<Place> {
        let array = self.value(node.get("array"))?;
        let Some(element) = array.of.element().cloned() else {
            let error = format!("array required, but {} found", self.written(&array.of));
            return self.mismatch(node, &[array.of], error);
        };
        let (array, index) = (array.code, self.assigned(node.get("index"), &INT)?.code);
        let (held, at, mark) =
            (self.temporary(), self.temporary(), from_line(node.get("index").line));
        Ok(Place {
            value: Value::new(
                format!("({held}={array})[{mark}$.index({index},{held}.length)]"),
                element,
            ),
            storage: Storage::Element,
            setup: format!("{held}={array},{at}={index},"),
            target: format!("{held}[{mark}$.index({at},{held}.length)]"),
        })
    }

    /// Translates what stands before a dot, or a name on its own.
    pub(super) fn qualifier(&mut self, node: &'a Node) -> Checked<Qualifier> {
        Ok(match &*node.kind {
            "identifier" | "type_identifier" => match self.variable(&node.text, node.line)? {
                Some(place) => Qualifier::Place(place),
                None => match self.declared.find_type(&node.text, self.class()) {
                    Some(class) => Qualifier::Class(class),
                    None => Qualifier::Package(node.text.clone()),
                },
            },
            "field_access" | "scoped_type_identifier" => self.member(node)?,
            "array_access" => Qualifier::Place(self.element_place(node)?),
            "generic_type" | "array_type" => Qualifier::Class(self.type_of(node)?),
            _ => Qualifier::Value(self.value(node)?),
        })
    }

    fn member(&mut self, node: &'a Node) -> Checked<Qualifier> {
        let (name, line, first) = (&node.last_part().text, node.last_line, node.first_part());
        if node.parts().count() > 2 {
            return self.unsupported(node);
        }
        let (of, object) = match self.qualifier(first)? {
            Qualifier::Package(package) => {
                let name = format!("{package}.{name}");
                let class =
                    self.declared.qualified_class(&name).map(|it| Type::Class(it, Vec::new()));
                return Ok(class.map_or(Qualifier::Package(name), Qualifier::Class));
            }
            Qualifier::Class(Type::Class(class, _)) if name == "this" => {
                let instance = self.instance_of(class, line)?;
                return Ok(Qualifier::Value(Value::new(instance, self.table().own_type(class))));
            }
            Qualifier::Class(class) => (class, None),
            other => self.read(other, first).map(|it| (it.of, Some(it.code)))?,
        };
        let written = self.written(&of);
        match (self.visible_field(&of, name), object) {
            (Some(found), Some(object)) => {
                self.field_place(found, (&object, object != "this"), line).map(Qualifier::Place)
            }
            (Some(found @ (class, at, _)), None) => {
                require(self.table().classes[class].fields[at].is_static, line, || {
                    format!("non-static variable {name} cannot be referenced from a static context")
                })?;
                self.field_place(found, ("", false), line).map(Qualifier::Place)
            }
            (None, Some(array)) if name == "length" && of.element().is_some() => {
                let value = Value::new(format!("{array}{}.length", from_line(line)), INT);
                Ok(Qualifier::Place(Place {
                    value,
                    storage: Storage::Length,
                    setup: String::new(),
                    target: String::new(),
                }))
            }
            _ if !of.is_reference() => invalid(line, format!("{written} cannot be dereferenced")),
            (None, object) => {
                match of.class().and_then(|it| self.declared.member_class(it, name)) {
                    Some(class) if object.is_none() => {
                        Ok(Qualifier::Class(Type::Class(class, Vec::new())))
                    }
                    _ if self.table().has_absent_member(&of, name, None) => unsupported(
                        line,
                        format!("{}.{name}", self.written(&self.table().erased(&of))),
                    ),
                    _ => self.mismatch(
                        node,
                        &[of],
                        format!("cannot find symbol: variable {name} in {written}"),
                    ),
                }
            }
        }
    }

    /// Takes the value of a qualifier, which must then be an expression.
    pub(super) fn read(&mut self, qualifier: Qualifier, node: &Node) -> Checked<Value> {
        match qualifier {
            Qualifier::Place(Place { value, storage, .. }) => {
                self.check_has_value(&storage, node.line)?;
                self.check_declared_before(&storage, node)?;
                Ok(value)
            }
            Qualifier::Value(value) => Ok(value),
            Qualifier::Package(name) if name.starts_with("java") && name.contains('.') => {
                unsupported(node.line, name)
            }
            Qualifier::Package(name) => {
                let first = name.split('.').next().unwrap_or_default();
                if self
                    .imported_from(first)
                    .iter()
                    .any(|it| self.table().has_absent_member(it, first, None))
                {
                    return unsupported(node.line, first);
                }
                self.declared.missing(first, "variable", node.line)
            }
            Qualifier::Class(_) => {
                invalid(node.line, format!("cannot find symbol: variable {}", node.dotted()))
            }
        }
    }

    /// An initialiser may not read a field of its own kind by name if that is declared further down.
    fn check_declared_before(&self, storage: &Storage, name: &Node) -> Checked<()> {
        let &Storage::Field(class, at) = storage else { return Ok(()) };
        let is_own = self.contexts.last().is_some_and(|it| {
            it.class == class && it.is_static == self.table().classes[class].fields[at].is_static
        });
        let is_later = |it: &Member| matches!(it, Member::Field(own, node) if *own == at && node.start > name.start);
        let is_forward = is_own
            && self.function.kind == FunctionKind::Initializer
            && name.kind == "identifier"
            && self.declared.classes[&class].members.iter().any(is_later);
        require(!is_forward, name.line, || format!("illegal forward reference to {}", name.text))
    }

    pub(super) fn check_has_value(&self, storage: &Storage, line: u32) -> Checked<()> {
        let &Storage::Local(at) = storage else { return Ok(()) };
        require(self.flow.has_assigned(self.locals[at].number), line, || {
            format!("variable {} might not have been initialized", self.locals[at].name)
        })
    }

    /// Checks that a variable may be assigned to, and notes that it has been.
    pub(super) fn note_assignment(&mut self, storage: &Storage, line: u32) -> Checked<()> {
        let is_final =
            |name: &str| invalid(line, format!("cannot assign a value to final variable {name}"));
        match *storage {
            Storage::Length => is_final("length"),
            Storage::Element => Ok(()),
            Storage::Field(class, at) => {
                let field = &self.table().classes[class].fields[at];
                let is_setting_up = class == self.class()
                    && matches!(
                        self.function.kind,
                        FunctionKind::Constructor | FunctionKind::Initializer
                    )
                    && (!field.is_static || self.function.kind == FunctionKind::Initializer)
                    && field.constant.is_none();
                if field.is_final && !is_setting_up { is_final(&field.name) } else { Ok(()) }
            }
            Storage::Local(at) => {
                let local = &mut self.locals[at];
                local.is_reassigned |= self.flow.has_assigned(local.number);
                self.flow.assign(local.number);
                match local.captured_at {
                    _ if local.is_reassigned && local.kind == LocalKind::Final => {
                        is_final(&local.name)
                    }
                    Some(line) => invalid(line, NOT_EFFECTIVELY_FINAL),
                    None => Ok(()),
                }
            }
        }
    }
}
