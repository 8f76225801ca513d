// Keeps the size of each array and each allocation by the address at which it starts. A pointer to such an address then
// has a known length, so its indexes can be checked and its items drawn.
#include "blocks.h"
#include <probes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// The linker sends the program's calls of `malloc` to `__wrap_malloc`, and names the library's own `__real_malloc`.
void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t), __real_free(void *);

typedef struct {
    const volatile void *start;
    int bytes, isSingle;
} Block;

// A hash table. An address keeps its place for good, as the same addresses are used again and again.
static Block none = {.bytes = -1}, *blocks = &none;
static unsigned capacity = 1, used;

static Block *placeOf(const volatile void *start) {
    unsigned hash = (unsigned)start * 2654435761u;
    for (unsigned at = hash ^ hash >> 15;; at++) {
        Block *place = &blocks[at & (capacity - 1)];
        if (place->start == start || !place->start) return place;
    }
}

static void grow(void) {
    Block *old = blocks, *end = blocks + capacity;
    capacity = capacity == 1 ? 1024 : capacity * 2;
    blocks = __real_calloc(capacity, sizeof(Block));
    if (!blocks) abort();
    for (Block *block = old; block < end; block++)
        if (block->start) *placeOf(block->start) = *block;
    if (old != &none) __real_free(old);
}

static void *registered(const volatile void *start, int bytes, int isSingle) {
    if (!start) return NULL;
    if (used * 2 + 1 >= capacity) grow();
    Block *place = placeOf(start);
    used += !place->start;
    *place = (Block){start, bytes, isSingle};
    return (void *)start;
}

__attribute__((export_name("bytesAt"))) int __q_bytesAt(const volatile void *start) {
    Block *place = placeOf(start);
    return place->start ? place->bytes : -1;
}

__attribute__((export_name("isSingle"))) int __q_isSingle(const volatile void *start) {
    return placeOf(start)->isSingle;
}

static const volatile void **kept;
static int keptCapacity;
int __q_keptCount;

void __q_keep(const volatile void *start, unsigned bytes, int isSingle) {
    // An array in a loop is declared again in each turn.
    int isKnown = __q_bytesAt(start) >= 0;
    registered(start, bytes, isSingle);
    if (isKnown) return;
    if (__q_keptCount == keptCapacity) kept = __real_realloc(kept, (keptCapacity = keptCapacity * 2 + 64) * sizeof *kept);
    kept[__q_keptCount++] = start;
}

void __q_release(int count) {
    while (__q_keptCount > count) placeOf(kept[--__q_keptCount])->bytes = -1;
}

__attribute__((export_name("allocate"))) void *__q_allocate(size_t bytes, int isSingle) {
    return registered(__real_calloc(1, bytes), bytes, isSingle);
}

int __q_garbageUntil;

__attribute__((export_name("leaveUnset"))) void __q_leaveUnset(const volatile void *start, unsigned bytes) {
    // This byte is odd, so that a `bool` becomes true.
    if (start && __q_garbageUntil && __q_line <= __q_garbageUntil) memset((void *)start, 0xab, bytes);
}

void *__wrap_malloc(size_t bytes) {
    void *start = __real_malloc(bytes);
    __q_leaveUnset(start, bytes);
    return registered(start, bytes, 0);
}

void *__wrap_calloc(size_t count, size_t bytes) { return registered(__real_calloc(count, bytes), count * bytes, 0); }

void *__wrap_realloc(void *old, size_t bytes) {
    void *moved = __real_realloc(old, bytes);
    if (moved) registered(old, -1, 0);
    return registered(moved, bytes, 0);
}

void __wrap_free(void *start) { __real_free(registered(start, -1, 0)); }
