//! What is known of each class without its bodies: its supertypes, fields and methods.

mod absent;
mod members;
mod naming;
mod types;

pub use absent::{is_absent_class, jdk_has_package, jdk_lacks_class};
pub use members::Signature;
pub use types::*;

use crate::constant::Constant;
use serde::{Deserialize, Serialize};

/// The name that constructors have in the table. src/program/outline.rs knows them by it too.
pub const CONSTRUCTOR: &str = "constructor";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ClassKind {
    #[default]
    Class,
    Interface,
    Enum,
    Record,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Access {
    Private,
    #[default]
    Package,
    Protected,
    Public,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Class {
    /// It is empty for an anonymous class.
    pub name: String,
    /// The name that `getName()` gives, such as `java.util.Map$Entry`.
    pub full_name: String,
    pub kind: ClassKind,
    pub access: Access,
    pub outer: Option<ClassId>,
    /// Its own type parameters, followed for an inner member class by those of its outer class.
    pub parameters: Vec<VariableId>,
    /// The superclass comes first. Only `Object` has none.
    pub supertypes: Vec<Type>,
    pub fields: Vec<Field>,
    pub methods: Vec<MethodId>,
    pub member_classes: Vec<ClassId>,
    /// Whether its code can use the instance or the local variables around it.
    pub is_inner: bool,
    /// Whether it is declared in a body.
    pub is_local: bool,
    pub is_abstract: bool,
    pub is_final: bool,
    pub is_library: bool,
    /// Whether some code must run before the class is first used.
    pub has_static_code: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub of: Type,
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    pub constant: Option<Constant>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: String,
    pub owner: ClassId,
    pub access: Access,
    pub type_parameters: Vec<VariableId>,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub throws: Vec<Type>,
    pub is_static: bool,
    pub is_abstract: bool,
    /// Whether JavaScript supplies it, under its plain name.
    pub is_native: bool,
    pub is_varargs: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypeVariable {
    pub name: String,
    pub bounds: Vec<Type>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table {
    pub classes: Vec<Class>,
    pub methods: Vec<Method>,
    pub variables: Vec<TypeVariable>,
}

impl Table {
    pub fn library_class(&self, name: &str) -> Option<ClassId> {
        self.classes.iter().position(|it| it.name == name && it.is_library && it.outer.is_none())
    }

    /// A class that the language itself depends on, such as `String`.
    pub fn core_class(&self, name: &str) -> ClassId {
        self.library_class(name).expect("the library has the classes that the language needs")
    }

    pub fn core_type(&self, name: &str) -> Type {
        Type::Class(self.core_class(name), Vec::new())
    }

    pub fn is_core(&self, of: &Type, name: &str) -> bool {
        of.class().is_some_and(|it| self.classes[it].is_library && self.classes[it].name == name)
    }

    /// The type of `this` in a class.
    pub fn own_type(&self, class: ClassId) -> Type {
        let variables = self.classes[class].parameters.iter().copied().map(Type::Variable);
        Type::Class(class, variables.collect())
    }

    /// How many of a class's type parameters are those of its outer class.
    pub fn outer_parameter_count(&self, class: ClassId) -> usize {
        let Class { outer, parameters, .. } = &self.classes[class];
        outer.map_or(0, |outer| {
            parameters.iter().filter(|it| self.classes[outer].parameters.contains(it)).count()
        })
    }

    pub fn superclass(&self, class: ClassId) -> Option<ClassId> {
        self.classes[class].supertypes.first()?.class()
    }

    /// A class, and then those that it is declared in.
    pub fn nesting(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&it| self.classes[it].outer)
    }

    /// The primitive type that a value of this type is, or unboxes to.
    pub fn unboxed(&self, of: &Type) -> Option<Primitive> {
        match self.erased(of) {
            Type::Class(class, _) if self.classes[class].is_library => {
                Primitive::of_box(&self.classes[class].name)
            }
            other => other.primitive(),
        }
    }

    pub fn erased(&self, of: &Type) -> Type {
        match of {
            Type::Class(class, _) => Type::Class(*class, Vec::new()),
            Type::Array(element) => self.erased(element).array(),
            Type::Extends(bound) => self.erased(bound),
            Type::Variable(variable) => self.erased(&self.variables[*variable].bounds[0]),
            Type::Super(_) | Type::Unknown(_) => self.core_type("Object"),
            _ => of.clone(),
        }
    }

    pub fn is_raw(&self, of: &Type) -> bool {
        of.class().is_some_and(|it| self.classes[it].parameters.len() > of.arguments().len())
    }

    /// The type that a member's declared type has when it is reached through the type `through`.
    pub fn seen_through(&self, declared: &Type, through: &Type) -> Type {
        let Type::Class(class, arguments) = through else { return declared.clone() };
        if self.is_raw(through) {
            return self.erased(declared);
        }
        let parameters = self.classes[*class].parameters.iter().copied();
        declared.substituted(&parameters.zip(arguments.iter().cloned()).collect())
    }

    /// Every class type that `of` is a subtype of, each once: first the classes, from the nearest,
    /// and then the interfaces, each before those that it extends.
    pub fn ancestry(&self, of: &Type) -> Vec<Type> {
        fn add(table: &Table, of: &Type, found: &mut Vec<Type>) {
            match of {
                Type::Class(class, _) if found.iter().any(|it| it.class() == Some(*class)) => {}
                Type::Class(class, _) => {
                    for declared in table.classes[*class].supertypes.iter().rev() {
                        add(table, &table.seen_through(declared, of), found);
                    }
                    found.push(of.clone());
                }
                Type::Variable(it) => {
                    table.variables[*it].bounds.iter().for_each(|it| add(table, it, found));
                }
                Type::Extends(bound) => add(table, bound, found),
                Type::Array(_) | Type::Super(_) => add(table, &table.core_type("Object"), found),
                _ => {}
            }
        }
        let mut found = Vec::new();
        add(self, of, &mut found);
        let is_interface = |it: &Type| it.class().is_some_and(|it| self.is_interface(it));
        let (mut classes, interfaces): (Vec<_>, Vec<_>) =
            found.into_iter().rev().partition(|it| !is_interface(it));
        classes.extend(interfaces);
        classes
    }

    pub fn is_interface(&self, class: ClassId) -> bool {
        self.classes[class].kind == ClassKind::Interface
    }

    /// `of` as an instance of `class`, with that class's type arguments.
    pub fn as_instance_of(&self, of: &Type, class: ClassId) -> Option<Type> {
        if of.class() == Some(class) {
            return Some(of.clone());
        }
        self.ancestry(of).into_iter().find(|it| it.class() == Some(class))
    }

    /// Whether one type is a subtype of another when type arguments are ignored.
    pub fn is_erased_subtype(&self, one: &Type, other: &Type) -> bool {
        match (one, self.erased(other)) {
            (Type::Primitive(one), Type::Primitive(other)) => one.widens_to(other),
            (Type::Array(one), Type::Array(other)) if !other.is_reference() => *one == other,
            (Type::Array(one), Type::Array(other)) => self.is_erased_subtype(one, &other),
            (Type::Null, other) => other.is_reference(),
            (_, Type::Class(class, _)) => self.as_instance_of(one, class).is_some(),
            _ => false,
        }
    }

    /// Whether some object could have both types, so that a cast or `==` between them is allowed.
    pub fn may_overlap(&self, one: &Type, other: &Type) -> bool {
        let is_distinct =
            |(a, b): (&Type, &Type)| a.class().zip(b.class()).is_some_and(|(a, b)| a != b);
        if one.class() == other.class()
            && one.arguments().iter().zip(other.arguments()).any(is_distinct)
        {
            return false;
        }
        let (one, other) = (self.erased(one), self.erased(other));
        let may_implement = |interface: ClassId, class: ClassId| {
            self.is_interface(interface) && !self.classes[class].is_final
        };
        match (&one, &other) {
            _ if self.is_erased_subtype(&one, &other) => true,
            _ if self.is_erased_subtype(&other, &one) => true,
            (&Type::Class(a, _), &Type::Class(b, _)) => may_implement(a, b) || may_implement(b, a),
            (Type::Array(a), Type::Array(b)) => {
                a.is_reference() && b.is_reference() && self.may_overlap(a, b)
            }
            _ => false,
        }
    }
}
