//! The note on binary search that closes a round.

use super::{Notation, grouped, guesses};
use crate::coach::halvings;
use crate::game::Session;
use crate::model::Honesty;

/// What the game has to do with binary search, where best play takes `par` tries.
pub fn note(session: &Session, par: f64, notation: Notation, is_brief: bool) -> [String; 2] {
    if session.mode().honesty() == Honesty::MayLieOnce {
        return [
            "One lie leads plain binary search astray.".into(),
            format!("Allowing for it, you need at most {}.", guesses(par)),
        ];
    }
    let count = session.round().rules().range.count();
    let most = halvings(count);
    let needs = guesses(most);
    let point = if is_brief {
        format!("Binary search needs at most {needs}")
    } else {
        format!("Binary search, guessing the middle each time, needs at most {needs}")
    };
    let twice = format!("Twice as many numbers need just {}.", most + 1);
    if notation == Notation::Spoken {
        let chain = halves(count, ", ", ", and so on to ");
        return [point + ".", format!("It leaves {chain}. {twice}")];
    }
    let chain = halves(count, " → ", " → … → ");
    [point + ":", format!("{chain} left. {twice}")]
}

/// 100, 50, 25 and so on down to 1, with `gap` for as much of its middle as wouldn't fit.
fn halves(count: i64, then: &str, gap: &str) -> String {
    const ROOM: usize = 35;
    let halves: Vec<String> = (0..halvings(count)).map(|step| grouped(count >> step)).collect();
    // Each takes three columns more for its arrow.
    let width = |halves: &[String]| halves.iter().map(|half| half.len() + 3).sum::<usize>();
    if width(&halves) - 3 <= ROOM {
        return halves.join(then);
    }
    let (mut first, last) = halves.split_at(halves.len() - 2);
    while width(first) + 1 + width(last) > ROOM {
        first = &first[..first.len() - 1];
    }
    [first.join(then), last.join(then)].join(gap)
}
