// Functions of the C library that are missing in WebAssembly, or that must act otherwise in the page.
#include <probes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// A program may define a function of the same name itself.
#define WEAK __attribute__((weak))

__q_IMPORT("refuse") __attribute__((noreturn)) void __q_refuse(const char *name);
// Returns the descriptor of a stream that stands for the file.
__q_IMPORT("openFile") int __q_openFile(const char *name, int isWritten);

// Programs use `system` to clear the screen or to wait for a key.
WEAK int system(const char *command) {
    static const char *const HARMLESS[] = {"cls", "clear", "pause", "color", "title", "chcp", "mode"};
    for (int at = 0; at < sizeof HARMLESS / sizeof *HARMLESS; at++)
        if (strncasecmp(command, HARMLESS[at], strlen(HARMLESS[at])) == 0) return 0;
    __q_refuse("system");
}

WEAK int pthread_create(void *thread, const void *attributes, void *(*start)(void *), void *argument) {
    __q_refuse("thread");
}

WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int usleep(unsigned microseconds) { return 0; }
WEAK int nanosleep(const struct timespec *wanted, struct timespec *left) { return 0; }

WEAK FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }

WEAK FILE *fopen(const char *name, const char *mode) {
    FILE *file = fdopen(__q_openFile(name, *mode != 'r'), *mode == 'r' ? "r" : "w");
    if (file && *mode != 'r') setvbuf(file, NULL, _IONBF, 0);
    return file;
}

WEAK char *gets(char *line) {
    int length = 0, letter;
    while ((letter = getchar()) != EOF && letter != '\n') line[length++] = letter;
    line[length] = 0;
    return letter == EOF && length == 0 ? NULL : line;
}

typedef int Comparison(const void *, const void *);

static void mergeSort(char *items, size_t count, size_t bytes, Comparison *compare, char *room) {
    if (count < 2) return;
    char *left = items, *middle = items + count / 2 * bytes, *right = middle, *end = items + count * bytes, *out = room;
    mergeSort(left, count / 2, bytes, compare, room);
    mergeSort(right, count - count / 2, bytes, compare, room);
    for (; left < middle; out += bytes) {
        char **next = right == end || compare(left, right) <= 0 ? &left : &right;
        memcpy(out, *next, bytes);
        *next += bytes;
    }
    memcpy(items, room, out - room);
}

// On Linux equal items keep their order, and a comparison that returns only 0 or 1 works. Programs rely on both.
WEAK void qsort(void *items, size_t count, size_t bytes, Comparison *compare) {
    char *room = malloc(count * bytes);
    mergeSort(items, count, bytes, compare, room);
    free(room);
}

// These two give the same numbers as on Linux, where each number is the sum of those 3 and 31 places before it.
static unsigned recent[31];
static int oldest = -1;

static int nextRandom(void) {
    unsigned sum = recent[(oldest + 3) % 31] += recent[oldest];
    oldest = (oldest + 1) % 31;
    return sum >> 1;
}

WEAK void srand(unsigned seed) {
    recent[0] = seed ? seed : 1;
    for (int at = 1; at < 31; at++) recent[at] = (16807LL * (int)recent[at - 1] % 2147483647 + 2147483647) % 2147483647;
    oldest = 0;
    for (int count = 0; count < 310; count++) nextRandom();
}

WEAK int rand(void) {
    if (oldest < 0) srand(1);
    return nextRandom();
}
