// The interfaces of the collections. A default method stands for what each of the JDK's classes does.
package java.util;

public interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<? super E> action) { while (hasNext()) action.accept(next()); }
}

public interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    int previousIndex();
    void set(E item);
    void add(E item);
}

public interface Collection<E> extends Iterable<E> {
    int size();
    default boolean add(E item) { throw new UnsupportedOperationException(); }
    default boolean isEmpty() { return size() == 0; }
    default boolean contains(Object wanted) { return stream().anyMatch(item -> Objects.equals(wanted, item)); }
    default boolean containsAll(Collection<?> others) { return others.stream().allMatch(this::contains); }
    default boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
    default boolean retainAll(Collection<?> others) { return removeIf(item -> !others.contains(item)); }
    default void clear() { removeIf(item -> true); }
    default <T> T[] toArray(IntFunction<T[]> make) { return toArray(make.apply(0)); }

    default Stream<E> stream() {
        return new Stream<>(sink -> {
            int size = size();
            for (E item : this) {
                if (!sink.test(item)) return false;
                // Each of the JDK's collections notices such a change at another moment.
                if (size() != size) throw Host.unsupported("Collection.stream");
            }
            return true;
        });
    }

    default boolean addAll(Collection<? extends E> others) {
        boolean hasChanged = false;
        for (Object item : others.toArray()) hasChanged |= add((E) item);
        return hasChanged;
    }

    default boolean remove(Object wanted) {
        for (Iterator<E> items = iterator(); items.hasNext(); ) {
            if (!Objects.equals(wanted, items.next())) continue;
            items.remove();
            return true;
        }
        return false;
    }

    default boolean removeIf(Predicate<? super E> isRemoved) {
        int before = size();
        for (Iterator<E> items = iterator(); items.hasNext(); ) if (isRemoved.test(items.next())) items.remove();
        return size() < before;
    }

    default Object[] toArray() {
        Object[] array = new Object[size()];
        int at = 0;
        for (E item : this) array[at++] = item;
        return array;
    }

    default <T> T[] toArray(T[] array) {
        T[] result = array.length < size() ? Host.resized(array, 0, size()) : array;
        Host.copy(toArray(), 0, result, 0, size());
        if (result.length > size()) result[size()] = null;
        return result;
    }
}

public interface List<E> extends Collection<E> {
    E get(int index);
    default E set(int index, E item) { throw new UnsupportedOperationException(); }
    default void add(int index, E item) { throw new UnsupportedOperationException(); }
    default E remove(int index) { throw new UnsupportedOperationException(); }
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    static <E> List<E> of(E... items) { return copyOf(Arrays.asList(items)); }

    static <E> List<E> copyOf(Collection<? extends E> items) {
        items.forEach(Objects::requireNonNull);
        return new ReadOnlyList<>(new ArrayList<>(items));
    }

    default ListIterator<E> listIterator() { return listIterator(0); }
    default Iterator<E> iterator() { return listIterator(0); }
    default boolean contains(Object wanted) { return indexOf(wanted) >= 0; }
    default void addFirst(E item) { add(0, item); }
    default void addLast(E item) { add(item); }
    default E getFirst() { return Collections.present(this, this).get(0); }
    default E getLast() { return Collections.present(this, this).get(size() - 1); }
    default E removeFirst() { return Collections.present(this, this).remove(0); }
    default E removeLast() { return Collections.present(this, this).remove(size() - 1); }

    default void replaceAll(UnaryOperator<E> change) {
        for (int at = 0; at < size(); at++) set(at, change.apply(get(at)));
    }

    default boolean add(E item) {
        add(size(), item);
        return true;
    }

    default boolean addAll(int index, Collection<? extends E> others) {
        for (Object item : others.toArray()) add(index++, (E) item);
        return !others.isEmpty();
    }

    default int indexOf(Object wanted) {
        for (int at = 0; at < size(); at++) if (Objects.equals(wanted, get(at))) return at;
        return -1;
    }

    default int lastIndexOf(Object wanted) {
        for (int at = size() - 1; at >= 0; at--) if (Objects.equals(wanted, get(at))) return at;
        return -1;
    }

    default void sort(Comparator<? super E> order) {
        E[] items = (E[]) toArray();
        Sorting.sort(items, 0, items.length, order);
        for (int at = 0; at < items.length; at++) set(at, items[at]);
    }
}

public interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<? extends E> items) {
        return new ReadOnlySet<>(new HashSet<>(List.copyOf(items)));
    }

    static <E> Set<E> of(E... items) {
        Set<E> set = new HashSet<>();
        for (E item : items) if (!set.add(item)) throw new IllegalArgumentException("duplicate element: " + item);
        return copyOf(set);
    }
}

public interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E item) { return add(item); }
    default E remove() { return Collections.present(this, this).poll(); }
    default E element() { return Collections.present(this, this).peek(); }
}

public interface Deque<E> extends Queue<E> {
    void addFirst(E item);
    E getLast();
    E removeLast();
    Iterator<E> descendingIterator();
    default void addLast(E item) { add(item); }
    default boolean offerLast(E item) { return add(item); }
    default E getFirst() { return element(); }
    default E removeFirst() { return remove(); }
    default E pollFirst() { return poll(); }
    default E peekFirst() { return peek(); }
    default E pollLast() { return isEmpty() ? null : removeLast(); }
    default E peekLast() { return isEmpty() ? null : getLast(); }
    default void push(E item) { addFirst(item); }
    default E pop() { return remove(); }

    default boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }
}

abstract class BaseCollection<E> implements Collection<E> {
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E item : this) text.add(item == this ? "(this Collection)" : "" + item);
        return text.toString();
    }

    Object $shown() { return toArray(); }
}
