// Sorts and searches, with the same results as the JDK's.
package java.util;

final class Sorting {
    /** The JDK sorts fewer items than this by insertion alone. */
    private static final int SHORT = 32;

    static <T> Comparator<T> orNatural(Comparator<T> order) {
        return order != null ? order : (a, b) -> {
            // The JDK checks the class of what is passed to `compareTo`, and the translation does not.
            if (!Host.hasSameClass(a, b) && a.getClass().getName().startsWith("java.")) {
                throw new ClassCastException(b.getClass() + " cannot be cast to " + a.getClass()).withPartialMessage();
            }
            return ((Comparable<T>) a).compareTo(b);
        };
    }

    /** `compareAt` compares the item at an index with the one wanted. Returns its index, or `~` its place. */
    static int search(int from, int to, IntUnaryOperator compareAt) {
        for (int last = to - 1; from <= last; ) {
            int middle = from + last >>> 1, sign = compareAt.applyAsInt(middle);
            if (sign == 0) return middle;
            if (sign < 0) from = middle + 1;
            else last = middle - 1;
        }
        return ~from;
    }

    /**
     * Every stable sort gives the same result if the comparator keeps to its contract. Students' comparators often do
     * not, as `a > b ? 1 : -1` does not for equal items. So a short array is sorted with the JDK's own comparisons, and a
     * long one is refused if its comparator turns out to contradict itself.
     */
    static <T> void sort(T[] items, int from, int to, Comparator<? super T> given) {
        Comparator<? super T> order = orNatural(given);
        merge(items, from, to, order);
        for (int at = from + 1; to - from >= SHORT && at < to; at++) {
            int sign = Integer.signum(order.compare(items[at - 1], items[at]));
            if (sign > 0 || sign != -Integer.signum(order.compare(items[at], items[at - 1]))) {
                throw Host.unsupported("Comparator.compare");
            }
        }
    }

    private static <T> void merge(T[] items, int from, int to, Comparator<? super T> order) {
        if (to - from < SHORT) {
            insert(items, from, to, order);
            return;
        }
        int right = from + to >>> 1;
        merge(items, from, right, order);
        merge(items, right, to, order);
        T[] left = Arrays.copyOfRange(items, from, right);
        for (int taken = 0; taken < left.length; from++) {
            items[from] = right < to && order.compare(items[right], left[taken]) < 0 ? items[right++] : left[taken++];
        }
    }

    /** Takes the run that is in order at the start, turned round if it descends, and inserts the rest into it. */
    private static <T> void insert(T[] items, int from, int to, Comparator<? super T> order) {
        if (to - from < 2) return;
        boolean descends = order.compare(items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && order.compare(items[end], items[end - 1]) < 0 == descends) end++;
        if (descends) Collections.reverse(Arrays.asList(items).subList(from, end));
        for (; end < to; end++) {
            T item = items[end];
            int low = from;
            for (int high = end; low < high; ) {
                int middle = low + high >>> 1;
                if (order.compare(item, items[middle]) < 0) high = middle;
                else low = middle + 1;
            }
            Host.copy(items, low, items, low + 1, end - low);
            items[low] = item;
        }
    }
}
