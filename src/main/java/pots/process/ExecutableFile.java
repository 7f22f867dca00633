package pots.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The file that a command argument names. It need not exist. */
record ExecutableFile(File file) {
  /** Resolves {@code name}, appending ".exe" on Windows if that file exists. */
  static ExecutableFile of(String name, Platform platform) {
    File exeFile = new File(name + ".exe");
    return new ExecutableFile(
        platform == Platform.WINDOWS && exeFile.isFile() ? exeFile : new File(name));
  }

  /**
   * Returns the first {@code byteCount} bytes as ISO-8859-1, or "" unless it is a readable file.
   */
  String readHead(int byteCount) {
    try (InputStream in =
        file.isFile() ? new FileInputStream(file) : InputStream.nullInputStream()) {
      return new String(in.readNBytes(byteCount), ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }

  /** Returns whether the file starts with a shebang line. */
  boolean isScript() {
    return readHead(2).equals("#!");
  }
}
