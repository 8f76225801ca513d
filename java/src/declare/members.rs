//! Reads the fields, methods and constructors of a class, and adds those that the language supplies.

use super::{Declarations, Member, access_of, is_class};
use crate::refusal::{Checked, invalid, require, unsupported};
use crate::syntax::Node;
use crate::table::{Access, CONSTRUCTOR, ClassId, ClassKind, Field, Method, Type};

pub struct Parameter<'a> {
    pub node: &'a Node,
    /// The node that has its name.
    pub declarator: &'a Node,
    pub is_varargs: bool,
}

pub fn parameters_of(node: &Node) -> Vec<Parameter<'_>> {
    let parameter = |node| match Node::of_kind(node, "variable_declarator") {
        declarator if declarator.exists() => Parameter { node, declarator, is_varargs: true },
        _ => Parameter { node, declarator: node, is_varargs: false },
    };
    node.get("parameters").parts().map(parameter).collect()
}

fn supplied(name: &str, owner: ClassId, parameters: Vec<Type>, result: Type) -> Method {
    Method {
        name: name.into(),
        owner,
        access: Access::Public,
        type_parameters: Vec::new(),
        parameters,
        result,
        throws: Vec::new(),
        is_static: false,
        is_abstract: false,
        is_native: false,
        is_varargs: false,
    }
}

impl<'a> Declarations<'a> {
    pub fn parameter_type(&self, parameter: &Parameter, within: ClassId) -> Checked<Type> {
        let Parameter { node, declarator, is_varargs } = parameter;
        let written = node.parts().find(|it| it.kind != "modifiers").unwrap_or(node);
        let declared = self.declared_type(written, declarator, within)?;
        Ok(if *is_varargs { declared.array() } else { declared })
    }

