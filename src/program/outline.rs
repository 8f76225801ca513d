//! The parts of a program's source, and from them which functions recurse and where probes go.

use super::value::Value;
use crate::named::named;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    Function,
    Loop,
    /// The condition of an `if`.
    Test,
    /// A call of a plain name, as in `solve()`.
    Call,
    /// A call of a member, as in `self.solve()`.
    MemberCall,
    /// Any other mention of a name.
    Use,
}

/// One part of the source. A site's number is its place in the outline.
#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    /// The function or loop that holds it. It always has a lower number.
    pub parent: Option<usize>,
    pub line: u16,
    pub last_line: u16,
    /// The name that is defined or used, a loop's variable, or the text of a test.
    pub name: String,
    /// A method's class, or the source of what a loop runs over.
    pub detail: String,
    pub parameters: Vec<String>,
    /// How many of the parameters have no default.
    pub required: usize,
    /// The functions that a call may start, if the runner has said so. Otherwise its name decides.
    pub targets: Option<Vec<usize>>,
}

named! {
    /// What a runner does at a site.
    Role {
        /// It adds a probe.
        Probe = "probe",
        /// It adds none, but the statements inside this loop get theirs.
        Enter = "enter",
        /// It adds none.
        Skip = "skip",
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ProbePlan {
    /// The role of each site.
    pub roles: Vec<Role>,
    /// The names that the search and its helpers use. The runner records those that are variables.
    pub names: Vec<String>,
    /// The recursive functions that are drawn. Those that call each other are in one group.
    pub searches: Vec<Vec<ProgramFunction>>,
}

/// A function, as the page needs to know it in order to name it or call it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramFunction {
    pub site: usize,
    pub name: String,
    pub line: u16,
    /// Its class, or an empty text.
    pub owner: String,
    pub parameters: Vec<String>,
    pub required: usize,
    /// The parameters without a default of its class's constructor.
    pub owner_parameters: Vec<String>,
    /// Whether it is recursive or leads to a function that is.
    pub searches: bool,
    /// Whether the program's own top-level code leads to it.
    pub is_started: bool,
    /// Whether a function calls it that it does not lead back to.
    pub is_helper: bool,
}

pub struct Outline {
    pub sites: Vec<Site>,
    /// For each site, the functions that a call or a mention there may mean.
    targets: Vec<Vec<usize>>,
    /// For each function, all the functions that it leads to by calls.
    reach: Vec<Vec<usize>>,
}

fn read_site(number: usize, site: &Value) -> Option<Site> {
    let text = |key| site.get(key).map(Value::bare).unwrap_or_default();
    let whole = |key| usize::try_from(site.get(key)?.int()?).ok();
    let line = u16::try_from(whole("line")?).ok()?;
    let parameters = site.get("parameters").and_then(Value::items).unwrap_or_default();
    Some(Site {
        kind: match &*text("kind") {
            "function" => SiteKind::Function,
            "loop" => SiteKind::Loop,
            "test" => SiteKind::Test,
            "call" => SiteKind::Call,
            "member-call" => SiteKind::MemberCall,
            _ => SiteKind::Use,
        },
        parent: whole("parent").filter(|&parent| parent < number),
        line,
        last_line: whole("lastLine").and_then(|it| it.try_into().ok()).unwrap_or(line),
        name: text("name"),
        detail: text("detail"),
        parameters: parameters.iter().map(Value::bare).collect(),
        required: whole("required").unwrap_or(0),
        targets: site.get("targets").and_then(Value::items).map(|targets| {
            targets.iter().filter_map(|it| usize::try_from(it.int()?).ok()).collect()
        }),
    })
}

impl Outline {
    /// Reads the JSON list of sites that a runner gives.
    pub fn parse(json: &str) -> Option<Self> {
        let listed = Value::parse(json)?;
        let sites = listed.items()?.iter().enumerate().map(|(at, site)| read_site(at, site));
        let (targets, reach) = Default::default();
        let mut outline = Self { sites: sites.collect::<Option<_>>()?, targets, reach };
        let (all, functions) = (0..outline.sites.len(), outline.functions());
        outline.targets = all.clone().map(|site| outline.resolve(site, &functions)).collect();
        let edges = outline.edges(false);
        outline.reach = all.map(|site| reached(&edges, site)).collect();
        Some(outline)
    }

    fn functions(&self) -> Vec<usize> {
        (0..self.sites.len()).filter(|&site| self.is(site, SiteKind::Function)).collect()
    }

    pub fn is(&self, site: usize, kind: SiteKind) -> bool {
        self.sites.get(site).is_some_and(|it| it.kind == kind)
    }

    fn ancestors(&self, site: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.sites[site].parent, |&it| self.sites[it].parent)
    }

    /// The function that holds a site.
    pub fn scope(&self, site: usize) -> Option<usize> {
        self.ancestors(site).find(|&it| self.is(it, SiteKind::Function))
    }

    /// The innermost loop that holds a site, within the site's own function.
    pub fn loop_around(&self, site: usize) -> Option<usize> {
        self.sites[site].parent.filter(|&parent| self.is(parent, SiteKind::Loop))
    }

    fn resolve(&self, site: usize, functions: &[usize]) -> Vec<usize> {
        let Site { kind, name, targets, .. } = &self.sites[site];
        if let Some(targets) = targets {
            return targets.iter().copied().filter(|it| functions.contains(it)).collect();
        }
        let is_meant = |&it: &usize| {
            let Site { name: own, detail: owner, .. } = &self.sites[it];
            match kind {
                SiteKind::Call => {
                    own == name && owner.is_empty() || owner == name && is_constructor(own)
                }
                SiteKind::MemberCall => own == name && !owner.is_empty(),
                SiteKind::Use => own == name,
                _ => false,
            }
        };
        let named = Vec::from_iter(functions.iter().copied().filter(is_meant));
        if *kind != SiteKind::Call {
            // A file may hold several solutions whose methods have the same names.
            let class = self.ancestors(site).last().map(|it| &self.sites[it].detail);
            let own = Vec::from_iter(
                named.iter().copied().filter(|&it| Some(&self.sites[it].detail) == class),
            );
            return if own.is_empty() || class.is_some_and(String::is_empty) { named } else { own };
        }
        // A plain name means the definition in the nearest function around it.
        let scopes = self.ancestors(site).map(Some).chain([None]);
        let within =
            |scope| Vec::from_iter(named.iter().copied().filter(|&it| self.scope(it) == scope));
        scopes.map(within).find(|found| !found.is_empty()).unwrap_or(named)
    }

    /// For each site, the functions that its own code calls. The last entry is for the top level.
    fn edges(&self, with_mentions: bool) -> Vec<Vec<usize>> {
        let mut edges = vec![Vec::new(); self.sites.len() + 1];
        for (site, targets) in self.targets.iter().enumerate() {
            if with_mentions || !self.is(site, SiteKind::Use) {
                edges[self.scope(site).unwrap_or(self.sites.len())].extend(targets);
            }
        }
        edges
    }

    fn leads(&self, from: usize, to: usize) -> bool {
        self.reach[from].contains(&to)
    }

    /// Whether two functions are parts of one recursion.
    pub fn recurse_together(&self, one: usize, other: usize) -> bool {
        self.leads(one, other) && self.leads(other, one)
    }

    /// Whether the call at `site` may start one of `functions`.
    fn calls_any(&self, site: usize, functions: &[usize]) -> bool {
        !self.is(site, SiteKind::Use) && self.targets[site].iter().any(|it| functions.contains(it))
    }

    /// Whether one call of a recursive function can make several.
    fn branches(&self, function: usize) -> bool {
        let mut group = self.reach[function].clone();
        group.retain(|&other| self.leads(other, function));
        let is_inside = |&site: &usize| self.scope(site).is_some_and(|it| group.contains(&it));
        let calls = (0..self.sites.len()).filter(|&site| self.calls_any(site, &group));
        let calls = Vec::from_iter(calls.filter(is_inside));
        calls.len() > group.len() || calls.iter().any(|&site| self.loop_around(site).is_some())
    }

    /// The functions to draw. A recursion that branches is preferred to one that does not, and a
    /// recursion that another one uses, such as a recursive safety test, is left out.
    fn searches(&self, entry: Option<usize>) -> Vec<usize> {
        let mut found = self.functions();
        found.retain(|&it| self.leads(it, it));
        let started = reached(&self.edges(true), entry.unwrap_or(self.sites.len()));
        let mut narrow = |keeps: &dyn Fn(usize) -> bool| {
            if found.iter().any(|&it| keeps(it)) {
                found.retain(|&it| keeps(it));
            }
        };
        narrow(&|it| started.contains(&it));
        narrow(&|it| self.branches(it));
        let all = found.clone();
        found.retain(|&it| !all.iter().any(|&user| self.leads(user, it) && !self.leads(it, user)));
        found
    }

    fn describe(&self, site: usize, started: &[usize]) -> ProgramFunction {
        let Site { name, line, detail: owner, parameters, required, .. } = self.sites[site].clone();
        let functions = self.functions();
        let mut all = functions.iter().map(|&it| &self.sites[it]);
        let constructor = all.rfind(|it| it.detail == owner && is_constructor(&it.name));
        let needed = constructor.and_then(|it| it.parameters.get(..it.required));
        ProgramFunction {
            owner_parameters: needed.unwrap_or_default().to_vec(),
            searches: self.reach[site].iter().any(|&it| self.leads(it, it)),
            is_started: started.contains(&site),
            is_helper: functions.iter().any(|&it| self.leads(it, site) && !self.leads(site, it)),
            site,
            name,
            line,
            owner,
            parameters,
            required,
        }
    }

    /// The functions that the top level leads to. A name that it only mentions, as in an export,
    /// does not count.
    fn started(&self) -> Vec<usize> {
        let (mut edges, top) = (self.edges(true), self.sites.len());
        edges[top] = self.edges(false).swap_remove(top);
        reached(&edges, top)
    }

    /// The functions that can be called from outside, with a later definition before an earlier.
    pub fn outermost_functions(&self) -> Vec<ProgramFunction> {
        let started = self.started();
        let outermost = self.functions().into_iter().rev().filter(|&it| self.scope(it).is_none());
        outermost.map(|site| self.describe(site, &started)).collect()
    }

    /// Decides where the probes go, for a run of the function `entry` or else of the top level.
    pub fn plan(&self, entry: Option<usize>) -> ProbePlan {
        let searches = self.searches(entry.filter(|&it| self.is(it, SiteKind::Function)));
        let all = 0..self.sites.len();
        let is_inside = |site| self.scope(site).is_some_and(|it| searches.contains(&it));
        let mut roles = vec![Role::Skip; self.sites.len()];
        let mut choice_loops = Vec::new();
        for site in all.clone().filter(|&site| self.calls_any(site, &searches)) {
            if is_inside(site) {
                roles[site] = Role::Probe;
            }
            choice_loops.extend(self.loop_around(site));
        }
        // A search may have a loop of its own for the last level, which makes no call.
        let is_twin = |one: usize, other: usize| {
            let head = |it: usize| (self.scope(it), &self.sites[it].name, &self.sites[it].detail);
            let has_test = all
                .clone()
                .any(|it| self.is(it, SiteKind::Test) && self.sites[it].parent == Some(one));
            head(one) == head(other)
                && self.loop_around(one).is_none()
                && is_inside(one)
                && has_test
        };
        let mut twins = Vec::from_iter(all.clone().filter(|&it| self.is(it, SiteKind::Loop)));
        twins.retain(|&it| choice_loops.iter().any(|&other| is_twin(it, other)));
        choice_loops.extend(twins);
        for &site in &choice_loops {
            let outer = std::iter::successors(self.loop_around(site), |&it| self.loop_around(it));
            outer.for_each(|it| roles[it] = Role::Enter);
        }
        choice_loops.iter().chain(&searches).for_each(|&site| roles[site] = Role::Probe);
        for site in all.clone().filter(|&site| self.is(site, SiteKind::Test)) {
            if self.sites[site].parent.is_some_and(|parent| roles[parent] == Role::Probe) {
                roles[site] = Role::Probe;
            }
        }

        let is_used = |scope| searches.iter().any(|&search| self.leads(search, scope));
        let uses =
            all.filter(|&it| self.is(it, SiteKind::Use) && self.scope(it).is_some_and(is_used));
        let mut names: Vec<String> = Vec::new();
        for name in uses.map(|site| &self.sites[site].name) {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        let started = self.started();
        let group =
            |first| searches.iter().copied().filter(move |&it| self.recurse_together(first, it));
        let firsts = searches.iter().copied().filter(|&it| group(it).next() == Some(it));
        let groups =
            firsts.map(|first| group(first).map(|it| self.describe(it, &started)).collect());
        ProbePlan { roles, names, searches: groups.collect() }
    }
}

fn is_constructor(name: &str) -> bool {
    matches!(name, "__init__" | "constructor")
}

/// The functions that `edges` lead to from `start`, in one step or more.
fn reached(edges: &[Vec<usize>], start: usize) -> Vec<usize> {
    let (mut found, mut waiting) = (Vec::new(), edges[start].clone());
    while let Some(next) = waiting.pop() {
        if !found.contains(&next) {
            found.push(next);
            waiting.extend(&edges[next]);
        }
    }
    found
}
