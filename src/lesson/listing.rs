//! The algorithm as a program in the OCR Exam Reference Language.

use super::algorithm::{Algorithm, Message, Mistake, Step, Test};

const INDENT: &str = "  ";

pub struct CodeLine {
    pub text: String,
    /// The line runs in a pass that reaches this step.
    pub step: Step,
}

/// Collects lines, and keeps track of their indentation.
struct Listing {
    algorithm: Algorithm,
    lines: Vec<CodeLine>,
    depth: usize,
}

impl Listing {
    fn new(algorithm: Algorithm) -> Self {
        let mut listing = Self { algorithm, lines: Vec::new(), depth: 0 };
        listing.statement(Step::Initialise);
        listing
    }

    fn line(&mut self, text: &str, step: Step) {
        self.lines.push(CodeLine { text: INDENT.repeat(self.depth) + text, step });
    }

    fn statement(&mut self, step: Step) {
        for text in self.algorithm.code(step).lines() {
            self.line(text, step);
        }
    }

    /// A line, and the lines that are indented under it.
    fn block(&mut self, opening: &str, step: Step, body: impl FnOnce(&mut Self)) {
        self.line(opening, step);
        self.depth += 1;
        body(self);
        self.depth -= 1;
    }

    /// An `if` and an `elseif` for each test, each printing its message, and then `otherwise`.
    fn selection(&mut self, tests: &[Test], otherwise: impl FnOnce(&mut Self)) {
        for (index, &test) in tests.iter().enumerate() {
            let (keyword, step) = (if index == 0 { "if" } else { "elseif" }, Step::Decide(test));
            let label = if index == 0 && test != Test::Outside { " // selection" } else { "" };
            let opening = format!("{keyword} {} then{label}", self.algorithm.code(step));
            self.block(&opening, step, |listing| listing.print(test.message()));
        }
        let (Some(&first), Some(&last)) = (tests.first(), tests.last()) else {
            return otherwise(self);
        };
        self.block(
            "else",
            self.algorithm.next(Step::Decide(last)).unwrap_or(Step::Stop),
            otherwise,
        );
        self.line("endif", Step::Decide(first));
    }

    fn print(&mut self, message: Message) {
        self.statement(Step::Output(message));
        self.count_after(Step::Output(message));
    }

    /// Counts here, if this is where the algorithm does.
    fn count_after(&mut self, step: Step) {
        if self.algorithm.next(step) == Some(Step::Count) {
            self.statement(Step::Count);
        }
    }
}

/// The program with a `do … until` loop.
pub fn until_loop(algorithm: Algorithm) -> Vec<CodeLine> {
    let rogue = algorithm.rules.rogue.map(|_| Test::Rogue);
    let limit = algorithm.rules.limit.map(|_| Test::Limit);
    let condition = |test| algorithm.code(Step::Decide(test));

    let mut listing = Listing::new(algorithm);
    listing.block("do // iteration", Step::Input, |listing| {
        if algorithm.mistake == Some(Mistake::ResetInLoop) {
            listing.statement(Step::Reset);
        }
        listing.statement(Step::Input);
        let checks: Vec<Test> = rogue.into_iter().chain([Test::Outside]).collect();
        listing.selection(&checks, |listing| {
            listing.count_after(Step::Decide(Test::Outside));
            listing.selection(&[Test::Equal, Test::Greater], |listing| {
                listing.print(Message::TooLow);
            });
        });
    });
    let endings: Vec<String> =
        [Test::Equal].into_iter().chain(rogue).chain(limit).map(condition).collect();
    let first_check = Step::Decide(rogue.unwrap_or(Test::Outside));
    listing.line(&format!("until {}", endings.join(" OR ")), first_check);
    if let Some(limit) = limit {
        let opening = format!("if guess != secret AND {} then", condition(limit));
        listing.block(&opening, Step::Stop, |listing| listing.print(limit.message()));
        listing.line("endif", Step::Stop);
    }
    listing.lines
}

/// The number of the line in [`until_loop`] that holds this step's code.
pub fn line_number(algorithm: Algorithm, step: Step) -> usize {
    let is_it = |line: &CodeLine| line.step == step && line.text.contains(&algorithm.code(step));
    until_loop(algorithm).iter().position(is_it).unwrap_or(0) + 1
}

/// The program with a `while` loop and a priming read. It has no form with a limit or a mistake.
pub fn while_loop(algorithm: Algorithm) -> Option<Vec<CodeLine>> {
    if algorithm.rules.limit.is_some() || algorithm.mistake.is_some() {
        return None;
    }
    let rogue = algorithm.rules.rogue.map(|_| Test::Rogue);
    let negated = |test| algorithm.code(Step::Decide(test)).replace("==", "!=");
    let goes_on: Vec<String> = [Test::Equal].into_iter().chain(rogue).map(negated).collect();

    let mut listing = Listing::new(algorithm);
    listing.statement(Step::Input);
    let opening = format!("while {} // iteration", goes_on.join(" AND "));
    listing.block(&opening, Step::Decide(Test::Equal), |listing| {
        listing.selection(&[Test::Outside], |listing| {
            listing.statement(Step::Count);
            listing.selection(&[Test::Greater], |listing| listing.print(Message::TooLow));
        });
        listing.statement(Step::Input);
    });
    listing.line("endwhile", Step::Decide(Test::Equal));
    listing.selection(rogue.as_slice(), |listing| {
        listing.statement(Step::Count);
        listing.print(Message::Correct);
    });
    Some(listing.lines)
}
