#pragma once

// Returns the size of the array, variable or allocation that starts at an address, or -1 if none does.
int __q_bytesAt(const volatile void *);
// How many arrays and variables are registered, and a function that forgets all but the first `count` of them.
extern int __q_keptCount;
void __q_release(int count);
// Memory that is left unset is filled with garbage while a line up to this one runs.
extern int __q_garbageUntil;
