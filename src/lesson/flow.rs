//! The game as an algorithm, and the path that the last entry took through it. The path is read
//! from the round's log, so it can't disagree with the trace table.

use crate::model::{Answer, Move, Round, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Set,
    Read,
    IsValid,
    IsRogue,
    Invalid,
    Count,
    IsEqual,
    IsGreater,
    Correct,
    TooHigh,
    TooLow,
    IsAtLimit,
    Stop,
}

impl Step {
    pub fn label(self) -> &'static str {
        match self {
            Self::Start => "Start",
            Self::Set => "set secret, guesses",
            Self::Read => "read guess",
            Self::IsValid => "valid?",
            Self::IsRogue => "rogue?",
            Self::Invalid => "Invalid",
            Self::Count => "add 1 to guesses",
            Self::IsEqual => "guess = secret?",
            Self::IsGreater => "guess > secret?",
            Self::Correct => "Correct",
            Self::TooHigh => "Too high",
            Self::TooLow => "Too low",
            Self::IsAtLimit => "limit hit?",
            Self::Stop => "Stop",
        }
    }
}

/// The steps that the last entry went through, in order, up to the next read or the stop.
pub fn path(round: &Round) -> Vec<Step> {
    let Rules { limit, rogue, .. } = round.rules();
    let mut path = vec![Step::Read, Step::IsValid];
    match round.last_move() {
        None => return vec![Step::Start, Step::Set, Step::Read],
        // Giving up by key is no entry, so it takes no path.
        Some(Move::GaveUp(None)) => path.clear(),
        Some(Move::GaveUp(Some(_))) => path.push(Step::IsRogue),
        Some(Move::Rejected(..)) => {
            path.extend(rogue.map(|_| Step::IsRogue));
            path.push(Step::Invalid);
        }
        Some(Move::Guessed(_, Answer::Correct)) => {
            path.extend([Step::Count, Step::IsEqual, Step::Correct]);
        }
        Some(Move::Guessed(_, answer)) => {
            let output = if *answer == Answer::TooHigh { Step::TooHigh } else { Step::TooLow };
            path.extend([Step::Count, Step::IsEqual, Step::IsGreater, output]);
            path.extend(limit.map(|_| Step::IsAtLimit));
        }
    }
    path.push(if round.is_over() { Step::Stop } else { Step::Read });
    path
}

pub struct CodeLine {
    pub text: String,
    /// Whether the last entry ran this line.
    pub ran: bool,
}

/// The game in the style of the OCR Exam Reference Language.
pub fn pseudocode(round: &Round) -> Vec<CodeLine> {
    let Rules { range, limit, rogue } = round.rules();
    let path = path(round);
    let line = |text: &str, steps: &[Step]| CodeLine {
        text: text.to_owned(),
        ran: steps.iter().any(|step| path.contains(step)),
    };
    let otherwise =
        rogue.map_or("  else".into(), |rogue| format!("  elseif guess != {rogue} then"));
    let mut code = vec![
        line(&format!("secret = random({}, {})", range.low(), range.high()), &[Step::Set]),
        line("guesses = 0", &[Step::Set]),
        line("do // iteration", &[Step::Read]),
        line("  guess = input(\"Guess\")", &[Step::Read]),
        line("  if valid(guess) then // selection", &[Step::IsValid]),
        line("    guesses = guesses + 1", &[Step::Count]),
        line("    if guess == secret then", &[Step::IsEqual]),
        line("      print(\"Correct\")", &[Step::Correct]),
        line("    elseif guess > secret then", &[Step::IsGreater]),
        line("      print(\"Too high\")", &[Step::TooHigh]),
        line("    else", &[Step::TooLow]),
        line("      print(\"Too low\")", &[Step::TooLow]),
        line("    endif // selection", &[Step::IsEqual]),
        line(&otherwise, &[Step::IsRogue, Step::Invalid]),
        line("    print(\"Invalid\")", &[Step::Invalid]),
        line("  endif", &[Step::IsValid]),
        line("until guess == secret", &[Step::IsValid]),
    ];
    let rogue = rogue.map(|rogue| format!(" OR guess == {rogue}"));
    let limit = limit.map(|limit| format!(" OR guesses == {limit}"));
    let other_endings: String = rogue.into_iter().chain(limit).collect();
    if !other_endings.is_empty() {
        code.push(line(&format!(" {other_endings}"), &[Step::IsRogue, Step::IsAtLimit]));
    }
    code
}
