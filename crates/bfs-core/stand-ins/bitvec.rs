//! Stands in for the `bitvec` package, with just the calls used.

pub mod vec {
    #[derive(Clone, Debug)]
    pub struct BitVec {
        words: Vec<u64>,
        len: usize,
    }

    impl BitVec {
        pub fn repeat(bit: bool, len: usize) -> Self {
            BitVec { words: vec![if bit { !0 } else { 0 }; len / 64 + 1], len }
        }

        #[inline]
        fn word_of(&self, index: usize) -> usize {
            (index < self.len).then_some(index / 64).expect("index out of bounds")
        }

        #[inline]
        pub fn set(&mut self, index: usize, bit: bool) {
            let at = self.word_of(index);
            let word = &mut self.words[at];
            *word = *word & !(1 << (index % 64)) | u64::from(bit) << (index % 64);
        }
    }

    impl std::ops::Index<usize> for BitVec {
        type Output = bool;

        #[inline]
        fn index(&self, index: usize) -> &bool {
            match self.words[self.word_of(index)] >> (index % 64) & 1 {
                0 => &false,
                _ => &true,
            }
        }
    }
}
