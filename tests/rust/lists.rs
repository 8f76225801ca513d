//! The reader of graphs and lists of items: its cases, and seeded properties.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use queenstep::internals::lists::{
    GraphReading, Items, ListError, is_name, read_graph, read_items,
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn cases(key: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../fixtures/lists.json")).unwrap();
    all[key].as_array().unwrap().clone()
}

fn read(problem: &str, text: &str, vertices: &str) -> Value {
    match problem {
        "colouring" => json!(read_graph(text, vertices, 0)),
        _ => json!(read_items(text, problem == "permutations")),
    }
}

type EdgeSet = BTreeSet<(usize, usize)>;

fn edge_set(edges: impl IntoIterator<Item = (usize, usize)>) -> EdgeSet {
    edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect()
}

#[test]
fn the_specified_cases_are_read() {
    for case in cases("specified") {
        let result = read(case["problem"].as_str().unwrap(), case["text"].as_str().unwrap(), "");
        let readings = result["readings"].as_array().unwrap();
        assert_eq!(readings.len(), if case["asks"].is_null() { 1 } else { 2 }, "{case}: {result}");
        if case["asks"].is_null() {
            for key in ["names", "items", "target"] {
                assert_eq!(readings[0][key], case[key], "{case}");
            }
            let edges = |it: &Value| {
                serde_json::from_value::<Vec<_>>(it["edges"].clone()).ok().map(edge_set)
            };
            assert_eq!(edges(&readings[0]), edges(&case), "{case}");
        }
    }
}

/// A reading on one line, as the fixture has it.
fn summary(reading: &Value) -> String {
    let word = |it: &Value| it.as_str().map_or(it.to_string(), String::from);
    let list = |key: &str| reading[key].as_array().cloned().unwrap_or_default();
    let name = |at: &Value| word(&reading["names"][at.as_u64().unwrap() as usize]);
    let mut out = format!("{}:", word(&reading["form"]));
    out += &format!(
        " {}",
        [list("names"), list("items")].concat().iter().map(word).collect::<Vec<_>>().join("|")
    );
    out.extend(list("edges").iter().map(|it| format!(" {}~{}", name(&it[0]), name(&it[1]))));
    for key in ["colours", "start", "target"] {
        out.extend(reading.get(key).map(|it| format!(" {key}={it}")));
    }
    out.extend(list("notes").iter().map(|it| format!(" ({})", word(&it["code"]))));
    out
}

