//! What a translation hands to the runtime: the methods that the page may call.

use super::probe::shown;
use super::{Compiler, Value};
use crate::script::{joined, quoted_text};
use crate::table::{Access, CONSTRUCTOR, ClassId, MethodId, Type};

/// The classes that a list in the Input box can become. The first that fits the parameter is taken.
const COLLECTIONS: [&str; 3] = ["ArrayList", "LinkedList", "HashSet"];

impl Compiler<'_> {
    /// The static methods of the library's class `Bridge`, through which the runtime uses the library.
    pub(super) fn bridge(&self) -> String {
        let table = self.table();
        let methods = table.classes[table.core_class("Bridge")]
            .methods
            .iter()
            .filter(|&&it| table.methods[it].is_static);
        let methods =
            methods.map(|&it| format!("{}:{}", table.methods[it].name, table.method_in_script(it)));
        let classes = ["Object", "String"]
            .map(|it| format!("{it}:{}", table.class_in_script(table.core_class(it))));
        format!("{{{}}}", joined(methods.chain(classes)))
    }

    /// Describes the program's methods and constructors, as runtime/program.ts reads them.
    pub(super) fn entries(&mut self) -> String {
        let table = self.table();
        let is_reachable =
            |&class: &ClassId| table.nesting(class).all(|it| !table.classes[it].is_local);
        let classes = self.declared.classes.keys().copied().filter(is_reachable);
        let methods = Vec::from_iter(classes.flat_map(|it| table.classes[it].methods.clone()));
        let is_main = |&it: &MethodId| {
            let method = &table.methods[it];
            let takes = method.parameters.is_empty()
                || method.parameters == [table.core_type("String").array()];
            method.name == "main"
                && method.result == Type::Void
                && method.access != Access::Private
                && takes
        };
        let rank = |&it: &MethodId| {
            let method = &table.methods[it];
            (
                method.parameters.is_empty(),
                !method.is_static,
                table.classes[method.owner].access != Access::Public,
            )
        };
        let main = methods.iter().copied().filter(is_main).min_by_key(rank);
        let entries = joined(methods.iter().map(|&it| self.entry(it, Some(it) == main)));
        // The outline takes what is called outside any function for the program's own start.
        if let Some(main) = main {
            self.add_call(main, (1, 1));
        }
        format!("[{entries}]")
    }

    fn entry(&self, id: MethodId, is_main: bool) -> String {
        let (table, method) = (self.table(), &self.table().methods[id]);
        let (class, name) = (&table.classes[method.owner], table.method_in_script(id));
        let outer = class.outer.filter(|_| class.is_inner);
        let (needs, callee) = if method.name == CONSTRUCTOR {
            let properties = outer.iter().map(|_| format!("$in{}:{{self}}", method.owner));
            (outer, format!("{}.{name}", self.blank_object(method.owner, properties.collect())))
        } else if method.is_static {
            (None, name)
        } else {
            (Some(method.owner), format!("self.{name}"))
        };
        let types = method.parameters.iter().map(|it| {
            format!("{{written:{},shape:{}}}", quoted_text(&table.written(it)), self.shape_of(it))
        });
        let fields = [
            format!("site:{}", self.site_of(id).map_or("undefined".into(), |it| it.to_string())),
            format!("isMain:{is_main}"),
            format!(
                "creates:{}",
                if method.name == CONSTRUCTOR {
                    method.owner.to_string()
                } else {
                    "undefined".into()
                }
            ),
            format!("needs:{}", needs.map_or("undefined".into(), |it| it.to_string())),
            format!("parameters:[{}]", joined(types)),
            format!(
                "call:(self,given)=>{}",
                shown(Value::new(format!("{callee}(...given)"), method.result.clone()))
            ),
        ];
        format!("{{{}}}", joined(fields))
    }

    /// Describes how a value from the Input box becomes one of this type, or is `undefined`.
    fn shape_of(&self, of: &Type) -> String {
        let (table, of) = (self.table(), of.without_wildcard());
        let collection =
            COLLECTIONS.iter().find(|it| table.is_erased_subtype(&table.core_type(it), of));
        match (of, table.unboxed(of), collection) {
            (_, Some(primitive), _) => {
                format!("{{kind:{:?},isBoxed:{}}}", primitive.keyword(), of.is_reference())
            }
            _ if table.is_core(of, "String") => "{kind:\"String\"}".into(),
            _ if table.is_erased_subtype(&table.core_type("HashMap"), of)
                && of.arguments().len() == 2 =>
            {
                let [key, item] = [0, 1].map(|it| self.shape_of(&of.arguments()[it]));
                format!("{{kind:\"map\",key:{key},item:{item}}}")
            }
            _ if table.is_erased_subtype(&table.core_type("Integer"), of) => {
                "{kind:\"any\"}".into()
            }
            (Type::Array(element), ..) => {
                format!(
                    "{{kind:\"array\",name:{},item:{}}}",
                    quoted_text(&table.descriptor(of)),
                    self.shape_of(element)
                )
            }
            (Type::Class(_, arguments), _, Some(class)) if arguments.len() == 1 => {
                format!(
                    "{{kind:\"collection\",name:{class:?},item:{}}}",
                    self.shape_of(&arguments[0])
                )
            }
            _ => "undefined".into(),
        }
    }
}
