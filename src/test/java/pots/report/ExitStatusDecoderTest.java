package pots.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pots.process.Platform;

class ExitStatusDecoderTest {
  @ParameterizedTest
  @CsvSource({
    "Windows 11, -1073741819, '0xC0000005, access violation', out of bounds",
    "Windows 11, -1073741571, '0xC00000FD, stack overflow', recursion",
    "Windows 11, -1073741676, '0xC0000094, division by zero', modulo",
    "Windows 11, -1073741515, '0xC0000135, DLL not found', -static",
    "Windows 11, -1073741511, '0xC0000139, incompatible DLL version', PATH",
    "Windows 11, -1073740791, '0xC0000409, fail-fast exception', uncaught exception",
    "Windows 11, -1073741795, '0xC000001D, illegal instruction', missing return",
    "Windows 11, -1073740940, '0xC0000374, heap corruption', buffer overflow",
    "Windows 11, -2147483645, '0x80000003, breakpoint', debug build",
    "Mac OS X, 133, SIGTRAP, missing return",
    "Mac OS X, 138, SIGBUS, pointer",
    "Linux, 135, SIGBUS, pointer"
  })
  void describeCrashReturnsNameAndCommonCause(
      String osName, int exitCode, String name, String cause) {
    assertThat(ExitStatusDecoder.describeCrash(exitCode, Platform.of(osName)))
        .startsWith(": " + name)
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource({"WINDOWS, 139", "WINDOWS, -1", "LINUX, 138", "MACOS, 135", "LINUX, 255"})
  void describeCrashIgnoresCodeOfAnotherPlatform(Platform platform, int exitCode) {
    assertThat(ExitStatusDecoder.describeCrash(exitCode, platform)).isEmpty();
  }
}
