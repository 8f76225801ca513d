// The interface of the maps, and what all of them have in common.
package java.util;

public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);

        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
            return (a, b) -> a.getKey().compareTo(b.getKey());
        }

        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
            return (a, b) -> a.getValue().compareTo(b.getValue());
        }

        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            return (a, b) -> order.compare(a.getValue(), b.getValue());
        }
    }

    static <K, V> Entry<K, V> entry(K key, V value) {
        return new ReadOnlyEntry<>(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
        Map<K, V> map = new HashMap<>();
        for (Entry<? extends K, ? extends V> entry : entries) {
            K key = entry.getKey();
            if (map.put(key, entry.getValue()) != null) throw new IllegalArgumentException("duplicate key: " + key);
        }
        return Collections.unmodifiableMap(map);
    }

    static <K, V> Map<K, V> of() { return ofEntries(); }
    static <K, V> Map<K, V> of(K k1, V v1) { return ofEntries(entry(k1, v1)); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) { return ofEntries(entry(k1, v1), entry(k2, v2)); }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4), entry(k5, v5));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4), entry(k5, v5), entry(k6, v6));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
            K k7, V v7) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4), entry(k5, v5), entry(k6, v6),
            entry(k7, v7));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
            K k7, V v7, K k8, V v8) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4), entry(k5, v5), entry(k6, v6),
            entry(k7, v7), entry(k8, v8));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
            K k7, V v7, K k8, V v8, K k9, V v9) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4), entry(k5, v5), entry(k6, v6),
            entry(k7, v7), entry(k8, v8), entry(k9, v9));
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
            K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return ofEntries(entry(k1, v1), entry(k2, v2), entry(k3, v3), entry(k4, v4), entry(k5, v5), entry(k6, v6),
            entry(k7, v7), entry(k8, v8), entry(k9, v9), entry(k10, v10));
    }

    int size();
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    boolean containsKey(Object key);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();
    V compute(K key, BiFunction<? super K, ? super V, ? extends V> change);
    void forEach(BiConsumer<? super K, ? super V> action);

    default boolean isEmpty() { return size() == 0; }
    default boolean containsValue(Object value) { return values().contains(value); }
    default void putAll(Map<? extends K, ? extends V> other) { other.forEach(this::put); }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null || containsKey(key) ? value : otherwise;
    }

    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old == null ? put(key, value) : old;
    }

    default boolean remove(Object key, Object value) {
        boolean isThere = containsKey(key) && Objects.equals(get(key), value);
        if (isThere) remove(key);
        return isThere;
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return compute(key, (own, old) -> old != null ? old : make.apply(key));
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return get(key) == null ? null : compute(key, change);
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        return compute(key, (own, old) -> old == null ? value : combine.apply(old, value));
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        for (Entry<K, V> entry : entrySet()) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }
}

public abstract class AbstractMap<K, V> implements Map<K, V> {
    public static class SimpleEntry<K, V> implements Entry<K, V> {
        K key;
        V value;

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() { return key; }
        public V getValue() { return value; }
        public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
        public String toString() { return key + "=" + value; }
        Object $shown() { return new Object[] {key, value}; }

        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }

        public boolean equals(Object other) {
            return other instanceof Entry<?, ?> entry
                    && Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
        }
    }

    /** Counts the changes of size, so that an iterator can tell that the map has changed under it. */
    int changes;

    abstract SimpleEntry<K, V> find(Object key);
    /** Adds a key that the map lacks. `isComputed` says that `compute` or a method like it adds the key. */
    abstract void insert(K key, V value, boolean isComputed);
    /** Returns the entry that has left the map. A tree may move the next entry into this one, and drop that. */
    abstract SimpleEntry<K, V> delete(SimpleEntry<K, V> entry);
    /** The entry that follows another, or the first one if that is null. */
    abstract SimpleEntry<K, V> after(SimpleEntry<K, V> entry);
    /** Runs before the program sees the order of the entries. */
    void checkOrder() {}

    public boolean containsKey(Object key) { return find(key) != null; }
    public Set<K> keySet() { return new KeySet<>(this); }

    public V get(Object key) {
        SimpleEntry<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        SimpleEntry<K, V> entry = find(key);
        if (entry != null) return entry.setValue(value);
        insert(key, value, false);
        changes++;
        return null;
    }

    public V remove(Object key) {
        SimpleEntry<K, V> entry = find(key);
        if (entry == null) return null;
        V value = entry.value;
        delete(entry);
        changes++;
        return value;
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        SimpleEntry<K, V> entry = find(key);
        int expected = changes;
        V value = change.apply(key, entry == null ? null : entry.value);
        if (changes != expected) throw new ConcurrentModificationException();
        if (value == null) remove(key);
        else if (entry != null) entry.value = value;
        else {
            insert(key, value, true);
            changes++;
        }
        return value;
    }

    <T> Iterator<T> iterator(Function<SimpleEntry<K, V>, T> part) {
        checkOrder();
        return new Iterator<>() {
            SimpleEntry<K, V> latest, next = after(null);
            int expected = changes;

            public boolean hasNext() { return next != null; }

            public T next() {
                if (changes != expected) throw new ConcurrentModificationException();
                if (next == null) throw new NoSuchElementException();
                next = after(latest = next);
                return part.apply(latest);
            }

            public void remove() {
                if (latest == null) throw new IllegalStateException();
                if (changes != expected) throw new ConcurrentModificationException();
                if (delete(latest) == next) next = latest;
                latest = null;
                expected = ++changes;
            }
        };
    }

    public Collection<V> values() {
        return new BaseCollection<>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<V> iterator() { return AbstractMap.this.iterator(entry -> entry.value); }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new BaseSet<>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<Entry<K, V>> iterator() { return AbstractMap.this.iterator(entry -> entry); }
        };
    }

    public boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        for (SimpleEntry<K, V> entry = after(null); entry != null; entry = after(entry)) {
            if (!map.containsKey(entry.key) || !Objects.equals(entry.value, map.get(entry.key))) return false;
        }
        return true;
    }

    public int hashCode() { return entrySet().hashCode(); }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = changes;
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
        if (changes != expected) throw new ConcurrentModificationException();
    }

    public String toString() {
        return entrySet().stream().map(Object::toString).collect(Collectors.joining(", ", "{", "}"));
    }

    /** The entry that follows another in the record. */
    SimpleEntry<K, V> shownAfter(SimpleEntry<K, V> entry) { return after(entry); }

    /** The keys, each followed by its value if `hasValues`. */
    Object[] listed(boolean hasValues) {
        Object[] parts = Host.newItems();
        for (SimpleEntry<K, V> entry = shownAfter(null); entry != null; entry = shownAfter(entry)) {
            Host.push(parts, entry.key);
            if (hasValues) Host.push(parts, entry.value);
        }
        return parts;
    }

    Object $shown() { return Host.plainMap(size(), () -> listed(true)); }
}

final class ReadOnlyEntry<K, V> extends AbstractMap.SimpleEntry<K, V> {
    ReadOnlyEntry(K key, V value) { super(key, value); }

    public V setValue(V value) { throw new UnsupportedOperationException().withPartialMessage(); }
}

final class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
    private final AbstractMap<K, V> map;

    ReadOnlyMap(AbstractMap<K, V> map) { this.map = map; }

    SimpleEntry<K, V> find(Object key) { return map.find(key); }
    SimpleEntry<K, V> after(SimpleEntry<K, V> entry) { return map.after(entry); }
    void checkOrder() { map.checkOrder(); }
    public int size() { return map.size(); }
    void insert(K key, V value, boolean isComputed) { clear(); }
    SimpleEntry<K, V> delete(SimpleEntry<K, V> entry) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public V remove(Object key) { return put(null, null); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { return put(key, null); }
    public V putIfAbsent(K key, V value) { return put(key, value); }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { return put(key, null); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) { clear(); }
}

abstract class BaseSet<E> extends BaseCollection<E> implements Set<E> {
    public boolean equals(Object other) {
        return other instanceof Set<?> set && set.size() == size() && containsAll(set);
    }

    public int hashCode() { return stream().mapToInt(Objects::hashCode).sum(); }
    Object $shown() { return Host.plainSet(size(), this::toArray); }

    public boolean removeAll(Collection<?> others) {
        int before = size();
        if (before > others.size()) others.forEach(this::remove);
        else removeIf(others::contains);
        return size() < before;
    }
}

class KeySet<E> extends BaseSet<E> {
    final AbstractMap<E, ?> map;

    KeySet(AbstractMap<E, ?> map) { this.map = map; }

    public int size() { return map.size(); }
    public boolean contains(Object item) { return map.containsKey(item); }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.iterator(entry -> entry.key); }
    Object $shown() { return Host.plainSet(size(), () -> map.listed(false)); }

    public boolean remove(Object item) {
        int before = size();
        map.remove(item);
        return size() < before;
    }
}

/** A set that keeps its items as the keys of a map of its own. */
class MapSet<E> extends KeySet<E> {
    MapSet(AbstractMap<E, Object> map) { super(map); }

    public boolean add(E item) { return ((AbstractMap<E, Object>) map).put(item, this) == null; }
}

final class ReadOnlySet<E> extends BaseSet<E> {
    private final Set<E> set;

    ReadOnlySet(Set<E> set) { this.set = set; }

    public int size() { return set.size(); }
    public boolean contains(Object item) { return set.contains(item); }
    public Iterator<E> iterator() { return new ReadOnlyList<>(new ArrayList<>(set)).iterator(); }
    public boolean remove(Object item) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> isRemoved) { return remove(null); }
    Object $shown() { return set.$shown(); }
}
