package pots.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProcFsTest {
  @Test
  void readMemoryPrefersVmHwmToVmRss() {
    String statusPrefix = "Name:\tmine\nVmSize:\t  900000 kB\n";
    assertThat(
            ProcFs.readMemoryKilobytes(statusPrefix + "VmHWM:\t    300 kB\nVmRSS:\t    200 kB\n"))
        .hasValue(300);
    assertThat(ProcFs.readMemoryKilobytes(statusPrefix + "VmRSS:\t200 kB\n")).hasValue(200);
    assertThat(ProcFs.readMemoryKilobytes(statusPrefix)).isEmpty();
  }
}
