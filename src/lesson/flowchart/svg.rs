//! Lays the flowchart out in SVG: the spine on the left, and each "yes" beside its decision.
//!
//! On a worksheet the chart's width sets the size of its text, so it is as narrow as its labels
//! allow.

use super::{Shape, branch, label_lines};
use crate::lesson::algorithm::{Algorithm, Step};
use crate::text::escape_markup;

const MARGIN: i32 = 6;
/// The lengths of an arrow on the spine, of one to a branch, and of one from there to a stop.
const GAP: i32 = 24;
const YES_GAP: i32 = 34;
const STOP_GAP: i32 = 18;
/// The least room between a shape and a line or a shape that passes it.
const CLEARANCE: i32 = 10;
/// How far the top and the bottom of a parallelogram lean out.
const SLANT: i32 = 8;
const STROKE: &str = r#"stroke="black" stroke-width="1.5""#;
const LINE_HEIGHT: i32 = 21;

/// A step's shape, and where its middle is.
#[derive(Clone)]
struct Node {
    step: Step,
    label: Vec<String>,
    x: i32,
    y: i32,
    half_width: i32,
    half_height: i32,
}

/// A step on the spine, with the output that its "yes" leads to, and any stop below that.
struct Row {
    node: Node,
    output: Option<Node>,
    stop: Option<Node>,
}

struct Drawing {
    algorithm: Algorithm,
    /// Where the line that leads back up to the top of the loop runs.
    rail: i32,
    /// Where the line from the last decision to that rail runs.
    floor: i32,
    elements: Vec<String>,
}

pub fn svg(algorithm: Algorithm) -> String {
    let rows = lay_out(algorithm);
    let nodes = || rows.iter().flat_map(Row::nodes);
    let rail = nodes().map(Node::right).max().unwrap_or(0) + SLANT + CLEARANCE;
    let floor = nodes().map(Node::bottom).max().unwrap_or(0) + CLEARANCE;
    let mut drawing = Drawing { algorithm, rail, floor, elements: Vec::new() };
    for (index, row) in rows.iter().enumerate() {
        drawing.row(row, &rows);
        match rows.get(index + 1) {
            Some(below) => drawing.arrow_down(&row.node, &below.node),
            None => drawing.lead_on(&row.node, &rows),
        }
    }

    let width = rail + MARGIN;
    let height = floor + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, 'Nimbus Sans', sans-serif\" \
         font-size=\"18\" text-anchor=\"middle\">\n\
         <title>Flowchart of the guessing game</title>\n\
         <marker id=\"head\" refX=\"6\" refY=\"3\" markerWidth=\"6\" markerHeight=\"6\" \
         orient=\"auto\"><path d=\"M0 0L6 3L0 6z\"/></marker>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{}\n</svg>",
        drawing.elements.join("\n")
    )
}

/// Places every shape, from the top down.
fn lay_out(algorithm: Algorithm) -> Vec<Row> {
    let mut rows: Vec<Row> =
        algorithm.spine().into_iter().map(|step| Row::new(algorithm, step)).collect();
    let spine = rows.iter().map(|row| row.node.half_width).max().unwrap_or(0);
    let branches =
        rows.iter().filter_map(|row| Some(row.output.as_ref()?.half_width)).max().unwrap_or(0);
    let spine_x = MARGIN + spine;
    let branch_x = spine_x + spine + YES_GAP + branches;

    // The first free height in each of the two columns.
    let mut spine_top = MARGIN;
    let mut branch_top = MARGIN;
    for Row { node, output, stop } in &mut rows {
        node.x = spine_x;
        node.y = spine_top + node.half_height;
        if let Some(output) = output {
            node.y = node.y.max(branch_top + output.half_height);
            output.x = branch_x;
            output.y = node.y;
            branch_top = output.bottom() + CLEARANCE;
            if let Some(stop) = stop {
                stop.x = branch_x;
                stop.y = output.bottom() + STOP_GAP + stop.half_height;
                // A wide gap, or the next output would seem to follow the stop.
                branch_top = stop.bottom() + GAP;
            }
        }
        spine_top = node.bottom() + GAP;
    }
    rows
}

impl Row {
    fn new(algorithm: Algorithm, step: Step) -> Self {
        let output = branch(step);
        let stops = output.is_some_and(|output| algorithm.next(output) == Some(Step::Stop));
        Self {
            node: Node::new(algorithm, step),
            output: output.map(|output| Node::new(algorithm, output)),
            stop: stops.then(|| Node::new(algorithm, Step::Stop)),
        }
    }

    fn nodes(&self) -> impl Iterator<Item = &Node> {
        [Some(&self.node), self.output.as_ref(), self.stop.as_ref()].into_iter().flatten()
    }
}

