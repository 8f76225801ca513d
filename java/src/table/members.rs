//! Finds the fields, methods and classes that a type declares or inherits.

use super::{CONSTRUCTOR, ClassId, MethodId, Table, Type};

/// A method as it is seen through some type, with that type's arguments filled in.
#[derive(Clone)]
pub struct Signature {
    pub method: MethodId,
    /// The type that declares it, with its arguments.
    pub through: Type,
    pub parameters: Vec<Type>,
    pub result: Type,
}

impl Table {
    /// A member is used as if each wildcard in its object's type were that wildcard's bound. This
    /// accepts all that Java's capture conversion accepts, and a little more.
    fn member_ancestry(&self, of: &Type) -> Vec<Type> {
        let plain = |it: &Type| match it {
            Type::Class(class, arguments) => Type::Class(
                *class,
                arguments.iter().map(|it| it.without_wildcard().clone()).collect(),
            ),
            other => other.clone(),
        };
        self.ancestry(&plain(of)).iter().map(plain).collect()
    }

    /// The class that declares a field, the field's place in it, and its type.
    pub fn field_of(&self, of: &Type, name: &str) -> Option<(ClassId, usize, Type)> {
        self.member_ancestry(of).iter().find_map(|through| {
            let class = through.class()?;
            let at = self.classes[class].fields.iter().position(|it| it.name == name)?;
            let field = &self.classes[class].fields[at];
            let seen = if field.is_static {
                field.of.clone()
            } else {
                self.seen_through(&field.of, through)
            };
            Some((class, at, seen))
        })
    }

    pub fn member_class_of(&self, class: ClassId, name: &str) -> Option<ClassId> {
        let ancestry = self.ancestry(&Type::Class(class, Vec::new()));
        let mut members =
            ancestry.iter().filter_map(Type::class).flat_map(|it| &self.classes[it].member_classes);
        members.find(|&&it| self.classes[it].name == name).copied()
    }

    pub fn signature(&self, method: MethodId, through: &Type) -> Signature {
        let declared = &self.methods[method];
        let seen = |it: &Type| {
            if declared.is_static { it.clone() } else { self.seen_through(it, through) }
        };
        let parameters = declared.parameters.iter().map(seen).collect();
        Signature { method, through: through.clone(), parameters, result: seen(&declared.result) }
    }

    /// The methods of a type and its ancestors, the overridden ones too. `None` means any name.
    fn declared_methods(&self, of: &Type, name: Option<&str>) -> Vec<Signature> {
        let mut found = Vec::new();
        for through in self.member_ancestry(of) {
            for &method in through.class().iter().flat_map(|&it| &self.classes[it].methods) {
                let own = &self.methods[method].name;
                if name.map_or(own != CONSTRUCTOR, |name| name == own) {
                    found.push(self.signature(method, &through));
                }
            }
        }
        found
    }

    pub fn has_same_signature(&self, one: &Signature, other: &Signature) -> bool {
        let mut pairs = one.parameters.iter().zip(&other.parameters);
        self.methods[one.method].name == self.methods[other.method].name
            && one.parameters.len() == other.parameters.len()
            && pairs.all(|(a, b)| self.erased(a) == self.erased(b))
    }

    /// The methods of a type that no other overrides. `None` means any name.
    pub fn methods_of(&self, of: &Type, name: Option<&str>) -> Vec<Signature> {
        let mut kept: Vec<Signature> = Vec::new();
        for signature in self.declared_methods(of, name) {
            let is_overriding = |it: &Signature| {
                it.through != signature.through && self.has_same_signature(it, &signature)
            };
            if !kept.iter().any(is_overriding) {
                kept.push(signature);
            }
        }
        kept
    }

    pub fn constructors_of(&self, of: &Type) -> Vec<Signature> {
        let methods = of.class().into_iter().flat_map(|it| &self.classes[it].methods);
        let constructors = methods.filter(|&&it| self.methods[it].name == CONSTRUCTOR);
        constructors.map(|&it| self.signature(it, of)).collect()
    }

    /// The methods of its class's ancestors that a method overrides.
    pub fn overridden_by(&self, method: MethodId) -> Vec<Signature> {
        let declared = &self.methods[method];
        let own = self.signature(method, &self.own_type(declared.owner));
        let mut found = self.declared_methods(&own.through, Some(&declared.name));
        found.retain(|it| {
            let other = &self.methods[it.method];
            other.owner != declared.owner
                && self.is_overridable(it.method)
                && self.has_same_signature(&own, it)
        });
        found
    }

    pub fn is_overridable(&self, method: MethodId) -> bool {
        let method = &self.methods[method];
        !method.is_static && method.access != super::Access::Private && method.name != CONSTRUCTOR
    }

    /// The one abstract method of a functional interface.
    pub fn function_of(&self, of: &Type) -> Option<Signature> {
        of.class().filter(|&it| self.is_interface(it))?;
        let mut methods = self.methods_of(of, None);
        methods.retain(|it| self.methods[it.method].is_abstract);
        methods.pop().filter(|_| methods.is_empty())
    }
}
