use crate::{oracle, typed};
use proptest::prelude::*;
use std::collections::BTreeMap;
use test_support::seeded::{self, require};
use test_support::sweep::compare;

fn numbers(text: &str) -> Vec<u32> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn summary(capacities: [u32; 3]) -> String {
    let mut text = Vec::new();
    mul_tong::summarize(&typed(capacities).parse().unwrap(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_summary_has_about_two_lines_for_each_amount() {
    assert!(summary([1, 200, 200]).lines().count() <= 2 * 201 + 6);
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn a_summary_replays_to_each_amount_by_the_fewest_pours(a in 1..40u32, b in 1..40u32, c in 1..60u32) {
        let input = || typed([a, b, c]);
        let text = summary([a, b, c]);
        prop_assert_eq!(text.contains("unless it names"), text.contains("After step"));
        let mut steps: Vec<([u32; 3], usize)> = Vec::new();
        let mut amounts = BTreeMap::new();
        let mut before = 0;
        for line in text.lines().skip(4) {
            if let Some(step) = line.trim().strip_prefix("After step ") {
                before = step.trim_end_matches(':').parse().unwrap();
                continue;
            }
            let (levels, pours) = match line.split_whitespace().nth(1).unwrap().as_bytes() {
                b"start" if steps.is_empty() => ([0, 0, c], 0),
                name => {
                    let [from, to] = [0, 3].map(|at| usize::from(name[at] - b'A'));
                    (oracle::pour([a, b, c], steps[before].0, from, to), steps[before].1 + 1)
                }
            };
            prop_assert!(steps.iter().all(|step| step.0 != levels), "{text}");
            let mut expected = [&[steps.len() as u32][..], &levels].concat();
            if levels[0] == 0 {
                expected.push(levels[2]);
                amounts.insert(levels[2], pours);
            }
            require(compare("a step's number, levels and amount", input, || numbers(line), expected))?;
            before = steps.len();
            steps.push((levels, pours));
        }
        prop_assert!(numbers(text.lines().next().unwrap()).iter().eq(amounts.keys()));
        let expected = oracle::amounts([a, b, c]);
        require(compare("{amount: its fewest pours}", input, || amounts, expected))?;
    }

    #[test]
    fn each_amount_is_reached_by_the_fewest_legal_pours(a in 1..40u32, b in 1..40u32, c in 1..60u32) {
        let input = || typed([a, b, c]);
        let mut text = Vec::new();
        mul_tong::explain(&input().parse().unwrap(), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let sections: Vec<_> = text.split("\n\n").collect();
        let expected = oracle::amounts([a, b, c]);
        let amounts = Vec::from_iter(expected.keys().copied());
        require(compare("the amounts", input, || numbers(sections[0]), amounts))?;
        require(compare("the count of solutions", input, || sections.len() - 1, expected.len()))?;

        for (section, (amount, pours)) in sections[1..].iter().zip(expected) {
            let lines: Vec<_> = section.lines().map(str::trim).collect();
            let mut levels = [0, 0, c];
            let title = vec![amount, pours as u32];
            require(compare("an amount and its fewest pours", input, || numbers(lines[0]), title))?;
            require(compare("the first levels", input, || numbers(lines[1]), levels.into()))?;
            for line in &lines[2..] {
                let [from, to] = [0, 3].map(|at| usize::from(line.as_bytes()[at] - b'A'));
                levels = oracle::pour([a, b, c], levels, from, to);
                require(compare("the levels after a pour", input, || numbers(line), levels.into()))?;
            }
            let ending = || (levels[0], levels[2], lines.len() - 2);
            require(compare("A and C at the end, and the pours", input, ending, (0, amount, pours)))?;
        }
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_a_summary_that_fits_in_place_of_a_long_explanation() {
    use test_support::summaries::*;
    assert_only_a_long_explanation_becomes_a_summary(&crate::SOLVER, ["1 1 1", "8 9 10"], false);
    let cut = assert_stored_cases_fit(&crate::SOLVER, |_| false);
    assert!(cut > 0);
}