#[test]
fn each_kind_is_read_asked_about_or_refused() {
    let mut faults = Vec::new();
    for problem in ["colouring", "subset-sum", "permutations"] {
        for case in cases(problem) {
            let (text, vertices) = (case["text"].as_str().unwrap(), case["vertices"].as_str());
            let result = read(problem, text, vertices.unwrap_or(""));
            let readings: Vec<_> =
                result["readings"].as_array().unwrap().iter().map(summary).collect();
            if result["error"]["code"] != case["error"]
                || json!(readings) != *case.get("readings").unwrap_or(&json!([]))
            {
                faults.push(format!("{case}\n  gives {readings:?} {}", result["error"]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The summary of a reading without its form and notes, and with its edges in order.
fn meaning(reading: &Value) -> String {
    let mut bare = reading.clone();
    let edges = serde_json::from_value::<Vec<_>>(reading["edges"].clone()).ok().map(edge_set);
    (bare["form"], bare["notes"], bare["edges"]) = (json!(""), json!([]), json!(edges));
    summary(&bare)[2..].into()
}

#[test]
fn a_text_is_read_as_its_writer_means_it() {
    let mut faults = Vec::new();
    for case in cases("meanings") {
        let result = read(case["problem"].as_str().unwrap(), case["text"].as_str().unwrap(), "");
        let found: Vec<_> = result["readings"].as_array().unwrap().iter().map(meaning).collect();
        let quote =
            result["error"].get("text").unwrap_or(&result["readings"][0]["notes"][0]["text"]);
        if json!(found) != case["means"]
            || case.get("error").is_some_and(|it| *it != result["error"]["code"])
            || case.get("quotes").is_some_and(|it| it != quote)
        {
            faults.push(format!("{}\n  gives {found:?} {} {quote}", case["text"], result["error"]));
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_base_numbers_only_vertices_that_have_no_numbers() {
    let names = |text, vertices| read_graph(text, vertices, 1).readings[0].names.join(" ");
    assert_eq!(names("011\n100\n100", ""), "1 2 3");
    assert_eq!(names("", "2"), "1 2");
    assert_eq!(names("0-1, 1-2", ""), "0 1 2");
    assert_eq!(names("[[1,2],[0],[0]]", ""), "0 1 2");
}

#[test]
fn a_name_is_safe_in_a_link_a_listing_and_latex() {
    for name in
        ["A", "007", "New South Wales", "e\u{301}", "α", "北京", "हिन्दी", "St. John's", "a_b-c"]
    {
        assert!(is_name(name), "{name}");
    }
    for name in ["", " A", "A ", "A  B", "-", "Ａ", &"a".repeat(25)] {
        assert!(!is_name(name), "{name}");
    }
    assert!(",;&#=%+\"\\$<>{}\n\t\0".chars().all(|it| !is_name(&format!("a{it}b"))));
}

#[test]
fn a_long_text_is_refused_and_one_at_the_limit_is_read() {
    assert_eq!(
        read_graph(&"0".repeat(20_001), "", 0).error,
        Some(ListError::TooLong { most: 20_000 })
    );
    // benches/crate.rs times these texts, each of which could make a reader go back again and again.
    let fragments = include_str!("../fixtures/list-fragments.json");
    for fragment in serde_json::from_str::<Vec<String>>(fragments).unwrap() {
        let text = fragment.repeat(20_000 / fragment.chars().count());
        for error in [
            read_graph(&text, &text, 0).error,
            read_graph(&text, "", 0).error,
            read_items(&text, true).error,
            read_items(&text, false).error,
        ] {
            assert_ne!(error, Some(ListError::TooLong { most: 20_000 }), "{fragment}");
        }
    }
}

#[test]
fn deep_brackets_are_refused() {
    for depth in [9_000, 100_000] {
        for (open, close) in [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">")] {
            let text = format!("{}1,2{}", open.repeat(depth), close.repeat(depth));
            assert!(read_graph(&text, "", 0).error.is_some());
            assert!(read_graph("1-2", &text, 0).error.is_some());
            assert!(read_items(&text, true).error.is_some());
        }
    }
}

#[derive(Clone, Debug)]
struct Graph {
    names: Vec<String>,
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn joins(&self, a: usize, b: usize) -> bool {
        self.edges.contains(&(a, b)) || self.edges.contains(&(b, a))
    }

    fn is(&self, reading: &GraphReading) -> bool {
        let index = |name| self.names.iter().position(|it| it == name);
        let places: Option<Vec<usize>> = reading.names.iter().map(index).collect();
        places.filter(|it| it.len() == self.names.len()).is_some_and(|places| {
            edge_set(reading.edges.iter().map(|&(a, b)| (places[a], places[b])))
                == edge_set(self.edges.clone())
        })
    }

    /// The edges, each written by putting its ends in place of `@` and `%`.
    fn pairs(&self, pattern: &str, between: &str) -> String {
        let write = |&(a, b): &(usize, usize)| {
            pattern.replace('@', &self.names[a]).replace('%', &self.names[b])
        };
        self.edges.iter().map(write).collect::<Vec<_>>().join(between)
    }

    /// A row for each vertex, written by putting its name in place of `@` and its cells of `%`.
    fn rows(
        &self,
        pattern: &str,
        between: &str,
        cell: impl Fn(bool, &str) -> Option<String>,
    ) -> String {
        let all = 0..self.names.len();
        let row = |a: usize| {
            let cells: Vec<_> =
                all.clone().filter_map(|b| cell(self.joins(a, b), &self.names[b])).collect();
            pattern.replace('@', &self.names[a]).replace('%', &cells.join(between))
        };
        all.clone().map(row).collect()
    }

    fn notations(&self) -> Vec<String> {
        let matrix =
            |pattern, between| self.rows(pattern, between, |is, _| Some(u8::from(is).to_string()));
        let lists =
            |pattern, between| self.rows(pattern, between, |is, name| is.then(|| name.into()));
        let (n, m, names) =
            (self.names.len(), self.edges.len(), |between| self.names.join(between));
        let mut out = vec![
            self.pairs("@-%", ", "),
            self.pairs("@ -- %", "\n"),
            self.pairs("@ -> %", "; "),
            self.pairs("(@, %)", ", "),
            self.pairs("@,%", "\n"),
            self.pairs("@\t%", "\n"),
            self.pairs("g.addEdge(\"@\", \"%\");", "\n"),
            format!("{n} {m}\n{}", self.pairs("@,%", "\n")),
            format!("Source;Target\n{}", self.pairs("\"@\";\"%\"", "\n")),
            format!("| From | To |\n|---|---|\n{}", self.pairs("| @ | % |", "\n")),
            format!("n = {n}, edges = [{}]", self.pairs("['@', '%']", ", ")),
            format!("graph G {{\n{}\n}}", self.pairs("\"@\" -- \"%\";", "\n")),
            format!(
                "G = (V, E), $V = \\{{{}\\}}$, $E = \\{{{}\\}}$",
                names(", "),
                self.pairs("(@, %)", ", ")
            ),
            format!("2. Colour the graph {} using 3 colours. [6]", self.pairs("@-%", ", ")),
            format!(",{}\n{}", names(","), matrix("@,%\n", ",")),
            format!("{}\n{}", names("\t"), matrix("%\n", "\t")),
            matrix("@: %\n", " "),
            lists("@: %\n", ", "),
            lists("@ -> %\n", " -> "),
            lists("@ -> %\n", ", "),
            lists("@ is adjacent to %.\n", " and "),
            format!("graph = {{\n{}}}", lists("'@': ['%'],\n", "', '")),
        ];
        if self.names.iter().all(|it| !it.contains(' ')) {
            out.extend([
                self.pairs("@-%", " "),
                self.pairs("@ %", "\n"),
                format!("{n} {m}\n{}", self.pairs("@ %", "\n")),
            ]);
        }
        if self.names[0] == "0" {
            out.extend([
                matrix("%\n", " "),
                matrix("%\n", ""),
                format!("int g[][] = {{{}}};", matrix("{%},", ",")),
            ]);
            out.push(format!("[{}]", lists("[%],", ",")));
        }
        out
    }
}

/// Connected graphs, since a list of edges cannot show a lone vertex.
fn graphs() -> impl Strategy<Value = Graph> {
    let names = select(vec![
        "0,1,2,3,4,5,6,7,8,9,10,11",
        "1,2,3,4,5,6,7,8,9,10,11,12",
        "A,B,C,D,E,F,G,H,I,J,K,V",
        "a,b,c,d,e,n,m,k,u,v,s,t",
        "v1,v2,v3,v4,v5,v6,v7,v8,v9,v10,v11,v12",
        "WA,NT,SA,Q,NSW,V,T,ACT,NZ,PNG,FJ,TO",
        "Zürich,New York,Oslo,São Paulo,Αθήνα,Rome,Long Beach,Isle of Man,Bonn,Nice,Lyon,Bath",
        "北京,上海,广州,天津,重庆,成都,武汉,西安,南京,杭州,苏州,长沙",
    ]);
    (names, 3..=12usize).prop_flat_map(|(names, n)| {
        let all: Vec<_> = (0..n).flat_map(|a| (0..a).map(move |b| (b, a))).collect();
        let tree: Vec<_> = (1..n).map(|a| (0..a).prop_map(move |b| (a, b))).collect();
        let edges = (tree, subsequence(all, 0..=n)).prop_map(|(tree, more)| {
            let more = more.into_iter().filter(|&(a, b)| !tree.contains(&(b, a)));
            tree.iter().copied().chain(more).collect::<Vec<_>>()
        });
        let names: Vec<String> = names.split(',').take(n).map(String::from).collect();
        edges.prop_shuffle().prop_map(move |edges| Graph { names: names.clone(), edges })
    })
}

fn with_noise(text: &str, noise: u8) -> String {
    let changes = [
        ("\n", "\n\n"),
        ("\n", " \r\n"),
        (" ", "\u{a0}"),
        (",", "，"),
        ("-", "–"),
        ("'", "’"),
        (":", "："),
    ];
    let chosen = changes.iter().enumerate().filter(|(bit, _)| noise >> bit & 1 == 1);
    let start = if noise > 127 { "\u{feff}" } else { "" };
    chosen.fold(format!("{start}{text}"), |text, (_, (from, to))| text.replace(from, to))
}

fn names() -> impl Strategy<Value = Vec<String>> {
    let known = select(vec![
        "V", "E", "and", "edges", "int", "true", "null", "0", "1", "01", "AB", "A", "B", "1.5",
        "A-B", "图的", "addEdge", "n",
    ]);
    let name = prop_oneof![known.prop_map(String::from), "[a-cA1 _.'éα中-]{1,6}", "\\PC{1,2}"];
    prop::collection::btree_set(name, 1..16)
        .prop_map(|names| names.into_iter().filter(|it| is_name(it)).collect::<Vec<_>>())
        .prop_filter("a graph has a vertex", |it| !it.is_empty())
        .prop_shuffle()
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_graph_is_among_the_readings_of_each_notation(graph in graphs(), noise: u8) {
        for text in graph.notations() {
            let result = read_graph(&with_noise(&text, noise), "", 0);
            prop_assert!(result.readings.iter().any(|it| graph.is(it)), "{text}\n{result:?}");
        }
    }

    #[test]
    fn the_page_s_sets_read_back_exactly(names in names(), ends in prop::collection::vec((0..16usize, 0..16usize), 0..9)) {
        let mut seen = BTreeSet::new();
        let edges: Vec<_> = ends.iter().map(|(a, b)| (a % names.len(), b % names.len()))
            .filter(|&(a, b)| a != b && seen.insert((a.min(b), a.max(b)))).collect();
        let quote = |it: &String| if it.chars().all(char::is_alphanumeric) { it.clone() } else { format!("\"{it}\"") };
        let quoted = Graph { names: names.iter().map(quote).collect(), edges };
        let text = format!("V = {{{}}}\nE = {{{}}}", quoted.names.join(", "), quoted.pairs("(@, %)", ", "));
        let result = read_graph(&text, "", 0);
        let found: Vec<_> = result.readings.iter().map(|it| (&it.names, &it.edges)).collect();
        prop_assert_eq!(found, [(&names, &quoted.edges)], "{}\n{:?}", text, result.error);
    }

    #[test]
    fn items_are_among_the_readings_of_each_notation(items in prop::collection::vec(1..100i64, 2..9), target in 0..500i64, noise: u8) {
        let list = |between| items.iter().map(i64::to_string).collect::<Vec<_>>().join(between);
        let n = items.len();
        for text in [
            format!("{} → {target}", list(", ")),
            format!("S = {{{}}}, d = {target}", list(",")),
            format!("n = {n}, M = {target} and w[1:{n}] = ({})", list(", ")),
            format!("{n} {target}\n{}", list(" ")),
            format!("{n}\n{}\n{target}", list(" ")),
            format!("Weight\n{}\nTarget: {target}", list("\n")),
            format!("int set[] = {{{}}}; // the items\nint sum = {target};", list(", ")),
            format!("Q4. Find the subsets of {} whose sum is {target}. (5 marks)", list(", ")),
        ] {
            let result = read_items(&with_noise(&text, noise), false);
            let right = (&Items::Numbers(items.clone()), Some(target));
            prop_assert!(result.readings.iter().any(|it| (&it.items, it.target) == right), "{text}\n{result:?}");
        }
    }

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(select(PIECES.split('~').collect::<Vec<_>>()), 0..14)) {
        for (start, between) in (0..pieces.len()).flat_map(|it| [(it, ""), (it, " ")]) {
            let text = pieces[start..].join(between);
            for result in [read("colouring", &text, ""), read("colouring", "A-B", &text), read("subset-sum", &text, ""), read("permutations", &text, "")] {
                prop_assert_eq!(result["readings"] == json!([]), result.get("error").is_some());
            }
        }
    }
}

const PIECES: &str = "0~1~2~3~0 1~4294967295~A~B~AB~é~中~V~E~n~m~-~->~<-~:~=~,~;~|~\t~\n~\n~ ~(~)~[~]~{~}~[]~(0,1)~\"~'~\"\"~\",\"~\
    .~\\~_~#~/*~<~>~..~…~∞~e1~to~G~∅~edges~vertices~graph~and~of~the~is adjacent to~starting at~colours~target~weight~from,to~int~addEdge~目标~从~出发";
