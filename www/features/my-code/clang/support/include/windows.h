// The functions of Windows that students use to pause a program and to set up its console. Here they do nothing.
#pragma once
#include <stdlib.h>
#include <string.h>

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
static inline void Sleep(unsigned milliseconds) {}
static inline int SetConsoleOutputCP(unsigned page) { return 1; }
static inline int SetConsoleCP(unsigned page) { return 1; }
