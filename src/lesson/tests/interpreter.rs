//! Runs the part of the OCR Exam Reference Language that the listings use, from their text alone.

use std::collections::HashMap;

struct Machine<'a> {
    variables: HashMap<&'a str, i64>,
    inputs: std::slice::Iter<'a, i64>,
    secret: i64,
    /// For each input: the counter before the next one, and what was printed meanwhile.
    passes: Vec<(i64, Vec<String>)>,
}

pub fn run(program: &[String], secret: i64, inputs: &[i64]) -> Vec<(i64, String)> {
    let code = program.iter().map(|line| line.split("//").next().unwrap().trim());
    let mut machine =
        Machine { variables: HashMap::new(), inputs: inputs.iter(), secret, passes: Vec::new() };
    machine.block(&code.collect::<Vec<_>>());
    machine.passes.into_iter().map(|(guesses, printed)| (guesses, printed.join(". "))).collect()
}

fn keyword(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

/// The indices of the lines that divide and close the construct that `lines` opens with.
fn dividers(lines: &[&str]) -> Vec<usize> {
    let (mut depth, mut found) = (0, Vec::new());
    for (index, line) in lines.iter().enumerate() {
        match keyword(line) {
            "if" | "do" | "while" => depth += 1,
            "else" | "elseif" if depth == 1 => found.push(index),
            "endif" | "until" | "endwhile" if depth == 1 => {
                return [vec![0], found, vec![index]].concat();
            }
            "endif" | "until" | "endwhile" => depth -= 1,
            _ => {}
        }
    }
    panic!("{:?} is never closed", lines[0]);
}

impl<'a> Machine<'a> {
    fn block(&mut self, mut lines: &[&'a str]) {
        while let Some(&line) = lines.first() {
            let parts = if ["if", "do", "while"].contains(&keyword(line)) {
                dividers(lines)
            } else {
                vec![0]
            };
            let end = *parts.last().unwrap();
            match keyword(line) {
                "if" => {
                    let taken = parts
                        .windows(2)
                        .find(|part| lines[part[0]] == "else" || self.holds(lines[part[0]]));
                    self.block(taken.map_or(&[], |part| &lines[part[0] + 1..part[1]]));
                }
                "do" => loop {
                    self.block(&lines[1..end]);
                    if self.holds(lines[end]) {
                        break;
                    }
                },
                "while" => {
                    while self.holds(line) {
                        self.block(&lines[1..end]);
                    }
                }
                _ => self.statement(line),
            }
            lines = &lines[end + 1..];
        }
    }

    fn statement(&mut self, line: &'a str) {
        if let Some(arguments) = line.strip_prefix("print(").and_then(|rest| rest.strip_suffix(')'))
        {
            let show = |argument: &str| match argument.strip_prefix('"') {
                Some(text) => text.strip_suffix('"').unwrap().to_owned(),
                None => self.value(argument).to_string(),
            };
            let printed = arguments.split(", ").map(show).collect::<Vec<_>>().join(" ");
            let pass = self.passes.last_mut().unwrap();
            pass.1.push(printed);
            pass.0 = self.variables["guesses"];
            return;
        }
        let (name, expression) = line.split_once(" = ").unwrap();
        let value = if expression.starts_with("random(") {
            self.secret
        } else if expression.starts_with("int(input(") {
            self.passes.push((0, Vec::new()));
            *self.inputs.next().unwrap()
        } else {
            expression.split(" + ").map(|term| self.value(term)).sum()
        };
        self.variables.insert(name, value);
        // A reset at the top of the loop belongs to the pass that is about to read.
        if let Some(pass) = self.passes.last_mut().filter(|_| expression.contains('+')) {
            pass.0 = value;
        }
    }

    fn holds(&self, line: &str) -> bool {
        let condition = line.split_once(' ').unwrap().1.trim_end_matches(" then");
        let compare = |comparison: &str| match comparison.split(' ').collect::<Vec<_>>()[..] {
            [left, "==", right] => self.value(left) == self.value(right),
            [left, "!=", right] => self.value(left) != self.value(right),
            [left, "<", right] => self.value(left) < self.value(right),
            [left, ">", right] => self.value(left) > self.value(right),
            _ => panic!("{comparison:?} is no comparison"),
        };
        condition.split(" OR ").any(|all| all.split(" AND ").all(compare))
    }

    fn value(&self, term: &str) -> i64 {
        term.parse().unwrap_or_else(|_| self.variables[term])
    }
}
