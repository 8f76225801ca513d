//! Java's types.

use serde::{Deserialize, Serialize};

pub type ClassId = usize;
pub type MethodId = usize;
pub type VariableId = usize;

/// A numeric type widens to those after it, except that none widens to `char` and `char` does not
/// widen to `short`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Primitive {
    Boolean,
    Char,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
}

use Primitive::*;

/// Each type with its keyword, its box, and its letter in the name of an array's class.
const PRIMITIVES: [(Primitive, &str, &str, &str); 8] = [
    (Boolean, "boolean", "Boolean", "Z"),
    (Char, "char", "Character", "C"),
    (Byte, "byte", "Byte", "B"),
    (Short, "short", "Short", "S"),
    (Int, "int", "Integer", "I"),
    (Long, "long", "Long", "J"),
    (Float, "float", "Float", "F"),
    (Double, "double", "Double", "D"),
];

impl Primitive {
    pub fn of_keyword(word: &str) -> Option<Self> {
        PRIMITIVES.iter().find(|it| it.1 == word).map(|it| it.0)
    }

    pub fn of_box(name: &str) -> Option<Self> {
        PRIMITIVES.iter().find(|it| it.2 == name).map(|it| it.0)
    }

    pub fn keyword(self) -> &'static str {
        PRIMITIVES[self as usize].1
    }

    pub fn box_name(self) -> &'static str {
        PRIMITIVES[self as usize].2
    }

    pub fn letter(self) -> &'static str {
        PRIMITIVES[self as usize].3
    }

    pub fn is_integral(self) -> bool {
        (Char..=Long).contains(&self)
    }

    pub fn widens_to(self, other: Self) -> bool {
        self == other || self != Boolean && self < other && (self != Char || other >= Int)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Type {
    Void,
    Null,
    Primitive(Primitive),
    /// A generic class with no arguments is a raw type.
    Class(ClassId, Vec<Type>),
    Array(Box<Type>),
    Variable(VariableId),
    /// `? extends T`. A plain `?` extends `Object`.
    Extends(Box<Type>),
    /// `? super T`.
    Super(Box<Type>),
    /// A type argument that is still being inferred.
    Unknown(usize),
}

pub const BOOLEAN: Type = Type::Primitive(Boolean);
pub const CHAR: Type = Type::Primitive(Char);
pub const INT: Type = Type::Primitive(Int);

/// The types that stand for some type variables.
pub type Substitution = Vec<(VariableId, Type)>;

impl Type {
    pub fn array(self) -> Self {
        Self::Array(Box::new(self))
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    pub fn element(&self) -> Option<&Self> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn arguments(&self) -> &[Self] {
        if let Self::Class(_, arguments) = self { arguments } else { &[] }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }

    /// The bound of a wildcard, or else the type itself.
    pub fn without_wildcard(&self) -> &Self {
        match self {
            Self::Extends(bound) | Self::Super(bound) => bound.without_wildcard(),
            _ => self,
        }
    }

    /// Rebuilds the type with each part replaced for which `replace` has another.
    pub fn map(&self, replace: &dyn Fn(&Self) -> Option<Self>) -> Self {
        replace(self).unwrap_or_else(|| match self {
            Self::Class(class, arguments) => {
                Self::Class(*class, arguments.iter().map(|it| it.map(replace)).collect())
            }
            Self::Array(element) => element.map(replace).array(),
            Self::Extends(bound) => Self::Extends(Box::new(bound.map(replace))),
            Self::Super(bound) => Self::Super(Box::new(bound.map(replace))),
            _ => self.clone(),
        })
    }

    /// The first part of the type for which `test` holds.
    pub fn find(&self, test: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        match self {
            _ if test(self) => Some(self),
            Self::Array(inner) | Self::Extends(inner) | Self::Super(inner) => inner.find(test),
            _ => self.arguments().iter().find_map(|it| it.find(test)),
        }
    }

    pub fn substituted(&self, substitution: &Substitution) -> Self {
        self.map(&|part| {
            substitution.iter().find(|it| *part == Self::Variable(it.0)).map(|it| it.1.clone())
        })
    }
}
