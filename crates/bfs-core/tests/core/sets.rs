//! The visited sets, and the calls under them: the same tests run on the real packages and on
//! their stand-ins.

#[path = "../../stand-ins/bitvec.rs"]
mod bitvec_stand_in;
#[path = "../../stand-ins/fxhash.rs"]
mod fxhash_stand_in;

use bfs_core::{dense::DenseSet, sparse::SparseSet};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeSet;

macro_rules! package_tests {
    ($name:ident, $bitvec:path, $fxhash:path) => {
        mod $name {
            use proptest::collection::vec;
            use proptest::prelude::*;
            use proptest::sample::Index;
            use std::collections::BTreeSet;
            use std::hash::BuildHasher;
            use std::panic::catch_unwind;
            use {$bitvec as bits, $fxhash as fx};

            #[test]
            fn an_index_past_the_length_panics() {
                for (length, index) in [(0, 0), (1, 1), (10, 63), (63, 63), (64, 64), (65, 65)] {
                    let new = || -> bits::vec::BitVec { bits::vec::BitVec::repeat(false, length) };
                    assert!(catch_unwind(|| new()[index]).is_err(), "read {index} of {length}");
                    assert!(catch_unwind(|| new().set(index, true)).is_err(), "set {index} of {length}");
                }
            }

            proptest! {
                #![proptest_config(test_support::seeded::cases(200))]

                #[test]
                fn bits_act_as_bools(length in 1..300usize, fill: bool, writes: Vec<(Index, bool)>) {
                    let mut packed: bits::vec::BitVec = bits::vec::BitVec::repeat(fill, length);
                    let mut plain = vec![fill; length];
                    for (at, bit) in writes {
                        packed.set(at.index(length), bit);
                        plain[at.index(length)] = bit;
                    }
                    prop_assert_eq!((0..length).map(|at| packed[at]).collect::<Vec<_>>(), plain);
                }

                #[test]
                fn the_hash_set_acts_as_a_set(keys in vec(super::key(), 0..300)) {
                    let (mut hashed, mut plain) = (fx::FxHashSet::default(), BTreeSet::new());
                    for key in keys {
                        prop_assert_eq!(hashed.insert(key), plain.insert(key));
                    }
                }

                #[test]
                fn a_key_hashes_to_one_multiplication(key: u64) {
                    let hash = fx::FxHashSet::<u64>::default().hasher().hash_one(key);
                    prop_assert_eq!(hash, key.wrapping_mul(0x517c_c1b7_2722_0a95));
                }
            }
        }
    };
}

package_tests!(real, bitvec, fxhash);
package_tests!(stand_ins, super::bitvec_stand_in, super::fxhash_stand_in);

#[test]
#[should_panic(expected = "out of")]
fn the_dense_set_refuses_its_bound() {
    DenseSet::new(10).insert(10);
}

/// Few enough keys that they repeat, with bits in every quarter of the word.
fn key() -> impl Strategy<Value = u64> {
    vec(0..3u64, 4).prop_map(|quarters| quarters.iter().fold(0, |key, part| key << 16 | part))
}

proptest! {
    #![proptest_config(test_support::seeded::cases(200))]

    #[test]
    fn the_dense_set_accepts_each_index_once(indices in vec(0..130usize, 0..300)) {
        let (mut dense, mut plain) = (DenseSet::new(130), BTreeSet::new());
        for index in indices {
            prop_assert_eq!(dense.insert(index), plain.insert(index));
        }
    }

    #[test]
    fn the_sparse_set_accepts_each_key_once(keys in vec(key(), 0..300)) {
        let (mut sparse, mut plain) = (SparseSet::new(), BTreeSet::new());
        for key in keys {
            prop_assert_eq!(sparse.insert(key), plain.insert(key));
        }
    }
}
