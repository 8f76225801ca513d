// Makes the library's check of an index report the index and the size, where it would report only that it failed.
#pragma once
#include <__assert>

namespace __q {
// Such a check has the form `index < size` or `index <= size`. `Failure() << index < size` takes that apart, because
// `<<` binds more tightly than `<`. Any other condition passes through unchanged.
struct Index {
    unsigned long index;
    operator unsigned long() const { return index; }
    bool report(double size) const { __q_fault(__q_INDEX, __q_line, static_cast<long>(index), size); }
    template <class Size> bool operator<(Size size) const { return report(size); }
    template <class Size> bool operator<=(Size size) const { return report(size); }
};
struct Failure {
    Index operator<<(unsigned long index) const { return {index}; }
    template <class Other> Other &&operator<<(Other &&other) const { return static_cast<Other &&>(other); }
};
}

#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(condition, message) \
    ((condition) ? (void)0 : ((void)(::__q::Failure() << condition), _LIBCPP_VERBOSE_ABORT("%s", message)))
#undef _LIBCPP_ASSERT_VALID_INPUT_RANGE
#define _LIBCPP_ASSERT_VALID_INPUT_RANGE(condition, message) ((condition) ? (void)0 : _LIBCPP_VERBOSE_ABORT("%s", message))
