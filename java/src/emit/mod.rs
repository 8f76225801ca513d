//! Checks each body and writes it as JavaScript, in one pass.
//!
//! In the script, `$` is the runtime and `P` is the recorder. A `long` is a `BigInt`, a `boolean` is
//! a boolean, and the other primitive types are numbers. Strings and boxes are objects, so that `==`
//! compares them as Java does. A local variable has its name after an underscore.

mod assignment;
mod call;
mod class;
mod conversion;
mod creation;
mod entry;
mod exception;
mod expression;
mod flow;
mod lambda;
mod loops;
mod method;
mod operator;
mod overload;
mod probe;
mod scope;
mod site;
mod statement;
mod switch;
mod variable;

pub use probe::Plan;
pub use site::Site;

use crate::constant::Constant;
use crate::declare::Declarations;
use crate::inference::Inference;
use crate::refusal::{Checked, invalid, unsupported};
use crate::script::{joined, quoted};
use crate::syntax::{Node, Source};
use crate::table::{ClassId, Table, Type};
use flow::Flow;

/// A translated expression. Its code can be an operand without further parentheses.
#[derive(Clone)]
struct Value {
    code: String,
    of: Type,
    constant: Option<Constant>,
    /// For a concatenation, the code of its JavaScript string, so that a longer one needs no object
    /// for this part.
    text: Option<String>,
    /// For a condition that assigns variables, the flows that follow when it is true and false.
    outcomes: Option<Box<[Flow; 2]>>,
}

impl Value {
    fn new(code: impl Into<String>, of: Type) -> Self {
        Self { code: code.into(), of, constant: None, text: None, outcomes: None }
    }
}

/// An expression whose translation may have to wait for the type that is expected of it.
enum Operand<'a> {
    Value(Value),
    /// A lambda, a method reference, or a `?:` that may choose one.
    Function(&'a Node),
    /// A generic call that has such an argument, as `Comparator.comparing(a -> a.size())` has.
    Call(Box<call::Call<'a>>),
}

pub struct Compiler<'a> {
    declared: Declarations<'a>,
    inference: Inference,
    probes: probe::Probes<'a>,
    /// The classes around the code that is being translated, the innermost last.
    contexts: Vec<scope::Context>,
    locals: Vec<scope::Local>,
    /// How many locals have been declared, which gives each a number of its own.
    local_count: usize,
    function: scope::Function,
    flow: Flow,
    /// The code of each class.
    definitions: Vec<(ClassId, String)>,
    literals: Vec<Vec<u16>>,
}

impl<'a> Compiler<'a> {
    /// The library has no `plan`, and gets no probes.
    pub fn new(source: &'a Source, table: &'a mut Table, plan: Option<&'a Plan>) -> Self {
        Self {
            declared: Declarations::new(source, table, plan.is_none()),
            inference: Inference::default(),
            probes: probe::Probes::new(plan),
            contexts: Vec::new(),
            locals: Vec::new(),
            local_count: 0,
            function: scope::Function::default(),
            flow: Flow::start(),
            definitions: Vec::new(),
            literals: Vec::new(),
        }
    }

    /// Translates the whole source.
    pub fn program(&mut self) -> Checked<String> {
        let outermost = self.declared.declare_all()?;
        self.define_classes(&outermost)?;
        // In JavaScript a class must be defined before its subclasses.
        let mut definitions = std::mem::take(&mut self.definitions);
        definitions
            .sort_by_cached_key(|it| self.table().ancestry(&self.table().own_type(it.0)).len());
        let mut script = String::from_iter(definitions.into_iter().map(|it| it.1));
        let exports = if self.declared.is_library { self.bridge() } else { self.entries() };
        if self.declared.is_library {
            script += &format!("$.connect({exports});");
        }
        let literals = self.literals.iter().enumerate();
        let literals = literals.map(|(at, it)| {
            format!("{}=$.literal({})", self.literal_name(at), quoted(it.iter().copied()))
        });
        if !self.literals.is_empty() {
            script += &format!("const {};", joined(literals));
        }
        Ok(if self.declared.is_library { script } else { format!("{script}return {exports};") })
    }

    fn literal_name(&self, at: usize) -> String {
        format!("{}{at}", if self.declared.is_library { "L" } else { "S" })
    }

    fn table(&self) -> &Table {
        self.declared.table
    }

    fn class(&self) -> ClassId {
        self.contexts.last().expect("all code is inside a class").class
    }

    fn type_of(&self, node: &Node) -> Checked<Type> {
        self.declared.type_of(node, self.class())
    }

    fn is_subtype(&mut self, one: &Type, other: &Type) -> bool {
        self.inference.is_subtype(self.declared.table, one, other)
    }

    fn settled(&mut self, of: &Type) -> Type {
        self.inference.settled(self.declared.table, of)
    }

    fn written(&self, of: &Type) -> String {
        self.table().written(&self.inference.known(of))
    }

    fn unsupported<T>(&self, node: &Node) -> Checked<T> {
        unsupported(node.line, self.declared.source.quote(node))
    }

    /// Refuses an expression because of the types `found`. Wildcards, type variables and inference
    /// are simpler here than in javac, so a mismatch that involves them proves nothing.
    fn mismatch<T>(&self, node: &Node, found: &[Type], error: String) -> Checked<T> {
        let is_simplified =
            |it: &Type| matches!(it, Type::Variable(_) | Type::Extends(_) | Type::Super(_));
        let is_doubtful =
            found.iter().any(|it| self.inference.known(it).find(&is_simplified).is_some());
        if (is_doubtful || self.inference.has_guessed) && !self.declared.is_library {
            return self.unsupported(node);
        }
        invalid(node.line, error)
    }
}
