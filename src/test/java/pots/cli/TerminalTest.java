package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pots.process.Platform;

class TerminalTest {
  @Test
  void promptNamesPlatformEofKeys() {
    assertThat(Terminal.formatPrompt(Platform.WINDOWS))
        .endsWith("Ctrl-Z, then Enter, ends the input.");
    assertThat(Terminal.formatPrompt(Platform.MACOS)).endsWith("Ctrl-D ends the input.");
  }
}
