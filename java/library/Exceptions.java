// The exceptions.
package java.lang;

public class Throwable {
    /** The JavaScript error from which the runtime learns the line that made this exception. */
    Object $trace = Host.stackTrace();
    /** Whether the JDK's message says more than this one. The program may then not read it. */
    boolean isMessagePartial;
    private final String message;
    private final Throwable cause;

    public Throwable() { this(null, null); }
    public Throwable(String message) { this(message, null); }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }

    public Throwable(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
    }

    public String getMessage() {
        if (isMessagePartial) throw Host.unsupported(getClass().getSimpleName() + ".getMessage");
        return message;
    }

    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }
    /** It writes to the error stream, which the page does not show. */
    public void printStackTrace() {}

    public String toString() {
        String own = getLocalizedMessage();
        return own == null ? getClass().getName() : getClass().getName() + ": " + own;
    }
}

public class Exception extends Throwable {
    public Exception() {}
    public Exception(String message) { super(message); }
    public Exception(Throwable cause) { super(cause); }
    public Exception(String message, Throwable cause) { super(message, cause); }
}

public class Error extends Throwable {
    public Error() {}
    public Error(String message) { super(message); }
    public Error(Throwable cause) { super(cause); }
    public Error(String message, Throwable cause) { super(message, cause); }
}

public class RuntimeException extends Exception {
    public RuntimeException() {}
    public RuntimeException(String message) { super(message); }
    public RuntimeException(Throwable cause) { super(cause); }
    public RuntimeException(String message, Throwable cause) { super(message, cause); }

    RuntimeException withPartialMessage() {
        isMessagePartial = true;
        return this;
    }
}

public class IllegalArgumentException extends RuntimeException {
    public IllegalArgumentException() {}
    public IllegalArgumentException(String message) { super(message); }
    public IllegalArgumentException(Throwable cause) { super(cause); }
    public IllegalArgumentException(String message, Throwable cause) { super(message, cause); }
}

public class IllegalStateException extends RuntimeException {
    public IllegalStateException() {}
    public IllegalStateException(String message) { super(message); }
    public IllegalStateException(Throwable cause) { super(cause); }
    public IllegalStateException(String message, Throwable cause) { super(message, cause); }
}

public class UnsupportedOperationException extends RuntimeException {
    public UnsupportedOperationException() {}
    public UnsupportedOperationException(String message) { super(message); }
}

public class ArithmeticException extends RuntimeException {
    public ArithmeticException() {}
    public ArithmeticException(String message) { super(message); }
}

public class NullPointerException extends RuntimeException {
    public NullPointerException() {}
    public NullPointerException(String message) { super(message); }
}

public class ClassCastException extends RuntimeException {
    public ClassCastException() {}
    public ClassCastException(String message) { super(message); }
}

public class NegativeArraySizeException extends RuntimeException {
    public NegativeArraySizeException() {}
    public NegativeArraySizeException(String message) { super(message); }
}

public class IndexOutOfBoundsException extends RuntimeException {
    public IndexOutOfBoundsException() {}
    public IndexOutOfBoundsException(String message) { super(message); }
}

public class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public ArrayIndexOutOfBoundsException() {}
    public ArrayIndexOutOfBoundsException(String message) { super(message); }
}

public class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public StringIndexOutOfBoundsException() {}
    public StringIndexOutOfBoundsException(String message) { super(message); }
}

public class NumberFormatException extends IllegalArgumentException {
    public NumberFormatException() {}
    public NumberFormatException(String message) { super(message); }
}

public class InterruptedException extends Exception {
    public InterruptedException() {}
}

public class AssertionError extends Error {
    public AssertionError() {}
    public AssertionError(Object detail) { super(String.valueOf(detail)); }
}

public class StackOverflowError extends Error {
    public StackOverflowError() {}
}

public class OutOfMemoryError extends Error {
    public OutOfMemoryError(String message) { super(message); }
}

public class ExceptionInInitializerError extends Error {
    public ExceptionInInitializerError(Throwable cause) { super(null, cause); }
}

package java.io;

public class IOException extends Exception {
    public IOException() {}
    public IOException(String message) { super(message); }
}

public class FileNotFoundException extends IOException {
    public FileNotFoundException() {}
    public FileNotFoundException(String message) { super(message); }
}

package java.util;

public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
}

public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}
    public InputMismatchException(String message) { super(message); }
}

public class ConcurrentModificationException extends RuntimeException {
    public ConcurrentModificationException() {}
}

public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}

public class IllegalFormatConversionException extends IllegalArgumentException {
    IllegalFormatConversionException(String message) { super(message); }
}

public class MissingFormatArgumentException extends IllegalArgumentException {
    MissingFormatArgumentException(String message) { super(message); }
}