    pub(super) fn read_members(&mut self, class: ClassId) -> Checked<()> {
        let (node, own) = (self.classes[&class].node, self.table.own_type(class));
        let (kind, is_interface) = (self.table.classes[class].kind, self.table.is_interface(class));
        let field = |name: &Node, of, access, is_static, is_final| Field {
            name: name.text.clone(),
            of,
            access,
            is_static,
            is_final,
            constant: None,
        };
        for component in parameters_of(node) {
            let of = self.parameter_type(&component, class)?;
            let name = component.declarator.get("name");
            self.add_field(
                class,
                field(name, of, Access::Private, false, true),
                component.declarator,
            )?;
        }
        let components = Vec::from_iter(self.table.classes[class].fields.iter().cloned());
        let canonical = Method {
            is_varargs: parameters_of(node).last().is_some_and(|it| it.is_varargs),
            ..supplied(
                CONSTRUCTOR,
                class,
                components.iter().map(|it| it.of.clone()).collect(),
                Type::Void,
            )
        };
        for member in self.classes[&class].body.clone() {
            match &*member.kind {
                "field_declaration" | "constant_declaration" | "local_variable_declaration" => {
                    let [is_static, is_final] =
                        ["static", "final"].map(|it| is_interface || member.has_modifier(it));
                    for declarator in member.all("declarator") {
                        let of = self.declared_type(member.get("type"), declarator, class)?;
                        let (name, access) =
                            (declarator.get("name"), access_of(member, is_interface));
                        self.add_field(
                            class,
                            field(name, of, access, is_static, is_final),
                            declarator,
                        )?;
                    }
                }
                "enum_constant" if member.optional("body").is_none() => {
                    let constant =
                        field(member.get("name"), own.clone(), Access::Public, true, true);
                    self.add_field(class, constant, member)?;
                }
                "method_declaration" | "constructor_declaration" => {
                    self.read_method(class, member)?
                }
                "compact_constructor_declaration" if kind == ClassKind::Record => {
                    self.add_method(canonical.clone(), member)?;
                }
                "block" => self.add(class, Member::Initializer { block: member, is_static: false }),
                "static_initializer" => {
                    self.add(
                        class,
                        Member::Initializer { block: member.first_part(), is_static: true },
                    );
                }
                _ if is_class(member) => {}
                _ => return unsupported(member.line, self.source.quote(member)),
            }
        }

        let mut implied = Vec::from_iter(
            components.into_iter().map(|it| supplied(&it.name, class, Vec::new(), it.of)),
        );
        let is_named = !self.table.classes[class].name.is_empty();
        let needs_constructor = !is_interface && self.table.constructors_of(&own).is_empty();
        if kind == ClassKind::Record || is_named && needs_constructor {
            implied.push(canonical);
        }
        if kind == ClassKind::Enum {
            let name = vec![self.table.core_type("String")];
            let all = supplied("values", class, Vec::new(), own.clone().array());
            let methods = [all, supplied("valueOf", class, name, own)];
            implied.extend(methods.map(|it| Method { is_static: true, ..it }));
        }
        for method in implied {
            if !self.has_method(&method) {
                self.add_method(method, node)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, class: ClassId, member: Member<'a>) {
        self.classes.entry(class).and_modify(|it| it.members.push(member));
    }

    fn add_field(&mut self, id: ClassId, field: Field, node: &'a Node) -> Checked<()> {
        let class = &mut self.table.classes[id];
        require(field.of != Type::Void, node.line, || "'void' type not allowed here".into())?;
        require(class.fields.iter().all(|it| it.name != field.name), node.line, || {
            format!("variable {} is already defined in class {}", field.name, class.name)
        })?;
        class.fields.push(field);
        let at = class.fields.len() - 1;
        self.add(id, Member::Field(at, node));
        Ok(())
    }

    fn has_method(&self, method: &Method) -> bool {
        let erased =
            |it: &Method| Vec::from_iter(it.parameters.iter().map(|it| self.table.erased(it)));
        let mut others =
            self.table.classes[method.owner].methods.iter().map(|&it| &self.table.methods[it]);
        others.any(|it| it.name == method.name && erased(it) == erased(method))
    }

    fn add_method(&mut self, method: Method, node: &'a Node) -> Checked<()> {
        let (id, owner, is_repeated) =
            (self.table.methods.len(), method.owner, self.has_method(&method));
        self.table.methods.push(method);
        require(!is_repeated, node.line, || {
            let (method, class) = (self.table.written_method(id), &self.table.classes[owner].name);
            format!("method {method} is already defined in class {class}")
        })?;
        self.table.classes[owner].methods.push(id);
        self.add(owner, Member::Method(id, node));
        Ok(())
    }

    /// Brings a method's type parameters into scope.
    pub fn show_type_parameters(&mut self, variables: &[usize]) {
        let named =
            variables.iter().map(|&it| (self.table.variables[it].name.clone(), Type::Variable(it)));
        self.local_types.extend(named);
    }

    fn read_method(&mut self, owner: ClassId, node: &'a Node) -> Checked<()> {
        let (name, is_interface) = (&node.get("name").text, self.table.is_interface(owner));
        let (outer_types, type_parameters) =
            (self.local_types.len(), self.enter_type_parameters(node));
        self.show_type_parameters(&type_parameters);
        self.read_bounds(node, &type_parameters, owner)?;
        let (name, result) = match node.optional("type") {
            Some(_) if name == CONSTRUCTOR => return unsupported(node.line, name),
            Some(result) => (name.clone(), self.declared_type(result, node, owner)?),
            None if *name == self.table.classes[owner].name => (CONSTRUCTOR.into(), Type::Void),
            None => return invalid(node.line, "invalid method declaration; return type required"),
        };
        let (is_native, has_body) = (node.has_modifier("native"), node.optional("body").is_some());
        if is_native && !self.is_library {
            return unsupported(node.line, "native");
        }
        let is_abstract = !has_body && !is_native;
        require(!is_abstract || is_interface || node.has_modifier("abstract"), node.line, || {
            "missing method body, or declare abstract".into()
        })?;
        let written = parameters_of(node);
        let method = Method {
            access: access_of(node, is_interface),
            parameters: written
                .iter()
                .map(|it| self.parameter_type(it, owner))
                .collect::<Checked<_>>()?,
            throws: self.types_in(node.of_kind("throws"), owner)?,
            is_static: node.has_modifier("static"),
            is_varargs: written.last().is_some_and(|it| it.is_varargs),
            name,
            owner,
            type_parameters,
            result,
            is_abstract,
            is_native,
        };
        self.local_types.truncate(outer_types);
        self.add_method(method, node)
    }
}
