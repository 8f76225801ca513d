//! Finds the type that a name in the source means.

use super::Declarations;
use crate::refusal::{Checked, invalid, require, unsupported};
use crate::syntax::Node;
use crate::table::{Access, ClassId, Primitive, Type, is_absent_class};

/// Adds the brackets that follow a type or a variable's name.
fn with_dimensions(of: Type, dimensions: &Node) -> Type {
    dimensions.children.iter().filter(|it| it.kind == "[").fold(of, |of, _| of.array())
}

impl Declarations<'_> {
    /// Whether this source may see something that `owner` declares. A program sees only the public
    /// parts of the library.
    pub fn is_visible(&self, owner: ClassId, access: Access) -> bool {
        self.is_library || !self.table.classes[owner].is_library || access >= Access::Protected
    }

    fn is_class_visible(&self, class: ClassId) -> bool {
        self.is_visible(class, self.table.classes[class].access)
    }

    /// The type that a simple name means inside the class `within`.
    pub fn find_type(&self, name: &str, within: ClassId) -> Option<Type> {
        if let Some((_, local)) = self.local_types.iter().rfind(|it| it.0 == name) {
            return Some(local.clone());
        }
        let table = &self.table;
        let plain = |class| Type::Class(class, Vec::new());
        let nested = table.nesting(within).find_map(|class| {
            let mut parameters = table.classes[class].parameters.iter().copied();
            let variable = parameters.find(|&it| table.variables[it].name == name);
            let own = (table.classes[class].name == name).then_some(class);
            let member = self.member_class(class, name);
            variable.map(Type::Variable).or(member.or(own).map(plain))
        });
        // A file may hold two solutions of the same name. The later one counts, as in Python.
        let outermost = self
            .classes
            .keys()
            .copied()
            .rfind(|&it| table.classes[it].name == name && table.classes[it].outer.is_none());
        let imported = || match self.import_of(name) {
            Some(full_name) => self.qualified_class(full_name),
            None => table
                .library_class(name)
                .filter(|&it| self.is_class_visible(it) && self.is_at_hand(it))
                .or_else(|| {
                    let wholes = self.imports.members.iter().filter_map(|it| it.strip_suffix(".*"));
                    let mut wholes = wholes.chain(self.imports.packages.iter().map(String::as_str));
                    wholes.find_map(|it| self.member_class(self.qualified_class(it)?, name))
                }),
        };
        nested.or_else(|| outermost.or_else(imported).map(plain))
    }

    pub fn member_class(&self, class: ClassId, name: &str) -> Option<ClassId> {
        self.table.member_class_of(class, name).filter(|&it| self.is_class_visible(it))
    }

    fn import_of(&self, name: &str) -> Option<&String> {
        let mut imports = self.imports.classes.iter().chain(&self.imports.members);
        imports.find(|it| it.rsplit('.').next() == Some(name))
    }

    /// The class with a name such as `java.util.Map.Entry`.
    pub fn qualified_class(&self, name: &str) -> Option<ClassId> {
        let class =
            self.table.classes.iter().rposition(|it| it.full_name.replace('$', ".") == name);
        class.filter(|&it| self.is_class_visible(it))
    }

    /// Refuses a name that was not found. `what` is the word that javac has for it.
    pub fn missing<T>(&self, name: &str, what: &str, line: u32) -> Checked<T> {
        let is_unknown_import = |it: &String| {
            it.strip_suffix(".*").is_some_and(|class| self.qualified_class(class).is_none())
        };
        let may_be_class = name.starts_with(char::is_uppercase);
        match self.import_of(name) {
            Some(full_name) => unsupported(line, full_name),
            None if name.contains('.') && !may_be_class
                || self.imports.members.iter().any(is_unknown_import)
                || may_be_class && is_absent_class(name, &self.imports.packages) =>
            {
                unsupported(line, name)
            }
            None => match self.table.library_class(name).filter(|&it| self.is_class_visible(it)) {
                Some(class) => invalid(
                    line,
                    format!(
                        "cannot find symbol: class {name}, which needs import {}",
                        self.table.classes[class].full_name
                    ),
                ),
                None => invalid(line, format!("cannot find symbol: {what} {name}")),
            },
        }
    }

    pub fn type_of(&self, node: &Node, within: ClassId) -> Checked<Type> {
        let listed = node.of_kind("type_arguments");
        let name = if listed.exists() { node.first_part() } else { node };
        let (plain, mut arguments) =
            (self.plain_type(name, within)?, self.types_in(listed, within)?);
        let Some(class) = plain.class() else { return Ok(plain) };
        let (table, parameters) = (&self.table, &self.table.classes[class].parameters);
        let count = parameters.len() - table.outer_parameter_count(class);
        require(arguments.iter().all(Type::is_reference), node.line, || {
            format!(
                "unexpected type: {} needs a class where it has a primitive type",
                node.dotted()
            )
        })?;
        require(
            !listed.exists() || count > 0 && [0, count].contains(&arguments.len()),
            node.line,
            || format!("wrong number of type arguments; required {count}"),
        )?;
        // A plain `?` has the bound of its parameter.
        for (argument, &parameter) in arguments.iter_mut().zip(parameters) {
            if let (Type::Extends(bound), Some(declared)) =
                (argument, table.variables[parameter].bounds.first())
                && table.is_core(bound, "Object")
                && declared.class().is_some()
            {
                **bound = table.erased(declared);
            }
        }
        if let Some(outer) = table.classes[class].outer.filter(|_| count < parameters.len()) {
            let around = match &*name.kind {
                "scoped_type_identifier" => vec![self.type_of(name.first_part(), within)?],
                _ => table.nesting(within).map(|it| table.own_type(it)).collect(),
            };
            let outer = around.iter().find_map(|it| table.as_instance_of(it, outer));
            arguments.extend(outer.iter().flat_map(Type::arguments).cloned());
        }
        Ok(if arguments.len() == parameters.len() { Type::Class(class, arguments) } else { plain })
    }

    /// The type that a node names, without the type arguments of a class.
    fn plain_type(&self, node: &Node, within: ClassId) -> Checked<Type> {
        let text = node.dotted();
        match &*node.kind {
            "void_type" => Ok(Type::Void),
            "annotated_type" => self.plain_type(node.last_part(), within),
            "array_type" => self.declared_type(node.get("element"), node, within),
            "wildcard" if node.children.len() == 1 => {
                Ok(Type::Extends(Box::new(self.table.core_type("Object"))))
            }
            "wildcard" => {
                let bound = Box::new(self.type_of(node.last_part(), within)?);
                Ok(if node.has("super") { Type::Super(bound) } else { Type::Extends(bound) })
            }
            "scoped_type_identifier" => {
                if let Some(class) = self.qualified_class(&text) {
                    return Ok(Type::Class(class, Vec::new()));
                }
                if text.starts_with(char::is_lowercase)
                    && self.type_of(node.first_part(), within).is_err()
                {
                    return unsupported(node.line, text);
                }
                let (outer, name) =
                    (self.type_of(node.first_part(), within)?, &node.last_part().text);
                match outer.class().and_then(|it| self.member_class(it, name)) {
                    Some(class) => Ok(Type::Class(class, Vec::new())),
                    None if self.table.has_absent_member(&outer, name, None) => {
                        unsupported(node.line, text)
                    }
                    None => invalid(node.line, format!("cannot find symbol: class {text}")),
                }
            }
            _ => match Primitive::of_keyword(&text).map(Type::Primitive) {
                Some(primitive) => Ok(primitive),
                None => self
                    .find_type(&text, within)
                    .map_or_else(|| self.missing(&text, "class", node.line), Ok),
            },
        }
    }

    /// The type of a variable or method, whose declarator may add brackets, as in `int a[]`.
    pub fn declared_type(&self, node: &Node, declarator: &Node, within: ClassId) -> Checked<Type> {
        Ok(with_dimensions(self.type_of(node, within)?, declarator.of_kind("dimensions")))
    }

    pub fn types_in(&self, list: &Node, within: ClassId) -> Checked<Vec<Type>> {
        list.parts().map(|it| self.type_of(it, within)).collect()
    }
}
