// From GCC 16 on, this header lacks <cassert>, which the judges' one has.

#include_next <bits/stdc++.h>

#include <cassert>
