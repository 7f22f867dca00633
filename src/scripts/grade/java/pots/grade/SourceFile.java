package pots.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.lang.model.SourceVersion;
import javax.tools.SimpleJavaFileObject;

/** A source file of a submission. Its name need not match its public class. */
final class SourceFile extends SimpleJavaFileObject {
  private static final String BYTE_ORDER_MARK = "\ufeff";

  private final String relativePath;
  private final String text;

  /** Reads {@code file}, which diagnostics name by {@code relativePath}. */
  SourceFile(Path file, String relativePath) throws IOException {
    super(new File(file.toFile(), getStackTraceName(relativePath)).toURI(), Kind.SOURCE);
    this.relativePath = relativePath;
    text = decodeText(Files.readAllBytes(file));
  }

  /** Returns a file name that is also a valid name for the class of a compact source file. */
  private static String getStackTraceName(String relativePath) {
    String baseName =
        relativePath.substring(relativePath.lastIndexOf('/') + 1, relativePath.lastIndexOf('.'));
    boolean isClassName =
        SourceVersion.isIdentifier(baseName) && !SourceVersion.isKeyword(baseName);
    return (isClassName ? baseName : "Main") + Kind.SOURCE.extension;
  }

  /** Decodes UTF-8, or else ISO-8859-1, which preserves the ASCII text of any legacy encoding. */
  private static String decodeText(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
      return new String(bytes, ISO_8859_1);
    }
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  @Override
  public String getName() {
    return relativePath;
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** Matches every class name, but not "module-info" or "package-info". */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && SourceVersion.isIdentifier(simpleName);
  }
}
