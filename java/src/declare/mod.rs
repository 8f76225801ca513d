//! Reads the declarations of a source into the table, and keeps their bodies for `emit`.

mod imports;
mod members;
mod names;

pub use members::parameters_of;

use crate::refusal::{Checked, invalid, require, unsupported};
use crate::syntax::{Node, Source};
use crate::table::{Access, Class, ClassId, ClassKind, MethodId, Table, Type, TypeVariable};
use imports::Imports;
use std::collections::BTreeMap;

/// A member of a class that has code.
#[derive(Clone, Copy)]
pub enum Member<'a> {
    /// The field's place in its class, and its declarator or enum constant.
    Field(usize, &'a Node),
    /// A method that the language supplies, such as a default constructor, has its class's node.
    Method(MethodId, &'a Node),
    Initializer {
        block: &'a Node,
        is_static: bool,
    },
}

#[derive(Clone)]
pub struct Declared<'a> {
    pub node: &'a Node,
    pub body: Vec<&'a Node>,
    pub members: Vec<Member<'a>>,
}

/// The classes of one source, and the names of types that are visible in it.
pub struct Declarations<'a> {
    pub source: &'a Source,
    pub table: &'a mut Table,
    pub is_library: bool,
    pub classes: BTreeMap<ClassId, Declared<'a>>,
    /// The local classes and the type parameters of methods that are in scope, the nearest last.
    pub local_types: Vec<(String, Type)>,
    pub imports: Imports,
}

fn kind_of(node: &Node) -> Option<ClassKind> {
    match &*node.kind {
        "class_declaration" => Some(ClassKind::Class),
        "interface_declaration" => Some(ClassKind::Interface),
        "enum_declaration" => Some(ClassKind::Enum),
        "record_declaration" => Some(ClassKind::Record),
        _ => None,
    }
}

pub fn is_class(node: &Node) -> bool {
    kind_of(node).is_some()
}

fn access_of(node: &Node, is_in_interface: bool) -> Access {
    match () {
        () if node.has_modifier("private") => Access::Private,
        () if node.has_modifier("protected") => Access::Protected,
        () if node.has_modifier("public") || is_in_interface => Access::Public,
        () => Access::Package,
    }
}

fn members_in(body: &Node) -> Vec<&Node> {
    let members = body.parts().chain(body.of_kind("enum_body_declarations").parts());
    members.filter(|it| it.kind != "enum_body_declarations").collect()
}

impl<'a> Declarations<'a> {
    pub fn new(source: &'a Source, table: &'a mut Table, is_library: bool) -> Self {
        let (classes, local_types, imports) = Default::default();
        Self { source, table, is_library, classes, local_types, imports }
    }

    /// Declares every class that is not inside a body, and returns the outermost ones.
    pub fn declare_all(&mut self) -> Checked<Vec<ClassId>> {
        let (root, first) = (&self.source.root, self.table.classes.len());
        let (mut package, mut declarations) = (String::new(), Vec::new());
        for node in root.parts() {
            match &*node.kind {
                "package_declaration" => package = node.last_part().dotted() + ".",
                "import_declaration" => self.imports.add(node),
                "method_declaration" | "local_variable_declaration" => {
                    declarations.push((node, None))
                }
                _ if node.has_modifier("private") => {
                    return invalid(node.line, "modifier private not allowed here");
                }
                _ if is_class(node) => declarations.push((node, Some(package.clone()))),
                kind if kind.ends_with("declaration") => {
                    return unsupported(node.line, &node.children[0].text);
                }
                _ => return invalid(node.line, "class, interface, enum, or record expected"),
            }
        }
        let stray = declarations.iter().find(|it| it.1.is_none()).map(|it| it.0);
        if stray.is_none() {
            for (node, package) in declarations {
                self.enter_class(node, None, &package.unwrap_or_default())?;
            }
        } else {
            // Methods may stand outside any class, as in Java 25 or a fragment from an article.
            let body = Vec::from_iter(declarations.into_iter().map(|it| it.0));
            let has_main = body.iter().any(|it| it.get("name").text == "main");
            let name = String::from(if has_main { "Main" } else { "Solution" });
            self.enter(Class { full_name: name.clone(), name, ..Class::default() }, root, body)?;
        }
        self.check_imports()?;
        self.complete_from(first)?;
        Ok(self
            .classes
            .keys()
            .copied()
            .filter(|&it| self.table.classes[it].outer.is_none())
            .collect())
    }

    /// Declares a class inside a body. An anonymous class is given its supertype.
    pub fn declare_local(
        &mut self,
        node: &'a Node,
        outer: ClassId,
        supertype: Option<Type>,
    ) -> Checked<ClassId> {
        let is_namesake = |it: &&Class| {
            it.is_local && it.outer == Some(outer) && it.name == node.get("name").text
        };
        let number = self.table.classes.iter().filter(is_namesake).count() + 1;
        let prefix = format!("{}${number}", self.table.classes[outer].full_name);
        let id = self.enter_class(node, Some(outer), &prefix)?;
        let object = self.table.core_type("Object");
        let is_interface =
            supertype.iter().filter_map(Type::class).any(|it| self.table.is_interface(it));
        let class = &mut self.table.classes[id];
        class.is_local = true;
        class.is_inner = class.kind == ClassKind::Class;
        class.supertypes.extend(is_interface.then_some(object).into_iter().chain(supertype));
        self.local_types.push((class.name.clone(), Type::Class(id, Vec::new())));
        self.complete_from(id)?;
        Ok(id)
    }

