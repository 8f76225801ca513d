// Turbo C++ has this header, and no namespaces.
#include <iostream>
using namespace std;
