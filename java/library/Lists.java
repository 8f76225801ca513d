// The lists.
package java.util;

abstract class BaseList<E> extends BaseCollection<E> implements List<E> {
    /** Counts the changes of size, so that an iterator can tell that the list has changed under it. */
    int changes() { return 0; }
    boolean hasMore(int cursor) { return cursor != size(); }

    IndexOutOfBoundsException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size());
    }

    IndexOutOfBoundsException badPosition(int index) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
    }

    int position(int index) {
        if (index < 0 || index > size()) throw badPosition(index);
        return index;
    }

    int index(int index) {
        if (index < 0 || index >= size()) throw outOfBounds(index);
        return index;
    }

    public ListIterator<E> listIterator(int index) { return new Cursor<>(this, position(index), null); }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        return new SubList<>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (!(other instanceof List<?> list) || list.size() != size()) return false;
        for (int at = 0; at < size(); at++) if (!Objects.equals(get(at), list.get(at))) return false;
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (int at = 0; at < size(); at++) hash = 31 * hash + Objects.hashCode(get(at));
        return hash;
    }
}

final class Cursor<E> implements ListIterator<E> {
    private final BaseList<E> list;
    /** If it is given, a change under the cursor is unsupported by this name, and throws no exception. */
    private final String refusal;
    private int cursor, latest = -1, expected;

    Cursor(BaseList<E> list, int cursor, String refusal) {
        this.refusal = refusal;
        this.list = list;
        this.cursor = cursor;
        expected = list.changes();
    }

    private BaseList<E> unchanged() {
        if (list.changes() == expected) return list;
        throw refusal == null ? new ConcurrentModificationException() : Host.unsupported(refusal);
    }

    private int latest() {
        if (latest < 0) throw new IllegalStateException();
        return latest;
    }

    private E move(int to, int index) {
        if (index >= unchanged().size() || index < 0) throw new NoSuchElementException();
        cursor = to;
        return list.get(latest = index);
    }

    public boolean hasNext() { return (refusal == null ? list : unchanged()).hasMore(cursor); }
    public boolean hasPrevious() { return cursor > 0; }
    public E next() { return move(cursor + 1, cursor); }
    public E previous() { return move(cursor - 1, cursor - 1); }
    public int nextIndex() { return cursor; }
    public int previousIndex() { return cursor - 1; }
    public void set(E item) { unchanged().set(latest(), item); }

    public void add(E item) {
        unchanged().add(cursor++, item);
        latest = -1;
        expected = list.changes();
    }

    public void remove() {
        unchanged().remove(cursor = latest());
        latest = -1;
        expected = list.changes();
    }
}

final class SubList<E> extends BaseList<E> {
    private final BaseList<E> whole;
    private final int start;
    private int size, expected;

    SubList(BaseList<E> whole, int start, int size) {
        this.whole = whole;
        this.start = start;
        resize(size);
    }

    private void resize(int by) {
        size += by;
        expected = whole.changes();
    }

    int changes() { return whole.changes(); }
    public E get(int index) { return whole.get(start + index(index)); }
    public E set(int index, E item) { return whole.set(start + index(index), item); }

    public int size() {
        if (whole.changes() != expected) throw new ConcurrentModificationException();
        return size;
    }

    public void add(int index, E item) {
        whole.add(start + position(index), item);
        resize(1);
    }

    public E remove(int index) {
        E item = whole.remove(start + index(index));
        resize(-1);
        return item;
    }

    /** The record must not throw where the program does not, so a view that is out of date shows nothing. */
    Object $shown() { return whole.changes() == expected ? toArray() : this; }
}

/** A list whose items are in an array that can grow. */
abstract class GrowingList<E> extends BaseList<E> {
    final E[] items = Host.newItems();
    int changes;

    int changes() { return changes; }
    public int size() { return items.length; }
    public E get(int index) { return items[index(index)]; }
    public Object[] toArray() { return Host.resized(items, 0, items.length); }
    Object $shown() { return items; }

    public E set(int index, E item) {
        E old = get(index);
        items[index] = item;
        return old;
    }

    public boolean add(E item) {
        changes++;
        Host.push(items, item);
        return true;
    }

    public void add(int index, E item) {
        Host.insert(items, position(index), item);
        changes++;
    }

    public E remove(int index) {
        E item = Host.extract(items, index(index));
        changes++;
        return item;
    }

    public void clear() {
        changes++;
        Host.truncate(items, 0);
    }

    static void checkCapacity(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }

