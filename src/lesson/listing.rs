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
            let keyword = if index == 0 { "if" } else { "elseif" };
            let step = Step::Decide(test);
            let label = if index == 0 { " // selection" } else { "" };
            let opening = format!("{keyword} {} then{label}", self.algorithm.code(step));
            self.block(&opening, step, |listing| listing.print(test.message()));
        }
        let (Some(&first), Some(&last)) = (tests.first(), tests.last()) else {
            return otherwise(self);
        };
        let after_the_tests = self.algorithm.next(Step::Decide(last)).unwrap_or(Step::Stop);
        self.block("else", after_the_tests, otherwise);
        self.line("endif", Step::Decide(first));
    }

    /// A step, and the count too if the algorithm has that next.
    fn perform(&mut self, step: Step) {
        self.statement(step);
        self.count_after(Some(step));
    }

    fn print(&mut self, message: Message) {
        self.perform(Step::Output(message));
    }

    fn count_after(&mut self, step: Option<Step>) {
        if step.and_then(|step| self.algorithm.next(step)) == Some(Step::Count) {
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
    let checks = algorithm.checks();
    listing.block("do // iteration", Step::Input, |listing| {
        if algorithm.mistake == Some(Mistake::ResetInLoop) {
            listing.statement(Step::Reset);
        }
        listing.perform(Step::Input);
        listing.selection(&checks, |listing| {
            listing.count_after(checks.last().copied().map(Step::Decide));
            listing.selection(&[Test::Equal, Test::Greater], |it| it.print(Message::TooLow));
        });
    });
    let endings: Vec<String> =
        [Test::Equal].into_iter().chain(rogue).chain(limit).map(condition).collect();
    // Every pass reaches this line, as it does the step after the read.
    let after_the_read = algorithm.next(Step::Input).unwrap_or(Step::Stop);
    listing.line(&format!("until {}", endings.join(" OR ")), after_the_read);
    if let Some(limit) = limit {
        let opening = format!("if guess != secret AND {} then // selection", condition(limit));
        listing.block(&opening, Step::Stop, |it| it.print(limit.message()));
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

    let mut checks = algorithm.checks();
    // With nothing to check, each read is counted at once. Otherwise only a guess is.
    let last_check = checks.last().copied().map(Step::Decide);
    checks.retain(|&test| test != Test::Rogue);

    let mut listing = Listing::new(algorithm);
    listing.perform(Step::Input);
    let opening = format!("while {} // iteration", goes_on.join(" AND "));
    listing.block(&opening, Step::Decide(Test::Equal), |listing| {
        listing.selection(&checks, |listing| {
            listing.count_after(last_check);
            listing.selection(&[Test::Greater], |it| it.print(Message::TooLow));
        });
        listing.perform(Step::Input);
    });
    listing.line("endwhile", Step::Decide(Test::Equal));
    listing.selection(rogue.as_slice(), |listing| {
        listing.count_after(last_check);
        listing.print(Message::Correct);
    });
    Some(listing.lines)
}
