// GCC 13 and 14 refuse every container if a `#pragma GCC target` applies to this header.

#if __GNUC__ == 13 || __GNUC__ == 14
#pragma GCC push_options
#pragma GCC reset_options
#include_next <bits/allocator.h>
#pragma GCC pop_options
#else
#include_next <bits/allocator.h>
#endif
