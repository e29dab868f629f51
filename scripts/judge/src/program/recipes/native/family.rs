//! What differs between C and C++.

pub struct Family {
    pub extension: &'static str,
    /// It has one standard header, which a broken compiler does not find.
    pub empty_program: &'static str,
    /// The usual names of its compiler, GCC's first.
    pub compilers: [&'static str; 3],
    /// In the order of choice. Each takes away something that older solutions use.
    pub standards: &'static [Standard],
    /// Newer compilers refuse old habits that judges accept, unless they get these flags.
    pub forgiving_gcc: &'static [&'static str],
    pub forgiving_clang: &'static [&'static str],
}

pub struct Standard {
    pub name: &'static str,
    /// The spelling that even the oldest compilers with this standard know.
    pub flag: &'static str,
    pub year: u32,
}

pub const C: Family = Family {
    extension: "c",
    empty_program: "#include <stdio.h>\nint main(void) {}",
    compilers: ["gcc", "cc", "clang"],
    standards: &[
        Standard { name: "C11", flag: "-std=gnu11", year: 2011 },
        Standard { name: "C23", flag: "-std=gnu2x", year: 2023 },
    ],
    forgiving_gcc: &["-fpermissive"],
    forgiving_clang: &[
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
    ],
};

pub const CPP: Family = Family {
    extension: "cpp",
    empty_program: "#include <cstdio>\nint main() {}",
    compilers: ["g++", "c++", "clang++"],
    standards: &[
        Standard { name: "C++17", flag: "-std=gnu++17", year: 2017 },
        Standard { name: "C++20", flag: "-std=gnu++2a", year: 2020 },
        Standard { name: "C++14", flag: "-std=gnu++14", year: 2014 },
        Standard { name: "C++11", flag: "-std=gnu++11", year: 2011 },
        Standard { name: "C++98", flag: "-std=gnu++98", year: 1998 },
        Standard { name: "C++23", flag: "-std=gnu++2b", year: 2023 },
    ],
    forgiving_gcc: &[],
    forgiving_clang: &[
        "-Wno-c++11-narrowing",
        "-Wno-register",
        "-Wno-reserved-user-defined-literal",
    ],
};
