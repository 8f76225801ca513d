//! Creates objects and arrays.

use super::call::{Call, Callee};
use super::conversion::default_of;
use super::{Compiler, Operand, Value};
use crate::refusal::{Checked, invalid, require};
use crate::script::{from_line, joined, quoted_text};
use crate::syntax::Node;
use crate::table::{CONSTRUCTOR, ClassId, ClassKind, INT, MethodId, Type};

impl<'a> Compiler<'a> {
    pub(super) fn creation(&mut self, node: &'a Node) -> Checked<Operand<'a>> {
        let (written, first) = (node.get("type"), &node.children[0]);
        let is_diamond = written.has("type_arguments") && written.last_part().parts().count() == 0;
        let (of, outer) = if first.kind == "new" {
            (self.type_of(written)?, None)
        } else {
            let outer = self.value(first)?;
            let Some(class) = outer.of.class() else { return self.unsupported(node) };
            (
                self.table().seen_through(&self.declared.type_of(written, class)?, &outer.of),
                Some(outer.code),
            )
        };
        let of = if is_diamond { self.with_unknown_arguments(of) } else { of };
        let arguments = self.arguments(node)?;
        self.construct(of, outer, arguments, node)
    }

    /// Gives a generic class an unknown for each type argument, as `<>` does.
    pub(super) fn with_unknown_arguments(&mut self, of: Type) -> Type {
        let table = &*self.declared.table;
        let Some(class) = of.class().filter(|_| table.is_raw(&of)) else { return of };
        let unknowns =
            self.inference.unknowns_for(table, &table.classes[class].parameters, &Type::clone);
        Type::Class(class, unknowns.into_iter().map(|it| it.1).collect())
    }

    /// `outer` is the code of the outer instance, if the creation names one.
    pub(super) fn construct(
        &mut self,
        of: Type,
        outer: Option<String>,
        arguments: Vec<Operand<'a>>,
        node: &'a Node,
    ) -> Checked<Operand<'a>> {
        let Some(id) = of.class() else {
            return invalid(node.line, "unexpected type: a class is required here");
        };
        let (class, is_anonymous) = (&self.table().classes[id], node.has("class_body"));
        require(!class.is_abstract || is_anonymous, node.line, || {
            format!("{} is abstract; cannot be instantiated", class.name)
        })?;
        require(class.kind != ClassKind::Enum || node.kind == "enum_constant", node.line, || {
            "enum classes must not be instantiated".into()
        })?;
        let constructed = if self.table().is_interface(id) {
            self.table().core_type("Object")
        } else {
            of.clone()
        };
        let choice = self.choose_constructor(&constructed, &arguments, node)?;
        let callee = if is_anonymous {
            Callee::Anonymous(node)
        } else {
            let mut properties = Vec::from_iter(self.surroundings_of(id, outer, node.line)?);
            if node.kind == "enum_constant" {
                let name = &node.get("name").text;
                let ordinal = self.table().field_of(&of, name).map_or(0, |it| it.1);
                properties
                    .push(format!("$name:$.literal({}),$ordinal:{ordinal}", quoted_text(name)));
            }
            let constructor = self.table().method_in_script(choice.signature.method);
            Callee::Code(format!(
                "{}{}.{constructor}",
                self.blank_object(id, properties),
                from_line(node.line)
            ))
        };
        self.begin(Call { node, callee, choice, arguments, result: of })
    }

