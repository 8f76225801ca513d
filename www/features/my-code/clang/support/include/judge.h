// What an online judge puts before a solution that has no `main`.
#ifdef __cplusplus
using namespace std;
#else
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif
