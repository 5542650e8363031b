//! The game's steps: what each one says, and which comes next.

use clap::ValueEnum;
use strum::{Display, VariantArray};

use crate::model::{Answer, Move, Round, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Initialise,
    /// Only in the [`Mistake::ResetInLoop`] program.
    Reset,
    Input,
    Count,
    Decide(Test),
    Output(Message),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Rogue,
    Outside,
    Equal,
    Greater,
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Message {
    GaveUp,
    Invalid,
    Correct,
    TooHigh,
    TooLow,
    OutOfGuesses,
}

impl Test {
    /// What is printed when the answer is yes.
    pub fn message(self) -> Message {
        match self {
            Self::Rogue => Message::GaveUp,
            Self::Outside => Message::Invalid,
            Self::Equal => Message::Correct,
            Self::Greater => Message::TooHigh,
            Self::Limit => Message::OutOfGuesses,
        }
    }
}

impl Message {
    /// `Correct` goes on with the count.
    pub fn words(self) -> &'static str {
        match self {
            Self::GaveUp => "Gave up",
            Self::Invalid => "Invalid",
            Self::Correct => "Correct in",
            Self::TooHigh => "Too high",
            Self::TooLow => "Too low",
            Self::OutOfGuesses => "Out of guesses",
        }
    }

    /// What `print` is given.
    fn arguments(self) -> String {
        let count = if self == Self::Correct { r#", guesses, "guesses""# } else { "" };
        format!("\"{}\"{count}", self.words())
    }
}

/// The two faults that students most often write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    CountInBranches,
    ResetInLoop,
}

/// Basic has no range test, and stretch adds a limit and a rogue value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Basic,
    Core,
    Stretch,
}

/// One trip round the loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    /// From the top of the loop to the top again, or to the stop.
    pub path: Vec<Step>,
    /// The counter afterwards.
    pub guesses: usize,
}

impl Pass {
    /// How a decision came out, if the pass reached it.
    pub fn decided(&self, test: Test) -> Option<bool> {
        let is_yes = self.path.contains(&Step::Output(test.message()));
        self.path.contains(&Step::Decide(test)).then_some(is_yes)
    }

    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.path.iter().filter_map(|step| match step {
            Step::Output(message) => Some(*message),
            _ => None,
        })
    }
}

/// The program that a lesson is about: the game at some level, perhaps with a mistake in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Algorithm {
    pub rules: Rules,
    pub level: Level,
    pub mistake: Option<Mistake>,
}

impl Algorithm {
    pub fn new(rules: Rules) -> Self {
        Self::at_level(rules, Level::Core)
    }

    pub fn at_level(mut rules: Rules, level: Level) -> Self {
        if level == Level::Stretch {
            rules.limit = rules.limit.or(Some(4));
            rules.rogue = rules.rogue.or(Some(rules.range.low() - 1));
        }
        Self { rules, level, mistake: None }
    }

    /// The tests that an entry must pass before it is a guess.
    pub fn checks(self) -> Vec<Test> {
        let mut checks = Vec::new();
        if self.rules.rogue.is_some() {
            checks.push(Test::Rogue);
        }
        if self.level != Level::Basic {
            checks.push(Test::Outside);
        }
        checks
    }

    pub fn can_print(self, message: Message) -> bool {
        self.spine().into_iter().any(|step| match step {
            Step::Decide(test) => test.message() == message,
            step => step == Step::Output(message),
        })
    }

    pub fn top_of_loop(self) -> Step {
        if self.mistake == Some(Mistake::ResetInLoop) { Step::Reset } else { Step::Input }
    }

    /// The step after this one. A decision's "yes" leads to its [`Test::message`] instead.
    pub fn next(self, step: Step) -> Option<Step> {
        use Message::{Correct, GaveUp, Invalid, OutOfGuesses, TooHigh, TooLow};
        use Step::{Count, Decide, Input, Output};
        let counts_late = self.mistake == Some(Mistake::CountInBranches);
        let after_a_miss =
            if self.rules.limit.is_some() { Decide(Test::Limit) } else { self.top_of_loop() };
        Some(match step {
            Step::Start => Step::Initialise,
            Step::Initialise | Output(Invalid) | Decide(Test::Limit) => self.top_of_loop(),
            Step::Reset => Input,
            Input if self.rules.rogue.is_some() => Decide(Test::Rogue),
            Input | Decide(Test::Rogue) if self.level != Level::Basic => Decide(Test::Outside),
            Input | Decide(Test::Rogue | Test::Outside) if counts_late => Decide(Test::Equal),
            Input | Decide(Test::Rogue | Test::Outside) => Count,
            Output(TooHigh | TooLow) if counts_late => Count,
            Output(TooHigh | TooLow) => after_a_miss,
            Count if counts_late => after_a_miss,
            Count => Decide(Test::Equal),
            Decide(Test::Equal) => Decide(Test::Greater),
            Decide(Test::Greater) => Output(TooLow),
            Output(GaveUp | Correct | OutOfGuesses) => Step::Stop,
            Step::Stop => return None,
        })
    }

