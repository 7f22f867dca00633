package pots.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;

/** Buffered text output. Unlike {@code PrintStream}, it is unsynchronized and throws on failure. */
public final class BufferedOutput implements Flushable {
  private final OutputStream stream;
  private final byte[] buffer = new byte[1 << 16];
  private int size;

  /** Creates a buffer that writes to {@code stream}. */
  public BufferedOutput(OutputStream stream) {
    this.stream = stream;
  }

  /** Writes {@code text} and a line feed. */
  public void writeLine(String text) {
    writeBytes(text.getBytes(UTF_8));
    writeLineFeed();
  }

  /** Writes the non-negative {@code number} and a line feed. */
  void writeLine(long number) {
    int digitCount = 1;
    for (long quotient = number; quotient >= 10; quotient /= 10) {
      digitCount++;
    }
    ensureCapacity(digitCount);
    size += digitCount;
    for (int i = 1; i <= digitCount; i++, number /= 10) {
      buffer[size - i] = (byte) ('0' + number % 10);
    }
    writeLineFeed();
  }

  private void writeLineFeed() {
    ensureCapacity(1);
    buffer[size++] = '\n';
  }

  void writeBytes(byte[] bytes) {
    ensureCapacity(bytes.length);
    if (bytes.length > buffer.length) {
      writeToStream(bytes, bytes.length);
    } else {
      System.arraycopy(bytes, 0, buffer, size, bytes.length);
      size += bytes.length;
    }
  }

  private void ensureCapacity(int length) {
    if (length > buffer.length - size) {
      flush();
    }
  }

  /** Writes the buffer to the stream, or throws {@link WriteException}. */
  @Override
  public void flush() {
    int length = size;
    size = 0;
    writeToStream(buffer, length);
  }

  private void writeToStream(byte[] bytes, int length) {
    try {
      stream.write(bytes, 0, length);
    } catch (IOException e) {
      throw new WriteException(e);
    }
  }
}
