// Turns on the debug mode of GCC's C++ library, which checks every iterator and index.

#if defined __cplusplus && __has_include(<debug/debug.h>)
#define _GLIBCXX_DEBUG 1
#include <bits/c++config.h>
#include <debug/debug.h>

// These look through a whole range at each push or binary search, and make right solutions slow.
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
#endif