    fn enter_class(
        &mut self,
        node: &'a Node,
        outer: Option<ClassId>,
        prefix: &str,
    ) -> Checked<ClassId> {
        let (name, kind) = (node.get("name").text.clone(), kind_of(node).unwrap_or_default());
        let is_in_interface = outer.is_some_and(|it| self.table.is_interface(it));
        let class = Class {
            full_name: format!("{prefix}{name}"),
            access: access_of(node, is_in_interface),
            is_inner: outer.is_some()
                && kind == ClassKind::Class
                && !is_in_interface
                && !node.has_modifier("static"),
            is_abstract: kind == ClassKind::Interface || node.has_modifier("abstract"),
            is_final: matches!(kind, ClassKind::Enum | ClassKind::Record)
                || node.has_modifier("final"),
            name,
            kind,
            outer,
            ..Class::default()
        };
        let body = node.optional("body").unwrap_or_else(|| node.of_kind("class_body"));
        self.enter(class, node, members_in(body))
    }

    /// Adds a class and the classes in it by name alone, so that any of them can name any other.
    fn enter(&mut self, class: Class, node: &'a Node, body: Vec<&'a Node>) -> Checked<ClassId> {
        let (id, prefix) = (self.table.classes.len(), format!("{}$", class.full_name));
        let mut parameters = self.enter_type_parameters(node);
        // A class that is declared in a body cannot be named from outside, so it needs none of these.
        let outer = class.outer.filter(|it| class.is_inner && !self.classes.contains_key(it));
        parameters.extend(outer.iter().flat_map(|&it| &self.table.classes[it].parameters));
        self.table.classes.push(Class { parameters, is_library: self.is_library, ..class });
        for member in body.iter().filter(|it| is_class(it)) {
            let member = self.enter_class(member, Some(id), &prefix)?;
            self.table.classes[id].member_classes.push(member);
        }
        self.classes.insert(id, Declared { node, body, members: Vec::new() });
        Ok(id)
    }

    fn enter_type_parameters(&mut self, node: &Node) -> Vec<usize> {
        let first = self.table.variables.len();
        let names = node.get("type_parameters").parts().map(|it| it.first_part().text.clone());
        self.table.variables.extend(names.map(|name| TypeVariable { name, bounds: Vec::new() }));
        (first..self.table.variables.len()).collect()
    }

    fn read_bounds(&mut self, node: &Node, variables: &[usize], class: ClassId) -> Checked<()> {
        let object = self.table.core_type("Object");
        let variables = &variables[..node.get("type_parameters").parts().count()];
        variables.iter().for_each(|&it| self.table.variables[it].bounds = vec![object.clone()]);
        for (parameter, &variable) in node.get("type_parameters").parts().zip(variables) {
            let bounds = self.types_in(parameter.of_kind("type_bound"), class)?;
            if bounds.iter().any(|it| matches!(it, Type::Variable(other) if *other >= variable)) {
                return unsupported(parameter.line, self.source.quote(parameter));
            }
            if !bounds.is_empty() {
                self.table.variables[variable].bounds = bounds;
            }
        }
        Ok(())
    }

    /// Reads the supertypes, and then the members, of the classes from `first` on.
    fn complete_from(&mut self, first: ClassId) -> Checked<()> {
        let all = first..self.table.classes.len();
        for class in all.clone() {
            let parameters = self.table.classes[class].parameters.clone();
            self.read_bounds(self.classes[&class].node, &parameters, class)?;
        }
        all.clone().try_for_each(|class| self.read_supertypes(class))?;
        all.clone().try_for_each(|class| self.read_members(class))
    }

    fn read_supertypes(&mut self, id: ClassId) -> Checked<()> {
        let (node, own) = (self.classes[&id].node, self.table.own_type(id));
        let class = &self.table.classes[id];
        if !class.supertypes.is_empty() || self.table.is_core(&own, "Object") {
            return Ok(());
        }
        let superclass = match (class.kind, node.optional("superclass")) {
            (ClassKind::Enum, _) => Type::Class(self.table.core_class("Enum"), vec![own]),
            (ClassKind::Record, _) => self.table.core_type("Record"),
            (_, Some(clause)) => self.type_of(clause.first_part(), id)?,
            _ => self.table.core_type("Object"),
        };
        let clause =
            node.optional("interfaces").unwrap_or_else(|| node.of_kind("extends_interfaces"));
        let supertypes = [vec![superclass], self.types_in(clause.first_part(), id)?].concat();
        for (at, supertype) in supertypes.iter().enumerate() {
            let Some(parent) = supertype.class() else {
                return invalid(node.line, "unexpected type");
            };
            let Class { name, is_final, .. } = &self.table.classes[parent];
            require(self.table.is_interface(parent) == (at > 0), node.line, || {
                format!("{}interface expected here", if at > 0 { "" } else { "no " })
            })?;
            require(!is_final, node.line, || format!("cannot inherit from final {name}"))?;
            require(self.table.as_instance_of(supertype, id).is_none(), node.line, || {
                format!("cyclic inheritance involving {name}")
            })?;
        }
        if node.optional("superclass").is_some() {
            self.check_extensible(&supertypes[0], node.line)?;
        }
        self.table.classes[id].supertypes = supertypes;
        Ok(())
    }

    /// The library's collections call their own methods otherwise than the JDK's do, so a subclass
    /// that overrides one could tell them apart. Its exceptions can be extended.
    pub fn check_extensible(&self, of: &Type, line: u32) -> Checked<()> {
        let is_library = of.class().is_some_and(|it| self.table.classes[it].is_library);
        let is_plain = self.table.is_core(of, "Object")
            || self.table.is_erased_subtype(of, &self.table.core_type("Throwable"));
        if is_library && !is_plain && !self.is_library {
            return unsupported(
                line,
                format!("extends {}", self.table.written(&self.table.erased(of))),
            );
        }
        Ok(())
    }
}
