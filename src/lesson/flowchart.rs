//! The algorithm as a flowchart, in Mermaid for editing and in SVG for a slide or a sheet.

mod svg;

pub use self::svg::svg;
use super::algorithm::{Algorithm, Step};
use crate::text::{Notation, speech};

/// The standard outlines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Terminator,
    Process,
    InputOutput,
    Decision,
}

impl Shape {
    pub fn of(step: Step) -> Self {
        match step {
            Step::Start | Step::Stop => Self::Terminator,
            Step::Initialise | Step::Reset | Step::Count => Self::Process,
            Step::Input | Step::Output(_) => Self::InputOutput,
            Step::Decide(_) => Self::Decision,
        }
    }
}

/// The output that a decision's "yes" leads to. Charts draw it beside the spine.
pub fn branch(step: Step) -> Option<Step> {
    let Step::Decide(test) = step else { return None };
    Some(Step::Output(test.message()))
}

/// A step's label, broken where it reads best if it is longer than `width`.
pub fn label_lines(algorithm: Algorithm, step: Step, width: usize) -> Vec<String> {
    let broken = |line: &str| match line.len() {
        length if length <= width => line.to_owned(),
        _ if line.contains(" OR ") => line.replacen(" OR ", " OR\n", 1),
        _ if line.contains(", ") => line.replacen(", ", ",\n", 1),
        _ => line.replacen("output ", "output\n", 1),
    };
    let lines: Vec<String> = algorithm.label(step).lines().map(broken).collect();
    lines.iter().flat_map(|line| line.lines()).map(String::from).collect()
}

/// Each step of a path, with how each decision came out.
pub fn path_in_words(algorithm: Algorithm, path: &[Step], notation: Notation) -> Vec<String> {
    let told = |&step: &Step| {
        let label = algorithm.label(step).replace('\n', ", ");
        let label = if notation == Notation::Spoken { speech::label(&label) } else { label };
        label + branch(step).map_or("", |yes| if path.contains(&yes) { " Yes" } else { " No" })
    };
    path.iter().map(told).collect()
}

pub fn mermaid(algorithm: Algorithm) -> String {
    let with_branch = |step| [step].into_iter().chain(branch(step));
    let mut steps: Vec<Step> = algorithm.spine().into_iter().flat_map(with_branch).collect();
    steps.push(Step::Stop);

    let mut lines = vec!["flowchart TD".to_owned()];
    for &step in &steps {
        let (open, close) = match Shape::of(step) {
            Shape::Terminator => ("([", "])"),
            Shape::Process => ("[", "]"),
            Shape::InputOutput => ("[/", "/]"),
            Shape::Decision => ("{", "}"),
        };
        let label = algorithm.label(step).replace('"', "#quot;");
        let label = label.replace('<', "#lt;").replace('>', "#gt;").replace('\n', "<br>");
        lines.push(format!("    {}{open}\"{label}\"{close}", node(step)));
    }
    for &step in &steps {
        let arrow = |to, label| format!("    {} -->{label} {}", node(step), node(to));
        let mut label = "";
        if let Some(yes) = branch(step) {
            lines.push(arrow(yes, "|Yes|"));
            label = "|No|";
        }
        if let Some(next) = algorithm.next(step) {
            lines.push(arrow(next, label));
        }
    }
    lines.join("\n")
}

fn node(step: Step) -> String {
    match step {
        Step::Decide(test) => format!("Is{test:?}"),
        Step::Output(message) => format!("{message:?}"),
        _ => format!("{step:?}"),
    }
}
