# Prints what a submission keeps of one rustfmt-formatted source file.
# Set in_core for a module of bfs-core.

/\/\/ not submitted$/ { next }

# A test item ends with its first line, or at the next brace in the first column.
/^#\[cfg\(test\)\]$/ { in_test = 1; next }
in_test { if (/^}/ || /^[^ ].*;$/) in_test = 0; next }

# For size, reference docs go. A module keeps the first paragraph of its own.
/^ *\/\/\// { next }
/^\/\/!$/ { past_summary = 1 }
/^\/\/!/ && past_summary { next }

{
  past_summary = 0
  # Paths that start with `crate::` are the only ones that mean the same in every edition.
  if (in_core) gsub(/crate::/, "bfs_core::")
  gsub(/(bfs_core|bitvec|fxhash)::/, "crate::&")

  # Tabs read as well as spaces, in a quarter of the bytes.
  indent = ""
  while (sub(/^    /, "")) indent = indent "\t"
  print indent $0
}
