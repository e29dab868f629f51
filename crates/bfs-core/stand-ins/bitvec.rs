//! Stands in for the `bitvec` package, with just the calls used.

pub mod vec {
    #[derive(Clone, Debug)]
    pub struct BitVec(Vec<u64>);

    impl BitVec {
        pub fn repeat(bit: bool, len: usize) -> Self {
            BitVec(vec![if bit { !0 } else { 0 }; len / 64 + 1])
        }

        #[inline]
        pub fn set(&mut self, index: usize, bit: bool) {
            let word = &mut self.0[index / 64];
            *word = *word & !(1 << (index % 64)) | u64::from(bit) << (index % 64);
        }
    }

    impl std::ops::Index<usize> for BitVec {
        type Output = bool;

        #[inline]
        fn index(&self, index: usize) -> &bool {
            match self.0[index / 64] >> (index % 64) & 1 {
                0 => &false,
                _ => &true,
            }
        }
    }
}
