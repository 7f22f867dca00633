package pots.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exception messages are those of the JDK on each platform. */
class LaunchDiagnosticsTest {
  @TempDir Path directory;

  private static IOException createStartFailure(String cause) {
    return new IOException("Cannot run program", new IOException(cause));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          broken.exe | broken.exe is not a valid Windows executable; rebuild it for Windows
          broken     | broken.exe is not a valid Windows executable; rebuild it for Windows
          script     | pass its interpreter as COMMAND
          mine.py    | pots judge -- python
          mine.cpp   | then judge .\\mine.exe
          """)
  void windowsHintsUseWindowsCommands(String name, String expectedHint) throws IOException {
    for (String file : List.of("broken.exe", "script", "mine.py", "mine.cpp")) {
      Files.writeString(directory.resolve(file), "#!/bin/sh\n").toFile().setExecutable(true);
    }
    LaunchDiagnostics diagnostics =
        new LaunchDiagnostics(directory.resolve(name).toString(), Platform.WINDOWS);
    assertThat(
            diagnostics.createLaunchException(
                createStartFailure("CreateProcess error=193, not a valid application")))
        .hasMessageContaining(expectedHint)
        .message()
        .doesNotContain("use ./", "chmod", "python3", "#!");
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX, 'error=2, No such file or directory'",
    "LINUX, 'Exec failed, error: 2 (No such file or directory) '",
    "WINDOWS, 'CreateProcess error=2, Das System kann die angegebene Datei nicht finden'"
  })
  void missingExecutableIsUsageError(Platform platform, String cause) {
    assertThat(
            new LaunchDiagnostics("missing", platform)
                .createLaunchException(createStartFailure(cause)))
        .hasMessage("cannot start \"missing\": executable not found");
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX, 'error=11, Resource temporarily unavailable'",
    "LINUX, 'error=24, Too many open files'",
    "LINUX, 'posix_spawn failed, error: 12 (Cannot allocate memory) '",
    "LINUX, 'pots-2.in (Too many open files)'",
    "MACOS, 'error=35, Resource temporarily unavailable'",
    "WINDOWS, 'CreateProcess error=8, Not enough memory resources'"
  })
  void systemResourceLimitIsInternalError(Platform platform, String cause) {
    assertThatThrownBy(
            () ->
                new LaunchDiagnostics("python3", platform)
                    .createLaunchException(createStartFailure(cause)))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("cannot start \"python3\": " + cause);
  }
}
