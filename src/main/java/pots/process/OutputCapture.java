package pots.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;

/** The bytes that a process has written to one pipe. Thread-safe: a reader thread appends to it. */
public final class OutputCapture {
  private static final int CHUNK_SIZE = 8192;
  private static final int MAX_DOUBLING_SIZE = 1 << 18;
  private static final Executor READER_POOL =
      Executors.newCachedThreadPool(OutputCapture::createDaemonThread);

  private final int limitBytes;
  private final boolean retainsHeadAndTail;

  /** The maximum value of {@code length} before a chunk is appended. */
  private final int capacity;

  private final CompletableFuture<Boolean> completion = new CompletableFuture<>();
  private byte[] bytes = {};
  private int length;
  private boolean isFrozen;

  /** The number of line feeds discarded between the head and the tail. */
  private long discardedLineCount;

  private OutputCapture(int limitBytes, boolean retainsHeadAndTail) {
    this.limitBytes = limitBytes;
    this.retainsHeadAndTail = retainsHeadAndTail;
    // The third part amortizes the cost of moving the tail.
    capacity = retainsHeadAndTail ? 3 * limitBytes : limitBytes;
  }

  /** Creates a capture that retains every byte, and stops reading beyond {@code limitBytes}. */
  static OutputCapture withLimit(int limitBytes) {
    return new OutputCapture(limitBytes, false);
  }

  /**
   * Creates a capture that reads without limit, and retains the first {@code limitBytes} and at
   * least the last {@code limitBytes}.
   */
  static OutputCapture withHeadAndTail(int limitBytes) {
    return new OutputCapture(limitBytes, true);
  }

  /** Starts reading {@code pipe} on a background thread. */
  void startReading(InputStream pipe) {
    READER_POOL.execute(() -> readPipe(pipe));
  }

  private static Thread createDaemonThread(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true); // It may block on a pipe that is never closed.
    return thread;
  }

  /**
   * Reads {@code pipe} until its last writer closes it. When a process exits, the JDK drains and
   * closes the pipes that it created. That loses a child's later output, and never terminates if
   * that output is unbounded. The JDK locks the stream first, so this method holds the lock.
   */
  private void readPipe(InputStream pipe) {
    synchronized (pipe) {
      try (pipe) {
        byte[] chunk = new byte[CHUNK_SIZE];
        int readCount = pipe.read(chunk);
        while (readCount >= 0 && appendChunk(chunk, readCount)) {
          readCount = pipe.read(chunk);
        }
        completion.complete(readCount < 0);
      } catch (IOException e) {
        String message = "cannot read the program's stdout or stderr: " + e.getMessage();
        completion.completeExceptionally(new UncheckedIOException(message, e));
      } catch (RuntimeException | Error internalError) {
        completion.completeExceptionally(internalError);
      }
    }
  }

  private synchronized boolean appendChunk(byte[] chunk, int count) {
    if (isFrozen) {
      return false;
    }
    if (retainsHeadAndTail && length > capacity) {
      discardMiddle();
    }
    if (length + count > bytes.length) {
      // A large array is not doubled, because the old and new arrays together might exceed the
      // heap.
      bytes =
          Arrays.copyOf(
              bytes, length < MAX_DOUBLING_SIZE ? 2 * length + count : capacity + CHUNK_SIZE);
    }
    System.arraycopy(chunk, 0, bytes, length, count);
    length += count;
    return !hasExceededLimit();
  }

  private void discardMiddle() {
    int tailIndex = length - limitBytes;
    for (int i = limitBytes; i < tailIndex; i++) {
      discardedLineCount += bytes[i] == '\n' ? 1 : 0;
    }
    System.arraycopy(bytes, tailIndex, bytes, limitBytes, limitBytes);
    length = 2 * limitBytes;
  }

  /**
   * Waits up to {@code timeoutMillis}. Returns whether reading is done, or rethrows its exception.
   */
  boolean awaitCompletion(long timeoutMillis) throws InterruptedException {
    try {
      completion.get(timeoutMillis, MILLISECONDS);
      return true;
    } catch (TimeoutException timeout) {
      return false;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) e.getCause();
    }
  }

  /** Returns whether the last writer has closed the pipe. */
  boolean hasReachedEndOfStream() {
    return completion.getNow(false);
  }

  /** Stops appending, so that the verdict and the report use the same bytes. */
  synchronized void freezeContent() {
    isFrozen = true;
  }

  synchronized boolean hasExceededLimit() {
    return !retainsHeadAndTail && length > limitBytes;
  }

  /** Returns a stream of the retained bytes. */
  public synchronized InputStream openStream() {
    return new ByteArrayInputStream(bytes, 0, length);
  }

  /** Returns the retained bytes as UTF-8 lines. */
  public Stream<String> streamLines() {
    return decodeLines(openStream());
  }

  /** Passes each retained line to {@code action}, with its one-based number in the whole output. */
  public synchronized void forEachLine(ObjLongConsumer<String> action) {
    int headLength = discardedLineCount > 0 ? limitBytes : length;
    long lineNumber = forEachLine(0, headLength, 1, action);
    if (headLength < length) {
      // If the head ends inside a line, the first discarded line feed terminates that line.
      lineNumber += discardedLineCount - (bytes[headLength - 1] == '\n' ? 0 : 1);
      forEachLine(headLength, length, lineNumber, action);
    }
  }

  /** Numbers the lines in a range of {@code bytes}, and returns the next line number. */
  private long forEachLine(
      int startIndex, int endIndex, long firstLineNumber, ObjLongConsumer<String> action) {
    Iterator<String> lines =
        decodeLines(new ByteArrayInputStream(bytes, startIndex, endIndex - startIndex)).iterator();
    long lineNumber = firstLineNumber;
    while (lines.hasNext()) {
      action.accept(lines.next(), lineNumber++);
    }
    return lineNumber;
  }

  private static Stream<String> decodeLines(InputStream in) {
    return new BufferedReader(new InputStreamReader(in, UTF_8)).lines();
  }
}
