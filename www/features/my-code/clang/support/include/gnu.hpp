// What programs that were written for g++ use, and Clang's library or this version of C++ lacks.
#pragma once

namespace std {
template <class T> constexpr T __q_gcd(T one, T other) { return other == 0 ? one : __q_gcd(other, T(one % other)); }
template <class T> constexpr int __lg(T number) { return 63 - __builtin_clzll(number); }

// C++20 reads a word only into an array, and not through a pointer, as in `cin >> (row + 1)`.
template <class Pointer> requires same_as<remove_cvref_t<Pointer>, char *>
istream &operator>>(istream &stream, Pointer &&letters) {
    string word;
    if (stream >> word) strcpy(letters, word.c_str());
    return stream;
}
}
// Clang's library has a function of this name for its own use, which takes no signed numbers.
#define __gcd __q_gcd

extern "C" char *gets(char *);