impl Node {
    /// Just large enough for its label, and not yet placed.
    fn new(algorithm: Algorithm, step: Step) -> Self {
        let shape = Shape::of(step);
        let label = label_lines(algorithm, step, if shape == Shape::Process { 30 } else { 20 });
        let text_width = label.iter().map(|line| text_width(line)).max().unwrap_or(0);
        let text_height: i32 = label.iter().map(|_| LINE_HEIGHT).sum();
        let (width, height) = match shape {
            Shape::Terminator => (76, 30),
            Shape::Process => (text_width + 8, text_height + 12),
            Shape::InputOutput => ((text_width + 10).max(130), text_height + 12),
            // A diamond narrows toward its tips, so one around a wide label must also be tall.
            Shape::Decision => {
                let width = (text_width + 64).max(216);
                (width, (text_height * width / (width - text_width)).max(52))
            }
        };
        Self { step, label, x: 0, y: 0, half_width: width / 2, half_height: height / 2 }
    }

    fn left(&self) -> i32 {
        self.x - self.half_width
    }

    fn right(&self) -> i32 {
        self.x + self.half_width
    }

    fn top(&self) -> i32 {
        self.y - self.half_height
    }

    fn bottom(&self) -> i32 {
        self.y + self.half_height
    }
}

impl Drawing {
    fn row(&mut self, row: &Row, rows: &[Row]) {
        let node = &row.node;
        self.shape(node);
        let Some(output) = &row.output else { return };
        self.shape(output);
        self.arrow(node.right(), node.y, &format!("H{}", output.left()));
        self.text("Yes", node.right() + 10, node.y - 8);
        self.text("No", node.x - 22, node.bottom() + 16);
        if let Some(stop) = &row.stop {
            self.shape(stop);
            self.arrow_down(output, stop);
        } else {
            self.lead_on(output, rows);
        }
    }

    fn shape(&mut self, node: &Node) {
        let Node { x, y, .. } = *node;
        let (left, right) = (node.left(), node.right());
        let (top, bottom) = (node.top(), node.bottom());
        let (width, height) = (right - left, bottom - top);
        let rect = format!(r#"rect x="{left}" y="{top}" width="{width}" height="{height}""#);
        let (element, fill) = match Shape::of(node.step) {
            Shape::Terminator => (format!(r#"{rect} rx="{}""#, node.half_height), "#eee"),
            Shape::Process => (rect, "white"),
            Shape::InputOutput => {
                let corners = [
                    (left + SLANT, top),
                    (right + SLANT, top),
                    (right - SLANT, bottom),
                    (left - SLANT, bottom),
                ];
                (polygon(corners), "#e8f1fb")
            }
            Shape::Decision => (polygon([(x, top), (right, y), (x, bottom), (left, y)]), "#fdf5dc"),
        };
        self.elements.push(format!(r#"<{element} fill="{fill}" {STROKE}/>"#));

        let spread: i32 = node.label.iter().skip(1).map(|_| LINE_HEIGHT).sum();
        let first_baseline = y + 6 - spread / 2;
        for (index, line) in (0..).zip(&node.label) {
            self.text(line, x, first_baseline + index * LINE_HEIGHT);
        }
    }

    fn text(&mut self, text: &str, x: i32, y: i32) {
        self.elements.push(format!(r#"<text x="{x}" y="{y}">{}</text>"#, escape_markup(text)));
    }

    /// `route` is in the language of an SVG path: `H` and `V` go to a column and to a row.
    fn arrow(&mut self, x: i32, y: i32, route: &str) {
        let path = format!(r#"path d="M{x} {y}{route}" fill="none" {STROKE}"#);
        self.elements.push(format!(r#"<{path} marker-end="url(#head)"/>"#));
    }

    fn arrow_down(&mut self, from: &Node, to: &Node) {
        self.arrow(from.x, from.bottom(), &format!("V{}", to.top()));
    }

    /// The arrow out of a step that has nothing straight below it.
    fn lead_on(&mut self, from: &Node, rows: &[Row]) {
        let next = self.algorithm.next(from.step);
        let mut spine = rows.iter().map(|row| &row.node);
        let Some(to) = spine.find(|node| Some(node.step) == next) else { return };
        let back_up = format!("H{}V{}H{}", self.rail, to.y, to.right());
        if to.y > from.y {
            let above = to.top() - GAP * 2 / 3;
            self.arrow(from.x, from.bottom(), &format!("V{above}H{}", to.x));
        } else if Shape::of(from.step) == Shape::Decision {
            self.arrow(from.x, from.bottom(), &format!("V{}{back_up}", self.floor));
        } else {
            self.arrow(from.right(), from.y, &back_up);
        }
    }
}

/// In `DejaVu Sans`, the widest of the fonts that a browser is likely to fall back on.
fn text_width(text: &str) -> i32 {
    let half_units = |symbol| match symbol {
        'm' | 'w' | '=' | '+' | '<' | '>' => 32,
        'A'..='Z' => 26,
        's' | 'c' | '?' => 19,
        'r' | 't' | 'f' | '"' | '(' | ')' | '-' => 15,
        'i' | 'l' | ' ' | ',' => 12,
        _ => 23,
    };
    text.chars().map(half_units).sum::<i32>() / 2
}

fn polygon(corners: [(i32, i32); 4]) -> String {
    format!(r#"polygon points="{}""#, corners.map(|(x, y)| format!("{x},{y}")).join(" "))
}