    pub(super) fn choose_constructor(
        &mut self,
        of: &Type,
        arguments: &[Operand<'a>],
        node: &Node,
    ) -> Checked<super::overload::Choice> {
        let candidates = self.visible(self.table().constructors_of(of));
        match self.choose(&candidates, arguments, &[], node)? {
            Some(choice) => Ok(choice),
            None => self.no_method((of, CONSTRUCTOR), &candidates, arguments, node),
        }
    }

    /// The code of an object whose constructor has not run.
    pub(super) fn blank_object(&self, class: ClassId, properties: Vec<String>) -> String {
        let object = format!("new {}()", self.table().class_in_script(class));
        if properties.is_empty() {
            object
        } else {
            format!("Object.assign({object},{{{}}})", joined(properties))
        }
    }

    /// The property in which a new object of an inner class gets its surroundings.
    pub(super) fn surroundings_of(
        &mut self,
        id: ClassId,
        outer: Option<String>,
        line: u32,
    ) -> Checked<Option<String>> {
        let class = &self.table().classes[id];
        let Some(around) = class.outer.filter(|_| class.is_inner) else { return Ok(None) };
        let surroundings = match outer {
            Some(outer) => format!("{{self:$.present({outer})}}"),
            None if class.is_local => match self.variable(&format!("$in{id}"), line)? {
                Some(place) => place.target,
                None => return invalid(line, "this local class cannot be instantiated here"),
            },
            None => format!("{{self:{}}}", self.instance_of(around, line)?),
        };
        Ok(Some(format!("$in{id}:{surroundings}")))
    }

    pub(super) fn anonymous(
        &mut self,
        node: &'a Node,
        of: &Type,
        constructor: MethodId,
        arguments: &str,
    ) -> Checked<Value> {
        let supertype = self.settled(of);
        let extended = self.table().methods[constructor].owner;
        // Double braces, as in `new ArrayList<>() {{ add(1); }}`, override nothing.
        if node.of_kind("class_body").has("method_declaration") {
            self.declared.check_extensible(&self.table().own_type(extended), node.line)?;
        }
        let class = self.declared.declare_local(node, self.class(), Some(supertype))?;
        let own = format!("$in{class}:{}", self.surroundings());
        let properties = self.surroundings_of(extended, None, node.line)?.into_iter().chain([own]);
        let object = self.blank_object(class, properties.collect());
        self.define_classes(&[class])?;
        let constructor = self.table().method_in_script(constructor);
        let code = format!("({object}.{constructor}({arguments}).$fields{class}())");
        Ok(Value::new(code, Type::Class(class, Vec::new())))
    }

    pub(super) fn array_creation(&mut self, node: &'a Node) -> Checked<Value> {
        let element = self.declared.declared_type(node.get("type"), node, self.class())?;
        let has_arguments =
            |it: &Type| it.arguments().iter().any(|it| !matches!(it, Type::Extends(_)));
        let is_generic =
            element.find(&|it| matches!(it, Type::Variable(_)) || has_arguments(it)).is_some();
        require(!is_generic, node.line, || "generic array creation".into())?;
        if let Some(items) = node.optional("value") {
            return self.array_literal(items, &element);
        }
        let lengths = node.children.iter().filter(|it| it.kind == "dimensions_expr");
        let lengths = lengths.map(|it| Ok(self.assigned(it.first_part(), &INT)?.code));
        let lengths = lengths.collect::<Checked<_>>()?;
        Ok(self.new_array(element, lengths, node.line))
    }

    pub(super) fn new_array(&self, element: Type, lengths: Vec<String>, line: u32) -> Value {
        let (empty, of) = (default_of(&element), lengths.iter().fold(element, |of, _| of.array()));
        let (name, mark) = (quoted_text(&self.table().descriptor(&of)), from_line(line));
        Value::new(format!("({mark}$.newArray({name},[{}],{empty}))", joined(lengths)), of)
    }

    pub(super) fn array_literal(&mut self, node: &'a Node, of: &Type) -> Checked<Value> {
        let Some(element) = of.element() else {
            return invalid(node.line, format!("illegal initializer for {}", self.written(of)));
        };
        let items = node
            .parts()
            .map(|it| Ok(self.assigned(it, element)?.code))
            .collect::<Checked<Vec<_>>>()?;
        let name = quoted_text(&self.table().descriptor(of));
        Ok(Value::new(format!("$.arrayOf({name},[{}])", joined(items)), of.clone()))
    }
}
