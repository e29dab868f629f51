// In the debug mode of GCC's C++ library, these checks look through a whole range at each push or
// binary search, and make right solutions slow.

#include <bits/c++config.h>
#include_next <debug/debug.h>

#undef __glibcxx_requires_heap
#define __glibcxx_requires_heap(...)
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(...)
#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(...)
#undef __glibcxx_requires_partitioned_lower_pred
#define __glibcxx_requires_partitioned_lower_pred(...)
#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(...)
#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_partitioned_upper_pred(...)
