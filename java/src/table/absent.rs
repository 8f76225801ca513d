//! The names that the JDK has and the library lacks. Using one of them is `unsupported`, whereas
//! using a name that the JDK lacks too is an error in the program.

use super::{Table, Type};

/// Each line has a class and then its absent members. A method or constructor has its number of
/// parameters after a slash. The lines that start with a package have its absent classes, and
/// the line `Packages` has all the packages under `java`.
const ABSENT: &str = include_str!("../../absent.txt");

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    ABSENT.lines().filter_map(|line| line.split_once(": "))
}

fn absent_in(owner: &str) -> impl Iterator<Item = &'static str> {
    lines().filter(move |it| it.0 == owner).flat_map(|it| it.1.split(' '))
}

/// Whether `name` may be a class that a program can use without importing it here, or through one of
/// the `packages` that it imports whole.
pub fn is_absent_class(name: &str, packages: &[String]) -> bool {
    packages.iter().any(|it| absent_in(it).next().is_none())
        || lines().any(|(owner, names)| {
            owner.starts_with(char::is_lowercase) && names.split(' ').any(|it| it == name)
        })
}

pub fn jdk_has_package(name: &str) -> bool {
    absent_in("Packages").any(|it| it == name)
}

/// Whether a class that the library lacks is known to be no class of the JDK either.
pub fn jdk_lacks_class(full_name: &str) -> bool {
    let (package, name) = full_name.rsplit_once('.').unwrap_or_default();
    absent_in(package).next().is_some() && absent_in(package).all(|it| it != name)
}

impl Table {
    /// Whether the JDK gives a type a member of this name that the library lacks. With `count`, it
    /// must be a method that can take so many arguments.
    pub fn has_absent_member(&self, of: &Type, name: &str, count: Option<usize>) -> bool {
        let classes = self.ancestry(of).into_iter().filter_map(|it| it.class());
        let classes = classes.map(|it| &self.classes[it]).filter(|it| it.is_library);
        classes.flat_map(|it| absent_in(&it.name)).any(|member| {
            match (member.split_once('/'), count) {
                (Some((own, arity)), Some(count)) => {
                    own == name && (arity == "*" || arity.parse() == Ok(count))
                }
                (None, None) => member == name,
                _ => false,
            }
        })
    }
}
