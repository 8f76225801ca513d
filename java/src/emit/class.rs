//! Writes a class: its fields, the code that initialises them, and its place among the other classes.

use super::conversion::default_of;
use super::scope::{Context, Function};
use super::{Compiler, Operand};
use crate::declare::Member;
use crate::refusal::{Checked, invalid};
use crate::script::{from_line, joined, quoted_text};
use crate::syntax::Node;
use crate::table::{ClassId, ClassKind, Type};

/// Whether an expression is made only of what a constant expression may be made of.
fn may_be_constant(node: &Node) -> bool {
    let kinds = [
        "invocation",
        "creation_expression",
        "initializer",
        "lambda_expression",
        "switch_expression",
    ];
    !node.contains(&|it| kinds.iter().any(|kind| it.kind.ends_with(kind)))
}

impl<'a> Compiler<'a> {
    /// Translates some classes and those that are declared in them.
    pub(super) fn define_classes(&mut self, classes: &[ClassId]) -> Checked<()> {
        // A constant may depend on one that is declared later.
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            self.visit(classes, &mut |this, class| {
                is_growing |= this.find_constants(class);
                Ok(())
            })?;
        }
        self.visit(classes, &mut |this, class| {
            this.declared.table.classes[class].has_static_code = this.has_own_static_code(class);
            Ok(())
        })?;
        self.visit(classes, &mut Self::define_class)
    }

    fn visit(
        &mut self,
        classes: &[ClassId],
        act: &mut dyn FnMut(&mut Self, ClassId) -> Checked<()>,
    ) -> Checked<()> {
        for &class in classes {
            self.contexts.push(Context { class, is_static: false, first_local: self.locals.len() });
            act(self, class)?;
            self.set_static(false);
            self.visit(&self.table().classes[class].member_classes.clone(), act)?;
            self.contexts.pop();
        }
        Ok(())
    }

    pub(super) fn set_static(&mut self, is_static: bool) {
        self.contexts.last_mut().into_iter().for_each(|it| it.is_static = is_static);
    }

    /// Works out the constant fields of a class. Returns whether it has found a new one.
    fn find_constants(&mut self, class: ClassId) -> bool {
        let mut has_found = false;
        for member in self.declared.classes[&class].members.clone() {
            let Member::Field(at, declarator) = member else { continue };
            let field = self.table().classes[class].fields[at].clone();
            let given =
                declarator.optional("value").filter(|it| field.is_final && may_be_constant(it));
            let Some(given) = given.filter(|_| field.constant.is_none()) else { continue };
            // An error here is found again when the field is translated.
            let mut constant = None;
            _ = self.without_sites(|this| {
                this.in_function(Function::default(), |this| {
                    let value = this.assigned(given, &field.of)?;
                    constant = value.constant.filter(|_| value.of == field.of);
                    Ok(Default::default())
                })
            });
            has_found |= constant.is_some();
            self.declared.table.classes[class].fields[at].constant = constant;
        }
        has_found
    }

    /// Whether a member has code that runs when its class is initialised, or when an object is.
    fn initialises(&self, class: ClassId, member: &Member, wanted_static: bool) -> bool {
        match *member {
            Member::Field(at, node) => {
                let field = &self.table().classes[class].fields[at];
                let has_code = node.kind == "enum_constant" || node.optional("value").is_some();
                field.is_static == wanted_static && has_code && field.constant.is_none()
            }
            Member::Initializer { is_static, .. } => is_static == wanted_static,
            Member::Method(..) => false,
        }
    }

    fn has_own_static_code(&self, class: ClassId) -> bool {
        self.declared.classes[&class].members.iter().any(|it| self.initialises(class, it, true))
    }

    pub(super) fn has_instance_code(&self, class: ClassId) -> bool {
        self.declared.classes[&class].members.iter().any(|it| self.initialises(class, it, false))
    }

    /// The expression that initialises a class if that has not begun, as Java does at its first use.
    /// Code inside the class needs none.
    pub(super) fn initialisation(&self, class: ClassId) -> Option<String> {
        self.first_use(class).filter(|_| class != self.class())
    }

    pub(super) fn first_use(&self, class: ClassId) -> Option<String> {
        let mut lineage = std::iter::successors(Some(class), |&it| self.table().superclass(it));
        let nearest = lineage.find(|&it| self.table().classes[it].has_static_code)?;
        Some(format!("(ready{nearest}||initialise{nearest}())"))
    }

    /// The code of the constants of an enum.
    pub(super) fn enum_constants(&self, class: ClassId) -> Vec<String> {
        let members = self.declared.classes.get(&class).map_or(&[][..], |it| &it.members);
        let constants = members.iter().filter_map(|it| match it {
            Member::Field(at, node) if node.kind == "enum_constant" => {
                Some(self.table().field_in_script(class, *at))
            }
            _ => None,
        });
        constants.collect()
    }

    /// The body of the function that runs a class's field initialisers and blocks, in order.
    fn initialisers(&mut self, class: ClassId, is_static: bool) -> Checked<String> {
        self.set_static(is_static);
        let mut members = self.declared.classes[&class].members.clone();
        members.retain(|it| self.initialises(class, it, is_static));
        // Only a constructor can declare what an instance's initialisers throw.
        let constructors = self.table().constructors_of(&self.table().own_type(class));
        let handled = constructors
            .iter()
            .filter(|_| !is_static)
            .flat_map(|it| &self.table().methods[it.method].throws);
        let function = Function { handled: handled.cloned().collect(), ..Function::default() };
        let emit = |this: &mut Self| members.iter().map(|it| this.initialiser(class, it)).collect();
        Ok(self
            .outside_search(|this| {
                this.in_function(function, |this| Ok((Vec::new(), this.scoped(emit)?)))
            })?
            .1)
    }

    fn initialiser(&mut self, class: ClassId, member: &Member<'a>) -> Checked<String> {
        let (at, node) = match *member {
            Member::Field(at, node) => (at, node),
            Member::Initializer { block, .. } | Member::Method(_, block) => {
                return self.nested(block);
            }
        };
        let (field, name) = (
            self.table().classes[class].fields[at].clone(),
            self.table().field_in_script(class, at),
        );
        let value = match node.optional("value") {
            Some(given) => self.assigned(given, &field.of)?,
            None => {
                let arguments = self.arguments(node)?;
                let constant: Operand = self.construct(field.of.clone(), None, arguments, node)?;
                self.passed(constant, &field.of, node)?
            }
        };
        Ok(format!(
            "{}{}{name}={};",
            from_line(node.line),
            if field.is_static { "" } else { "this." },
            value.code
        ))
    }

    fn define_class(&mut self, id: ClassId) -> Checked<()> {
        let (class, name) = (self.table().classes[id].clone(), self.table().class_in_script(id));
        self.check_implemented(id)?;
        let (mut defaults, mut methods, mut statics) =
            (String::new(), String::new(), String::new());
        for (at, field) in class.fields.iter().enumerate() {
            let constant =
                field.constant.clone().map(|it| self.constant(it, field.of.clone()).code);
            let (name, value) = (
                self.table().field_in_script(id, at),
                constant.unwrap_or(default_of(&field.of).into()),
            );
            match (field.is_static, &field.constant) {
                (true, Some(_)) => {}
                (true, None) => statics += &format!("let {name}={value};"),
                (false, _) => defaults += &format!("this.{name}={value};"),
            }
        }
        if class.has_static_code {
            let first =
                self.table().superclass(id).and_then(|it| self.first_use(it)).unwrap_or_default();
            let code = self.initialisers(id, true)?;
            statics += &format!(
                "let ready{id}=false;function initialise{id}(){{ready{id}=true;{first};$.initialise(()=>{code})}}"
            );
        }
        if self.has_instance_code(id) || class.name.is_empty() {
            methods += &format!("$fields{id}(){{{}return this}}", self.initialisers(id, false)?);
        }
        if class.kind == ClassKind::Record {
            methods += &self.components(id);
        }
        for member in self.declared.classes[&id].members.clone() {
            let Member::Method(method, node) = member else { continue };
            let is_static = self.table().methods[method].is_static;
            *(if is_static { &mut statics } else { &mut methods }) += &self.method(method, node)?;
        }
        let supertypes = class.supertypes.iter().filter_map(Type::class);
        let mut supertypes = supertypes.map(|it| self.table().class_in_script(it));
        let (superclass, interfaces) =
            (supertypes.next().unwrap_or("Object".into()), joined(supertypes));
        let constructor = if defaults.is_empty() {
            defaults
        } else {
            format!("constructor(){{super();{defaults}}}")
        };
        let names = joined([&class.full_name, &class.name].map(|it| quoted_text(it)));
        let definition = format!("class {name} extends {superclass}{{{constructor}{methods}}}");
        self.definitions
            .push((id, format!("{definition}$.define({name},{names},[{interfaces}]);{statics}")));
        Ok(())
    }

    /// The method through which the library's `Record` reads the names and values of the components.
    fn components(&self, class: ClassId) -> String {
        let fields =
            self.table().classes[class].fields.iter().enumerate().filter(|it| !it.1.is_static);
        let pairs = fields.map(|(at, field)| {
            let value = super::Value::new(
                format!("this.{}", self.table().field_in_script(class, at)),
                field.of.clone(),
            );
            format!("$.literal({}),{}", quoted_text(&field.name), self.boxed(value).code)
        });
        format!("$components(){{return[{}]}}", joined(pairs))
    }

    fn check_implemented(&self, id: ClassId) -> Checked<()> {
        let (table, class) = (self.table(), &self.table().classes[id]);
        if class.is_abstract {
            return Ok(());
        }
        let is_implemented = |wanted| {
            class
                .methods
                .iter()
                .any(|&own| table.overridden_by(own).iter().any(|it| it.method == wanted))
        };
        let methods = table.methods_of(&table.own_type(id), None).into_iter().map(|it| it.method);
        let Some(method) =
            methods.into_iter().find(|&it| table.methods[it].is_abstract && !is_implemented(it))
        else {
            return Ok(());
        };
        let (name, method) = (&class.full_name, table.written_method(method));
        let error =
            format!("{name} is not abstract and does not override abstract method {method}");
        invalid(self.declared.classes[&id].node.line, error)
    }
}
