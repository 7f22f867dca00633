package pots.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProcFsTest {
  @Test
  void parseMemoryPrefersVmHwmToVmRss() {
    String statusPrefix = "Name:\tmine\nVmSize:\t  900000 kB\n";
    assertThat(
            ProcFs.parseMemoryKilobytes(statusPrefix + "VmHWM:\t    300 kB\nVmRSS:\t    200 kB\n"))
        .hasValue(300);
    assertThat(ProcFs.parseMemoryKilobytes(statusPrefix + "VmRSS:\t200 kB\n")).hasValue(200);
    assertThat(ProcFs.parseMemoryKilobytes(statusPrefix)).isEmpty();
  }
}
