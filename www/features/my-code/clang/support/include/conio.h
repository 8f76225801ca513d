// The console functions of Turbo C, which many lab manuals still use. Here they neither wait nor clear the screen.
#pragma once
static inline void clrscr(void) {}
static inline int getch(void) { return '\n'; }
static inline int getche(void) { return '\n'; }
static inline int _getch(void) { return '\n'; }
