// Describes a C++ type to the page, which then reads and writes its values in memory by itself.
#pragma once

// `list` writes the addresses of up to `most` items, and returns how many items there are. If the items lie side by side,
// it writes only the first address. `resize` gives a container its length, and a vector of bool its items too.
extern "C" __q_IMPORT("describe") int __q_describe(int kind, unsigned bytes, int item,
    unsigned (*list)(const void *, const void **addresses, unsigned most) = nullptr,
    void (*resize)(void *, unsigned length, const bool *flags) = nullptr);
extern "C" __q_IMPORT("addField") void __q_addField(int tuple, int field, unsigned offset);

namespace __q {
inline constexpr bool FLAGS[] = {false, true};

template <class T> int typeOf();

template <class T> unsigned list(const void *container, const void **addresses, unsigned most) {
    const T &items = *static_cast<const T *>(container);
    const unsigned length = items.size();
    if constexpr (requires { items.data(); }) *addresses = items.data();
    else if (length > most) return length;
    else if constexpr (requires { const_cast<T &>(items).flip(); })
        for (unsigned at = 0; at < length; at++) addresses[at] = FLAGS + bool(items[at]);
    else
        for (const auto &item : items) *addresses++ = __builtin_addressof(item);
    return length;
}

template <class T> void resize(void *container, unsigned length, const bool *flags) {
    T &items = *static_cast<T *>(container);
    if constexpr (requires { items.flip(); }) items.assign(flags, flags + length);
    else items.resize(length);
}

template <class T, size_t... At> int describeTuple(std::index_sequence<At...>) {
    const int tuple = __q_describe(__q_TUPLE, sizeof(T), 0);
    alignas(T) char room[sizeof(T)];
    T &sample = *reinterpret_cast<T *>(room);
    (__q_addField(tuple, typeOf<std::remove_cvref_t<std::tuple_element_t<At, T>>>(),
         reinterpret_cast<const char *>(&std::get<At>(sample)) - room), ...);
    return tuple;
}

template <class T> int describeContainer() {
    using Item = typename T::value_type;
    constexpr int kind = requires { typename T::traits_type; } ? __q_TEXT
        : requires(const T &items) { items.data(); }           ? __q_VECTOR
        // A set or a map that may hold a key twice is shown as a list.
        : !requires { typename T::insert_return_type; }        ? __q_LIST
        : requires { typename T::mapped_type; }                ? __q_MAP
                                                               : __q_SET;
    return __q_describe(kind, sizeof(T), typeOf<Item>(), list<T>);
}

template <class T> int describe() {
    if constexpr (!requires { sizeof(T); }) return __q_SCALAR(__q_OPAQUE, 1);
    else if constexpr (__is_same(T, bool)) return __q_SCALAR(__q_BOOL, 1);
    else if constexpr (__is_same(T, char)) return __q_SCALAR(__q_CHAR, 1);
    else if constexpr (__is_integral(T) || __is_enum(T))
        return __q_SCALAR(__is_unsigned(T) ? __q_UNSIGNED : __q_SIGNED, sizeof(T));
    else if constexpr (__is_same(T, float) || __is_same(T, double)) return __q_SCALAR(__q_FLOAT, sizeof(T));
    else if constexpr (__is_array(T)) return __q_describe(__q_ARRAY, sizeof(T), typeOf<__remove_cv(__remove_extent(T))>());
    else if constexpr (__is_pointer(T)) return __q_describe(__q_POINTER, sizeof(T), typeOf<__remove_cv(__remove_pointer(T))>());
    // A stack or a queue holds its container at its own address.
    else if constexpr (requires(T &adaptor) { typename T::container_type; adaptor.pop(); })
        return typeOf<typename T::container_type>();
    else if constexpr (requires(const T &items) { typename T::value_type; &*items.begin(); items.size(); })
        return describeContainer<T>();
    else if constexpr (requires(T &bits) { bits.flip(); bits.size(); })
        return __q_describe(__q_LIST, sizeof(T), typeOf<bool>(), list<T>);
    else if constexpr (requires(T &tuple) { std::tuple_size<T>::value; std::get<0>(tuple); })
        return describeTuple<T>(std::make_index_sequence<std::tuple_size<T>::value>());
    else return __q_describe(__q_OPAQUE, sizeof(T), 0);
}

template <class T> int typeOf() {
    static const int type = describe<T>();
    return type;
}

// The same for an argument that the page fills in. Only such a type needs the code that resizes it.
template <class T> int fillableTypeOf() {
    if constexpr (requires(T &items) { items.resize(0); typename T::value_type(); })
        return __q_describe(requires { typename T::traits_type; } ? __q_TEXT
                : requires(T &items) { items.data(); }            ? __q_VECTOR
                                                                  : __q_LIST,
            sizeof(T), fillableTypeOf<typename T::value_type>(), list<T>, resize<T>);
    else if constexpr (requires(T &adaptor) { typename T::container_type; adaptor.pop(); } && !requires { typename T::value_compare; })
        return fillableTypeOf<typename T::container_type>();
    // The page fills new memory with zeros, and those are an empty vector or string.
    else if constexpr (requires(T pointer) { pointer->resize(0); })
        return __q_describe(__q_POINTER, sizeof(T), fillableTypeOf<__remove_pointer(T)>());
    else return typeOf<T>();
}

// The library's `at` does not say which index was outside, so each one is noted before the call.
template <class Key> Key &&noted(Key &&key, int line) {
    __q_line = line;
    if constexpr (__is_integral(__remove_cvref(Key))) __q_noteIndex(key);
    return static_cast<Key &&>(key);
}
}

#define __q_TYPE(x) __q::typeOf<__remove_cvref(decltype(x))>()
#define __q_FILLABLE_TYPE(x) __q::fillableTypeOf<__remove_cvref(decltype(x))>()
