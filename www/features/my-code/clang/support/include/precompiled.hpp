// Every C++ program is compiled after this header, which the build precompiles.
#include "probes.h"
#include "checked-access.hpp"

#include <bits/stdc++.h>

#include "describe.hpp"
#include "gnu.hpp"
