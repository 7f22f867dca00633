package pots.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import pots.input.CaseReader;
import pots.message.BadInputException;
import pots.message.MessageFormatter;
import pots.output.BufferedOutput;
import pots.process.Platform;

/** The stdin, stdout and stderr of one command, and the input files that it opens. */
final class StandardStreams {
  /** The file name that denotes stdin. */
  static final String STDIN_NAME = "-";

  private final InputStream stdin;
  private final OutputStream stdout;
  private final PrintStream stderr;
  private final BufferedOutput out;
  private final List<InputStream> openFiles = new ArrayList<>();

  StandardStreams(InputStream stdin, OutputStream stdout, PrintStream stderr) {
    this.stdin = stdin;
    this.stdout = stdout;
    this.stderr = stderr;
    this.out = new BufferedOutput(stdout);
  }

  /**
   * Opens the file {@code name} until {@link #flushAndCloseFiles}, or returns stdin for {@code -}.
   */
  InputStream openInput(String name) throws IOException, BadInputException {
    if (name.equals(STDIN_NAME)) {
      return stdin;
    }
    InputStream file = new FileInputStream(PathValidator.requireDecodable(name));
    openFiles.add(file);
    return file;
  }

  /**
   * Flushes stdout and closes the input files. Stdin stays open: if the process started with it
   * closed, descriptor 0 is one of the JVM's own files.
   */
  void flushAndCloseFiles() throws IOException {
    out.flush();
    for (InputStream file : openFiles) {
      file.close();
    }
  }

  /** Returns a reader for {@code name} that flushes stdout before each read, which may block. */
  CaseReader openCaseReader(String name) throws IOException, BadInputException {
    return new CaseReader(openInputWithPrompt(name), out, new TerminalInputDetector(name));
  }

  /** Returns whether {@code name} is stdin and a terminal. A lambda would slow startup. */
  private record TerminalInputDetector(String name) implements Supplier<Boolean> {
    @Override
    public Boolean get() {
      return name.equals(STDIN_NAME) && Terminal.isStdinTerminal();
    }
  }

  /** Opens {@code name}, and prints a prompt if it is an interactive stdin. */
  private InputStream openInputWithPrompt(String name) throws IOException, BadInputException {
    InputStream in = openInput(name);
    if (in == stdin && in.available() == 0 && Terminal.isInteractive()) {
      printError(Terminal.formatPrompt(Platform.CURRENT));
    }
    return in;
  }

  BufferedOutput getOutput() {
    return out;
  }

  /** Writes {@code message} to stderr as one line. */
  void printError(String message) {
    stderr.writeBytes(encodeLine(message));
    stderr.flush();
  }

  /** Overwrites the current terminal line with {@code text}, and returns the cursor to column 0. */
  void printStatusLine(String text) {
    stderr.print(text + "\r");
    stderr.flush();
  }

  /** Encodes {@code message} as one UTF-8 line, with control characters escaped. */
  static byte[] encodeLine(String message) {
    return (MessageFormatter.escapeText(message) + "\n").getBytes(UTF_8);
  }

  /** Detects a pipe by seeking, because the message of a broken-pipe exception is localized. */
  boolean isStdoutPipe() {
    try {
      if (stdout instanceof FileOutputStream file) {
        file.getChannel().position();
      }
      return false;
    } catch (IOException seekFailure) {
      return true;
    }
  }
}
