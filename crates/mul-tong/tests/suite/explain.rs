use crate::oracle;
use proptest::prelude::*;
use test_support::seeded;

fn numbers(text: &str) -> Vec<u32> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn each_amount_is_reached_by_the_fewest_legal_pours(a in 1..40u32, b in 1..40u32, c in 1..60u32) {
        let mut text = Vec::new();
        mul_tong::explain(&format!("{a} {b} {c}").parse().unwrap(), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let sections: Vec<_> = text.split("\n\n").collect();
        let expected = oracle::amounts([a, b, c]);
        prop_assert!(numbers(sections[0]).iter().eq(expected.keys()));
        prop_assert_eq!(sections.len(), expected.len() + 1);

        for (section, (amount, pours)) in sections[1..].iter().zip(expected) {
            let lines: Vec<_> = section.lines().map(str::trim).collect();
            let mut levels = [0, 0, c];
            prop_assert_eq!(numbers(lines[0]), [amount, pours as u32]);
            prop_assert_eq!(numbers(lines[1]), levels);
            for line in &lines[2..] {
                let [from, to] = [0, 3].map(|at| usize::from(line.as_bytes()[at] - b'A'));
                levels = oracle::pour([a, b, c], levels, from, to);
                prop_assert_eq!(numbers(line), levels);
            }
            prop_assert_eq!((levels[0], levels[2], lines.len() - 2), (0, amount, pours));
        }
    }
}