    GrowingList<E> withItemsOf(Collection<? extends E> others) {
        for (Object item : others.toArray()) Host.push(items, (E) item);
        return this;
    }
}

public class ArrayList<E> extends GrowingList<E> implements Cloneable, Serializable {
    public ArrayList() {}
    public ArrayList(int capacity) { checkCapacity(capacity); }
    public ArrayList(Collection<? extends E> others) { withItemsOf(others); }

    public Object clone() { return new ArrayList<>(this); }
    public void ensureCapacity(int capacity) {}
    public void trimToSize() { changes++; }

    public void forEach(Consumer<? super E> action) {
        for (int at = 0, expected = changes; at < items.length; at++) {
            action.accept(items[at]);
            if (changes != expected) throw new ConcurrentModificationException();
        }
    }

    /** Every item is tested before any is removed. */
    public boolean removeIf(Predicate<? super E> isRemoved) {
        List<E> kept = new ArrayList<>();
        forEach(item -> { if (!isRemoved.test(item)) kept.add(item); });
        if (kept.size() == size()) return false;
        clear();
        withItemsOf(kept);
        return true;
    }

    public void sort(Comparator<? super E> order) {
        super.sort(order);
        changes++;
    }
}

public class LinkedList<E> extends GrowingList<E> implements Deque<E> {
    public LinkedList() {}
    public LinkedList(Collection<? extends E> others) { withItemsOf(others); }

    IndexOutOfBoundsException outOfBounds(int index) { return badPosition(index); }
    boolean hasMore(int cursor) { return cursor < size(); }
    public Object clone() { return new LinkedList<>(this); }
    public void addFirst(E item) { add(0, item); }
    public E getLast() { return super.getLast(); }
    public E removeLast() { return super.removeLast(); }
    public E poll() { return isEmpty() ? null : remove(0); }
    public E peek() { return isEmpty() ? null : get(0); }

    public Iterator<E> descendingIterator() {
        ListIterator<E> cursor = listIterator(size());
        return new Iterator<>() {
            public boolean hasNext() { return cursor.hasPrevious(); }
            public E next() { return cursor.previous(); }
            public void remove() { cursor.remove(); }
        };
    }
}

public class Vector<E> extends GrowingList<E> {
    public Vector() {}
    public Vector(int capacity) { checkCapacity(capacity); }
    public Vector(Collection<? extends E> others) { withItemsOf(others); }

    IndexOutOfBoundsException badPosition(int index) { return outOfBounds(index); }

    IndexOutOfBoundsException outOfBounds(int index) {
        IndexOutOfBoundsException fault = new ArrayIndexOutOfBoundsException("Array index out of range: " + index);
        fault.withPartialMessage();
        return fault;
    }

    public Object clone() { return new Vector<>(this); }
    public void addElement(E item) { add(item); }
    public E elementAt(int index) { return get(index); }
    public E firstElement() { return getFirst(); }
    public E lastElement() { return getLast(); }
    public void removeElementAt(int index) { remove(index); }
    public boolean removeElement(Object item) { return remove(item); }
}

public class Stack<E> extends Vector<E> {
    public Object clone() { return new Stack<E>().withItemsOf(this); }
    public boolean empty() { return isEmpty(); }
    public int search(Object item) { return contains(item) ? size() - lastIndexOf(item) : -1; }

    public E push(E item) {
        add(item);
        return item;
    }

    public E peek() {
        if (isEmpty()) throw new EmptyStackException();
        return getLast();
    }

    public E pop() {
        peek();
        return removeLast();
    }
}

/** The list of `Arrays.asList`, which is a view of an array. */
final class FixedList<E> extends BaseList<E> {
    private final E[] items;

    FixedList(E[] items) { this.items = Objects.requireNonNull(items); }

    public int size() { return items.length; }
    public E get(int index) { return items[index]; }

    public E set(int index, E item) {
        E old = items[index];
        items[index] = item;
        return old;
    }
}

class ReadOnlyList<E> extends BaseList<E> {
    private final List<? extends E> list;

    ReadOnlyList(List<? extends E> list) { this.list = list; }

    public int size() { return list.size(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean remove(Object item) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> isRemoved) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }

    public E get(int index) {
        // The JDK has several such lists, each with its own message.
        if (index < 0 || index >= size()) throw outOfBounds(index).withPartialMessage();
        return list.get(index);
    }
}

/** Unlike the other read-only lists, it can be sorted. */
final class SingletonList<E> extends ReadOnlyList<E> {
    SingletonList(E item) { super(Arrays.asList((E[]) new Object[] {item})); }

    public void sort(Comparator<? super E> order) {}
}
