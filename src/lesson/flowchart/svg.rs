//! Lays the flowchart out in SVG: the spine on the left, and each "yes" beside its decision.

use super::{Shape, branch, label_lines};
use crate::lesson::algorithm::{Algorithm, Step};
use crate::text::escape_markup;

const WIDTH: i32 = 730;
/// The middles of the three columns, and the line that leads back up to the top of the loop.
const SPINE: i32 = 150;
const BRANCH: i32 = 462;
const STOP: i32 = 660;
const RAIL: i32 = 718;
/// The length of an arrow on the spine.
const GAP: i32 = 28;
const STROKE: &str = r#"stroke="black" stroke-width="1.5""#;
const LINE_HEIGHT: i32 = 21;
/// The characters that fit across a shape.
const LABEL_WIDTH: usize = 23;

/// A step, and where its middle is.
#[derive(Clone, Copy)]
struct Node {
    step: Step,
    x: i32,
    y: i32,
    half_width: i32,
    half_height: i32,
}

struct Drawing {
    algorithm: Algorithm,
    elements: Vec<String>,
}

pub fn svg(algorithm: Algorithm) -> String {
    let mut drawing = Drawing { algorithm, elements: Vec::new() };
    let mut spine: Vec<Node> = Vec::new();
    for step in algorithm.spine() {
        let top = spine.last().map_or(8, |above| above.y + above.half_height + GAP);
        let node = drawing.measure(step, SPINE, 0);
        spine.push(Node { y: top + node.half_height, ..node });
    }
    for (index, &node) in spine.iter().enumerate() {
        drawing.shape(node);
        let below = spine.get(index + 1);
        if let Some(below) = below {
            drawing.arrow(node.bottom(), &format!("V{}", below.y - below.half_height));
        }
        if let Some(step) = branch(node.step) {
            let output = drawing.measure(step, BRANCH, node.y);
            drawing.shape(output);
            drawing.arrow(node.right(), &format!("H{}", output.x - output.half_width));
            drawing.text("Yes", node.right().0 + 18, node.y - 8);
            drawing.text("No", node.x + 20, node.bottom().1 + 16);
            drawing.lead_on(output, &spine);
        }
        if below.is_none() {
            drawing.lead_on(node, &spine);
        }
    }

    let height = spine.last().map_or(0, |last| last.bottom().1 + GAP + 8);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-size=\"18\" text-anchor=\"middle\">\n\
         <title>Flowchart of the guessing game</title>\n\
         <marker id=\"head\" refX=\"6\" refY=\"3\" markerWidth=\"6\" markerHeight=\"6\" \
         orient=\"auto\"><path d=\"M0 0L6 3L0 6z\"/></marker>\n\
         <rect width=\"{WIDTH}\" height=\"{height}\" fill=\"white\"/>\n{}\n</svg>",
        drawing.elements.join("\n")
    )
}

impl Node {
    fn bottom(self) -> (i32, i32) {
        (self.x, self.y + self.half_height)
    }

    fn right(self) -> (i32, i32) {
        (self.x + self.half_width, self.y)
    }
}

impl Drawing {
    /// The label's lines, and the distance from the first to the last.
    fn label(&self, step: Step) -> (Vec<String>, i32) {
        let width = if Shape::of(step) == Shape::Process { 30 } else { LABEL_WIDTH };
        let lines = label_lines(self.algorithm, step, width);
        let spread = lines.iter().skip(1).map(|_| LINE_HEIGHT).sum();
        (lines, spread)
    }

    fn measure(&self, step: Step, x: i32, y: i32) -> Node {
        let (lines, spread) = self.label(step);
        let (half_width, half_height) = match Shape::of(step) {
            Shape::Terminator => (42, 17),
            Shape::Process => (138, 17 + spread / 2),
            Shape::InputOutput => (110, 17 + spread / 2),
            // A diamond narrows toward its tips, so a long label needs a taller one.
            Shape::Decision if lines.iter().any(|line| line.len() > 17) => (145, 48 + 2 * spread),
            Shape::Decision => (145, 28 + spread),
        };
        Node { step, x, y, half_width, half_height }
    }

    fn shape(&mut self, node: Node) {
        let Node { x, y, half_width, half_height, .. } = node;
        let left = x - half_width;
        let right = x + half_width;
        let top = y - half_height;
        let bottom = y + half_height;
        let width = 2 * half_width;
        let height = 2 * half_height;
        let rect = format!(r#"rect x="{left}" y="{top}" width="{width}" height="{height}""#);
        let (element, fill) = match Shape::of(node.step) {
            Shape::Terminator => (format!(r#"{rect} rx="{half_height}""#), "#eee"),
            Shape::Process => (rect, "white"),
            Shape::InputOutput => {
                let top = (left + 10, top);
                let bottom = (right - 10, bottom);
                (polygon([top, (right + 10, top.1), bottom, (left - 10, bottom.1)]), "#e8f1fb")
            }
            Shape::Decision => (polygon([(x, top), (right, y), (x, bottom), (left, y)]), "#fdf5dc"),
        };
        self.elements.push(format!(r#"<{element} fill="{fill}" {STROKE}/>"#));
        let (lines, spread) = self.label(node.step);
        for (row, line) in (0..).zip(lines) {
            self.text(&line, x, y + 6 - spread / 2 + row * LINE_HEIGHT);
        }
    }

    fn text(&mut self, text: &str, x: i32, y: i32) {
        self.elements.push(format!(r#"<text x="{x}" y="{y}">{}</text>"#, escape_markup(text)));
    }

    /// `route` is in the language of an SVG path: `H` and `V` go to a column and to a row.
    fn arrow(&mut self, (x, y): (i32, i32), route: &str) {
        let path = format!(r#"path d="M{x} {y}{route}" fill="none" {STROKE}"#);
        self.elements.push(format!(r#"<{path} marker-end="url(#head)"/>"#));
    }

    /// The arrow out of a step that has nothing straight below it.
    fn lead_on(&mut self, from: Node, spine: &[Node]) {
        let next = self.algorithm.next(from.step);
        match spine.iter().find(|node| Some(node.step) == next) {
            None => {
                let stop = self.measure(Step::Stop, STOP, from.y);
                self.shape(stop);
                self.arrow(from.right(), &format!("H{}", stop.x - stop.half_width));
            }
            Some(to) if to.y > from.y => {
                let above = to.y - to.half_height - GAP * 2 / 3;
                self.arrow(from.bottom(), &format!("V{above}H{}", to.x));
            }
            Some(to) => {
                let back = format!("H{RAIL}V{}H{}", to.y, to.right().0);
                if branch(from.step).is_some() {
                    self.arrow(from.bottom(), &format!("V{}{back}", from.bottom().1 + GAP));
                } else {
                    self.arrow(from.right(), &back);
                }
            }
        }
    }
}

fn polygon(corners: [(i32, i32); 4]) -> String {
    format!(r#"polygon points="{}""#, corners.map(|(x, y)| format!("{x},{y}")).join(" "))
}
