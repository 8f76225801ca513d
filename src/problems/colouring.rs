//! Graph colouring: a level is a vertex, and a choice is its colour.

use super::{FromSetup, Rules};
use crate::Error;
use crate::input::{self, Fields, Pairs, Value};
use serde::Serialize;

/// The most vertices. With [`MAX_COLOURS`], a search has fewer than 2^53 steps.
pub const MAX_VERTICES: u8 = 16;
/// The most colours.
pub const MAX_COLOURS: u8 = 8;

/// A graph, and how many colours its vertices may have. Neighbours must differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Colouring {
    /// A whole number from 1 to 16.
    vertices: u8,
    /// Pairs of vertices, from 0. A repeated or reversed edge counts once.
    #[cfg_attr(target_family = "wasm", tsify(type = "readonly (readonly number[])[]"))]
    edges: [VertexSet; MAX_VERTICES as usize],
    /// A whole number from 1 to 8.
    colours: u8,
}

/// A set of vertices, in which bit v stands for vertex v. The edges are held as the set of each
/// vertex's neighbours.
type VertexSet = u16;

/// Why a vertex cannot have a colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ColouringRejection {
    /// An earlier neighbour has it.
    Neighbour {
        /// Every such neighbour, ascending.
        neighbours: Vec<u8>,
    },
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ColouringFacts {
    /// The earlier neighbours of the top call's vertex, ascending.
    pub neighbours: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum ColouringError {
    #[error("vertices must be a whole number from 1 to {most}, not {value}")]
    BadVertices { value: String, most: u8 },
    #[error("colours must be a whole number from 1 to {most}, not {value}")]
    BadColours { value: String, most: u8 },
    #[error("edges has a loop at vertex {vertex}; an edge joins two different vertices")]
    EdgeLoop { vertex: u8 },
    #[error(
        "edges has the unknown vertex {vertex}; vertices are whole numbers from 0 to {}",
        vertices - 1
    )]
    UnknownVertex { vertex: String, vertices: u8 },
}

fn bad_vertices(value: String) -> Error {
    ColouringError::BadVertices { value, most: MAX_VERTICES }.into()
}

fn bad_colours(value: String) -> Error {
    ColouringError::BadColours { value, most: MAX_COLOURS }.into()
}

fn unknown_vertex(vertex: String, vertices: u8) -> Error {
    ColouringError::UnknownVertex { vertex, vertices }.into()
}

impl Colouring {
    /// Vertices count from 0. A loop is refused, and a repeated or reversed edge counts once.
    pub fn new(vertices: u8, edges: &[[u8; 2]], colours: u8) -> Result<Self, Error> {
        if !(1..=MAX_VERTICES).contains(&vertices) {
            return Err(bad_vertices(vertices.to_string()));
        }
        if !(1..=MAX_COLOURS).contains(&colours) {
            return Err(bad_colours(colours.to_string()));
        }
        let mut graph = Self { vertices, edges: Default::default(), colours };
        for &[one, other] in edges {
            if let Some(vertex) = [one, other].into_iter().find(|&vertex| vertex >= vertices) {
                return Err(unknown_vertex(vertex.to_string(), vertices));
            }
            if one == other {
                return Err(ColouringError::EdgeLoop { vertex: one }.into());
            }
            graph.edges[usize::from(one)] |= 1 << other;
            graph.edges[usize::from(other)] |= 1 << one;
        }
        Ok(graph)
    }

    /// The coloured neighbours of the next vertex, each with its colour.
    fn earlier_neighbours(&self, chosen: &[u8]) -> impl Iterator<Item = (u8, u8)> {
        let neighbours = self.edges.get(chosen.len()).copied().unwrap_or_default();
        (0..).zip(chosen.iter().copied()).filter(move |(vertex, _)| neighbours >> vertex & 1 == 1)
    }
}

impl FromSetup for Colouring {
    const KEYS: &[&str] = &["vertices", "edges", "colours"];

    fn read<V: Value>(fields: &Fields<V>) -> Result<Self, V::Error> {
        let vertices = fields.required("vertices")?;
        let vertices = input::size("vertices", &vertices, MAX_VERTICES, bad_vertices)?;
        let colours =
            input::size("colours", &fields.required("colours")?, MAX_COLOURS, bad_colours)?;
        let vertex = |end: V| {
            input::below(&end, vertices).ok_or_else(|| unknown_vertex(end.show(), vertices))
        };
        let edge = |[one, other]: [V; 2]| Ok([vertex(one)?, vertex(other)?]);
        let edges = input::pairs("edges", &fields.required("edges")?, Pairs::Edges, edge)?;
        Ok(Self::new(vertices, &edges, colours)?)
    }
}

impl Rules for Colouring {
    type Value = u8;
    type Rejection = ColouringRejection;
    type Facts = ColouringFacts;

    fn levels(&self) -> u8 {
        self.vertices
    }

    fn choices(&self) -> Vec<u8> {
        (0..self.colours).collect()
    }

    fn is_safe(&self, chosen: &[u8], choice: u8) -> bool {
        self.earlier_neighbours(chosen).all(|(_, colour)| colour != choice)
    }

    fn rejection(&self, chosen: &[u8], choice: u8) -> Option<ColouringRejection> {
        let alike = self.earlier_neighbours(chosen).filter(|&(_, colour)| colour == choice);
        let neighbours: Vec<u8> = alike.map(|(vertex, _)| vertex).collect();
        (!neighbours.is_empty()).then_some(ColouringRejection::Neighbour { neighbours })
    }

    fn values(&self, chosen: &[u8]) -> Vec<u8> {
        chosen.to_vec()
    }

    fn facts(&self, chosen: &[u8]) -> ColouringFacts {
        ColouringFacts { neighbours: self.earlier_neighbours(chosen).map(|(v, _)| v).collect() }
    }

    /// The rest of the search depends only on which uncoloured vertices each colour is barred from.
    /// Renaming the colours changes no count, so those sets are sorted.
    fn write_key(&self, chosen: &[u8], key: &mut Vec<u8>) {
        let mut barred: [VertexSet; MAX_COLOURS as usize] = Default::default();
        for (neighbours, &colour) in self.edges.iter().zip(chosen) {
            barred[usize::from(colour)] |= neighbours.unbounded_shr(chosen.len() as u32);
        }
        barred.sort_unstable();
        key.push(chosen.len() as u8);
        key.extend(barred.map(VertexSet::to_le_bytes).as_flattened());
    }
}
