// `printf` and `String.format`, as in an English locale.
package java.util;

final class Format {
    /** The flags that each conversion can have here. */
    private static String flagsOf(char conversion) {
        return switch (conversion) {
            case 'd', 'f' -> "-0+ ,";
            case 'x', 'X', 'o' -> "-0";
            case 's', 'S', 'c', 'b', '%', 'n' -> "-";
            default -> null;
        };
    }

    private static int skip(String pattern, int at, String letters) {
        while (at < pattern.length() && letters.indexOf(pattern.charAt(at)) >= 0) at++;
        return at;
    }

    /** Hands over each piece as it is made, because `printf` has printed those before a faulty one. */
    static void write(String pattern, Object[] values, Consumer<String> output) {
        int from = 0, next = 0;
        for (int start; (start = pattern.indexOf('%', from)) >= 0; ) {
            output.accept(pattern.substring(from, start));
            int digits = skip(pattern, start + 1, "0123456789");
            int flagsAt = pattern.startsWith("$", digits) ? digits + 1 : start + 1;
            int widthAt = skip(pattern, flagsAt, "-0+ ,"), pointAt = skip(pattern, widthAt, "0123456789");
            int end = pattern.startsWith(".", pointAt) ? skip(pattern, pointAt + 1, "0123456789") : pointAt;
            String specifier = pattern.substring(start, from = Math.min(end + 1, pattern.length()));
            String flags = pattern.substring(flagsAt, widthAt);
            char conversion = end < pattern.length() ? pattern.charAt(end) : '?';
            int width = widthAt < pointAt ? Integer.parseInt(pattern.substring(widthAt, pointAt)) : 0;
            int precision = end > pointAt + 1 ? Integer.parseInt(pattern.substring(pointAt + 1, end)) : -1;
            boolean isLeft = flags.contains("-"), isZeroed = flags.contains("0");
            if (flagsOf(conversion) == null || skip(flags, 0, flagsOf(conversion)) < flags.length()
                    || (isLeft || isZeroed) && width == 0 || isLeft && isZeroed
                    || end > pointAt && (precision < 0 || "fsSb".indexOf(conversion) < 0)) {
                throw Host.unsupported("printf(\"" + specifier + "\")");
            }
            String text = conversion == 'n' ? "\n" : "%";
            if (conversion != 'n' && conversion != '%') {
                int at = flagsAt > start + 1 ? Integer.parseInt(pattern.substring(start + 1, digits)) - 1 : next++;
                if (at >= values.length) throw new MissingFormatArgumentException("Format specifier '" + specifier + "'");
                text = converted(values[at], conversion, flags, width, precision);
            }
            String padding = " ".repeat(Math.max(0, width - text.length()));
            output.accept(isLeft ? text + padding : padding + text);
        }
        output.accept(pattern.substring(from));
    }

    private static String converted(Object value, char conversion, String flags, int width, int precision) {
        boolean isWhole = value instanceof Integer || value instanceof Long;
        if (value == null || "sSb".indexOf(conversion) >= 0) {
            String text = "" + (conversion != 'b' || value instanceof Boolean ? value : (Object) (value != null));
            if (precision >= 0 && precision < text.length()) text = text.substring(0, precision);
            return conversion == 'S' ? text.toUpperCase() : text;
        }
        if (conversion == 'c' && value instanceof Character) return value.toString();
        if (conversion == 'c' && value instanceof Integer code) return Character.toString(code);
        if (conversion == 'd' && (isWhole || value instanceof Whole)) return signed(value.toString(), flags, width);
        if (conversion == 'f' && value instanceof Floating box) {
            if (!Double.isFinite(box.value)) return (box.value > 0 && flags.contains("+") ? "+" : "") + box.value;
            return signed(Host.string(Host.fixedText(box.value, precision < 0 ? 6 : precision)), flags, width);
        }
        if ("xXo".indexOf(conversion) >= 0 && isWhole) {
            long bits = value instanceof Integer number ? number & 0xffffffffL : (Long) value;
            String digits = Host.string(Host.unsignedText(bits, conversion == 'o' ? 8 : 16));
            return signed(conversion == 'X' ? digits.toUpperCase() : digits, flags, width);
        }
        if (conversion != 'f' && value instanceof Whole) throw Host.unsupported("printf(\"%" + conversion + "\")");
        throw new IllegalFormatConversionException(conversion + " != " + value.getClass().getName());
    }

    private static String signed(String number, String flags, int width) {
        boolean isNegative = number.startsWith("-");
        String sign = isNegative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        StringBuilder digits = new StringBuilder(number.substring(isNegative ? 1 : 0));
        int point = number.contains(".") ? digits.indexOf(".") : digits.length();
        for (int at = point - 3; flags.contains(",") && at > 0; at -= 3) digits.insert(at, ',');
        int zeros = flags.contains("0") ? width - sign.length() - digits.length() : 0;
        return sign + "0".repeat(Math.max(0, zeros)) + digits;
    }
}
