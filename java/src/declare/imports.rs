//! The imports of a source.

use super::Declarations;
use crate::refusal::{Checked, require};
use crate::syntax::Node;
use crate::table::{ClassId, jdk_has_package, jdk_lacks_class};

#[derive(Default)]
pub struct Imports {
    pub classes: Vec<String>,
    /// The packages and classes that are imported with `.*`, without that ending.
    pub packages: Vec<String>,
    /// The static imports, each of which may end with `.*`.
    pub members: Vec<String>,
    /// Whether the source must import the classes that it uses.
    are_required: bool,
}

impl Imports {
    pub fn add(&mut self, node: &Node) {
        let (name, is_whole) = (node.first_part().dotted(), node.has("asterisk"));
        match (node.has("static"), is_whole) {
            (true, true) => self.members.push(name + ".*"),
            (true, false) => self.members.push(name),
            (false, true) => self.packages.push(name),
            (false, false) => self.classes.push(name),
        }
    }
}

impl Declarations<'_> {
    /// Refuses a misspelt import, and decides whether the source may leave imports out. LeetCode adds
    /// them to a solution, and a fragment has none. A whole program has a `main` and a head of its own.
    pub(super) fn check_imports(&mut self) -> Checked<()> {
        let root = &self.source.root;
        for node in root.parts().filter(|it| it.kind == "import_declaration" && !it.has("static")) {
            let (name, is_whole) = (node.first_part().dotted(), node.has("asterisk"));
            let package =
                if is_whole { &name } else { name.rsplit_once('.').map_or("", |it| it.0) };
            let is_checked = package.starts_with("java.") && !package.contains(char::is_uppercase);
            require(!is_checked || jdk_has_package(package), node.line, || {
                format!("package {package} does not exist")
            })?;
            let exists =
                is_whole || self.qualified_class(&name).is_some() || !jdk_lacks_class(&name);
            require(exists, node.line, || format!("cannot find symbol: class {name}"))?;
        }
        let has_head = root.has("package_declaration") || root.has("import_declaration");
        let has_main =
            root.contains(&|it| it.kind == "method_declaration" && it.get("name").text == "main");
        let is_solution =
            self.classes.keys().any(|&it| self.table.classes[it].name.starts_with("Solution"));
        self.imports.are_required = has_head && has_main && !is_solution;
        Ok(())
    }

    /// Whether a class of the library may be named without an import of its own.
    pub(super) fn is_at_hand(&self, class: ClassId) -> bool {
        let package = self.table.classes[class].full_name.rsplit_once('.').map_or("", |it| it.0);
        !self.imports.are_required
            || package == "java.lang"
            || self.imports.packages.iter().any(|it| it == package)
    }
}
