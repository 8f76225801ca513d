//! The syntax tree, as tree-sitter's Java grammar gives it.

use crate::leniency::{check, regrouped};
use crate::refusal::{Checked, invalid, unsupported};

/// Deeper nesting is refused, so that no program can overflow the stack.
const MAX_DEPTH: usize = 300;
const MAX_QUOTED: usize = 80;

/// A node as the page lists it, before its children: its kind, its field, its start and end in
/// UTF-16 units, its first and last line, whether it is missing, and the number of its children.
pub type ListedNode = (String, String, usize, usize, u32, u32, bool, usize);

#[derive(Debug, Default)]
pub struct Node {
    pub kind: String,
    /// The name of its place in its parent, such as `body`.
    pub field: String,
    /// The source of a token or a literal. It is empty for other nodes.
    pub text: String,
    pub start: usize,
    pub end: usize,
    pub line: u32,
    pub last_line: u32,
    pub children: Vec<Node>,
}

/// Stands for a child that a node lacks, so that a lookup needs no test at each step.
static ABSENT: Node = Node {
    kind: String::new(),
    field: String::new(),
    text: String::new(),
    start: 0,
    end: 0,
    line: 0,
    last_line: 0,
    children: Vec::new(),
};

impl Node {
    pub fn optional(&self, field: &str) -> Option<&Node> {
        self.children.iter().find(|it| it.field == field)
    }

    pub fn get(&self, field: &str) -> &Node {
        self.optional(field).unwrap_or(&ABSENT)
    }

    pub fn all(&self, field: &'static str) -> impl Iterator<Item = &Node> {
        self.children.iter().filter(move |it| it.field == field)
    }

    pub fn of_kind(&self, kind: &str) -> &Node {
        self.children.iter().find(|it| it.kind == kind).unwrap_or(&ABSENT)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.of_kind(kind).exists()
    }

    pub fn exists(&self) -> bool {
        !self.kind.is_empty()
    }

    /// The children that are not punctuation or keywords.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = &Node> {
        let is_value = |it: &Node| ["this", "super", "true", "false"].contains(&&*it.kind);
        self.children.iter().filter(move |it| it.kind != it.text || is_value(it) || it.is_name())
    }

    pub fn first_part(&self) -> &Node {
        self.parts().next().unwrap_or(&ABSENT)
    }

    pub fn last_part(&self) -> &Node {
        self.parts().next_back().unwrap_or(&ABSENT)
    }

    fn is_name(&self) -> bool {
        self.kind.ends_with("identifier")
    }

    pub fn has_modifier(&self, word: &str) -> bool {
        self.of_kind("modifiers").has(word)
    }

    pub fn without_parentheses(&self) -> &Node {
        match &*self.kind {
            "parenthesized_expression" => self.first_part().without_parentheses(),
            _ => self,
        }
    }

    /// Whether `test` holds for this node or for one below it.
    pub fn contains(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        test(self) || self.children.iter().any(|it| it.contains(test))
    }

    /// The tokens of a name such as `java.util.List`, with nothing between them.
    pub fn dotted(&self) -> String {
        self.children.iter().fold(self.text.clone(), |text, it| text + &it.dotted())
    }
}

pub struct Source {
    units: Vec<u16>,
    pub root: Node,
}

impl Source {
    /// Builds the tree, or reports its first syntax error.
    pub fn read(text: &str, nodes: Vec<ListedNode>) -> Checked<Self> {
        let units = Vec::from_iter(text.encode_utf16());
        let mut source = Self { units, root: Node::default() };
        source.check_syntax(&nodes)?;
        source.root = source.build(&mut nodes.into_iter(), 0)?;
        Ok(source)
    }

    fn slice(&self, start: usize, end: usize) -> String {
        String::from_utf16_lossy(self.units.get(start..end).unwrap_or_default())
    }

    /// The source between two positions, on one line and cut short if it is long.
    pub fn quote_range(&self, start: usize, end: usize) -> String {
        let words = Vec::from_iter(self.slice(start, end).split_whitespace().map(String::from));
        let text = words.join(" ");
        match text.char_indices().nth(MAX_QUOTED) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text,
        }
    }

    pub fn quote(&self, node: &Node) -> String {
        self.quote_range(node.start, node.end)
    }

    fn check_syntax(&self, nodes: &[ListedNode]) -> Checked<()> {
        let count = |brace: &str| nodes.iter().filter(|it| it.0 == brace && !it.6).count();
        // An error node may enclose a smaller one, which is nearer to the fault.
        let mut faults = nodes.iter().filter(|it| it.0 == "ERROR" || it.6).peekable();
        let Some(mut fault) = faults.next() else { return Ok(()) };
        while let Some(inner) = faults.next_if(|it| it.2 < fault.3) {
            fault = inner;
        }
        let (kind, _, start, end, line, last_line, is_missing, _) = fault;
        if count("{") > count("}") && (kind == "}" || last_line > line) {
            let last = self.slice(0, self.units.len()).trim_end().lines().count();
            return invalid(last as u32, "reached end of file while parsing");
        }
        match self.quote_range(*start, *end) {
            _ if *is_missing && kind.len() < 3 => invalid(*line, format!("'{kind}' expected")),
            _ if *is_missing => invalid(*line, "illegal start of expression"),
            text if text.chars().count() == 1 && !text.is_ascii() => {
                let code = text.encode_utf16().next().unwrap_or_default();
                invalid(
                    *line,
                    format!("illegal character: '{text}' (\\u{code:04x}), which is not ASCII"),
                )
            }
            text if text.contains("\\u") => unsupported(*line, "\\u"),
            text if last_line > line => invalid(*line, format!("syntax error from: {text}")),
            text => invalid(*line, format!("syntax error at: {text}")),
        }
    }

    fn build(&self, nodes: &mut impl Iterator<Item = ListedNode>, depth: usize) -> Checked<Node> {
        let (kind, field, start, end, line, last_line, _, count) = nodes.next().unwrap_or_default();
        if depth > MAX_DEPTH {
            return unsupported(line, self.quote_range(start, end));
        }
        let mut children = Vec::new();
        for _ in 0..count {
            let child = self.build(nodes, depth + 1)?;
            let is_override = child.kind == "marker_annotation" && child.dotted() == "@Override";
            if is_override
                || !child.kind.ends_with("comment") && !child.kind.ends_with("annotation")
            {
                children.push(child);
            }
        }
        let is_token = count == 0 || kind == "string_literal";
        let text = if is_token { self.slice(start, end) } else { String::new() };
        let node = Node { kind, field, text, start, end, line, last_line, children };
        check(&node)?;
        Ok(regrouped(node))
    }
}
