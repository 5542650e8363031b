//! Bars, from one number to two billion.

use super::*;

#[test]
fn one_number_is_always_visible_and_the_whole_range_fills_the_bar() {
    let billion = Interval::between(-1_000_000_000, 1_000_000_000);
    for window in [Interval::between(1, 1), Interval::between(1, 100), billion] {
        let scale = Scale { window, width: 76 };
        assert_eq!(scale.cells_of(window), 0..76);
        for number in [window.low(), window.middle(), window.high()] {
            let cells = scale.cells_of(Interval::between(number, number));
            assert!(cells.contains(&scale.cell_of(number)) && cells.end <= 76, "{cells:?}");
        }
    }
}