    /// The steps from the start when every decision says no, which a flowchart draws top to bottom.
    pub fn spine(self) -> Vec<Step> {
        let mut spine = Vec::new();
        let mut next = Some(Step::Start);
        // It ends where the loop comes round again.
        while let Some(step) = next
            && !spine.contains(&step)
        {
            spine.push(step);
            next = self.next(step);
        }
        spine
    }

    /// Runs the loop once, with the counter at `guesses`. The move settles each decision, so this
    /// never needs the secret.
    fn pass(self, mut guesses: usize, made: &Move) -> Pass {
        let mut path = vec![self.top_of_loop()];
        let mut step = self.top_of_loop();
        loop {
            match step {
                Step::Reset => guesses = 0,
                Step::Count => guesses = guesses.saturating_add(1),
                _ => {}
            }
            step = match step {
                Step::Decide(test) if self.holds(test, made, guesses) => {
                    Step::Output(test.message())
                }
                _ => self.next(step).unwrap_or(Step::Stop),
            };
            path.push(step);
            if step == Step::Stop || step == self.top_of_loop() {
                return Pass { path, guesses };
            }
        }
    }

    fn holds(self, test: Test, made: &Move, guesses: usize) -> bool {
        match test {
            Test::Rogue => matches!(made, Move::GaveUp(_)),
            // A word counts as outside the range too.
            Test::Outside => matches!(made, Move::Rejected(..)),
            Test::Equal => matches!(made, Move::Guessed(_, Answer::Correct)),
            Test::Greater => matches!(made, Move::Guessed(_, Answer::TooHigh)),
            Test::Limit => self.rules.limit == Some(guesses),
        }
    }

    /// The pass that a line of a round's log stands for.
    pub fn pass_at(self, round: &Round, index: usize) -> Option<Pass> {
        let logged = round.log().get(index)?;
        let before = round.log()[..index].last().map_or(0, |before| before.tries);
        Some(match logged.made {
            // Giving up by key is no entry, so it meets no decision.
            Move::GaveUp(None) => {
                Pass { path: vec![Step::Output(Message::GaveUp), Step::Stop], guesses: before }
            }
            _ => self.pass(before, &logged.made),
        })
    }

    /// The steps that the last entry took, or those that lead to the first.
    pub fn last_path(self, round: &Round) -> Vec<Step> {
        let last = round.log().len().checked_sub(1).and_then(|last| self.pass_at(round, last));
        last.map_or_else(|| vec![Step::Start, Step::Initialise, Step::Input], |pass| pass.path)
    }

    /// The step in the OCR Exam Reference Language: a condition, or a statement on each line.
    pub fn code(self, step: Step) -> String {
        let Rules { range, limit, rogue } = self.rules;
        let (low, high) = (range.low(), range.high());
        match step {
            Step::Start | Step::Stop => String::new(),
            Step::Initialise => format!("secret = random({low}, {high})\nguesses = 0"),
            Step::Reset => "guesses = 0".into(),
            Step::Input => r#"guess = int(input("Guess: "))"#.into(),
            Step::Count => "guesses = guesses + 1".into(),
            Step::Decide(Test::Rogue) => format!("guess == {}", rogue.unwrap_or_default()),
            Step::Decide(Test::Outside) => format!("guess < {low} OR guess > {high}"),
            Step::Decide(Test::Equal) => "guess == secret".into(),
            Step::Decide(Test::Greater) => "guess > secret".into(),
            Step::Decide(Test::Limit) => format!("guesses == {}", limit.unwrap_or_default()),
            Step::Output(message) => format!("print({})", message.arguments()),
        }
    }

    /// The step as a flowchart words it.
    pub fn label(self, step: Step) -> String {
        match step {
            Step::Start => "Start".into(),
            Step::Stop => "Stop".into(),
            Step::Input => "input guess".into(),
            Step::Output(message) => format!("output {}", message.arguments()),
            Step::Decide(_) => self.code(step).replace("==", "=") + "?",
            Step::Initialise | Step::Reset | Step::Count => self.code(step),
        }
    }
}
