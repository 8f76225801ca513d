//! The names that types have in messages, and that classes and members have in JavaScript.

use super::{Access, ClassId, MethodId, Table, Type};

impl Table {
    /// Writes a type as javac's messages do.
    pub fn written(&self, of: &Type) -> String {
        match of {
            Type::Void => "void".into(),
            Type::Null => "<null>".into(),
            Type::Primitive(primitive) => primitive.keyword().into(),
            Type::Class(class, arguments) if arguments.is_empty() => {
                self.classes[*class].name.clone()
            }
            Type::Class(class, arguments) => {
                format!("{}<{}>", self.classes[*class].name, self.written_list(arguments))
            }
            Type::Array(element) => format!("{}[]", self.written(element)),
            Type::Variable(variable) => self.variables[*variable].name.clone(),
            Type::Extends(bound) => format!("? extends {}", self.written(bound)),
            Type::Super(bound) => format!("? super {}", self.written(bound)),
            Type::Unknown(_) => "?".into(),
        }
    }

    pub fn written_list(&self, types: &[Type]) -> String {
        Vec::from_iter(types.iter().map(|it| self.written(it))).join(",")
    }

    pub fn written_method(&self, method: MethodId) -> String {
        let declared = &self.methods[method];
        format!("{}({})", self.method_name(method), self.written_list(&declared.parameters))
    }

    /// A method's name in the source. A constructor has that of its class.
    pub fn method_name(&self, method: MethodId) -> &str {
        let declared = &self.methods[method];
        match &*declared.name {
            super::CONSTRUCTOR => &self.classes[declared.owner].name,
            name => name,
        }
    }

    /// The name of a type in the name of an array's class, such as `[I` or `Ljava.lang.String;`.
    pub fn descriptor(&self, of: &Type) -> String {
        match self.erased(of) {
            Type::Primitive(primitive) => primitive.letter().into(),
            Type::Array(element) => format!("[{}", self.descriptor(&element)),
            Type::Class(class, _) => format!("L{};", self.classes[class].full_name),
            _ => self.descriptor(&self.core_type("Object")),
        }
    }

    pub fn class_in_script(&self, class: ClassId) -> String {
        format!("C{class}{}", self.classes[class].name)
    }

    /// A static method is a function of the script, and any other is a property of its objects.
    /// Overloads get different names, and so does a method that must not be overridden.
    pub fn method_in_script(&self, method: MethodId) -> String {
        let declared = &self.methods[method];
        let is_library = self.classes[declared.owner].is_library;
        if declared.is_native || is_library && declared.name.starts_with('$') {
            return format!("{}{}", if declared.is_static { "$." } else { "" }, declared.name);
        }
        if !self.is_overridable(method) {
            return format!("M{method}{}", declared.name);
        }
        let parameters = declared.parameters.iter().map(|it| self.erased(it));
        let parameters = self.written_list(&Vec::from_iter(parameters));
        let is_hidden = is_library && declared.access == Access::Package;
        let separator = if is_hidden { "$$" } else { "$" };
        format!("{}{separator}{}", declared.name, parameters.replace(',', "$").replace("[]", "_"))
    }

    /// A static field is a variable of the script. Any other keeps its name, by which the record
    /// shows it, unless it hides an inherited field.
    pub fn field_in_script(&self, class: ClassId, at: usize) -> String {
        let field = &self.classes[class].fields[at];
        let inherited = self.classes[class].supertypes.first();
        if field.is_static {
            format!("F{class}${}", field.name)
        } else if inherited.is_some_and(|it| self.field_of(it, &field.name).is_some())
            || ["constructor", "__proto__"].contains(&&*field.name)
        {
            format!("{}${class}", field.name)
        } else {
            field.name.clone()
        }
    }
}
