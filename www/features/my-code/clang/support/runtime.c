// The build compiles this file once, and every program is linked with the result.
#include "blocks.c"
#include "library.c"
#include "probes.c"
