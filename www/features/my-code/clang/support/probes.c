// The part of the probes that runs inside the program, so that a run that is not recorded rarely calls the page.
#include "blocks.h"
#include <probes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT(name) __attribute__((export_name(name)))
#define TICKS_PER_REPORT 64

__q_IMPORT("tick") void __q_reportTick(int line);
// Returns whether the call is recorded, and must be closed.
__q_IMPORT("open") int __q_openCall(int site);
// Each of these two returns whether the record goes on.
__q_IMPORT("close") int __q_closeCall(void);
__q_IMPORT("probe") int __q_reportPoint(int point, int outcome);
__q_IMPORT("touch") void __q_touch(const volatile void *, unsigned bytes);
__q_IMPORT("starve") void __q_starve(int isAtEnd);

int __q_line, __q_isRecording;
static int isCounting, isSurveying, ticksLeft;

EXPORT("setMode") void __q_setMode(int counts, int records, int surveys, int garbageUntil) {
    __q_garbageUntil = garbageUntil;
    isCounting = counts;
    __q_isRecording = records;
    isSurveying = surveys;
}

EXPORT("line") int __q_runningLine(void) { return __q_line; }

int __main_void(void);
void __q_start(void) { exit(__main_void()); }

// Without a buffer, each piece of output belongs to the statement that printed it.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

void __q_tick(int line) {
    if (--ticksLeft > 0) return;
    ticksLeft = TICKS_PER_REPORT;
    __q_reportTick(line);
}

void __q_arrive(__q_frame *frame, int line, int site) {
    __q_tick(line);
    *frame = (__q_frame){__q_line, __q_keptCount, site >= 0 && isCounting && __q_openCall(site)};
    __q_line = line;
}

void __q_leave(__q_frame *frame) {
    if (frame->isRecorded) __q_isRecording = __q_closeCall();
    if (__q_keptCount > frame->blocks) __q_release(frame->blocks);
    __q_line = frame->line;
}

int __q_probe(int point, int outcome) {
    if (__q_isRecording) __q_isRecording = __q_reportPoint(point, outcome);
    return outcome;
}

void __q_checkRead(int hasRead) {
    if (!hasRead) __q_starve(feof(stdin));
}

long __q_index(const volatile void *items, unsigned itemBytes, int bytes, long long index, int line, int use) {
    __q_line = line;
    if (bytes < 0) bytes = __q_bytesAt(items);
    long long end = (index + (use != __q_AS_ADDRESS)) * itemBytes;
    if (bytes >= 0 && (index < 0 || end > bytes)) __q_fault(__q_INDEX, line, index, itemBytes ? bytes / itemBytes : 0);
    if (isSurveying && use != __q_AS_ROW) __q_touch((const volatile char *)items + index * itemBytes, itemBytes);
    return index;
}

// Clang calls the three functions below when one of its own checks fails. It passes these structures.
typedef struct {
    const char *file;
    int line, column;
} Location;
typedef struct {
    // The lowest bit of `form` says that an integer is signed, and the rest is the logarithm of its width in bits.
    unsigned short kind, form;
    char name[];
} Type;
typedef struct {
    Location location;
    Type *array, *index;
} BadIndex;

void __ubsan_handle_out_of_bounds_abort(BadIndex *check, unsigned long value) {
    int bits = 1 << (check->index->form >> 1);
    long long index = bits > 32 ? *(long long *)value : (long)(value << (32 - bits)) >> (32 - bits);
    // The type's name, such as `int[7]`, has no number if the length is a variable.
    const char *bracket = strchr(check->array->name, '[');
    int length = bracket ? atoi(bracket + 1) : 0;
    __q_fault(__q_INDEX, check->location.line, index, length > 0 ? length : -1);
}

void __ubsan_handle_type_mismatch_v1_abort(Location *location, unsigned long pointer) {
    __q_fault(__q_NULL, location->line, 0, -1);
}

void __ubsan_handle_divrem_overflow_abort(Location *location, unsigned long left, unsigned long right) {
    __q_fault(__q_DIVISION, location->line, 0, -1);
}
