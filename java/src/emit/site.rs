//! Lists the sites of a program, from which src/program/outline.rs plans the probes.

use super::Compiler;
use super::probe::Probes;
use crate::syntax::Node;
use crate::table::MethodId;
use serde::Serialize;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub kind: &'static str,
    pub parent: Option<usize>,
    pub line: u32,
    pub last_line: u32,
    pub name: String,
    pub detail: String,
    pub parameters: Vec<String>,
    pub required: usize,
    /// The sites of the functions that a call may start. Overloads make a name too little to go by.
    pub targets: Vec<usize>,
    /// The method that is declared or called here.
    #[serde(skip)]
    pub method: Option<MethodId>,
}

impl Probes<'_> {
    pub fn add(
        &mut self,
        kind: &'static str,
        name: &str,
        (line, last_line): (u32, u32),
        more: Site,
    ) -> usize {
        self.sites.push(Site {
            kind,
            name: name.into(),
            parent: self.position.parent,
            line,
            last_line,
            ..more
        });
        self.sites.len() - 1
    }
}

impl Compiler<'_> {
    pub fn into_sites(mut self) -> Vec<Site> {
        let mut sites = std::mem::take(&mut self.probes.sites);
        let functions = sites.iter().enumerate().filter(|it| it.1.kind == "function");
        let answering = functions.filter_map(|(at, site)| {
            let overridden =
                self.table().overridden_by(site.method?).into_iter().map(|it| it.method);
            Some((at, Vec::from_iter(overridden.chain(site.method))))
        });
        let answering = Vec::from_iter(answering);
        for site in sites.iter_mut().filter(|it| it.kind == "call") {
            let targets = answering
                .iter()
                .filter(|it| site.method.is_some_and(|called| it.1.contains(&called)));
            site.targets = targets.map(|it| it.0).collect();
        }
        sites
    }

    pub(super) fn site_of(&self, method: MethodId) -> Option<usize> {
        self.probes.sites.iter().position(|it| it.kind == "function" && it.method == Some(method))
    }

    /// Translates code that is only looked at, or that only a probe has. It adds no site.
    pub(super) fn without_sites<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        let (plan, count) = (self.probes.plan.take(), self.probes.sites.len());
        let result = emit(self);
        self.probes.sites.truncate(count);
        self.probes.plan = plan;
        result
    }

    pub(super) fn note_use(&mut self, field: &str, line: u32) {
        let Probes { sites, position, plan, .. } = &self.probes;
        let is_noted =
            |it: &Site| it.kind == "use" && it.parent == position.parent && it.name == field;
        if plan.is_some() && !sites.iter().any(is_noted) {
            self.probes.add("use", field, (line, line), Site::default());
        }
    }

    pub(super) fn add_call(&mut self, method: MethodId, lines: (u32, u32)) -> usize {
        let name = self.table().methods[method].name.clone();
        self.probes.add("call", &name, lines, Site { method: Some(method), ..Site::default() })
    }

    pub(super) fn add_loop(&mut self, node: &Node, variable: &str, detail: String) -> usize {
        self.probes.add(
            "loop",
            variable,
            (node.line, node.last_line),
            Site { detail, ..Site::default() },
        )
    }
}
